"""Draws the way in, and a room before its cards are dealt. `lobby.js` is the other half."""

import math
from dataclasses import asdict, dataclass, field
from functools import lru_cache

import segno

from coach_app.rooms.names import COMPUTER, LONGEST_NAME
from coach_app.rooms.options import CHOICES
from coach_app.rooms.room import AWAY_SECONDS, IDLE_HOURS, Player, Room
from coach_app.table.scene import Button, Scene, Setting
from engine.games.catalogue import PLAYABLE
from engine.seats import SEATS, Seat
from engine.words import capital

_LABELS = {
    "game": "Game",
    "level": "Computer players",
    "hints": "Hints and grades",
    "pace": "The computer's pace",
}
_SMALL_PRINT = (
    f"If someone is away for {AWAY_SECONDS} seconds, the computer plays for them until they are "
    f"back. A room ends when everyone has left, or when nobody has come for {IDLE_HOURS} hours."
)


@dataclass(frozen=True)
class Chair:
    seat: str
    label: str
    name: str
    note: str
    is_mine: bool = False
    is_free: bool = False
    action: str = ""


@dataclass(frozen=True)
class Invitation:
    code: str
    link: str
    qr: str
    caution: str


@dataclass(frozen=True)
class Lobby:
    title: str
    status: str
    problem: str
    name: str
    default_name: str
    chairs: list[Chair] = field(default_factory=list)
    centre: str = ""
    invitation: Invitation | None = None
    terms: list[tuple[str, str]] = field(default_factory=list)
    """The host's choices, for those who cannot change them."""
    longest_name: int = LONGEST_NAME
    small_print: str = _SMALL_PRINT


@dataclass(frozen=True, kw_only=True)
class LobbyScene(Scene):
    lobby: Lobby


@lru_cache(maxsize=256)
def invite(code: str, page: str, is_private: bool) -> Invitation:
    """`page` is this page's address, as others would reach it."""
    link = f"{page}?room={code}"
    qr = segno.make_qr(link).svg_data_uri(border=3, light="#fff", omitsize=True)
    caution = (
        "This link opens on this computer alone. For other devices on your network, "
        "start Trickcoach with --host 0.0.0.0."
    )
    return Invitation(code, link, qr, caution if is_private else "")


def _title(option: str, value: str) -> str:
    return PLAYABLE[value].title if option == "game" else capital(value)


def _setting(option: str, chosen: str) -> Setting:
    titles = {value: _title(option, value) for value in CHOICES[option]}
    return Setting.of(_LABELS[option], option, titles, chosen)


def draw_door(stage: str, game: str, name: str, rooms: list[str], problem: str) -> LobbyScene:
    status = "No sign-up. Everyone has their own coach, and the computer fills any empty seat."
    return LobbyScene(
        stage,
        lobby=Lobby("Play with friends", status, problem, name, "Optional"),
        settings=[_setting("game", game)],
        buttons=[
            Button("Create room", "create", look="primary"),
            Button("Join room", "join"),
            Button("Find match", "find"),
        ],
        ways=[Button(f"Back to room {code}", "back", code, look="chosen") for code in rooms],
    )


def draw_lobby(
    stage: str, room: Room, me: Player, now: float, invitation: Invitation, problem: str
) -> LobbyScene:
    is_host = room.host(now) is me and not room.deals
    is_found = room.starts_at is not None
    options = asdict(room.options)
    chooses = is_host and not is_found
    centre = ""
    if room.starts_at is not None and not room.deals:
        centre = f"0:{max(0, math.ceil(room.starts_at - now)):02}"
    lobby = Lobby(
        "Finding a match" if centre else f"{room.game.title} with friends",
        _status(room, me, now),
        problem,
        me.name,
        f"Player {me.number}",
        [_chair(room, seat, me, now) for seat in SEATS],
        centre,
        None if is_found else invitation,
        [] if chooses else [(_LABELS[name], _title(name, options[name])) for name in options],
    )
    buttons = [Button("Start", "start", look="primary")] if is_host else []
    if room.deals and room.deals[-1].is_over:
        buttons = [Button("Next deal", "deal", look="primary")]
    return LobbyScene(
        stage,
        lobby=lobby,
        settings=[_setting(name, value) for name, value in options.items()] if chooses else [],
        buttons=buttons,
        links=[Button("Leave the room", "quit", "sure")],
    )


def _status(room: Room, me: Player, now: float) -> str:
    if room.deals:
        return f"The match has begun. You take over {me.seat.label} at the next deal."
    if room.starts_at is not None:
        return (
            f"Waiting for others who want to play {room.game.title}. When the count ends, "
            "computer players fill the empty seats."
        )
    if (host := room.host(now)) is not me:
        return f"Waiting for {host.label} to start. Partners sit opposite each other."
    if room.free_seats:
        return "Pass on the code or the link, and press Start when everyone is here."
    return "Everyone is here. Partners sit opposite each other."


def _chair(room: Room, seat: Seat, me: Player, now: float) -> Chair:
    place, holder, host = (str(seat), seat.label), room.holder(seat), room.host(now)
    if holder is None:
        return Chair(*place, COMPUTER, "Sit here", is_free=True, action="sit")
    if holder.is_away(now):
        can_free = host is me and not room.deals
        note, action = ("Away: free seat", "free") if can_free else ("away", "")
        return Chair(*place, holder.label, note, action=action)
    notes = {"you": holder is me, "partner": seat is me.seat.partner, "host": holder is host}
    note = ", ".join(word for word, applies in notes.items() if applies)
    return Chair(*place, holder.label, note, is_mine=holder is me)
