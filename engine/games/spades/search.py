"""Tries moves by playing layouts out to their Spades scores, by rule or in an ending perfectly.

The double-dummy solver is not used: it knows nothing of nil, bags or unbroken spades.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from math import exp
from typing import Any, NamedTuple

from engine.cards import FULL_HAND, SUITS, Card, Suit
from engine.coach.grading import Standing
from engine.games.spades.counting import count_hand
from engine.games.spades.endgame import Won, solve_each
from engine.games.spades.outlook import Ending, ending
from engine.games.spades.playout import Table, bid_each, play_each
from engine.games.spades.rules import BIDS, Bid, SpadesRecord, bids_of, is_broken, tricks_of
from engine.moves import Move
from engine.search.bits import BIT, Layout, mask, suit_mask
from engine.search.clues import Clue, holding
from engine.search.drawing import drawn_by
from engine.search.sample import Sample, sample
from engine.search.solver import SOLVER
from engine.search.trials import Trials
from engine.seats import SEATS, Seat, Side
from engine.tricks import Trick
from engine.view import View

JOBS = 6
"""How many the layouts are split into for the workers, if that leaves `BATCH` in each."""
BATCH = 8
CANDIDATES_A_LAYOUT = 5
ENDING_CANDIDATES = 1200
"""Late in a deal there are many clues, and few of the layouts drawn fit them all."""
NEAR_TIE = 0.04
"""In tricks: about a point."""
_NIL_WITH_DANGERS = (1, 0.3, 0.05, 0.01, 0.002)


class Taken(NamedTuple):
    """One trick of a playout."""

    winner: Seat
    led: Suit
    is_trumped: bool

    @property
    def suit(self) -> Suit:
        """The winning card's."""
        return Suit.SPADES if self.is_trumped else self.led


TAKEN = [Taken(*each) for each in product(SEATS, SUITS, (False, True))]
Line = Sequence[Taken]
"""A playout's tricks, from the one in progress."""


def public(record: SpadesRecord) -> dict[str, Any]:
    bids, won = bids_of(record), tricks_of(record)
    return {
        "bids": [bids[seat].tricks if seat in bids else None for seat in SEATS],
        "won": [won[seat] for seat in SEATS],
        "voids": [sum(suit_mask(s) for each, s in record.voids if each is seat) for seat in SEATS],
        "bags": [record.score.bags(side) for side in Side],
        "is_broken": is_broken(record),
        "leader": SEATS.index(record.trick.leader),
        "trick": [BIT[card] for card in record.trick.cards],
        "out": mask(record.pack) - mask(record.played),
    }


def table_for(record: SpadesRecord, layout: Layout) -> Table:
    return Table([layout.get(seat, 0) for seat in SEATS], **public(record))


def ending_of(record: SpadesRecord, side: Side, won: Sequence[int]) -> Ending:
    bids = bids_of(record)
    return ending(record.score, side, tuple(bids[seat] for seat in SEATS), tuple(won))


def clues(view: View) -> Iterator[Clue]:
    record = view.record
    for seat, bid in bids_of(record).items():
        if seat not in view.hands and not bid.is_blind and record.size == FULL_HAND:
            yield _as_bid(seat, bid, mask(record.played_by(seat)))
    yield from _as_played(view)


def _as_bid(seat: Seat, bid: Bid, played: int) -> Clue:
    def likelihood(layout: Layout) -> float:
        count = count_hand(layout[seat] | played)
        if not bid.tricks:
            return _NIL_WITH_DANGERS[min(count.dangers, len(_NIL_WITH_DANGERS) - 1)]
        gap = max(1.25, count.tricks) - bid.tricks - 0.25
        return (0.01 + exp(-(gap**2))) * (1 if count.dangers else 0.3)

    return likelihood


def _as_played(view: View) -> Iterator[Clue]:
    """A nil bidder plays the highest card that loses. One who needs tricks takes an easy one."""
    record, bids = view.record, bids_of(view.record)
    later = {seat: mask(record.played_by(seat)) for seat in SEATS if seat not in view.hands}
    won, nils = dict.fromkeys(SEATS, 0), [seat for seat, bid in bids.items() if not bid.tricks]
    for whole in record.tricks:
        for place, (seat, card) in enumerate(whole.plays):
            if seat not in later:
                continue
            later[seat] -= BIT[card]
            trick = Trick(whole.leader, whole.trumps, whole.cards[:place])
            is_live = [each for each in nils if not won[each]]
            is_short = sum(bids[s].tricks - won[s] for s in seat.side.seats) > 0
            for cards, weight in _unlikely(trick, card, seat in is_live, is_short and not is_live):
                yield holding(seat, cards, (1, weight), later[seat])
        won[whole.winner] += 1


def _unlikely(
    trick: Trick, card: Card, is_nil: bool, wants_tricks: bool
) -> Iterator[tuple[int, float]]:
    """Cards that the player of this one probably lacked."""
    if not trick.cards:
        return
    best, wins = trick.best, trick.is_beaten_by(card)
    if is_nil and wins:
        yield suit_mask(card.suit, 2, best.rank if best.suit is card.suit else 1), 0.02
    elif is_nil:
        yield suit_mask(card.suit, card.rank + 1, best.rank if best.suit is card.suit else 14), 0.2
    elif wants_tricks and not wins:
        if card.suit is trick.suit:
            yield suit_mask(card.suit, 2, card.rank - 1), 0.3
        if trick.winner.side is not trick.waiting[0].side and best.suit is trick.suit:
            if card.suit is not trick.suit and trick.trumps:
                yield suit_mask(trick.trumps), 0.15
            else:
                is_last = len(trick.cards) == 3
                yield suit_mask(card.suit, best.rank + 1 if is_last else 14), 0.2


