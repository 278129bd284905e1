"""The plan that the coach gives when dummy is down and the contract is known."""

from itertools import permutations

from engine.cards import JACK, SUITS, Card, in_suit
from engine.coach.facts import Length, Remark
from engine.coach.in_sight import may_get_in
from engine.coach.insight import Insight
from engine.games.declarer_play.forecast import (
    Source,
    forecast,
    is_too_slow,
    their_top_tricks,
    weak_suit,
)
from engine.games.declarer_play.plan import Plan
from engine.games.declarer_play.rules import still_needed
from engine.words import cards_text, count_of, spelled


def declarers_plan(insight: Insight, is_counted: bool = False) -> Remark:
    """Winners, tricks needed, where the rest can come from, and the danger.

    It `is_counted` if the winners have just been listed suit by suit.
    """
    plan = Plan(insight, insight.view.seat)
    remark = plan.winners(by_suit=not is_counted) + plan.warnings(of_trumps=False)
    sources = forecast(insight, plan)
    for source in sources:
        remark += source.words
    gap = plan.needed - plan.sure_winners - sum(source.gain for source in sources)
    if gap > 0 and sources:
        remark += Remark(f"Even with all that, this count is {spelled(gap)} short.")
        remark += _outside_chance(insight, plan, sources)
    elif gap > 0:
        remark += Remark("No suit can be counted on for more, so watch for a chance as you play.")
    elif is_too_slow(insight, plan, sources):
        remark += Remark("If you lose the lead on the way, they may beat you before you finish.")
    return remark + _danger(insight, plan)


def _outside_chance(insight: Insight, plan: Plan, sources: list[Source]) -> Remark:
    """The likeliest guarded king or queen with one card above it, in a suit not yet counted."""
    counted, chances = {source.suit for source in sources}, {}
    for holding in (each for each in plan.suits.values() if each.suit not in counted):
        for hand, opposite in permutations((holding.here, holding.there)):
            for card in (each for each in hand[:-1] if opposite and each.rank > JACK):
                above = [each for each in holding.theirs if each.rank > card.rank]
                if len(above) == 1 and (seat := insight.view.holder(card)):
                    chances[card] = insight.chance(above[0], seat.right)
    best = max(
        (card for card in chances if chances[card] > 0.3), key=chances.__getitem__, default=None
    )
    if not best:
        return Remark("Watch for a chance as you play.")
    return Remark(f"A lead toward the {best.label} may bring another.")


def _danger(insight: Insight, plan: Plan) -> Remark:
    tops = sum(their_top_tricks(plan, holding) for holding in plan.suits.values())
    if tops > insight.record.tricks_left - plan.needed:
        text = f"The danger is their top cards, which could take {spelled(tops)} tricks at once."
        return Remark(text)
    if trumps := plan.trumps:
        if not (count := len(in_suit(insight.view.unseen, trumps.suit))):
            return Remark()
        text = f"The danger is their {count_of(count, 'trump')}, which can beat your other winners."
        return insight.says(text, Length(insight.opponents, trumps.suit, count))
    weakest = weak_suit(plan)
    long = [
        holding for holding in plan.suits.values() if len(holding.theirs) > 5 + holding.stoppers
    ]
    if (
        weakest
        and long
        and (barest := min(long, key=lambda h: h.stoppers)).stoppers < weakest.stoppers
    ):
        weakest = barest
    # With the winners in hand, the lead need never be lost again.
    if (
        not weakest
        or weakest.stoppers > 2
        or (weakest.stoppers and plan.sure_winners >= plan.needed)
    ):
        return Remark()
    sure = "may not be able to stop them"
    if weakest.stoppers:
        sure = f"may be able to stop them only {'twice' if weakest.at_worst > 1 else 'once'}"
    return Remark(
        f"The danger is {weakest.suit.plural}: they have {spelled(len(weakest.theirs))}, "
        f"and you {sure}."
    )


def _is_under_dummy(insight: Insight, card: Card) -> bool:
    """Whether the hand that plays next has the cards on both sides of it in rank."""
    behind = in_suit(insight.view.hands.get(insight.view.seat.left, ()), card.suit)
    return {card.rank + 1, card.rank - 1} <= {each.rank for each in behind}


def defenders_plan(insight: Insight) -> Remark:
    """The tricks needed, and where they may lie."""
    view, record = insight.view, insight.record
    hand = view.hands[view.seat]
    needed = still_needed(record, insight.side)
    remark = Remark(f"Your side needs {count_of(needed, 'trick')} to beat the contract.")
    likely = []
    for suit in SUITS:
        for place, card in enumerate(holding := in_suit(hand, suit)):
            above = len([c for c in insight.higher_left(card) if c not in holding])
            may_be_trumped = insight.trumps not in (None, suit) and above + place > 1
            may_be_trumped |= above + place >= insight.rounds_before_a_ruff(suit)
            is_lost = may_be_trumped or _is_under_dummy(insight, card)
            is_long_trump = suit is insight.trumps and len(holding) - place > 3 and card.is_honour
            is_guarded = card.rank >= JACK and above < min(3, len(holding) - place)
            if (is_guarded or is_long_trump) and not is_lost:
                likely.append(card)
    likely.sort(key=lambda card: -card.rank)
    if likely:
        hopes = "hope is" if len(likely) == 1 else "hopes are"
        remark += Remark(f"Your best {hopes} the {cards_text(likely[:4])}.")
    longest = max(SUITS, key=lambda suit: len(in_suit(hand, suit)))
    length = len(in_suit(hand, longest))
    is_long = length >= 5 and not insight.is_outlasted(in_suit(hand, longest))
    if insight.trumps is None and is_long and may_get_in(hand):
        remark += Remark(f"Your {count_of(length, longest.singular)} may win through length.")
    announced = record.rules.announced_points(record)
    if len(likely) < needed and announced:
        points = announced[view.seat.partner]
        help_ = (
            f"Partner's {points} points will have to help." if points > 2 else "Partner has little."
        )
        remark += Remark(help_)
    return remark
