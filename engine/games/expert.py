"""The expert: search picks the move, and techniques break its ties and explain it."""

from collections.abc import Callable
from functools import cache, partial

from engine.cards import Card, Hand
from engine.coach.breadth import has_a_purpose
from engine.coach.explainer import Explainer
from engine.coach.facts import Remark
from engine.coach.grading import Grade, Standing, aiming_at
from engine.coach.spot import Spot
from engine.coach.technique import Idea
from engine.coach.verdict import CardVerdict, Verdict
from engine.games.game import Game
from engine.games.levels import Level
from engine.games.ties import BOOK_LEADS, choose, close_leads, working_leads
from engine.moves import Move
from engine.record import Phase
from engine.search.drawing import drawn_by
from engine.search.sample import sample
from engine.search.trials import try_cards
from engine.view import View
from engine.words import cards_text

LAYOUTS = {13: 24, 12: 36, 11: 56, 10: 72}
"""By tricks left. A layout takes about three times as long to solve with each extra trick."""
LATE_LAYOUTS = 96
CLUB_LAYOUTS = 6
OTHER_LEADS = 2
ENDING = 5
ENDING_LAYOUTS = 300
"""In an ending, every layout is tried if there are no more than this. Two hidden hands give 252."""


def consult(
    game: Game,
    view: View,
    level: Level = Level.EXPERT,
    deadline: float | None = None,
    explain: bool = True,
) -> Verdict:
    """The move for the seat whose turn it is. Only the app sets a `deadline`."""
    if view.record.phase is Phase.BIDDING:
        return game.weigh_calls(view, level, deadline)
    spot, by_rule, others = game.techniques(view)
    ideas = [idea for technique in by_rule for idea in technique.ideas(spot)]
    if level is Level.BEGINNER:
        return Verdict(ideas[0])
    if all(spot.are_equals(card, spot.legal[0]) for card in spot.legal):
        return Verdict(_all_alike(spot, ideas[0]), dict.fromkeys(spot.legal, Grade.BEST))
    if verdict := game.search_cards(view, level, deadline, explain):
        return verdict
    left = view.record.tricks_left
    size = CLUB_LAYOUTS if level is Level.CLUB else LAYOUTS.get(left, LATE_LAYOUTS)
    all_up_to = ENDING_LAYOUTS if left <= ENDING and level is Level.EXPERT else 0
    draw = partial(sample, size=size, find_clues=game.clues, all_up_to=all_up_to)
    trials = try_cards(view, drawn_by(draw, view, deadline), deadline)
    if trials is None:
        return Verdict(ideas[0])
    target = game.target(view)
    standing = Standing.of(trials, aiming_at(target), target)
    book = [] if view.record.tricks else [i.move for i in ideas if i.technique in BOOK_LEADS]
    meant = game.intentions(view)
    choice = choose(spot, standing, meant, ideas, book, target)
    usual = [idea.move for idea in (*meant, *ideas)]
    spot = spot.weighed(trials)
    explainer = partial(Explainer, spot, (*by_rule, *others), trials, usual=usual, target=target)

    @cache
    def verdict_for(card: Move) -> Verdict:
        explainer_for = explainer if explain else None
        return verdict_on(card, spot, standing, book, explainer_for, deadline, target)

    first = verdict_for(choice)
    if not isinstance(first, CardVerdict) or has_a_purpose(first.idea):
        return first
    # Of leads that the search cannot tell apart, one that can be explained teaches more.
    close = close_leads(spot, standing, choice, target)
    verdicts = map(verdict_for, first.explainer.with_a_purpose(close)[:OTHER_LEADS])
    if found := next((each for each in verdicts if has_a_purpose(each.idea)), None):
        return found
    # A winner with no aim only puts off the work, so the hint may as well begin it.
    working = working_leads(spot, standing, choice) if first.idea.is_aimless else []
    verdicts = map(verdict_for, working[:OTHER_LEADS])
    return next((each for each in verdicts if not each.idea.is_aimless), first)


def verdict_on(
    choice: Move,
    spot: Spot,
    standing: Standing,
    book: list[Move],
    explainer_for: Callable[[Hand], Explainer] | None,
    deadline: float | None,
    target: int | None = None,
) -> Verdict:
    """Grades every card against the choice. `explainer_for` is given the unsound ones."""
    assert isinstance(choice, Card)
    grades: dict[Move, Grade] = {
        card: Grade.BEST if spot.are_equals(card, choice) else standing.grade(card, choice, book)
        for card in spot.legal
    }
    if explainer_for is None:
        return Verdict(Idea(choice, None, Remark()), grades, standing)
    worse = (card for card in spot.legal if not grades[card].is_sound)
    explainer = explainer_for(tuple(sorted(worse, key=standing.means.__getitem__)))
    idea = explainer.explain_choice(choice, deadline)
    return CardVerdict(
        idea, grades, standing=standing, spot=spot, explainer=explainer, target=target
    )


def _all_alike(spot: Spot, idea: Idea) -> Idea:
    if len(spot.legal) == 1:
        return idea
    cards = f"The {cards_text(spot.legal)}"
    if len(spot.legal) > 3:
        cards = f"All {spot.whose(spot.seat)} {spot.legal[0].suit.plural}"
    return Idea(idea.move, None, Remark(f"{cards} do the same work."))
