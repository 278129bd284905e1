"""What an unsound card does that the better one does not, for when no cause has been found."""

from collections.abc import Sequence

from engine.cards import JACK, NINE, SUITS, Card, points
from engine.coach.facts import Remark, Vague
from engine.coach.findings.stranding import ways_in
from engine.coach.in_sight import (
    above_it,
    has_an_equal,
    held_by,
    is_bold,
    our_suit,
    to_be_trapped,
    try_in_third_seat,
)
from engine.coach.lead_faults import led_too_soon
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly
from engine.coach.timing_faults import possible_ruffs
from engine.words import listed


def what_it_does(
    spot: Spot, card: Card, better: Card, swing: Swing | None, as_good: Sequence[Card]
) -> Remark:
    words = (
        _of_a_lead(spot, card, better, swing, as_good)
        if spot.is_lead
        else _of_a_discard(spot, card, swing) or _under_the_hand_opposite(spot, card, better)
    )
    if spot.is_lead and not words:
        words = _out_of_turn(spot, card, better, swing, as_good)
    if spot.is_lead and not (words or spot.is_declarers_lead) and card.suit is not better.suit:
        words = _suits_declarer(spot, card)
    if spot.is_declarers_lead and not words and card.suit is not better.suit:
        words = _with_a_suit_open(spot, card, better) or _opened(spot, card, swing)
    if spot.is_declarers_lead and not words and swing and card.suit is not better.suit:
        is_left = not swing.is_first_led_by(card.suit, spot.seat)
        if is_left and (early := led_too_soon(spot, card)):
            return Vague(early.text)
        words = _misuses_the_suit(spot, card, swing)
    return Vague(f"The {card.label} {words}." if words else "")


def _out_of_turn(
    spot: Spot, card: Card, better: Card, swing: Swing | None, as_good: Sequence[Card]
) -> str:
    """The trick that is lost is in the better lead's suit, and no other suit does as well."""
    is_the_only = all(each.suit is better.suit for each in as_good)
    if not (swing and is_the_only and swing.won(better.suit) >= MOST) or card.suit is better.suit:
        return ""
    if not spot.record.tricks:
        return ""  # With dummy still unseen, no suit is known to be urgent.
    first = f"{spot.kind(better.suit)}s need to be led first"
    if swing.loses_the_lead and swing.keeps_the_lead:
        return f"gives them the lead, when {first}"
    if swing.loses_the_lead:
        return f"loses time, when {first}" * (len(our_suit(spot, better)) > 1)
    return f"starts on {spot.kind(card.suit)}s too soon, when {first}" * spot.is_declarers_lead


def _misuses_the_suit(spot: Spot, card: Card, swing: Swing) -> str:
    """What can be seen against declarer's lead, if the better lines do not make it later."""
    suit, ours = card.suit, our_suit(spot, card)
    if swing.is_first_led_by(suit, spot.seat) or suit is spot.trumps:
        return ""
    is_theirs = len(spot.may_hold(suit, *spot.opponents)) > len(ours) + 2
    if is_theirs and not spot.trumps and spot.meets_a_top(card):
        return f"uses up a top {suit.singular}, which is needed to stop their long suit"
    hope = try_in_third_seat(spot, suit)
    if hope and hope in spot.hand and hope.rank > JACK and spot.suit_opposite(suit):
        return f"starts on {suit.plural}, which are better led toward the {hope.label}"
    return ""


def _suits_declarer(spot: Spot, card: Card) -> str:
    """What can be seen against a defender's lead, whichever trick it loses."""
    if card.suit is spot.trumps:
        return "is a trump, and does nothing to set up your side's tricks in the other suits"
    if len(spot.suit_against(card.suit)) > 4:
        return f"leads into dummy's long {card.suit.plural}, a suit that they want to play anyway"
    if is_bold(spot, card):
        return "may be taken by a higher card, and is then wasted"
    for seat in (each for each in spot.opponents if spot.ruff_risk(card.suit, each) > 0.5):
        return f"may give {spot.name(seat)} the choice of trumping it or throwing a loser"
    return ""


