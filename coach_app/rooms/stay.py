"""One page's stay in a room. Its polls bring in what is new, and move the room on."""

from collections.abc import Iterator
from dataclasses import replace

from coach_app.activities.settings import Settings
from coach_app.progress.journal import Journal
from coach_app.rooms.company import Bulletin, RoomScene, draw_bulletin, draw_sitters
from coach_app.rooms.database import Unavailable
from coach_app.rooms.desk import Change, Desk, Guest
from coach_app.rooms.lobby import Invitation, draw_lobby
from coach_app.rooms.names import clean_name
from coach_app.rooms.options import CHOICES, PAUSES
from coach_app.rooms.playing import Playing
from coach_app.rooms.room import Player, Room, Unseated
from coach_app.table.activity import Event, Happening
from coach_app.table.scene import Button, Message, Scene, Setting
from coach_app.table.talk import Volume
from coach_app.table.thinking import think
from engine.errors import BadInput
from engine.games.levels import Level
from engine.seats import Seat
from engine.words import capital

WATCHING_MS = 600
IDLE_MS = 1500
"""Between polls, while someone else may move, and while nobody can."""
CARD_MS = 350
TRICK_MS = 1100
"""The least that a card and a finished trick stay in sight, when the next is already waiting."""


class Farewell(Exception):
    """The person has given up their seat."""


