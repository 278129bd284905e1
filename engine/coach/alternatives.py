"""What a hint says of the other cards, where its own reason would leave a question open."""

from functools import cached_property

from engine.cards import QUEEN, Card, Hand, in_suit, without
from engine.coach.claim import certain_line
from engine.coach.facts import Remark
from engine.coach.losses import Losses
from engine.coach.spot import Spot
from engine.words import capital, spelled


class Alternatives:
    def __init__(self, spot: Spot, losses: Losses, worse: Hand) -> None:
        """`worse` holds the unsound cards, worst first."""
        self._spot, self._losses, self._worse = spot, losses, worse

    @cached_property
    def unsound_suits(self) -> list[Card]:
        """The best card of each suit that has no sound one, the worst suit first."""
        sound = {card.suit for card in self._spot.legal if card not in self._worse}
        best = {card.suit: card for card in self._worse if card.suit not in sound}
        return [card for card in self._worse if card in best.values()]

    def warning(self, card: Card) -> Remark:
        """What the likeliest of the unsound cards would lose."""
        others = (*self.unsound_suits, *in_suit(self._worse, card.suit), *self._worse)
        for other in dict.fromkeys(others):
            fault, named = self._losses.fault(other, card), f"The {other.label} "
            if fault.text.startswith(named):
                text = f"Avoid the {other.label}: it {fault.text.removeprefix(named)}"
                return Remark(text, fault.facts)
        return Remark(self._losses.cost(others[0], card, f"the {others[0].label}"))

    def runner_up(self, card: Card) -> Remark:
        """There must be another sound card, and not just an equal of this one."""
        spot = self._spot
        sound = (each for each in reversed(spot.legal) if each not in self._worse)
        others = [each for each in sound if not spot.are_equals(each, card)]
        means = self._losses.means
        other = max(others, key=lambda c: (c.suit is not card.suit, means[c], c.is_honour * c.rank))
        text = spot.varied(
            f"The {other.label} would do about as well.",
            f"The {other.label} is sound too.",
            f"You could also choose the {other.label}.",
        )
        return Remark(text)

    def trump_as_good(self, card: Card) -> Remark:
        """Declarer is taught to draw trumps first, and should hear when that is sound too."""
        spot = self._spot
        is_declarers_lead = spot.is_lead and spot.partner in spot.view.hands
        trumps = spot.suit_of(spot.trumps) if is_declarers_lead else ()
        if not trumps or card in trumps or not spot.may_hold(trumps[0].suit, *spot.opponents):
            return Remark()
        is_drawing = any(map(spot.is_top, (*trumps, *spot.suit_opposite(spot.trumps))))
        if is_drawing and (sound := [each for each in trumps if each not in self._worse]):
            best = max(sound, key=self._losses.means.__getitem__)
            return Remark(f"A trump, the {best.label}, would be sound too.")
        return Remark()

    def about_the_custom(self, card: Card, technique: str | None) -> Remark:
        """For a high card, where a learner has been taught to play low or to finesse."""
        spot, usual = self._spot, None
        if technique == "take-a-winner" and spot.position == 2 and not spot.trick.best.is_honour:
            usual = spot.lowest
        if technique == "win-cheaply" and spot.position == 3 and spot.partner in spot.view.hands:
            tries = (c for c in spot.winners if c.is_honour and len(spot.threats(c)) == 1)
            hopeful = (c for c in tries if spot.chance(spot.threats(c)[0], spot.seat.right))
            usual = next(hopeful, None)
        if usual is None or usual == card:
            return Remark()
        it = f"the {usual.label}" if spot.position == 2 else f"a finesse of the {usual.label}"
        if usual in self._worse:
            return Remark(self._losses.cost(usual, card, it))
        return Remark(f"{capital(it)} is sound too." if spot.position == 3 else "")

    def about_a_discard(self, card: Card, reason: Remark) -> Remark:
        """It may be a winner, or the last hint may have said to keep this very suit."""
        spot = self._spot
        is_winner = card.rank >= QUEEN and card.suit is not spot.trumps and spot.is_top(card)
        if is_winner and not all(map(spot.is_top, without(spot.legal, *spot.suit_of(spot.trumps)))):
            return Remark(f"It looks odd to throw the {card.label}, but no other card does better.")
        if trumping := self._trumping_as_good(card):
            return trumping
        top = spot.suit_of(card.suit)[0]
        if not top.is_honour or top.label in reason.text or spot.partner in spot.view.hands:
            return Remark()
        if not spot.carries_on(card.suit) or spot.record.played_by(spot.seat)[-1].suit is card.suit:
            return Remark()
        return Remark(f"This time it is a {card.suit.singular} that can best be spared.")

    def _trumping_as_good(self, card: Card) -> Remark:
        spot = self._spot
        is_losing = not spot.partner_is_winning or spot.threats(spot.trick.best)
        is_passed_up = spot.position > 2 and is_losing and card not in spot.winners
        is_sound = not set(spot.winners) <= set(self._worse)
        return Remark("Trumping is sound too." if is_passed_up and is_sound else "")

    def all_sound(self, card: Card, habit: Remark | None) -> Remark:
        spot, left = self._spot, self._spot.record.tricks_left
        if certain_line(spot.view):
            count = "both" if left == 2 else f"all {spelled(left)}"
            return Remark(f"You can win {count} of the tricks left.")
        is_all_one = len(set(self._losses.means.values())) == 1
        if is_all_one and spot.is_void and not spot.winners and left < 6:
            return Remark(spot.varied(*_ANY_DISCARD))
        if habit and spot.is_lead and not spot.is_top(card):
            return habit + self.runner_up(card)
        if habit and spot.is_void:
            return habit + self._trumping_as_good(card)
        is_ducking = spot.position == 4 and spot.follows and spot.winners
        if habit and is_ducking and card not in spot.winners and not spot.partner_is_winning:
            return habit + Remark("Winning now is sound too.")
        if habit:
            return habit + self.about_the_custom(card, "win-cheaply" if spot.is_top(card) else None)
        if spot.follows and card != spot.lowest and not spot.are_equals(card, spot.lowest):
            return Remark(f"It is a close choice, and the {spot.lowest.label} is sound too.")
        return Remark("Either card will do." if len(spot.legal) == 2 else spot.varied(*_ANY_CARD))


_ANY_DISCARD = (
    "By now it hardly matters which card goes.",
    "Any card can go.",
    "There is nothing to be gained by keeping it.",
)
_ANY_CARD = (
    "Little hangs on this card.",
    "There is no wrong card here.",
    "Any other card is sound too.",
)
