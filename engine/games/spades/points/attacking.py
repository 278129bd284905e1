"""Attacking an opponent's nil."""

from engine.cards import SUITS, Card, Suit, without
from engine.coach.facts import Remark
from engine.games.spades.points.point import (
    UNSAID,
    Point,
    Points,
    fewer,
    is_higher,
    lacks,
    leaves,
    ruffs,
    takes,
    wins,
    wins_later,
)
from engine.games.spades.spot import SpadesSpot
from engine.words import capital, count_of

HIGH = 7
"""A lower card is seldom a danger to a nil."""


def to_attack(spot: SpadesSpot, card: Card, other: Card) -> Points:
    nil = spot.target
    name, caught = nil.label, takes(nil)
    if spot.is_winning(nil) and spot.loses(card) and not spot.loses(other):
        question = f"{capital(spot.winning)} is winning. Does that suit you?"
        how = f"The {card.label} stays under {spot.winning}"
        if spot.is_a_discard(card):
            how = f"Do not trump: leave {spot.winning} winning"
        then = "If that wins, the nil fails." if spot.to_play else "A nil must not win a trick."
        does = Remark(f"{how}. {then}")
        yield Point(question, does, Remark(f"The {other.label} rescues {name}."), caught)
        yield Point(question, does)
    if nil in spot.to_play:
        yield from _keeping_it_low(spot, card, other)
    if nil in spot.to_play and not spot.loses(other) and spot.height(other) > 0.5:
        yield from _giving_no_help(spot, card, other)
    goes_up = not spot.loses(card) and (spot.loses(other) or is_higher(card, other))
    # Partner could lead low just as well.
    is_ours = spot.partner_is_winning and spot.partner not in spot.live_nils
    if goes_up and not (spot.is_lead or is_ours) and _has_a_low_lead(spot, card):
        how = "takes the trick, so" if spot.is_sure(card) else "may win, and then"
        yield Point(
            f"Who should lead to the next trick, to give {name} trouble?",
            Remark(f"The {card.label} {how} you can lead a low card at {name}."),
            Remark(f"The {other.label} {leaves(spot, other)} the next lead to someone else."),
            takes(spot.seat),
        )
    if (
        spot.partner_is_winning
        and spot.loses(card)
        and not spot.loses(other)
        and not spot.lower_than(card)
        and not _has_a_low_lead(spot, other)
    ):
        yield Point(
            f"Who should lead to the next trick, to give {name} trouble?",
            Remark(f"The {card.label} leaves the lead to partner, who may be able to lead low."),
            Remark(f"The {other.label} takes the lead away from partner."),
            takes(spot.partner),
        )
    yield from _drawing_the_cover(spot, card, other)
    yield from _making_them_trump(spot, card, other)
    yield from _saving_low_cards(spot, card, other)


def _drawing_the_cover(spot: SpadesSpot, card: Card, other: Card) -> Points:
    nil = spot.target
    is_a_draw = spot.is_lead and card.suit is Suit.SPADES is not other.suit and spot.must_win(card)
    if is_a_draw and spot.may_hold(Suit.SPADES, nil.partner):
        text = f"A spade lead draws trumps that {nil.partner.label} could cover {nil.label} with."
        question = f"How might {nil.partner.label} rescue {nil.label}? Can you take that away?"
        yield Point(question, Remark(text), claim=fewer(ruffs(nil.partner)))


def _making_them_trump(spot: SpadesSpot, card: Card, other: Card) -> Points:
    nil, is_a_side_lead = spot.target, spot.is_lead and card.suit is not Suit.SPADES
    may_be_stuck = len(spot.hand) <= min(3, len(spot.may_hold(Suit.SPADES, nil)) + 1)
    if is_a_side_lead and other.suit is Suit.SPADES and may_be_stuck:
        text = f"{nil.label} may soon have only spades left, and then has to trump a side suit."
        fault = Remark(f"The {other.label} lets {nil.label} play a spade safely under it.")
        question = f"What if {nil.label} were left with nothing but spades?"
        yield Point(question, Remark(text), fault if spot.below(other) else Remark(), ruffs(nil))


