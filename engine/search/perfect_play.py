"""Plays a layout to its end with all hands open. Only a worker process may call this.

Of the cards that give nothing away, each player picks the most ordinary. Two lines that begin
with different cards then differ in what had to differ, and in little else.
"""

from typing import Any

from engine.search.double_dummy import best_cards

Play = tuple[int, int]
"""A card's suit and rank, as the solver has them."""


def _holding(hand: int, suit: int) -> int:
    return hand >> 16 * suit & 0xFFFF


def _winner(trick: list[Play], trumps: int) -> int:
    """Its place in the trick."""
    strengths = [(suit == trumps, suit == trick[0][0], rank) for suit, rank in trick]
    return strengths.index(max(strengths))


def _ordinary(cards: list[Play], problem: dict[str, Any]) -> Play:
    hands, trick, trumps = problem["hands"], problem["trick"], problem["trumps"]
    seat = (problem["leader"] + len(trick)) % 4
    theirs = hands[(seat + 1) % 4] | hands[(seat + 3) % 4]

    def is_top(card: Play) -> bool:
        return _holding(theirs, card[0]) < 1 << card[1]

    def as_a_lead(card: Play) -> tuple[bool, bool, bool, int]:
        suit, rank = card
        ours = _holding(hands[seat] | hands[(seat + 2) % 4], suit)
        wins = ours > _holding(theirs, suit)
        is_drawing = suit == trumps and bool(_holding(theirs, suit))
        return wins and is_drawing, wins and suit != trumps, wins, rank if is_top(card) else -rank

    def as_a_play(card: Play) -> tuple[bool, bool, bool, int]:
        after = _holding(hands[(seat + 1) % 4], trick[0][0]) if len(trick) < 3 else 0
        holds = _winner([*trick, card], trumps) % 2 == len(trick) % 2
        best = [*trick, card][_winner([*trick, card], trumps)]
        is_safe = holds and len(trick) > 1 and (best[0] != trick[0][0] or after < 1 << best[1])
        return is_safe, card[0] != trumps, not is_top(card), -card[1]

    # The solver's own order depends on what it solved before, and advice must repeat.
    return max(sorted(cards), key=as_a_play if trick else as_a_lead)


def play_to_the_end(job: tuple[dict[str, Any], Play]) -> list[Play]:
    """From a position and its next card: that card, and all that follow."""
    problem, first = job
    now = {**problem, "hands": list(problem["hands"]), "trick": list(problem["trick"])}
    line, card = [], first
    # The tricks to come for the side whose turn it is, once known, make each search short.
    target: int | None = None
    while True:
        seat = (now["leader"] + len(now["trick"])) % 4
        left = now["hands"][seat].bit_count()
        now["hands"][seat] -= 1 << 16 * card[0] + card[1]
        now["trick"].append(card)
        line.append(card)
        if len(now["trick"]) == 4:
            now["leader"] = (now["leader"] + _winner(now["trick"], now["trumps"])) % 4
            now["trick"] = []
            if left == 1:
                return line
            if target is not None:
                target = target - 1 if now["leader"] % 2 == seat % 2 else left - 1 - target
        elif target is not None:
            target = left - target
        cards, target = best_cards(now, target)
        card = _ordinary(cards, now)
