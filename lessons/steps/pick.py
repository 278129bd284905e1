"""Picking out cards: one, or all of a kind."""

from typing import Annotated, Literal

from engine.cards import FULL_HAND, SUITS, Card, Hand, in_suit, sort
from engine.errors import BadInput
from engine.games.bridge.rules import BRIDGE, BridgeTerms, Contract
from engine.games.catalogue import GAMES
from engine.games.ties import BOOK_LEADS
from engine.moves import Move
from engine.record import Record
from engine.seats import Seat
from engine.view import View
from engine.words import count_of
from lessons.fields import Cards, Replies, Text, one_of
from lessons.steps.step import Question, Reply

_TYPED = ("one", "all", "lead")
"""The picks whose right cards the lesson gives."""
_WORKED_OUT = ("winner", "legal", "trumps", "points", "honours", "sure winners")


class Pick(Question):
    kind: Literal["pick"]
    pick: Annotated[str, one_of("something to pick", (*_TYPED, *_WORKED_OUT))]
    """winner, legal, trumps, points, honours or sure winners; or, with `cards`: one, all, lead."""
    cards: Cards = ()
    mistakes: Replies = {}
    """A reply for picking each wrong card."""
    praise: Text

    @property
    def is_single(self) -> bool:
        """Whether one card is the whole answer."""
        return self.pick in ("one", "lead", "winner")

    @property
    def on_offer(self) -> Hand:
        if self.pick == "winner":
            return self.played[-4:]
        seats = [self.tricks[-1].waiting[0]] if self.pick == "legal" else self.hands
        return sort(card for seat in seats for card in self.hands_left.get(seat, ()))

    @property
    def right_cards(self) -> Hand:
        cards = self.on_offer
        match self.pick:
            case "winner":
                return (self.tricks[-1].best,)
            case "legal":
                return in_suit(cards, self.tricks[-1].suit) or cards
            case "trumps":
                return in_suit(cards, self.trumps)
            case "points":
                return tuple(card for card in cards if card.points)
            case "honours":
                return tuple(card for card in cards if card.is_honour)
            case "sure winners":
                return tuple(card for suit in SUITS for card in self.shown.holding(suit).tops)
        return self.cards

    def _book_leads(self) -> list[Move]:
        terms = BridgeTerms(Seat.EAST, Contract(3, self.trumps))
        hands = {Seat.SOUTH: self.hands[Seat.SOUTH]}
        view = View(Seat.SOUTH, Record(BRIDGE, Seat.EAST, terms), hands)
        spot, techniques, _ = GAMES["bridge"].techniques(view)
        ideas = (idea for technique in techniques for idea in technique.ideas(spot))
        return [idea.move for idea in ideas if idea.technique in BOOK_LEADS]

    def check(self) -> None:
        super().check()
        if bool(self.cards) != (self.pick in _TYPED):
            raise BadInput(f"'pick: {self.pick}' {'takes no' if self.cards else 'needs'} 'cards'")
        if self.pick == "winner" and (len(self.played) % 4 or not self.played):
            raise BadInput("'pick: winner' needs a whole trick in 'played'")
        if self.pick == "legal" and not len(self.played) % 4:
            raise BadInput("'pick: legal' needs an unfinished trick in 'played'")
        if not self.right_cards:
            raise BadInput("there is no right card to pick")
        for card in (*self.right_cards, *self.mistakes):
            if card not in self.on_offer:
                raise BadInput(f"the {card.label} is not among the cards to pick from")
        for holding in map(self.shown.holding, SUITS) if self.pick == "sure winners" else ():
            if len(holding.tops) != holding.sure_winners:
                raise BadInput(f"the sure winners in {holding.suit.plural} are not one to a card")
        if self.pick == "lead":
            if [len(self.hands.get(Seat.SOUTH, ())), len(self.hands)] != [FULL_HAND, 1]:
                raise BadInput("'pick: lead' needs the hand S alone, with 13 cards")
            if odd := [card for card in self.cards if card not in self._book_leads()]:
                raise BadInput(f"the coach does not know the {odd[0].label} as a textbook lead")

    @property
    def solution(self) -> str:
        return ".".join(map(str, self.right_cards[: 1 if self.is_single else None]))

    @property
    def expected(self) -> dict[str, str]:
        return {str(card): reply for card, reply in self.mistakes.items()}

    def judge(self, answer: str) -> Reply:
        picked = sort({Card.parse(word) for word in answer.split(".") if word})
        if not picked or not set(picked) <= set(self.on_offer):
            raise BadInput("Tap the cards that you mean, first.")
        wrong = [card for card in picked if card not in self.right_cards]
        if listed := next((card for card in wrong if card in self.mistakes), None):
            return Reply(False, self.mistakes[listed])
        if wrong:
            return Reply(False, self._why_not(wrong[0]))
        if not self.is_single and (short := len(self.right_cards) - len(picked)):
            return Reply(False, f"Right so far, but look for {count_of(short, 'more card')}.")
        return Reply(True, self.praise)

    def _why_not(self, card: Card) -> str:
        it = f"The {card.label}"
        match self.pick:
            case "winner":
                trick = self.tricks[-1]
                if card.suit is trick.best.suit:
                    return f"{it} is not the highest {card.suit.singular} in this trick."
                if card.suit is trick.suit:
                    return f"{it} follows suit, but a trump has been played."
                return f"{it} is not of the suit led{' or a trump' if self.trumps else ''}."
            case "legal":
                led = self.tricks[-1].suit.singular
                return f"A {led} was led and this hand has one, so it cannot play the {card.label}."
            case "trumps":
                return f"{it} is not a trump."
            case "points":
                return f"{it} counts nothing: only an ace, king, queen or jack has points."
            case "honours":
                return f"{it} is not an honour: those are the ace, king, queen, jack and 10."
            case "sure winners":
                higher = self.shown.holding(card.suit).theirs[0]
                return f"{it} is not sure to win while they have the {higher.label}."
            case "lead" if card in self._book_leads():
                return f"{it} is a possible lead, but this hand has a better one."
        return f"Not the {card.label}."
