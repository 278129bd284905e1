"""Where declarer's extra tricks can come from, given the ways in and the tricks to spare."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import prod

from engine.cards import JACK, KING, Card, Suit
from engine.coach.facts import Remark
from engine.coach.insight import Insight
from engine.games.declarer_play.counting import Holding, chance_of_split
from engine.games.declarer_play.plan import Plan
from engine.words import capital, cards_text, spelled


@dataclass(frozen=True)
class Source:
    suit: Suit
    gain: int
    lost: int
    """The tricks that the defenders win in the suit on the way."""
    words: Remark
    is_ruff: bool = False
    is_safe: bool = False
    """Whether it needs no luck, beyond the absence of a bad split."""
    chance: float = 1
    """Of the split or the card that it needs, if it is not safe."""


def forecast(insight: Insight, plan: Plan) -> list[Source]:
    """The fewest, quickest and safest sources that fill the gap, or go furthest toward it."""
    gap = plan.needed - plan.sure_winners
    found = [each for holding in plan.suits.values() for each in _sources(insight, plan, holding)]
    found.sort(key=lambda each: (each.suit is not insight.trumps, -each.gain))
    choices = (list(some) for count in range(4) for some in combinations(found, count))
    best = max(
        (some for some in choices if len({each.suit for each in some}) == len(some)),
        key=lambda some: (
            min(gap, sum(each.gain for each in some)),
            not is_too_slow(insight, plan, some),
            any(each.suit is insight.trumps for each in some) or gap <= 0,
            -sum(not each.is_safe and each.suit is not insight.trumps for each in some),
            -sum(not each.is_safe for each in some),
            round(prod(each.chance for each in some), 1),
            -len(some),
            -sum(each.lost for each in some),
        ),
    )
    # A suit that is sure to give several tricks is too good to leave out, and so is a free ruff.
    others = [each for each in found if all(each.suit is not some.suit for some in best)]
    rich = [each for each in others if gap > 0 and each.is_safe and each.gain > 2 > each.lost]
    rich += (each for each in others if gap > 0 and each.is_ruff and not each.lost)
    is_short = sum(each.gain for each in best + rich[:1]) < gap
    # The defenders will lead that suit themselves, so it is not one to work on.
    weak = weak_suit(plan) if is_short else None
    forced = (
        [each for each in _by_force(plan, weak) if each.is_safe and each.lost == 1] if weak else []
    )
    return best + rich[:1] + forced[:1]


def their_top_tricks(plan: Plan, holding: Holding) -> int:
    """What the defenders can take in a suit straight away, if it divides evenly."""
    best = holding.ours[0].rank if holding.ours else 0
    tops = min(holding.their_length, sum(card.rank > best for card in holding.theirs))
    if not (trumps := plan.trumps):
        return tops
    if holding is trumps:
        return min(tops, trumps.length)
    hands = ((holding.here, trumps.here), (holding.there, trumps.there))
    return min([tops, *(len(cards) for cards, can_trump in hands if can_trump)])


def weak_suit(plan: Plan) -> Holding | None:
    """At no trumps, the suit that the defenders may be able to run."""
    weakest = min(
        plan.suits.values(),
        key=lambda h: (h.at_best - len(h.theirs), sum(card.is_honour for card in h.ours)),
    )
    # Two tricks that come once their ace has gone are a source, and no danger.
    is_held = weakest.at_worst > min(2, weakest.sure_winners + 1)
    is_held |= weakest.at_worst + weakest.length > 5 or sum(c.is_honour for c in weakest.ours) > 3
    is_held |= sum(card.is_honour for card in weakest.ours) > 2 and weakest.length > 3
    return None if plan.trumps or is_held or len(weakest.theirs) < 7 else weakest


def is_too_slow(insight: Insight, plan: Plan, sources: list[Source]) -> bool:
    """Whether the defenders may beat the contract with the leads that these give them."""
    lost = {source.suit: source.lost for source in sources}
    leads, total = sum(lost.values()), 0
    for suit, holding in plan.suits.items():
        theirs = max(lost.get(suit, 0), their_top_tricks(plan, holding))
        # The opening lead is one of theirs too, so a suit stopped once is open at the next.
        if suit not in lost and leads >= max(1, holding.sure_winners):
            theirs = max(theirs, _slow_losers(plan, holding))
        total += theirs
    return leads > 0 and total > insight.record.tricks_left - plan.needed


def _slow_losers(plan: Plan, holding: Holding) -> int:
    """What the defenders win in a suit once declarer's high cards in it have gone."""
    if not (trumps := plan.trumps):
        # The suit that they choose is seldom evenly divided.
        longest = holding.their_length + (
            holding is weak_suit(plan) and len(holding.theirs) % 2 == 0
        )
        return longest - min(holding.at_best, max(holding.at_worst, 1))
    if holding is trumps:
        return holding.length - holding.at_best
    return min(len(holding.here), len(holding.there), 3) - holding.at_best


