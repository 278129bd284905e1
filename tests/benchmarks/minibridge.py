"""The three levels against a plain sampler, on the same Minibridge positions."""

from collections import Counter
from time import perf_counter

from engine.advice import advise
from engine.cards import Card
from engine.games.catalogue import GAMES
from engine.games.expert import consult
from engine.games.levels import Level
from engine.open_hands import tricks_after
from engine.shuffle import numbered_deal
from tests.benchmarks.common import Tally, arguments, plain_sampler, role
from tests.deals import position_of

GAME = GAMES["minibridge"]
PLAYERS = ("expert", "plain sampler", "club", "beginner")


def main():
    deals = arguments(__doc__, 60).parse_args().deals
    tally, seconds = Tally(deals), Counter()
    for index in range(deals):
        deal = numbered_deal(GAME.rules, index + 1)
        deal = deal.play(GAME.rule_player(deal.chooser_view).move)
        while deal.record.tricks_left:
            view, truth = deal.chooser_view, tricks_after(deal)
            chosen = {}
            # Whoever goes first warms the solver's tables for the other, so they take turns.
            for player in PLAYERS[:2][:: 1 if len(deal.moves) % 2 else -1]:
                started = perf_counter()
                is_expert = player == "expert"
                chosen[player] = (
                    Card.parse(advise(position_of(view))["choice"])
                    if is_expert
                    else plain_sampler(view)
                )
                seconds[player] += perf_counter() - started
            if len(set(truth.values())) > 1:
                chosen |= {level: consult(GAME, view, Level(level)).choice for level in PLAYERS[2:]}
            best, target = max(truth.values()), GAME.target(view)
            for player, card in chosen.items():
                tally.add(index, f"Tricks given away, {role(view)}", player, best - truth[card])
                tally.add(index, "Tricks given away, in all", player, best - truth[card])
                tally.add(index, "Contracts lost", player, truth[card] < target <= best)
            # Each plays half of the deals on, so that neither meets only its own kind of position.
            deal = deal.play(chosen[PLAYERS[index % 2]])
    for row in sorted({row for row, _ in tally.rows}):
        tally.show(row, PLAYERS)
    ours, plain = (seconds[player] / deals for player in PLAYERS[:2])
    print(f"Seconds a deal: advise {ours:.2f}, plain sampler {plain:.2f}, ratio {ours / plain:.2f}")


if __name__ == "__main__":
    main()
