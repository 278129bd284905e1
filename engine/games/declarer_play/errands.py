"""Leads across to the other hand, and what that hand is wanted for."""

from collections.abc import Iterator
from itertools import chain

from engine.cards import JACK, Card, in_suit, without
from engine.coach.facts import BeatenOnlyBy, Intends, Remark
from engine.coach.technique import Finds, technique
from engine.games.declarer_play.counting import Holding
from engine.games.declarer_play.finesses import finesse_from_opposite
from engine.games.declarer_play.plan import DeclarerSpot
from engine.words import cards_text


def _is_solid(spot: DeclarerSpot, holding: Holding) -> bool:
    """Equals that drive out their higher cards, whichever hand leads."""
    if holding.tops or not holding.here:
        return False
    best = holding.ours[0]
    is_split = any(card in holding.there for card in holding.equals(best))
    return is_split and len(holding.equals(best)) > len(spot.may_beat(best, *spot.opponents))


def _errands(spot: DeclarerSpot, entry: Card) -> Iterator[Remark]:
    """What the hand opposite may be wanted for, the most exact first."""
    holdings = [holding for holding in spot.plan.suits.values() if holding.there]
    others = [h for h in holdings if h.suit is not entry.suit and not _is_solid(spot, h)]
    trumps = spot.plan.trumps
    gains_by_trumping = trumps and 0 < len(trumps.here) <= len(trumps.there)
    for holding in others:
        top, low, kind = holding.there[0], holding.there[-1], holding.suit.singular
        honour = next((c for c in holding.here if not holding.is_top(c)), low)
        above = spot.may_beat(honour, *spot.opponents)
        is_a_try = len(above) == 1 and spot.chance(above[0], spot.seat.right) >= 0.25
        if is_a_try and len(holding.here) > 1 and honour.rank >= max(JACK, top.rank + 1):
            equals = holding.equals(honour)
            text = f"to lead a {kind} from there toward {spot.owned(honour)}."
            reply = [card for card in equals if card in holding.here][-1]
            leads = dict.fromkeys((low, top)) if len(equals) < 3 else ()
            yield from (spot.says(text, Intends((card, reply))) for card in leads)
        elif not (holding.here or holding.is_top(low)) and gains_by_trumping:
            text = f"to lead a {kind} from there for {spot.name(spot.seat)} to trump."
            yield spot.says(text, Intends((low, spot.suit_of(spot.trumps)[-1])))
        elif holding is trumps and (finesse := finesse_from_opposite(spot, holding)):
            text = f"to lead a trump from there, and try to trap the {finesse.missing.label}."
            if finesse.card != finesse.lead and not holding.is_top(holding.here[0]):
                text = f"to lead a trump from there, toward {spot.owned(finesse.card)}."
            reply = holding.here[-1] if finesse.card == finesse.lead else finesse.card
            yield spot.says(text, Intends((finesse.lead, reply)))
    for holding in holdings:
        top, is_same = holding.there[0], holding.suit is entry.suit
        if len(holding.here) == is_same and holding.is_top(top) and top != entry:
            text = f"and take the {top.label} next." if is_same else f"to reach the {top.label}."
            ways = sum(min(len(h.here), sum(map(h.is_top, h.there))) for h in holdings)
            is_hard_to_reach = ways < 2 and len(spot.suit_opposite(spot.trumps)) < 4
            is_hard_to_reach |= is_same and len(without(holding.there, *holding.tops)) < 3
            is_safe = spot.ruff_risk(top.suit, *spot.opponents) < 0.25
            if holding is not trumps and is_safe and is_hard_to_reach:
                yield spot.says(text, Intends((top,)))
            elif holding is trumps and holding.theirs and not holding.here:
                yield spot.says("to draw trumps from there.", Intends((top,)))
    for holding in others:
        small = without(holding.here, *holding.tops)
        has_a_try = len(holding.here) > 1 and small and small[0].rank >= JACK
        has_a_try = (
            has_a_try and len(spot.may_beat(small[0], *spot.opponents)) < len(holding.here) + 1
        )
        is_led_toward = holding.there[1:] or not has_a_try or holding.there[0].rank < small[0].rank
        is_a_tenace = small != holding.here and holding.there[0].rank >= JACK
        if has_a_try and (is_led_toward or is_a_tenace) and set(small) <= set(spot.worse):
            high = cards_text(holding.here[: holding.here.index(small[0]) + 1][-2:])
            text = f"to lead a {spot.kind(holding.suit)} from there, toward "
            text += f"{spot.whose(spot.seat)} {high}."
            ends = holding.there[0], holding.there[-1]
            yield from (spot.says(text, Intends((card,))) for card in ends)


