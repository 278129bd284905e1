"""The expert's card: the solver's best over the layouts that explain the play so far."""

from functools import partial

from engine.coach.explainer import Explainer
from engine.coach.grading import TIE, Standing, aiming_at
from engine.coach.technique import Repertoire
from engine.coach.verdict import Verdict
from engine.games import expert, ties
from engine.games.whist import reasons
from engine.games.whist.faults import WhistLosses
from engine.games.whist.layouts import likely_layouts
from engine.games.whist.searched import Searched
from engine.search.trials import try_cards

CLEAR, CLEAR_AT_FIRST = 0.5, 1
"""Standard errors by which a card must beat the rule player's, and its opening lead."""
BOOK_LEADS = (*ties.BOOK_LEADS, "draw-trumps")


def choose_card(repertoire: Repertoire, deadline: float | None, explain: bool) -> Verdict:
    spot, by_rule, others = repertoire
    ideas = [idea for technique in by_rule for idea in technique.ideas(spot)]
    left, is_opening = spot.record.tricks_left, not spot.record.tricks
    size = expert.LAYOUTS.get(left, expert.LATE_LAYOUTS)
    all_up_to = expert.ENDING_LAYOUTS if left <= expert.ENDING else 0
    trials = try_cards(spot.view, likely_layouts(spot.view, size, all_up_to, deadline), deadline)
    if trials is None:
        return Verdict(ideas[0])
    standing, choice = Standing.of(trials, aiming_at(None)), ideas[0].move
    errors = CLEAR_AT_FIRST if is_opening else CLEAR
    if standing.is_clearly_worse(choice, standing.leaders()[0], TIE, errors):
        choice = ties.pick(spot, standing, ideas)
    book = [i.move for i in ideas if is_opening and i.technique in BOOK_LEADS]
    spot = Searched(spot.view, trials)
    words = reasons.LEADS if spot.is_lead else (*by_rule, reasons.leave_it_to_partner, *others)
    explainer = partial(Explainer, spot, words, trials, losses=WhistLosses(spot))
    return expert.verdict_on(choice, spot, standing, book, explainer if explain else None, deadline)
