"""`trickcoach bid`."""

import argparse
import json

from coach_app.commands import Commands, command, complain
from engine.bidding.opener import Opener
from engine.bidding.systems import DEFAULT_SYSTEM, SYSTEMS
from engine.cards import hand_text, parse_hand
from engine.errors import BadInput


def add_to(commands: Commands) -> None:
    parser = command(commands, "bid", "Give the opening bid for each hand, and why.", _run)
    parser.add_argument("hands", nargs="+", metavar="HAND", help="such as AK3.QJ2.T987.654")
    parser.add_argument("--system", type=str.lower, choices=SYSTEMS, default=DEFAULT_SYSTEM)
    parser.add_argument("--seat", type=int, choices=range(1, 5), default=1, help="1 is the dealer")
    parser.add_argument("--json", action="store_true", help="one JSON object a hand")


def _run(options: argparse.Namespace) -> int:
    status = 0
    for text in options.hands:
        try:
            opener = Opener(parse_hand(text), options.seat)
        except BadInput as error:
            complain(error)
            status = 1
            continue
        opening, hand = SYSTEMS[options.system].opening(opener), hand_text(opener.hand)
        answer = {"hand": hand, "points": opener.points, "call": opening.call}
        answer |= {"accepted": opening.accepted, "reason": opening.reason}
        print(json.dumps(answer) if options.json else f"{hand}  {opening.call}  {opening.reason}")
    return status
