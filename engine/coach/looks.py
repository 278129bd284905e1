"""What speaks for a lead in the cards that are in sight, when the search shows no purpose."""

from engine.cards import ACE, JACK, SUITS, TEN, Card, in_suit
from engine.coach.facts import Remark
from engine.coach.in_sight import above_it, may_come_good, may_get_back, our_suit
from engine.coach.spot import Spot
from engine.words import cards_text, count_of


def as_it_looks(spot: Spot, card: Card) -> Remark:
    if len(spot.suit_of(card.suit)) == len(spot.hand) and not spot.is_declarers_lead:
        return Remark()
    if spot.is_top(card) or not spot.may_hold(card.suit, *spot.opponents):
        return Remark()
    return Remark((_for_declarer if spot.is_declarers_lead else _for_a_defender)(spot, card))


def _for_declarer(spot: Spot, card: Card) -> str:
    ours, opposite = our_suit(spot, card), spot.suit_opposite(card.suit)
    if spot.meets_a_top(card):
        honours = [c for c in opposite[:2] if c.is_honour and len(above_it(spot, c)) < 2]
        is_a_try = honours[1:] and not spot.is_top(honours[1]) and honours[1].rank > card.rank
        toward = f"{spot.whose(spot.partner)} {cards_text(honours)}"
        return f"This is a lead toward {toward}." if is_a_try else ""
    if spot.is_top(ours[0]) and not card.is_honour:
        return f"Leading low keeps the {ours[0].label} for a later trick."
    length = max(len(spot.suit_of(card.suit)), len(opposite))
    tries = may_come_good(spot, card)
    may_outlast = len(spot.may_hold(card.suit, *spot.opponents)) < 2 * length - 1
    if not (tries or may_outlast) and opposite and len(above_it(spot, ours[0])) >= length:
        return f"You have no {card.suit.singular} trick to hope for, so this gives nothing away."
    if card.suit is spot.trumps or not (tries and opposite):
        return ""
    if (losers := len(above_it(spot, tries[0]))) > 3 or not may_get_back(spot, card.suit, losers):
        return ""
    return f"This works toward a {card.suit.singular} trick, once their higher ones have gone."


def _for_a_ruff(spot: Spot, card: Card) -> str:
    holding, seen = spot.suit_of(card.suit), spot.suit_against(card.suit)
    has_a_trump = not all(map(spot.is_top, spot.suit_of(spot.trumps)))
    is_short = len(holding) <= min(2, len(seen) or spot.rounds_before_a_ruff(card.suit))
    is_short = is_short and not (holding[1:] and spot.rounds_before_a_ruff(card.suit) == 2)
    is_short = is_short and (not holding[1:] or not in_suit(spot.record.played, card.suit))
    if has_a_trump and is_short and card.suit is not spot.trumps and spot.record.tricks_left > 8:
        count = count_of(len(holding), card.suit.singular)
        return f"You have only {count}, so you may get to trump the suit later."
    return ""


def in_its_favour(spot: Spot, card: Card) -> str:
    """To add to a defender's reason. A ruff with two of the suit is too far off to be one."""
    holding = spot.suit_of(card.suit)
    if not holding[1:]:
        return _for_a_ruff(spot, card)
    if card == holding[0] and card.rank >= TEN and holding[1:] and spot.are_equals(*holding[:2]):
        return f"The {card.label} has the {holding[1].label} to back it up."
    return ""


def _for_a_defender(spot: Spot, card: Card) -> str:
    suit, holding, seen = card.suit, spot.suit_of(card.suit), spot.suit_against(card.suit)
    if suit is spot.trumps:
        has_a_void = any(not spot.rounds_before_a_ruff(each) for each in SUITS)
        if has_a_void and spot.record.tricks_left > 10:
            return "A trump lead leaves dummy one fewer to trump with."
        return "A trump gives little away." if holding[0].rank < JACK else ""
    if spot.ruff_risk(suit, *spot.opponents) > 0.5:
        return ""
    if len(seen) == 1 and spot.is_their_top_in_sight(suit):
        return f"This gives nothing away, as {spot.owned(seen[0])} wins whenever it is played."
    if words := _for_a_ruff(spot, card) or in_its_favour(spot, card):
        return words
    is_last = spot.is_dummy(spot.seat.right)
    is_down = any(seat in spot.view.hands for seat in spot.opponents)
    best = max((each.rank for each in seen), default=0) if is_down else ACE
    if is_last and best < TEN and spot.partner_may_help(suit):
        return f"Dummy plays last and has no high {suit.singular}, which may help partner."
    if best < JACK and holding[0].rank < JACK and spot.partner_may_help(suit):
        return f"Neither you nor dummy has a high {suit.singular}, so partner may well have some."
    if holding[0].rank < JACK and spot.higher_left(holding[0])[1:]:
        return f"You have no high {suit.singular} of your own to lose by leading one."
    top = holding[0]
    has_time = spot.rounds_to_come(suit) > len(above_it(spot, top))
    if (
        card != top
        and top.rank > JACK
        and has_time
        and spot.partner_may_help(suit)
        and not spot.is_top(top)
    ):
        return f"If partner has a high {suit.singular}, it will work with your {top.label}."
    if not spot.record.tricks and holding[3:4] == (card,) and holding == spot.side_suits[0]:
        return "The custom is to lead the fourth card from the top of your longest suit."
    above = spot.higher_left(top)
    if card != top and len(above) == 1 and spot.is_partners_hope(above[0]):
        return f"This is a risk, which does best when partner has the {above[0].label}."
    return ""
