"""Whist's own reasons. What is said to be likely is so on most of the layouts searched."""

from collections.abc import Iterator
from itertools import islice

from engine.cards import JACK, TEN, Card, Hand, Suit, in_suit, sort
from engine.coach import rivals
from engine.coach.facts import BeatenOnlyBy, Earns, Holds, Length, MayBeVoid, Remark
from engine.coach.technique import Finds, technique
from engine.games.whist.habits import Holding
from engine.games.whist.searched import Searched, holds
from engine.search.bits import mask
from engine.words import capital, cards_text, count_of, spelled

LIKELY, POSSIBLE = 0.6, 0.3
"""Shares of the layouts, for "probably" and for "may"."""
FEW = 6
"""Cards of a suit in the other three hands, so that one of them may soon have none."""


def others_out(spot: Searched, suit: Suit) -> Remark:
    """`only two other hearts are out`, to go inside a sentence."""
    count = len(spot.out(suit))
    text = f"{count_of(count, f'other {spot.kind(suit)}')} {'is' if count == 1 else 'are'} out"
    only = "only " if 0 < count <= FEW else ""
    return spot.says(only + text, Length(spot.layouts.hidden, suit, count))


def _with(remark: Remark, text: str) -> Remark:
    """A sentence, with the remark's words in place of its braces."""
    return Remark(capital(text.format(remark.text)), remark.facts)


def _unruffed(spot: Searched) -> Iterator[Hand]:
    """The side suits that the opponents probably cannot trump."""
    for holding in spot.side_suits:
        if spot.share(spot.can_trump(holding[0].suit, *spot.opponents)) <= 1 - LIKELY:
            yield holding


def _is_highest(spot: Searched, card: Card) -> Remark:
    kind = spot.kind(card.suit)
    text = f"They have no {kind} above the {card.label}."
    if not spot.higher_left(card):
        text = f"The {card.label} is the highest {kind} left."
    return spot.says(text, BeatenOnlyBy(card, spot.opponents))


@technique("give-a-ruff", rivals.other_suits)
def give_a_ruff(spot: Searched) -> Finds:
    partner, last = spot.partner, spot.seat.right
    for holding in spot.side_suits:
        suit = holding[0].suit
        can_trump = spot.can_trump(suit, partner)
        if spot.share(can_trump) < POSSIBLE or spot.ruff_risk(suit, last) == 1:
            continue
        if spot.chance_of_void(partner, suit) == 1:
            can = "can" if spot.ruff_risk(suit, partner) == 1 else "may be able to"
            text = f"Partner has no {suit.plural}, and {can} trump this one."
            reason = spot.says(text, Length((partner,), suit, 0))
        elif len(spot.out(suit)) <= FEW:
            reason = _with(others_out(spot, suit), "{}, so partner may be able to trump this one.")
            reason += spot.says("", MayBeVoid(partner, suit))
        else:
            text = f"From the play so far, partner may be out of {suit.plural}, and able to trump."
            reason = spot.says(text, MayBeVoid(partner, suit))
        for card in holding:
            needs_help = not spot.is_top(card) or spot.ruff_risk(suit, spot.seat.left) == 1
            if needs_help and spot.gains_when(can_trump, card):
                yield card, reason


def _why_draw_trumps(spot: Searched, card: Card) -> Remark:
    trumps, out, them = spot.own_trumps, spot.out(spot.trump_suit), spot.opponents
    if spot.is_top(card) and len(out) == 1:
        text = f"The {out[0].label} is the only other trump, and the {card.label} draws it."
        return spot.says(text, Length(spot.layouts.hidden, card.suit, 1), BeatenOnlyBy(card, them))
    if len(trumps) > 1 and spot.share(lambda e: len(trumps) > spot.most_trumps(e, *them)) >= LIKELY:
        if len(out) == 1:
            return Remark()  # It is the highest, and wins whenever it is played.
        if spot.led_last(card.suit):
            return _with(others_out(spot, card.suit), "Lead trumps again: {}.")
        sure = "" if len(trumps) > len(spot.their_trumps) else "probably "
        return spot.says(
            f"You have {spelled(len(trumps))} of the {count_of(len(trumps + out), 'trump')} left, "
            f"{sure}more than either opponent, so you can afford to draw theirs.",
            Length(spot.layouts.hidden, card.suit, len(out)),
        )
    partner_is_long = spot.share(
        lambda e: spot.most_trumps(e, spot.partner) >= max(2, spot.most_trumps(e, *them))
    )
    if spot.first_led_by(card.suit) is spot.partner and partner_is_long >= POSSIBLE:
        return spot.says("Partner led trumps, and may be long in them, so lead one back.")
    both_follow = spot.share(lambda e: all(spot.most_trumps(e, seat) for seat in them))
    if not spot.may_hold(card.suit, spot.partner) and both_follow >= LIKELY:
        text = "Partner has no trumps, so this should draw two of theirs for one of yours."
        return spot.says(text, Length((spot.partner,), card.suit, 0))
    if both_follow >= LIKELY and len(spot.hand) <= 5 and spot.winners_at_risk:
        return Remark("This should make two of their trumps fall on one trick.")
    if spot.is_top(card) and spot.winners_at_risk:
        return _is_highest(spot, card) + Remark("It draws trumps, and cannot lose the trick.")
    return Remark()


