"""Unable to follow suit, explained once a search has shown what must be kept."""

from collections.abc import Iterator

from engine.cards import ACE, JACK, Card, Hand, in_suit
from engine.coach import rivals
from engine.coach.facts import BeatenOnlyBy, Earns, Guarded, Keeps, KeepsPace, Remark
from engine.coach.in_sight import held_by, is_past_winning, is_the_only_way_in, our_suit
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.coach.techniques.trumping import ruff, with_only_trumps
from engine.coach.techniques.void import (
    is_left_to,
    keep_guarded,
    needs_every_guard,
    why_no_trump,
)
from engine.words import capital, cards_text, count_of, spelled


def _throws(spot: Spot) -> list[Card]:
    if not spot.is_void:
        return []
    return [card for holding in spot.side_suits for card in holding if card not in spot.worse]


def _rather_than_trump(spot: Spot) -> list[Card]:
    return _throws(spot) if spot.suit_of(spot.trumps) else []


def _worth(spot: Spot, card: Card) -> str:
    if not spot.is_top(card):
        is_near = len(spot.may_beat(card, *spot.opponents)) < len(spot.suit_of(card.suit))
        return "may win a trick later" if is_near else f"may stop one of their {card.suit.plural}"
    if (risk := spot.ruff_risk(card.suit, *spot.opponents)) > 0.5:
        return f"stops any {card.suit.singular} of theirs"
    if spot.partner not in spot.view.hands and card.rank < ACE:
        above = [each for each in spot.higher_left(card) if each in spot.view.unseen]
        why = f" (partner must have the {cards_text(above)})" if above else ""
        return f"beats any {card.suit.singular} of theirs{why}"
    if risk:
        return f"{'should' if spot.partner in spot.view.hands else 'may'} win a trick"
    return "is a winner"


def _needed_suits(spot: Spot) -> Iterator[Hand]:
    """The side suits from which even the lowest card cannot be spared, the most needed first."""
    for card in spot.worse if spot.is_void else ():
        holding = spot.suit_of(card.suit)
        if card.suit is not spot.trumps and card == holding[-1]:
            yield holding


def _is_too_small(spot: Spot, card: Card) -> bool:
    """Declarer's small card is kept to cross with, or to lead, and not in hope of a trick."""
    return spot.partner in spot.view.hands and len(spot.higher_left(card)) > 4


def _keep_the_top(spot: Spot, holding: Hand) -> str:
    suit = holding[0].suit
    kept = cards_text(holding) if len(holding) < 3 else suit.plural
    if spot.partner not in spot.view.hands and spot.ruff_risk(suit, *spot.opponents) > 0.8:
        return f"Keep the {kept}: only a trump can take a {suit.singular} trick from you."
    if len(holding) == 1 and is_the_only_way_in(spot, holding[0]):
        return f"Keep the {kept}, the only way to get to the winners in {spot.place(spot.seat)}."
    is_the_stopper = len(holding) == 1 and not any(map(spot.is_top, spot.suit_opposite(suit)))
    is_the_stopper = is_the_stopper and not spot.higher_left(holding[0])
    if is_the_stopper and not spot.trumps and len(spot.may_hold(suit, *spot.opponents)) > 2:
        return f"Keep the {kept}, which stops their {suit.plural}."
    if holding[-1].rank == ACE:
        return f"Keep the {kept}, which {_worth(spot, holding[0])}."
    return spot.varied(
        f"Keep the {kept}: they have no higher {suit.singular}.",
        f"That saves the {kept}, which no {suit.singular} of theirs can beat.",
    )


def _instead(spot: Spot, kept: Hand, reason: Remark) -> Finds:
    reason += spot.says("", Keeps(kept))
    return ((card, reason) for card in _throws(spot))


@technique("spare-partners-winner", rivals.any_trump)
def do_not_trump_partner(spot: Spot) -> Finds:
    for card in _rather_than_trump(spot) if spot.partner_is_winning else ():
        rid = f", and be rid of the {card.label}" if spot.is_a_loser(card) else ""
        text = f"{capital(spot.winning)} is winning, so save the trumps{rid}."
        if spot.threats(spot.trick.best):
            text = f"They may beat {spot.winning}. Even so, save the trumps{rid}."
        yield card, spot.says(text)


