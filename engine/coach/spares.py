"""Why the card that is thrown away will not be missed."""

from engine.cards import Card, without
from engine.coach.evidence import Evidence
from engine.coach.facts import Length, Remark
from engine.coach.spot import Spot
from engine.coach.swing import mostly
from engine.words import capital, cards_text, count_of, listed


def why_spare(spot: Spot, card: Card) -> Remark:
    """What can be seen of the suit. Nothing, if the card may have some use."""
    suit, rest = card.suit, without(spot.suit_of(card.suit), card)
    theirs = spot.may_hold(suit, *spot.opponents)
    if len(spot.side_suits) < 2 or (spot.is_top(card) and theirs):
        return Remark()
    if spot.partner in spot.view.hands:
        return _beside_dummy(spot, card)
    if not theirs:
        text = f"They have no {suit.plural}, so yours are not needed to stop the suit."
        return spot.says(text, Length(spot.opponents, suit, 0))
    if len(rest) >= max(len(spot.may_hold(suit, seat)) for seat in spot.opponents):
        return Remark(f"You have more {suit.plural} than either opponent, so you can spare one.")
    for honour in (each for each in rest[:1] if each.is_honour):
        guards = len(spot.may_beat(honour, *spot.opponents))
        if 0 < guards < len(rest):
            return Remark(f"The {honour.label} still has enough {suit.plural} beside it.")
    top = (*rest, card)[0]
    if len(rest) < 3 and not top.is_honour and len(spot.may_beat(top, *spot.opponents)) > 2:
        are = f"{suit.plural} are" if rest else f"{suit.singular} is"
        return Remark(f"Your {are} not likely to stop anything.")
    return Remark()


def _beside_dummy(spot: Spot, card: Card) -> Remark:
    holding, opposite = spot.suit_of(card.suit), spot.suit_opposite(card.suit)
    if len(opposite) >= len(holding) > 2 and not card.is_honour:
        has = capital(spot.does(spot.partner, "have"))
        return Remark(f"{has} {count_of(len(opposite), card.suit.singular)}, so this one is spare.")
    return Remark()


def what_stays(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """The cards of this hand that go on to win, in the lines played out."""
    lines, side = evidence.lines, without(spot.hand, card, *spot.suit_of(spot.trumps))
    if not lines or not side:
        return Remark()
    wins = [c for c in side if mostly(any(t.best == c for t in line) for line in lines)]
    suits = list(dict.fromkeys(each.suit for each in wins))
    if 0 < len(wins) <= 2:
        tricks = "tricks" if wins[1:] else "a trick"
        return Remark(f"That keeps the {cards_text(wins)}, which should take {tricks}.")
    if wins and card.suit not in suits:
        where = listed(suit.plural for suit in suits)
        return Remark(f"This hand should win tricks in {where}, so a {card.suit.singular} can go.")
    if any(trick.best in side for line in lines for trick in line):
        return Remark()
    here = spot.place(spot.seat)
    if spot.suit_of(spot.trumps):
        return Remark(f"Apart from trumps, no card in {here} is likely to win.")
    return Remark(
        spot.varied(
            f"No card in {here} is likely to get a chance to win.",
            "It hardly matters now which card goes.",
        )
    )
