"""What an unsound lead does to its own suit. The gravest fault comes first."""

from collections.abc import Iterator

from engine.cards import ACE, JACK, NINE, TEN, Card, Hand, in_suit, sort, without
from engine.coach.crashes import crashes, crashes_partners
from engine.coach.facts import BeatenOnlyBy, GivesAway, Holds, Remark, Supposes, Vague
from engine.coach.in_sight import (
    Rank,
    above_it,
    faces_a_void,
    has_an_equal,
    held_by,
    is_past_winning,
    is_under_strength,
    our_suit,
    sure_to_win,
    to_be_trapped,
)
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.seats import Seat
from engine.words import capital, cards_text

MIDDLING = 7
"""A lower card is seldom what stops a suit."""


def faults_in_the_suit(spot: Spot, card: Card, better: Card, rank: Rank) -> Iterator[Remark]:
    """Those that cost a trick in the suit led. None counts if the better lead has it too."""
    if card.suit is better.suit:
        yield from _wrong_card(spot, card, better)
        return
    # Where dummy can trump the suit, no high card of it is being saved for a later trick.
    if spot.can_trump_opposite(card.suit) or not spot.rounds_before_a_ruff(card.suit):
        return
    with_dummy = (_exposes_an_honour, _wastes_a_finesse) if spot.is_declarers_lead else ()
    of_its_rank = (crashes, _spends_an_honour, _stands_alone)
    for faults in (
        crashes,
        _spends_an_honour,
        _sets_up_dummy,
        *with_dummy,
        _opens_the_suit,
        _underleads_an_ace,
        _stands_alone,
        _breaks_up_two_honours,
    ):
        is_spent = spot.is_top(card) and faults is not crashes
        if rank.may_be_too_high or faults not in of_its_rank or is_spent:
            yield from () if any(faults(spot, better)) else faults(spot, card)
    if spot.is_declarers_lead and is_under_strength(spot, card) and rank.may_be_too_low:
        yield from _wrong_card(spot, card, spot.suit_of(card.suit)[0])


def led_from_the_wrong_hand(spot: Spot, card: Card) -> Remark:
    tries = [each for each in spot.suit_of(card.suit) if each.is_honour and not spot.is_top(each)]
    toward = f", toward the {cards_text(tries[:2])}" if tries else ""
    kind, there = capital(spot.kind(card.suit)), spot.place(spot.partner)
    return Remark(f"{kind}s are better led from {there}{toward}.")


def led_too_soon(spot: Spot, card: Card) -> Remark:
    """An honour whose whole suit is better left alone."""
    above = above_it(spot, card)
    is_alone = our_suit(spot, card)[0] == card and not has_an_equal(spot, card)
    if (
        card.rank < JACK
        or not is_alone
        or not 0 < len(above) <= 2
        or is_past_winning(spot, card.suit)
    ):
        return Remark()
    text = f"The {card.label} has a better chance if someone else leads {card.suit.plural}."
    return spot.says(text, BeatenOnlyBy(card, spot.opponents, above))


