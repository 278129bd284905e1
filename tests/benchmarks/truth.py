"""Whether the coach's words are true, named, blind to hidden cards, and honest about odds."""

from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

from engine.advice import advise
from engine.coach.facts import BeatenOnlyBy, Chance, Holds, Length
from engine.coach.grading import Grade
from engine.coach.knowledge import knowledge
from engine.games.catalogue import GAMES
from engine.games.expert import consult
from engine.record import Phase
from engine.search.bits import mask
from engine.search.layouts import Layouts
from engine.search.solver import SOLVER
from engine.shuffle import numbered_deal
from engine.words import odds_text
from tests.benchmarks.common import arguments
from tests.deals import position_of, redealt, states
from tests.truth import false_facts, false_words

GAME = GAMES["minibridge"]
counts, techniques = Counter(), Counter()
odds = defaultdict(lambda: defaultdict(list))


def check(remark, seat, before, after):
    faults = false_facts(remark, before, after) + false_words(remark.text, seat, before, after)
    counts["remarks"] += 1
    counts["certain facts"] += sum(
        isinstance(fact, Holds | Length | BeatenOnlyBy) for _, fact in remark.facts
    )
    counts["false"] += len(faults)
    if faults:
        print("FALSE", faults, remark.text, before.dealt, before.moves)


def note_odds(kind, fact, deal):
    if 0 < fact.chance < 1:
        odds[kind][round(fact.chance * 10)].append(fact.card in deal.dealt[fact.seat])


def check_hint_and_narration(before, after, idea, heard):
    """`heard` keeps an estimate that is repeated within a deal from counting twice."""
    view = before.chooser_view
    hint = GAME.hint(view, idea)
    check(hint, view.seat, before, after)
    for _, fact in hint.facts:
        if (
            isinstance(fact, Chance)
            and fact.card not in heard
            and odds_text(fact.chance) in hint.text
        ):
            heard.add(fact.card)
            note_odds("Odds in hints", fact, before)
    listener = view.seat.after(len(before.moves))
    check(GAME.narrate(before.view(listener), after.moves[-1]), listener, before, after)


def rule_played(number):
    history = list(states(numbered_deal(GAME.rules, number), lambda v: GAME.rule_player(v).move))
    heard = set()
    for before, after in pairwise(history):
        check_hint_and_narration(before, after, GAME.rule_player(before.chooser_view), heard)
    deal = history[1 + number % 40]
    known = knowledge(deal.chooser_view)
    for card, chances in known.honours.items():
        note_odds("Odds in 'What do I know?'", Chance(card, known.hands[0].seat, chances[0]), deal)


def hopeless_cards(view):
    """Cards that miss the target on every layout that fits, where another card does not."""
    seen = {seat: mask(hand) for seat, hand in view.hands.items()}
    solutions = SOLVER.solve([(view.record.trick, each | seen) for each in Layouts(view).every()])
    needed = GAME.target(view) - view.record.won(view.seat.side)
    hopeless = [c for c in view.legal_moves if all(each[c] < needed for each in solutions)]
    return hopeless if len(hopeless) < len(view.legal_moves) else []


def searched(number):
    deal, random, heard = numbered_deal(GAME.rules, number), Random(number), set()
    while deal.record.phase is not Phase.OVER:
        view = deal.chooser_view
        verdict = consult(GAME, view)
        for move in view.legal_moves:
            check(GAME.comment(view, move, verdict), view.seat, deal, deal.play(move))
        if verdict.matters and deal.record.phase is Phase.PLAY:
            techniques[verdict.idea.technique] += 1
        if deal.record.phase is Phase.BIDDING:
            counts["contracts not the book's"] += verdict.choice != GAME.rule_player(view).move
        if view.record.tricks_left <= 5:
            for card in hopeless_cards(view):
                counts["hopeless cards"] += 1
                counts["of those, not called mistakes"] += verdict.grade(card) is not Grade.MISTAKE
        if random.random() < 0.08:
            other = redealt(deal, view.seat, number).view(view.seat)
            counts["redeals"] += 1
            counts["of those, changed"] += advise(position_of(other)) != advise(position_of(view))
        # One move in ten is a learner's slip, since the coach must be right after those too.
        after = deal.play(
            verdict.choice if random.random() < 0.9 else random.choice(view.legal_moves)
        )
        check_hint_and_narration(deal, after, verdict.idea, heard)
        deal = after


def main():
    parser = arguments(__doc__, 50)
    parser.epilog = "The rule players play twenty times as many deals as are searched."
    deals = parser.parse_args().deals
    for number in range(1, 20 * deals + 1):
        rule_played(10_000 + number)
    for number in range(1, deals + 1):
        searched(20_000 + number)
    print(dict(counts))
    named = 1 - techniques[None] / techniques.total()
    print(
        f"Of {techniques.total()} hints that matter, {named:.1%} name one of",
        techniques.most_common(),
    )
    for kind, tenths in odds.items():
        print(kind)
        for said, outcomes in sorted(tenths.items()):
            print(f"  {said} in 10: {sum(outcomes) / len(outcomes):.0%} of {len(outcomes)}")


if __name__ == "__main__":
    main()
