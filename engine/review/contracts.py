"""What other contracts would have made, with all hands open."""

from dataclasses import dataclass

from engine.cards import Suit
from engine.deal import Deal
from engine.games.game import Game
from engine.moves import Move
from engine.open_hands import tricks_in_reach
from engine.record import Phase


@dataclass(frozen=True)
class OtherContract:
    trumps: Suit | None
    tricks: int
    made: list[Move]


def other_contracts(game: Game, deal: Deal) -> list[OtherContract]:
    """For a game in which one call settles everything."""
    start = deal.rewound(0)
    caller = start.record.chooser
    by_trumps: dict[Suit | None, list[Deal]] = {}
    for call in start.chooser_view.legal_moves if start.record.phase is Phase.BIDDING else ():
        if (after := start.play(call)).record.phase is not Phase.PLAY:
            return []
        by_trumps.setdefault(after.record.trumps, []).append(after)
    contracts = []
    for trumps, deals in by_trumps.items():
        tricks = tricks_in_reach(deals[0], caller.side)
        made = [each.moves[0] for each in deals if tricks >= (game.target(each.view(caller)) or 0)]
        contracts.append(OtherContract(trumps, tricks, made))
    return contracts
