"""A coach that tries fewer layouts, for tests of everything but its strength."""

from coach_app.table import thinking
from engine.coach import evidence
from engine.games import expert
from engine.games.levels import Level
from engine.games.minibridge import weighing
from engine.games.spades import bidding, player
from engine.search import lines, trials


def hurry(change=setattr):
    change(expert, "LAYOUTS", {13: 6, 12: 12, 11: 8, 10: 8})
    change(expert, "LATE_LAYOUTS", 16)
    change(expert, "CLUB_LAYOUTS", 2)
    change(trials, "FOLLOW_UP_LAYOUTS", {})
    change(trials, "LATE_FOLLOW_UP_LAYOUTS", 3)
    change(lines, "LAYOUTS", 1)
    change(evidence, "RIVALS", {13: 1, 12: 1})
    change(evidence, "LATE_RIVALS", 2)
    change(weighing, "LAYOUTS", 1)
    for module in (bidding, player):
        change(module, "LAYOUTS", {Level.CLUB: 4, Level.EXPERT: 16})
    # A slow machine must not cut a verdict short, and so change a grade.
    change(thinking, "DEADLINE_SECONDS", 600)
