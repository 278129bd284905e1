"""Coaching that any game with a declarer shares, and the drill, which needs no more."""

from collections.abc import Iterator
from dataclasses import replace

from engine.cards import FULL_HAND, SUITS, in_suit
from engine.coach.facts import Length, Remark
from engine.coach.insight import Insight
from engine.coach.technique import Idea, Repertoire
from engine.games.declarer_play.course import change_of_course
from engine.games.declarer_play.intentions import intentions
from engine.games.declarer_play.outlook import declarers_plan, defenders_plan
from engine.games.declarer_play.plan import DeclarerSpot, Plan
from engine.games.declarer_play.player import repertoire
from engine.games.declarer_play.rules import DRILL, DrillTerms, T, still_needed, target_for
from engine.games.game import Game
from engine.record import Phase, Record
from engine.search.bits import mask
from engine.search.clues import Clue, play_clues
from engine.seats import Seat, Side
from engine.view import View
from engine.words import capital, count_of


def declarers_known_cards(view: View[T]) -> int:
    """All that a defender has seen of the other side's cards, as bits."""
    seats = view.record.terms.declarer.side.seats
    return mask(c for s in seats for c in (*view.hands.get(s, ()), *view.record.played_by(s)))


class DeclarerGame(Game[T]):
    def techniques(self, view: View[T]) -> Repertoire:
        return repertoire(view)

    def target(self, view: View[T]) -> int:
        return target_for(view.record, view.seat.side)

    def intentions(self, view: View[T]) -> list[Idea]:
        return intentions(view)

    def clues(self, view: View[T]) -> Iterator[Clue]:
        return play_clues(view, view.record.terms.declarer)

    def role(self, record: Record[T], seat: Seat) -> str:
        declarer = record.terms.declarer
        return {declarer: "declarer", declarer.partner: "dummy"}.get(seat, "defender")

    def stocktaking(self, view: View[T]) -> Remark:
        record = view.record
        if view.seat is not record.terms.declarer or record.tricks_left < 2:
            return Remark()
        return Plan(Insight(view), view.seat).count()

    def plan(self, view: View[T]) -> Remark:
        declarer = view.record.terms.declarer
        if view.seat.side is not declarer.side:
            return defenders_plan(Insight(view))
        return (
            declarers_plan(Insight(view))
            if view.seat is declarer and len(view.hands) > 1
            else Remark()
        )

    def hint(self, view: View[T], idea: Idea) -> Remark:
        record = view.record
        is_on_lead = record.phase is Phase.PLAY and not record.trick.cards
        # A lesson's few cards come with no plan to turn from.
        has_a_plan = view.seat is record.terms.declarer and record.size == FULL_HAND
        if is_on_lead and has_a_plan and idea.reason:
            idea = replace(idea, reason=change_of_course(DeclarerSpot(view), idea) + idea.reason)
        return super().hint(view, idea)

    def progress(self, after: Insight[T]) -> Remark:
        return self._trumps_out(after) + self._milestone(after)

    def _trumps_out(self, after: Insight[T]) -> Remark:
        record, trumps = after.record, after.trumps
        theirs = [c for seat, c in record.finished[-1].plays if seat in after.opponents]
        is_declarer = after.view.seat is record.terms.declarer
        if not (trumps and is_declarer and in_suit(theirs, trumps) and record.tricks_left > 1):
            return Remark()
        count = len(in_suit(after.view.unseen, trumps))
        text = f"The defenders have {count_of(count, 'trump')} left."
        return after.says(text, Length(after.opponents, trumps, count))

    def _milestone(self, after: Insight[T]) -> Remark:
        record = after.record
        side = record.finished[-1].winner.side
        to_go = target_for(record, side) - record.won(side)
        effect = f"{'makes' if side is record.terms.declarer.side else 'beats'} the contract"
        if to_go == 0:
            return Remark(f"That trick {effect}.")
        if to_go == 1 and record.phase is Phase.PLAY and still_needed(record, side.other):
            who = "your side" if side is after.side else "them"
            return Remark(f"One more trick for {who} {effect}.")
        return Remark()

    def contract_board(self, view: View[T], contract: str) -> list[tuple[str, str]]:
        declarer, side = view.record.terms.declarer, view.seat.side
        return [
            ("Contract", contract),
            ("Declarer", "You" if declarer is view.seat else declarer.label),
            self.tricks_line(view, side),
            self.tricks_line(view, side.other),
        ]

    def tricks_line(self, view: View[T], side: Side) -> tuple[str, str]:
        record = view.record
        label = "Our tricks" if side is view.seat.side else "Their tricks"
        if not record.terms.target:
            return label, "0"
        won, target = record.won(side), target_for(record, side)
        return label, f"{won} of {target}" if won <= target else f"{won} ✓"


class DrillGame(DeclarerGame[DrillTerms]):
    rules = DRILL

    def introduce(self, view: View[DrillTerms]) -> Remark:
        return Remark(f"{capital(Insight(view).does(view.record.turn, 'play'))} the first card.")

    def goal(self, view: View[DrillTerms]) -> str:
        record = view.record
        target = target_for(record, view.seat.side)
        trumps = f", with {record.trumps.plural} as trumps" if record.trumps else ""
        return f"Win {target} of the {record.size} tricks{trumps}."

    def _milestone(self, after: Insight[DrillTerms]) -> Remark:
        return Remark()

    def scoreboard(self, view: View[DrillTerms]) -> list[tuple[str, str]]:
        record = view.record
        lines = [self.tricks_line(view, view.seat.side)]
        # The coach speaks of "the highest card left", so a cut-down pack must be public.
        if record.size < FULL_HAND and view.unseen:
            suits = (in_suit(view.unseen, suit) for suit in SUITS)
            hidden = "  ".join(
                cards[0].suit.symbol + " ".join(card.rank_label for card in cards)
                for cards in suits
                if cards
            )
            lines.append(("Hidden cards", hidden))
        return lines


DRILL_GAME = DrillGame()
