"""One player's decisions over a whole file, the costliest first.

It has no thread of its own. Each tick starts the next board, so it stops when the page is left.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from coach_app.progress.journal import Journal
from coach_app.progress.recorder import Recorder
from coach_app.table.activity import Event
from coach_app.table.scene import Button, Listing, Message, Scene, Story, Tile
from coach_app.table.sources import LEARNER, Given, link_to
from coach_app.table.thinking import Retrospect
from engine.coach.grading import Grade
from engine.coach.hindsight import Unsolved
from engine.deal import Deal
from engine.match import Score
from engine.records.board import Board
from engine.records.study import Study, costliest, why_not_reviewed
from engine.review import Mark, TurningPoint
from engine.search.pool import Urgency
from engine.seats import SEATS, Seat
from engine.words import capital, count_of

NAMES_OFFERED = 4
SHOWN = 30
_NAME = "name:"


def whose_choices(boards: Sequence[Board], search: str = "") -> dict[str, str]:
    """The seats, after the players named most often. None if there is no play to review."""
    played = [board for board in boards if not why_not_reviewed(board)]
    names = Counter(name for board in played for name in board.players.values())
    found = [name for name, _ in names.most_common() if search in name.lower()]
    choices = {_NAME + name: name[:24] for name in found[:NAMES_OFFERED]}
    return choices | {str(seat): seat.label for seat in SEATS} if played else {}


def _seats(boards: Sequence[Board], whose: str) -> Iterator[tuple[Board, Seat]]:
    """Dummy makes no decisions, so those boards are left out."""
    for board in boards:
        for seat in SEATS if not why_not_reviewed(board) else ():
            is_theirs = whose in (str(seat), _NAME + board.players.get(seat, ""))
            if is_theirs and seat.partner is not board.declarer:
                yield board, seat


def _source(study: Study) -> Given:
    return Given(study.game, "", study.deal, study.seat, study.board.number_text)


def _turned(study: Study) -> Deal:
    """As the practice page will have it, so that both judge the same views."""
    return _source(study).deal(Score()).play_all(study.deal.moves)


class FileReview:
    def __init__(self, boards: Sequence[Board], whose: str, journal: Journal) -> None:
        self.journal = journal
        self._seats = list(_seats(boards, whose))
        self._done = 0
        self._current: tuple[Study, Retrospect] | None = None
        self._found: list[tuple[Study, TurningPoint]] = []
        self._message: Message | None = None

    @property
    def is_done(self) -> bool:
        return self._done == len(self._seats)

    def carry_on(self) -> bool:
        """Whether another board is finished."""
        has_news = self._current is not None
        if self._current:
            study, retrospect = self._current
            with suppress(Unsolved):
                if (review := retrospect.ask()) is None:
                    return False
                self._found += [(study, point) for point in review.points]
            self._current, self._done = None, self._done + 1
        if self._current is None and not self.is_done:
            study = Study.of(*self._seats[self._done])
            self._current = (
                study,
                Retrospect(study.game, _turned(study), LEARNER, Urgency.BACKGROUND),
            )
        return has_news

    @property
    def _mistakes(self) -> list[tuple[Study, TurningPoint]]:
        return [each for each in self._found if each[1].mark in (Mark.MISTAKE, Mark.LUCKY)]

    def handle(self, event: Event) -> None:
        if event.action == "keep":
            added = sum(
                Recorder(self.journal, _source(study)).note(
                    _turned(study).rewound(point.number - 1).view(LEARNER),
                    point.technique,
                    Grade.MISTAKE,
                )
                for study, point in self._mistakes
            )
            text = f"{capital(count_of(added, 'new puzzle'))} added to Review my mistakes."
            self._message = Message(text)

    def scene(self, stage: str) -> Scene:
        found, total = costliest(self._found), len(self._seats)
        tiles = [
            Tile(
                "",
                f"{capital(study.board.name)}. {point.title}",
                f"{capital(point.mark)}. {point.text}",
                link_to(_source(study), study.deal, review=str(point.number)),
            )
            for study, point in found[:SHOWN]
        ]
        lines = ["Each board takes a few seconds. The list grows as they are done."]
        if self.is_done:
            lines = [
                f"I looked at {count_of(total, 'board')}, and found "
                f"{count_of(len(found), 'decision')} worth a second look."
            ]
        lines.append(
            "The coach does not read the auction, and says so where that could change its verdict. "
            "In its words you sit South, with the table turned."
        )
        title = "The review of this file" if self.is_done else "Reviewing…"
        keep = f"Add {count_of(len(self._mistakes), 'mistake')} to Review my mistakes"
        return Scene(
            stage,
            story=Story("", title, lines, self._done, total),
            message=self._message,
            buttons=[Button(keep, "keep", look="primary")] if self._mistakes else [],
            ways=[Button("All boards", "list")],
            listings=[Listing("Costliest first" if tiles else "", tiles)],
        )
