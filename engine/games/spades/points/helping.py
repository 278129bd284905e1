"""For a nil bidder who plays for partner's tricks."""

from engine.cards import Card, Suit
from engine.coach.facts import Remark
from engine.games.spades.points.leading import for_partner
from engine.games.spades.points.losing import to_lose
from engine.games.spades.points.point import Point, Points, is_higher, ruffs, takes, wins
from engine.games.spades.spot import SpadesSpot


def to_help(spot: SpadesSpot, card: Card, other: Card) -> Points:
    question = "Your side is relying on partner's tricks. How can you help?"
    if spot.is_lead:
        yield from for_partner(spot, card, other)
        if other.suit is Suit.SPADES is not card.suit:
            fault = Remark("A spade lead draws a trump that partner could have trumped with.")
            yield Point(question, fault=fault, claim=ruffs(spot.partner))
        if not spot.above(card) and spot.may_hold(card.suit, spot.partner):
            text = f"Use up the {card.label} while partner may have a low {card.suit.singular} to "
            text += "play under it. Later it could capture one of partner's winners."
            yield Point(question, Remark(text), claim=wins(spot, spot.partner, card.suit))
    is_lower = len(spot.above(card)) > len(spot.above(other)) or spot.loses(card)
    if is_lower and not spot.loses(other):
        does = f"The {card.label} leaves partner room to take the trick."
        if spot.partner_is_winning:
            does = f"The {card.label} leaves {spot.winning} winning."
        fault = Remark(
            f"The {other.label} may take the trick from partner, and your tricks do not count."
        )
        yield Point(question, Remark(does), fault, takes(spot.partner))
        if spot.partner in spot.to_play:
            yield Point(question, Remark(does), fault, wins(spot, spot.partner))
    if is_higher(card, other) and spot.follows and not spot.loses(card) and spot.threats(card):
        text = f"The {card.label} makes {spot.seat.left.label} spend a higher card to win,"
        text += f" which may set up a {card.suit.singular} trick for partner."
        yield Point(question, Remark(text), claim=wins(spot, spot.partner, card.suit))
    # That a card is safe to keep says nothing of how partner gains.
    yield from (point for point in to_lose(spot, card, other) if point.claim)
