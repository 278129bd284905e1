"""Numbered deals. Links rely on these, so what a number deals must never change."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import count

from engine.cards import PACK, Card
from engine.deal import Deal
from engine.match import Score
from engine.rules import DealtRules, Terms
from engine.seats import SEATS, Seat

_NAMES = {card: str(card) for card in PACK}


def shuffled(seed: str) -> list[Card]:
    """The pack ordered by SHA-256, which unlike `random` is the same on every Python."""
    return sorted(PACK, key=lambda card: sha256(f"{seed}:{_NAMES[card]}".encode()).digest())


def dealt_out(
    rules: DealtRules[Terms], pack: Sequence[Card], dealer: Seat, score: Score | None = None
) -> Deal[Terms] | None:
    """One card at a time, from the dealer's left. None if the game would have them dealt again."""
    piles = {seat: pack[place::4] for place, seat in enumerate(dealer.left.clockwise())}
    terms = rules.terms(piles, dealer)
    return None if terms is None else Deal.set_up(rules, piles, dealer, terms, score)


def numbered_deal(
    rules: DealtRules[Terms], number: int, turned_by: int = 0, score: Score | None = None
) -> Deal[Terms]:
    """North deals number 1, East number 2 and so on. `turned_by` moves everything clockwise."""
    dealer = SEATS[(number - 1) % 4].after(turned_by)
    packs = (shuffled(f"{rules.name}:{number}:{attempt}") for attempt in count())
    return next(deal for pack in packs if (deal := dealt_out(rules, pack, dealer, score)))
