"""Chooses among cards that the search cannot tell apart, as a teacher would."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import cast

from engine.cards import ACE, JACK, TEN, Card, best_of_each_suit, without
from engine.coach.claim import certain_line
from engine.coach.grading import DOUBT, TIE, Standing
from engine.coach.in_sight import is_past_winning, may_get_in
from engine.coach.spares import why_spare
from engine.coach.spot import Spot
from engine.coach.technique import Idea
from engine.coach.techniques.leads import is_lone_ace, top_cards
from engine.coach.techniques.void import needs_every_guard
from engine.moves import Move

NEAR_TIE = 0.03
"""In tricks. A teacher's card is preferred to one that is better by less than this."""
PLAIN_CARD_ERRORS = 1
"""Standard errors by which a puzzling card must beat the plain one, as well."""
IDLE_WINNER_ERRORS = 2
ODD_CARD_ERRORS = 2
"""For a lone ace led at no trumps, or a defender's honour dropped under a higher card.

The solver likes these, as it then finds the right switch.
"""
BOOK_LEADS = ("top-of-a-sequence", "lead-a-singleton", "fourth-highest", "passive-lead")
BETTER_LEAD = 0.25
"""In tricks. By how much another opening lead must beat the book's."""


def choose(
    spot: Spot,
    standing: Standing,
    meant: Sequence[Idea],
    ideas: Sequence[Idea],
    book: list[Move],
    target: int | None,
) -> Move:
    """`meant` carry on a plan, `ideas` are the rule player's, and `book` its opening leads."""
    if _has_just_crossed(spot):
        ideas = sorted(ideas, key=lambda idea: idea.technique == "use-an-entry")
    usual = [*meant, *([idea for idea in ideas if idea.technique] if spot.is_lead else ideas[:1])]
    # No teacher would lead a lone ace just because nothing else is clearly better.
    usual = [i for i in usual if not (spot.is_lead and is_lone_ace(spot, cast(Card, i.move)))]
    by_rule, ideas = ideas[0].move, [*meant, *ideas]
    choice = _book_lead(spot, standing, book, ideas) or pick(spot, standing, ideas)
    if spot.record.tricks and not standing.trials.is_exhaustive:
        choice = _by_the_book(spot, standing, choice, usual, target)
    choice = _customary(spot, _plainer(spot, standing, choice, ideas[0]), by_rule)
    choice = _plainly_spare(spot, standing, _less_odd(spot, standing, choice))
    trials = standing.trials
    is_safe = trials.is_exhaustive and min(trials.tricks[choice]) >= (target or 0)
    if target == spot.record.won(spot.side) + 1 and not is_safe:
        choice = _trick_in_hand(spot, standing, choice)
    return choice


def _has_just_crossed(spot: Spot) -> bool:
    """To cross straight back would spend two ways in, and leave the errand undone."""
    return spot.is_cashing and spot.is_lead and spot.record.finished[-1].leader is spot.partner


def _by_the_book(
    spot: Spot, standing: Standing, choice: Move, usual: list[Idea], target: int | None
) -> Move:
    """A gain within sampling noise has no reason to give, and would break off a plan."""
    for idea in usual:
        card = idea.move
        # The solver's declarer never misguesses, so it cannot see what playing low gains.
        makes_them_guess = (
            idea.technique == "second-hand-low" and spot.partner not in spot.view.hands
        ) and not _is_free_to_cover(spot, choice)
        is_close = makes_them_guess or _is_within_noise(spot, standing, card, choice)
        if is_close and _risks_little(standing, card, choice, target):
            return card
    return choice


def _is_free_to_cover(spot: Spot, card: Move) -> bool:
    """An honour is led, and there are two equal ones to put on it."""
    assert isinstance(card, Card)
    equals = sum(spot.are_equals(card, each) for each in spot.winners)
    return spot.trick.best.is_honour and equals > 1


