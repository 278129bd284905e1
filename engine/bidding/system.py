"""How a rule table picks an opening call, and judges any other."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.bidding.calls import BIDS, PASS, bid, call_label
from engine.bidding.opener import Opener
from engine.cards import SUITS
from engine.words import capital, listed, points_text, spelled


@dataclass(frozen=True)
class Need:
    """One thing that a call asks of a hand. In its sentences `{call}` stands for the call."""

    is_met: Callable[[Opener], bool]
    fits: Callable[[Opener], str]
    fails: Callable[[Opener], str]
    promise: str = ""
    """Its line in the system's summary."""


@dataclass(frozen=True)
class Doubt:
    """Hands on which some teachers skip a rule, and take the next that fits."""

    applies: Callable[[Opener], bool]
    why: str


@dataclass(frozen=True)
class Rule:
    call: str
    needs: tuple[Need, ...]
    doubt: Doubt | None = None
    also: str = ""
    """Set on a rule that only some teachers use, to say so. It is never the main answer."""
    seats: tuple[int, ...] = (1, 2, 3, 4)

    def fits(self, opener: Opener) -> bool:
        return opener.seat in self.seats and all(need.is_met(opener) for need in self.needs)

    def unmet(self, opener: Opener) -> list[Need]:
        return [need for need in self.needs if not need.is_met(opener)]


@dataclass(frozen=True)
class Opening:
    call: str
    accepted: tuple[str, ...]
    """The main call, then any that is also sound."""
    reason: str


@dataclass(frozen=True)
class System:
    title: str
    rules: tuple[Rule, ...]
    """Earlier rules come first. A hand that fits none passes."""

    def call(self, opener: Opener) -> str:
        """The main call alone, which is far quicker to find than to explain."""
        return next((r.call for r in self.rules if not r.also and r.fits(opener)), PASS)

    def opening(self, opener: Opener) -> Opening:
        main: Rule | None = None
        others: dict[str, str] = {}
        for rule in (*self.rules, Rule(PASS, ())):
            if not rule.fits(opener):
                continue
            if rule.also:
                others.setdefault(rule.call, rule.also)
            elif main is None:
                main = rule
                if not (rule.doubt and rule.doubt.applies(opener)):
                    break
            elif rule.call != main.call:
                assert main.doubt
                others.setdefault(rule.call, main.doubt.why)
                break
        assert main
        others.pop(main.call, None)
        reason = self._why(main, opener)
        for why in dict.fromkeys(others.values()):
            calls = [call_label(call) for call in others if others[call] == why]
            reason += f" It is close, and {listed(calls, 'or')} is sound too: {why}."
        return Opening(main.call, (main.call, *others), reason)

    def summary(self) -> list[tuple[str, str]]:
        """The calls of the first three seats in the order tried, with what each promises."""
        calls: dict[str, list[str]] = {}
        for rule in self.rules:
            if 1 in rule.seats and not rule.also:
                promise = "; ".join(need.promise for need in rule.needs if need.promise)
                calls.setdefault(capital(promise), []).append(call_label(rule.call))
        return [(" ".join(labels), promise) for promise, labels in calls.items()]

    def _for(self, opener: Opener) -> list[Rule]:
        return [rule for rule in self.rules if opener.seat in rule.seats]

    def _why(self, rule: Rule, opener: Opener) -> str:
        if rule.call == PASS:
            return self._why_pass(opener)
        sentences = filter(None, ("Open {call}.", *(need.fits(opener) for need in rule.needs)))
        return " ".join(sentences).format(call=call_label(rule.call))

    def _why_pass(self, opener: Opener) -> str:
        """Explains the ordinary opening that comes nearest, and a weak one if there is length."""
        text = f"Pass. {self.shortfall(self._nearest_suit_bid(opener), opener)}"
        if opener.shape[0] >= 6 and opener.points >= 5:
            weak = bid(min(4, opener.shape[0] - 4), opener.longest)
            if weak != "2C":
                text += f" {self.shortfall(weak, opener)}"
        return text

    def _nearest_suit_bid(self, opener: Opener) -> str:
        calls = [bid(1, suit) for suit in SUITS]
        rules = [rule for rule in self._for(opener) if rule.call in calls and not rule.also]
        return min(rules, key=lambda rule: len(rule.unmet(opener))).call

    def shortfall(self, call: str, opener: Opener) -> str:
        """What a call would promise, and where this hand does not match it."""
        label = call_label(call)
        if call == PASS:
            return (
                "Pass would say that you have no opening bid, but with "
                f"{points_text(opener.points)} and this shape you have one."
            )
        rules = [rule for rule in self._for(opener) if rule.call == call and not rule.also]
        if not rules:
            is_highest = all(BIDS.index(call) > BIDS.index(rule.call) for rule in self.rules)
            what = "higher than any opening" if is_highest else "not one of the openings"
            return (
                f"{label} is {what} taught here. It would commit your side to "
                f"{spelled(int(call[0]) + 6)} tricks before you know what partner has."
            )
        unmet = min((rule.unmet(opener) for rule in rules), key=len)
        if not unmet:
            return f"{label} fits this hand, but another call comes first, and says more."
        return unmet[0].fails(opener).format(call=label)
