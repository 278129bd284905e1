"""The expert's card: the solver's best over the layouts that explain the play so far."""

from engine.cards import Card
from engine.coach.explainer import Explainer
from engine.coach.facts import Remark
from engine.coach.grading import TIE, Grade, Standing, aiming_at
from engine.coach.technique import Idea, Repertoire
from engine.coach.verdict import CardVerdict, Verdict
from engine.games import expert
from engine.games.whist import reasons
from engine.games.whist.faults import WhistLosses
from engine.games.whist.layouts import likely_layouts
from engine.games.whist.searched import Searched
from engine.moves import Move
from engine.search.trials import try_cards

CLEAR, CLEAR_AT_FIRST = 0.5, 1
"""Standard errors by which a card must beat the rule player's, and its opening lead."""
BOOK_LEADS = (*expert.BOOK_LEADS, "draw-trumps")


def choose_card(repertoire: Repertoire, deadline: float | None, explain: bool) -> Verdict:
    spot, by_rule, others = repertoire
    ideas = [idea for technique in by_rule for idea in technique.ideas(spot)]
    left, is_opening = spot.record.tricks_left, not spot.record.tricks
    size = expert.LAYOUTS.get(left, expert.LATE_LAYOUTS)
    all_up_to = expert.ENDING_LAYOUTS if left <= expert.ENDING else 0
    trials = try_cards(spot.view, likely_layouts(spot.view, size, all_up_to), deadline)
    if trials is None:
        return Verdict(ideas[0])
    standing, choice = Standing.of(trials, aiming_at(None)), ideas[0].move
    errors = CLEAR_AT_FIRST if is_opening else CLEAR
    if standing.is_clearly_worse(choice, standing.leaders()[0], TIE, errors):
        choice = expert.pick(spot, standing, ideas)
    assert isinstance(choice, Card)
    book = [i.move for i in ideas if is_opening and i.technique in BOOK_LEADS]
    grades: dict[Move, Grade] = {
        card: Grade.BEST if spot.are_equals(card, choice) else standing.grade(card, choice, book)
        for card in spot.legal
    }
    if not explain:
        return Verdict(Idea(choice, None, Remark()), grades, standing)
    worse = sorted(
        (c for c in spot.legal if not grades[c].is_sound), key=standing.means.__getitem__
    )
    spot = Searched(spot.view, trials)
    words = reasons.LEADS if spot.is_lead else (*by_rule, reasons.leave_it_to_partner, *others)
    explainer = Explainer(spot, words, trials, tuple(worse))
    explainer.losses = WhistLosses(spot)
    idea = explainer.explain_choice(choice, deadline)
    return CardVerdict(idea, grades, standing=standing, spot=spot, explainer=explainer, target=None)