def crossings(spot: DeclarerSpot) -> Iterator[tuple[list[Card], Card, Remark]]:
    """The leads that a top card opposite can win, that card, and the facts about it."""
    for holding in spot.holdings() if spot.is_lead else ():
        tops = [card for card in holding.there if holding.is_top(card)]
        if tops and spot.ruff_risk(holding.suit, *spot.opponents) < 1:
            facts = spot.says("", BeatenOnlyBy(tops[-1], spot.opponents), Intends((tops[-1],)))
            yield [card for card in holding.here if not holding.is_top(card)], tops[-1], facts


def _overtakings(spot: DeclarerSpot) -> Iterator[tuple[list[Card], Card, Remark]]:
    """The same, where the lead is a winner too."""
    for holding in spot.holdings() if spot.is_lead else ():
        low = holding.here[-1]
        over = [card for card in holding.there if card.rank > low.rank]
        if over and holding.is_top(low) and spot.ruff_risk(holding.suit, *spot.opponents) < 1:
            facts = spot.says("", BeatenOnlyBy(over[-1], spot.opponents), Intends((over[-1],)))
            yield [low], over[-1], facts


@technique("use-an-entry")
def cross_on_an_errand(spot: DeclarerSpot) -> Finds:
    # Neither the trick that makes the contract, nor winners that can just be taken, need an errand.
    is_simple = spot.is_lead and spot.is_home and not any(map(spot.is_top, spot.worse))
    ways = chain(crossings(spot), _overtakings(spot) if spot.worse else ())
    for leads, entry, facts in () if is_simple or spot.plan.needed == 1 else ways:
        for errand in _errands(spot, entry):
            reason = facts + Remark(f"Cross to {spot.owned(entry)},") + errand
            for card in leads:
                is_high = any(c.rank < card.rank for c in in_suit(spot.worse, card.suit))
                yield card, reason + (_to_be_covered(spot, card) if is_high else Remark())


@technique("use-an-entry")
def cross_by_trumping(spot: DeclarerSpot) -> Finds:
    for holding in spot.holdings() if spot.is_lead and spot.has_long_trumps_opposite else ():
        trump, there = spot.suit_opposite(spot.trumps)[-1], spot.place(spot.partner)
        cross = spot.says(f"Trump this in {there},", Intends((trump,)))
        for errand in () if holding.there else _errands(spot, trump):
            yield from ((card, cross + errand) for card in holding.here if not holding.is_top(card))


@technique("cash-winners", is_modest=True)
def win_opposite(spot: DeclarerSpot) -> Finds:
    for leads, entry, _ in crossings(spot):
        reason = spot.goes_to(entry) + spot.says("", Intends((entry,)))
        if entry.suit is spot.trumps and spot.could_draw_trumps:
            reason = Remark("Draw trumps.") + reason
        yield from ((card, _to_be_covered(spot, card) + reason) for card in leads)


def _to_be_covered(spot: DeclarerSpot, lead: Card) -> Remark:
    """Why an honour is led to a top card, when a small one would get there too."""
    holding, above = spot.plan.suits[lead.suit], spot.may_beat(lead, spot.seat.left)
    equals = holding.equals(lead)
    will_fall = len(holding.theirs) <= 2 * len(holding.tops)
    if will_fall or not (len(above) == 1 and equals[1:] and holding.here[-1] not in equals):
        return Remark()
    return Remark(f"The {lead.label} may tempt them to play the {above[0].label}, and lose it.")


@technique("finesse")
def toward_a_top_and_a_try(spot: DeclarerSpot) -> Finds:
    """Where the lowest card that would do is not the one to play from there."""
    for leads, entry, _ in crossings(spot):
        opposite = spot.suit_opposite(entry.suit)
        tries = [c for c in opposite if len(spot.may_beat(c, *spot.opponents)) == 1]
        missing = spot.may_beat(tries[0], spot.seat.left) if tries else ()
        holding = spot.plan.suits[entry.suit]
        if len(holding.theirs) <= len(holding.tops):
            continue  # Their card falls in any case.
        if missing and tries[0].is_honour and spot.chance(missing[0], spot.seat.left) >= 0.25:
            text = f"This is a lead toward {spot.owned(entry)} and {tries[0].label}, for a finesse."
            hope = spot.hoping(missing[0], spot.seat.left)
            for reply in tries:
                yield from ((card, spot.says(text, Intends((reply,))) + hope) for card in leads)
