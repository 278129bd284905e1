"""From a draft to a board. Whatever disagrees is reported, and the calls and cards prevail."""

import re
from contextlib import suppress
from dataclasses import replace

from engine.cards import Hand
from engine.errors import BadInput, quoted
from engine.games.bridge.rules import Contract
from engine.records.auction import Auction, height
from engine.records.board import Board
from engine.records.draft import Draft
from engine.records.hands import NotWhole, read_hands
from engine.records.play import GAP, Play
from engine.records.results import checked_score, checked_tricks
from engine.records.text import one_line
from engine.seats import SEATS, Seat
from engine.words import count_of

_PASSED_OUT = re.compile(r"P|AP|(ALL ?)?PASS(ED)?( ?OUT)?", re.IGNORECASE)


def checked(draft: Draft, place: int) -> Board:
    board = _with_contract(_dealt(draft, place), draft)
    board, won = _with_play(board, draft)
    tricks = checked_tricks(board, draft, won)
    score = checked_score(board, draft, tricks)
    problems, notes = (tuple(dict.fromkeys(each)) for each in (draft.problems, draft.notes))
    return replace(board, tricks=tricks, score=score, problems=problems, notes=notes)


def _dealt(draft: Draft, place: int) -> Board:
    hands: dict[Seat, Hand | None] = dict.fromkeys(SEATS)
    try:
        hands = read_hands(draft.hands)
    except NotWhole as reason:
        draft.notes.append(f"{reason}, so its cards are left out")
        draft.cards, draft.contract, draft.results = [], "", []
    except BadInput as error:
        draft.problems.append(str(error))
    number = re.fullmatch(r"(?:board|deal|hand)? ?#?(\d{1,18})", draft.number, re.IGNORECASE)
    return Board(
        hands,
        int(number[1]) if number else None,
        label="" if number else one_line(draft.number),
        dealer=draft.dealer,
        vulnerable=draft.vulnerable,
        is_minibridge=draft.is_minibridge,
        players={seat: name for seat, text in draft.players.items() if (name := one_line(text))},
        event=one_line(draft.event),
        room=one_line(draft.room),
        commentary=draft.commentary,
        place=place,
    )


def _with_contract(board: Board, draft: Draft) -> Board:
    passed_out = bool(_PASSED_OUT.fullmatch(draft.contract))
    contract = None if passed_out else draft.read("contract", _read_contract, draft.contract)
    declarer = None if passed_out else draft.declarer
    if not draft.calls:
        return replace(board, passed_out=passed_out, contract=contract, declarer=declarer)
    auction, is_sound = _auction(board, draft)
    reached = auction.contract
    stated = _outcome(contract, declarer) if contract or passed_out else None
    if auction.is_over:
        if (stated and contract != reached) or (
            reached and declarer not in (None, auction.declarer)
        ):
            draft.problems.append(
                f"the auction ends in {_outcome(reached, auction.declarer)}, "
                f"but the file says {stated or _outcome(reached, declarer)}"
            )
        passed_out, contract, declarer = not reached, reached, auction.declarer
    elif reached and (passed_out or (contract and height(contract) < height(reached))):
        draft.problems.append(f"the auction reaches {reached.label}, but the file says {stated}")
    elif reached and is_sound and not contract and draft.cards:
        draft.notes.append("the auction has no final passes, so its last bid is the contract")
        contract, declarer = reached, auction.declarer
    elif reached and contract and height(contract) == height(reached):
        declarer = declarer or auction.declarer
    return replace(
        board,
        dealer=auction.dealer,
        auction=tuple(auction.calls),
        passed_out=passed_out,
        contract=contract,
        declarer=declarer,
    )


def _read_contract(text: str) -> Contract:
    with suppress(BadInput):
        return Contract.parse(text)
    spelling = text.upper().replace("SA", "NT").replace("*", "X").replace(" ", "")
    spelling = re.sub(r"(?<=..)(R|RDBL)$", "XX", spelling)
    with suppress(BadInput):
        return Contract.parse(re.sub(r"(?<=..)(D|DBL)$", "X", spelling))
    raise BadInput(f"{quoted(text)} is not one like 4H, 3NTX or Pass")


def _outcome(contract: Contract | None, declarer: Seat | None) -> str:
    if contract is None:
        return "a pass-out"
    return f"{contract.label} by {declarer.label}" if declarer else contract.label


def _auction(board: Board, draft: Draft) -> tuple[Auction, bool]:
    """The calls up to the first fault, and whether that is all of them."""
    # Boards are numbered so that North deals the first.
    dealer = board.dealer or Seat.NORTH.after((board.number or 1) - 1)
    if board.dealer is None:
        draft.notes.append(f"no dealer is given, so the auction is read from {dealer.label}")
    auction = Auction(dealer)
    try:
        for word in draft.calls:
            auction.add(word)
    except BadInput as error:
        draft.problems.append(f"in the auction, {error}")
        return auction, False
    return auction, True


def _with_play(board: Board, draft: Draft) -> tuple[Board, int]:
    """The board with its cards, and declarer's tricks among them."""
    recorded = len(draft.cards) - draft.cards.count(GAP)
    if not recorded:
        return board, 0
    declarer = board.declarer or (draft.first_column.right if draft.first_column else None)
    if board.passed_out:
        draft.problems.append("cards are played, but the board was passed out")
        return board, 0
    if board.contract is None or declarer is None:
        draft.notes.append("the play is left out, since the contract is unknown")
        return board, 0
    play = Play(board.hands, declarer, board.contract.trumps)
    try:
        if draft.first_column:
            play.in_columns(draft.cards, draft.first_column)
        else:
            play.in_order(draft.cards)
    except BadInput as error:
        if unusual := _in_order_after_all(board, draft, declarer, recorded):
            draft.notes.append("each trick is written from its leader, not in PBN's fixed columns")
            play = unusual
        elif recorded == 1 and _is_lead_problem(board, declarer):
            draft.notes.append(f"the lead is left out, since {error}")
        else:
            draft.problems.append(f"at trick {len(play.played) // 4 + 1}, {error}")
    else:
        if not play.played and draft.first_column is not declarer.left:
            draft.problems.append(f"the opening lead should be {declarer.left.label}'s")
        elif len(play.played) < recorded:
            kept = count_of(len(play.played), "card")
            draft.notes.append(f"the play has a gap, so it stops after {kept}")
    return replace(board, declarer=declarer, played=tuple(play.played)), play.won


def _is_lead_problem(board: Board, declarer: Seat) -> bool:
    """One hand is shown, and not the leader's: setters of such problems put it in any seat."""
    return sum(map(bool, board.hands.values())) == 1 and not board.hands[declarer.left]


def _in_order_after_all(board: Board, draft: Draft, declarer: Seat, recorded: int) -> Play | None:
    """Some writers of PBN ignore its columns. With every hand known there is no mistaking it."""
    if draft.first_column and board.contract and board.has_all_hands:
        play = Play(board.hands, declarer, board.contract.trumps)
        with suppress(BadInput):
            play.in_order(draft.cards)
        if len(play.played) == recorded:
            return play
    return None
