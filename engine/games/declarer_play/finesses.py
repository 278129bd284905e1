"""Winning with a card that is not the highest, by making one defender play before it."""

from dataclasses import dataclass
from fractions import Fraction

from engine.cards import JACK, Card
from engine.coach.facts import Intends
from engine.coach.technique import Finds, technique
from engine.games.declarer_play.counting import Holding
from engine.games.declarer_play.plan import DeclarerSpot
from engine.seats import Seat
from engine.words import capital


@dataclass(frozen=True)
class Finesse:
    lead: Card
    card: Card
    """The card that may win: the lead itself, or one in the hand opposite."""
    missing: Card
    victim: Seat
    """The defender who must hold the missing card."""
    chance: Fraction
    has_cover: bool
    """Whether the hand opposite can capture the missing card if it appears."""


def find_finesse(spot: DeclarerSpot, holding: Holding, leader: Seat) -> Finesse | None:
    """The finesse worth taking when `leader` leads `holding.here`."""
    if not (holding.here and holding.there and holding.theirs):
        return None
    missing, *lower = holding.theirs
    between = [c for c in holding.ours if not holding.is_top(c) and _beats_all(c, lower)]
    if not between or missing.rank < JACK or holding.sure_winners == holding.length:
        return None
    chance = spot.chance(missing, leader.left)
    will_drop = holding.their_length <= len(holding.tops)
    # Without a special reason, a card that an even split would drop is not finessed against.
    if chance < (0.1 if spot.worse else 0.75 if will_drop else 0.2):
        return None
    has_cover = holding.is_top(holding.there[0])
    opposite = [card for card in between if card in holding.there]
    in_hand = [card for card in between if card in holding.here]
    can_run = in_hand and holding.there[-1].rank < in_hand[0].rank
    if has_cover and can_run and len(between) > 1:
        return Finesse(in_hand[0], in_hand[0], missing, leader.left, chance, True)
    low = holding.here[-1]
    is_solid = len(between) > 1 and not has_cover
    if opposite and len(holding.there) > 1 and low.rank < opposite[-1].rank and not is_solid:
        return Finesse(low, opposite[-1], missing, leader.left, chance, has_cover)
    return None


def _beats_all(card: Card, others: list[Card]) -> bool:
    return not others or card.rank > others[0].rank


def wanted_finesse(spot: DeclarerSpot, holding: Holding, leader: Seat) -> Finesse | None:
    """A finesse is not free, so with tricks enough only a certain one is taken."""
    found, plan = find_finesse(spot, holding, leader), spot.plan
    # The long trumps that count toward "enough" may be the very ones in question.
    is_safe = (
        0 < plan.needed <= plan.sure_winners if holding.suit is spot.trumps else plan.has_enough
    )
    return found if found and (found.chance == 1 or not is_safe or spot.worse) else None


def is_a_sure_finesse(spot: DeclarerSpot, holding: Holding) -> bool:
    """Led from here, it catches their high card, so no trick is to be lost in setting up."""
    found = find_finesse(spot, holding, spot.seat)
    is_caught = len(holding.there) >= len(holding.theirs)
    return bool(found and found.chance == 1 and found.has_cover and is_caught)


def _has_worked(spot: DeclarerSpot, finesse: Finesse) -> bool:
    """Whether a lower card has won in this suit, led the same way through the same defender."""
    return any(
        trick.best.suit is trick.suit is finesse.missing.suit
        and trick.leader.left is finesse.victim
        and trick.winner.side is spot.side
        and trick.best.rank < finesse.missing.rank
        for trick in spot.record.finished
    )


def _has_a_cheaper_card(spot: DeclarerSpot, finesse: Finesse) -> bool:
    """Whether the count shows that a lower card opposite is just as sure to win."""
    opposite = spot.suit_opposite(finesse.card.suit) if spot.is_lead and spot.is_searched else ()
    return any(
        len(higher := spot.may_beat(card, *spot.opponents)) > 1
        and all(spot.chance(each, finesse.victim) == 1 for each in higher)
        for card in opposite
    )


def _finesses(spot: DeclarerSpot, holdings: list[Holding], has_cover: bool) -> Finds:
    found = (wanted_finesse(spot, holding, spot.trick.leader) for holding in holdings)
    for finesse in sorted(filter(None, found), key=lambda each: -each.chance):
        if finesse.has_cover is not has_cover or _has_a_cheaper_card(spot, finesse):
            continue
        who, card = spot.name(finesse.victim), finesse.card
        odds = spot.hoping(finesse.missing, finesse.victim, is_brief=not spot.is_lead)
        name = "This is a finesse: " if has_cover else ""
        if has_cover and _has_worked(spot, finesse):
            name = "Repeat the finesse: "
        if spot.is_lead and card == finesse.lead:
            text = f"{name}if {who} plays low, let the {card.label} try to win the trick."
            yield (
                card,
                spot.says(capital(text), Intends((spot.suit_opposite(card.suit)[-1],))) + odds,
            )
        elif spot.is_lead:
            text = f"{name}lead toward {spot.owned(card)}, and play it if {who} plays low."
            yield finesse.lead, spot.says(capital(text), Intends((card,))) + odds
        elif (
            spot.partner_is_winning
            and spot.lowest not in spot.winners
            and spot.threats(spot.trick.best) == (finesse.missing,)
        ):
            text = f"{name}go low, and let {spot.winning} try to win the trick."
            yield spot.lowest, spot.says(capital(text)) + odds
        elif spot.partner_is_winning and not spot.threats(spot.trick.best):
            continue
        elif card in spot.winners:
            text = f"{name}{who} has played already, so try the {card.label}."
            yield card, spot.says(capital(text)) + odds


@technique("finesse")
def trump_finesse(spot: DeclarerSpot) -> Finds:
    return _finesses(spot, [h for h in spot.holdings() if h.suit is spot.trumps], has_cover=True)


@technique("repeat-a-finesse")
def repeat_a_finesse(spot: DeclarerSpot) -> Finds:
    holdings = [h for h in spot.holdings() if h is spot.plan.trumps or h in spot.side_holdings()]
    found = {holding: wanted_finesse(spot, holding, spot.trick.leader) for holding in holdings}
    again = [holding for holding, each in found.items() if each and _has_worked(spot, each)]
    return _finesses(spot, again, has_cover=True)


@technique("finesse")
def finesse(spot: DeclarerSpot) -> Finds:
    return _finesses(spot, spot.side_holdings(), has_cover=True)


@technique("lead-toward-honours")
def lead_toward_honours(spot: DeclarerSpot) -> Finds:
    return _finesses(spot, spot.side_holdings(), has_cover=False)


def finesse_from_opposite(spot: DeclarerSpot, holding: Holding) -> Finesse | None:
    """A finesse that must be led from the other hand."""
    if wanted_finesse(spot, holding, spot.seat):
        return None
    return wanted_finesse(spot, holding.turned_round(), spot.partner)