@technique("draw-trumps", rivals.other_suits)
def draw_trumps(spot: Searched) -> Finds:
    have_any = spot.share(lambda layout: spot.most_trumps(layout, *spot.opponents) > 0)
    if have_any < POSSIBLE or not spot.side_suits:
        return
    winners = spot.winners_at_risk[:2]
    for card in spot.own_trumps:
        if reason := _why_draw_trumps(spot, card):
            can_draw = 2 * len(spot.own_trumps) >= max(3, len(spot.out(card.suit)))
            if winners and can_draw and not spot.led_last(card.suit):
                reason += Remark(
                    f"An opponent might otherwise trump your {cards_text(winners, 'or')}."
                )
            yield card, reason


@technique("top-of-a-sequence")
def lead_from_equals(spot: Searched) -> Finds:
    for holding in filter(None, (*_unruffed(spot), spot.own_trumps)):
        for run in Holding.of(mask(holding), spot.left(holding[0].suit)).runs:
            top, named = run[0], cards_text(run[:3])
            above = spot.may_beat(top, *spot.opponents)
            if len(run) < 2 or top.rank < TEN or len(above) > min(3, len(holding), len(run)):
                continue
            if any(spot.share(holds(spot.partner, each)) >= LIKELY for each in above):
                continue
            if above:
                theirs = cards_text(above, "or")
                text = spot.varied(
                    f"The {named} are equals. One can drive out the {theirs}, and the next "
                    "moves up.",
                    f"With the {named}, you can spare one to drive out the {theirs}.",
                )
            elif top.suit is not spot.trumps and spot.first_led_by(top.suit) is None:
                text = (
                    f"They have no {top.suit.singular} above your {named}, so you can take one "
                    "and still have a winner in the suit."
                )
            else:
                continue
            reason = spot.says(text, BeatenOnlyBy(top, spot.opponents, above))
            yield from ((card, reason) for card in run[:3])


@technique("cash-winners", rivals.other_suits)
def cash_in_time(spot: Searched) -> Finds:
    for holding in _unruffed(spot):
        suit = holding[0].suit
        if any(spot.chance_of_void(seat, suit) == 1 for seat in spot.opponents):
            continue  # It can be trumped as easily now as later.
        is_short = spot.can_trump(suit, *spot.opponents, after=1)
        for card in filter(spot.is_top, holding):
            if len(holding) == 1 and _has_a_spare_trump(spot) and len(spot.out(suit)) >= 3:
                text = f"It is also your last, so you may get to trump the next {suit.singular}."
                yield card, _is_highest(spot, card) + Remark(text)
            if spot.share(is_short) >= POSSIBLE and spot.gains_when(is_short, card):
                text = "Take it now: {}, and an opponent who runs out could trump it."
                if len(spot.out(suit)) <= FEW:
                    text = spot.varied(text, "It may be trumped if it waits, since {}.")
                yield card, _is_highest(spot, card) + _with(others_out(spot, suit), text)