def _with_a_suit_open(spot: Spot, card: Card, better: Card) -> str:
    """At no trumps, the lead is given up with nothing left to stop a long suit of theirs."""
    if spot.trumps or spot.meets_a_top(card) or not spot.meets_a_top(better):
        return ""
    for suit in sorted(SUITS, key=lambda each: -len(spot.may_hold(each, *spot.opponents))):
        hands = spot.suit_of(suit), spot.suit_opposite(suit)
        is_open = all(len(above_it(spot, each[0])) >= len(each) for each in hands if each)
        if is_open and len(spot.may_hold(suit, *spot.opponents)) > 4:
            return f"may give them the lead, and you have nothing to stop their {suit.plural}"
    return ""


def _opened(spot: Spot, card: Card, swing: Swing | None) -> str:
    kind = spot.kind(card.suit)
    is_here = swing and swing.lies_in(card.suit) and card.suit is not spot.trumps
    return f"starts on {kind}s too soon, which may cost a {kind} trick" if is_here else ""


def _of_a_defenders_lead(spot: Spot, card: Card, better: Card, swing: Swing | None) -> str:
    suit, top = card.suit, spot.suit_of(card.suit)[0]
    over = held_by(spot, above_it(spot, card), *spot.opponents)
    if card.rank >= JACK and over and spot.suit_of(suit)[1:] and not has_an_equal(spot, card):
        return f"can be taken by their {over[-1].label}, and is then wasted"
    if better.suit is spot.trumps and spot.rounds_before_a_ruff(suit) == 1:
        return f"takes out dummy's last {suit.singular}, so that dummy can trump the next"
    is_guarded = suit is spot.trumps and top != card and top.rank > JACK and not spot.is_top(top)
    if is_guarded and len(spot.suit_of(suit)) - 1 <= len(above_it(spot, top)):
        return f"leaves the {top.label} with too few trumps beside it, so it may fall"
    is_away = top.rank >= JACK and top != card
    if swing and not swing.lies_in(suit) and spot.record.tricks:
        is_missed = swing.loses_the_lead and swing.won(better.suit) >= MOST
        kind = spot.kind(better.suit)
        if is_missed:
            does = "may give them the lead" if swing.keeps_the_lead else "loses time"
            return f"{does}, when {kind}s need to be led now"
        honours = (c for c in spot.hand if c.rank >= JACK and c.suit is not suit)
        lost = next((each for each in honours if swing.won(each.suit) >= MOST), None)
        if not is_away:
            return f"may cost you a {spot.kind(lost.suit)} trick later" if lost else ""
    if is_away:
        return f"is a lead away from the {top.label}, and may let them win cheaply"
    has_no_way_in = not (spot.trumps or spot.record.tricks) and points(spot.hand) < 6
    if has_no_way_in and len(spot.suit_of(suit)) > max(3, len(spot.suit_of(better.suit))):
        return "works on a long suit, but so weak a hand is unlikely to get in to take it"
    if swing and not swing.lies_in(suit):
        return ""
    hopes = [c for c in spot.left(suit) if c.rank >= max(JACK, top.rank) and not spot.is_top(c)]
    is_solid = card.rank >= JACK and has_an_equal(spot, card)
    if any(spot.chance(each, spot.partner) >= 0.3 for each in hopes) and not is_solid:
        return f"may help them to trap a high {spot.kind(suit)} of partner's"
    return ""