def proved_fault(spot: Spot, card: Card, better: Card, cost: SuitCost | None) -> Remark:
    """For a lead that loses a trick in its suit alone, where no plainer fault can be seen."""
    kind, top = spot.kind(card.suit), spot.suit_of(card.suit)[0]
    is_too_high = card.rank > better.rank if better.suit is card.suit else card.is_honour
    if cost is SuitCost.WRONG_CARD and is_too_high and spot.is_top(card):
        tries = [c for c in our_suit(spot, card) if c.is_honour and to_be_trapped(spot, c)]
        for each in tries[:1]:
            if each not in spot.hand and not has_an_equal(spot, each):
                return Remark(
                    f"The {card.label} gives up a chance to lead toward {spot.owned(each)}."
                )
            text = f"The {card.label} gives up a chance to trap the {above_it(spot, each)[0].label}"
            return Remark(f"{text} with a finesse.")
        if spot.could_draw_trumps and card.suit is not spot.trumps:
            return Remark()
    is_the_best = card == top and MIDDLING <= card.rank < NINE and card.suit is not spot.trumps
    if cost is SuitCost.WRONG_CARD and is_too_high and is_the_best:
        return Remark(
            f"The {card.label} is your best {kind}, and may be needed to stop a lower one."
        )
    if cost is SuitCost.WRONG_CARD and is_too_high and card.rank >= NINE:
        return Vague(f"The {card.label} is better kept for a later {kind} trick.")
    if cost is SuitCost.WRONG_CARD and top.is_honour and not spot.meets_a_top(card):
        return Remark(f"The {card.label} lets them win too cheaply.")
    if cost is not SuitCost.OPENED:
        return Remark()
    if spot.is_top(top) and not spot.is_top(card) and not spot.is_declarers_lead:
        return lets_them_win(spot, card, above_it(spot, card), *spot.opponents)
    better_left = f"Your side does better in {kind}s if they have to lead them."
    fault = Vague(f"The {card.label} may give a {kind} trick away.")
    is_ruffed = not spot.rounds_before_a_ruff(card.suit)
    return fault if spot.is_declarers_lead or is_ruffed else fault + Remark(better_left)


def lets_them_win(spot: Spot, card: Card, cheap: Hand, *seats: Seat) -> Remark:
    """`cheap` are the cards that these seats might win with, and could not against a better."""
    who = spot.name(seats[0]) if len(seats) == 1 else "them"
    if (
        spot.is_lead
        and not spot.is_declarers_lead
        and spot.ruff_risk(card.suit, spot.partner) > 0.8
        and all(spot.may_hold(card.suit, s) != spot.may_beat(card, s) for s in spot.opponents)
    ):
        return Remark(f"The {card.label} lets them play low, and partner may have to trump it.")
    if spot.position == 2 and spot.can_trump_opposite(card.suit):
        return Remark(
            f"The {card.label} may leave {spot.name(spot.partner)} having to use a trump."
        )
    forced = spot.suit_against(card.suit)[-1:] if spot.is_lead else ()
    if forced and forced[0].rank >= cheap[-1].rank and not spot.partner_may_beat(forced[0]):
        return spot.says(f"The {card.label} lets {spot.owned(forced[0])} win the trick.")
    opposite = spot.suit_opposite(card.suit) if spot.position == 2 else ()
    if enough := [each for each in opposite if each.rank > cheap[0].rank]:
        return spot.says(f"The {card.label} may force out {spot.owned(enough[-1])} too soon.")
    cheap = tuple(each for each in cheap if not opposite or each.rank > opposite[0].rank)
    if sure := sure_to_win(spot, cheap, *seats):
        less = "" if sure[-1] == cheap[-1] else ", or even a lower card"
        what = f"the {sure[-1].label}{less}"
        if len(cheap) > 1 and not less:
            is_low = cheap[2:] or sure[-1].rank <= TEN
            what = f"a card as low as {what}" if is_low else f"the {cards_text(cheap, 'or')}"
        text = f"The {card.label} lets {who} win with {what}."
        return spot.says(text, Holds(seats, sure[-1]), GivesAway(card.suit))
    how = f"with the {cards_text(cheap, 'or')}" if len(cheap) <= 2 else "cheaply"
    return spot.says(f"The {card.label} may let {who} win {how}.")


def _is_doomed(spot: Spot, card: Card) -> bool:
    """An honour that would fall under their higher cards if it waited, and so is no loss."""
    above, length = len(above_it(spot, card)), len(spot.suit_of(card.suit))
    if spot.is_declarers_lead:
        return above >= max(2, length, len(spot.suit_opposite(card.suit)))
    return length == 1 and card.suit is spot.trumps and above > 0