@technique("discard-a-loser", rivals.any_trump)
def throw_rather_than_trump(spot: Spot) -> Finds:
    for card in _rather_than_trump(spot):
        if not spot.is_top(card):
            text = f"Save the trumps: the {card.label} is easier to spare."
            if spot.is_a_loser(card):
                text = f"Save the trumps, and be rid of the {card.label}, which they could beat."
            if not spot.winners:
                text = f"No trump in this hand beats {spot.winning}, so do not waste one."
            last = in_suit(spot.view.hands.get(spot.partner, ()), spot.trick.suit)
            if (
                spot.position == 2
                and last
                and spot.is_top(last[0])
                and spot.trick.is_beaten_by(last[0])
            ):
                winner = capital(f"{spot.whose(spot.partner)} {last[0].label}")
                text = f"{winner} can take this trick. {text}"
            elif spot.position == 2 and spot.can_trump_opposite(spot.trick.suit):
                text = (
                    f"{capital(spot.does(spot.partner, 'play'))} last, and can trump this trick. "
                )
                text += f"So be rid of the {card.label}."
            yield card, spot.says(text)


@technique("discard-a-loser", rivals.other_suits)
def throw_the_only_loser(spot: Spot) -> Finds:
    """With both hands in sight, where every other suit of this one is all winners."""

    def may_lose(card: Card) -> bool:
        rounds = min(len(spot.suit_of(card.suit)), len(spot.may_hold(card.suit, *spot.opponents)))
        return sum(map(spot.is_top, our_suit(spot, card))) < rounds

    losing = [holding for holding in spot.side_suits if may_lose(holding[-1])]
    # At no trumps a long, strong suit is a source of tricks, even if one must be lost first.
    is_a_loser = all(
        spot.is_a_loser(each[-1]) and (spot.trumps or not (each[3:] and each[1].is_honour))
        for each in losing
    )
    if (
        is_a_loser
        and spot.is_void
        and spot.partner in spot.view.hands
        and len(losing) == 1 < len(spot.side_suits)
    ):
        card, place = losing[0][-1], spot.place(spot.seat)
        text = f"The only losers in {place} are {card.suit.plural}, so throw one."
        yield card, why_no_trump(spot) + spot.says(text)


@technique("keep-winners", rivals.other_suits)
def keep_the_winner_in_reach(spot: Spot) -> Finds:
    """One winner goes so that another stays, because only that one can be led to."""
    is_theirs_to_lead = spot.is_void and len(spot.hand) <= 4 and not spot.partner_is_winning
    for top, *_ in () if is_theirs_to_lead else _needed_suits(spot):
        if spot.is_top(top) and (over := spot.suit_opposite(top.suit)) and over[-1].rank > top.rank:
            continue  # It is the way to that hand, and cannot be led to.
        if spot.is_top(top) and spot.suit_opposite(top.suit):
            for card in (
                c for c in _throws(spot) if spot.is_top(c) and not spot.suit_opposite(c.suit)
            ):
                has = f"{spot.does(spot.partner, 'have')} a {top.suit.singular} to lead to it"
                text = f"Keep the {top.label}: {has}, but no {card.suit.singular}."
                yield card, spot.says(text, Keeps(spot.suit_of(top.suit)))
            for card in filter(spot.is_top, _throws(spot)):
                if (over := spot.suit_opposite(card.suit)) and over[-1].rank > card.rank:
                    text = f"Keep the {top.label}. The {card.label} would only fall under "
                    keeps = Keeps(spot.suit_of(top.suit))
                    yield card, spot.says(f"{text}{spot.owned(over[-1])}.", keeps)


@technique("keep-winners", rivals.other_suits)
def keep_the_winner_that_they_may_lead_to(spot: Spot) -> Finds:
    """A choice between top cards."""
    if spot.is_void and spot.partner_is_winning and spot.partner in spot.view.hands:
        return
    dummy = [c for s in filter(spot.is_dummy, spot.opponents) for c in spot.view.hands.get(s, ())]
    for top, *_ in _needed_suits(spot):
        for card in filter(spot.is_top, _throws(spot)) if spot.is_top(top) else ():
            theirs = [spot.may_hold(each.suit, *spot.opponents) for each in (top, card)]
            if theirs[0] and not theirs[1]:
                has = (
                    "still have" if held_by(spot, theirs[0], *spot.opponents) else "may still have"
                )
                why = f"they {has} a {top.suit.singular}"
            elif in_suit(dummy, top.suit) and not in_suit(dummy, card.suit):
                why = f"dummy still has a {top.suit.singular} to lose"
            elif (spare := spot.suit_of(card.suit)[0]) != card and len(spot.hand) <= 3:
                text = f"Keep the {top.label} to beat a {top.suit.singular}, and the "
                text += f"{spare.label} to beat a {card.suit.singular}."
                yield card, spot.says(text, Keeps(spot.suit_of(top.suit)))
                continue
            else:
                likelier = f"Keep the {top.label}. It is a guess, but a {top.suit.singular} winner "
                likelier += "seems the more likely to be needed."
                if spot.partner not in spot.view.hands and len(spot.hand) <= 3:
                    yield card, spot.says(likelier, Keeps(spot.suit_of(top.suit)))
                continue
            text = f"Keep the {top.label}: {why}, but no {card.suit.singular}."
            yield card, spot.says(text, Keeps(spot.suit_of(top.suit)))


