"""Plays a layout to its end with all hands open. Only a worker process may call this.

Of the cards that give nothing away, each player picks the most ordinary. Two lines that begin
with different cards then differ in what had to differ, and in little else.
"""

from typing import Any, NamedTuple

from engine.search.double_dummy import OneDeal

Play = tuple[int, int]
"""A card's suit and rank, as the solver has them."""
SMALL = 8
"""With no more cards than this in a hand, asking the solver takes longer than its search does."""


def _holding(hand: int, suit: int) -> int:
    return hand >> 16 * suit & 0xFFFF


def _winner(trick: list[Play], trumps: int) -> int:
    """Its place in the trick."""
    best = 0
    for place, card in enumerate(trick):
        if card > trick[best] if card[0] == trick[best][0] else card[0] == trumps:
            best = place
    return best


def _turn(problem: dict[str, Any]) -> int:
    return int(problem["leader"] + len(problem["trick"])) % 4


def _legal(problem: dict[str, Any]) -> list[Play]:
    hand, trick = problem["hands"][_turn(problem)], problem["trick"]
    if trick:
        hand = hand & 0xFFFF << 16 * trick[0][0] or hand
    cards = []
    while hand:
        cards.append(divmod((hand & -hand).bit_length() - 1, 16))
        hand &= hand - 1
    return cards


def _most_ordinary_first(problem: dict[str, Any], cards: list[Play]) -> list[Play]:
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
        winner = _winner(cards := [*trick, card], trumps)
        holds, best = winner % 2 == len(trick) % 2, cards[winner]
        is_safe = holds and len(trick) > 1 and (best[0] != trick[0][0] or after < 1 << best[1])
        return is_safe, card[0] != trumps, not is_top(card), -card[1]

    return sorted(cards, key=as_a_play if trick else as_a_lead, reverse=True)


def _unlike(problem: dict[str, Any], cards: list[Play]) -> list[Play]:
    """The first of each run of equals, which all fare alike."""
    others = sum(problem["hands"]) - problem["hands"][_turn(problem)]
    others += sum(1 << 16 * suit + rank for suit, rank in problem["trick"])
    firsts: dict[tuple[int, int], Play] = {}
    for suit, rank in cards:
        firsts.setdefault((suit, (_holding(others, suit) >> rank).bit_count()), (suit, rank))
    return list(firsts.values())


def _choices(problem: dict[str, Any]) -> list[Play]:
    cards = _legal(problem)
    return _unlike(problem, _most_ordinary_first(problem, cards)) if cards[1:] else cards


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


class _Stretch(NamedTuple):
    """A card and the forced ones after it, up to the next choice or the end of the deal."""

    cards: list[Play]
    position: dict[str, Any]
    tricks: int
    """Those still to come for the side whose turn it then is, if the card gave nothing away."""
    choices: list[Play]


def _stretch(problem: dict[str, Any], card: Play, tricks: int) -> _Stretch:
    cards = [card]
    while True:
        problem, tricks = _after(problem, cards[-1], tricks)
        if len(choices := _choices(problem)) != 1:
            return _Stretch(cards, problem, tricks, choices)
        cards += choices


def _if_sound(deal: OneDeal, side: int, stretch: _Stretch) -> _Stretch | None:
    """None if that side has given a trick away. The next choice may come back settled."""
    _, then, tricks, choices = stretch
    if not choices:
        return None if tricks else stretch
    if then["hands"][_turn(then)].bit_count() > SMALL:
        is_ours = _turn(then) % 2 == side
        is_sound = deal.can_win(then, tricks) if is_ours else not deal.can_win(then, tricks + 1)
        return stretch if is_sound else None
    # One answer both tests this card and chooses the next.
    best = deal.best_cards(then)
    if max((score for _, _, score in best), default=0) != tricks:
        return None
    sound = (card for card in choices if not tricks or (*card, tricks) in best)
    return stretch._replace(choices=[next(sound)])


def play_each(job: tuple[dict[str, Any], list[tuple[Play, int]]]) -> list[list[Play]]:
    position, firsts = job
    deal = OneDeal()
    return [_play_to_the_end(deal, _stretch(position, card, tricks)) for card, tricks in firsts]


def _play_to_the_end(deal: OneDeal, now: _Stretch) -> list[Play]:
    line = now.cards
    while now.choices:
        now = _next_stretch(deal, now)
        line += now.cards
    return line


def _next_stretch(deal: OneDeal, now: _Stretch) -> _Stretch:
    *cards, last = now.choices if now.tricks else now.choices[:1]
    # The first card tried is mostly good, so this is far quicker than scoring them all.
    for card in cards:
        stretch = _stretch(now.position, card, now.tricks)
        if sound := _if_sound(deal, _turn(now.position) % 2, stretch):
            return sound
    return _stretch(now.position, last, now.tricks)