def _wrong_card(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    opposite = spot.suit_opposite(card.suit)
    if spot.can_trump_opposite(card.suit) and card.rank < better.rank:
        if spot.is_top(better):
            text = f"The {card.label} may have to be trumped in {spot.place(spot.partner)}, when "
            yield Remark(f"{text}the {better.label} could win by itself.")
        return
    if card.rank > better.rank:
        yield from crashes(spot, card)
        yield from _spends_an_honour(spot, card)
        yield from _stands_alone(spot, card)
        yield from _breaks_up_two_honours(spot, card)
        yield from _wastes_a_finesse(spot, card)
        is_longer = (
            1 < len(opposite) < len(spot.suit_of(card.suit)) and card.suit is not spot.trumps
        )
        has_a_third = sum(map(spot.is_top, our_suit(spot, card))) > 2
        if is_longer and has_a_third and all(map(spot.is_top, (card, opposite[0], *opposite[:-1]))):
            text = f"The {card.label} leaves {spot.owned(opposite[0])} in the short hand, "
            yield spot.says(f"{text}where it can block the suit.")
        if card.is_honour and 0 < len(above := above_it(spot, card)) < 3:
            text = f"The {card.label} is wasted if they put the {cards_text(above, 'or')} on it."
            equals = [each for each in our_suit(spot, card) if above_it(spot, each) == above]
            if spot.meets_a_top(card) or (equals[2:] and set(equals) & set(opposite)):
                text = f"The {card.label} uses up a high card, when a lower lead would do."
            yield spot.says(text, BeatenOnlyBy(card, spot.opponents, above))
        return
    highest = sort((card, *opposite))[0]
    yield from _wastes_a_finesse(spot, card) if opposite and spot.is_top(opposite[0]) else ()
    if spot.suit_of(card.suit)[0] == better:
        yield from _underleads_an_ace(spot, card) if better.rank == ACE and card.rank < TEN else ()
    is_partners = spot.chance(spot.left(card.suit)[0], spot.partner) == 1 and not opposite
    if not is_partners and (cheap := without(above_it(spot, highest), *above_it(spot, better))):
        yield lets_them_win(spot, card, cheap, *spot.opponents)
    tops = sum(map(spot.is_top, our_suit(spot, card)))
    is_stuck = all(map(spot.is_top, without(spot.suit_of(card.suit), card)))
    if (
        len(spot.suit_of(card.suit)) < min(len(opposite), tops)
        and is_stuck
        and card.suit is not spot.trumps
    ):
        text = f"The {card.label} leaves the {better.label} in the way of "
        yield spot.says(f"{text}{spot.whose(spot.partner)} longer {card.suit.plural}.")
    if all(map(spot.is_top, opposite)) or (not spot.is_top(highest) and len(opposite) > 1):
        return
    if (
        highest != card
        and better.rank >= NINE
        and not spot.is_top(better)
        and len(above_it(spot, card)) > len(above_it(spot, better))
    ):
        spare = max((card, *without(opposite, highest)), key=lambda each: each.rank)
        if cheap := without(above_it(spot, spare), *above_it(spot, better)):
            text = f"The {card.label} may lose to their {cheap[-1].label}, unless you spend "
            yield spot.says(f"{text}{spot.owned(highest)}.")


def _spends_an_honour(spot: Spot, card: Card) -> Iterator[Remark]:
    """A high card with no equal to take its place."""
    above, holding = above_it(spot, card), spot.suit_of(card.suit)
    lower = [each for each in holding if each.rank < card.rank]
    opposite = spot.suit_opposite(card.suit)
    if card.rank < JACK or any(above_it(spot, each) == above for each in without(holding, card)):
        return
    if (
        not above
        and lower
        and lower[0].rank >= TEN
        and len(gap := above_it(spot, lower[0])) == 1
        and spot.chance(gap[0], spot.seat.right) >= 0.4
        and not faces_a_void(spot, card)
    ):
        text = f"The {card.label} is better kept with the {lower[0].label}, to trap the "
        facts = BeatenOnlyBy(lower[0], spot.opponents, gap), Supposes(gap[0], spot.seat.right)
        yield spot.says(f"{text}{gap[0].label}.", *facts)
    if our_suit(spot, card)[0] != card or has_an_equal(spot, card):
        return
    is_backed = any(len(above_it(spot, each)) == len(above) + 1 for each in opposite[1:2])
    if is_backed or (
        not opposite and card.suit is not spot.trumps and spot.suit_opposite(spot.trumps)
    ):
        return
    is_outranked = not set(above).isdisjoint(spot.suit_against(card.suit))
    is_lost = _is_doomed(spot, card) or (is_outranked and len(our_suit(spot, card)) == 1)
    is_lost |= spot.is_declarers_lead and len(holding) == 1
    if not is_lost and (held := held_by(spot, above, *spot.opponents)):
        text = f"The {card.label} can be taken by their {held[-1].label}, and is then wasted."
        yield spot.says(text, Holds(spot.opponents, held[-1]))
    has_prey = any(each.is_honour for each in spot.may_hold(card.suit, *spot.opponents))
    has_prey = has_prey and spot.rounds_before_a_ruff(card.suit) > 0
    has_prey = has_prey and not any(c.is_honour for c in spot.suit_against(card.suit)[-1:])
    has_prey = has_prey and not all(c.is_honour for c in in_suit(spot.view.unseen, card.suit))
    yield from () if above else crashes_partners(spot, card)
    if not above and lower and has_prey and spot.partner not in spot.view.hands:
        text = f"The {card.label} may catch only small cards now. Kept, it might catch a high one."
        yield spot.says(text)


def _sets_up_dummy(spot: Spot, card: Card) -> Iterator[Remark]:
    """A defender's top of a sequence, where dummy is seen to have the next card, well guarded."""
    run = [each for each in spot.suit_of(card.suit) if spot.are_equals(each, card)]
    below = [each for each in spot.left(card.suit) if each.rank < run[-1].rank][:1]
    for seat in filter(spot.is_dummy, spot.opponents) if run[1:] and above_it(spot, card) else ():
        held = in_suit(spot.view.hands.get(seat, ()), card.suit)
        for each in below:
            if each.is_honour and each in held and len(held) - held.index(each) > len(run):
                text = f"The {card.label} is often a good lead, but here it may help to set up "
                yield spot.says(f"{text}{spot.owned(each)}.")


def _opens_the_suit(spot: Spot, card: Card) -> Iterator[Remark]:
    """What leading the suit does to the side's own high cards in it."""
    holding, ours = spot.suit_of(card.suit), our_suit(spot, card)
    top, above = ours[0], above_it(spot, ours[0])
    if len(ours) < 2 or above_it(spot, ours[1]) == above or (above and faces_a_void(spot, card)):
        return
    # A higher card that lies behind it will never have to be played first.
    is_under = all(
        spot.chance(each, spot.seat.left) >= 0.8 or not spot.chance(each, spot.seat.right)
        for each in above
    )
    if (
        above
        and top in holding
        and top.rank >= JACK
        and len(above) < min(3, len(holding))
        and top != card
    ):
        text = f"The {card.label} is a lead away from the {top.label}, which "
        text += (
            "may let them win with a lower card."
            if is_under
            else f"does better when it can play after the {cards_text(above, 'or')}."
        )
        yield spot.says(text, BeatenOnlyBy(top, spot.opponents, above))


def last_stopper(spot: Spot, card: Card) -> Iterator[Remark]:
    """Declarer spends the only card that keeps them from running its suit."""
    suit, ours = card.suit, our_suit(spot, card)
    theirs, top = spot.may_hold(suit, *spot.opponents), ours[0]
    is_last = ours[1:] and spot.is_top(top) and not spot.is_top(ours[1]) and len(theirs) > 2
    if not (is_last and spot.is_declarers_lead) or suit is spot.trumps:
        return
    if spot.can_trump_opposite(suit):
        return
    spent = f"is your last top {suit.singular}"
    if top != card:
        spent = f"needs {spot.owned(top)} to win, your last top {suit.singular}"
    has_a_try = any(each.is_honour for each in spot.suit_opposite(suit)[1:])
    if top == card or (top not in spot.hand and len(above_it(spot, ours[1])) > 1 and not has_a_try):
        text = f"The {card.label} {spent}. After that their {theirs[0].label} is the highest."
        yield spot.says(text, Holds(spot.opponents, theirs[0]))


def _wastes_a_finesse(spot: Spot, card: Card) -> Iterator[Remark]:
    above, is_alone = above_it(spot, card), not has_an_equal(spot, card)
    is_playable = spot.suit_opposite(card.suit) and spot.is_top(spot.suit_of(card.suit)[0])
    chance = spot.chance(above[0], spot.seat.right) if len(above) == 1 else 0
    if card.rank >= JACK and is_alone and is_playable and chance >= 0.3:
        text = f"The {card.label} could win a finesse, but only if {card.suit.plural} are led "
        text += f"toward it from {spot.place(spot.partner)}."
        yield spot.says(text, Supposes(above[0], spot.seat.right))


def _underleads_an_ace(spot: Spot, card: Card) -> Iterator[Remark]:
    top = spot.suit_of(card.suit)[0]
    may_be_trumped = spot.trumps not in (None, card.suit) and spot.partner not in spot.view.hands
    if top.rank == ACE and may_be_trumped and card.rank < JACK and not spot.is_top(card):
        text = f"The {card.label} is a lead away from the {top.label}. They may win this trick"
        rounds = spot.rounds_before_a_ruff(card.suit)
        is_short = rounds > 0 and (rounds <= 2 or len(spot.suit_of(card.suit)) > 4)
        yield spot.says(f"{text}, and trump the ace later." if is_short else f"{text} cheaply.")


def _exposes_an_honour(spot: Spot, card: Card) -> Iterator[Remark]:
    """A lead toward a card whose one superior is most likely waiting behind it."""
    behind = spot.seat.right
    # With no card beside it, it would fall whoever led the suit.
    for honour in spot.suit_opposite(card.suit)[:-1][:1]:
        above, is_alone = above_it(spot, honour), not has_an_equal(spot, honour)
        chance = spot.chance(above[0], behind) if len(above) == 1 else 0
        if honour.rank >= max(JACK, card.rank) and is_alone and chance >= 0.7:
            has = "by your count must have" if chance == 1 else "probably has"
            text = f"The {card.label} exposes {spot.owned(honour)} to {behind.label}, who plays "
            fact = Holds((behind,), above[0]) if chance == 1 else Supposes(above[0], behind)
            yield spot.says(f"{text}after it and {has} the {above[0].label}.", fact)


def _stands_alone(spot: Spot, card: Card) -> Iterator[Remark]:
    """A middling honour, with no equal."""
    above, ours = above_it(spot, card), our_suit(spot, card)
    if card.rank < TEN or not above or has_an_equal(spot, card) or faces_a_void(spot, card):
        return
    if card in spot.suit_of(card.suit)[:-1][:1]:
        between = without(above_it(spot, spot.suit_of(card.suit)[1]), *above)
        if between == spot.suit_against(card.suit) and len(between) == 1:
            return  # It falls under this card, and the next is then an equal.
        if sum(each.is_honour for each in ours) > 2 or len(above) > 3 or _is_doomed(spot, card):
            return
        text = f"The {card.label} has nothing to back it up, so it is wasted if they beat it."
        yield spot.says(text)


def _breaks_up_two_honours(spot: Spot, card: Card) -> Iterator[Remark]:
    """A defender's lower honour, led from under a top card with a gap between them."""
    above, top = above_it(spot, card), spot.suit_of(card.suit)[0]
    is_under = card.rank >= TEN and above and spot.is_top(top) and not has_an_equal(spot, card)
    if is_under and spot.partner not in spot.view.hands:
        wait = f"It does better beside the {top.label}, when someone else leads {card.suit.plural}."
        yield lets_them_win(spot, card, above, *spot.opponents) + Remark(wait)
