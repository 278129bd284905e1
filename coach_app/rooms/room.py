"""A room, frozen, and its rules. Each change gives a new room, or is refused with its reason."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from coach_app.rooms.dealing import Dealt, first_dealer, shuffled_pack
from coach_app.rooms.options import CHOICES, PAUSES, Options
from engine.cards import Card
from engine.errors import BadInput, quoted
from engine.games.catalogue import PLAYABLE
from engine.games.playable import Playable
from engine.moves import Move
from engine.seats import Seat
from engine.shuffle import dealt_out

AWAY_SECONDS = 30
"""Out of touch for so long, a person has their cards played by the computer."""
SLOW_SECONDS = 60
"""Kept waiting for so long, the others may hand a person's cards to the computer."""
UNATTENDED_SECONDS = 10
"""With no page open for so long, the room's clock stops."""
IDLE_HOURS = 24

_FILLING_ORDER = (Seat.SOUTH, Seat.NORTH, Seat.WEST, Seat.EAST)


class Unseated(BadInput):
    """This person has no seat in the room, and the message says why."""


@dataclass(frozen=True)
class Player:
    key: str
    """The hash of their browser's secret."""
    number: int
    """The order of arrival."""
    seat: Seat
    name: str
    seen_at: float
    deal: int
    """The deal on their screen, counting from 1, or the one that they are waiting for."""
    is_resting: bool = False
    """Whether the others have handed their cards to the computer."""

    @property
    def label(self) -> str:
        return self.name or f"Player {self.number}"

    def is_away(self, now: float) -> bool:
        return now - self.seen_at > AWAY_SECONDS


