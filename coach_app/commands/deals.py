"""`trickcoach deals`."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from coach_app.commands import Commands, command, complain
from engine.cards import hand_text, suit_labels
from engine.errors import BadInput, quoted
from engine.records.board import Board
from engine.records.export import write_pbn
from engine.records.reading import MAX_BYTES, MAX_MEGABYTES, is_address, read_boards
from engine.seats import SEATS
from engine.words import capital

FILE_HELP = (
    f"a PBN or LIN file of up to {MAX_MEGABYTES} MB, a hand-viewer address in quotes, "
    "or - for standard input"
)


def add_to(commands: Commands) -> None:
    parser = command(commands, "deals", "List or convert the boards of a PBN or LIN file.", _run)
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="one JSON object a table's record")
    form.add_argument("--pbn", action="store_true", help="write the boards as PBN")


def load_boards(file: str) -> list[Board]:
    """The boards of a command's FILE."""
    # One byte too many is enough to refuse it.
    if file == "-":
        return read_boards(sys.stdin.buffer.read(MAX_BYTES + 1))
    try:
        with Path(file).open("rb") as stream:
            return read_boards(stream.read(MAX_BYTES + 1))
    except OSError as error:
        if is_address(file):
            return read_boards(file)
        raise BadInput(f"cannot read {quoted(file, 200)}: {error.strerror}") from None


def _run(options: argparse.Namespace) -> int:
    boards = load_boards(options.file)
    if options.pbn:
        print(write_pbn(boards), end="")
    else:
        for board in boards:
            print(json.dumps(_fields(board)) if options.json else "\n".join(_listing(board)) + "\n")
    bad = [board for board in boards if board.problems]
    for board in bad:
        # Tables share a board's number, so the place in the file tells them apart.
        place = "" if board.name.endswith(f" {board.place}") else f" (record {board.place})"
        complain(f"{board.name}{place}: {'; '.join(board.problems)}")
    return 1 if bad else 0


def board_field(board: Board) -> int | str | None:
    return board.number if board.number is not None else board.label or None


def _fields(board: Board) -> dict[str, object]:
    return {
        "board": board_field(board),
        "dealer": board.dealer and str(board.dealer),
        "vulnerable": board.vulnerable_text,
        "hands": {str(seat): hand and hand_text(hand) for seat, hand in board.hands.items()},
        "auction": board.auction,
        "contract": "Pass" if board.passed_out else board.contract and str(board.contract),
        "declarer": board.declarer and str(board.declarer),
        "played": [str(card) for card in board.played],
        "tricks": board.tricks,
        "score": board.score,
        "problems": board.problems,
        "notes": board.notes,
        "game": "minibridge" if board.is_minibridge else "bridge",
        "players": {str(seat): board.players.get(seat) for seat in SEATS},
        "event": board.event or None,
        "room": board.room or None,
        "commentary": board.commentary or None,
    }


def _listing(board: Board) -> Iterator[str]:
    vulnerable = board.vulnerable_text and f"{board.vulnerable_text} vulnerable"
    heading = (
        capital(board.name),
        board.dealer and f"dealer {board.dealer.label}",
        "Minibridge" if board.is_minibridge else vulnerable,
        board.event,
        board.room and f"{board.room} room",
    )
    yield ", ".join(filter(None, heading))
    for seat in SEATS:
        hand, player = board.hands[seat], board.players.get(seat, "")
        cards = "unknown" if hand is None else " ".join(suit_labels(hand))
        yield f"  {seat.label:6}{cards:28}{player}".rstrip()
    yield f"  {board.result_text}"
    yield from (f"  Note: {note}" for note in board.notes)
    yield from (f"  Problem: {problem}" for problem in board.problems)
