"""What the coach and the scoreboard say about a Spades deal."""

from dataclasses import replace

from engine.cards import Card, sort
from engine.coach.facts import Remark
from engine.coach.insight import Insight
from engine.coach.refusals import explain
from engine.coach.technique import Idea, Repertoire
from engine.coach.verdict import Verdict
from engine.games.levels import Level
from engine.games.playable import CallChoice, Playable
from engine.games.spades import aims, bidding, commentary
from engine.games.spades.explaining import SpadesIdea
from engine.games.spades.hindsight import SpadesHindsight
from engine.games.spades.player import RULE_PLAYER, choose_card
from engine.games.spades.position import SpadesPosition
from engine.games.spades.rules import (
    BAG_LIMIT,
    BLIND_NIL,
    FAR_BEHIND,
    LOOK,
    NIL,
    SPADES,
    Bid,
    NotBroken,
    SpadesRecord,
    SpadesTerms,
    Tally,
    bids_of,
    is_broken,
    tricks_of,
)
from engine.games.spades.spot import SpadesSpot
from engine.moves import Call, Move, named
from engine.record import Phase
from engine.seats import Seat
from engine.view import View
from engine.words import capital, count_of, listed, spelled

SpadesView = View[SpadesTerms]


@explain.register
def _(objection: NotBroken, insight: Insight) -> str:
    suits = dict.fromkeys(card.suit.singular for card in sort(objection.others))
    return (
        "Spades are not broken yet: nobody has played one on a trick of another suit. Until then "
        f"you may lead a spade only if you have nothing else, so lead a {listed(suits, 'or')}."
    )