@technique("keep-a-guard", rivals.other_suits)
def keep_every_guard(spot: Spot) -> Finds:
    """The search says which card it is that needs all the smaller ones."""
    for holding in _needed_suits(spot):
        for place, guard in enumerate(holding[:-1]):
            small = holding[place + 1 :]
            above = len(spot.may_beat(guard, *spot.opponents))
            if is_left_to(spot, guard) and len(small) <= above <= 3:
                text = keep_guarded(spot, guard)
                yield from _instead(spot, holding, spot.says(text, Guarded(guard, spot.seat)))


@technique("keep-winners", rivals.other_suits)
def keep_winners(spot: Spot) -> Finds:
    for holding in _needed_suits(spot):
        top, suit = holding[0], holding[0].suit
        opposite = in_suit(spot.view.hands.get(spot.partner, ()), suit)
        both, theirs = len(holding) + len(opposite), len(spot.may_hold(suit, *spot.opponents))
        # Cards that will fall under higher ones opposite are a way across, and no more.
        if len(opposite) >= len(holding) and opposite[len(holding) - 1].rank > top.rank:
            continue
        may_run = spot.is_top(top) and len(holding) >= max(3, min(4, theirs))
        may_run = may_run and len(spot.may_beat(holding[1], *spot.opponents)) < 2 + bool(opposite)
        known = (held_by(spot, spot.left(suit), seat) for seat in spot.opponents)
        is_stopped = holding[1:] and any(c[1:] and c[0].rank > holding[1].rank for c in known)
        may_run = may_run and not (is_stopped and spot.partner in spot.view.hands)
        seen = len(spot.suit_against(suit))
        may_run = may_run and len(holding) > seen and not spot.may_trump_the_last(suit)
        if spot.partner not in spot.view.hands and not theirs and is_past_winning(spot, suit):
            continue
        if spot.is_top(holding[-1]):
            text = _keep_the_top(spot, holding)
            yield from _instead(
                spot, holding, spot.says(text, BeatenOnlyBy(holding[-1], spot.opponents))
            )
        elif spot.partner in spot.view.hands and len(holding) > 2 and both > theirs:
            tops = sum(map(spot.is_top, (*holding, *opposite)))
            is_blocked = all(card.is_honour for card in opposite) and bool(opposite)
            kept = f"all {spelled(len(holding))} {suit.plural} in {spot.place(spot.seat)}"
            why = (
                f"the suit is good for {count_of(len(holding), 'trick')}"
                if tops >= min(len(holding), theirs) and not is_blocked
                else "the last may win"
            )
            if len(holding) > len(opposite):
                text = spot.varied(f"Keep {kept}: {why}.", f"You want {kept}, as {why}.")
                yield from _instead(spot, holding, spot.says(text))
        elif may_run and spot.ruff_risk(suit, *spot.opponents) <= 0.5:
            text = f"Keep the {suit.plural}: after the {top.label}, the rest may win too."
            yield from _instead(spot, holding, spot.says(text, BeatenOnlyBy(top, spot.opponents)))


