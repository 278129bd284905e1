"""What is wrong with a card played to a trick, where that can be put plainly.

Each fault is something true of that card and not of the better one.
"""

from collections.abc import Iterator

from engine.cards import ACE, JACK, NINE, Card, without
from engine.coach.crashes import spends_two_high_cards
from engine.coach.facts import BeatenOnlyBy, ForTheLead, Holds, Inferred, Remark, Supposes, Vague
from engine.coach.in_sight import is_the_only_way_in, our_suit
from engine.coach.lead_faults import lets_them_win
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.coach.techniques.crossings import lost_way
from engine.coach.techniques.playing_low import (
    can_win_opposite,
    chance_opposite,
    covering_too_soon,
    kept_over_dummy,
)
from engine.coach.techniques.void import exposed, needs_every_guard
from engine.coach.threatened import is_threatened
from engine.words import capital

_KEPT, _OTHER_WORK = "is worth more if it is kept for later.", "is a trump with other work to do."


def faults_of_a_play(
    spot: Spot, card: Card, better: Card, cost: SuitCost | None = None
) -> Iterator[Remark]:
    wins, better_wins = card in spot.winners, better in spot.winners
    it = f"The {card.label}"
    if is_threatened(spot, card) and is_threatened(spot, better):
        yield from _before_a_trump(spot, card, better, cost)
        if not (spot.follows and card.rank < better.rank):
            return
    if better == spot.lowest and spot.is_top(card) and (honour := chance_opposite(spot)):
        yield Remark(f"{it} leaves {spot.owned(honour)} no chance to win a trick.")
    yield from _captured(spot, card, better)
    if cost is SuitCost.WRONG_CARD:
        yield from _on_our_own_winner(spot, card, better)
        yield from _before_a_cheap_trick(spot, card, better)
    if cost is not SuitCost.WRONG_CARD and (way := lost_way(spot, card, better)):
        yield way
    if spot.follows and wins and spot.is_top(card) and not spot.is_top(better):
        yield from _top_card_too_soon(spot, card, better_wins or cost is SuitCost.WRONG_CARD)
    if better_wins and not wins and _is_for_the_lead(spot, better):
        here = spot.place(spot.seat)
        text = f"{it} leaves the lead {_opposite(spot)}, when it is needed in {here}."
        yield spot.says(text, ForTheLead())
        is_short = len(spot.legal) <= len(spot.suit_opposite(card.suit))
        if spot.follows and spot.is_top(better) and is_short:
            longer = f"{spot.whose(spot.partner)} longer {card.suit.plural}"
            yield Remark(f"{it} leaves the {better.label} in the way of {longer}.")
    if wins and not better_wins:
        if spot.partner not in spot.view.hands and (too_soon := covering_too_soon(spot)):
            yield too_soon
        if is_threatened(spot, better):
            yield Vague(f"{it} {_OTHER_WORK}")
        if (
            spot.follows
            and spot.partner_is_winning
            and 0 < len(spot.threats(spot.trick.best)) < 3
            and spot.trick.best.is_honour
        ):
            yield spot.says(f"{capital(spot.winning)} can be left to do the work.")
        elif spot.partner_is_winning and not spot.threats(spot.trick.best):
            needless = spot.says(f"{capital(spot.winning)} was already winning.")
            if spot.follows and cost is SuitCost.NONE and spot.partner in spot.view.hands:
                there = spot.place(spot.partner)
                yield needless + spot.says(f"The lead is needed in {there}.", ForTheLead())
            yield needless
        if spot.is_void:
            yield Vague(f"{it} {_OTHER_WORK}")
        ready = [each for each in spot.suit_opposite(card.suit) if spot.is_top(each)]
        is_a_way = spot.is_top(card) and cost is SuitCost.NONE and card.suit is not spot.trumps
        if ready and spot.position == 2 and is_a_way:
            if sum(map(spot.is_top, spot.hand)) > 2 and len(spot.suit_opposite(card.suit)) > 1:
                here, there = spot.place(spot.seat), spot.place(spot.partner)
                text = f"{it} wins the trick in {here}, when the lead is wanted in {there}."
                yield Inferred(text, spot.says("", ForTheLead()).facts)
            text = f"{it} uses up a way to {spot.place(spot.seat)}, when "
            yield Inferred(f"{text}{spot.owned(ready[-1])} can take this trick.")
        yield Vague(f"{it} {_KEPT}")
    if better_wins and not wins and not spot.partner_is_winning:
        if spot.is_a_discard(card) and not can_win_opposite(spot):
            yield spot.says("A card thrown away cannot win the trick.")
        if spot.is_a_discard(card):
            yield from _of_a_discard(spot, card, better, cost)
            return
        if spot.position == 2 and spot.partner_may_beat(spot.trick.best):
            yield from _left_to_the_other_hand(spot, card, better, cost)
            tops = filter(spot.is_top, spot.may_beat(spot.trick.best, spot.partner))
            if any(spot.chance(each, spot.partner) == 1 for each in tops):
                yield Remark(f"{it} may make {spot.name(spot.partner)} spend a higher card.")
            how = "more cheaply" if spot.threats(better) else "the trick"
            yield spot.says(f"{it} may let them win {how}.")
        if spot.position < 4 and spot.is_beaten_perforce(spot.trick.best) and spot.threats(better):
            yield spot.says(f"{it} may let them win more cheaply than the {better.label} would.")
        if any(spot.chance(each, spot.seat.left) == 1 for each in spot.threats(better)):
            yield spot.says(f"{it} is too low to make them spend a higher card.")
        yield spot.says(f"{it} is too low, and leaves the trick to them.")
    if spot.position < 4 and better_wins and (card.rank < better.rank or spot.is_void):
        top = card if wins else spot.trick.best
        if cheap := without(spot.threats(top), *spot.threats(better)):
            if spot.is_a_discard(card):
                yield Remark(f"{exposed(spot)} A card thrown away does nothing to stop that.")
            if cost is SuitCost.NONE and spot.is_top(better) and can_win_opposite(spot):
                yield _blocks(spot, card, better) or _won_opposite(spot, card)
            yield lets_them_win(spot, card, cheap, spot.seat.left)
        may_overtrump = spot.ruff_risk(spot.trick.suit, spot.seat.left)
        if spot.is_void and wins and card.rank < better.rank and may_overtrump:
            yield spot.says(f"{it} is easier for {spot.name(spot.seat.left)} to beat with a trump.")
        if (
            spot.is_void
            and wins
            and card.suit is better.suit
            and (ways := spot.opposite_between(card, better))
        ):
            yield spot.says(f"{it} is needed later, to lead to {spot.owned(ways[0])}.")
    if card.suit is better.suit and card.rank > better.rank and wins == better_wins:
        if spot.follows and spot.trick.best.suit is not card.suit:
            yield spot.says(f"{it} is wasted on a trick that has been trumped.")
        if spot.is_void and not wins:
            if card.suit is not spot.trumps:
                yield from _of_a_discard(spot, card, better, cost)
            if spot.ruff_risk(card.suit, *spot.opponents) == 1:
                yield spot.says(f"{it} may be needed to stop their {card.suit.plural}.")
            yield spot.says(f"{it} is too useful to throw, as it may win a trick later.")
        if not wins:
            yield spot.says(f"{it} is wasted under {spot.winning}.")
        between = spot.opposite_between(better, card)
        is_alone = spot.position == 2 and len(spot.suit_opposite(card.suit)) == 1
        if between and spot.follows and spot.is_top(better) and not is_alone:
            text = f"{it} may be needed later, to go above {spot.owned(between[0])} "
            yield spot.says(f"{text}and win in {spot.place(spot.seat)}.")
        risk = spot.ruff_risk(spot.trick.suit, spot.seat.left) if spot.position < 4 else 0
        may_be_topped = spot.is_void and risk > 0.3
        if not wins or (spot.threats(card) == spot.threats(better) and not may_be_topped):
            yield spot.says(f"{it} is higher than this trick needs.")
        if prey := kept_over_dummy(spot, card, better):
            yield spot.says(f"{it} is better kept, to beat {spot.owned(prey)}.")
        is_a_try = spot.position == 3 and better.is_honour and spot.partner in spot.view.hands
        if is_a_try and spot.is_top(card) and len(spot.threats(better)) <= 2:
            yield spot.says(f"{it} gives up the finesse with the {better.label}.")
        yield Vague(f"{it} {_KEPT}")
    if spot.follows and not better_wins and (held_up := spot.opposite_between(card, better)):
        yield Remark(f"{it} leaves the {better.label} in the way of {spot.owned(held_up[0])}.")
    if spot.is_void and card.suit is not spot.trumps:
        yield from _of_a_discard(spot, card, better, cost)
    elif spot.is_void and not wins:
        yield spot.says(f"{it} is wasted under {spot.winning}.")


