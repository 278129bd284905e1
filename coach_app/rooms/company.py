"""What a table in a room shows of the other people: who sits where, and who is waiting for whom."""

from dataclasses import dataclass, field

from coach_app.rooms.names import COMPUTER
from coach_app.rooms.room import AWAY_SECONDS, UNATTENDED_SECONDS, Player, Room
from coach_app.table.scene import Button, Scene
from engine.seats import SEATS, Seat


@dataclass(frozen=True)
class Sitter:
    name: str
    note: str = ""


@dataclass(frozen=True)
class Bulletin:
    text: str
    buttons: list[Button] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class RoomScene(Scene):
    sitters: dict[str, Sitter]
    """By where they are drawn."""
    bulletin: Bulletin | None
    longest_wait: int
    """In milliseconds. However much there is to read, the move before stays no longer."""


def draw_sitters(room: Room, me: Player, now: float) -> dict[str, Sitter]:
    turn = me.seat.steps_to(Seat.SOUTH)
    return {str(seat.after(turn)): _sitter(room, seat, me, now) for seat in SEATS}


def _sitter(room: Room, seat: Seat, me: Player, now: float) -> Sitter:
    holder = room.holder(seat)
    if holder is None or room.is_waiting(holder):
        return Sitter(COMPUTER)
    if not room.person_for(seat, now):
        return Sitter(holder.label, f"away: {COMPUTER}")
    return Sitter(holder.label, "at the last deal" if holder.deal < me.deal else "")


def draw_bulletin(room: Room, me: Player, now: float) -> Bulletin | None:
    awaited = room.awaited(now)
    if me.deal < len(room.deals):
        is_rematch = room.deals[me.deal - 1].deal.record.result().winner
        news = f"The {'rematch' if is_rematch else 'next deal'} has begun"
        if me.is_resting:
            text = f"{news}, and the computer is playing for you until you join it."
        else:
            text = f"{news}, and it is your turn." if awaited is me else f"{news}."
        return Bulletin(text, [Button("Join it", "deal", look="primary")])
    if me.is_resting:
        back = Button("I am back", "return", look="primary")
        return Bulletin("The others were waiting, so the computer is playing for you.", [back])
    if awaited is None or awaited is me:
        return None
    if now - awaited.seen_at > UNATTENDED_SECONDS:
        return Bulletin(
            f"{awaited.label} has lost touch. After {AWAY_SECONDS} seconds away, the computer "
            "plays for them until they are back."
        )
    if room.slow_player(now):
        hand_over = Button("Let the computer play", "rest", str(awaited.seat))
        return Bulletin(f"Still waiting for {awaited.label}.", [hand_over])
    return None
