"""The Friends page: the way in, then a room's lobby, then its table."""

from collections.abc import Iterator
from contextlib import suppress

from coach_app.activities.settings import Settings
from coach_app.network import shared_page
from coach_app.progress.journal import Journal
from coach_app.rooms.database import Unavailable
from coach_app.rooms.desk import Desk, Guest
from coach_app.rooms.lobby import draw_door, invite
from coach_app.rooms.names import LONGEST_NAME, clean_name
from coach_app.rooms.options import Options
from coach_app.rooms.room import Room, Unseated
from coach_app.rooms.stay import Farewell, Stay
from coach_app.table.activity import Activity, Address, Event, Happening, Introduction
from coach_app.table.scene import Message, Scene
from engine.errors import BadInput
from engine.games.catalogue import PLAYABLE, find_game

RETRY_MS = 3000
_DOOR = "door"


class Friends(Activity):
    _guest: Guest
    """Known from the page's hello, which comes before anything else."""

    def __init__(
        self, address: Address, journal: Journal, desk: Desk, network: str = "", host: str = ""
    ) -> None:
        """`network` is the visitor's address, and `host` the one that the server listens on."""
        self._desk, self._network, self._host = desk, network, host
        self._journal = journal
        game = find_game(address.get("game") or Options().game, PLAYABLE)
        self._game = game.rules.name
        self._settings = Settings({"coach": address.get("coach", "")}, game, "")
        self._wanted = address.get("room", "")
        """The room that the address names, until it lets the visitor in or turns them away."""
        self._stay: Stay | None = None
        self._name = self._page = self._problem = ""
        self._is_private = False
        self._rooms: list[str] = []

    def meet(self, introduction: Introduction) -> None:
        guest = Guest.of(introduction.secret, self._network)
        if self._stay and guest == self._guest:
            return
        self._guest, self._wanted, self._stay = guest, self.address.get("room", ""), None
        self._page, self._is_private = shared_page(introduction.url, self._host)
        with suppress(BadInput):
            self._name = clean_name(introduction.name)
        self._arrive()

    def _arrive(self) -> None:
        if not self._wanted:
            self._turn_away("")
            return
        try:
            self._enter(self._desk.join(self._guest, self._name, self._wanted))
        except Unavailable as error:
            self._problem = str(error)
        except BadInput as error:
            self._turn_away(str(error))

    def _enter(self, room: Room) -> None:
        invitation = invite(room.code, self._page, self._is_private)
        self._stay = Stay(self._desk, room, self._guest, invitation, self._settings, self._journal)
        self._wanted = self._problem = ""

    def _turn_away(self, problem: str) -> None:
        self._stay, self._wanted, self._problem = None, "", problem
        try:
            self._rooms = self._desk.rooms_of(self._guest)
        except Unavailable as error:
            self._problem = str(error)

    @property
    def address(self) -> Address:
        if self._stay:
            return {"room": self._stay.room.code, **self._settings.address("")}
        if self._wanted:
            return {"room": self._wanted}
        return {} if self._game == Options().game else {"game": self._game}

    @property
    def log(self) -> list[Message]:
        return self._stay.log if self._stay else []

    @property
    def stage(self) -> str:
        return self._stay.stage if self._stay else _DOOR

    @property
    def is_busy(self) -> bool:
        return bool(self._stay and self._stay.is_busy)

    @property
    def poll(self) -> int | None:
        if self._stay:
            return self._stay.poll
        return RETRY_MS if self._wanted else None

    def scene(self) -> Scene:
        if self._stay:
            return self._stay.scene()
        name = self._name[:LONGEST_NAME].encode(errors="ignore").decode()
        return draw_door(_DOOR, self._game, name, self._rooms, self._problem)

    def handle(self, event: Event) -> Iterator[Happening]:
        if event.action == "name":
            self._name = event.value
        try:
            if self._stay:
                yield from self._stay.handle(event)
                return
            self._at_the_door(event)
        except Farewell:
            self._turn_away("")
        except BadInput as error:
            self._turn_away(str(error))
        yield self.scene()

    def _at_the_door(self, event: Event) -> None:
        desk, guest = self._desk, self._guest
        if event.action == "game":
            self._game = find_game(event.value, PLAYABLE).rules.name
        elif event.action == "create":
            self._enter(desk.create(guest, self._name, self._game))
        elif event.action == "find":
            self._enter(desk.find(guest, self._name, self._game))
        elif event.action in ("join", "back"):
            self._enter(desk.join(guest, self._name, event.value))

    def handle_stale(self, event: Event) -> Iterator[Happening]:
        if event.action == "move":
            yield Message("That page was out of date, so nothing was played.", "wrong")

    def carry_on(self) -> Iterator[Scene]:
        if self._stay:
            try:
                yield from self._stay.carry_on()
            except Unseated as error:
                self._turn_away(str(error))
                yield self.scene()
        elif self._wanted:
            self._arrive()
            yield self.scene()
