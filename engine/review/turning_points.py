"""The moves that cost something or might have, each marked as a mistake or as luck."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.cards import Card
from engine.coach.grading import Grade
from engine.coach.insight import Insight
from engine.deal import Deal
from engine.games.game import Game
from engine.moves import Move
from engine.open_hands import best_line, layout_of, with_layout
from engine.review.contracts import OtherContract
from engine.review.decision import Decision
from engine.seats import Seat


class Mark(StrEnum):
    """In the order of how much there is to learn from it."""

    MISTAKE = "mistake"
    LUCKY = "lucky"
    DOUBTFUL = "doubtful"
    UNLUCKY = "unlucky"


LATE_TRICKS = 5
NOTICEABLE_LUCK = 80
"""In points. Where hindsight is imperfect, a smaller gap says nothing about a sound card."""
SMALLEST_GAIN = 10
"""The same for an unsound one."""


@dataclass(frozen=True)
class TurningPoint:
    number: int
    """The move, counting from 1."""
    mark: Mark
    title: str
    text: str
    weight: float
    cost: int
    """As the cards lay, in the unit of the game's hindsight."""
    technique: str | None
    line: Deal | None = None
    """The play from here to the end, on a layout where the move is punished."""
    best: Move | None = None
    """For an unlucky card, the one that would have won more."""


def without_repeats(points: list[TurningPoint]) -> Iterator[TurningPoint]:
    """One card that could not be known to be right is told once, and not at each chance of it."""
    told = set()
    for point in points:
        if point.mark is not Mark.UNLUCKY or not point.best or point.best not in told:
            yield point
        if point.mark is Mark.UNLUCKY:
            told.add(point.best)


def turning_point(
    decision: Decision, played: Deal, result: int, contracts: list[OtherContract]
) -> TurningPoint | None:
    game, deal, move, verdict = decision.game, decision.deal, decision.move, decision.verdict
    grade, view, values = verdict.grade(move), deal.chooser_view, decision.values
    if grade is None:
        return None
    said, weight = decision.opinion, decision.loss

    def point(mark: Mark, text: str, cost: int = 0, line: Deal | None = None) -> TurningPoint:
        technique = verdict.idea.technique
        return TurningPoint(
            decision.number, mark, decision.title, text, weight, cost, technique, line
        )

    if not isinstance(move, Card):
        made = [call for each in contracts for call in each.made]
        is_lucky = move in made and verdict.choice not in made
        weight += 5 * (verdict.choice in made)
        mark = Mark.LUCKY if is_lucky else Mark.MISTAKE
        if grade is Grade.DOUBTFUL and verdict.choice in made:
            return point(Mark.DOUBTFUL, said)
        return point(mark, said) if grade is Grade.MISTAKE else None
    best = verdict.choice
    if values[move] >= values[best] and (game.hindsight.is_perfect or grade.is_sound):
        best = max(values, key=values.__getitem__)
    gain = max(0, values[best] - values[move])
    other_winner = None
    if not game.hindsight.is_perfect:
        # The deal itself may have gone better than its replay.
        gain = max(0, min(gain, values[best] - result))
    if grade.is_sound and not game.hindsight.is_perfect:
        is_luck = gain >= NOTICEABLE_LUCK and decision.would_gain_by(best)
        other_winner = _plain_luck(game, deal.play(best), played) if is_luck else None
        gain *= bool(other_winner)
    mark = Mark.MISTAKE if grade is Grade.MISTAKE else Mark.DOUBTFUL
    if not (grade.is_sound or game.hindsight.is_perfect) and gain < SMALLEST_GAIN:
        saved = decision.hidden_gain(best, played)
        # The replay may have mended a slip that the deal itself did not.
        if saved or (grade is Grade.MISTAKE and result < values[best] - SMALLEST_GAIN):
            price = f" {game.hindsight.basis}, the {best.label} would have {saved}." * bool(saved)
            return point(mark, said + price, line=best_line(game, deal.play(move)))
        gain = 0
    if grade is Grade.MISTAKE and not gain:
        other = _layout_that_punishes(decision)
        text = f"{said} {game.hindsight.basis}, it did not have to cost anything."
        if not game.hindsight.is_perfect:
            text = f"{said} As the deal went, it seems to have cost nothing."
        return point(Mark.LUCKY, text, line=other and best_line(game, other.play(move)))
    if not gain:
        trick = played.record.tricks[len(deal.record.finished)]
        is_third = trick.is_complete and trick.cards[2] == move
        lost = verdict.lost_hope(move, trick) if is_third else ""
        return point(Mark.UNLUCKY, lost) if lost else None
    # A goal that was reached all the same did not turn on this card.
    is_decisive = decision.decides(move, best) and result < (game.target(view) or 0)
    weight += gain / game.hindsight.trick + 5 * is_decisive
    line = best_line(game, deal.play(move))
    price = f"the {best.label} was worth {game.hindsight.gain_text(gain)}"
    if not grade.is_sound and best != verdict.choice:
        price = f"that would have done no better, but {price}"
    price = f"{game.hindsight.basis}, {price}"
    if is_decisive:
        price += f", and with it perfect play would {game.rules.aim(view.record, view.seat.side)}"
    if other_winner:
        price += f", with that trick going to {Insight(view).name(other_winner)}"
    if grade.is_sound:
        text = Insight(view).varied(
            f"A sound card on what you could see. {price}.",
            f"It was a fair choice. {price}.",
        )
        return replace(point(Mark.UNLUCKY, text, gain, line), best=best)
    return point(mark, f"{said} {price}.", gain, line)


def _plain_luck(game: Game, other: Deal, played: Deal) -> Seat | None:
    """Who else wins a late trick, after another card. Earlier, a replay drifts by chance."""
    while other.record.trick.cards:
        other = other.play(game.rule_player(other.chooser_view).move)
    *earlier, trick = other.record.finished
    is_late = other.record.tricks_left < LATE_TRICKS
    is_changed = trick.winner is not played.record.tricks[len(earlier)].winner
    return trick.winner if is_late and is_changed else None


def _layout_that_punishes(decision: Decision) -> Deal | None:
    """Of the layouts tried on which the move loses, the one most like the true deal."""
    standing, true = decision.verdict.standing, layout_of(decision.deal)
    assert standing
    worths = standing.worths[decision.move], standing.worths[decision.verdict.choice]
    outcomes = zip(standing.trials.layouts, *worths, strict=True)
    losing = [layout for layout, worth, better in outcomes if worth < better]
    nearest = min(
        losing, key=lambda each: sum((each[s] ^ true[s]).bit_count() for s in true), default=None
    )
    return with_layout(decision.deal, nearest) if nearest else None
