"""Whole deals as the learner, South, hears them, to be read with the hands open."""

from random import Random

from engine.cards import hand_text
from engine.coach.hints import HintsHeard
from engine.games.catalogue import PLAYABLE
from engine.games.expert import consult
from engine.record import Phase
from engine.review import review
from engine.seats import SEATS, Seat
from engine.shuffle import numbered_deal
from tests.benchmarks.common import arguments

LEARNER = Seat.SOUTH
SLIPS = 0.08
"""How often the learner plays an unsound move, where there is one."""


def seated(game, number):
    """Declarer takes turns with the defender who leads, and with the one who plays third."""
    role, turn = ("either", (0, 1, 0, 2)[number % 4]) if "declarer" in game.roles else ("", number)
    seat = game.learners_seat(numbered_deal(game.rules, number).record, role, turn)
    return numbered_deal(game.rules, number, seat.steps_to(LEARNER))


def open_hands(deal):
    return "  ".join(f"{seat} {hand_text(deal.hand(seat))}" for seat in SEATS)


def learners_turn(game, deal, verdict, heard, random):
    """Yields the lines, and returns the move made."""
    view, idea = deal.chooser_view, heard.next_idea(verdict)
    verdict = heard.in_step(verdict)
    heard.add(view.record.moves, idea)
    unsound = [move for move, grade in verdict.grades.items() if not grade.is_sound]
    if len(view.legal_moves) > 1:
        if question := game.nudge(view, idea):
            yield f"  NUDGE {question}"
        yield f"  HINT [{idea.technique}] {game.hint(view, idea).text}"
    move = random.choice(unsound) if unsound and random.random() < SLIPS else idea.move
    if unsound and (worst := min(unsound, key=verdict.standing.means.get)) != move:
        yield f"  IF [{verdict.grade(worst)}] {game.comment(view, worst, verdict).text}"
    label = f"SLIP [{verdict.grade(move)}]" if move in unsound else "YOU"
    yield f"  {label} {game.comment(view, move, verdict).text}"
    if move in unsound and view.record.phase is Phase.BIDDING:
        yield f"  {game.narrate(view, move).text}"
    return move


def transcript(game, number):
    deal, random = seated(game, number), Random(number)
    verdicts, heard = {}, HintsHeard()

    def judge(view):
        moves = view.record.moves
        if moves not in verdicts:
            verdicts[moves] = consult(game, view)
        return verdicts[moves]

    yield f"=== {game.title} {number}: {open_hands(deal)}"
    yield f"  {game.introduce(deal.view(LEARNER)).text}"
    while (record := deal.record).phase is not Phase.OVER:
        view = deal.view(LEARNER)
        if record.phase is Phase.PLAY and not record.trick.cards:
            yield f"Trick {len(record.finished) + 1}: {open_hands(deal)}"
            # After a call, the plan has been given already.
            if not record.moves and (plan := game.plan(view)).text not in game.introduce(view).text:
                yield f"  PLAN {plan.text}"
        if view.is_my_turn:
            move = yield from learners_turn(game, deal, judge(view), heard, random)
        else:
            move = consult(game, deal.chooser_view, explain=False).choice
            yield f"  {game.narrate(view, move).text}"
        deal = deal.play(move)
    yield f"  {game.verdict(deal.view(LEARNER))}"
    looking_back = review(game, deal, LEARNER, lambda view: heard.in_step(judge(view)))
    yield f"  TAKEAWAY {looking_back.takeaway}"
    # The takeaway's own point has a screen to itself, with the same words.
    for point in (each for each in looking_back.points if each.text not in looking_back.takeaway):
        yield f"  POINT [{point.mark}] {point.title}. {point.text}"


def main():
    parser = arguments(__doc__, 10)
    parser.add_argument("--game", choices=PLAYABLE, default="minibridge")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    asked = parser.parse_args()
    for number in range(asked.first, asked.first + asked.deals):
        print(*transcript(PLAYABLE[asked.game], number), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
