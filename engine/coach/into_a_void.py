"""Why a defender's lead loses when dummy has none of the suit. The ruff itself seldom costs."""

from engine.cards import SUITS, Card, in_suit
from engine.coach.facts import Length, Remark
from engine.coach.in_sight import is_past_winning
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly


def into_dummys_void(spot: Spot, card: Card, better: Card, swing: Swing) -> Remark:
    """Nothing, if the lines show no more than a ruff."""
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
