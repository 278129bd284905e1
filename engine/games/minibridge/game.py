"""What the coach and the scoreboard say about a Minibridge deal."""

from collections.abc import Iterator

from engine.cards import SUITS, in_suit
from engine.coach.facts import Remark
from engine.coach.insight import Insight
from engine.coach.verdict import Verdict
from engine.games.declarer_play.game import declarers_known_cards
from engine.games.declarer_play.outlook import declarers_plan
from engine.games.declarer_play.plan import Plan
from engine.games.declarer_play.rules import target_for
from engine.games.declarer_play.whole import ContractGame
from engine.games.levels import Level
from engine.games.minibridge.contracts import choose_contract
from engine.games.minibridge.position import MinibridgePosition
from engine.games.minibridge.rules import MINIBRIDGE, Contract, Goal, MinibridgeTerms
from engine.games.minibridge.weighing import weigh_contracts
from engine.games.playable import CallChoice, CallMenu, Playable
from engine.moves import Call
from engine.search.bits import suit_mask
from engine.search.clues import Clue, holding
from engine.view import View
from engine.words import capital, count_of, trumps_name

MinibridgeView = View[MinibridgeTerms]


class MinibridgeGame(ContractGame[MinibridgeTerms], Playable[MinibridgeTerms]):
    rules = MINIBRIDGE
    title = "Minibridge"
    position = MinibridgePosition

    def weigh_calls(self, view: MinibridgeView, level: Level, deadline: float | None) -> Verdict:
        if level is Level.EXPERT:
            return weigh_contracts(view, deadline)
        return Verdict(choose_contract(view))

    def clues(self, view: MinibridgeView) -> Iterator[Clue]:
        """Declarer chose trumps with both hands in sight, so probably chose the longest suit."""
        yield from super().clues(view)
        declarer, trumps = view.record.terms.declarer, view.record.trumps
        if declarer in view.hands:
            return
        for suit in SUITS:
            lengths: tuple[float, ...] = (1,) * 8 + ((0.15, 0.05) if suit.is_major else (0.6, 0.3))
            if suit is trumps:
                lengths = (0.01,) * 7 + (0.08, 1)
            yield holding(declarer, suit_mask(suit), lengths, declarers_known_cards(view))

    def introduce(self, view: MinibridgeView) -> Remark:
        terms, side = view.record.terms, view.seat.side
        text = f"Your side has {terms.side_points(side)} of the 40 card points, so "
        if view.seat is terms.declarer:
            text += "you are declarer, and play your own cards and dummy's."
            needs = "A part-score needs seven tricks, and game nine to eleven."
            return Remark(text) + Plan(Insight(view), view.seat).winners() + Remark(needs)
        declarer, dummy = terms.declarer.label, terms.declarer.partner.label
        return Remark(
            f"{text}you defend. {declarer} is declarer, who chooses the goal and also plays "
            f"{dummy}'s face-up cards, called dummy."
        )

    def narrate_call(self, before: MinibridgeView, call: Call) -> Remark:
        assert isinstance(call, Contract)
        remark, after = self.announce(before, call), before.after(call)
        if before.seat is not after.record.terms.declarer:
            trumps = "The highest card of the suit led always wins."
            if call.trumps:
                trumps = f"{capital(call.trumps.plural)} are trumps, and beat any other suit."
            remark += Remark(f"That needs {count_of(call.target, 'trick')}. {trumps}")
        return remark + self.plan(after)

    def plan(self, view: MinibridgeView) -> Remark:
        if view.seat is view.record.terms.declarer and not view.record.tricks:
            return declarers_plan(Insight(view), is_counted=True)
        return super().plan(view)

    def goal(self, view: MinibridgeView) -> str:
        record = view.record
        contract, is_declarer = record.terms.contract, view.seat is record.terms.declarer
        if contract is None and is_declarer:
            return "Choose a contract that your two hands can make."
        if contract is None:
            return "With partner, win enough tricks to stop declarer."
        aim = "make" if is_declarer else "beat"
        return f"Win {target_for(record, view.seat.side)} tricks to {aim} {contract.label}."

    def verdict(self, view: MinibridgeView) -> str:
        assert view.record.terms.contract
        return self.result_text(view, view.record.terms.contract.label)

    def scoreboard(self, view: MinibridgeView) -> list[tuple[str, str]]:
        if contract := view.record.terms.contract:
            trumps = contract.trumps.symbol if contract.trumps else "NT"
            return self.contract_board(view, f"{trumps} {contract.goal}")
        return self.contract_board(view, "Not yet")

    def call_prompt(self, view: MinibridgeView) -> str:
        return "Choose trumps, and then your goal."

    def call_menus(self, view: MinibridgeView) -> list[CallMenu]:
        offered = [call for call in view.legal_moves if isinstance(call, Contract)]
        cards = [card for hand in view.hands.values() for card in hand]
        return [
            CallMenu(
                symbol=trumps.symbol if trumps else "NT",
                name=capital(trumps_name(trumps)),
                detail=f"{len(in_suit(cards, trumps))} cards" if trumps else "none",
                trumps=trumps,
                choices=[
                    CallChoice(
                        call,
                        capital(call.goal),
                        f"{call.target} tricks, bonus {call.goal.bonus}",
                    )
                    for call in offered
                    if call.trumps is trumps
                ],
            )
            for trumps in (call.trumps for call in offered if call.goal is Goal.GAME)
        ]
