"""A played deal, judged twice: on what the learner could see, and with all hands open."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.cards import Card, Suit
from engine.coach.facts import Remark, Vague
from engine.coach.grading import Grade
from engine.coach.hopes import is_so
from engine.coach.insight import Insight
from engine.coach.verdict import Verdict
from engine.deal import Deal
from engine.games.game import Game
from engine.moves import Move
from engine.open_hands import best_line, layout_of, tricks_in_reach, with_layout
from engine.record import Phase
from engine.seats import Seat
from engine.view import View
from engine.words import once_named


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


@dataclass(frozen=True)
class OtherContract:
    trumps: Suit | None
    tricks: int
    made: list[Move]


@dataclass(frozen=True)
class Review:
    seat: Seat
    reach: dict[int, int]
    """By moves made: the tricks that the learner's side could end with, all hands being open."""
    points: list[TurningPoint]
    takeaway: str
    takeaway_number: int
    contracts: list[OtherContract]


@dataclass(frozen=True)
class _Decision:
    game: Game
    deal: Deal
    move: Move
    verdict: Verdict
    values: dict[Move, int]
    """Where each legal card really led. Empty for a call."""

    @property
    def number(self) -> int:
        return len(self.deal.moves) + 1

    @property
    def cost(self) -> int:
        return max(self.values.values()) - self.values[self.move] if self.values else 0

    @property
    def is_sound(self) -> bool:
        grade = self.verdict.grade(self.move)
        return grade is None or grade.is_sound

    @property
    def title(self) -> str:
        if not isinstance(self.move, Card):
            return f"Choosing {self.move.label}"
        return f"Trick {len(self.deal.record.finished) + 1}, the {self.move.label}"

    def hidden_gain(self, better: Move, played: Deal) -> str:
        assert isinstance(better, Card)
        record, layout = self.deal.record, layout_of(self.deal)
        return self.game.hindsight.hidden_gain(record, layout, better, played.record)

    def decides(self, worse: Move, better: Move) -> bool:
        target = self.game.target(self.deal.chooser_view)
        return target is not None and self.values[worse] < target <= self.values[better]


def review(game: Game, deal: Deal, seat: Seat, judge: Callable[[View], Verdict]) -> Review:
    """As far as the deal has gone. `judge` gives the expert's verdict, and may reuse old ones."""
    decisions, reach, state, hindsight = [], {}, deal.rewound(0), game.hindsight
    for move in (*deal.moves, None):
        record = state.record
        values: dict[Move, int] = {}
        if record.phase is Phase.PLAY:
            values.update(hindsight.values(record, layout_of(state)).items())
            value = max(values.values())
            if not hindsight.is_perfect:
                value = values[game.rule_player(state.chooser_view).move]
            is_ours = record.turn.side is seat.side
            reach[len(state.moves)] = (
                value if is_ours else hindsight.for_the_other_side(record, value)
            )
        if move is None:
            break
        if record.chooser is seat:
            decisions.append(_Decision(game, state, move, judge(state.view(seat)), values))
        state = state.play(move)
    if deal.record.phase is Phase.OVER:
        reach[len(deal.moves)] = hindsight.final(deal.record, seat.side)
    contracts = _other_contracts(game, deal)
    result = reach.get(len(deal.moves), 0)
    found = (_turning_point(each, deal, result, contracts) for each in decisions)
    points = list(filter(None, found))
    points = list(_without_repeats(points))
    if not hindsight.is_perfect:
        # One danger shows at every card until it strikes, and it need be told only once.
        unlucky = [point for point in points if point.mark is Mark.UNLUCKY]
        points = [point for point in points if point not in unlucky[:-1]]
    return Review(seat, reach, points, *_takeaway(points, decisions, result), contracts)


def _without_repeats(points: list[TurningPoint]) -> Iterator[TurningPoint]:
    """One card that could not be known to be right is told once, and not at each chance of it."""
    told = set()
    for point in points:
        if point.mark is not Mark.UNLUCKY or not point.best or point.best not in told:
            yield point
        if point.mark is Mark.UNLUCKY:
            told.add(point.best)


def _turning_point(
    decision: _Decision, played: Deal, result: int, contracts: list[OtherContract]
) -> TurningPoint | None:
    game, deal, move, verdict = decision.game, decision.deal, decision.move, decision.verdict
    grade, view, values = verdict.grade(move), deal.chooser_view, decision.values
    if grade is None:
        return None
    said = once_named(move.label, game.opinion(view, move, verdict, forecast=False).text)
    if not grade.is_sound and isinstance(move, Card) and (why := verdict.why_better(move).text):
        said = said.replace(why, _quoted(why))
    weight = verdict.standing.loss(move, verdict.choice) if verdict.standing else 0.0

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
    if grade.is_sound and not game.hindsight.is_perfect:
        gain *= min(gain, values[best] - result) >= NOTICEABLE_LUCK
        other_winner = _plain_luck(game, deal.play(best), played) if gain else None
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
        cost = "did not have to cost anything" if game.hindsight.is_perfect else "cost nothing"
        text = f"{said} {game.hindsight.basis}, it {cost}."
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
            f"Just bad luck. {price}.",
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


