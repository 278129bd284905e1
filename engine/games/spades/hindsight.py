"""How a Spades deal looks with all hands open."""

from engine.cards import Card
from engine.coach.hindsight import Hindsight
from engine.games.spades.outlook import POINTS_A_TRICK, Ending
from engine.games.spades.player import PERFECT_LAYOUTS
from engine.games.spades.rules import SpadesRecord, tricks_of
from engine.games.spades.search import ending_of, perfect_endings, table_for
from engine.record import Phase
from engine.search.bits import BIT, Layout, cards_of
from engine.seats import SEATS, Side
from engine.words import count_of, points_text


class SpadesHindsight(Hindsight):
    """In points, ours less theirs, with rule players in every seat."""

    trick = POINTS_A_TRICK
    is_perfect = False
    basis = "In a replay by rule of thumb"
    title = "Your side's points less theirs, if the play went on by rule of thumb"

    def endings(self, record: SpadesRecord, layout: Layout) -> dict[Card, Ending]:
        table, endings = table_for(record, layout), {}
        for card in cards_of(table.legal()):
            after = table.copy()
            after.play(BIT[card])
            endings[card] = ending_of(record, record.turn.side, after.play_out())
        return endings

    def values(self, record: SpadesRecord, layout: Layout) -> dict[Card, int]:
        return {card: end.margin for card, end in self.endings(record, layout).items()}

    def hidden_gain(
        self, record: SpadesRecord, layout: Layout, better: Card, end: SpadesRecord
    ) -> str:
        """A bag scores a point now, and is paid for on a later deal."""
        endings, side = self.endings(record, layout), record.turn.side
        card = list(end.played)[len(record.played)]
        good, bads = endings[better], [endings[card]]
        if end.phase is Phase.OVER:
            bads.append(self._result(end, side))
        saved = min(bad.ours.bags for bad in bads) - good.ours.bags
        given = good.theirs.bags - max(bad.theirs.bags for bad in bads)
        if good.worth <= bads[0].worth or max(saved, given) <= 0:
            return ""
        if saved > 0:
            return f"saved your side {count_of(saved, 'bag')}"
        return f"given them {count_of(given, 'more bag')}"

    def confirms(self, record: SpadesRecord, layout: Layout, better: Card, card: Card) -> bool:
        if record.tricks_left not in PERFECT_LAYOUTS:
            return False
        good, bad = perfect_endings(record, layout, better, card)
        return good.margin - bad.margin >= POINTS_A_TRICK

    def for_the_other_side(self, record: SpadesRecord, value: int) -> int:
        return -value

    def final(self, record: SpadesRecord, side: Side) -> int:
        return self._result(record, side).margin

    def _result(self, record: SpadesRecord, side: Side) -> Ending:
        return ending_of(record, side, [tricks_of(record)[seat] for seat in SEATS])

    def gain_text(self, gain: int) -> str:
        return f"about {points_text(gain).replace(' ', ' more ')}"

    def ending_text(self, value: int) -> str:
        gap = f"{abs(value)} {'more' if value > 0 else 'less'} than" if value else "the same as"
        return f"With ordinary play all round, your side scores {gap} they do."