def close_leads(spot: Spot, standing: Standing, choice: Move, target: int | None) -> list[Card]:
    """Those that may take the choice's place, if they have a better reason to give."""
    if not (spot.is_lead and spot.record.tricks) or certain_line(spot.view):
        return []
    assert isinstance(choice, Card)
    if spot.is_top(choice) and not spot.is_declarers_lead:
        return []  # A defender's winner needs no further purpose.
    best, limit = standing.leaders()[0], TIE if standing.trials.is_exhaustive else DOUBT
    return [
        card
        for card in spot.legal
        if card != choice and standing.loss(card, best) <= limit
        if _is_within_noise(spot, standing, card, choice)
        if _risks_little(standing, card, choice, target) and card == _customary(spot, card, card)
    ]


def working_leads(spot: Spot, standing: Standing, choice: Move) -> list[Card]:
    """Those that do about as well as a lead with no aim: the best of each suit, best first.

    A small edge for declarer's winner proves nothing, as the solver gets each later guess right.
    """
    assert isinstance(choice, Card)
    if not spot.record.tricks or certain_line(spot.view):
        return []
    best, limit = standing.leaders()[0], DOUBT if spot.is_declarers_lead else NEAR_TIE
    limit = TIE if standing.trials.is_exhaustive else limit
    working = (
        card
        for card in spot.legal
        if card.suit is not choice.suit and standing.loss(card, best) <= limit
        if spot.could_draw_trumps or card.suit is not spot.trumps or not spot.is_declarers_lead
        if card == _customary(spot, card, card) and not is_lone_ace(spot, card)
        if card.suit is spot.trumps or not _is_an_idle_winner(spot, card)
    )
    return best_of_each_suit(working, standing.means.__getitem__)


def _is_within_noise(spot: Spot, standing: Standing, card: Move, choice: Move) -> bool:
    errors = IDLE_WINNER_ERRORS if _is_an_idle_winner(spot, choice) else PLAIN_CARD_ERRORS
    return not standing.is_clearly_worse(card, choice, NEAR_TIE, errors)


def _risks_little(standing: Standing, card: Move, choice: Move, target: int | None) -> bool:
    risks = standing.trials.share(card, choice, lambda a, b: a < (target or 0) <= b)
    saves = standing.trials.share(card, choice, lambda a, b: b < (target or 0) <= a)
    return risks <= saves and standing.loss(card, choice) < DOUBT


def _is_an_idle_winner(spot: Spot, card: Move) -> bool:
    """Taking a side winner puts off a guess, which the solver likes and a learner pays for."""
    assert isinstance(card, Card)
    is_forced = any(map(spot.is_top, (card, *spot.suit_opposite(card.suit)[-1:])))
    return spot.is_declarers_lead and is_forced and card.suit is not spot.trumps


def _book_lead(
    spot: Spot, standing: Standing, book: list[Move], ideas: Sequence[Idea]
) -> Move | None:
    """A teacher's first choice is a sequence, and then at no trumps a suit of five or more.

    So another book lead must clearly beat those.
    """
    best, book = standing.leaders()[0], sorted(book, key=lambda each: -standing.means[each])
    sequences = [
        idea.move
        for idea in ideas
        if idea.technique == "top-of-a-sequence" and idea.move in book
        if not standing.is_clearly_worse(idea.move, book[0], DOUBT, PLAIN_CARD_ERRORS)
    ]
    has_a_way_in = not spot.trumps and may_get_in(spot.hand)
    long = [
        card
        for card in spot.legal
        if has_a_way_in and card in book and len(spot.suit_of(card.suit)) > 4
        if not standing.is_clearly_worse(card, book[0], DOUBT, PLAIN_CARD_ERRORS)
    ]
    assert isinstance(best, Card)
    errors = ODD_CARD_ERRORS if spot.trumps is None and is_lone_ace(spot, best) else 1
    for move in (*sequences, *long, *book):
        is_beaten = standing.is_clearly_worse(move, best, BETTER_LEAD, errors)
        if not (is_beaten or move in standing.hopeless):
            return move
    return None


