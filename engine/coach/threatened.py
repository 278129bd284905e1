"""Playing just before an opponent who is likely to trump, when no usual reason holds."""

from dataclasses import replace
from fractions import Fraction
from math import prod

from engine.cards import SUITS, Card
from engine.coach.facts import Keeps, Length, Remark
from engine.coach.spot import Spot
from engine.coach.technique import Idea
from engine.words import capital

LIKELY, ALL_BUT_SURE = Fraction(3, 5), Fraction(4, 5)


def chance_of_a_trump(spot: Spot, card: Card) -> Fraction:
    """Roughly, that the next player can take the trick with a trump, once this card is played."""
    if spot.position not in (2, 3) or spot.trumps in (None, spot.trick.suit):
        return Fraction(0)
    assert spot.trumps
    after, best = spot.seat.left, spot.trick.with_card(card).best
    trumps = spot.may_beat(best, after) if best.suit is spot.trumps else spot.left(spot.trumps)
    opposite = spot.suit_opposite(spot.trumps) if spot.position == 2 else ()
    is_safe = opposite and (spot.is_top(opposite[0]) or (spot.follows and opposite[2:]))
    if is_safe and not spot.suit_opposite(spot.trick.suit):
        return Fraction(0)
    has_none = prod(1 - spot.chance(each, after) for each in trumps)
    return spot.chance_of_void(after, spot.trick.suit) * (1 - has_none)


def is_threatened(spot: Spot, card: Card) -> bool:
    return chance_of_a_trump(spot, card) >= LIKELY


def before_a_trump(spot: Spot, card: Card) -> Remark:
    """Why a card is played to a trick that it probably cannot save. Nothing, if it can."""
    if not is_threatened(spot, card) or not spot.winners:
        return Remark()
    after, suit = spot.seat.left, spot.trick.suit
    who, is_void = spot.name(after), spot.chance_of_void(after, suit) == 1
    can = "can" if chance_of_a_trump(spot, card) == 1 else "can probably"
    facts = [Length((after,), suit, 0)] if is_void else []
    if spot.is_void and not spot.side_suits:
        return Remark()
    if spot.is_void and card in spot.winners:
        text = f"{capital(who)} {can} beat the {card.label} with a higher trump. Still, it makes "
        last = spot.suit_opposite(suit) if spot.position == 2 else ()
        if spot.partner_is_winning or any(map(spot.trick.is_beaten_by, last)):
            return spot.says(f"{text}{who} use a high one, and not a small one.", *facts)
        side = (c for s in SUITS if s not in (suit, spot.trumps) for c in spot.may_hold(s, after))
        has_a_loser = any(spot.may_beat(each, *spot.side.seats) for each in side)
        rather = ", and not just throw a loser" if has_a_loser else " to win the trick"
        return spot.says(f"{text}{who} spend one{rather}.", *facts)
    if spot.is_void and is_threatened(spot, spot.winners[-1]):
        none = f"has no {suit.plural} either, and " if is_void else ""
        text = f"{capital(who)} {none}{can} beat any trump in {spot.place(spot.seat)}."
        return spot.says(text, *facts)
    if spot.is_void and all(map(spot.is_top, spot.winners)):
        if not spot.winners[1:]:
            return Remark(f"The {spot.winners[0].label} will win a trick anyway, so keep it.")
        return Remark(f"The trumps in {spot.place(spot.seat)} will win anyway, so keep them.")
    if spot.is_void and spot.position == 2 and spot.can_trump_opposite(suit):
        plays = capital(spot.does(spot.partner, "play"))
        return Remark(f"{plays} last, and can trump this trick, so there is no need to here.")
    if spot.is_void:
        return spot.says(
            f"{capital(who)} {can} trump this trick, but your trumps are worth more on later ones.",
            *facts,
        )
    if not any(spot.may_hold(each, after) for each in SUITS if each is not spot.trumps):
        text = f"{capital(who)} has only trumps left, and must trump whatever you play."
        return Remark(text if card == spot.lowest else "")
    if spot.position == 2 and any(map(spot.trick.is_beaten_by, spot.suit_opposite(suit))):
        return Remark()
    higher = spot.may_beat(spot.trick.best, spot.partner) if spot.position == 2 else ()
    if 1 - prod(1 - spot.chance(c, spot.partner) for c in higher) > 0.8 and card != spot.lowest:
        return Remark()
    if card in spot.winners and card != spot.lowest:
        text = f"{capital(who)} {can} trump the {card.label}. Play it even so, or they may win "
        return spot.says(f"{text}this trick without using a trump.", *facts)
    so = (
        "so play low"
        if card in spot.winners or spot.higher_left(card)[-1:] == spot.winners[:1]
        else f"so do not waste the {spot.winners[0].label} on it"
    )
    return spot.says(f"{capital(who)} {can} trump this trick, {so}.", *facts)


def _into_a_trump(spot: Spot, lead: Card) -> Remark:
    """For declarer's side winner that is all but sure to be trumped, and so is no winner."""
    if (
        not spot.is_declarers_lead
        or not ALL_BUT_SURE <= spot.ruff_risk(lead.suit, *spot.opponents) < 1
    ):
        return Remark()
    if not spot.can_trump_opposite(lead.suit):
        return Remark("They will probably trump this, but that uses up one of their trumps.")
    if spot.ruff_risk(lead.suit, spot.seat.left) < ALL_BUT_SURE:
        return Remark()
    who = spot.name(spot.partner)
    return Remark(f"If {spot.name(spot.seat.left)} trumps this, {who} may be able to trump higher.")


def minding_a_trump(spot: Spot, idea: Idea) -> Idea:
    """With its reason put right, unless that is about a finesse, or what a discard keeps."""
    assert isinstance(idea.move, Card)
    if idea.technique == "cash-winners" and (forcing := _into_a_trump(spot, idea.move)):
        return replace(idea, technique="force-a-ruff", reason=forcing)
    keeps = spot.is_void and idea.reason.rests_on(Keeps)
    keeps |= "finesse" in (idea.technique or "") and chance_of_a_trump(spot, idea.move) < 1
    reason = before_a_trump(spot, idea.move)
    if keeps or not reason:
        return idea
    # Partner's card is no longer a winner, and the nudge must not say that it is.
    is_lost = idea.technique == "spare-partners-winner"
    return replace(idea, technique="keep-high-cards" if is_lost else idea.technique, reason=reason)