class Stay:
    def __init__(
        self,
        desk: Desk,
        room: Room,
        guest: Guest,
        invitation: Invitation,
        settings: Settings,
        journal: Journal,
    ) -> None:
        self._desk, self._guest, self._invitation = desk, guest, invitation
        self._settings, self._journal = settings, journal
        self._playing: Playing | None = None
        self._refusal = self._failure = ""
        self._is_leaving = False
        self._drawn: object = None
        """All that the last scene showed of the room, apart from the deal."""
        self._take(room)
        self._sit_down()

    def _take(self, room: Room) -> None:
        self._now = self._desk.clock()
        self._me: Player = room.player(self._guest.key, self._now)
        self.room = room

    def _change(self, change: Change) -> None:
        self._take(self._desk.change(self.room, self._guest, change))

    def _sit_down(self) -> bool:
        """At the deal that this person has reached, on any of their pages. Whether it is new."""
        me, playing = self._me, self._playing
        if self.room.is_waiting(me):
            self._playing = None
        elif not playing or (playing.number, playing.seat) != (me.deal, me.seat):
            self._playing = Playing(self.room, me.deal, me.seat, self._journal)
        return self._playing is not playing

    @property
    def log(self) -> list[Message]:
        return self._playing.sitting.talk.heard if self._playing else []

    @property
    def stage(self) -> str:
        if not (playing := self._playing):
            return f"lobby {self.room.code}"
        return f"{'review' if playing.reviewing else 'deal'} {self.room.code} {playing.number}"

    @property
    def is_busy(self) -> bool:
        return bool(self._playing and self._playing.is_busy)

    @property
    def poll(self) -> int:
        room, playing = self.room, self._playing
        if room.is_computers_turn(self._now) and not self._failure:
            return min(WATCHING_MS, round(1000 * PAUSES[room.options.pace]))
        is_idle = playing and (playing.reviewing or room.awaited(self._now) is self._me)
        return IDLE_MS if is_idle else WATCHING_MS

    def handle(self, event: Event) -> Iterator[Happening]:
        self._refusal, self._is_leaving = "", False
        try:
            if self._playing and event.action == "move":
                yield from self._move(self._playing, event)
                return
            self._act(event)
        except Unseated:
            raise
        except BadInput as error:
            if self._playing:
                about = event.value if event.action == "move" else None
                yield Message(capital(str(error)), "wrong", about)
                return
            self._refusal = str(error)
        self._sit_down()
        yield self.scene()

    def _act(self, event: Event) -> None:
        action, value, playing = event.action, event.value, self._playing
        if action == "quit" and value == "sure":
            self._desk.change(self.room, self._guest, lambda room, me, _: room.without(me))
            raise Farewell
        if action == "quit":
            self._is_leaving = True
        elif action == "name":
            self._change(lambda room, me, _: room.renamed(me, clean_name(value)))
        elif action == "sit":
            self._change(lambda room, me, _: room.reseated(me, Seat.parse(value)))
        elif action == "free":
            self._change(lambda room, me, now: room.freed(me, Seat.parse(value), now))
        elif action in CHOICES:
            self._change(lambda room, me, now: room.with_option(me, action, value, now))
        elif action == "start":
            self._change(Room.started)
        elif action == "deal":
            number = playing.number if playing else len(self.room.deals)
            self._change(lambda room, me, now: room.moved_on(me, number, now))
        elif action == "rest":
            self._change(lambda room, _, now: room.rested(Seat.parse(value), now))
        elif action == "return":
            self._change(lambda room, me, _: room.returned(me))
        elif action == "coach":
            self._settings.choose(action, value)
        elif playing:
            playing.handle(event)

    def _move(self, playing: Playing, event: Event) -> Iterator[Happening]:
        self._take(self._desk.look(self.room))
        yield from self._follow(playing)
        move, progress = playing.clicked(event), self.room.progress
        if isinstance(move, Message):
            yield move
        elif move:
            self._change(lambda room, me, now: room.played(me, progress, move, now))
            for scene in self._follow(playing):
                yield replace(scene, waits=False)

    def carry_on(self) -> Iterator[Scene]:
        try:
            self._take(self._desk.look(self.room))
            self._take(self._desk.check_in(self.room, self._guest))
            self._move_the_room_on()
        except Unavailable as error:
            self._failure = str(error)
        else:
            self._failure = ""
        if self._sit_down():
            yield self.scene()
        if playing := self._playing:
            yield from self._follow(playing)
            if playing.settle():
                yield replace(self.scene(), waits=not playing.sitting.view.is_my_turn)
        if self._surroundings() != self._drawn:
            yield replace(self.scene(), waits=bool(playing))

    def _move_the_room_on(self) -> None:
        if self.room.is_due_to_start(self._now):
            self._change(lambda room, _, now: room.started_if_due(now))
        room = self.room
        if not room.is_computers_turn(self._now):
            return
        view = room.deals[-1].deal.chooser_view
        verdict = think(room.game, view, Level(room.options.level), explain=False)
        if verdict and room.is_computer_due(self._now):
            move = verdict.choice
            self._change(lambda latest, _, now: latest.played_by_computer(room.progress, move, now))

    def _follow(self, playing: Playing) -> Iterator[Scene]:
        for _ in playing.follow(self.room.deals[playing.number - 1]):
            tricks = playing.sitting.deal.record.tricks
            is_new_trick = len(tricks) > 1 and len(tricks[-1].cards) == 1
            yield self._table(playing, TRICK_MS if is_new_trick else CARD_MS)

    def _surroundings(self) -> object:
        if self._playing:
            return draw_sitters(self.room, self._me, self._now), self._bulletin()
        return self._lobby()

    def scene(self) -> Scene:
        if self._playing:
            return replace(self._table(self._playing), waits=False)
        self._drawn = lobby = self._lobby()
        return lobby

    def _lobby(self) -> Scene:
        problem = self._failure or self._refusal
        return draw_lobby(self.stage, self.room, self._me, self._now, self._invitation, problem)

    def _table(self, playing: Playing, longest_wait: int = 0) -> RoomScene:
        talk = playing.sitting.talk
        talk.volume = Volume.EVERY_MOVE if playing.is_over else self._settings.volume
        sitters, bulletin = draw_sitters(self.room, self._me, self._now), self._bulletin()
        self._drawn = sitters, bulletin
        scene = replace(
            playing.scene(self.stage),
            waits=True,
            settings=[] if playing.reviewing else self._coach_setting(),
            links=self._ways_out(),
        )
        return RoomScene(
            **vars(scene), sitters=sitters, bulletin=bulletin, longest_wait=longest_wait
        )

    def _coach_setting(self) -> list[Setting]:
        """Of the settings for practice, the only one that is not the host's."""
        setting = next(
            each for each in self._settings.draw("") if each.buttons[0].action == "coach"
        )
        buttons = [b for b in setting.buttons if self.room.allows_hints or b.value != "mistakes"]
        return [replace(setting, buttons=buttons)]

    def _ways_out(self) -> list[Button]:
        if self._is_leaving:
            return [Button("Give up my seat", "quit", "sure"), Button("No, stay", "stay")]
        return [Button(f"Leave room {self.room.code}", "quit")]

    def _bulletin(self) -> Bulletin | None:
        if self._failure:
            return Bulletin(self._failure)
        return draw_bulletin(self.room, self._me, self._now)
