"""What other players' cards suggest about their hands.

People lead from sequences, win as cheaply as they can and do not throw honours away. A layout in
which someone did otherwise is made less likely, but never impossible: beginners do all of these.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence

from engine.cards import ACE, JACK, KING, QUEEN, SUITS, TEN, Card
from engine.search.bits import BIT, Layout, mask, suit_mask
from engine.seats import Seat
from engine.tricks import Trick
from engine.view import View

Clue = Callable[[Layout], float]
"""How likely what was seen is, given a layout. Only ratios matter."""

Reading = tuple[int, Sequence[float]]
"""Some cards, and the weight for holding none of them, one, two... The last weight repeats."""


def holding(seat: Seat, cards: int, weights: Sequence[float], known: int = 0) -> Clue:
    """A weight by how many of `cards` the seat has. `known` are any not in the layout."""
    already, last = (known & cards).bit_count(), len(weights) - 1
    by_count = [weights[min(last, already + more)] for more in range(cards.bit_count() + 1)]
    return lambda layout: by_count[(layout[seat] & cards).bit_count()]


def play_clues(view: View, declarer: Seat | None) -> Iterator[Clue]:
    """`declarer` sees both hands of a side, and so keeps to none of the defenders' customs."""
    record, unseen = view.record, mask(view.unseen)
    later = {seat: mask(record.played_by(seat)) for seat in Seat if seat not in view.hands}
    gone = 0
    for number, whole in enumerate(record.tricks):
        trick = Trick(whole.leader, whole.trumps)
        for seat, card in whole.plays:
            if seat in later:
                later[seat] -= BIT[card]
                if trick.cards:
                    readings = _following(trick, card, gone, seat is declarer)
                elif gone & suit_mask(card.suit):
                    readings = iter(())
                elif seat is declarer:
                    readings = _declarers_new_lead(card, mask(view.dealt(seat.partner)))
                else:
                    readings = _new_lead(trick, card, number == 0)
                for cards, weights in readings:
                    if cards & unseen:
                        yield holding(seat, cards, weights, later[seat])
            trick = trick.with_card(card)
        gone |= mask(whole.cards)


def _declarers_new_lead(card: Card, dummy: int) -> Iterator[Reading]:
    """A king or queen is seldom led to a new suit without a neighbour in either hand."""
    neighbours = suit_mask(card.suit, card.rank - 1, min(ACE, card.rank + 1)) - BIT[card]
    if card.rank in (QUEEN, KING) and not neighbours & dummy:
        yield neighbours, (0.15, 1)


def _new_lead(trick: Trick, card: Card, is_opening: bool) -> Iterator[Reading]:
    suit, rank = card

    def ranks(low: int, high: int) -> int:
        return suit_mask(suit, low, high)

    if suit is trick.trumps:
        yield ranks(QUEEN, KING), (1, 0.4)
    elif rank == ACE:
        yield ranks(KING, KING), (0.25 if is_opening else 0.6, 1)
    elif rank == KING:
        yield ranks(QUEEN, QUEEN) | ranks(ACE, ACE), (0.06, 1)
    elif rank >= TEN:
        yield ranks(rank - 1, rank - 1), (0.3 if rank == TEN else 0.15, 1)
        yield ranks(rank + 1, rank + 1), (1, 0.3)
    elif trick.trumps:
        yield ranks(ACE, ACE), (1, 0.08 if is_opening else 0.4)
        yield ranks(QUEEN, KING), (1, 1, 0.15)
        yield ranks(JACK, QUEEN), (1, 1, 0.4)
    else:
        yield ranks(JACK, KING), (0.7, 1, 1, 0.1)
    if not is_opening:
        return
    # The lengths count the suit's other cards, without the one led.
    if trick.trumps is None:
        yield suit_mask(suit), (0.08, 0.2, 0.35, 1, 2.2, 2.6)
    elif suit is not trick.trumps:
        yield suit_mask(suit), (2.2, 1.2, 1)
    for other in SUITS:
        if other not in (suit, trick.trumps):
            yield suit_mask(other, KING, ACE), (1, 1, 0.3 if trick.trumps else 0.8)
            if trick.trumps is None:
                yield suit_mask(other), (1, 1, 1, 1, 0.8, 0.4)


def _following(trick: Trick, card: Card, gone: int, is_declarer: bool) -> Iterator[Reading]:
    seat, best = trick.waiting[0], trick.best
    is_theirs = trick.winner.side is not seat.side
    is_last = len(trick.cards) == 3
    if card.suit is not trick.suit:
        if trick.trumps and card.suit is not trick.trumps and is_theirs and best.suit is trick.suit:
            yield suit_mask(trick.trumps), (1, 0.1 if is_last or best.rank >= QUEEN else 0.6)
        return
    top, bottom = _equals(card, gone)
    if not trick.is_beaten_by(card):
        waste = _WASTE[card.rank] / (1 if is_declarer else 3) if card.is_honour else 0.85
        yield suit_mask(card.suit, 2, bottom - 1), (1, waste)
        if is_theirs and best.suit is card.suit and len(trick.cards) > 1:
            yield from _let_it_win(trick, gone, is_declarer)
    elif is_last:
        yield suit_mask(card.suit, best.rank + 1, bottom - 2), (1, 0.2)
    elif len(trick.cards) == 2 and not is_declarer and card.rank < TEN:
        yield suit_mask(card.suit, JACK), (1, 0.4)
    elif len(trick.cards) == 1 and card.rank in (JACK, QUEEN) and best.rank < TEN:
        yield suit_mask(card.suit, 2, 9), (1, 0.4)
    if card.rank >= JACK:
        # With two equal honours either might have been played, and a defender prefers the lower.
        yield suit_mask(card.suit, bottom - 1, bottom - 1), (1, 0.6 if is_declarer else 0.35)
        yield suit_mask(card.suit, top + 1, min(ACE, top + 1)), (1, 0.6 if is_declarer else 0.8)


def _let_it_win(trick: Trick, gone: int, is_declarer: bool) -> Iterator[Reading]:
    """For a card, third or last, that goes under the other side's."""
    best, is_last = trick.best, len(trick.cards) == 3
    above = suit_mask(best.suit, best.rank + 1) & ~gone
    yield above, (1, 0.45 if trick.trumps is None or not is_last else 0.2)
    # A defender may hold up the top card, but hardly ever one that wins cheaply.
    lesser = above & ~(1 << above.bit_length() >> 1)
    if not is_declarer:
        yield lesser, (1, 0.15 if is_last else 0.35)


_WASTE: Mapping[int, float] = {TEN: 0.4, JACK: 0.2, QUEEN: 0.1, KING: 0.05, ACE: 0.05}
"""Playing this rank under a higher card, while holding a lower one. Declarer may be bluffing."""


def _equals(card: Card, gone: int) -> tuple[int, int]:
    """The highest and lowest ranks that touch the card through cards already gone."""
    top = bottom = card.rank
    while gone & BIT.get(Card(card.suit, top + 1), 0):
        top += 1
    while gone & BIT.get(Card(card.suit, bottom - 1), 0):
        bottom -= 1
    return top, bottom