def _in_the_same_suit(spot: Spot, card: Card, better: Card) -> str:
    above, opposite = above_it(spot, card), spot.suit_opposite(card.suit)
    ways = [each for each in spot.opposite_between(card, better) if spot.is_top(each)]
    if ways and spot.is_top(better) and card == spot.suit_of(card.suit)[-1] and spot.is_top(card):
        return f"is needed later, to lead to {spot.owned(ways[0])}"
    if spot.can_trump_opposite(card.suit) and spot.is_top(card) and not spot.is_top(better):
        return f"can wait: first trump a loser, while {spot.does(spot.partner, 'have')} a trump"
    is_short = len(spot.suit_of(card.suit)) == 2 < len(opposite)
    if is_short and spot.is_top(better) and spot.is_top(opposite[0]) and card.rank < better.rank:
        return f"leaves the {better.label} in the way of {spot.whose(spot.partner)} longer suit"
    if len(opposite) == 1 and better.rank < opposite[0].rank < card.rank and spot.is_top(better):
        there = spot.place(spot.partner)
        return (
            f"takes {spot.owned(opposite[0])} with it, which is needed as a way to get to {there}"
        )
    is_left_alone = len(opposite) == 2 < len(spot.suit_of(card.suit)) and spot.is_top(opposite[0])
    if is_left_alone and spot.is_top(card) and better.rank < opposite[0].rank:
        return f"leaves {spot.owned(opposite[0])} alone, where it blocks the suit"
    if card.rank > better.rank and spot.is_top(better):
        return f"is needed later, and the {better.label} would win this trick as well"
    if card.rank > better.rank and spot.is_top(card):
        tries = (c for c in spot.suit_of(card.suit) if c.rank >= NINE)
        prey = next(filter(None, (to_be_trapped(spot, each) for each in tries)), None)
        return f"is better kept, in case it is needed to trap the {prey.label}" if prey else ""
    if card.rank > better.rank:
        return f"is spent for nothing, as the {better.label} does the job" * (card.rank >= NINE)
    is_the_only = len(opposite) > 1 and above_it(spot, opposite[1]) == above
    if spot.is_top(better) and above and is_the_only and spot.is_top(opposite[0]):
        return f"can lose to their {above[-1].label}, unless you spend {spot.owned(opposite[0])}"
    if better.is_honour and not card.is_honour and not spot.meets_a_top(card):
        return f"is too low: in {spot.kind(card.suit)}s, the {better.label} should go first"
    return ""


def _keeps_the_lead_here(spot: Spot, swing: Swing) -> bool:
    is_crossed = mostly(line[0].winner is spot.partner for line in swing.good)
    is_kept = mostly(line[0].winner is spot.seat for line in swing.bad)
    return (
        spot.is_declarers_lead
        and swing.may_be_for_the_lead
        and is_crossed
        and is_kept
        and swing.won(swing.good[0][0].suit) < MOST
    )


def _spends_the_way_in(spot: Spot, card: Card, better: Card, swing: Swing) -> bool:
    is_the_last = spot.is_top(card) and not ways_in(spot, spot.seat, swing.bad[0][0])
    is_to_come = swing.won_by(spot.seat, better.suit) >= MOST and not spot.meets_a_top(better)
    return is_the_last and is_to_come


