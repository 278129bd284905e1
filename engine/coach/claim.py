"""Whether a side is certain to win every remaining trick, with no guess and no luck."""

from functools import cache, lru_cache

from engine.cards import SUITS, Card, Hand, Suit, in_suit, without
from engine.record import Phase
from engine.view import View


def certain_line(
    view: View, tricks: int | None = None, lead: Card | None = None
) -> tuple[Card, ...] | None:
    """The cards to play, in order, for a player on lead who is sure of so many `tricks`.

    With none given, that is all the rest. Given a `lead`, the line must begin with it.

    Every card that the player does not control is taken to be against them, all in one hand.
    """
    record = view.record
    if record.phase is not Phase.PLAY or not view.is_my_turn or record.trick.cards:
        return None
    here, partner = view.hands[record.turn], record.turn.partner
    there = view.hands[partner] if record.rules.chooser(record, partner) is view.seat else ()
    others = without(record.pack, *record.played, *here, *there)
    spare = 0 if tricks is None else len(here) - tricks
    return _certain_line(here, there, others, record.trumps, spare, lead)


@lru_cache(256)
def _certain_line(
    here: Hand, there: Hand, others: Hand, trumps: Suit | None, spare: int, lead: Card | None
) -> tuple[Card, ...] | None:
    """One hint asks this several times, and so does the next."""
    best = {suit: max((c.rank for c in in_suit(others, suit)), default=0) for suit in SUITS}
    # A quick count spares the search on nearly every trick.
    if _winners_at_most(here, there, others, trumps) < len(here) - spare or spare < 0:
        return None

    size = len(here)

    @cache
    def line(here: Hand, there: Hand, out: tuple[int, ...]) -> tuple[Card, ...] | None:
        if len(here) == spare:
            return ()
        for led in (lead,) if lead and len(here) == size else _ends(here):
            place = SUITS.index(led.suit)
            left = (*out[:place], max(0, out[place] - 1), *out[place + 1 :])
            replies = _ends(in_suit(there, led.suit) or there)
            # The cheapest first, so that no winner is overtaken or trumped without need.
            for reply in sorted(replies, key=lambda c: (c.suit is trumps, c.rank)) or (led,):
                winner = max(
                    led, reply, key=lambda c: (c.suit is trumps, c.suit is led.suit, c.rank)
                )
                if not _is_safe(winner, out, best, trumps):
                    continue
                hands = without(here, led), without(there, reply)
                rest = line(*(hands if winner == led else hands[::-1]), left)
                if rest is not None:
                    return (led, *((reply,) if there else ()), *rest)
        return None

    return line(here, there, tuple(len(in_suit(others, suit)) for suit in SUITS))


def _winners_at_most(here: Hand, there: Hand, others: Hand, trumps: Suit | None) -> int:
    winners = 0
    for suit in SUITS:
        ours, theirs = (in_suit(here, suit), in_suit(there, suit)), in_suit(others, suit)
        tops = sum(not theirs or card.rank > theirs[0].rank for cards in ours for card in cards)
        length = sum(map(len, ours)) if suit is trumps else max(map(len, ours))
        # A round or two that is trumped may set up the rest.
        ruffs = min(2, len(in_suit((*here, *there), trumps))) if suit is not trumps else 0
        missing = max(0, len(theirs) - tops)
        winners += max(min(tops, length), length - missing if missing <= ruffs else 0)
    return winners


def _is_safe(card: Card, out: tuple[int, ...], best: dict[Suit, int], trumps: Suit | None) -> bool:
    if trumps and card.suit is not trumps and out[SUITS.index(trumps)]:
        return False
    return not out[SUITS.index(card.suit)] or card.rank > best[card.suit]


def _ends(hand: Hand) -> Hand:
    """The highest and lowest of each suit, which are all that is worth trying."""
    holdings = filter(None, (in_suit(hand, suit) for suit in SUITS))
    return tuple(dict.fromkeys(card for cards in holdings for card in (cards[0], cards[-1])))