def _sources(insight: Insight, plan: Plan, holding: Holding) -> Iterator[Source]:
    if holding.sure_winners < holding.length and holding is not weak_suit(plan):
        yield from _by_force(plan, holding)
        yield from _by_trumping(plan, holding)
        yield from _by_a_finesse(insight, holding)


def _by_force(plan: Plan, holding: Holding) -> Iterator[Source]:
    """High cards that are left once theirs have gone, and then the small ones."""
    suit, sure, length = holding.suit, holding.sure_winners, holding.length
    # What needs three of their cards gone is too slow to count on.
    most = 5 if holding is plan.trumps and holding.at_best == holding.at_worst else 3
    gains = range(holding.at_worst - sure, 0, -1)
    gain = next((each for each in gains if len(_stoppers(holding, each)) < most), 0)
    is_in_reach = _can_reach(plan, holding, sure + gain)
    if gain and (is_in_reach or gain > 1):
        stoppers = _stoppers(holding, gain)
        gone = f"the {cards_text(stoppers)} {'is' if len(stoppers) == 1 else 'are'}"
        least = "at least " if holding.at_best > sure + gain + 1 else ""
        text = f"{capital(suit.plural)} can give {least}{spelled(gain)} more, once {gone} gone."
        if holding.at_best > sure + gain and len(stoppers) == 2:
            first = f"once the {stoppers[0].label} is gone"
            text = f"{capital(suit.plural)} can give at least {spelled(gain)} more, {first}"
            text += f", even if the {stoppers[1].label} wins too."
        if holding.at_best > sure + gain + 1 and is_in_reach:
            text += f" With a good split they can give {spelled(holding.at_best - sure)}."
        is_said = is_in_reach or plan.is_stranded(holding)
        way_in = Remark("" if is_said else "You will need a way into the hand that has them.")
        yield Source(suit, gain, len(stoppers), Remark(text) + way_in, is_safe=is_in_reach)
    gain, lost = holding.at_best - sure, length - holding.at_best
    # With trumps, a side suit's third loser is better trumped than given up.
    is_slow = lost > 2 and plan.trumps not in (None, holding)
    if gain > max(0, holding.at_worst - sure) and not is_slow and _can_reach(plan, holding, length):
        when = f"if the missing ones split {holding.their_length} and "
        when += str(len(holding.theirs) - holding.their_length)
        if (most := holding.longest_bearable) > holding.their_length:
            when = f"as long as neither defender has more than {spelled(most)} of them"
        price = f", after losing {spelled(lost)}," if lost else ""
        if most == holding.their_length and (fewer := holding.tricks_against(most + 1) - sure) > 0:
            when += "" if lost else f", and most likely {spelled(fewer)} if not"
        is_safe = most > holding.their_length
        text = f"{capital(suit.plural)} can give {spelled(gain)} more{price} {when}."
        may_be_trumped = plan.trumps and len(plan.trumps.theirs) >= len(plan.trumps.ours)
        if is_safe and not (lost or may_be_trumped):
            text = f"{capital(suit.plural)} should give {spelled(gain)} more. That is sure, {when}."
        half, odd = divmod(len(holding.theirs), 2)
        chance = 1 if is_safe else float(chance_of_split(half, half + odd))
        yield Source(suit, gain, lost, Remark(text), is_safe=is_safe, chance=chance)


