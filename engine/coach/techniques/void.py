"""Unable to follow suit: trump, or throw a card away."""

from engine.cards import TEN, Card, Hand, in_suit
from engine.coach.facts import Keeps, Length, Remark
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.words import capital, cards_text


def trump_to_use(spot: Spot) -> Card:
    """The lowest that wins, or that an opponent known to be out of the suit too cannot top."""
    after = spot.seat.left
    if spot.position < 4 and spot.chance_of_void(after, spot.trick.suit) == 1:
        return next((c for c in spot.winners if not spot.may_beat(c, after)), spot.winners[0])
    return spot.winners[0]


def _partner_can_manage(spot: Spot) -> bool:
    if spot.position == 2:
        higher = spot.higher_left(spot.trick.best)
        against = spot.may_beat(spot.trick.best, spot.seat.left)
        return any(
            spot.chance(card, spot.partner) >= 0.4
            and all(spot.chance(c, spot.seat.left) < 1 for c in against if c.rank > card.rank)
            for card in higher[:1] + tuple(c for c in higher if not spot.threats(c))
        )
    return spot.partner_is_winning and not spot.threats(spot.trick.best)


def exposed(spot: Spot) -> str:
    """That partner's card is not safe from the last player's higher ones."""
    after = spot.seat.left
    can = (
        "can"
        if any(spot.chance(c, after) == 1 for c in spot.threats(spot.trick.best))
        else "may be able to"
    )
    return f"{capital(spot.name(after))} {can} beat {spot.winning}."


@technique("ruff")
def ruff(spot: Spot) -> Finds:
    if not (spot.is_void and spot.winners) or _partner_can_manage(spot):
        return
    card, suit, after = trump_to_use(spot), spot.trick.suit, spot.seat.left
    if spot.is_searched and not spot.side_suits:
        return
    if spot.partner_is_winning:
        text = f"{exposed(spot)} A trump will do better."
    elif spot.trick.best.suit is spot.trumps:
        text = f"A higher trump is the only way to beat {spot.winning}."
    else:
        text = f"Any trump beats {spot.winning}."
    reason = spot.says(text)
    if card != spot.winners[0]:
        reason += spot.says(
            f"{capital(spot.does(after, 'have'))} no {suit.plural} either, so go high.",
            Length((after,), suit, 0),
        )
    elif not spot.are_equals(card, spot.winners[-1]):
        reason += Remark("Use the lowest that will do.")
    yield card, reason


def guarded_honour(spot: Spot, holding: Hand) -> Card | None:
    """An honour with just enough smaller cards beside it to outlast the higher ones."""
    for place, card in enumerate(holding):
        above = len(spot.may_beat(card, *spot.opponents))
        if card.rank >= TEN and 0 < above == len(holding) - place - 1:
            return card
    return None


def is_left_to(spot: Spot, guard: Card) -> bool:
    """Whether the hand opposite, as far as it is seen, cannot stop the suit in a card's place."""
    is_backed = any(card.rank > guard.rank for card in spot.suit_opposite(guard.suit))
    return not (is_backed or spot.can_trump_opposite(guard.suit))


def needs_every_guard(spot: Spot, holding: Hand) -> Card | None:
    """A guarded honour with no higher card of the side's to take a guard's place."""
    honour = guarded_honour(spot, holding)
    return honour if honour and honour == holding[0] and is_left_to(spot, honour) else None


def keep_guarded(spot: Spot, honour: Card) -> str:
    suit = honour.suit.plural
    small = cards_text(card for card in spot.suit_of(honour.suit) if card.rank < honour.rank)
    above = spot.may_beat(honour, *spot.opponents)
    higher = f"their higher {suit}" if above[1:] else f"the {cards_text(above)}"
    return spot.varied(
        f"Keep the {small} to play under {higher}, so that the {honour.label} survives.",
        f"The {honour.label} needs the {small} beside it as a guard.",
        f"Keep the {suit}, or the {honour.label} may fall under a higher card.",
    )