@dataclass(frozen=True)
class Room:
    code: str
    options: Options
    active_at: float
    starts_at: float | None = None
    """For a room made by Find match, when the wait for more people ends."""
    moved_at: float = 0.0
    is_ended: bool = False
    players: tuple[Player, ...] = ()
    """In order of arrival."""
    deals: tuple[Dealt, ...] = ()

    @property
    def game(self) -> Playable:
        return PLAYABLE[self.options.game]

    @property
    def allows_hints(self) -> bool:
        return self.options.hints == "allowed"

    @property
    def progress(self) -> int:
        """Grows with each deal and each move."""
        return sum(1 + len(dealt.deal.moves) for dealt in self.deals)

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in _FILLING_ORDER if not self.holder(seat)]

    def holder(self, seat: Seat) -> Player | None:
        return next((player for player in self.players if player.seat is seat), None)

    def seats(self, key: str) -> bool:
        return any(player.key == key for player in self.players)

    def player(self, key: str, now: float) -> Player:
        self._check_open(now)
        for player in self.players:
            if player.key == key:
                return player
        raise Unseated(f"You no longer have a seat in room {self.code}.")

    def _check_open(self, now: float) -> None:
        if self.is_ended or now - self.active_at > IDLE_HOURS * 3600:
            raise Unseated(
                f"Room {self.code} has ended: everyone left, or nobody came for {IDLE_HOURS} hours."
            )

    def host(self, now: float) -> Player:
        """Whoever has been here longest, so that the room outlives its maker."""
        return min(self.players, key=lambda player: (player.is_away(now), player.number))

    def is_waiting(self, player: Player) -> bool:
        """Whether their first deal is still to come."""
        return player.deal > len(self.deals)

    def person_for(self, seat: Seat, now: float) -> Player | None:
        """Who chooses for the seat in the latest deal. None means the computer."""
        player = self.holder(seat)
        if not player or self.is_waiting(player) or player.is_resting or player.is_away(now):
            return None
        return player

    def awaited(self, now: float) -> Player | None:
        """The person whose turn it is."""
        if not self.deals or self.deals[-1].is_over:
            return None
        return self.person_for(self.deals[-1].deal.record.chooser, now)

    def is_computers_turn(self, now: float) -> bool:
        return bool(self.deals) and not self.deals[-1].is_over and not self.awaited(now)

    def is_computer_due(self, now: float) -> bool:
        """The pause is the room's, not each page's, so that everyone sees a move together."""
        if not self.is_computers_turn(now):
            return False
        record = self.deals[-1].deal.record
        more_to_see = 1 if record.trick.cards else 1.7
        return now - self.moved_at >= PAUSES[self.options.pace] * more_to_see

    def is_due_to_start(self, now: float) -> bool:
        if self.deals or self.starts_at is None:
            return False
        return now >= self.starts_at or not self.free_seats

    def slow_player(self, now: float) -> Player | None:
        return self.awaited(now) if now - self.moved_at >= SLOW_SECONDS else None

    def _with(self, player: Player, **changes: Any) -> Room:
        changed = replace(player, **changes)
        return replace(self, players=tuple(changed if p is player else p for p in self.players))

    def _woken(self, now: float) -> Room:
        """After a restart, the first page back must not find everyone else long gone."""
        gap = now - self.active_at
        if gap <= UNATTENDED_SECONDS:
            return replace(self, active_at=now)
        players = tuple(replace(player, seen_at=player.seen_at + gap) for player in self.players)
        return replace(self, active_at=now, players=players, moved_at=self.moved_at + gap)

    def attended(self, key: str, now: float) -> Room:
        self._check_open(now)
        room = self._woken(now)
        return room._with(room.player(key, now), seen_at=now)

    def joined(self, key: str, name: str, now: float) -> Room:
        """A latecomer waits for the next deal, or a second browser could look at a hand in play."""
        self._check_open(now)
        if self.seats(key):
            room = self.attended(key, now)
            return room.returned(room.player(key, now))
        if not self.free_seats:
            raise Unseated(f"Room {self.code} is full: four people already have seats there.")
        number = max((player.number for player in self.players), default=0) + 1
        player = Player(key, number, self.free_seats[0], name, now, len(self.deals) + 1)
        room = self._woken(now)
        return replace(room, players=(*room.players, player))

    def without(self, player: Player) -> Room:
        others = tuple(other for other in self.players if other is not player)
        return replace(self, players=others, is_ended=not others)

    def renamed(self, player: Player, name: str) -> Room:
        return self._with(player, name=name)

    def reseated(self, player: Player, seat: Seat) -> Room:
        if not self.is_waiting(player):
            raise BadInput("The cards are dealt, so the seats stay as they are.")
        if self.holder(seat) not in (None, player):
            raise BadInput(f"Someone else has just taken {seat.label}.")
        return self._with(player, seat=seat)

    def freed(self, player: Player, seat: Seat, now: float) -> Room:
        self._check_host(player, "free a seat", now)
        holder = self.holder(seat)
        if holder and not holder.is_away(now):
            raise BadInput(f"{holder.label} is here, and keeps that seat.")
        return self.without(holder) if holder else self

    def with_option(self, player: Player, name: str, value: str, now: float) -> Room:
        self._check_host(player, "change that", now)
        if self.starts_at is not None:
            raise BadInput("Everyone here asked for this game, so it stays as it is.")
        if value not in CHOICES[name]:
            raise BadInput(f"{quoted(value)} is not one of the choices.")
        return replace(self, options=replace(self.options, **{name: value}))

    def started(self, player: Player, now: float) -> Room:
        if self.deals:
            return self
        self._check_host(player, "start the match", now)
        return self._dealt_again(now)

    def started_if_due(self, now: float) -> Room:
        return self._dealt_again(now) if self.is_due_to_start(now) else self

    def _check_host(self, player: Player, deed: str, now: float) -> None:
        if self.deals:
            raise BadInput(f"The match has begun, so it is too late to {deed}.")
        if (host := self.host(now)) is not player:
            raise BadInput(f"Only the host, {host.label}, can {deed}.")

    def with_deal(self, pack: tuple[Card, ...], dealer: Seat) -> Room:
        """Unchanged if the game would have these cards dealt again."""
        last = self.deals[-1].deal.record.result() if self.deals else None
        score = last.score if last and not last.winner else None
        deal = dealt_out(self.game.rules, pack, dealer, score)
        return replace(self, deals=(*self.deals, Dealt(pack, deal))) if deal else self

    def _dealt_again(self, now: float) -> Room:
        dealer = self.deals[-1].deal.record.dealer.left if self.deals else first_dealer()
        room = self
        while room is self:
            room = self.with_deal(shuffled_pack(), dealer)
        return replace(room, moved_at=now)

    def moved_on(self, player: Player, number: int, now: float) -> Room:
        """From the deal with that number. The first to go on has the next dealt, and each of the
        others follows when they have finished with the score and the review."""
        if not (0 < number <= len(self.deals) and self.deals[number - 1].is_over):
            raise BadInput("This deal is still being played.")
        room = self._dealt_again(now) if number == len(self.deals) else self
        return room._with(player, deal=len(room.deals), is_resting=False)

    def rested(self, seat: Seat, now: float) -> Room:
        slow = self.slow_player(now)
        if not slow or slow.seat is not seat:
            raise BadInput(f"{seat.label} is not keeping anyone waiting now.")
        return self._with(slow, is_resting=True)

    def returned(self, player: Player) -> Room:
        return self._with(player, is_resting=False)

    def with_move(self, move: Move, by_computer: bool) -> Room:
        return replace(self, deals=(*self.deals[:-1], self.deals[-1].after(move, by_computer)))

    def played(self, player: Player, progress: int, move: Move, now: float) -> Room:
        """`progress` is the room's when the move was chosen. Of two racing moves, one is late."""
        if progress != self.progress:
            raise BadInput("That came too late: the deal had already moved on.")
        if player.deal != len(self.deals):
            raise BadInput("You are not playing in the deal that is on the table.")
        if refusal := self.game.refusal(self.deals[-1].deal.view(player.seat), move):
            raise BadInput(refusal)
        return replace(self.returned(player).with_move(move, by_computer=False), moved_at=now)

    def played_by_computer(self, progress: int, move: Move, now: float) -> Room:
        """Every open page works the move out, and only the first to bring it counts."""
        if progress != self.progress or not self.is_computers_turn(now):
            return self
        return replace(self.with_move(move, by_computer=True), moved_at=now)