@technique("cash-winners", is_modest=True)
def cash_a_winner(spot: Searched) -> Finds:
    them, trumps = spot.opponents, spot.trump_suit
    for card in filter(spot.is_top, spot.hand):
        kind, risk = card.suit.singular, spot.share(spot.can_trump(card.suit, *them))
        if spot.their_trumps:
            if not spot.ruff_risk(card.suit, *them):
                text = "They cannot win this trick."
            elif risk <= 1 - LIKELY:
                text = "They probably cannot trump it."
            elif risk < LIKELY:
                text = "It may be trumped, but is worth the risk."
            else:
                continue
            yield card, _is_highest(spot, card) + Remark(text) + _not_a_lower_one(spot, card)
        elif card.suit is trumps:
            text = "They have no trumps, so this wins, and each of them must throw a card away."
            yield card, spot.says(text, Length(them, trumps, 0))
        else:
            text = f"They have no trumps, and no {kind} above the {card.label}: it is a sure trick."
            yield card, spot.says(text, Length(them, trumps, 0), BeatenOnlyBy(card, them))


def _not_a_lower_one(spot: Searched, card: Card) -> Remark:
    """The explainer warns of no other card in a suit that is being continued, so this does."""
    for lower in in_suit(spot.worse, card.suit) if spot.carries_on(card.suit) else ():
        if above := spot.may_beat(lower, *spot.opponents):
            return Remark(f"The {lower.label} could lose to the {above[0].label}.")
    return Remark()


def _has_a_spare_trump(spot: Searched) -> bool:
    """One that could not win by its rank, with time left to use it."""
    return spot.record.tricks_left > 3 and not all(map(spot.is_top, spot.own_trumps))


@technique("lead-a-singleton", rivals.other_suits)
def lead_a_singleton(spot: Searched) -> Finds:
    for card, *others in _unruffed(spot) if _has_a_spare_trump(spot) else ():
        if not (others or spot.is_top(card)) and len(spot.out(card.suit)) >= 5:
            text = f"It is your only {card.suit.singular}, so you may get to trump the next one."
            yield card, spot.says(text)


def _toward_partner(spot: Searched) -> Iterator[tuple[Card, Card]]:
    """A card to lead, and the top card of its suit, which partner is likely to win with."""
    for holding in (*_unruffed(spot), spot.own_trumps):
        if holding and not spot.is_top(holding[0]):
            top = spot.left(holding[0].suit)[0]
            if spot.share(holds(spot.partner, top)) >= LIKELY:
                lie = holds(spot.partner, top)
                yield from ((card, top) for card in holding if spot.gains_when(lie, card))


@technique("return-partners-suit", rivals.other_suits)
def return_to_partners_winner(spot: Searched) -> Finds:
    for card, top in _toward_partner(spot):
        if spot.first_led_by(card.suit) is spot.partner:
            text = f"Partner led {card.suit.plural}, and probably has the {top.label} to win with."
            yield card, spot.says(text)


@technique("lead-to-partner", rivals.other_suits)
def lead_to_partner(spot: Searched) -> Finds:
    for card, top in _toward_partner(spot):
        kind = spot.kind(card.suit)
        if spot.first_led_by(card.suit) is spot.partner or not spot.record.tricks:
            continue
        text = f"From the play so far, partner probably has the {top.label}, the top {kind}."
        is_sure = spot.bare_chance(top, spot.partner) == 1
        sure = spot.says(
            f"Partner must still have the {top.label}, the top {kind}.", Holds((spot.partner,), top)
        )
        yield card, sure if is_sure else spot.says(text)


@technique("return-partners-suit", rivals.other_suits, is_modest=True)
def return_partners_suit(spot: Searched) -> Finds:
    for holding in _unruffed(spot):
        suit = holding[0].suit
        if spot.first_led_by(suit) is spot.partner and not spot.is_top(holding[0]):
            led = next(t.cards[0] for t in spot.record.finished if t.suit is suit)
            # An honour led is the top of partner's suit.
            hopes = (
                c
                for c in spot.may_hold(suit, spot.partner)
                if not led.is_honour or c.rank < led.rank
            )
            for top in islice(hopes, 1):
                if top.rank > holding[-1].rank and spot.share(holds(spot.partner, top)) >= POSSIBLE:
                    text = f"Go back to {suit.plural}: partner led them, and may have the "
                    yield from ((card, spot.says(f"{text}{top.label}.")) for card in holding)