@technique("keep-a-guard", rivals.other_suits)
def keep_a_guard(spot: Spot) -> Finds:
    for holding in _needed_suits(spot):
        suit = holding[0].suit
        theirs = spot.may_hold(suit, *spot.opponents)
        guard = next((card for card in holding if not spot.is_top(card)), None)
        if not (guard and theirs[-1].rank < guard.rank):
            continue
        if not is_left_to(spot, guard) or _is_too_small(spot, guard):
            continue
        if needs_every_guard(spot, holding) == guard and not holding[-1].is_honour:
            small = "the smaller one" if len(holding) == 2 else "smaller ones"
            text = f"Keep the {suit.plural}: the {guard.label} needs {small} to guard it."
            yield from _instead(spot, holding, spot.says(text))
        elif len(holding) == 1:
            text = spot.varied(
                f"Keep the {guard.label}, which may yet beat one of their {suit.plural}.",
                f"The {guard.label} may be needed to stop their {suit.plural}.",
            )
            yield from _instead(spot, holding, spot.says(text))
        elif spot.partner not in spot.view.hands and _may_outlast(spot, guard):
            yield from _instead(spot, holding, _keep_pace(spot, holding))


def _may_outlast(spot: Spot, guard: Card) -> bool:
    """Whether a learner could see it stop a card, once those above it have been played."""
    length = len(spot.suit_of(guard.suit))
    if sum(each.rank > guard.rank for each in spot.suit_against(guard.suit)) >= length:
        return False
    is_trumped_first = length > 2 and spot.rounds_before_a_ruff(guard.suit) < length
    return len(spot.may_beat(guard, *spot.opponents)) <= length + 1 and not is_trumped_first


def _keep_pace(spot: Spot, holding: Hand) -> Remark:
    suit, kept = holding[0].suit, "both" if len(holding) == 2 else f"all {spelled(len(holding))}"
    text, seen = f"You may need {kept} {suit.plural} to stop theirs.", spot.suit_against(suit)
    above = spot.may_beat(holding[0], *spot.opponents)
    level = [h for h in spot.side_suits if len(h) == len(spot.suit_against(h[0].suit)) > 3]
    if level[1:] and spot.is_top(holding[0]):
        text = f"Keep {kept} {suit.plural}, which may bring several tricks."
    elif len(seen) == len(holding) > 3 and seen[-1].rank < holding[0].rank and not level[1:]:
        text = f"Dummy has {count_of(len(seen), suit.singular)}, so keep {kept} of yours."
    elif holding[0].rank >= JACK and len(above) >= len(holding) - 1:
        text = f"Keep {kept} {suit.plural}, to guard the {holding[0].label}."
    return spot.says(text, KeepsPace(spot.seat, suit))


@technique("keep-winners", rivals.other_suits)
def keep_a_chance(spot: Spot) -> Finds:
    for holding in _needed_suits(spot) if spot.partner in spot.view.hands else ():
        card = next((card for card in holding if not spot.is_top(card)), None)
        theirs = spot.may_hold(holding[0].suit, *spot.opponents)
        if not card or (card == holding[-1] and spot.may_trump_the_last(card.suit)):
            continue
        if theirs[-1].rank < card.rank and not _is_too_small(spot, card):
            text = f"Keep the {card.suit.plural}: the {card.label} may yet take a trick."
            yield from _instead(spot, holding, spot.says(text, Earns(card.suit, (card,))))


@technique("keep-an-entry", rivals.other_suits)
def keep_a_way_across(spot: Spot) -> Finds:
    for holding in _needed_suits(spot):
        low = holding[-1]
        # A defender cannot see whether the cards are for leading to partner, or being led to.
        opposite = spot.suit_opposite(low.suit)
        honours = sum(c.is_honour and c.rank > holding[0].rank for c in opposite)
        is_plain = len(holding) == 1 or len(holding) + (honours == 1) <= len(opposite) * bool(
            honours
        )
        is_for_them = spot.is_top(low) or low.rank >= JACK or (low.is_honour and not opposite)
        # One card reaches a lone winner. A small one beside an honour is kept to guard that.
        is_a_guard = len(holding) > 1 and holding[0].is_honour and honours == 1
        if is_a_guard and (spot.is_top(opposite[0]) or holding[0].rank > JACK):
            continue
        is_for_them = is_for_them or spot.is_their_top_in_sight(low.suit)
        is_for_them |= sum(each.rank < low.rank for each in spot.suit_against(low.suit)) > 1
        if is_plain and spot.may_beat(low, spot.partner) and not is_for_them:
            there = spot.place(spot.partner)
            text = spot.varied(
                f"Keep the {low.label}, as a way to pass the lead to {there}.",
                f"The {low.label} is needed for leading to {there}.",
                f"Hold on to your last {low.suit.singular}, to lead to {there}.",
            )
            tries = [c for c in opposite if c.is_honour and not spot.is_top(c)] or opposite[:1]
            # Of several, it may be any that is to be played.
            goal = f"{spot.whose(spot.partner)} high {low.suit.plural}"
            goal = spot.owned(tries[0]) if len(tries) == 1 else goal
            if len(holding) == 1 and opposite and not spot.is_top(opposite[0]):
                text = f"Keep the {low.label}, to lead toward {goal}."
            if len(holding) > 1:
                kept = count_of(len(holding), low.suit.singular)
                text = f"Keep all {kept}, to lead toward {goal}."
                if sum(map(spot.is_top, opposite)) > len(holding):
                    text = f"Keep all {kept}, as ways to get to the winners in {there}."
            yield from _instead(spot, holding, spot.says(text.replace("all two", "both")))


