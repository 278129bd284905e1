"""A word on what has changed, when a hint turns from the plan or from declarer's last lead."""

from engine.cards import Card, Suit, in_suit
from engine.coach.breadth import has_a_purpose
from engine.coach.claim import certain_line
from engine.coach.facts import Holds, Intends, Remark
from engine.coach.technique import Idea
from engine.games.declarer_play.plan import DeclarerSpot
from engine.tricks import Trick
from engine.words import capital

_SETTING_UP = ("knock-out-a-stopper", "set-up-a-long-suit", "duck")
_FOR_MORE = (*_SETTING_UP, "finesse", "lead-toward-honours")


def _leaves_a_winner_behind(spot: DeclarerSpot, lead: Card) -> bool:
    """In a hand that no other suit leads back to, and that the contract cannot do without."""
    holdings = spot.plan.suits.values()
    if spot.is_top(lead) or spot.suit_of(spot.trumps):
        return False
    if any(h.here and h.there and h.is_top(h.here[0]) for h in holdings):
        return False
    return spot.plan.sure_winners - sum(map(spot.is_top, spot.hand)) < spot.plan.needed


def change_of_course(spot: DeclarerSpot, idea: Idea) -> Remark:
    card, trumps = idea.move, spot.plan.trumps
    assert isinstance(card, Card)
    leads = [trick for trick in spot.record.finished if trick.leader.side is spot.side]
    last = leads[-1] if leads else None
    plans = [fact.cards[-1] for _, fact in idea.reason.facts if isinstance(fact, Intends)]
    is_to_try = idea.technique == "use-an-entry" and any(
        card.is_honour and not spot.is_top(card) for card in plans[-1:]
    )
    is_kept = spot.meets_a_top(card)
    is_kept = is_kept or card.suit is spot.trumps or spot.can_trump_opposite(card.suit)
    is_a_risk = has_a_purpose(idea) and not is_kept
    is_for_more = is_to_try or is_a_risk or idea.technique in _FOR_MORE
    if is_for_more and spot.is_home and _leaves_a_winner_behind(spot, card):
        return Remark("You could take enough winners now, but this may bring more.")
    if is_for_more and spot.is_home:
        return Remark(
            spot.varied(
                "You have the winners that you need, so this is a try for an extra trick.",
                "This is a try for more tricks than you need.",
            )
        )
    if spot.record.tricks_left <= 3 or certain_line(spot.view):
        return Remark()
    if trumps and trumps.theirs and trumps.ours:
        if card.suit is trumps.suit:
            is_turning = last and last.suit is not card.suit and "trumps" not in idea.reason.text
            return _back_to_trumps(spot, last) if last and is_turning else Remark()
        if last and last.suit is trumps.suit and idea.technique != "force-a-ruff":
            is_told = "trumps" in idea.reason.text or any(c.suit is trumps.suit for c in plans)
            return Remark() if is_told else _away_from_trumps(spot)
    if last and last.suit is not card.suit and idea.technique in _SETTING_UP:
        is_offered = any(map(idea.reason.names, spot.suit_of(last.suit)))
        return Remark() if spot.is_cashing or is_offered else _away_from(spot, last.suit)
    return Remark()


def _back_to_trumps(spot: DeclarerSpot, last: Trick) -> Remark:
    seat, card = last.plays[2]
    if not spot.could_draw_trumps:
        return Remark()
    if last != spot.record.finished[-1]:
        return Remark("Now turn to trumps.")
    if card.suit is spot.trumps:
        done = f"{spot.does(seat, 'have')} trumped a {last.suit.singular}"
    elif card.suit is not last.suit and last.winner is last.leader:
        done = f"{spot.does(seat, 'have')} thrown the {card.label}"
    elif last.winner is seat:
        done = f"the lead is in {spot.place(seat)}"
    else:
        return Remark("Now turn to trumps.")
    return Remark(f"Now that {done}, turn to trumps.")


def _away_from_trumps(spot: DeclarerSpot) -> Remark:
    trumps = spot.plan.trumps
    assert trumps
    if len(trumps.theirs) == 1 and not trumps.tops:
        last = trumps.theirs[0]
        text = f"Leave their last trump: the {last.label} is the highest, and will win anyway."
        return spot.says(text, Holds(spot.opponents, last))
    if not trumps.here:
        return Remark(f"{capital(spot.does(spot.seat, 'have'))} no more trumps to lead.")
    return Remark()


def _away_from(spot: DeclarerSpot, suit: Suit) -> Remark:
    holding = spot.plan.suits[suit]
    if not in_suit(spot.hand, suit) or holding.sure_winners >= holding.length:
        return Remark()
    return (
        Remark(f"Leave {suit.plural} for now.")
        if holding.at_best > holding.sure_winners
        else Remark()
    )
