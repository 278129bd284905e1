"""Finds numbered deals in which a lesson's idea decides the result, and adds them to the list.

    python -m lessons.find_deals [--first N] [--deals N] [--game G] [--verify]

Rule players play each deal. A position counts if the coach's hint there names the technique,
and on the true deal its move does better than one rated lower.
"""

import argparse
from collections.abc import Iterator
from contextlib import suppress

from engine.cards import Card
from engine.coach.evidence import ENDING
from engine.coach.facts import Holds
from engine.coach.technique import Idea
from engine.coach.verdict import Verdict
from engine.deal import Deal
from engine.games.catalogue import PLAYABLE
from engine.games.expert import consult
from engine.games.minibridge.rules import Contract
from engine.games.playable import Playable
from engine.games.spades.hindsight import SpadesHindsight
from engine.games.ties import NEAR_TIE
from engine.match import Score
from engine.moves import Move, moves_text, parse_moves
from engine.open_hands import best_line, layout_of, tricks_in_reach
from engine.record import Phase
from engine.seats import Seat
from engine.shuffle import numbered_deal
from lessons.course import course
from lessons.practice import PracticeDeal, all_deals, save
from lessons.schema import Practice

WANTED = 20
TRICKS_LEFT = 5
"""Any fewer, and there is too little of the deal left to practise on."""


def _results(game: Playable, deal: Deal) -> dict[Move, int]:
    """Where each legal move leads on the true deal, in steps big enough to matter."""
    view, record = deal.chooser_view, deal.record
    if record.phase is Phase.PLAY and isinstance(game.hindsight, SpadesHindsight):
        endings = game.hindsight.endings(record, layout_of(deal))
        return {card: end.margin // 30 - end.ours.bags for card, end in endings.items()}
    if record.phase is Phase.PLAY:
        return dict(game.hindsight.values(record, layout_of(deal)).items())
    scores: dict[Move, int] = {}
    for call in view.legal_moves:
        after = deal.play(call)
        if isinstance(call, Contract):
            lines = call.score(view.seat.side, tricks_in_reach(after, view.seat.side))
        else:
            while after.record.phase is Phase.BIDDING:
                after = after.play(game.rule_player(after.chooser_view).move)
            lines = best_line(game, after).record.result().lines
        score = Score().plus(lines)
        scores[call] = (score[view.seat.side] - score[view.seat.side.other]) // 50
    return scores


def _is_by_points(idea: Idea) -> bool:
    is_placed = any(isinstance(fact, Holds) for _, fact in idea.reason.facts)
    return is_placed and "point" in idea.reason.text


def _found(game: Playable, number: int, role: str, deal: Deal, idea: Idea) -> PracticeDeal:
    trumps = idea.move.trumps if isinstance(idea.move, Contract) else deal.record.trumps
    moves = moves_text(deal.moves)
    name, technique = game.rules.name, idea.technique or ""
    return PracticeDeal(technique, name, number, role, bool(trumps), _is_by_points(idea), moves)


def _decides(move: Move, verdict: Verdict, results: dict[Move, int]) -> bool:
    standing, grade = verdict.standing, verdict.grade(move)
    if not (standing and grade and grade.is_sound):
        return False
    worse = [results[each] for each in results if standing.loss(each, move) > NEAR_TIE]
    return bool(worse) and min(worse) < results[move]


def _candidates(game: Playable, deal: Deal, wanted: list[Practice]) -> Iterator[Idea]:
    """The wanted ideas that beat a rival on the true deal. Most positions need no solving."""
    names = {name for practice in wanted for name in practice.techniques}
    view = deal.chooser_view
    if view.record.phase is Phase.BIDDING:
        yield from (idea for idea in [game.rule_player(view)] if idea.technique in names)
        return
    spot, by_rule, others = game.techniques(view)
    # Only the played-out lines show a throw-in, so the coach itself has to be asked.
    is_an_ending = spot.is_declarers_lead and view.record.tricks_left <= ENDING
    if "throw-in" in names and is_an_ending and len(set(_results(game, deal).values())) > 1:
        yield from (idea for idea in [consult(game, view).idea] if idea.technique == "throw-in")
    for technique in (*by_rule, *others) if len(spot.legal) > 1 else ():
        for idea in technique.ideas(spot) if technique.name in names else ():
            if any(map(_found(game, 0, "", deal, idea).suits, wanted)):
                assert isinstance(idea.move, Card)
                results = _results(game, deal)
                rivals = (c for c in spot.legal if idea.rivals(idea.move, c, spot.trumps))
                best = max(results.values())
                if results[idea.move] == best and any(results[card] < best for card in rivals):
                    yield idea


def _seatings(game: Playable, number: int) -> dict[Seat, str]:
    """Each seat that a role turns to South."""
    record = numbered_deal(game.rules, number).record
    roles = reversed(list(game.roles) or [""])
    return {game.learners_seat(record, role, number): role for role in roles}


def as_learner(game: Playable, number: int, role: str, moves: tuple[Move, ...]) -> Deal:
    seat = game.learners_seat(numbered_deal(game.rules, number).record, role, number)
    return numbered_deal(game.rules, number, seat.steps_to(Seat.SOUTH)).play_all(moves)


def search(game: Playable, number: int, wanted: list[Practice]) -> Iterator[PracticeDeal]:
    deal, seatings = numbered_deal(game.rules, number), _seatings(game, number)
    while wanted and deal.record.tricks_left >= TRICKS_LEFT:
        view = deal.chooser_view
        if view.seat in seatings and (idea := next(_candidates(game, deal, wanted), None)):
            found = _found(game, number, seatings[view.seat], deal, idea)
            if any(map(found.suits, wanted)) and still_holds(found):
                wanted = [practice for practice in wanted if not found.suits(practice)]
                yield found
        deal = deal.play(game.rule_player(view).move)
        wanted = [each for each in wanted if each.trumps in (None, bool(deal.record.trumps))]


def still_holds(found: PracticeDeal) -> bool:
    game = PLAYABLE[found.game]
    moves = tuple(parse_moves(found.moves, game.rules.parse_move))
    deal = as_learner(game, found.number, found.role, moves)
    verdict = consult(game, deal.chooser_view)
    is_named = verdict.idea.technique == found.technique
    return is_named and _decides(verdict.choice, verdict, _results(game, deal))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first deal number to try")
    parser.add_argument("--deals", type=int, default=5000, help="the most deal numbers to try")
    parser.add_argument("--verify", action="store_true", help="first drop any that no longer hold")
    parser.add_argument("--game", choices=PLAYABLE, help="only this game")
    options = parser.parse_args()
    deals = [deal for deal in all_deals() if not options.verify or still_holds(deal)]
    practices = {
        lesson.id: lesson.practice
        for lesson in course().lessons
        if lesson.practice and options.game in (None, lesson.practice.game)
    }

    def count(practice: Practice) -> int:
        return len({deal.number for deal in deals if deal.suits(practice)})

    with suppress(KeyboardInterrupt):
        for number in range(options.first, options.first + options.deals):
            if not (short := [each for each in practices.values() if count(each) < WANTED]):
                break
            for name, game in PLAYABLE.items():
                if wanted := [practice for practice in short if practice.game == name]:
                    deals += [found for found in search(game, number, wanted) if found not in deals]
            save(deals)
            if number % 50 == 0:
                print(number, {k: count(p) for k, p in practices.items() if p in short}, flush=True)
    save(deals)


if __name__ == "__main__":
    main()