def _has_better_to_keep(spot: Spot, card: Card) -> bool:
    worst = next(each for each in spot.worse if each.suit is not spot.trumps)
    return spot.is_top(worst) and worst.is_honour and not spot.is_top(card)


@technique("unblock", rivals.other_suits)
def throw_a_winner_that_blocks(spot: Spot) -> Finds:
    for card in (each for each in _throws(spot) if spot.suit_of(each.suit) == (each,)):
        tops = [each for each in spot.suit_opposite(card.suit) if spot.is_top(each)]
        if tops[1:] and card.rank > tops[0].rank:
            text = f"The {card.label} is in the way of {spot.whose(spot.partner)} winners in "
            yield card, spot.says(f"{text}{card.suit.plural}, so be rid of it.")


@technique("unblock", rivals.lower)
def throw_high_to_unblock(spot: Spot) -> Finds:
    for card in _throws(spot):
        low = spot.suit_of(card.suit)[-1]
        if any(each.rank < card.rank for each in spot.may_beat(low, spot.partner)):
            text = f"Get the {card.label} out of the way, and keep the {low.label}, so that "
            yield card, spot.says(f"{text}{spot.name(spot.partner)} can win a trick in the suit.")


@technique("discard-a-loser", rivals.higher)
def throw_the_lowest(spot: Spot) -> Finds:
    for holding in spot.side_suits if spot.is_void else ():
        low = holding[-1]
        if needs_every_guard(spot, holding):
            continue
        # A small card is not what a learner has to be told to keep.
        if (kept := in_suit(spot.worse, low.suit)) and not _has_better_to_keep(spot, kept[0]):
            worth = _worth(spot, kept[0])
            text = spot.varied(
                f"Throw the lowest {low.suit.singular}: the {kept[0].label} {worth}.",
                f"The {kept[0].label} {worth}, so it is the {low.label} that goes.",
            )
            if spot.is_top(low) and (under := spot.opposite_between(low, kept[0])):
                text = f"Keep the {kept[0].label}, to go above {spot.owned(under[0])} and get to "
                text += f"{spot.place(spot.seat)}."
            yield low, why_no_trump(spot) + spot.says(text, Keeps(kept[:1]))


@technique("keep-high-cards", rivals.other_suits)
def keep_an_honour(spot: Spot) -> Finds:
    kept = [card for card in spot.worse if card.is_honour and card.suit is not spot.trumps]
    for card in _throws(spot) if kept else ():
        if card.is_honour and sum(not c.is_honour for c in spot.suit_of(kept[0].suit)) > 1:
            continue  # That would not say why a small card of its suit does not go.
        if card.rank < kept[0].rank and not spot.is_top(card):
            worth = _worth(spot, kept[0])
            goes = f"the {card.label} goes instead" if card.is_honour else "throw a smaller card"
            text = spot.varied(
                f"The {kept[0].label} {worth}, so {goes}.",
                f"Hold on to the {kept[0].label}, which {worth}.",
            )
            equals = tuple(each for each in kept if spot.are_equals(each, kept[0]))
            yield card, spot.says(text, Keeps(equals))


IN_ORDER = (
    do_not_trump_partner,
    throw_a_winner_that_blocks,
    throw_the_only_loser,
    keep_the_winner_in_reach,
    keep_the_winner_that_they_may_lead_to,
    keep_every_guard,
    keep_winners,
    keep_a_guard,
    keep_a_chance,
    throw_rather_than_trump,
    keep_a_way_across,
    throw_high_to_unblock,
    throw_the_lowest,
    keep_an_honour,
    ruff,
    with_only_trumps,
)
