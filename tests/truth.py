"""Holds the coach's claims against the true deal, with code that the coach does not share."""

import re

from engine.cards import Card, in_suit
from engine.coach.facts import (
    BeatenOnlyBy,
    Chance,
    Earns,
    ForTheLead,
    GivesAway,
    Guarded,
    Holds,
    Intends,
    Keeps,
    KeepsPace,
    Length,
    MayBeVoid,
    MayFall,
    Settled,
    Supposes,
)


def is_true(fact, deal):
    if isinstance(fact, Intends | Earns | Keeps):
        side = deal.record.turn.side.seats
        return all(any(card in deal.hand(seat) for seat in side) for card in fact.cards)
    if isinstance(fact, ForTheLead):
        return bool(deal.record.trick.cards)
    if isinstance(fact, Supposes):
        return any(fact.card in deal.hand(seat) for seat in deal.dealt)
    if isinstance(fact, GivesAway):
        theirs = deal.record.turn.side.other.seats
        return any(in_suit(deal.hand(seat), fact.suit) for seat in theirs)
    if isinstance(fact, Settled):
        return len(deal.chooser_view.legal_moves) > 1
    if isinstance(fact, MayBeVoid):
        return fact.seat not in deal.chooser_view.hands
    if isinstance(fact, MayFall):
        return any(fact.card in deal.hand(seat) for seat in deal.record.turn.side.other.seats)
    if isinstance(fact, Guarded):
        return fact.card in in_suit(deal.hand(fact.seat), fact.card.suit)[:-1]
    if isinstance(fact, KeepsPace):
        return len(in_suit(deal.hand(fact.seat), fact.suit)) > 1
    if isinstance(fact, Chance):
        return 0 < fact.chance < 1
    held = [card for seat in fact.seats for card in deal.hand(seat)]
    match fact:
        case Holds(card=card):
            return card in held
        case Length(suit=suit, count=count):
            return len(in_suit(held, suit)) == count
        case BeatenOnlyBy(card=card, higher=higher):
            return all(c.rank <= card.rank or c in higher for c in in_suit(held, card.suit))
    raise AssertionError(f"no check for {fact}")


def false_facts(remark, *deals):
    """`deals` are the states that the remark may speak of."""
    by_count = {len(deal.moves): deal for deal in deals}
    return [fact for count, fact in remark.facts if not is_true(fact, by_count[count])]


def false_words(text, seat, before, after):
    """Reads the commonest kinds of sentence back, in case words and facts have parted."""
    record = before.record
    dummy = next((s for s in before.dealt if record.rules.chooser(record, s) is not s), None)
    seats = {s.label.lower(): s for s in before.dealt}
    seats |= {"you": seat, "your": seat, "partner": seat.partner, "dummy": dummy}
    who = r"\b(you|your|partner|dummy|north|east|south|west)"
    card = r"((?:10|[2-9AKQJ])[♠♥♦♣])"
    faults = []

    def each(pattern):
        return re.findall(pattern, text, re.IGNORECASE)

    for name, label in each(rf"{who}(?:'s|(?<=your)) {card}"):
        if Card.parse(label) not in before.dealt[seats[name.lower()]]:
            faults.append(f"{name} never held {label}")
    for name, suit in each(rf"{who} ha(?:s|ve) no (spades|hearts|diamonds|clubs)\b"):
        if any(c.suit.plural == suit for c in before.hand(seats[name.lower()])):
            faults.append(f"{name} has {suit}")
    for name, label in each(rf"(?<!when ){who} (?:has|must have) the {card}"):
        if Card.parse(label) not in before.hand(seats[name.lower()]):
            faults.append(f"{name} lacks {label}")
    if each("save the trumps") and not in_suit(before.hand(record.turn), record.trumps):
        faults.append("there is no trump to save")
    for name in each(rf"{who} wins? the trick"):
        if after.record.finished[-1].winner is not seats[name.lower()]:
            faults.append(f"{name} did not win")
    for label in each(rf"{card}(?:,| is now) the highest \w+ left"):
        top = Card.parse(label)
        rest = in_suit([c for s in after.dealt for c in after.hand(s)], top.suit)
        if any(c.rank > top.rank for c in rest):
            faults.append(f"{label} is not the highest")
    return faults