def _cost_of_throwing(spot: Spot, holding: Hand) -> float:
    card = holding[-1]
    rivals = [in_suit(spot.view.hands.get(seat, ()), card.suit) for seat in spot.opponents]
    cost = card.rank / 10
    if spot.is_top(card) and spot.ruff_risk(card.suit, *spot.opponents) < 1:
        cost += 8
    if honour := guarded_honour(spot, holding):
        cost += honour.rank - 7
    if any(len(r) >= 4 and len(holding) == len(r) and holding[0].rank > r[-1].rank for r in rivals):
        cost += 3
    if spot.trumps is None and len(holding) > len(spot.may_hold(card.suit, *spot.opponents)):
        cost += 2
    return cost - len(holding) / 20


def why_no_trump(spot: Spot) -> Remark:
    if not spot.winners:
        is_out = spot.suit_of(spot.trumps) and not spot.partner_is_winning
        return Remark(f"No trump in this hand beats {spot.winning}." if is_out else "")
    if spot.partner_is_winning and spot.threats(spot.trick.best):
        return spot.says(f"Save the trumps, even though they may beat {spot.winning}.")
    if spot.partner_is_winning:
        return spot.says(f"{capital(spot.winning)} is winning, so save the trumps.")
    after, suit = spot.seat.left, spot.trick.suit
    if spot.position < 4 and spot.ruff_risk(suit, after) == 1:
        if any(spot.chance(card, after) == 1 for card in spot.higher_left(spot.winners[-1])):
            text = (
                f"{capital(spot.does(after, 'have'))} no {suit.plural} either, and a higher trump."
            )
            return spot.says(text, Length((after,), suit, 0))
    elif spot.position == 2 and spot.may_beat(spot.trick.best, spot.partner):
        last = f"{capital(spot.does(spot.partner, 'play'))} last"
        ready = "".join(f", with the {card.label}" for card in spot.suit_opposite(suit)[:1])
        if all(map(spot.is_top, spot.suit_opposite(suit)[:1])):
            return spot.says(f"{last}{ready}, so save the trumps.")
        return spot.says(f"{last}{ready}, and may win this without a trump.")
    return Remark()


def easiest_to_spare(spot: Spot, card: Card) -> Remark:
    text = spot.varied(
        f"The {card.label} looks the easiest to spare.",
        f"The {card.label} is not likely to be missed.",
        f"You can do without the {card.label}.",
    )
    if not spot.higher_left(card) and card.is_honour and spot.may_hold(card.suit, *spot.opponents):
        text = f"The {card.label} is high, but it should not be needed."
    if spot.is_top(card) and spot.ruff_risk(card.suit, *spot.opponents) == 1:
        text = f"The {card.label} would only be trumped, so it can go."
    return why_no_trump(spot) + spot.says(text)


def _cheapest_suit(spot: Spot) -> Hand:
    return min(spot.side_suits, key=lambda holding: _cost_of_throwing(spot, holding))


@technique("keep-a-guard")
def keep_a_guard(spot: Spot) -> Finds:
    if not (spot.is_void and spot.side_suits):
        return
    thrown = _cheapest_suit(spot)
    if guarded_honour(spot, thrown):
        return
    for holding in spot.side_suits:
        honour = (needs_every_guard if spot.worse else guarded_honour)(spot, holding)
        if honour and (not spot.worse or holding[-1] in spot.worse):
            text = keep_guarded(spot, honour)
            yield thrown[-1], why_no_trump(spot) + spot.says(text, Keeps(holding))
            return


@technique(None)
def throw_away(spot: Spot) -> Finds:
    if not spot.is_void:
        return
    if spot.side_suits:
        card = _cheapest_suit(spot)[-1]
        yield card, easiest_to_spare(spot, card)
    else:
        text = f"{capital(spot.does(spot.seat, 'have'))} only trumps left, so the lowest goes."
        yield spot.lowest, spot.says(text)


IN_ORDER = (ruff, keep_a_guard, throw_away)