def _giving_no_help(spot: SpadesSpot, card: Card, other: Card) -> Points:
    nil, suit = spot.target, other.suit
    can_follow = spot.is_lead or spot.follows or spot.is_out(nil, spot.trick.suit)
    held = spot.may_hold(suit, nil)
    # What goes under the best card so far needs no help.
    may_go_under = any(
        c.rank < other.rank and (spot.is_lead or spot.trick.is_beaten_by(c)) for c in held
    )
    is_lower = not spot.is_lead or spot.height(card) < spot.height(other)
    if can_follow and may_go_under and is_lower and not is_higher(card, other):
        text = f"The {other.label} may let {nil.label} get rid of a high {suit.singular} under it."
        if held[0].rank < HIGH:
            text = f"Any {suit.singular} that {nil.label} has can go under the {other.label}."
            text *= not spot.may_beat(other, nil)
        question = f"Which of your cards would only help {nil.label} to be rid of a high one?"
        yield Point(question, fault=Remark(text), claim=wins(spot, nil, suit))


def _saving_low_cards(spot: SpadesSpot, card: Card, other: Card) -> Points:
    nil, name = spot.target, spot.target.label
    later, suit = wins_later(spot, nil), other.suit
    question = f"Which of your cards could you later play under one of {name}'s?"
    limit = 0.5 if spot.lower_than(other) or suit is Suit.SPADES else 0.7
    is_low = is_higher(card, other) or (card.suit is not suit and spot.height(other) <= limit)
    is_last = not spot.lower_than(other) or (is_higher(card, other) and spot.height(other) <= 0.5)
    if is_low and is_last and spot.may_be_caught(nil, other) and not spot.equals_of(other):
        fault = Remark(f"The {other.label} is worth keeping, to play under {name} later.")
        caught = later if is_higher(card, other) else wins_later(spot, nil, suit)
        yield Point(question, fault=fault, claim=caught)
    lowest = spot.suit_of(suit)[-1]
    is_kept = (
        card.suit is not suit
        and all(map(spot.is_a_discard, (card, other)))
        and spot.height(lowest) <= 0.5
    )
    if is_kept and spot.may_be_caught(nil, lowest):
        text = f"The {card.label} leaves your {suit.plural} for later, when {name} may be"
        question = f"In which suit might {name} be caught later? What must you keep for that?"
        does = Remark(f"{text} caught in that suit.")
        yield Point(question, does, claim=wins_later(spot, nil, suit))
    question = f"Which of your cards might beat one of {name}'s later, and rescue the nil?"
    is_high = is_higher(card, other) or spot.height(card) > spot.height(other)
    may_rescue = any(each.rank < card.rank for each in spot.may_hold(card.suit, nil))
    # A card that covers partner's nil, or that the bid needs, is not one to use up.
    is_cover = spot.partner in spot.live_nils and not spot.is_out(spot.partner, card.suit)
    is_a_winner = spot.is_bid_at_risk and spot.follows and not spot.above(card)
    is_needed = is_a_winner or (is_cover and spot.height(card) > 0.5)
    may_rescue = may_rescue and not (is_needed and spot.loses(card))
    if is_high and may_rescue and not spot.is_winning(nil) and (text := _using_up(spot, card)):
        yield Point(question, Remark(text), claim=later)
    is_a_ruff = card.suit is Suit.SPADES is not suit and not spot.is_lead
    if is_a_ruff and may_rescue and (spot.height(card) > 0.5 or len(spot.suit_of(card.suit)) == 1):
        text = f"Trumping uses up the {card.label}, which might later beat a spade of {name}'s."
        yield Point(question, Remark(text), claim=wins_later(spot, nil, Suit.SPADES))
    is_spared = card.suit is not suit or (is_higher(other, card) and spot.loses(card))
    is_spared = is_spared and spot.partner not in spot.live_nils
    is_the_only = sum(not spot.above(each) for each in spot.suit_of(suit)) == 1
    if (
        is_spared
        and is_the_only
        and not spot.above(other)
        and not is_low
        and _has_a_low_lead(spot, other, card)
    ):
        text = f"The {other.label} is worth keeping, to win the lead later and then lead low"
        yield Point(
            f"Which of your cards could win you the lead later, to lead low at {name}?",
            fault=Remark(f"{text} at {name}."),
            claim=wins_later(spot, spot.seat, suit),
        )