def _stoppers(holding: Holding, gain: int) -> list[Card]:
    """Their cards that can each take one of ours, before so many of ours have won."""
    stoppers: list[Card] = []
    for card in holding.ours[len(holding.tops) : len(holding.theirs)]:
        above = [c for c in holding.theirs if c.rank > card.rank and c not in stoppers]
        stoppers += above[:1]
        gain -= not above
        if not gain:
            break
    return stoppers


def _can_reach(plan: Plan, holding: Holding, rounds: int) -> bool:
    """Whether the long hand can be given the lead, when the suit is good for so many rounds."""
    short = min(len(holding.here), len(holding.there))
    if holding is plan.trumps or rounds <= short or short >= holding.their_length:
        return True
    trumps, is_here = plan.trumps, len(holding.here) > len(holding.there)
    long, few = (holding.here, holding.there) if is_here else (holding.there, holding.here)
    # The tricks to be lost can go first, and the last small card then leads to a top one.
    if (
        holding.length - holding.at_best < short
        and holding.is_top(long[0])
        and not holding.is_top(few[-1])
    ):
        return True
    ways_in = 0
    for other in (each for each in plan.suits.values() if each is not holding):
        cards, opposite = (other.here, other.there) if is_here else (other.there, other.here)
        high = sum(other.is_top(c) or (c.rank == KING and len(cards) > 1) for c in cards)
        ways_in += min(high, len(opposite))
        if other is trumps:
            ways_in += max(0, len(cards) - max(len(opposite), other.their_length))
    # With none opposite, or few, it takes a way in for each trick that must be lost first.
    return ways_in > max(0, holding.length - holding.at_best - short)


def _by_trumping(plan: Plan, holding: Holding) -> Iterator[Source]:
    trumps = plan.trumps
    if not trumps or holding is trumps or min(len(trumps.here), len(trumps.there)) < 2:
        return
    is_dummy = (len(trumps.there), len(holding.there)) <= (len(trumps.here), len(holding.here))
    short, long = (holding.there, holding.here) if is_dummy else (holding.here, holding.there)
    losers = len(long) - max(len(short), holding.sure_winners)
    if len(short) <= 2 and losers > 0:
        # A fourth round is likely to be trumped by a defender too.
        spare = min(len(trumps.here), len(trumps.there)) - 1
        gain = min(losers, spare, 2 if len(short) < 2 or len(holding.ours) > 6 else 1)
        who = "Dummy is" if is_dummy else "You are"
        text = f"{who} short of {holding.suit.plural}, and may be able to trump {spelled(gain)}."
        lost = max(0, len(short) - holding.sure_winners)
        yield Source(holding.suit, gain, lost, Remark(text), is_ruff=True)


def _by_a_finesse(insight: Insight, holding: Holding) -> Iterator[Source]:
    card = next(card for card in holding.ours if not holding.is_top(card))
    above = [each for each in holding.theirs if each.rank > card.rank]
    hand = holding.here if card in holding.here else holding.there
    # Equals that win a trick by force are told of that way.
    is_a_try = len(holding.equals(card)) == 1 or holding.at_worst == holding.sure_winners
    can_lead = any(each.rank < card.rank for each in holding.ours if each not in hand)
    if len(above) == 1 and is_a_try and card.rank >= JACK and len(hand) > 1 and can_lead:
        seat = insight.view.holder(card) or insight.record.played[card]
        if (chance := insight.chance(above[0], seat.right)) >= 0.25:
            words = Remark(f"Leading toward the {card.label} can gain one.")
            words += insight.hoping(above[0], seat.right)
            yield Source(
                holding.suit, 1, int(not holding.is_top(hand[0])), words, chance=float(chance)
            )
