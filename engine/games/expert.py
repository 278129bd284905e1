"""The expert: search picks the move, and techniques break its ties and explain it."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.cards import TEN, Card, Hand
from engine.coach.claim import certain_line
from engine.coach.explainer import Explainer
from engine.coach.facts import Remark
from engine.coach.grading import TIE, Grade, Standing, aiming_at
from engine.coach.spot import Spot
from engine.coach.technique import Idea
from engine.coach.verdict import CardVerdict, Verdict
from engine.games.game import Game
from engine.games.levels import Level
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
ENDING = 5
ENDING_LAYOUTS = 300
"""In an ending, every layout is tried if there are no more than this. Two hidden hands give 252."""
NEAR_TIE = 0.03
"""In tricks. A teacher's card is preferred to one that is better by less than this."""
PLAIN_CARD_ERRORS = 1
"""Standard errors by which a puzzling card must beat the plain one, as well."""
BOOK_LEADS = ("top-of-a-sequence", "lead-a-singleton", "fourth-highest", "passive-lead")
BETTER_LEAD = 0.25
"""In tricks. By how much another opening lead must beat the book's."""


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
    choice = _book_lead(standing, book) or pick(spot, standing, ideas)
    choice = _customary(spot, _plainer(spot, standing, choice, ideas[0]))
    if target == view.record.won(spot.side) + 1 and not trials.is_exhaustive:
        choice = _trick_in_hand(spot, standing, choice)
    usual = [idea.move for idea in ideas]
    explainer = partial(Explainer, spot, (*by_rule, *others), trials, usual=usual)
    return verdict_on(
        choice, spot, standing, book, explainer if explain else None, deadline, target
    )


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


def _book_lead(standing: Standing, book: list[Move]) -> Move | None:
    best = standing.leaders()[0]
    for move in sorted(book, key=lambda each: -standing.means[each]):
        is_beaten = standing.is_clearly_worse(move, best, BETTER_LEAD, 1)
        if not (is_beaten or move in standing.hopeless):
            return move
    return None


def _plainer(spot: Spot, standing: Standing, choice: Move, usual: Idea) -> Move:
    """A card that would puzzle a learner gives way to a plain one that does as well."""
    assert isinstance(choice, Card) and isinstance(usual.move, Card)
    if line := certain_line(spot.view):
        keeps_the_lead = any(map(spot.is_top, (choice, *spot.suit_opposite(choice.suit))))
        return choice if keeps_the_lead else line[0]
    are_small = choice.suit is usual.move.suit and max(choice.rank, usual.move.rank) < TEN
    delays_trumps = usual.technique == "draw-trumps" and choice.suit is not spot.trumps
    plain = usual.move if are_small or delays_trumps else choice
    if spot.is_void and choice.suit is not spot.trumps:
        plain = spot.suit_of(choice.suit)[-1]
    elif spot.is_lead and not spot.is_declarers_lead and not are_small:
        plain = _low_from_an_honour(spot, choice)
    is_worse = standing.is_clearly_worse(plain, choice, NEAR_TIE, PLAIN_CARD_ERRORS)
    return choice if is_worse or standing.trials.is_exhaustive else plain


def _low_from_an_honour(spot: Spot, card: Card) -> Card:
    """In place of a middling card: the fourth highest, or the lowest of three."""
    holding = spot.suit_of(card.suit)
    is_middling = len(holding) > 2 and holding[0].is_honour and not card.is_honour
    return holding[:4][-1] if is_middling and not spot.is_top(card) else card


def _customary(spot: Spot, choice: Move) -> Move:
    """Of equals, a defender leads the higher of two cards, and the top of touching honours."""
    assert isinstance(choice, Card)
    holding = spot.suit_of(choice.suit)
    top = next(card for card in holding if spot.are_equals(card, choice))
    is_custom = len(holding) == 2 or choice.is_honour
    return top if spot.is_lead and not spot.is_declarers_lead and is_custom else choice


def _trick_in_hand(spot: Spot, standing: Standing, choice: Move) -> Move:
    """The deciding trick is not staked on a sample, which may lack the one layout that loses."""
    if spot.position < 3 or not spot.follows:
        return choice
    if spot.position == 3 and spot.ruff_risk(spot.trick.suit, spot.seat.left):
        return choice
    sure = [card for card in spot.winners if not spot.threats(card)]
    is_won = spot.partner_is_winning and not spot.threats(spot.trick.best)
    if is_won or not sure or choice in sure:
        return choice
    return max(sure, key=standing.means.__getitem__)


def pick(spot: Spot, standing: Standing, ideas: Iterable[Idea], margin: float = NEAR_TIE) -> Move:
    """The solver sees every card, so it puts off guesses, and would as soon throw an ace."""
    leaders = standing.leaders(TIE if standing.trials.is_exhaustive else margin)
    if idea := next((idea for idea in ideas if idea.move in leaders), None):
        return idea.move
    cards = [card for card in standing.leaders() if isinstance(card, Card)]
    return min(cards, key=lambda card: (card.suit is spot.trumps, card.rank))
