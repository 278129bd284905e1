"""Tricks that are lost through trumps: theirs that win, and ours that do not."""

from collections.abc import Iterator

from engine.cards import SUITS, Card, Suit, in_suit
from engine.coach.facts import Length, Remark
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.in_sight import is_past_winning, ruffs_idly
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, is_trumped, mostly
from engine.seats import SEATS, Seat


def _trumped_now(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    suit, them = card.suit, spot.opponents
    if not (spot.is_lead and spot.trumps and spot.ruff_risk(suit, *them)):
        return
    if spot.is_their_top_in_sight(suit) or swing.is_won_in_its_suit_by(spot.side.other):
        return
    if not (spot.may_hold(suit, *them) or spot.may_hold(better.suit, *them)):
        return
    sure = [seat for seat in them if spot.ruff_risk(suit, seat) == 1]
    if any(ruffs_idly(spot, seat) for seat in sure) and spot.may_hold(suit, *them):
        return
    if not spot.may_hold(suit, *them) and all(spot.may_hold(spot.trumps, s) for s in them):
        words = "one of them may trump it"
        words += (
            ""
            if spot.is_declarers_lead or spot.rounds_before_a_ruff(suit)
            else " while the other throws a loser"
        )
        yield Consequence(Loss.TRUMPED_NOW, suit, 2, words)
    elif sure and spot.ruff_risk(better.suit, *them) < 1 and not spot.is_declarers_lead:
        yield Consequence(Loss.TRUMPED_NOW, suit, 1, f"{spot.name(sure[0])} can trump it")
    elif spot.is_declarers_lead and not spot.meets_a_top(card):
        return
    elif mostly(is_trumped(line, card, spot.side.other) for line in swing.bad):
        seat = max(them, key=lambda each: sum(line[0].winner is each for line in swing.bad))
        can = "can" if spot.ruff_risk(suit, seat) == 1 else "may be able to"
        is_either = can != "can" and spot.ruff_risk(suit, seat.partner) > 0.15
        who = "one of them" if is_either else spot.name(seat)
        words = f"{who} {can} trump it"
        is_shared = spot.ruff_risk(better.suit, seat) == 1 and seat is spot.seat.left
        if is_shared and spot.can_trump_opposite(better.suit) and spot.suit_opposite(suit):
            words += (
                f", and {spot.does(spot.partner, 'have')} to follow suit and cannot trump higher"
            )
        if swing.can_trump(seat, suit, spot.trumps):
            yield Consequence(Loss.TRUMPED_NOW, suit, 1, words)


def _trumps_spent(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """Declarer leads a trump that was needed for a ruff."""
    if not (spot.is_declarers_lead and card.suit is spot.trumps is not better.suit):
        return
    lengths = len(spot.suit_of(card.suit)), len(spot.suit_opposite(card.suit))
    if (
        lengths[1] > 0
        and (min(lengths) <= 3 or sum(lengths) <= 8)
        and swing.saved(card.suit) < MOST
    ):
        words = spot.varied(
            "two of your trumps go on one trick, when each could win a trick of its own",
            "you have fewer trumps left for trumping losers",
        )
        strength = min(swing.won(card.suit), swing.ruffs(None, *spot.side.seats))
        yield Consequence(Loss.TWO_TRUMPS, card.suit, strength, words)


def _only_puts_off(spot: Spot, swing: Swing, card: Card) -> bool:
    """Whether declarer goes on to lead trumps after all, with no ruff taken first."""
    return (
        spot.is_declarers_lead
        and card.suit is spot.trumps
        and mostly(
            first.best.suit is first.suit
            and second.leader.side is spot.side
            and second.suit is card.suit
            for first, second, *_ in swing.good
        )
    )


def _can_gain_by_ruffing(spot: Spot, seat: Seat) -> bool:
    """The longer trumps of declarer's side would have won their tricks anyway."""
    hands = spot.view.hands
    if not (spot.is_dummy(seat) or spot.is_dummy(seat.partner)):
        return True
    if seat.partner not in hands or seat not in hands:
        return seat in hands and len(in_suit(spot.view.dealt(seat), spot.trumps)) < 5
    return len(in_suit(hands[seat], spot.trumps)) <= len(in_suit(hands[seat.partner], spot.trumps))


def _is_short(spot: Spot, seat: Seat, suit: Suit) -> bool:
    """Whether a hand may soon be out of a suit that its partner can still lead."""
    held = in_suit(spot.view.hands.get(seat, ()), suit)
    return len(held) < min(3, len(spot.may_hold(suit, seat.partner)))


def is_worth_trumping(spot: Spot, seat: Seat, suit: Suit) -> bool:
    """Unless the hand opposite is seen to have nothing to lose in the suit."""
    if seat.partner not in spot.view.hands or seat not in spot.view.hands:
        return True
    short, long = (in_suit(spot.view.hands[each], suit) for each in (seat, seat.partner))
    tops = sum(map(spot.is_top, (*short, *long)))
    return len(short) < len(long) > tops < len(spot.may_hold(suit, *spot.opponents))


def once_out(spot: Spot, seat: Seat, suit: Suit, what: str) -> Remark:
    """For a hand in sight that plays its last card of a side suit, and gains by the void."""
    is_the_last = len(in_suit(spot.view.hands[seat], suit)) == 1 and suit is not spot.trumps
    own, other = (len(in_suit(spot.view.hands[s], spot.trumps)) for s in (seat, seat.partner))
    if not (is_the_last and is_worth_trumping(spot, seat, suit)) or own > other + 1:
        return Remark()
    text = f"Then {spot.name(seat)} will be out of {suit.plural}, and can trump {what}."
    return spot.says(text, Length((seat,), suit, 1))


def _is_in_the_way_of_a_ruff(spot: Spot, card: Card, seat: Seat) -> bool:
    """Whether a learner could see how the card loses that seat's ruff."""
    if card.suit is not spot.trumps:
        return spot.is_lead or (
            card not in spot.winners and seat is spot.seat and bool(spot.winners)
        )
    if spot.partner not in spot.view.hands:
        return not card.is_honour and len(spot.suit_of(card.suit)) <= 2
    return len(in_suit(spot.view.hands[seat], card.suit)) <= 3


def _is_readier_elsewhere(spot: Spot, seat: Seat, suit: Suit) -> bool:
    """The lines may trump either suit, but a learner will see the one that the hand is out of."""
    hand = spot.view.hands.get(seat, ())
    voids = (each for each in SUITS if each is not spot.trumps and not in_suit(hand, each))
    is_one_of_two = spot.is_declarers_lead and bool(in_suit(hand, suit))
    return is_one_of_two and any(is_worth_trumping(spot, seat, each) for each in voids)


def _ruffs(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    if not (trumps := spot.trumps):
        return
    suits = [suit for suit in SUITS if suit is not trumps]
    # That spending a trump helps them to ruff may be so, but it would only puzzle.
    may_let_them = card.suit is not trumps or spot.follows
    # A defender's lead can stop dummy's ruff only by taking a trump away.
    is_preventable = spot.partner not in spot.view.hands and (
        better.suit is trumps or not spot.is_lead
    )
    for seat in (each for each in SEATS if _can_gain_by_ruffing(spot, each)):
        is_ours, who = seat.side is spot.side, spot.name(seat)
        for suit in (each for each in suits if _is_short(spot, seat, each)):
            if is_ours and seat not in spot.view.hands and spot.may_run_out_first(suit):
                continue
            is_a_guess = not spot.is_declarers_lead and seat is spot.seat and spot.suit_of(suit)
            if is_ours and not is_worth_trumping(spot, seat, suit):
                continue
            if is_a_guess and is_past_winning(spot, suit):
                continue
            if is_ours and _is_in_the_way_of_a_ruff(spot, card, seat):
                strength = min(swing.ruffs(suit, seat), swing.ruffs(None, seat), swing.won(trumps))
                what = "loser" if _is_readier_elsewhere(spot, seat, suit) else suit.singular
                words = f"{who} may miss a chance to trump a {what}"
                yield Consequence(Loss.OUR_RUFF, suit, strength, words, seat=seat)
            elif may_let_them and not is_ours and is_preventable:
                more = -max(swing.ruffs(suit, seat), swing.ruffs(None, seat))
                words = f"{who} may get to trump a {suit.singular}"
                yield Consequence(Loss.THEIR_RUFF, suit, min(more, swing.saved(trumps)), words)
    ours = (suit for suit in suits if spot.suit_of(suit) or spot.suit_opposite(suit))
    for suit in ours if spot.partner in spot.view.hands and may_let_them else ():
        strength = min(-swing.ruffs(suit, *spot.opponents), swing.saved(trumps))
        who = next((s.label for s in spot.opponents if swing.ruffs(suit, s) == -1), "they")
        words = f"{who} may get to trump a {suit.singular}"
        yield Consequence(Loss.THEIR_RUFF, suit, strength, words)


def through_trumps(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    yield from _trumped_now(spot, swing, better, card)
    is_no_fault = better.suit is card.suit is spot.trumps or _only_puts_off(spot, swing, card)
    for found in (*_trumps_spent(spot, swing, better, card), *_ruffs(spot, swing, better, card)):
        is_ours = found.loss in (Loss.OUR_RUFF, Loss.TWO_TRUMPS)
        # A ruff is no fault of one lead if the better one lets them ruff that suit at once.
        is_shared = found.suit is better.suit and spot.ruff_risk(better.suit, *spot.opponents) == 1
        if not (spot.is_lead and (is_no_fault if is_ours else is_shared)):
            yield found