def _plainer(spot: Spot, standing: Standing, choice: Move, usual: Idea) -> Move:
    """A card that would puzzle a learner gives way to a plain one that does as well."""
    assert isinstance(choice, Card) and isinstance(usual.move, Card)
    if line := certain_line(spot.view):
        is_sure = spot.meets_a_top(choice) and certain_line(spot.view, lead=choice)
        return _saving_a_winner(spot, choice if is_sure else line[0])
    are_small = choice.suit is usual.move.suit and max(choice.rank, usual.move.rank) < TEN
    delays_trumps = usual.technique == "draw-trumps" and choice.suit is not spot.trumps
    plain = usual.move if are_small or delays_trumps else choice
    if spot.is_void and choice.suit is not spot.trumps:
        plain = spot.suit_of(choice.suit)[-1]
    elif spot.is_lead and not spot.is_declarers_lead and not are_small:
        plain = _low_from_an_honour(spot, choice)
    elif _outbids_a_winner(spot, choice):
        others = (card for card in reversed(spot.legal) if card not in spot.winners)
        plain = max(others, key=standing.means.__getitem__)
    elif _drops_an_honour(spot, choice):
        plain = spot.lowest
    # It takes a clear gain to ask a learner to waste a winner.
    is_waste = _outbids_a_winner(spot, choice) or _drops_an_honour(spot, choice)
    is_waste = is_waste or (spot.is_a_discard(choice) and spot.is_top(choice))
    is_a_guess = _drops_an_honour(spot, choice) and spot.partner not in spot.view.hands
    errors = ODD_CARD_ERRORS if is_a_guess else PLAIN_CARD_ERRORS
    is_worse = standing.is_clearly_worse(plain, choice, DOUBT if is_waste else NEAR_TIE, errors)
    return choice if is_worse or standing.trials.is_exhaustive else plain


def _saving_a_winner(spot: Spot, lead: Card) -> Card:
    """In a claim, a small card is led for the other hand to trump, and not a top one."""
    low, line = spot.suit_of(lead.suit)[-1], certain_line(spot.view, lead=lead)
    is_trumped = spot.is_declarers_lead and line and line[1].suit is spot.trumps is not lead.suit
    return low if is_trumped and certain_line(spot.view, lead=low) else lead


def _drops_an_honour(spot: Spot, card: Card) -> bool:
    """By choice, under a higher card."""
    is_under = spot.follows and card not in spot.winners
    return is_under and card.is_honour and not spot.are_equals(card, spot.lowest)


def _outbids_a_winner(spot: Spot, card: Card) -> bool:
    """By choice, where partner's card is the highest of its suit."""
    is_won = spot.partner_is_winning and not spot.threats(spot.trick.best)
    return is_won and card in spot.winners and len(spot.winners) < len(spot.legal)


def _plainly_spare(spot: Spot, standing: Standing, choice: Move) -> Move:
    """Of discards that tie, one that a learner can see is of no use, or at least no guard."""
    assert isinstance(choice, Card)
    top = spot.suit_of(choice.suit)[0]
    if not spot.is_a_discard(choice):
        return choice
    if spot.trumps and spot.partner in spot.view.hands and not spot.is_a_loser(choice):
        losers = (each[-1] for each in spot.side_suits if spot.is_a_loser(each[-1]))
        small = (c for c in losers if not spot.suit_of(c.suit)[0].is_honour)
        if loser := next((c for c in small if standing.loss(c, choice) <= TIE), None):
            return loser
    if not top.is_honour:
        return choice
    lowest = [each[-1] for each in spot.side_suits if not each[-1].is_honour]
    lowest = [card for card in lowest if not spot.is_top(card) or is_past_winning(spot, card.suit)]
    tied = [card for card in lowest if standing.loss(card, choice) <= TIE]
    # A beginner should not learn to shorten a suit with a picture card, while another has none.
    is_defending = spot.partner not in spot.view.hands and top.rank >= JACK
    weak = (c for c in tied if is_defending and spot.suit_of(c.suit)[0].rank < JACK)
    if why_spare(spot, choice):
        return next(weak, choice)
    spare = (card for card in tied if why_spare(spot, card))
    guards = [c for c in lowest if needs_every_guard(spot, spot.suit_of(c.suit))]
    others = without(lowest, *guards) if choice in guards else ()
    near = (
        c for c in others if standing.loss(c, choice) <= NEAR_TIE and c not in standing.hopeless
    )
    return next(chain(spare, weak, near), choice)