def _using_up(spot: SpadesSpot, card: Card) -> str:
    """Of a card that could beat one of the nil bidder's."""
    nil, it, is_low = spot.target, f"the {card.label}", spot.height(card) <= 0.5
    if spot.is_lead and is_low and spot.may_be_caught(nil, card):
        return f"{capital(it)} is low enough that {nil.label} may have to beat it."
    has_a_twin = len(spot.equals_of(card)) > (0 if spot.is_lead else 1)
    if has_a_twin or (is_low and card != spot.suit_of(card.suit)[0]):
        return ""
    if spot.is_lead:
        text = f"Use up {it} now, as later it might beat one of {nil.label}'s and rescue the nil."
        return text if spot.lower_than(card) else ""
    if nil not in spot.to_play:
        return f"{nil.label} is safe on this trick, so use up {it} now."
    return f"{capital(it)} might rescue {nil.label} on a later trick, so use it up now."


def _has_a_low_lead(spot: SpadesSpot, after: Card, *gone: Card) -> bool:
    """Whether another card of this hand might get under one of the nil bidder's."""
    rest = (card for card in without(spot.hand, *gone) if not spot.are_equals(card, after))
    low = (card for card in rest if spot.height(card) < 0.5)
    return any(spot.may_be_caught(spot.target, card) for card in low)


def _keeping_it_low(spot: SpadesSpot, card: Card, other: Card) -> Points:
    nil, trick = spot.target, spot.trick.with_card(card)
    name, best, suit = nil.label, trick.best, trick.suit
    question = f"{name} has still to play. What would leave {name} least room to lose?"
    can_throw = any(spot.may_hold(each, nil) for each in SUITS if each is not Suit.SPADES)
    can_throw = can_throw and len(spot.hand) > 2
    if spot.is_lead and spot.is_out(nil, other.suit) and not spot.is_out(nil, suit) and can_throw:
        fault = lacks(spot, nil, other.suit, f", and can throw a high card on the {other.label}")
        asked = f"Which lead would let {name} throw a dangerous card away?"
        yield Point(asked, fault=fault, claim=wins(spot, nil))
    has_a_lower = suit is not other.suit or bool(spot.lower_than(card))
    is_high_lead = spot.is_lead and has_a_lower and spot.height(card) > 0.6
    is_a_ruff = other.suit is not suit and not (spot.is_lead or spot.loses(other))
    has_a_chance = spot.may_be_caught(nil, best) or (is_a_ruff and spot.may_beat(best, nil))
    if best.suit is not suit or not has_a_chance or is_high_lead:
        return
    hope = f"{name} may have no {suit.singular} under the {best.label}, and have to beat it."
    if not spot.room(nil, card):
        hope = f"any {suit.singular} that {name} has must beat the {best.label}."
    does = Remark(
        capital(hope) if spot.is_lead else f"The {card.label} keeps the trick low: {hope}"
    )
    # Of a middling lead, that would be a better reason for the lower cards beside it.
    is_middling = spot.is_lead and spot.lower_than(card) and spot.height(card) > 0.5
    if spot.room(nil, card) < spot.room(nil, other):
        fault = Remark(f"The {other.label} gives {name} more room to play under it.")
        if other.suit is not suit and not spot.is_lead:
            fault = Remark(
                f"The {other.label} is a trump, so any {suit.singular} of {name}'s goes under it."
            )
        yield Point(question, UNSAID if is_middling else does, fault, takes(nil))
    if spot.is_lead and not spot.room(nil, card):
        yield Point(question, does)
    if not spot.is_lead or suit is other.suit:
        return
    if not spot.room(nil, card):
        yield Point(question, does, claim=takes(nil))
        return
    if (hidden := len(spot.hidden(suit))) < min(5, len(spot.hidden(other.suit))):
        few = f"With only {count_of(hidden, suit.singular)} still hidden, {nil.partner.label}"
        text = f"{few} may have no high one to cover {name} with."
        question = f"In which suit would {nil.partner.label} find it hardest to cover {name}?"
        yield Point(question, Remark(text), claim=takes(nil))
    text = f"A {suit.singular} lead uses up one of {name}'s low ones, and makes {name} likelier to"
    question = f"In which suit might {name} run out of low cards?"
    if spot.may_be_caught(nil, card):
        if len(spot.hand) > 4:
            does = Remark(f"{text} be caught in that suit.")
        else:
            question = f"{name} has still to play. Which lead might {name} have to beat?"
        yield Point(question, does, claim=wins(spot, nil, suit))