@technique("fourth-highest", rivals.other_suits, is_modest=True)
def open_a_long_suit(spot: Searched) -> Finds:
    for holding in _unruffed(spot):
        suit = holding[0].suit
        if len(holding) >= 4 and spot.first_led_by(suit) is None and spot.record.tricks_left > 8:
            text = f"With {count_of(len(holding), suit.singular)}, the custom is to lead the "
            yield holding[3], spot.says(f"{text}fourth from the top, and keep the higher ones.")


@technique("set-up-a-long-suit", rivals.other_suits)
def work_on_length(spot: Searched) -> Finds:
    for holding in _unruffed(spot):
        suit, small = holding[0].suit, tuple(c for c in holding if not spot.is_top(c))
        if len(holding) >= max(3, len(spot.out(suit)) / 2 + 1):
            text = (
                f"You have {spelled(len(holding))} of the "
                f"{count_of(len(spot.left(suit)), suit.singular)} left. "
                "Once the higher ones have gone, yours can win."
            )
            yield from ((card, spot.says(text, Earns(suit, small))) for card in small)


@technique("force-a-ruff", is_modest=True)
def force_a_ruff(spot: Searched) -> Finds:
    for holding in spot.side_suits:
        suit = holding[0].suit
        if spot.share(spot.can_trump(suit, *spot.opponents)) < LIKELY:
            continue
        void = tuple(s for s in spot.opponents if spot.chance_of_void(s, suit) == 1)
        for card in holding:
            if spot.is_top(card):
                text = f"They can beat the {card.label} only by using up a trump."
                yield card, spot.says(text, BeatenOnlyBy(card, spot.opponents))
            elif len(void) == 1:
                text = f"{void[0].label} has no {suit.plural}, but would be spending a trump on "
                yield card, spot.says(f"{text}one of your losers.", Length(void, suit, 0))


@technique("passive-lead", rivals.other_suits, is_modest=True)
def give_little_away(spot: Searched) -> Finds:
    holdings = list(filter(None, (*spot.side_suits, spot.own_trumps)))
    for holding in holdings:
        top = holding[0]
        if not (holdings[1:] or top.rank >= JACK):
            return  # There is no suit to choose, and no high card to keep.
        kind = spot.kind(top.suit)
        above = spot.may_beat(top, *spot.opponents)
        if above and top.suit is spot.trumps and len(holding) <= max(1, min(2, len(above))):
            text = "A trump lead may draw two of theirs."
            holding *= len(spot.their_trumps) > 2
        elif len(holding) == 1 and above:
            text = f"It is your only {kind}, and no sure winner, so there is little to lose by it."
        elif above and holdings[1:] and (top.rank < JACK or len(above) >= len(holding)):
            text = spot.varied(
                f"Your best {kind} is only the {top.label}, so you have little to lose here.",
                f"With nothing above the {top.label} in the suit, this lead gives little away.",
            )
        elif not above and top.suit is not spot.trumps and spot.their_trumps:
            continue  # A winner that is held back may be trumped.
        else:
            text = f"A low {kind} risks least here, and keeps the {top.label}."
            holding = tuple(c for c in holding[1:] if not spot.are_equals(c, top))
        yield from ((card, spot.says(text)) for card in holding)


@technique("keep-high-cards", rivals.higher, is_modest=True)
def lead_low(spot: Searched) -> Finds:
    for card in spot.hand:
        if higher := [each for each in spot.worse if rivals.higher(card, each, None)]:
            text = f"A lower {spot.kind(card.suit)} keeps the {cards_text(sort(higher)[:2])} back."
            yield card, spot.says(text)


@technique("second-hand-low", rivals.any_trump)
def leave_it_to_partner(spot: Searched) -> Finds:
    if not (spot.is_void and spot.position == 2 and spot.winners):
        return
    if spot.share(spot.partner_can_win) >= POSSIBLE:
        text = "Partner plays last, and may win this without your help, so save your trumps."
        for holding in spot.side_suits:
            if spot.beats_when(spot.partner_can_win, holding[-1], spot.winners[0]):
                yield holding[-1], spot.says(text)


LEADS = (
    give_a_ruff,
    draw_trumps,
    lead_from_equals,
    cash_in_time,
    return_to_partners_winner,
    lead_to_partner,
    lead_a_singleton,
    work_on_length,
    cash_a_winner,
    return_partners_suit,
    force_a_ruff,
    open_a_long_suit,
    give_little_away,
    lead_low,
)
