"""What a card is for, judged by where its extra trick comes from in the played-out lines."""

from collections.abc import Iterator, Sequence

from engine.cards import SUITS, Card
from engine.coach.aims import aims_of_a_lead
from engine.coach.evidence import Evidence
from engine.coach.facts import Keeps, Remark
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.in_sight import is_ours_to_run
from engine.coach.spares import saves_a_trick, to_be_rid_of
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.coach.swing import MOST, Swing, mostly, trick_with
from engine.coach.technique import Idea
from engine.coach.techniques.void import why_no_trump
from engine.words import capital

_BY_RUFFING = ("give-a-ruff", "lead-a-singleton", "ruff", "ruff-in-the-short-hand")
_IN_ITS_SUIT = (
    *("duck", "finesse", "knock-out-a-stopper", "lead-to-partner", "lead-toward-honours"),
    *("repeat-a-finesse", "return-partners-suit", "set-up-a-long-suit", "short-hand-first"),
)
SUIT_COSTS: dict[tuple[str | None, bool], set[SuitCost]] = {
    ("keep-a-guard", False): {SuitCost.GUARD},
    ("keep-winners", False): {SuitCost.WINNER},
    ("passive-lead", True): {SuitCost.OPENED, SuitCost.WRONG_HAND, SuitCost.WRONG_CARD},
}
"""By technique, and whether it is a lead: what a rival must lose in its own suit to prove it."""


def is_borne_out(spot: Spot, idea: Idea, rival: Card, swing: Swing) -> bool:
    """Whether a lead or a discard gains on its rival in the way that its technique is meant to."""
    assert isinstance(idea.move, Card)
    suit, trumps = idea.move.suit, spot.trumps
    is_a_link = idea.technique == "keep-an-entry" and spot.is_void and spot.suit_of(rival.suit)[1:]
    if idea.technique == "keep-winners" or is_a_link:
        return swing.won(rival.suit) >= MOST
    if not spot.is_lead:
        guards = (card for card in spot.suit_of(rival.suit) if not spot.is_top(card))
        stops = (swing.saved(rival.suit), *map(swing.wins, guards))
        return idea.technique != "keep-a-guard" or max(stops) >= MOST
    if idea.technique == "ruff" and trumps and spot.has_long_trumps_opposite:
        # The longer trumps would have won anyway, unless the lines show more tricks from them.
        return min(swing.ruffs(suit, spot.partner), swing.won(trumps)) >= MOST
    if idea.technique in _BY_RUFFING:
        return swing.ruffs(suit, *spot.side.seats) >= MOST
    if idea.technique in _IN_ITS_SUIT:
        return swing.lies_in(suit)
    match idea.technique:
        case "draw-trumps" if len(spot.may_hold(suit, *spot.opponents)) > 2:
            # The lines go on with trumps whenever that costs nothing.
            nexts = (line[1] for line in swing.good)
            return not mostly(t.leader is spot.partner and t.suit is not suit for t in nexts)
        case "use-an-entry" if rival.suit is suit:
            return not mostly(line[0].winner is spot.partner for line in swing.bad)
        case "use-an-entry" if suit is trumps:
            return -swing.ruffs(None, *spot.opponents) < MOST
        case "passive-lead":
            return swing.lies_in(rival.suit)
        case "lead-trumps":
            stopped = -swing.ruffs(None, *filter(spot.is_dummy, spot.opponents))
            return min(stopped, swing.saved(suit)) >= MOST
        case "force-a-ruff" if trumps:
            # A defender's own trump lead loses a trump trick for a reason of its own.
            return (spot.is_declarers_lead or rival.suit is not trumps) and swing.lies_in(trumps)
        case "discard-a-loser":
            return any(swing.saved(each) >= MOST for each in SUITS if each not in (suit, trumps))
    return True


def shown_purposes(
    spot: Spot, card: Card, rivals: Sequence[Card], evidence: Evidence
) -> Iterator[tuple[Idea, Card]]:
    """Ideas that come from the lines alone, each with the rival that shows it."""
    for rival in (each for each in rivals if each in evidence.swings):
        found = evidence.consequence(rival)
        if spot.is_lead:
            yield from ((idea, rival) for idea in aims_of_a_lead(spot, card, rival, evidence))
        elif found and found.loss is Loss.LOSER_KEPT and saves_a_trick(spot, card):
            yield _to_shed_a_loser(spot, card, rival, evidence.swings[rival]), rival
        elif found and spot.is_void:
            cost = evidence.suit_cost(rival, card)
            yield from ((idea, rival) for idea in _to_keep(spot, card, rival, found, cost))


def _to_shed_a_loser(spot: Spot, card: Card, rival: Card, swing: Swing) -> Idea:
    leave = "Let this trick go, rather than trump it." if spot.winners else ""
    if spot.winners and spot.position == 2 and spot.can_trump_opposite(spot.trick.suit):
        leave = f"{capital(spot.does(spot.partner, 'play'))} last, and can trump this trick."
    reason = (why_no_trump(spot) or Remark(leave)) + to_be_rid_of(spot, card)
    is_ruffed = mostly(
        trick.winner is spot.partner and trick.best.suit is not trick.suit is rival.suit
        for trick in (trick_with(line, spot.suit_of(rival.suit)[-1]) for line in swing.good)
    )
    if is_ruffed and not spot.is_top(rival):
        reason += Remark(f"The {rival.label} can be trumped in {spot.place(spot.partner)}.")
    return Idea(card, "discard-a-loser", reason)


def _to_keep(
    spot: Spot, card: Card, rival: Card, found: Consequence, cost: SuitCost | None
) -> Iterator[Idea]:
    is_remote = found.suit is not rival.suit and found.loss not in (Loss.CUT_OFF, Loss.WAY_SPENT)
    if spot.trumps in (card.suit, rival.suit) or card.suit is rival.suit or is_remote:
        return
    is_a_winner = spot.partner in spot.view.hands and spot.trumps and spot.is_top(rival)
    is_ours = is_a_winner or is_ours_to_run(spot, rival) or cost is SuitCost.WINNER
    is_a_guard = (found.loss.is_theirs and not is_ours) or cost is SuitCost.GUARD
    name = "keep-a-guard" if is_a_guard else "keep-winners"
    if found.suit is not rival.suit and found.seat is spot.partner:
        name = "keep-an-entry"
    holding = spot.suit_of(rival.suit)
    is_seen = spot.partner in spot.view.hands or holding[0].is_honour or len(holding) > 3
    is_a_source = (len(holding) > 2 and is_seen) or spot.is_top(holding[-1])
    if not found.words and (found.loss.is_theirs or not is_a_source):
        return
    kept = f"the {rival.suit.plural}" if holding[1:] else f"the {rival.label}"
    text = "" if found.words else f"Keep {kept}: your side has tricks to come in that suit."
    if name == "keep-winners" and found.loss is Loss.WAY_SPENT and spot.is_top(rival):
        text = (
            f"Keep {kept}, as a way to get to the {found.suit.plural} in {spot.place(spot.seat)}."
        )
    if name == "keep-an-entry":
        text = f"Keep {kept}, as a way to get to {spot.place(spot.partner)}."
    keep = spot.says(text, Keeps(holding))
    yield Idea(card, name, why_no_trump(spot) + keep, is_modest=name != "keep-an-entry")
