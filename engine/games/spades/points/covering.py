"""Covering partner's nil."""

from engine.cards import SUITS, Card, Suit
from engine.coach.facts import BeatenOnlyBy, Length, Remark
from engine.games.spades.points.point import (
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
from engine.words import capital, spelled


def to_cover(spot: SpadesSpot, card: Card, other: Card) -> Points:
    partner, safe = spot.partner, fewer(takes(spot.partner))
    if spot.is_winning(partner) and spot.loses(other) and not spot.loses(card):
        yield Point(
            f"{capital(spot.winning)} is winning. What can you do about it?",
            Remark(f"The {card.label} covers {spot.winning}. If that won, the nil would fail."),
            Remark(f"The {other.label} leaves partner winning."),
            safe,
        )
    if partner in spot.to_play and not spot.loses(card):
        yield from _making_room(spot, card, other)
    yield from _keeping_cover(spot, card, other)
    goes_up = not spot.loses(card) and (spot.loses(other) or is_higher(card, other))
    may_win = spot.is_void or spot.is_sure(card) or spot.height(card) >= 0.5
    if goes_up and may_win and partner not in spot.to_play:
        start = f"If the {card.label} wins,"
        gives = "may leave" if spot.partner_is_winning else leaves(spot, other)
        if spot.is_sure(card):
            start = f"The {card.label} wins, and"
        if spot.is_winning(partner):
            start = f"The {card.label} covers partner, and if it wins"
        yield Point(
            "Who would you like to lead to the next trick, for partner's sake?",
            Remark(f"{start} you choose the next lead, so they cannot lead low at partner."),
            Remark(f"The {other.label} {gives} them on lead."),
            takes(spot.seat),
        )
    is_short = card.suit not in (other.suit, Suit.SPADES) and len(spot.suit_of(card.suit)) <= 2
    if is_short and spot.suit_of(Suit.SPADES) and spot.may_hold(card.suit, partner):
        text = f"Once your {card.suit.plural} are gone, you can cover that suit by trumping."
        question = "Is there a suit that you could run out of? How would that help partner?"
        yield Point(question, Remark(text), claim=ruffs(spot.seat, led=card.suit))


def _under(spot: SpadesSpot, card: Card, end: str, only: str = "") -> Remark:
    """How many hidden cards of its suit could be played under a card."""
    room, hidden = len(spot.below(card)), len(spot.hidden(card.suit))
    text = f"{only}{spelled(room)} of the {spelled(hidden)} hidden {card.suit.plural}"
    if not room:
        text = f"no hidden {card.suit.singular}"
    count = Length(spot.seat.clockwise()[1:], card.suit, hidden)
    return spot.says(f"The {card.label} beats {text}, {end}.", count)


def _too_low(spot: SpadesSpot, card: Card) -> Remark:
    if spot.loses(card):
        return Remark(f"The {card.label} leaves partner to get under {spot.winning}.")
    if spot.is_void or not spot.above(card):
        return Remark()
    if spot.is_lead and not spot.below(card) and not spot.chance_of_void(spot.partner, card.suit):
        return _under(spot, card, "so partner must go over it")
    return _under(
        spot, card, "so partner may have to go over it", "only " * (spot.height(card) < 0.5)
    )


def _making_room(spot: SpadesSpot, card: Card, other: Card) -> Points:
    partner, safe, fault = spot.partner, fewer(takes(spot.partner)), _too_low(spot, other)
    suit = card.suit if spot.is_lead else spot.trick.suit
    if spot.is_lead and spot.is_out(partner, suit):
        can_throw = any(spot.may_hold(each, partner) for each in SUITS[1:])
        if can_throw and not spot.is_out(partner, other.suit):
            does = lacks(spot, partner, suit, ", so can throw a dangerous card on this")
            question = f"A {other.suit.singular} lead may catch partner. Which lead is safer?"
            yield Point(question, does, claim=fewer(wins(spot, partner)))
            yield Point(question, fault=fault, claim=safe)
        return
    if not spot.is_lead:
        question = f"Partner has still to play. Can partner be sure to get under {spot.winning}?"
    elif suit is other.suit or other != spot.suit_of(other.suit)[0]:
        question = f"Partner may have a high {suit.singular}. What could partner play it under?"
    else:
        question = f"Partner may be caught in {other.suit.plural}. Which suit can you cover better?"
    if card.suit is not suit:
        does = Remark(f"With your spade on the trick, no {suit.singular} of partner's can win it.")
    elif not spot.may_beat(card, partner):
        text = f"Any {suit.singular} that partner has can go under the {card.label}."
        does = spot.says(text, BeatenOnlyBy(card, (partner,)))
    elif shown := spot.has_shown_none_above(partner, card):
        does = shown
    elif spot.height(card) < 0.4:
        does = Remark(
            f"The {card.label} is poor cover for partner, but better than the {other.label}."
        )
    else:
        does = _under(spot, card, "which gives partner room to play under it")
    has_more = spot.room(partner, card) > spot.room(partner, other)
    if spot.is_lead and suit is not other.suit:
        is_high = spot.height(card) >= 0.4 or card == spot.suit_of(suit)[0]
        has_more = is_high and spot.height(card) > spot.height(other)
    if has_more and spot.room(partner, card):
        yield Point(question, does, fault, safe)
    are_trumps = spot.is_void and card.suit is Suit.SPADES and is_higher(card, other)
    if are_trumps and spot.may_beat(other, partner) and spot.chance_of_void(partner, suit) > 0.1:
        text = f"If partner has no {suit.plural} either, a high spade can go under"
        does = Remark(f"{text} the {card.label}.")
        yield Point(question, does, claim=fewer(wins(spot, partner, Suit.SPADES)))
    is_a_help = any(spot.is_lead or spot.trick.is_beaten_by(each) for each in spot.below(card))
    if card.suit is suit and spot.height(card) >= 0.5 and is_a_help and not is_higher(other, card):
        text = f"The {card.label} may let partner get rid of a dangerous {suit.singular} under it."
        question = "Which of your cards would let partner be rid of a high one?"
        yield Point(question, Remark(text), claim=fewer(wins(spot, partner, suit)))


def _keeping_cover(spot: SpadesSpot, card: Card, other: Card) -> Points:
    partner, suit, top = spot.partner, other.suit, spot.suit_of(other.suit)[0]
    question = "Which of your cards might partner's nil need later?"
    if spot.is_lead:
        saves = f"The {card.label} saves your higher ones, to cover partner with later."
        does = Remark(saves if is_higher(other, card) else "")
    elif spot.is_winning(partner):
        does = Remark(f"Nothing that you may play covers {spot.winning}, so keep your best cards.")
        if not spot.loses(card):
            does = Remark(f"The {card.label} is enough to cover {spot.winning}.")
        elif spot.winners:
            does = Remark(f"{spot.seat.left.label} may still beat {spot.winning}.")
    elif partner not in spot.to_play:
        saved = "trumps" if suit is Suit.SPADES is not card.suit else "cover"
        is_least = saved == "trumps" or not spot.lower_than(card)
        does = Remark(f"Partner is safe on this trick, so save your {saved}." * is_least)
    elif not spot.winners:
        does = Remark(f"You cannot beat {spot.winning}, so keep your best cards for partner.")
    elif spot.loses(card):
        does = Remark(f"Partner may be able to play under {spot.winning} without your help.")
    else:
        does = Remark(f"The {card.label} is high enough for now." if is_higher(other, card) else "")
    if is_higher(card, other):
        return
    if suit is Suit.SPADES and card.suit is not suit:
        fault = Remark(f"The {other.label} is worth keeping, as a trump to cover partner with.")
        yield Point(question, does, fault, fewer(wins_later(spot, partner)))
    elif any(each.rank < top.rank for each in spot.may_hold(suit, partner)):
        fault = Remark(f"The {other.label} may be needed to cover partner's {suit.plural} later.")
        if other in (small := spot.lower_than(top)) and card.suit is not suit:
            if len(small) > 2 or spot.equals_of(other):
                return  # There are others to follow suit with.
            text = f"The {other.label} is worth keeping, to follow suit with and so save the"
            fault = Remark(f"{text} {top.label} for covering partner.")
        covered = None if suit is Suit.SPADES else suit
        yield Point(question, does, fault, fewer(wins_later(spot, partner, covered)))
