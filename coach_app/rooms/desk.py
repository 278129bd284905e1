"""The way into rooms, with its limits, and the one way to change a room."""

import re
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256

from coach_app.rooms.database import Database
from coach_app.rooms.names import clean_name
from coach_app.rooms.options import Options
from coach_app.rooms.room import Player, Room, Unseated
from coach_app.rooms.store import Store
from engine.errors import BadInput, quoted

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowels, a code spells no word. With no digits, a tablet's keyboard need not change."""
CODE_LENGTH = 6
MATCH_WAIT_SECONDS = 20
CHECK_IN_SECONDS = 5
"""How often a page records that its person is still there."""
MOST_ROOMS = 1000
MOST_ROOMS_A_NETWORK = 200
MOST_ROOMS_A_BROWSER = 10
WRONG_CODE_MINUTES = 10
MOST_WRONG_CODES_A_BROWSER = 10
MOST_WRONG_CODES_A_NETWORK = 300
"""A class shares an address. One browser is stopped long before it can use up the class's."""

Change = Callable[[Room, Player, float], Room]


@dataclass(frozen=True)
class Guest:
    """A browser and its network address, known only by their hashes."""

    key: str
    network: str

    @classmethod
    def of(cls, secret: str, address: str) -> "Guest":
        return cls(sha256(secret.encode()).hexdigest(), sha256(address.encode()).hexdigest())


def read_code(text: str) -> str:
    """As people type it, or a whole link pasted in."""
    in_link = re.search(r"room=(\w*)", text, re.IGNORECASE)
    return re.sub(r"[\s-]", "", in_link[1] if in_link else text).upper()


class Desk:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self.database = database
        self.clock = clock

    @contextmanager
    def _store(self) -> Iterator[Store]:
        with self.database.transaction() as connection:
            yield Store(connection)

    @contextmanager
    def _door(self) -> Iterator[tuple[Store, float]]:
        # Apart, because a refusal undoes all that its transaction has done.
        with self._store() as store:
            store.lock_the_door()
            store.sweep(now := self.clock())
            store.forget_wrong_codes(now - WRONG_CODE_MINUTES * 60)
        with self._store() as store:
            store.lock_the_door()
            yield store, self.clock()

    def rooms_of(self, guest: Guest) -> list[str]:
        with self._store() as store:
            return store.rooms_of(guest.key, self.clock())

    def create(self, guest: Guest, name: str, game: str) -> Room:
        with self._door() as (store, now):
            return _admit(store, _new_room(store, guest, game, now), guest, name, now)

    def find(self, guest: Guest, name: str, game: str) -> Room:
        with self._door() as (store, now):
            for code in store.seeking(game, now):
                room = _locked(store, code)
                if not (room.deals or room.is_ended) and (room.free_seats or room.seats(guest.key)):
                    return _admit(store, room, guest, name, now)
            room = _new_room(store, guest, game, now, starts_at=now + MATCH_WAIT_SECONDS)
            return _admit(store, room, guest, name, now)

    def join(self, guest: Guest, name: str, typed: str) -> Room:
        if not (code := read_code(typed)):
            raise BadInput(f"Type the room's code first. It has {CODE_LENGTH} letters.")
        with self._door() as (store, now):
            # Nobody is ever locked out of a seat that they hold.
            if code not in store.rooms_of(guest.key, now):
                _check_wrong_codes(store, guest)
            if set(code) <= set(CODE_LETTERS):
                store.lock(code)
                if room := store.read(code):
                    return _admit(store, room, guest, name, now)
            store.add_wrong_code(guest.key, guest.network, now)
        raise Unseated(
            f"There is no room with the code {quoted(code, 12)}. Check its {CODE_LENGTH} letters "
            "with whoever invited you."
        )

    def look(self, known: Room) -> Room:
        with self._store() as store:
            return store.read(known.code, known) or _gone(known.code)

    def check_in(self, room: Room, guest: Guest) -> Room:
        now = self.clock()
        if now - room.player(guest.key, now).seen_at < CHECK_IN_SECONDS:
            return room
        return self.change(room, guest, lambda room, *_: room)

    def change(self, known: Room, guest: Guest, change: Change) -> Room:
        """The room that comes back is already stored, and so is safe to show."""
        with self._store() as store:
            old, now = _locked(store, known.code, known), self.clock()
            room = old.attended(guest.key, now)
            store.save(old, new := change(room, room.player(guest.key, now), now))
        return new


def _gone(code: str) -> Room:
    return Room(code, Options(), 0.0, is_ended=True)


def _locked(store: Store, code: str, known: Room | None = None) -> Room:
    store.lock(code)
    return store.read(code, known) or _gone(code)


def _admit(store: Store, room: Room, guest: Guest, name: str, now: float) -> Room:
    joined = room.joined(guest.key, clean_name(name), now)
    if not room.seats(guest.key) and len(store.rooms_of(guest.key, now)) >= MOST_ROOMS_A_BROWSER:
        raise Unseated(
            f"You have seats in {MOST_ROOMS_A_BROWSER} rooms, which is the most allowed. "
            "Go back to one of them and leave it first."
        )
    store.save(room, joined)
    return joined


def _any_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _new_room(
    store: Store, guest: Guest, game: str, now: float, starts_at: float | None = None
) -> Room:
    if store.open_rooms() >= MOST_ROOMS:
        raise BadInput(f"This server has {MOST_ROOMS} rooms open, its limit. Try again later.")
    if store.open_rooms(guest.network) >= MOST_ROOMS_A_NETWORK:
        raise BadInput(
            f"Your network has {MOST_ROOMS_A_NETWORK} rooms open, its limit. Try again later."
        )
    code = _any_code()
    while store.read(code):
        code = _any_code()
    store.add(room := Room(code, Options(game), now, starts_at), guest.network)
    return room


def _check_wrong_codes(store: Store, guest: Guest) -> None:
    own, shared = store.wrong_codes(guest.key, guest.network)
    if own >= MOST_WRONG_CODES_A_BROWSER or shared >= MOST_WRONG_CODES_A_NETWORK:
        source = "this browser" if own >= MOST_WRONG_CODES_A_BROWSER else "your network"
        raise Unseated(
            f"Too many wrong codes have come from {source}. "
            f"Wait {WRONG_CODE_MINUTES} minutes, and try again."
        )
