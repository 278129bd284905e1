"""Rounds of hands for the quiz.

Most random hands pass, so each question first takes a kind of hand, and then finds one of it. Half
the kinds are borders: hands that look like one opening and are another.
"""

from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from itertools import count

from engine.bidding.calls import PASS
from engine.bidding.opener import Opener
from engine.bidding.system import System
from engine.cards import FULL_HAND, sort
from engine.shuffle import shuffled

ROUND = 10
Kind = Callable[[Opener, str], bool]
"""Takes a hand and its call."""


def _is_one_of_a_suit(call: str) -> bool:
    return call in ("1C", "1D", "1H", "1S")


def _is_weak(call: str) -> bool:
    return call[0] in "234" and call != "2C" and "NT" not in call


_KINDS: dict[str, tuple[Kind, ...]] = {
    "open": (
        lambda o, call: call == PASS and o.points >= 10 and o.shape[0] < 6,
        lambda o, call: _is_one_of_a_suit(call) and o.points <= 13,
    ),
    "notrumps": (
        lambda o, call: call == "1NT",
        lambda o, call: o.shape[3] >= 2 and _is_one_of_a_suit(call) and 13 <= o.points <= 19,
        lambda o, call: call in ("1NT", "2NT") and o.points >= 14,
    ),
    "suit": (
        lambda o, call: call in ("1H", "1S") and o.points >= 13,
        lambda o, call: _is_one_of_a_suit(call) and o.shape[0] == 4,
        lambda o, call: _is_one_of_a_suit(call) and o.shape[1] >= 5,
        lambda o, call: call in ("1C", "1D") and o.shape[0] >= 5,
    ),
    "strong": (
        lambda o, call: call == "2C",
        lambda o, call: call in ("2NT", "3NT"),
        lambda o, call: _is_one_of_a_suit(call) and o.points >= 19,
    ),
    "weak": (
        lambda o, call: _is_weak(call) and call[0] == "2",
        lambda o, call: _is_weak(call) and call[0] != "2",
        lambda o, call: not _is_weak(call) and o.shape[0] >= 6 and 5 <= o.points <= 12,
    ),
}
TOPICS = ("mixed", *_KINDS)


def topic_of(opener: Opener, call: str) -> str:
    """What there is to learn from a hand whose right call is this."""
    if call == "1NT":
        return "notrumps"
    if call in ("2C", "2NT", "3NT"):
        return "strong"
    if _is_weak(call) or (call == PASS and opener.shape[0] >= 6):
        return "weak"
    return "open" if call == PASS or opener.points < 12 else "suit"


def _drawn(seed: str, below: int) -> int:
    return int.from_bytes(sha256(seed.encode()).digest()[:8]) % below


@lru_cache(maxsize=500)
def question(system: System, topic: str, number: int, index: int) -> Opener:
    """The hand at that place in a numbered round. A mixed round has two from each topic."""
    seed = f"quiz:{topic}:{number}"
    slot = sorted(range(ROUND), key=lambda n: _drawn(f"{seed}:order:{n}", 2**32))[index]
    if topic == "mixed":
        topic, slot = TOPICS[1 + slot // 2], number + slot
    kind = _KINDS[topic][slot % len(_KINDS[topic])]
    # There are no weak openings in fourth seat, so a hand that must have one cannot sit there.
    seats = (1, 1, 2, 3) if topic == "weak" and slot % 3 != 2 else (1, 1, 2, 3, 4)
    seat = seats[_drawn(f"{seed}:seat:{index}", len(seats))]
    openers = (
        Opener(sort(pack[start : start + FULL_HAND]), seat)
        for pack in (shuffled(f"{seed}:{index}:{attempt}") for attempt in count())
        for start in range(0, len(pack), FULL_HAND)
    )
    return next(opener for opener in openers if kind(opener, system.call(opener)))
