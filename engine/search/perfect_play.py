"""Plays a layout to its end with all hands open. Only a worker process may call this.

Of the cards that give nothing away, each player picks the most ordinary. Two lines that begin
with different cards then differ in what had to differ, and in little else.
"""

from typing import Any

from engine.search.double_dummy import OneDeal

Play = tuple[int, int]
"""A card's suit and rank, as the solver has them."""


def _holding(hand: int, suit: int) -> int:
    return hand >> 16 * suit & 0xFFFF


def _winner(trick: list[Play], trumps: int) -> int:
    """Its place in the trick."""
    strengths = [(suit == trumps, suit == trick[0][0], rank) for suit, rank in trick]
    return strengths.index(max(strengths))


def _turn(problem: dict[str, Any]) -> int:
    return int(problem["leader"] + len(problem["trick"])) % 4


def _most_ordinary_first(problem: dict[str, Any]) -> list[Play]:
    """The legal cards."""
    hands, trick, trumps = problem["hands"], problem["trick"], problem["trumps"]
    seat = _turn(problem)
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

    suits = [trick[0][0]] if trick and _holding(hands[seat], trick[0][0]) else range(4)
    legal = [(s, rank) for s in suits for rank in range(2, 15) if hands[seat] >> 16 * s + rank & 1]
    return sorted(legal, key=as_a_play if trick else as_a_lead, reverse=True)


def _unlike(problem: dict[str, Any], cards: list[Play]) -> list[Play]:
    """The first of each run of equals, which all fare alike."""
    others = sum(problem["hands"]) - problem["hands"][_turn(problem)]
    others += sum(1 << 16 * suit + rank for suit, rank in problem["trick"])
    firsts: dict[tuple[int, int], Play] = {}
    for suit, rank in cards:
        firsts.setdefault((suit, (_holding(others, suit) >> rank).bit_count()), (suit, rank))
    return list(firsts.values())


def _after(problem: dict[str, Any], card: Play, tricks: int) -> tuple[dict[str, Any], int]:
    """The next position, with the mover's tricks to come turned into the next mover's."""
    seat, hands, trick = _turn(problem), list(problem["hands"]), [*problem["trick"], card]
    left = hands[seat].bit_count()
    hands[seat] -= 1 << 16 * card[0] + card[1]
    if len(trick) < 4:
        return {**problem, "hands": hands, "trick": trick}, left - tricks
    leader = (problem["leader"] + _winner(trick, problem["trumps"])) % 4
    tricks = tricks - 1 if leader % 2 == seat % 2 else left - 1 - tricks
    return {**problem, "hands": hands, "trick": [], "leader": leader}, tricks


def _keeps(deal: OneDeal, problem: dict[str, Any], card: Play, tricks: int) -> bool:
    """Whether the mover's side still has its tricks after this card."""
    then, count = _after(problem, card, tricks)
    is_ours = _turn(then) % 2 == _turn(problem) % 2
    return deal.can_win(then, count) if is_ours else not deal.can_win(then, count + 1)


def play_each(job: tuple[dict[str, Any], list[tuple[Play, int]]]) -> list[list[Play]]:
    position, firsts = job
    deal = OneDeal()
    return [_play_to_the_end(deal, position, card, tricks) for card, tricks in firsts]


def _play_to_the_end(deal: OneDeal, now: dict[str, Any], card: Play, tricks: int) -> list[Play]:
    """From a position, its next card and that card's tricks: the card, and all that follow."""
    line = [card]
    while True:
        now, tricks = _after(now, card, tricks)
        if not any(now["hands"]):
            return line
        # The first card tried is mostly good, so this is far quicker than scoring them all.
        *cards, last = _unlike(now, _most_ordinary_first(now))
        card = next((each for each in cards if _keeps(deal, now, each, tricks)), last)
        line.append(card)
