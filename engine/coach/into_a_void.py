"""Why a lead loses when an opponent has none of the suit."""

from collections.abc import Iterator

from engine.cards import SUITS, Card, in_suit
from engine.coach.facts import Length, MayBeVoid, Remark
from engine.coach.in_sight import is_past_winning, ruffs_idly
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly
from engine.words import capital


def into_dummys_void(spot: Spot, card: Card, better: Card, swing: Swing) -> Remark:
    """A defender's lead. The ruff itself seldom costs, so the lines must show more than that."""
    suit, trumps = card.suit, spot.trumps
    dummy = next((seat for seat in spot.opponents if seat in spot.view.hands), None)
    if not (dummy and trumps) or suit is better.suit or spot.ruff_risk(suit, dummy) < 1:
        return Remark()
    if not spot.may_hold(suit, dummy.partner):
        return Remark()
    none = Length((dummy,), suit, 0)
    if swing.can_trump(dummy.partner, suit, trumps):
        text = f"Dummy has no {suit.plural}, and {dummy.partner.label} may have none either. "
        return spot.says(f"{text}Then one can trump while the other throws a loser.", none)
    plays = [(dict(line[0].plays)[dummy], line[0].winner) for line in swing.bad]
    for thrown in (each for each in SUITS if each is not trumps and swing.won(each) >= MOST):
        if mostly(c.suit is thrown and winner is dummy.partner for c, winner in plays):
            text = f"{dummy.partner.label} may win it, while dummy throws away a losing "
            return spot.says(f"{text}{thrown.singular}.")
    is_lost = mostly(winner in spot.opponents for _, winner in plays)
    is_long = len(in_suit(spot.view.dealt(dummy), trumps)) > 4
    is_there = better.suit is not trumps and not is_past_winning(spot, better.suit)
    if is_lost and is_long and is_there and swing.won(better.suit) >= MOST:
        text = "Dummy can trump it or throw a loser, and your side may then miss a "
        text += f"{better.suit.singular} trick."
        return spot.says(text, none)
    return Remark()


def meets_a_trump(spot: Spot, card: Card, better: Card, swing: Swing | None) -> Iterator[Remark]:
    if (suit := card.suit) is better.suit:
        return
    is_shared = better.suit is not spot.trumps and not spot.may_hold(better.suit, *spot.opponents)
    is_out = not spot.may_hold(suit, *spot.opponents) and not is_shared
    if is_out and spot.ruff_risk(suit, *spot.opponents) == 1:
        text = f"They have no {suit.plural}: one can trump while the other throws a loser."
        if spot.is_declarers_lead or spot.rounds_before_a_ruff(suit):
            text = f"They have no {suit.plural}, so one of them can trump it."
        yield spot.says(text, Length(spot.opponents, suit, 0))
    voids = sorted(spot.chance_of_void(seat, suit) for seat in spot.opponents)
    is_a_gift = not (is_shared or spot.is_declarers_lead)
    is_a_gift = is_a_gift and spot.ruff_risk(suit, *spot.opponents) > 0
    if swing and spot.trumps:
        is_a_gift = is_a_gift and all(swing.can_trump(s, suit, spot.trumps) for s in spot.opponents)
    if 0.6 <= voids[0] < voids[1] == 1 and is_a_gift and not spot.rounds_before_a_ruff(suit):
        text = f"Both of them are probably out of {suit.plural}. Then one can trump while the "
        yield spot.says(f"{text}other throws a loser.")
    # It is no loss that they may trump a trick which they would win anyway.
    is_a_loser = spot.is_declarers_lead and not spot.meets_a_top(card)
    is_a_loser |= spot.is_their_top_in_sight(suit)
    for seat in () if is_a_loser else spot.opponents:
        risk = spot.ruff_risk(suit, seat)
        is_dearer = risk == 1 and spot.is_top(card) and not spot.is_top(better)
        is_worse = is_dearer or risk > spot.ruff_risk(better.suit, seat)
        if spot.chance_of_void(seat, suit) == 1 and is_worse and not ruffs_idly(spot, seat):
            may = "can" if risk == 1 else "may be able to"
            text = f"{capital(spot.does(seat, 'have'))} no {suit.plural}, and {may} trump it"
            text += " or throw a loser." if spot.is_dummy(seat) and not spot.is_top(card) else "."
            yield spot.says(text, Length((seat,), suit, 0))


def meets_an_overruff(spot: Spot, card: Card, better: Card) -> Remark:
    """Declarer has two suits to trump, and the last player is likelier to be out of this one."""
    last, trumps = spot.seat.right, spot.suit_opposite(spot.trumps)
    if not all(spot.can_trump_opposite(each.suit) for each in (card, better)):
        return Remark()
    risk, usual = (spot.ruff_risk(each.suit, last) for each in (card, better))
    if spot.is_top(card) or risk - usual < 0.2 or not spot.may_beat(trumps[-1], last):
        return Remark()
    is_out = spot.chance_of_void(last, card.suit) == 1
    text = f"{capital(spot.name(last))} {'has' if is_out else 'may have'} no {card.suit.plural} "
    text += f"either, and may trump higher than {spot.owned(trumps[-1])}."
    return spot.says(text, Length((last,), card.suit, 0) if is_out else MayBeVoid(last, card.suit))
