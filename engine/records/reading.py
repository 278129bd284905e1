"""The way in: any file or pasted text, known by what it holds."""

import re
from collections.abc import Iterator

from engine.decoding import decoded
from engine.errors import BadInput
from engine.records.address import HOLDS_DEAL, address_drafts
from engine.records.board import Board
from engine.records.checks import checked
from engine.records.draft import Draft
from engine.records.lin import lin_drafts
from engine.records.pbn import pbn_drafts
from engine.records.text import plain

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_BOARDS = 300_000
"""More than `MAX_BYTES` can hold of whole deals."""

_ACCEPTED = "Trickcoach reads PBN files, LIN files and BBO hand-viewer addresses"
_PBN = re.compile(
    r'(?:^|[\]}])[^\S\n]*+\[\s*+(?:Deal|Dealer|Contract|Auction)\s*+["“”]',
    re.IGNORECASE | re.MULTILINE,
)
_LIN = re.compile(
    r"(?:^|\|)[^\S\n]*+(?:md\|\s*+(?:[0-4]|,*+S[\dAKQJTH])|qx\|[oc]\d|vg\|[^|]*+\|\s*+rs\|)",
    re.IGNORECASE | re.MULTILINE,
)
_ADDRESS = re.compile(r"\s*+<?(?:https?://|www\.|[\w.-]{1,60}\.(?:com|ly|gd|co)/)", re.IGNORECASE)


def read_boards(content: bytes | str) -> list[Board]:
    """Every table's record, in the file's order. A bad one is among them, with its `problems`.

    Raises `BadInput` if the content is too large, is of another kind or holds no board.
    """
    if len(content) > MAX_BYTES:
        raise BadInput(f"this is over the limit of {MAX_MEGABYTES} MB: split it into smaller files")
    text, boards = content if isinstance(content, str) else decoded(content), []
    for place, draft in enumerate(_drafts(plain(text)), 1):
        if place > MAX_BOARDS:
            raise BadInput(f"this is over the limit of {MAX_BOARDS:,} boards")
        boards.append(checked(draft, place))
    if not boards:
        raise BadInput(f"there are no boards in this. {_ACCEPTED}")
    return boards


def is_address(text: str) -> bool:
    """Whether this starts like a web address, or has a hand-viewer's deal in it."""
    return bool(_ADDRESS.match(text) or HOLDS_DEAL.search(text))


def _drafts(text: str) -> Iterator[Draft]:
    pbn, lin, address = _PBN.search(text), _LIN.search(text), HOLDS_DEAL.search(text)
    # Each may quote another: PBN either in a name or a comment, and LIN either in its chat.
    if pbn and not (lin and lin.start() < text.find("[") and not address):
        return pbn_drafts(text)
    if lin and not (address and address.start() <= lin.start()):
        return lin_drafts(text)
    if address:
        return address_drafts(text)
    if is_address(text):
        raise BadInput(
            "this address does not hold the deal, and Trickcoach visits no address. Open it "
            "yourself, then paste the long hand-viewer address with lin= in it, "
            "or save the LIN file"
        )
    raise BadInput(
        f"{'this is not a file of deals' if text.strip() else 'this is empty'}. {_ACCEPTED}"
    )