def _quoted(reason: str) -> str:
    """A hint is in the present tense, and the deal is over."""
    return f"The idea then: “{reason}”"


def _layout_that_punishes(decision: _Decision) -> Deal | None:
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


_TOO_PLAIN = (
    *("discard-a-loser", "keep-high-cards", "play-low-when-beaten", "spare-partners-winner"),
    *("keep-winners", "ruff", "win-cheaply"),
)
"""Right, but nothing to praise as a deal's best moment."""
_NO_CAUSE = ("cash-winners", "take-a-winner")
"""Reasons that do not tell where an extra trick came from."""


def _takeaway(
    points: list[TurningPoint], decisions: list[_Decision], result: int
) -> tuple[str, int]:
    order = list(Mark)
    is_clean = all(each.is_sound for each in decisions)
    if lessons := [p for p in points if p.mark is not Mark.UNLUCKY or p.weight >= 5]:
        point = min(lessons, key=lambda p: (order.index(p.mark), -p.weight))
        is_luck = is_clean and point.mark is Mark.UNLUCKY
        opening = "No real mistakes: the deal turned on luck. " * is_luck
        return f"{opening}{point.title}. {point.text}", point.number

    is_priced = all(each.game.hindsight.is_perfect for each in decisions)
    opening = f"No {'real' if is_clean else 'costly' if is_priced else 'serious'} mistakes."
    if moments := list(filter(None, (_good_moment(each, result) for each in decisions))):
        _, text, number = max(moments)
        return f"{opening} {text}", number
    if points:
        point = max(points, key=lambda each: each.weight)
        return f"{opening} {point.title}. {point.text}", point.number
    text = "No one card stands out."
    if decisions and all(not each.cost and each.game.hindsight.is_perfect for each in decisions):
        text = "Even with all hands open, no card of yours gave a trick away."
    return f"{opening} {text}", decisions[0].number if decisions else 0


def _good_moment(
    decision: _Decision, result: int
) -> tuple[tuple[bool, bool, bool, float], str, int] | None:
    """A card that was better than a tempting one: how it ranks, the words, and its number."""
    move, verdict, values = decision.move, decision.verdict, decision.values
    why, hindsight = verdict.reason_for(move), decision.game.hindsight
    if not (why and values and verdict.standing) or decision.cost or why.technique in _TOO_PLAIN:
        return None
    trumps, layout = decision.deal.record.trumps, layout_of(decision.deal)
    rivals = [c for c in verdict.tempting if isinstance(c, Card) and why.argues_against(c, trumps)]
    if not rivals:
        return None
    rival = next((c for c in rivals if values[move] - values[c] >= hindsight.trick), rivals[0])
    gain = values[move] - values[rival]
    if not hindsight.is_perfect:
        # The replay may flatter a card that did less in the deal itself.
        gain = min(gain, result - values[rival])
    has_gained = gain >= hindsight.trick
    # What a card gained must not be put down to a hope that was not fulfilled.
    if has_gained and not all(is_so(fact, layout) for _, fact in why.reason.facts):
        return None
    if has_gained and not verdict.gains_as_meant(why, rival, layout, decision.values):
        return None
    text = f"Your best moment: {decision.title[0].lower()}{decision.title[1:]}."
    is_bare = why.is_modest or why.technique in _NO_CAUSE
    fault = verdict.risk(rival) if is_bare else Remark()
    if is_bare and (not fault or isinstance(fault, Vague)):
        return None
    if fault and has_gained and not verdict.loses_as_told(rival, layout, decision.values):
        return None
    if fault:
        text += f" The trouble with the {rival.label}: “{once_named(rival.label, fault.text)}”"
    else:
        text += f" {_quoted((why.reason or verdict.idea.reason).text)}"
    stake = verdict.standing.loss(rival, move)
    if has_gained:
        worth = f"{hindsight.gain_text(gain)} than the {rival.label}"
        # A replay drifts by chance, so its figure may have nothing to do with the idea.
        text += f" {hindsight.basis}, the {move.label} was worth {worth}." * hindsight.is_perfect
        stake = gain + 5 * decision.decides(rival, move) + 3 * (rival == verdict.tempting[0])
    elif hindsight.is_perfect:
        text += f" Today the {rival.label} would have done as well, but not on every deal."
    else:
        return None
    is_lead = not decision.deal.record.trick.cards
    return (has_gained, not is_bare, is_lead, stake), text, decision.number


def _other_contracts(game: Game, deal: Deal) -> list[OtherContract]:
    """For a game in which one call settles everything."""
    start = deal.rewound(0)
    caller = start.record.chooser
    by_trumps: dict[Suit | None, list[Deal]] = {}
    for call in start.chooser_view.legal_moves if start.record.phase is Phase.BIDDING else ():
        if (after := start.play(call)).record.phase is not Phase.PLAY:
            return []
        by_trumps.setdefault(after.record.trumps, []).append(after)
    contracts = []
    for trumps, deals in by_trumps.items():
        tricks = tricks_in_reach(deals[0], caller.side)
        made = [each.moves[0] for each in deals if tricks >= (game.target(each.view(caller)) or 0)]
        contracts.append(OtherContract(trumps, tricks, made))
    return contracts
