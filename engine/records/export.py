"""Writes boards as PBN."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from engine.cards import PACK, hand_text
from engine.records.auction import Auction
from engine.records.board import Board
from engine.records.commentary import write_comment
from engine.records.play import GAP
from engine.records.text import one_line
from engine.seats import Seat
from engine.tricks import Trick

T = TypeVar("T")

_HEADER = "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n%Creator: Trickcoach\n"
_VULNERABLE = {None: "", "none": "None", "NS": "NS", "EW": "EW", "both": "All"}


def write_pbn(boards: Iterable[Board]) -> str:
    """To be saved as UTF-8."""
    return _HEADER + "\n".join("\n".join(_lines(board)) + "\n" for board in boards)


def _lines(board: Board) -> Iterator[str]:
    first = board.dealer or Seat.NORTH
    hands = (board.hands[seat] for seat in first.clockwise())
    # endplay stops at a "?" for the number, dealer or vulnerability, and takes "" for a pass-out.
    unknown = "" if board.passed_out else "?"
    tags = {
        "Event": board.event or "?",
        "Site": "?",
        "Date": "?",
        "Board": board.number,
        **{seat.label: board.players.get(seat) or "?" for seat in Seat.WEST.clockwise()},
        "Dealer": board.dealer or "",
        "Vulnerable": _VULNERABLE[board.vulnerable_text],
        "Deal": f"{first}:" + " ".join(hand_text(hand) if hand else "-" for hand in hands),
        "Scoring": "Minibridge" if board.is_minibridge else "?",
        "Declarer": board.declarer or unknown,
        "Contract": "Pass" if board.passed_out else board.contract or unknown,
        "Result": unknown if board.tricks is None else board.tricks,
        "BoardLabel": board.label or None,
        "Room": board.room or None,
        "Score": _score(board),
        "TrickcoachNotes": "; ".join(board.notes) or None,
        "TrickcoachProblems": "; ".join(board.problems) or None,
    }
    yield from (_tag(name, value) for name, value in tags.items() if value is not None)
    if board.commentary:
        yield write_comment(board.commentary)
    if board.auction:
        yield _tag("Auction", first)
        yield from (" ".join(row) for row in _fours(board.auction))
        if not Auction(first, list(board.auction)).is_over:
            yield "*"
    if board.played and board.contract and board.declarer:
        yield _tag("Play", board.declarer.left)
        seats = board.declarer.left.clockwise()
        leader = seats[0]
        for cards in _fours(board.played):
            trick = Trick(leader, board.contract.trumps, tuple(cards))
            by_seat, leader = dict(trick.plays), trick.winner
            yield " ".join(str(by_seat.get(seat, GAP)) for seat in seats)
        if len(board.played) < len(PACK):
            yield "*"


def _fours(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + 4] for start in range(0, len(items), 4))


def _score(board: Board) -> str | None:
    if board.score is None:
        return None
    return f"{board.declarer.side} {board.score}" if board.declarer else str(board.score)


def _tag(name: str, value: object) -> str:
    text = one_line(str(value)).replace("\\", "\\\\").replace('"', '\\"')
    # Some readers end a tag at "] even when the quote is escaped. A first # would inherit.
    text = text.replace('"]', '" ]')
    return f'[{name} "{" " if text.startswith("#") else ""}{text}"]'
