"""The suit in which a trick changes hands, and the card that wins or fails to."""

from collections.abc import Iterator

from engine.cards import ACE, NINE, SUITS, Card, Suit, in_suit, sort
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.in_sight import held_by
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, is_trumped, mostly, trick_with
from engine.search.lines import Line

NEVER_WINS = "may never win a trick"


def _is_bound_to_be_trumped(spot: Spot, suit: Suit) -> bool:
    risk = spot.ruff_risk(suit, *spot.opponents)
    if not spot.trumps or risk < 0.5:
        return False
    tops = sum(map(spot.is_top, (*spot.suit_of(spot.trumps), *spot.suit_opposite(spot.trumps))))
    return risk == 1 or tops < len(spot.may_hold(spot.trumps, *spot.opponents))


def _our_tricks(spot: Spot, swing: Swing, suit: Suit, worse: Card) -> Iterator[Consequence]:
    if (strength := swing.won(suit)) < MOST:
        return
    yield Consequence(Loss.OUR_TRICK, suit, strength, "")
    # Against trumps, a defender's small cards would be trumped however they were played.
    may_run = suit is not spot.trumps and (spot.partner in spot.view.hands or not spot.trumps)
    for seat in spot.side.seats if may_run or suit is worse.suit is not spot.trumps else ():
        if len(in_suit(spot.view.hands.get(seat, spot.left(suit)), suit)) > 2:
            words = f"{spot.whose(seat)} small {suit.plural} may never get to win"
            steady = min(strength, swing.small_wins(suit, seat))
            yield Consequence(Loss.OUR_LENGTH, suit, steady, words, seat=seat)
    ours = sort((*spot.suit_of(suit), *spot.suit_opposite(suit)))
    for card in () if _is_bound_to_be_trumped(spot, suit) else ours:
        above = spot.may_beat(card, *spot.opponents)
        if swing.wins(card) >= MOST and (not above or (card.is_honour and len(above) < 3)):
            lost = [line for line in swing.bad if trick_with(line, card).best != card]
            is_promoted = above and card != worse and spot.are_equals(card, worse)
            is_one_of_equals = sum(spot.may_beat(c, *spot.opponents) == above for c in ours) > 1
            fate = "" if is_promoted or (above and is_one_of_equals) else _fate(spot, card, lost)
            loss = Loss.OUR_WINNER if fate and not above else Loss.OUR_CARD
            words = fate or f"{spot.owned(card)} {NEVER_WINS}"
            # A chance in another suit is still there, for all that a learner can see.
            if above and suit is not worse.suit and spot.is_lead:
                return
            if fate or (above and not is_one_of_equals and suit is not spot.trumps):
                yield Consequence(loss, suit, min(strength, swing.wins(card)), words, card)
            return


def _their_tricks(spot: Spot, swing: Swing, suit: Suit) -> Iterator[Consequence]:
    if (strength := swing.saved(suit)) < MOST:
        return
    kind = spot.kind(suit)
    yield Consequence(Loss.THEIR_TRICK, suit, strength, f"they may get an extra {kind} trick")
    theirs = [card for card in spot.may_hold(suit, *spot.opponents) if card.rank >= NINE]
    if spot.is_void and suit is spot.trumps and spot.partner not in spot.view.hands:
        return  # Which of their trumps it is that gains depends on the order of play.
    if spot.is_void:
        # A card that is thrown could have stopped only a lower one.
        stopper = max((each.rank for each in spot.suit_of(suit)), default=ACE)
        theirs = [card for card in theirs if card.rank < stopper]
    if card := max(theirs, key=lambda each: (-swing.wins(each), each.rank), default=None):
        holder = next((seat for seat in spot.opponents if spot.chance(card, seat) == 1), None)
        if holder and any(
            abs(c.rank - card.rank) == 1 for c in held_by(spot, tuple(theirs), holder)
        ):
            return  # With its neighbour beside it, it was going to win in any case.
        if not spot.higher_left(card) and spot.partner not in spot.view.hands:
            return  # A defender cannot see why their top card should ever fail to win.
        if spot.chance(card, spot.partner) > 0.3:
            return  # It may not be theirs at all.
        ours = (*spot.suit_of(suit), *spot.suit_opposite(suit))
        is_led = spot.is_lead and suit is not spot.trumps
        if is_led and all(each.rank < card.rank for each in ours) and theirs[1:]:
            return  # Any of several would beat all of ours, so which one is by the way.
        words = f"they may get an extra trick with the {card.label}"
        yield Consequence(Loss.THEIR_CARD, suit, min(strength, -swing.wins(card)), words, card)


def _fate(spot: Spot, card: Card, lines: list[Line]) -> str:
    """What mostly becomes of one of our cards, in lines where it fails to win."""
    it, holder = spot.owned(card), spot.view.holder(card)
    for higher in spot.may_beat(card, *spot.opponents):
        if mostly(trick_with(line, card).best == higher for line in lines):
            return f"{it} may be caught by their {higher.label}"
    # A hand that wins this trick could take its winner next, so the fault must lie elsewhere.
    if not spot.is_top(card) or mostly(line[0].winner is holder for line in lines):
        return ""
    if mostly(is_trumped(line, card, spot.side.other) for line in lines):
        is_now = mostly(line[0].suit is card.suit is not line[0].best.suit for line in lines)
        return "they may trump it" if is_now and spot.is_lead else f"{it} may be trumped later"
    is_thrown = mostly(trick_with(line, card).suit is not card.suit for line in lines)
    is_theirs_to_throw = spot.trumps and spot.partner not in spot.view.hands and not spot.is_void
    return f"you may have no chance to take {it}" if is_thrown and is_theirs_to_throw else ""


def in_the_suits(spot: Spot, swing: Swing, card: Card) -> Iterator[Consequence]:
    for suit in SUITS:
        yield from _our_tricks(spot, swing, suit, card)
    yield from _their_tricks(spot, swing, card.suit)
