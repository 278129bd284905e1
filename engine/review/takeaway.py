"""The one decision that a finished deal is summed up by."""

from engine.cards import Card
from engine.coach.facts import Remark, Vague
from engine.coach.hopes import is_so
from engine.coach.spot import Spot
from engine.open_hands import layout_of
from engine.review.decision import Decision, quoted_idea
from engine.review.turning_points import NOTICEABLE_LUCK, Mark, TurningPoint
from engine.words import once_named

_TOO_PLAIN = (
    *("discard-a-loser", "keep-high-cards", "play-low-when-beaten", "spare-partners-winner"),
    *("keep-winners", "ruff", "win-cheaply"),
)
"""Right, but nothing to praise as a deal's best moment."""
_NO_CAUSE = ("cash-winners", "take-a-winner")
"""Reasons that do not tell where an extra trick came from."""


def takeaway(points: list[TurningPoint], decisions: list[Decision], result: int) -> tuple[str, int]:
    order = list(Mark)
    is_clean = all(each.is_sound for each in decisions)
    if lessons := [p for p in points if p.mark is not Mark.UNLUCKY or p.weight >= 5]:
        point = min(lessons, key=lambda p: (order.index(p.mark), -p.weight))
        is_luck = is_clean and point.mark is Mark.UNLUCKY
        opening = "No real mistakes: the deal turned on luck. " * is_luck
        return f"{opening}{point.title}. {point.text}", point.number

    is_priced = all(each.game.hindsight.is_perfect for each in decisions)
    slips = "No costly mistakes." if is_priced else "No serious mistakes."
    opening = "No real mistakes." if is_clean else slips
    if not (is_clean or is_priced):
        # With no price to go by, a slip teaches more than a good moment does.
        slip = max((each for each in decisions if not each.is_sound), key=lambda each: each.loss)
        return f"{opening} {slip.title}. {slip.opinion}", slip.number
    if moments := list(filter(None, (_good_moment(each, result) for each in decisions))):
        _, text, number = max(moments)
        return f"{opening} {text}", number
    if points:
        point = max(points, key=lambda each: each.weight)
        return f"{opening} {point.title}. {point.text}", point.number
    text = "No one card stands out."
    if decisions and all(not each.cost and each.game.hindsight.is_perfect for each in decisions):
        text = "Even with all hands open, no card of yours gave a trick away."
    return f"{opening} {text}", decisions[0].number if decisions else 0


def _is_obvious(decision: Decision) -> bool:
    """For a game whose techniques are too broad to tell: the cheapest card that does the job."""
    spot, move = Spot(decision.deal.chooser_view), decision.move
    if spot.is_lead:
        return False
    if move in spot.winners:
        return spot.position == 4 and move == spot.winners[0] and not spot.partner_is_winning
    return move == spot.lowest and (spot.partner_is_winning or not spot.winners)


def _good_moment(
    decision: Decision, result: int
) -> tuple[tuple[bool, bool, bool, float], str, int] | None:
    """A card that was better than a tempting one: how it ranks, the words, and its number."""
    move, verdict, values = decision.move, decision.verdict, decision.values
    why, hindsight = verdict.reason_for(move), decision.game.hindsight
    is_costly = decision.cost >= (1 if hindsight.is_perfect else NOTICEABLE_LUCK)
    if not (why and values and verdict.standing) or is_costly or why.technique in _TOO_PLAIN:
        return None
    if not hindsight.is_perfect and _is_obvious(decision):
        return None
    trumps, layout = decision.deal.record.trumps, layout_of(decision.deal)
    rivals = [c for c in verdict.tempting if isinstance(c, Card) and why.argues_against(c, trumps)]
    if not rivals:
        return None
    rival = next((c for c in rivals if values[move] - values[c] >= hindsight.trick), rivals[0])
    gain = values[move] - values[rival]
    if not hindsight.is_perfect:
        # The replay may flatter a card that did less in the deal itself.
        gain = min(gain, result - values[rival])
    has_gained = gain >= hindsight.trick
    # What a card gained must not be put down to a hope that was not fulfilled.
    if has_gained and not all(is_so(fact, layout) for _, fact in why.reason.facts):
        return None
    if has_gained and not verdict.gains_as_meant(why, rival, layout, decision.values):
        return None
    text = f"Your best moment: {decision.title[0].lower()}{decision.title[1:]}."
    is_bare = why.is_modest or why.technique in _NO_CAUSE
    fault = verdict.risk(rival) if is_bare else Remark()
    if is_bare and (not fault or isinstance(fault, Vague)):
        return None
    if fault and has_gained and not verdict.loses_as_told(rival, layout, decision.values):
        return None
    if fault:
        text += f" The trouble with the {rival.label}: “{once_named(rival.label, fault.text)}”"
    else:
        text += f" {quoted_idea((why.reason or verdict.idea.reason).text)}"
    stake = verdict.standing.loss(rival, move)
    if has_gained:
        # A replay drifts by chance, so its figure may have nothing to do with the idea.
        if hindsight.is_perfect:
            worth = f"{hindsight.gain_text(gain)} than the {rival.label}"
            text += f" {hindsight.basis}, the {move.label} was worth {worth}."
        stake = gain + 5 * decision.decides(rival, move) + 3 * (rival == verdict.tempting[0])
    elif hindsight.is_perfect:
        text += f" Today the {rival.label} would have done as well, but not on every deal."
    is_lead = not decision.deal.record.trick.cards and hindsight.is_perfect
    return (has_gained, not is_bare, is_lead, stake), text, decision.number
