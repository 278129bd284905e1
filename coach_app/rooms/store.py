"""Reads and writes rooms. A room is its options, its people, and its deals and moves."""

from dataclasses import asdict, replace
from typing import Any

import sqlalchemy as sql

from coach_app.rooms.database import DEALS, MOVES, PLAYERS, ROOMS, SCHEMA, WRONG_CODES
from coach_app.rooms.options import CHOICES, Options
from coach_app.rooms.room import IDLE_HOURS, Player, Room, Unseated
from engine.cards import Card
from engine.errors import BadInput
from engine.seats import Seat

REMEMBERED_DAYS = 7
"""How long an ended room's code is kept, to tell it from a wrong one."""

_POLL = (
    sql.select(ROOMS, PLAYERS)
    .outerjoin_from(ROOMS, PLAYERS, PLAYERS.c.room == ROOMS.c.code)
    .where(ROOMS.c.code == sql.bindparam("code"))
    .order_by(PLAYERS.c.number)
)


class Store:
    """Lasts for one transaction. One that writes takes a lock first, and reads afterwards."""

    def __init__(self, connection: sql.Connection) -> None:
        self._run = connection.execute

    def lock(self, code: str) -> None:
        self._run(ROOMS.update().where(ROOMS.c.code == code).values(progress=ROOMS.c.progress))

    def lock_the_door(self) -> None:
        """Arrivals go one at a time, so that limits are exact and seekers find each other."""
        self._run(SCHEMA.update().values(version=SCHEMA.c.version))

    def read(self, code: str, known: Room | None = None) -> Room | None:
        """With the room as last `known`, this is one query unless there are new moves."""
        if not (rows := self._run(_POLL, {"code": code}).all()):
            return None
        top = rows[0]
        players = tuple(
            Player(r.key, r.number, Seat(r.seat), r.name, r.seen_at, r.deal, r.is_resting)
            for r in rows
            if r.key
        )
        options = Options(top.game, top.level, top.hints, top.pace)
        room = Room(
            code, options, top.active_at, top.starts_at, top.moved_at, top.is_ended, players
        )
        if room.is_ended:
            return room
        room = replace(room, deals=known.deals if known else ())
        try:
            if any(value not in CHOICES[name] for name, value in asdict(options).items()):
                raise BadInput("an unknown option")
            return room if room.progress == top.progress else self._caught_up(room)
        except BadInput:
            raise Unseated(f"This server cannot read room {code}, so start another.") from None

    def _caught_up(self, room: Room) -> Room:
        def since(table: sql.Table) -> list[Any]:
            rows = table.select().where(table.c.room == room.code, table.c.deal >= len(room.deals))
            return list(self._run(rows.order_by(*table.primary_key)))

        # In this order, every deal but the last that is read has all of its moves.
        deals, moves = since(DEALS), since(MOVES)
        for deal in deals:
            if deal.deal > len(room.deals):
                pack = tuple(map(Card.parse, deal.pack.split()))
                room = room.with_deal(pack, Seat.parse(deal.dealer))
            for row in moves:
                if row.deal == deal.deal and row.number >= len(room.deals[-1].deal.moves):
                    room = room.with_move(room.game.rules.parse_move(row.move), row.by_computer)
        return room

    def add(self, room: Room, network: str) -> None:
        self._run(ROOMS.insert().values(code=room.code, network=network, **_heading(room)))

    def save(self, old: Room, new: Room) -> None:
        code = new.code
        if new.is_ended:
            self._end(ROOMS.c.code == code)
            return
        self._run(ROOMS.update().where(ROOMS.c.code == code).values(_heading(new)))
        if new.players != old.players:
            self._run(PLAYERS.delete().where(PLAYERS.c.room == code))
            people = [vars(each) | {"room": code, "seat": str(each.seat)} for each in new.players]
            self._run(PLAYERS.insert(), people)
        if new.progress == old.progress:
            return
        latest, place = new.deals[-1], {"room": code, "deal": len(new.deals)}
        if len(new.deals) > len(old.deals):
            dealer, pack = str(latest.deal.record.dealer), " ".join(map(str, latest.pack))
            self._run(DEALS.insert().values(**place, dealer=dealer, pack=pack))
        else:
            first = len(old.deals[-1].deal.moves)
            rows = [
                place | {"number": n, "move": str(move), "by_computer": n in latest.by_computer}
                for n, move in enumerate(latest.deal.moves[first:], first)
            ]
            self._run(MOVES.insert(), rows)

    def sweep(self, now: float) -> None:
        self._end(ROOMS.c.active_at < now - IDLE_HOURS * 3600)
        self._run(ROOMS.delete().where(ROOMS.c.active_at < now - REMEMBERED_DAYS * 86400))

    def _end(self, which: sql.ColumnElement[bool]) -> None:
        """Names, cards and moves all go. Only the code stays."""
        if codes := self._codes(which):
            ended = ROOMS.update().where(ROOMS.c.code.in_(codes))
            self._run(ended.values(is_ended=True, network=""))
            for table in (PLAYERS, DEALS, MOVES):
                self._run(table.delete().where(table.c.room.in_(codes)))

    def _codes(self, *which: sql.ColumnElement[bool]) -> list[str]:
        rows = sql.select(ROOMS.c.code).where(~ROOMS.c.is_ended, *which)
        return list(self._run(rows.order_by(ROOMS.c.starts_at, ROOMS.c.code)).scalars())

    def open_rooms(self, network: str | None = None) -> int:
        return len(self._codes() if network is None else self._codes(ROOMS.c.network == network))

    def rooms_of(self, key: str, now: float) -> list[str]:
        seated = ROOMS.c.code.in_(sql.select(PLAYERS.c.room).where(PLAYERS.c.key == key))
        return self._codes(seated, ROOMS.c.active_at >= now - IDLE_HOURS * 3600)

    def seeking(self, game: str, now: float) -> list[str]:
        """The rooms made by Find match that are still waiting, oldest first."""
        return self._codes(ROOMS.c.game == game, ROOMS.c.starts_at > now, ROOMS.c.progress == 0)

    def forget_wrong_codes(self, before: float) -> None:
        self._run(WRONG_CODES.delete().where(WRONG_CODES.c.at < before))

    def wrong_codes(self, key: str, network: str) -> tuple[int, int]:
        """Those from the browser, and those from its network."""
        count = sql.select(sql.func.count()).select_from(WRONG_CODES)
        return (
            self._run(count.where(WRONG_CODES.c.key == key)).scalar_one(),
            self._run(count.where(WRONG_CODES.c.network == network)).scalar_one(),
        )

    def add_wrong_code(self, key: str, network: str, now: float) -> None:
        self._run(WRONG_CODES.insert().values(key=key, network=network, at=now))


def _heading(room: Room) -> dict[str, Any]:
    columns = ("progress", "is_ended", "active_at", "moved_at", "starts_at")
    return asdict(room.options) | {name: getattr(room, name) for name in columns}
