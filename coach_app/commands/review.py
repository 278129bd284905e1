"""`trickcoach review`."""

import argparse
import json
from functools import partial
from typing import TYPE_CHECKING

from coach_app.commands import Commands, command, complain
from coach_app.commands.deals import FILE_HELP, board_field, load_boards
from engine.errors import BadInput, quoted
from engine.seats import Seat
from engine.words import capital

if TYPE_CHECKING:
    from engine.records.study import Study
    from engine.review import Review

COSTLIEST = 5


def _seat(text: str) -> Seat:
    try:
        return Seat.parse(text)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_to(commands: Commands) -> None:
    parser = command(commands, "review", "Review the play recorded in a PBN or LIN file.", _run)
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    parser.add_argument("--board", metavar="N", help="only the board with this number")
    parser.add_argument("--seat", type=_seat, metavar="S", help="N, E, S or W (default declarer)")
    parser.add_argument("--json", action="store_true", help="one JSON object a table's record")


def _run(options: argparse.Namespace) -> int:
    from engine.coach.hindsight import Unsolved
    from engine.games.expert import consult
    from engine.records.study import Study, costliest, why_not_reviewed
    from engine.review import review

    boards = load_boards(options.file)
    if options.board:
        boards = [board for board in boards if board.number_text == options.board]
        if not boards:
            raise BadInput(f"there is no board {quoted(options.board)} in this file")
    faulty = [board for board in boards if board.problems]
    for board in faulty:
        complain(f"{board.name}: {'; '.join(board.problems)}")
    studies = [Study.of(board, options.seat) for board in boards if not why_not_reviewed(board)]
    if not studies:
        raise BadInput(f"there is nothing to review: {why_not_reviewed(boards[0])}")
    found = []
    for study in studies:
        try:
            seen = review(study.game, study.deal, study.seat, partial(consult, study.game))
        except Unsolved:
            complain(f"{study.board.name}: the solver gave no answer")
            faulty.append(study.board)
            continue
        found += [(study, point) for point in seen.points]
        print(json.dumps(_fields(study, seen)) if options.json else _text(study, seen), flush=True)
    if len(studies) > 1 and not options.json and (worst := costliest(found)[:COSTLIEST]):
        print("The costliest decisions:")
        for study, point in worst:
            print(f"  {capital(study.board.name)}, {study.seat.label}. {point.title}: {point.mark}")
    return 1 if faulty else 0


def _text(study: "Study", seen: "Review") -> str:
    board = study.board
    assert board.contract and board.declarer
    lines = [
        f"{capital(board.name)}: {board.contract.label} by {board.declarer.label}, "
        f"reviewed for {study.seat.label}",
        *(f"  {point.title} ({point.mark}). {point.text}" for point in seen.points),
    ]
    if not any(point.number == seen.takeaway_number for point in seen.points):
        lines.append(f"  {seen.takeaway}")
    return "\n".join(lines) + "\n"


def _fields(study: "Study", seen: "Review") -> dict[str, object]:
    board, moves = study.board, study.deal.moves
    return {
        "board": board_field(board),
        "contract": str(board.contract),
        "declarer": str(board.declarer),
        "seat": str(study.seat),
        "played": [str(card) for card in board.played],
        "tricks_in_reach": list(seen.reach.values()),
        "takeaway": seen.takeaway,
        "turning_points": [
            {
                "number": point.number,
                "move": str(moves[point.number - 1]),
                "mark": point.mark,
                "cost": point.cost,
                "technique": point.technique,
                "text": point.text,
            }
            for point in seen.points
        ],
    }