def _opposite(spot: Spot) -> str:
    return f"in {spot.place(spot.partner)}" if spot.partner in spot.view.hands else "with partner"


def _captured(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    """An honour goes up in front of the one card that beats it."""
    after, threats = spot.seat.left, spot.threats(card)
    is_rising = spot.follows and card.is_honour and card in spot.winners and card.rank > better.rank
    is_a_cover = spot.trick.best.rank >= JACK and not spot.partner_is_winning and spot.position == 2
    if is_rising and not is_a_cover and len(threats) == 1 and spot.chance(threats[0], after) == 1:
        text = f"The {card.label} can be captured by {spot.whose(after)} {threats[0].label}."
        yield spot.says(text, Holds((after,), threats[0]))


def _top_card_too_soon(spot: Spot, card: Card, is_no_hold_up: bool) -> Iterator[Remark]:
    theirs, ours = spot.may_hold(card.suit, *spot.opponents), our_suit(spot, card)
    if sum(map(spot.is_top, ours)) > 1 or not theirs:
        return
    if spot.partner in spot.view.hands:
        is_theirs = len(theirs) > len(ours) and spot.trick.leader in spot.opponents
        if is_theirs and not (spot.trumps or is_no_hold_up or spot.partner_is_winning):
            text = f"The {card.label} is your only sure way to stop their {card.suit.plural}, and "
            yield Remark(f"{text}it is too soon to use it.")
    elif theirs[0].rank > JACK and spot.trick.best.rank < JACK and spot.position < 4:
        text = f"The {card.label} may catch only small cards now. Kept, it may capture their "
        # Second to play, dummy has still to follow to this trick.
        later_rounds = spot.rounds_before_a_ruff(card.suit) - (spot.position == 2)
        if spot.chance(theirs[0], spot.seat.right) >= 0.5 and later_rounds > 0:
            yield spot.says(f"{text}{theirs[0].label}.", Supposes(theirs[0], spot.seat.right))


def _is_for_the_lead(spot: Spot, better: Card) -> bool:
    """The other hand would take the trick, so to win it here can only be for the next lead."""
    is_ours = spot.partner_is_winning and not spot.threats(spot.trick.best)
    if spot.follows:
        return spot.partner_is_winning and spot.threats(better) == spot.threats(spot.trick.best)
    is_spare = spot.partner in spot.view.hands and spot.has_only_winners
    is_safe = spot.position == 4 or not spot.is_likely_to_trump(spot.seat.left)
    return is_spare and is_safe and (is_ours or can_win_opposite(spot))


def _on_our_own_winner(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    """Second to play, before a hand that has only high cards in the suit."""
    is_rising = spot.position == 2 and card in spot.winners
    opposite = spot.suit_opposite(card.suit)
    if can_win_opposite(spot) and len(opposite) == 1 and card.rank > opposite[0].rank > better.rank:
        text = f"The {card.label} spends two winners on one trick, as {spot.owned(opposite[0])} "
        yield spot.says(f"{text}has to be played too.")
    elif is_rising and opposite and card.rank > opposite[-1].rank >= JACK > better.rank:
        yield spends_two_high_cards(spot, card)


def _before_a_cheap_trick(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    """Second to play, where the last hand has a top card in reserve, and one that may do."""
    if not (spot.follows and can_win_opposite(spot) and card.is_honour and better == spot.lowest):
        return
    tries = (c for c in spot.suit_opposite(card.suit) if c.rank >= NINE and not spot.is_top(c))
    for each in filter(spot.trick.is_beaten_by, tries):
        if len(spot.threats(each)) <= 2 and card.rank > each.rank:
            yield Remark(f"The {card.label} passes up a free chance for {spot.owned(each)} to win.")


def _left_to_the_other_hand(
    spot: Spot, card: Card, better: Card, cost: SuitCost | None
) -> Iterator[Remark]:
    if spot.can_trump_opposite(spot.trick.suit):
        who = spot.name(spot.partner)
        yield Remark(f"The {card.label} leaves {who} to trump this trick, or else lose it.")
    for top in spot.suit_opposite(spot.trick.suit)[:1]:
        if threats := without(spot.threats(top), *spot.threats(better)):
            yield lets_them_win(spot, card, threats, spot.seat.left)
        rest = spot.suit_opposite(top.suit)[1:]
        if rest and cost is SuitCost.WRONG_CARD and not spot.trick.is_beaten_by(rest[0]):
            yield spot.says(f"The {card.label} may force out {spot.owned(top)}.")
        if any(spot.threats(each) == spot.threats(better) for each in rest):
            has_a_small_one = len([c for c in spot.legal if c.rank < better.rank]) > 1
            if len(rest) < len(spot.legal) or has_a_small_one:
                yield _won_opposite(spot, card)
            yield spot.says(
                f"The {card.label} leaves the {better.label} in the way of the cards opposite."
            )
        is_spare = not rest or len(spot.legal) > len(rest) + 1
        if is_spare and spot.is_top(top) and spot.is_top(better):
            yield _won_opposite(spot, card)
        if not rest:
            return
        yield spot.says(f"The {card.label} may force out {spot.owned(top)}.")


def _blocks(spot: Spot, card: Card, top: Card) -> Remark:
    """The short hand is left with its top card alone."""
    opposite = spot.suit_opposite(card.suit)
    if not len(spot.legal) == 2 < len(opposite) or card.suit is spot.trumps:
        return Remark()
    text = f"The {card.label} may force out {spot.owned(opposite[0])}, and leave the {top.label} "
    return Remark(f"{text}in the way of the rest of that suit.")


def _won_opposite(spot: Spot, card: Card) -> Remark:
    text = f"The {card.label} leaves the trick to be won in {spot.place(spot.partner)}, when it "
    return Remark(f"{text}is better won in {spot.place(spot.seat)}.")


def _before_a_trump(
    spot: Spot, card: Card, better: Card, cost: SuitCost | None
) -> Iterator[Remark]:
    """The next player is likely to trump the trick, whichever card is played."""
    it, after = f"The {card.label}", spot.name(spot.seat.left)
    is_passed_up = better in spot.winners and card not in spot.winners
    if spot.is_a_discard(card) and (spot.is_top(card) or not is_passed_up):
        yield from _of_a_discard(spot, card, better, cost)
    if is_passed_up and not spot.partner_is_winning:
        is_trumped = spot.trick.best.suit is spot.trumps
        trump = "a higher trump" if is_trumped else "a trump"
        yield spot.says(f"{it} may let them win the trick without using {trump}.")
    elif (
        spot.is_void
        and card in spot.winners
        and better in spot.winners[1:]
        and card.rank < better.rank
    ):
        yield spot.says(f"{it} can be beaten by a smaller trump than the {better.label} can.")
    elif card in spot.winners:
        yield spot.says(f"{it} is wasted if {after} takes the trick with a trump.")
    elif spot.follows and card.rank > better.rank:
        yield spot.says(f"{it} is wasted under {spot.winning}.")


def _is_kept_for(spot: Spot, card: Card, theirs: Card) -> bool:
    """With several hidden cards of theirs between, it is more likely kept for one of those."""
    ours, hidden = spot.suit_of(card.suit), spot.may_beat(theirs, *spot.opponents)
    return len(hidden) < 2 and not any(theirs.rank < each.rank < card.rank for each in ours)


def _of_a_discard(spot: Spot, card: Card, better: Card, cost: SuitCost | None) -> Iterator[Remark]:
    it, kind, holding = f"The {card.label}", card.suit.singular, spot.suit_of(card.suit)
    # A card of a suit that they would trump is no winner, however high.
    is_beside_the_point = better in spot.winners and not spot.threats(spot.trick.best)
    is_safe = spot.position == 4 or not spot.ruff_risk(spot.trick.suit, spot.seat.left)
    if is_beside_the_point and is_safe and spot.partner_is_winning:
        yield spot.says(f"Any discard leaves the lead {_opposite(spot)}.", ForTheLead())
    as_a_link = spot.says(f"{it} is needed for leading a {kind} to {spot.place(spot.partner)}.")
    opposite = spot.suit_opposite(card.suit)
    if (
        len(holding) == 1 < len(opposite)
        and all(c.rank > card.rank for c in opposite[:2])
        and spot.is_top(card)
    ):
        yield as_a_link
    if is_the_only_way_in(spot, card):
        yield spot.says(
            f"{it} is a winner, and the only sure way to those in {spot.place(spot.seat)}."
        )
    if spot.is_top(card) and spot.ruff_risk(card.suit, *spot.opponents) < 1:
        why = " away" if card.rank == ACE else f", as they have no higher {kind}"
        text = f"{it} is too good to throw{why}."
        if spot.is_top(better) and spot.is_a_discard(better) and card.suit is not better.suit:
            text = f"{it} is more likely to be needed than the {better.label} is."
            theirs = [spot.may_hold(each.suit, *spot.opponents) for each in (card, better)]
            if spot.partner_is_winning and (led := spot.suit_opposite(card.suit)):
                text = f"{it} is needed to win a trick when {spot.owned(led[-1])} is led."
            elif (seen := spot.suit_against(card.suit)[:1]) and _is_kept_for(spot, card, *seen):
                text = f"{it} is needed to beat {spot.owned(seen[0])}."
            elif 0 < len(theirs[0]) < 4 and not theirs[1]:
                text = f"{it} is needed, as they may still have a {kind}. "
                text += f"They have no {better.suit.plural}."
            elif cost is SuitCost.GUARD:
                text = f"{it} may be needed to stop their {card.suit.plural}."
        yield spot.says(text, BeatenOnlyBy(card, spot.opponents))
    if spot.is_top(card) and card.is_honour and spot.may_hold(card.suit, *spot.opponents):
        text = f"{it} is worth keeping, as it beats any {kind} of theirs."
        yield spot.says(text, BeatenOnlyBy(card, spot.opponents))
    if card.suit is better.suit:
        return
    is_a_ruff = len(holding) == 1 and spot.can_trump_opposite(card.suit) and not spot.is_top(card)
    if is_a_ruff and spot.is_a_discard(better) and not spot.may_trump_the_last(better.suit):
        yield Remark(f"{it} can be trumped in {spot.place(spot.partner)}, so it need not go.")
    may_win = card.is_honour and spot.partner not in spot.view.hands
    is_a_link = len(holding) == 1 and spot.may_beat(card, spot.partner) and not may_win
    is_a_link = is_a_link and not spot.is_their_top_in_sight(card.suit)
    is_a_link = is_a_link and sum(c.rank < card.rank for c in spot.suit_against(card.suit)) < 2
    is_small = spot.partner in spot.view.hands and not card.is_honour
    if is_a_link and (is_small or cost in (None, SuitCost.NONE)):
        yield as_a_link
    if cost is SuitCost.NONE:
        if card.is_honour and spot.partner not in spot.view.hands and not spot.is_top(card):
            yield spot.says(f"{it} may yet win a trick, or stop one of their {kind}s.")
        return
    if (honour := needs_every_guard(spot, holding)) and card.rank < honour.rank:
        yield spot.says(f"{it} is needed to guard the {honour.label}.")
    is_near = len(spot.may_beat(card, *spot.opponents)) < max(2, len(holding))
    has_a_twin = len(holding) > 2 and spot.are_equals(card, holding[2])
    is_near = is_near and spot.rounds_before_a_ruff(card.suit) > 0
    if card.is_honour and is_near and not (spot.is_top(card) or has_a_twin):
        yield spot.says(f"{it} is too useful to throw, as it may win a trick later.")
    if cost is SuitCost.GUARD:
        yield spot.says(f"{it} may be needed to stop their {card.suit.plural}.")
    if len(holding) >= max(3, len(spot.left(card.suit)) / 2):
        yield spot.says(f"{it} is part of a long suit, whose last cards could win.")
    if cost is SuitCost.WINNER:
        top = holding[0]
        is_backed = len(holding) > 2 and spot.are_equals(top, holding[1])
        is_backed |= len(holding) > len(spot.may_beat(top, *spot.opponents)) + 2
        if card != top and top.is_honour and not (spot.is_top(top) or is_backed):
            yield spot.says(f"{it} is needed if the {top.label} is to win a trick.")
        yield spot.says(f"{it} may be needed to win a {kind} trick.")
