"""Whist's rule player, its coaching and its keys in an `advise` position."""

from collections.abc import Mapping

from engine.cards import Card, in_suit
from engine.coach import rivals
from engine.coach.facts import Remark
from engine.coach.insight import Insight
from engine.coach.spot import Spot
from engine.coach.technique import Finds, Idea, Repertoire, technique
from engine.coach.techniques import discards, exceptions, following, leads, switches, void
from engine.coach.verdict import Verdict
from engine.errors import BadInput
from engine.games.levels import Level
from engine.games.playable import Playable
from engine.games.position import CardText, Position
from engine.games.whist.rules import WHIST, WhistTerms
from engine.games.whist.search import choose_card
from engine.rules import Piles
from engine.seats import Seat
from engine.view import View
from engine.words import capital, count_of, spelled


@technique("draw-trumps", rivals.other_suits)
def lead_trumps_from_length(spot: Spot[WhistTerms]) -> Finds:
    suit = spot.record.terms.turned.suit
    trumps, left = spot.suit_of(suit), len(spot.left(suit))
    is_long = len(trumps) >= 3 and len(trumps) * 13 >= left * 5
    if spot.is_lead and is_long and spot.may_hold(suit, *spot.opponents):
        text = (
            f"You have {spelled(len(trumps))} of the {count_of(left, 'trump')} left. Leading them "
            "draws out the others, which could beat your side's winners."
        )
        yield trumps[0 if spot.is_top(trumps[0]) else -1], spot.says(text)


PLAYER = (
    following.only_card,
    leads.give_a_ruff,
    lead_trumps_from_length,
    *leads.IN_ORDER,
    *following.IN_ORDER,
    *void.IN_ORDER,
)


class WhistPosition(Position):
    turned: CardText

    def before_play(self) -> View:
        if (self.turned in self.hand) != (self.seat is self.dealer):
            fault = "is not in the dealer's" if self.seat is self.dealer else "is in another seat's"
            raise BadInput(
                f"the turned card is the dealer's, but the {self.turned.label} {fault} hand"
            )
        return self.start(WHIST, WhistTerms(self.turned), {self.seat: self.hand})


class WhistGame(Playable[WhistTerms]):
    rules = WHIST
    title = "Whist"
    position = WhistPosition

    def read_terms(
        self, keys: Mapping[str, str], piles: Piles, dealer: Seat, turn: int
    ) -> WhistTerms:
        turned = Card.parse(keys.get("turned", ""))
        if turned not in piles[dealer]:
            raise BadInput(f"the dealer does not hold the turned card, the {turned.label}")
        return WhistTerms(turned)

    def write_terms(self, terms: WhistTerms) -> dict[str, str]:
        return {"turned": str(terms.turned)}

    def succeeded(self, view: View[WhistTerms]) -> bool:
        return view.record.won(view.seat.side) > view.record.size // 2

    def plan(self, view: View[WhistTerms]) -> Remark:
        hand, trumps = view.hands[view.seat], view.record.terms.turned.suit
        held = len(in_suit(hand, trumps))
        them = "it" if held == 1 else "them"
        advice = f"You can use {them} on a suit that you run out of." if held else ""
        if held >= 5:
            advice = "With so many, it often pays to lead them, and draw out the others."
        return Remark(f"You have {count_of(held, 'trump')}. {advice}".strip())

    def techniques(self, view: View[WhistTerms]) -> Repertoire:
        return Spot(view), PLAYER, (*switches.IN_ORDER, *exceptions.IN_ORDER, *discards.IN_ORDER)

    def search_cards(
        self, view: View[WhistTerms], level: Level, deadline: float | None, explain: bool
    ) -> Verdict | None:
        if level is not Level.EXPERT:
            return None
        return choose_card(self.techniques(view), deadline, explain)

    def nudge(self, view: View[WhistTerms], idea: Idea) -> str | None:
        """The usual question counts the opponents' trumps, but here partner may hold them."""
        if idea.technique != "draw-trumps":
            return super().nudge(view, idea)
        out = count_of(len(in_suit(view.unseen, view.record.trumps)), "trump")
        return Insight(view).varied(
            f"The other players have {out} between them. Would a trump lead help your side?",
            f"With {out} still out, which side would gain from a trump lead?",
        )

    def introduce(self, view: View[WhistTerms]) -> Remark:
        turned = view.record.terms.turned
        return Remark(
            f"{capital(Insight(view).name(view.record.dealer))} dealt and turned up the "
            f"{turned.label}, so {turned.suit.plural} are trumps, and beat any other suit. "
            "Each trick beyond six scores a point."
        ) + self.plan(view)

    def goal(self, view: View[WhistTerms]) -> str:
        return "With partner, win 7 tricks or more."

    def progress(self, after: Insight[WhistTerms]) -> Remark:
        side = after.record.finished[-1].winner.side
        if after.record.won(side) <= after.record.size // 2:
            return Remark()
        return Remark(f"That scores a point for {'your side' if side is after.side else 'them'}.")

    def verdict(self, view: View[WhistTerms]) -> str:
        side = view.seat.side
        ours, theirs = view.record.won(side), view.record.won(side.other)
        return f"Your side won {ours} of the tricks, and they won {theirs}."

    def scoreboard(self, view: View[WhistTerms]) -> list[tuple[str, str]]:
        record, side = view.record, view.seat.side
        return [
            ("Turned card", record.terms.turned.label),
            ("Our tricks", str(record.won(side))),
            ("Their tricks", str(record.won(side.other))),
        ]
