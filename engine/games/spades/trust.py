"""Which differences between cards are fit to teach.

Playouts follow the rule player's habits, so a card can gain just by nudging one of those.
"""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.coach.grading import DOUBT, LIKELY, MISTAKE, Grade
from engine.games.spades.aims import aim_of, gain_for
from engine.games.spades.custom import card_for, usual_in_suit
from engine.games.spades.playout import Aim
from engine.games.spades.points.difference import cause
from engine.games.spades.points.point import Point
from engine.games.spades.search import NEAR_TIE, Playouts
from engine.games.spades.second_opinion import SecondOpinion
from engine.games.spades.spot import SpadesSpot

NEXT_TO_NOTHING = 0.03
PROOF = 0.3
"""In tricks, or their worth."""
WORTH_THE_BAGS = 0.2
"""A rise in the chance that their bid fails: about 25 points, or two or three bags."""


def _is_perverse(spot: SpadesSpot, card: Card, usual: Card) -> bool:
    """For one who wants tricks: a high card or a trump wasted, or a trick passed up."""
    is_under = spot.is_void and card.suit is Suit.SPADES and spot.side_suits
    return spot.loses(card) and bool(is_under or spot.lower_than(card) or not spot.loses(usual))


@dataclass(frozen=True)
class Trust:
    spot: SpadesSpot
    playouts: Playouts
    second_opinion: SecondOpinion

    def _aim(self, card: Card, other: Card) -> Aim | None:
        return aim_of(self.spot, self.playouts, card, [other])

    def _is_greedy(self, aim: Aim | None, card: Card, other: Card) -> bool:
        """For a card that saves bags. Rule players soon stop fighting, for either side's bid."""
        if aim is not Aim.SHED:
            return False
        if self.spot.is_bid_at_risk and self.playouts.is_bid_made(card, other) is None:
            return True
        return self.second_opinion.more_sets(other, card) >= WORTH_THE_BAGS

    def for_a_set(self, usual_aim: Aim, usual: Card) -> tuple[Aim, Card]:
        """In place of the usual card, one for tricks that is much likelier to defeat their bid."""
        if usual_aim is not Aim.SHED:
            return usual_aim, usual
        by_rule = card_for(self.spot, Aim.SET)
        for card in (by_rule, *reversed(self.spot.legal)):
            # The best of several flatters itself, so any but the rule player's must gain more.
            least = WORTH_THE_BAGS if card == by_rule else 1.5 * WORTH_THE_BAGS
            if self.second_opinion.more_sets(card, usual) >= least:
                return Aim.SET, card
        return usual_aim, usual

    def _is_proved(self, card: Card, other: Card) -> bool:
        """A gain that outweighs any custom."""
        standing = self.playouts.standing
        return self.playouts.is_perfect and standing.is_clearly_worse(other, card, PROOF, LIKELY)

    def _is_far_better(self, aim: Aim | None, card: Card, other: Card) -> bool:
        """What it takes to be believed with no cause to give."""
        if self.playouts.is_perfect:
            return self._is_proved(card, other)
        if not self.playouts.standing.is_clearly_worse(other, card, MISTAKE, LIKELY):
            return False
        return (self.second_opinion.gain(aim, card, other) or 0) >= DOUBT

    def _cause(self, aim: Aim | None, card: Card, other: Card) -> Point | None:
        return cause(self.spot, aim, card, other, self.playouts) if aim else None

    def _is_disputed(self, aim: Aim | None, card: Card, other: Card) -> bool:
        second = self.second_opinion.gain(aim, card, other)
        return second is not None and second < NEXT_TO_NOTHING

    def _may_replace(self, card: Card, usual: Card, usual_aim: Aim) -> bool:
        """Whether a hint may leave the usual card, and also the usual one of the new suit."""
        spot, aim = self.spot, self._aim(card, usual)
        is_uncovered = (
            usual_aim is Aim.COVER and gain_for(spot, self.playouts, usual_aim, card, [usual]) < 0
        )
        is_uncovered = is_uncovered and not self._is_proved(card, usual)
        if (is_uncovered and aim) or not self._is_preferred(card, usual):
            return False
        plainer = [usual_in_suit(spot, aim or usual_aim, card)]
        if aim in (Aim.KEEP, Aim.SHED) and card.rank > plainer[0].rank:
            # What speaks for using up a card speaks still more for a higher one.
            plainer += [c for c in spot.suit_of(card.suit) if spot.loses(c) == spot.loses(card)][:1]
        return all(spot.are_equals(card, c) or self._is_preferred(card, c) for c in plainer)

    def replacement(self, card: Card, usual: Card, usual_aim: Aim) -> Card | None:
        """The card, or on a near tie the usual one of its suit, if a hint may give either."""
        is_worse = self.playouts.standing.is_clearly_worse
        plainer = usual_in_suit(self.spot, self._aim(card, usual) or usual_aim, card)
        is_as_good = is_worse(usual, plainer, NEAR_TIE, 1) and not is_worse(
            plainer, card, NEAR_TIE, 1
        )
        cards = (plainer, card) if is_as_good else (card,)
        return next((each for each in cards if self._may_replace(each, usual, usual_aim)), None)

    def _is_preferred(self, card: Card, usual: Card) -> bool:
        spot, aim = self.spot, self._aim(card, usual)
        wants_tricks = aim in (Aim.MAKE, Aim.SET) and spot.seat not in spot.ours.nils
        is_perverse = wants_tricks and _is_perverse(spot, card, usual)
        risks_own_nil = spot.seat in spot.live_nils and aim is not Aim.KEEP
        overtakes = aim is Aim.ATTACK and spot.is_bid_at_risk and spot.partner_is_winning
        if overtakes or (risks_own_nil and not spot.too_high_for_nil):
            is_perverse = spot.loses(usual) and not spot.loses(card)
        if self._is_greedy(aim, card, usual) or (is_perverse and not self._is_proved(card, usual)):
            return False
        if (point := self._cause(aim, card, usual)) or aim is None:
            # A slight fault in the usual card is no reason for this one.
            is_slight = self.playouts.standing.loss(usual, card) < 2 * DOUBT
            is_bare = point and is_slight and not point.does
            return not is_bare and not self._is_disputed(aim, card, usual)
        are_alike = card.suit is usual.suit and spot.loses(card) and spot.loses(usual)
        return (self.playouts.is_perfect or not are_alike) and self._is_far_better(aim, card, usual)

    def is_disputed(self, card: Card, choice: Card) -> bool:
        """Whether a card is unsound in the playouts, but not with perfect play."""
        if self.playouts.standing.grade(card, choice).is_sound:
            return False
        return self._is_disputed(self._aim(choice, card), choice, card)

    def grade(self, card: Card, choice: Card) -> Grade:
        """A loss is a mistake only if it has a cause, and perfect play does not belittle it."""
        if (grade := self.playouts.standing.grade(card, choice)).is_sound:
            return grade
        aim = self._aim(choice, card)
        if self._is_greedy(aim, choice, card) or self.is_disputed(card, choice):
            return Grade.FINE
        # With no aim, it is the match score that parts the two.
        if aim and not self._cause(aim, choice, card):
            return Grade.DOUBTFUL if self._is_far_better(aim, choice, card) else Grade.FINE
        second = self.second_opinion.gain(aim, choice, card)
        return Grade.DOUBTFUL if second is not None and second < DOUBT else grade