def _less_odd(spot: Spot, standing: Standing, choice: Move) -> Move:
    """On a tie, no high card is thrown or spent in vain, and a late winner is taken."""
    assert isinstance(choice, Card)
    tied = [move for move in standing.means if standing.loss(move, choice) <= TIE]
    is_defending = spot.is_lead and not spot.is_declarers_lead
    if spot.is_a_discard(choice) and spot.is_top(choice):
        others = [holding[-1] for holding in spot.side_suits if not spot.is_top(holding[-1])]
    elif is_defending and is_lone_ace(spot, choice) and not spot.trumps:
        others = [card for card in spot.legal if not is_lone_ace(spot, card)]
    elif spot.follows and spot.position == 2 and _is_for_others_to_win(spot, choice):
        others = [spot.lowest]
    elif spot.follows and spot.position == 3 and spot.is_dummy(spot.seat.left):
        others = _enough_for_dummy(spot, choice)
    elif is_defending and not spot.record.tricks and _is_under_an_ace(spot, choice):
        return _not_under_an_ace(spot, standing, choice)
    elif is_defending and spot.record.tricks_left <= 4 and not spot.is_top(choice):
        others = top_cards(spot)
    else:
        return choice
    return next((card for card in others if card in tied), choice)


def _enough_for_dummy(spot: Spot, card: Card) -> list[Card]:
    """Where dummy can beat third hand's card anyway: those that keep its lowest from winning."""
    seen = spot.suit_against(card.suit)
    if spot.partner_is_winning or not (seen and seen[-1].rank < card.rank < seen[0].rank):
        return []
    return [each for each in spot.winners if each.rank > seen[-1].rank]


def _not_under_an_ace(spot: Spot, standing: Standing, lead: Card) -> Card:
    """It takes a clear gain to teach a beginner that opening lead against trumps."""
    plain = (c for c in spot.legal if not (c.is_honour or _is_under_an_ace(spot, c)))
    near = (c for c in plain if not standing.is_clearly_worse(c, lead, DOUBT, PLAIN_CARD_ERRORS))
    return max(near, key=lambda card: (standing.means[card], -card.rank), default=lead)


def _is_under_an_ace(spot: Spot, lead: Card) -> bool:
    is_side_suit = spot.trumps not in (None, lead.suit)
    return is_side_suit and spot.suit_of(lead.suit)[0].rank == ACE and not spot.is_top(lead)


def _is_for_others_to_win(spot: Spot, card: Card) -> bool:
    """For a defender: partner is known to have a higher card, or the next player can trump."""
    if spot.partner in spot.view.hands:
        return False
    is_held = any(spot.bare_chance(each, spot.partner) == 1 for each in spot.higher_left(card))
    return is_held or spot.is_likely_to_trump(spot.seat.left)


def _low_from_an_honour(spot: Spot, card: Card) -> Card:
    """In place of a middling card: the fourth highest, or the lowest of three."""
    holding = spot.suit_of(card.suit)
    is_middling = len(holding) > 2 and holding[0].is_honour and not card.is_honour
    return holding[:4][-1] if is_middling and not spot.is_top(card) else card


def _customary(spot: Spot, choice: Move, usual: Move) -> Move:
    """Of equals, a defender leads the top of two or of honours. To follow, the least will do."""
    assert isinstance(choice, Card)
    holding = spot.suit_of(choice.suit)
    equals = [card for card in holding if spot.are_equals(card, choice)]
    top, low = equals[0], equals[-1]
    if spot.follows:
        return next((c for c in equals if c == usual and spot.is_top(c)), low)
    is_custom = len(holding) == 2 or top.is_honour
    return top if spot.is_lead and not spot.is_declarers_lead and is_custom else choice


def _trick_in_hand(spot: Spot, standing: Standing, choice: Move) -> Move:
    """The deciding trick is not staked on a clue, nor on a sample that may lack a losing layout."""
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
    usual = [idea.move for idea in ideas]
    if move := next((move for move in usual if move in leaders), None):
        return move
    suits = [move.suit for move in usual[:1] if isinstance(move, Card) and spot.is_declarers_lead]
    cards = [card for card in standing.leaders() if isinstance(card, Card)]
    return min(cards, key=lambda c: (c.suit not in suits, c.suit is spot.trumps, c.rank))
