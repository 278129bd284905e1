"""Spades and Whist: one level against another, with the cards duplicated and sides exchanged."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles

from engine.games.catalogue import PLAYABLE
from engine.games.expert import consult
from engine.games.levels import Level
from engine.games.spades.rules import Tally
from engine.match import Score
from engine.record import Phase
from engine.seats import Side
from engine.shuffle import numbered_deal
from tests.benchmarks.common import arguments, with_error

DEALS, WHIST_DEALS = 60, 30
"""A pair of Whist deals with the expert in them takes half a minute of one core."""


HINTED = "hinted"
"""In place of a level: the expert's card as a hint gives it."""


def play(game, number, levels, score=None):
    deal = numbered_deal(game.rules, number, score=score)
    while deal.record.phase is not Phase.OVER:
        view = deal.chooser_view
        is_hinted = (level := levels[view.seat.side]) == HINTED
        verdict = consult(game, view, Level.EXPERT if is_hinted else level, explain=is_hinted)
        deal = deal.play(verdict.choice)
    return deal.record


def margin(record, side):
    """A bag counts as -10, in place of the penalty that comes only with the tenth."""
    lines = (line for line in record.result().lines if line.bags >= 0)
    return sum((line.points - 10 * line.bags) * (1 if line.side is side else -1) for line in lines)


def both_ways(run, numbers):
    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(lambda number: [run(number, side) for side in Side], numbers))


def deals(game, first, second, numbers):
    def run(number, side):
        return margin(play(game, number, {side: first, side.other: second}), side)

    pairs = [sum(pair) / 2 for pair in both_ways(run, numbers)]
    print(f"{first} over {second}, {len(pairs)} deals each way: {with_error(pairs)} points a deal")


def matches(game, first, second, numbers):
    counts = Counter()

    def run(number, side):
        score, margins = Score(), []
        while not score.winner(game.rules.match_target):
            record = play(
                game, 100 * number + len(margins), {side: first, side.other: second}, score
            )
            score = record.result().score
            margins.append(margin(record, side))
            for level, tally in (
                (first, Tally.of(record, side)),
                (second, Tally.of(record, side.other)),
            ):
                counts.update(
                    {(level, "nils"): len(tally.nils), (level, "made"): len(tally.live_nils)}
                )
        return score.winner(game.rules.match_target) is side, margins

    pairs = both_ways(run, numbers)
    won = [is_won for pair in pairs for is_won, _ in pair]
    means = [sum(a + b) / len(a + b) for (_, a), (_, b) in pairs]
    print(f"{first} won {sum(won)} of {len(won)} matches against {second}")
    played = sum(len(margins) for pair in pairs for _, margins in pair)
    print(f"  {played} deals: {with_error(means)} points a deal")
    for level in (first, second):
        print(f"  {level} made {counts[level, 'made']} of {counts[level, 'nils']} nil bids")


def hint_times(numbers):
    for name in ("minibridge", "spades"):
        game, times = PLAYABLE[name], []
        for number in numbers:
            deal = numbered_deal(game.rules, number)
            while deal.record.phase is not Phase.OVER:
                view, started = deal.chooser_view, time.perf_counter()
                verdict = consult(game, view)
                game.hint(view, verdict.idea)
                times.append(time.perf_counter() - started)
                deal = deal.play(verdict.choice)
        print(f"{name}: 95th percentile of {len(times)} hints {quantiles(times, n=20)[-1]:.3f} s")


def _player(name):
    return name if name == HINTED else Level(name)


def main():
    parser = arguments(f"{__doc__} It plays {DEALS} deals, or {WHIST_DEALS} of Whist.", None)
    parser.add_argument("what", choices=("matches", "spades", "whist", "hints"))
    parser.add_argument("--first", type=int, default=1000, help="the first deal or match number")
    parser.add_argument("--levels", nargs=2, type=_player, help=f"only this pair, or {HINTED}")
    options = parser.parse_args()
    count = options.deals or (WHIST_DEALS if options.what == "whist" else DEALS)
    numbers = range(options.first, options.first + count)
    if options.what == "matches":
        levels = options.levels or (Level.EXPERT, Level.BEGINNER)
        matches(PLAYABLE["spades"], *levels, numbers[: count // 3])
    elif options.what == "hints":
        hint_times(numbers[: count // 5])
    else:
        ladder = [(Level.EXPERT, Level.CLUB), (Level.CLUB, Level.BEGINNER)]
        for first, second in [options.levels] if options.levels else ladder:
            deals(PLAYABLE[options.what], first, second, numbers)


if __name__ == "__main__":
    main()
