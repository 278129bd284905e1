"""Words for a person who is dummy. A game's own are for someone who has choices to make."""

from dataclasses import dataclass

from engine.games.game import Game
from engine.seats import Seat
from engine.view import View
from engine.words import count_of, spelled


@dataclass(frozen=True)
class Dummy:
    chooser: Seat
    goal = "You are dummy: partner plays both hands."
    takeaway = "Dummy has no choices to judge. The review shows how the play went."

    @classmethod
    def of(cls, view: View) -> "Dummy | None":
        """None for a seat that chooses its own cards."""
        chooser = view.record.rules.chooser(view.record, view.seat)
        return None if chooser is view.seat else cls(chooser)

    @property
    def introduction(self) -> str:
        return (
            "You are dummy in this deal: your cards lie face up, and your partner, "
            f"{self.chooser.label}, chooses them. Watch, and I will say what is going on."
        )

    @property
    def prompt(self) -> str:
        """When it is dummy's turn."""
        return f"{self.chooser.label} is choosing one of your cards…"

    def verdict(self, game: Game, view: View) -> str:
        won = count_of(view.record.won(view.seat.side), "trick")
        return f"Your side won {won}, and needed {spelled(game.target(view) or 0)}."
