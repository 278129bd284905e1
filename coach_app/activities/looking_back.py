"""What follows a practice deal: its review is worked out, and may then be opened."""

from collections.abc import Callable

from coach_app.activities.reviewing import Reviewing
from coach_app.table.sitting import Sitting
from coach_app.table.thinking import Retrospect
from engine.coach.hindsight import Unsolved
from engine.review import Review


class LookingBack:
    def __init__(
        self,
        sitting: Sitting,
        opens_at: int | None = None,
        edit: Callable[[Review], Review] = lambda review: review,
    ) -> None:
        """`opens_at` is the move at which the review is to open as soon as it is ready."""
        self.is_done = False
        self.review: Review | None = None
        self.reviewing: Reviewing | None = None
        self._sitting, self._opens_at, self._edit = sitting, opens_at, edit
        self._retrospect: Retrospect | None = None

    @property
    def cursor(self) -> int | None:
        """Where the review is open, or is about to be."""
        return self.reviewing.cursor if self.reviewing else self._opens_at

    def open(self, cursor: int | None = None) -> None:
        """By default, at the thing to take away."""
        if self.review:
            cursor = self.review.takeaway_number if cursor is None else cursor
            self.reviewing = Reviewing(self._sitting.game, self._sitting.deal, self.review, cursor)

    def carry_on(self) -> bool:
        """Whether the coach has now had its say."""
        sitting = self._sitting
        self._retrospect = self._retrospect or Retrospect(
            sitting.game, sitting.deal, sitting.seat, heard=sitting.heard
        )
        try:
            if (review := self._retrospect.ask()) is None:
                return False
            self.review = self._edit(review)
            sitting.say(self.review.takeaway, "takeaway")
        except Unsolved:
            sitting.say("I could not work out a review of this deal. Reload to try again.")
        if self._opens_at is not None:
            self.open(self._opens_at)
        self.is_done, self._opens_at = True, None
        return True
