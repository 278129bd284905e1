"""The coach against championship players, on the positions that they met."""

import csv
from collections import Counter
from pathlib import Path

from engine.cards import Card, parse_hand
from engine.coach.grading import TIE
from engine.deal import Deal
from engine.games.bridge.rules import BridgeTerms, Contract
from engine.games.catalogue import GAMES
from engine.games.expert import consult
from engine.games.ties import pick
from engine.open_hands import tricks_after
from engine.seats import SEATS, Seat
from tests.benchmarks.common import Tally, arguments, plain_sampler, role

GAME = GAMES["bridge"]
PLAYERS = ("coach", "experts", "plain sampler", "exact ties only")


def boards(path):
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            hands = dict(zip(SEATS, map(parse_hand, row["hands_NESW"].split()), strict=True))
            terms = BridgeTerms(Seat(row["declarer"]), Contract.parse(row["contract"]))
            played = [Card.parse(row["played"][n : n + 2]) for n in range(0, len(row["played"]), 2)]
            yield Deal.set_up(GAME.rules, hands, Seat(row["dealer"]), terms), played


def without_margin(view, verdict):
    """What the coach would choose if a teacher's card won only exact ties."""
    if verdict.standing is None:
        return verdict.choice
    spot, by_rule, _ = GAME.techniques(view)
    return pick(spot, verdict.standing, (i for each in by_rule for i in each.ideas(spot)), TIE)


def main():
    parser = arguments(__doc__, 60)
    parser.add_argument(
        "file", type=Path, help="columns: hands_NESW dealer declarer contract played"
    )
    options = parser.parse_args()
    chosen_boards = list(boards(options.file))[: options.deals]
    tally, grades = Tally(len(chosen_boards)), Counter()
    for index, (deal, played) in enumerate(chosen_boards):
        for card in played:
            view, truth = deal.chooser_view, tricks_after(deal)
            # Where every card wins the same tricks, nobody can give any away.
            if len(set(truth.values())) > 1:
                verdict = consult(GAME, view)
                grades[str(verdict.grade(card))] += 1
                if view.record.tricks:
                    cards = verdict.choice, card, plain_sampler(view), without_margin(view, verdict)
                    for player, each in zip(PLAYERS, cards, strict=True):
                        tally.add(index, role(view), player, max(truth.values()) - truth[each])
            deal = deal.play(card)
    for title, part in (
        ("All boards", slice(None)),
        ("First half", slice(len(chosen_boards) // 2)),
    ):
        print(f"{title}, tricks given away a board")
        for row in ("declarer", "defence"):
            tally.show(row, PLAYERS, part)
    shares = {grade: f"{count / grades.total():.1%}" for grade, count in grades.most_common()}
    print(f"Grades of {grades.total()} experts' cards: {shares}")


if __name__ == "__main__":
    main()