@dataclass(frozen=True)
class Playouts:
    standing: Standing
    endings: Mapping[Move, Sequence[Ending]]
    lines: Mapping[Move, Sequence[Line]] = field(default_factory=dict)
    """For cards only."""
    is_perfect: bool = False
    """Whether nobody goes wrong in them, so that no gap can come from a rule player's habit."""

    @classmethod
    def of(cls, drawn: Sample, found: list[dict[Move, Ending] | None]) -> "Playouts | None":
        """`found` has None for each layout that was not played out in time."""
        tricks: list[Mapping[Move, int] | None] = [
            {move: end.ours.counted for move, end in each.items()} if each else None
            for each in found
        ]
        if (trials := Trials.of(drawn, tricks)) is None:
            return None
        endings = {move: [each[move] for each in found if each] for move in trials.tricks}
        worths = {move: [each.worth for each in ends] for move, ends in endings.items()}
        means = {move: trials.mean(values) for move, values in worths.items()}
        return cls(Standing(trials, worths, means, frozenset()), endings)

    def mean(self, move: Move, measure: Callable[[Ending], float]) -> float:
        return self.standing.trials.mean([measure(each) for each in self.endings[move]])

    def is_bid_made(self, *cards: Card) -> bool | None:
        """None, unless perfect play settles it the same way after each card, on every layout."""
        fates = {not end.ours.needed for card in cards for end in self.endings[card]}
        return fates.pop() if self.is_perfect and len(fates) == 1 else None

    def gain(self, card: Card, other: Card, measure: Callable[[Line], float]) -> float:
        """How much more of something the play brings after one card than after another."""
        pairs = zip(self.lines[card], self.lines[other], strict=True)
        return self.standing.trials.mean([measure(a) - measure(b) for a, b in pairs])


def _run(
    task: Callable[[Any], Any], view: View, size: int, job: dict[str, Any], deadline: float | None
) -> tuple[Sample, list[list[list[int]] | None]]:
    candidates = ENDING_CANDIDATES if task is solve_each else size * CANDIDATES_A_LAYOUT
    draw = partial(sample, size=size, find_clues=clues, candidates=candidates)
    drawn = drawn_by(draw, view, deadline)
    hands = [[layout[seat] for seat in SEATS] for layout in drawn.layouts]
    step = max(BATCH, size // JOBS)
    batches = [hands[start : start + step] for start in range(0, len(hands), step)]
    jobs = [job | {"table": public(view.record), "layouts": batch} for batch in batches]
    answers = zip(batches, SOLVER.run(task, jobs, deadline), strict=True)
    return drawn, [each for batch, answer in answers for each in answer or [None] * len(batch)]


def _worths(record: SpadesRecord) -> dict[Won, float]:
    """Of every way that the deal could end, to North and South."""
    won = tricks_of(record)
    ranges = (range(won[seat], won[seat] + record.tricks_left + 1) for seat in SEATS)
    endings = (each for each in product(*ranges) if sum(each) == record.size)
    return {each: ending_of(record, Side.NS, each).worth for each in endings}


def perfect_endings(record: SpadesRecord, layout: Layout, *cards: Card) -> list[Ending]:
    """Late in a deal, on one layout, for the side to play."""
    job = {"moves": [BIT[card] for card in cards], "worths": _worths(record)}
    [traces] = solve_each(job | {"table": public(record), "layouts": [[layout[s] for s in SEATS]]})
    return [ending_of(record, record.turn.side, each[:4]) for each in traces]


def try_cards(
    view: View, alike: Mapping[Card, Card], size: int, deadline: float | None, is_perfect: bool
) -> Playouts | None:
    """`alike` gives, for each legal card, the one of its equals that stands for it."""
    record, tried = view.record, list(dict.fromkeys(alike.values()))
    job = {"moves": [BIT[card] for card in tried], "worths": is_perfect and _worths(record)}
    drawn, results = _run(solve_each if is_perfect else play_each, view, size, job, deadline)
    bids = tuple(bids_of(record)[seat] for seat in SEATS)

    def endings(won: list[list[int]]) -> dict[Move, Ending]:
        ends = [ending(record.score, view.seat.side, bids, tuple(each[:4])) for each in won]
        return {card: ends[tried.index(other)] for card, other in alike.items()}

    playouts = Playouts.of(drawn, [endings(each) if each else None for each in results])
    lines = {
        card: [tuple(TAKEN[n] for n in each[place][4:]) for each in results if each]
        for place, card in enumerate(tried)
    }
    by_card: dict[Move, Sequence[Line]] = {card: lines[other] for card, other in alike.items()}
    return playouts and replace(playouts, lines=by_card, is_perfect=is_perfect)


def try_bids(
    view: View, played_as: Mapping[Move, int | None], size: int, deadline: float | None
) -> Playouts | None:
    """`played_as` gives the bid whose playouts score each call. None is the rule player's."""
    record, tried = view.record, list(dict.fromkeys(played_as.values()))
    job = {"moves": tried, "seat": SEATS.index(view.seat)}
    drawn, results = _run(bid_each, view, size, job, deadline)
    known = bids_of(record)

    def scored(call: Move, outcome: list[int]) -> Ending:
        made = known | ({view.seat: call} if isinstance(call, Bid) else {})
        bids = tuple(made.get(s) or BIDS[n] for s, n in zip(SEATS, outcome[4:], strict=True))
        return ending(record.score, view.seat.side, bids, tuple(outcome[:4]))

    def endings(outcomes: list[list[int]]) -> dict[Move, Ending]:
        return {call: scored(call, outcomes[tried.index(bid)]) for call, bid in played_as.items()}

    return Playouts.of(drawn, [endings(each) if each else None for each in results])