class SpadesGame(Playable[SpadesTerms]):
    rules = SPADES
    title = "Spades"
    position = SpadesPosition
    hindsight = SpadesHindsight()
    nudges = {**{aim.value: text for aim, text in aims.NUDGES.items()}, **bidding.NUDGES}
    role_title = "Offer blind nil"
    roles = {"usual": f"When {FAR_BEHIND} behind", "blind": "Every deal"}

    def for_role(self, terms: SpadesTerms, role: str) -> SpadesTerms:
        return replace(terms, face_down=frozenset({Seat.SOUTH})) if role == "blind" else terms

    def techniques(self, view: SpadesView) -> Repertoire:
        return SpadesSpot(view), RULE_PLAYER, ()

    def weigh_calls(self, view: SpadesView, level: Level, deadline: float | None) -> Verdict:
        return bidding.weigh_bids(view, level, deadline)

    def search_cards(
        self, view: SpadesView, level: Level, deadline: float | None, explain: bool
    ) -> Verdict:
        return choose_card(view, level, deadline, explain)

    def claim(self, view: SpadesView) -> None:
        """Winning all the rest is seldom what a Spades player wants."""

    def introduce(self, view: SpadesView) -> Remark:
        dealer = Insight(view).name(view.record.dealer)
        text = f"{capital(dealer)} dealt. Spades are trumps, and beat any other suit."
        if view.seat not in view.hands:
            return Remark(f"{text} Your cards stay face down until your turn, for blind nil.")
        return Remark(f"{text} Each player bids the tricks that they expect to win.")

    def hint(self, view: SpadesView, idea: Idea) -> Remark:
        if isinstance(idea.move, Card):
            return super().hint(view, idea)
        return (
            Remark("Look at your cards." if idea.move == LOOK else f"Bid {idea.move}.")
            + idea.reason
        )

    def announce(self, before: SpadesView, call: Call) -> Remark:
        insight, seat = Insight(before), before.record.turn
        if not isinstance(call, Bid):
            return Remark(f"{capital(insight.does(seat, 'turn'))} down blind nil.")
        text = f"{capital(insight.does(seat, 'bid'))} {call}"
        if not call.tricks:
            return Remark(f"{text}: no tricks at all, for {call.stake} points won or lost.")
        partners, is_ours = bids_of(before.record).get(seat.partner), seat.side is before.seat.side
        # After the last bid, the plan gives our total.
        if partners and partners.tricks and not (is_ours and seat is before.record.dealer):
            whose = "your side" if is_ours else "their side"
            return Remark(f"{text}, so {whose} needs {call.tricks + partners.tricks} in all.")
        return Remark(f"{text}.")

    def nudge(self, view: SpadesView, idea: Idea) -> str | None:
        return idea.question if isinstance(idea, SpadesIdea) else super().nudge(view, idea)

    def comment(self, before: SpadesView, move: Move, verdict: Verdict) -> Remark:
        grade = verdict.grade(move)
        if not (isinstance(move, Bid) and grade and grade.is_sound):
            return super().comment(before, move, verdict)
        praise = "A good bid."
        if move != verdict.choice:
            praise = f"That is sound, though my choice was {named(verdict.choice)}."
        return self.announce(before, move) + Remark(praise) + self.plan(before.after(move))

    def narrate_call(self, before: SpadesView, call: Call) -> Remark:
        return self.announce(before, call) + self.plan(before.after(call))

    def plan(self, view: SpadesView) -> Remark:
        return commentary.plan(view) if view.record.phase is Phase.PLAY else Remark()

    def aside(self, before: Insight[SpadesTerms], card: Card) -> Remark:
        return commentary.aside(before, card)

    def narrate(self, before: SpadesView, move: Move, idea: Idea | None = None) -> Remark:
        remark = super().narrate(before, move, idea)
        return remark + commentary.breaking(before, move) if isinstance(move, Card) else remark

    def progress(self, after: Insight[SpadesTerms]) -> Remark:
        return Remark(" ".join(commentary.milestones(after)))

    def goal(self, view: SpadesView) -> str:
        if view.record.phase is Phase.BIDDING:
            return "Bid the tricks that you expect to win, or nil for none."
        ours = Tally.of(view.record, view.seat.side)
        aims = ["win no trick yourself"] if view.seat in ours.live_nils else []
        if view.seat not in ours.nils:
            aims.append(f"win {ours.bid} {'yourself' if ours.nils else 'with partner'}")
        if view.seat.partner in ours.live_nils:
            aims.append("keep partner from winning any")
        return capital(listed(aims or ["avoid bags"])) + "."

    def stocktaking(self, view: SpadesView) -> Remark:
        record = view.record
        if record.phase is not Phase.PLAY:
            return Remark()
        ours, theirs = (
            Tally.of(record, side).needed for side in (view.seat.side, view.seat.side.other)
        )
        needs = f"your side needs {spelled(ours) if ours else 'none'}"
        left = count_of(record.tricks_left, "trick")
        return Remark(
            f"With {left} left, {needs}, and they need {spelled(theirs) if theirs else 'none'}."
        )

    def standing(self, record: SpadesRecord, seat: Seat) -> str:
        if (bid := bids_of(record).get(seat)) is None:
            return ""
        won = f", won\xa0{tricks_of(record)[seat]}" if record.phase is not Phase.BIDDING else ""
        return f"{'bid ' if bid.tricks else ''}{bid}{won}"

    def scoreboard(self, view: SpadesView) -> list[tuple[str, str]]:
        record, side = view.record, view.seat.side
        ours, theirs = Tally.of(record, side), Tally.of(record, side.other)
        bags = [record.score.bags(each.side) + each.bags for each in (ours, theirs)]
        if record.phase is Phase.OVER:
            bags = [count % BAG_LIMIT for count in bags]
        tricks = [f"{each.counted} of {each.bid}" for each in (ours, theirs)]
        if record.phase is Phase.BIDDING:
            tricks = ["0", "0"]
        return [
            ("Our tricks", tricks[0]),
            ("Their tricks", tricks[1]),
            ("Spades", "Broken" if is_broken(record) else "Not broken"),
            ("Bags", f"{bags[0]} to {bags[1]}"),
        ]

    def succeeded(self, view: SpadesView) -> bool:
        ours = Tally.of(view.record, view.seat.side)
        return not ours.needed and ours.nils == ours.live_nils

    def verdict(self, view: SpadesView) -> str:
        ours, theirs = (
            Tally.of(view.record, side) for side in (view.seat.side, view.seat.side.other)
        )
        parts = []
        if ours.bid:
            parts.append("your side fell short" if ours.needed else "your side made its bid")
        insight = Insight(view)
        for seat in (*ours.nils, *theirs.nils):
            parts.append(f"{insight.whose(seat)} nil {'failed' if ours.won[seat] else 'held'}")
        if theirs.needed:
            parts.append("their bid failed")
        return capital(listed(parts)) + "."

    def call_prompt(self, view: SpadesView) -> str:
        if view.seat not in view.hands:
            return "Look at your cards, or gamble on blind nil."
        return "Your bid: how many tricks will you win?"

    def call_choices(self, view: SpadesView) -> list[CallChoice]:
        if view.seat not in view.hands:
            return [
                CallChoice(LOOK, "Look at my cards", "then bid as usual"),
                CallChoice(BLIND_NIL, "Blind nil", "win or lose 200"),
            ]
        numbers = (bid for bid in view.legal_moves if isinstance(bid, Bid) and bid.tricks)
        return [CallChoice(NIL, "Nil", ""), *(CallChoice(bid, str(bid), "") for bid in numbers)]
