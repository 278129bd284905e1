"""My deals: the boards of a file, and the ways to play or review each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from coach_app.activities.file_review import FileReview, whose_choices
from coach_app.progress.journal import Journal
from coach_app.table.activity import Activity, Address, Event, Happening
from coach_app.table.drawing import draw_hands
from coach_app.table.scene import Ask, Button, Listing, Message, Scene, Setting, Share, Story, Tile
from coach_app.table.sources import Given, link_to
from engine.bidding.calls import call_label
from engine.cards import SUITS, parse_trumps, suit_labels
from engine.errors import BadInput, quoted
from engine.games.bridge.rules import Contract
from engine.games.catalogue import GAMES
from engine.records.board import Board
from engine.records.export import write_pbn
from engine.records.study import Study, why_not_reviewed
from engine.seats import SEATS, Seat
from engine.words import capital, count_of

PAGE = 12
LONGEST_COMMENTARY = 20_000
_SEATS = {str(seat): seat.label for seat in SEATS}
_TRUMPS = {**{str(suit): suit.symbol for suit in reversed(SUITS)}, "NT": "NT"}
_LEVELS = {str(level): str(level) for level in range(1, 8)}


def _tile(board: Board) -> Tile:
    lines = [board.result_text, *(f"Problem: {problem}." for problem in board.problems[:1])]
    title = capital(board.name) + (f", {board.room[:20]} room" if board.room else "")
    diagram = {
        str(seat): suit_labels(hand or (), void="\u2013" if hand else "?", gap=" ")
        for seat, hand in board.hands.items()
    }
    return Tile("", title, "\n".join(lines), str(board.place), action="board", diagram=diagram)


class OneBoard:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.contract = board.contract or Contract(3, None)
        self.seat = self.declarer = board.declarer or Seat.SOUTH
        self.is_sharing = False

    def handle(self, event: Event) -> None:
        self.is_sharing = event.action == "share" and not self.is_sharing
        if event.action == "seat":
            self.seat = Seat.parse(event.value)
        elif event.action == "declarer":
            self.declarer = Seat.parse(event.value)
        elif event.action == "level" and event.value in _LEVELS:
            self.contract = Contract(int(event.value), self.contract.trumps)
        elif event.action == "trumps":
            self.contract = Contract(self.contract.level, parse_trumps(event.value))

    def _links(self) -> dict[str, str]:
        """By what each does."""
        board, links = self.board, {}
        name = board.number_text
        if not why_not_reviewed(board):
            study = Study.of(board, self.seat)
            given = Given(study.game, "", study.deal, study.seat, name)
            links["Review the play"] = link_to(given, study.deal, review="0")
        deal = board.deal(self.contract, self.declarer)
        links["Play as Bridge"] = link_to(Given(GAMES["bridge"], "", deal, self.seat, name))
        with suppress(BadInput):
            given = Given(GAMES["minibridge"], "", board.minibridge_deal(), self.seat, name)
            links["Play as Minibridge"] = link_to(given)
        return links

    def _about(self) -> list[str]:
        board = self.board
        players = ", ".join(f"{seat.label}: {name}" for seat, name in board.players.items())
        auction = " ".join(call_label(c) if c[0].isdigit() else c for c in board.auction)
        dealer = f"{board.dealer.label} dealt. " if board.dealer else ""
        lines = (
            board.event,
            board.result_text,
            players,
            dealer + (auction and f"Auction: {auction}"),
        )
        return [line for line in lines if line]

    def scene(self, stage: str) -> Scene:
        board = self.board
        links = self._links() if board.has_all_hands else {}
        remarks = [f"{capital(text)}." for text in (*board.problems, *board.notes)]
        if not links:
            remarks.append("This board cannot be played, as not all four hands are known.")
        elif "Play as Minibridge" not in links:
            remarks.append("Each side has 20 points, so in Minibridge it would be dealt again.")
        if links and self.seat is self.declarer.partner:
            remarks.append(
                f"{self.seat.label} is dummy, so you would play as {self.declarer.label}."
            )
        places = draw_hands({seat: hand for seat, hand in board.hands.items() if hand}, {}, True)
        details = {"Play as Bridge": f"{self.contract.label} by {self.declarer.label}"}
        buttons = [
            Button(label, "leave", link, details.get(label, ""), "" if place else "primary")
            for place, (label, link) in enumerate(links.items())
        ]
        shared = Share(list(links.items()), ("board.pbn", write_pbn([board])))
        return Scene(
            stage,
            story=Story("", capital(board.name), self._about(), is_plain=True),
            places=[replace(place, name=Seat(place.seat).label) for place in places],
            message=Message("\n".join(remarks)) if remarks else None,
            buttons=buttons,
            settings=self._settings() if links else [],
            commentary=board.commentary[:LONGEST_COMMENTARY],
            ways=[Button("All boards", "list"), Button("Share", "share")],
            share=shared if self.is_sharing else None,
        )

    def _settings(self) -> list[Setting]:
        return [
            Setting.of("Your seat", "seat", _SEATS, str(self.seat)),
            Setting.of("Bridge contract: level", "level", _LEVELS, str(self.contract.level)),
            Setting.of("Trumps", "trumps", _TRUMPS, str(self.contract.trumps or "NT")),
            Setting.of("Declarer", "declarer", _SEATS, str(self.declarer)),
        ]


class Boards(Activity):
    """A file is too big for an address, so it lasts only while the page is open."""

    def __init__(self, boards: Sequence[Board], address: Address, journal: Journal) -> None:
        self.boards, self.journal = boards, journal
        self._shown, self._page = boards, 0
        self._one = OneBoard(boards[0]) if len(boards) == 1 else None
        self._choices = whose_choices(boards)
        self._whose = next(iter(self._choices), "")
        self._review: FileReview | None = None
        self._is_reviewing = False

    @property
    def address(self) -> Address:
        return {}

    @property
    def stage(self) -> str:
        if self._one:
            return f"board {self._one.board.place}"
        return "file review" if self._is_reviewing else f"boards {self._page} {len(self._shown)}"

    @property
    def is_busy(self) -> bool:
        return bool(self._is_reviewing and self._review and not self._review.is_done)

    def handle(self, event: Event) -> Iterator[Happening]:
        action, value = event.action, event.value
        if action == "list":
            self._one, self._is_reviewing = None, False
        elif self._one:
            self._one.handle(event)
        elif self._is_reviewing and self._review:
            self._review.handle(event)
        elif action == "board":
            self._one = next((OneBoard(b) for b in self.boards if str(b.place) == value), None)
        elif action == "page" and value in ("-1", "1"):
            self._page = min(max(0, self._page + int(value)), (len(self._shown) - 1) // PAGE)
        elif action == "answer":
            self._find(value.strip().lower())
        elif action == "faulty":
            self._shown, self._page = [b for b in self.boards if b.problems] or self.boards, 0
        elif action == "whose" and value in self._choices:
            self._whose, self._review = value, None
        elif action == "review" and self._choices:
            self._review = self._review or FileReview(self.boards, self._whose, self.journal)
            self._is_reviewing = True
        yield self.scene()

    def _find(self, text: str) -> None:
        def fits(board: Board) -> bool:
            if text.isdecimal():
                return board.number_text == text
            return any(text in name.lower() for name in (board.name, *board.players.values()))

        if not (found := [board for board in self.boards if fits(board)]):
            raise BadInput(f"no board has the number or the player {quoted(text)}.")
        self._shown, self._page = found, 0
        self._choices = whose_choices(self.boards, text)
        if self._whose not in self._choices:
            self._whose, self._review = next(iter(self._choices), ""), None

    def carry_on(self) -> Iterator[Scene]:
        if self._is_reviewing and self._review and self._review.carry_on():
            yield self.scene()

    def scene(self) -> Scene:
        if self._one:
            return self._one.scene(self.stage)
        if self._is_reviewing and self._review:
            return self._review.scene(self.stage)
        start, faulty = self._page * PAGE, sum(bool(board.problems) for board in self.boards)
        page = self._shown[start : start + PAGE]
        lines = ["Choose a board to play it with the coach, review it, or share it."]
        buttons = (
            [Button("Review the whole file", "review", look="primary")] if self._choices else []
        )
        if faulty:
            lines.append(f"Problems were found in {count_of(faulty, 'board')}. The rest loaded.")
            buttons.append(Button("Show the problems", "faulty"))
        is_narrowed = len(self._shown) < len(self.boards)
        turns = [
            Button("◀ Earlier", "page", "-1", enabled=start > 0),
            Button("Later ▶", "page", "1", enabled=start + PAGE < len(self._shown)),
        ]
        whose = Setting.of("Whose play to review", "whose", self._choices, self._whose)
        title = f"{start + 1} to {start + len(page)} of {len(self._shown)}"
        return Scene(
            self.stage,
            story=Story("", capital(count_of(len(self.boards), "board")), lines),
            ask=Ask("search", "Find a board by number, or a player")
            if self.boards[PAGE:]
            else None,
            buttons=[*buttons, *([Button("Show all", "answer")] if is_narrowed else [])],
            settings=[whose] if self._choices else [],
            listings=[Listing(title, [_tile(board) for board in page])],
            links=turns if self._shown[PAGE:] else [],
        )
