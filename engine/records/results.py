"""A board's tricks and score: what the file says, held against the play and the scoring table."""

import re

from engine.cards import FULL_HAND
from engine.errors import BadInput, quoted
from engine.games.bridge.rules import Contract
from engine.records.board import Board, declarers_score
from engine.records.draft import Draft
from engine.seats import Seat, Side
from engine.words import count_of, spelled

_BY_SIDE = re.compile(r"(NS|EW) ?:? ?([-+]?\d{1,5})(?: (?:NS|EW) ?:? ?([-+]?\d{1,5}))?")


def checked_tricks(board: Board, draft: Draft, won: int) -> int | None:
    """`won` is declarer's tricks in the recorded play."""
    if board.contract is None:
        return None
    contract, left = board.contract, FULL_HAND - len(board.played) // 4
    by_play = None if left else won
    counts = [
        draft.read("result", lambda text: _read_result(text, contract, board.declarer), result)
        for result in draft.results
    ]
    stated = [count for count in counts if count is not None]
    if not stated:
        return by_play
    tricks = stated[0]
    if draft.is_adjourned and left and tricks == won:
        draft.notes.append("the play is to be continued, so there is no result yet")
        draft.score = ""
        return None
    if not won <= tricks <= won + left:
        cause = f"the result says {count_of(tricks, 'trick')}, but in the play declarer wins "
        cause += count_of(won, "trick") + (f" with {spelled(left)} to go" if left else "")
        # PBN marks with a caret a result that the table agreed, though the cards say otherwise.
        (draft.notes if draft.results[0].startswith("^") else draft.problems).append(cause)
        draft.score = ""
        return by_play
    if stated[-1] != tricks:
        draft.problems.append(f"declarer's tricks are given as both {tricks} and {stated[-1]}")
    return tricks


def _read_result(text: str, contract: Contract, declarer: Seat | None) -> int | None:
    """`9`, `NS 9`, `NS 9 EW 4`, or counted from the contract as `=`, `+1` or `-2`."""
    count, tricks = text.lstrip("^").upper(), -1
    if re.fullmatch(r"\d{1,2}", count):
        tricks = int(count)
    elif re.fullmatch(r"=|[-+]\d{1,2}", count):
        tricks = contract.target + int(count.replace("=", "0"))
    elif (sides := _BY_SIDE.fullmatch(count)) and int(sides[2]) + int(sides[3] or 0) <= FULL_HAND:
        if declarer is None:
            return None
        theirs = int(sides[3]) if sides[3] else FULL_HAND - int(sides[2])
        tricks = int(sides[2]) if Side(sides[1]) is declarer.side else theirs
    if not 0 <= tricks <= FULL_HAND:
        raise BadInput(f"{quoted(text)} is not a number of tricks from 0 to 13")
    return tricks


def checked_score(board: Board, draft: Draft, tricks: int | None) -> int | None:
    if board.passed_out:
        return 0
    if board.contract is None:
        return None
    stated = _stated_scores(draft, board.declarer)
    if tricks is None:
        return stated[0] if stated and board.declarer else None
    if board.vulnerable is not None and board.declarer:
        cases = [board.declarer.side in board.vulnerable]
    else:
        cases = [False, True]
    scores = list(dict.fromkeys(declarers_score(board.contract, tricks, case) for case in cases))
    if agreed := [score for score in scores if score in stated]:
        return agreed[0]
    if stated:
        draft.problems.append(
            f"the file's score is {quoted(draft.score)}, but {board.contract.label} with "
            f"{count_of(tricks, 'trick')} gives declarer {' or '.join(map(str, scores))}"
        )
    return scores[0] if len(scores) == 1 else None


def _stated_scores(draft: Draft, declarer: Seat | None) -> list[int]:
    """What the file's score may mean for declarer, the likeliest first."""
    text = draft.score.upper()
    if re.fullmatch(r"[-+]?\d{1,5}", text):
        # PBN means declarer's, but some programs write North-South's.
        return [int(text)] if declarer in Side.NS.seats else [int(text), -int(text)]
    if sides := _BY_SIDE.fullmatch(text):
        score = int(sides[2]) or -int(sides[3] or 0)
        if declarer is None:
            return [score, -score]
        return [score if Side(sides[1]) is declarer.side else -score]
    if text:
        draft.notes.append(f"the score {quoted(draft.score)} is left out, as it is not in points")
    return []