def _of_a_lead(
    spot: Spot, card: Card, better: Card, swing: Swing | None, as_good: Sequence[Card]
) -> str:
    is_alike = swing and card.suit is better.suit is swing.good[0][0].suit
    if is_alike and swing and _keeps_the_lead_here(spot, swing):
        here, there = spot.place(spot.seat), spot.place(spot.partner)
        return f"keeps the lead in {here}, when it is needed in {there}"
    if card.suit is better.suit:
        return _in_the_same_suit(spot, card, better) or _under_the_hand_opposite(spot, card, better)
    if not spot.is_declarers_lead:
        return _of_a_defenders_lead(spot, card, better, swing)
    if spot.is_top(card) and spot.ruff_risk(card.suit, *spot.opponents) > 0.5:
        few = "so few" if spot.may_hold(card.suit, *spot.opponents) else "no"
        return f"may be trumped, as they have {few} {card.suit.plural} left"
    if spot.could_draw_trumps and all(each.suit is spot.trumps for each in as_good):
        if spot.can_trump_opposite(card.suit):
            return f"uses up a trump in {spot.place(spot.partner)}, before theirs are drawn"
        return "leaves their trumps undrawn"
    over = spot.suit_opposite(card.suit)[-1:]
    is_moved = over and over[0].rank > card.rank and spot.is_top(over[0]) and spot.is_top(better)
    if is_moved and swing and not ways_in(spot, spot.seat, swing.bad[0][0]):
        there = spot.place(spot.partner)
        return f"moves the lead to {there}, with no way back to take the {better.label}"
    if card.suit is spot.trumps and spot.suit_opposite(card.suit):
        tries = (c for c in our_suit(spot, card) if c.is_honour and to_be_trapped(spot, c))
        has_a_try = any(tries) or try_in_third_seat(spot, card.suit)
        if spot.is_top(card) and has_a_try and swing and swing.lies_in(card.suit):
            return "gives up the chance of a finesse in trumps"
        nexts = (line[1] for line in swing.good) if swing else ()
        is_across = mostly(t.suit is card.suit and t.leader is spot.partner for t in nexts)
        is_across |= bool(swing and swing.is_first_led_by(card.suit, spot.partner))
        is_across &= spot.meets_a_top(better)
        if is_across and try_in_third_seat(spot, card.suit):
            return f"starts on trumps, which are better led from {spot.place(spot.partner)}"
        ruffers = {seat for seat, _ in possible_ruffs(spot, better.suit)}
        if len(our_suit(spot, card)) == 2 and ruffers:
            return "takes the last trump from both hands, when one may be needed for trumping"
        if not spot.suit_of(card.suit)[1:] and spot.seat in ruffers:
            return f"is the last trump in {spot.place(spot.seat)}, and may be needed for trumping"
        sound = dict.fromkeys(c.suit.plural for c in (better, *as_good) if c.suit is not card.suit)
        first = f"{listed(list(sound), 'or')} should come first"
        return f"uses up a trump from each hand, when {first}"
    if card.suit is spot.trumps and not spot.may_hold(card.suit, *spot.opponents):
        which = "a" if spot.suit_of(card.suit)[1:] else f"{spot.whose(spot.seat)} last"
        return f"uses up {which} trump, which may be needed when they get the lead"
    is_a_ruff = spot.can_trump_opposite(better.suit) and not spot.is_top(better)
    if is_a_ruff and swing and swing.ruffs(better.suit, spot.partner) >= MOST:
        return f"passes up a chance to trump a {better.suit.singular} in {spot.place(spot.partner)}"
    if swing and _spends_the_way_in(spot, card, better, swing):
        here = spot.place(spot.seat)
        return f"uses up a way to {here}, before the {better.suit.plural} are set up"
    is_given_up = swing and swing.loses_the_lead and not spot.meets_a_top(card)
    is_given_up = is_given_up and all(map(spot.meets_a_top, as_good))
    if is_given_up and spot.is_top(better) and better.suit is not spot.trumps:
        return f"gives up the lead, and the {better.label} has to be taken before that"
    return ""


def _of_a_discard(spot: Spot, card: Card, swing: Swing | None) -> str:
    top = spot.suit_of(card.suit)[0]
    is_bared = spot.suit_of(card.suit)[1:] == (card,) and top.rank >= JACK
    is_bared = is_bared and not (spot.is_top(top) and spot.partner in spot.view.hands)
    if spot.is_a_discard(card) and is_bared:
        return f"leaves the {top.label} alone, with no small {card.suit.singular} to go with it"
    is_a_guard = spot.is_a_discard(card) and top != card and top.is_honour and not spot.is_top(top)
    is_a_guard = is_a_guard and not has_an_equal(spot, top)
    if is_a_guard:
        return f"leaves the {top.label} with less beside it to guard it"
    is_missed = spot.is_a_discard(card) and swing and swing.won(card.suit) >= MOST
    return f"is needed, if your side is to take all its {card.suit.plural}" if is_missed else ""


def _under_the_hand_opposite(spot: Spot, card: Card, better: Card) -> str:
    """Declarer's other hand is still to play, and has only higher cards of the suit."""
    opposite = spot.suit_opposite(card.suit) if spot.position < 3 and not spot.is_void else ()
    if not opposite or opposite[-1].rank < card.rank or card.suit is not better.suit:
        return ""
    over = spot.owned(opposite[-1])
    if better.rank > opposite[-1].rank:
        return f"has to go under {over}, which leaves the lead in {spot.place(spot.partner)}"
    return f"is wasted under {over}, when the {better.label} would do" * (better.rank < card.rank)
