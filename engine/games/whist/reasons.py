"""Why the expert leads a card. What is said to be likely is so on most of the layouts searched."""

from collections.abc import Iterator
from itertools import pairwise

from engine.cards import JACK, TEN, Card, Hand, Suit
from engine.coach import rivals
from engine.coach.facts import BeatenOnlyBy, Earns, Length, MayBeVoid, Remark
from engine.coach.technique import Finds, technique
from engine.coach.techniques.switches import lead_low
from engine.games.whist.lead import Lead, holds
from engine.words import capital, cards_text, count_of, spelled

LIKELY, POSSIBLE = 0.6, 0.3
"""Shares of the layouts, for "probably" and for "may"."""


def others_out(lead: Lead, suit: Suit) -> Remark:
    """`only two other hearts are out`, to go inside a sentence."""
    count = len(lead.out(suit))
    text = f"{count_of(count, f'other {lead.kind(suit)}')} {'is' if count == 1 else 'are'} out"
    only = "only " if 0 < count <= 5 else ""
    return lead.says(only + text, Length(lead.layouts.hidden, suit, count))


def _with(remark: Remark, text: str) -> Remark:
    """A sentence, with the remark's words in place of its braces."""
    return Remark(capital(text.format(remark.text)), remark.facts)


def _unruffed(lead: Lead) -> Iterator[Hand]:
    """The side suits that the opponents probably cannot trump."""
    for holding in lead.side_suits:
        if lead.share(lead.can_trump(holding[0].suit, *lead.opponents)) <= 1 - LIKELY:
            yield holding


def _is_highest(lead: Lead, card: Card) -> Remark:
    kind = lead.kind(card.suit)
    text = f"They have no {kind} above the {card.label}."
    if not lead.higher_left(card):
        text = f"The {card.label} is the highest {kind} left."
    return lead.says(text, BeatenOnlyBy(card, lead.opponents))


@technique("give-a-ruff", rivals.other_suits)
def give_a_ruff(lead: Lead) -> Finds:
    partner, last = lead.partner, lead.seat.right
    for holding in lead.side_suits:
        suit = holding[0].suit
        can_trump = lead.can_trump(suit, partner)
        if lead.share(can_trump) < POSSIBLE or lead.ruff_risk(suit, last) == 1:
            continue
        if lead.chance_of_void(partner, suit) == 1:
            can = "can" if lead.ruff_risk(suit, partner) == 1 else "may be able to"
            text = f"Partner has no {suit.plural}, and {can} trump this one."
            reason = lead.says(text, Length((partner,), suit, 0))
        elif len(lead.out(suit)) <= 5:
            reason = _with(others_out(lead, suit), "{}, so partner may be able to trump this one.")
            reason += lead.says("", MayBeVoid(partner, suit))
        else:
            text = f"From the play so far, partner may be out of {suit.plural}, and able to trump."
            reason = lead.says(text, MayBeVoid(partner, suit))
        for card in holding:
            needs_help = not lead.is_top(card) or lead.ruff_risk(suit, lead.seat.left) == 1
            if needs_help and lead.gains_when(can_trump, card):
                yield card, reason


def _why_draw_trumps(lead: Lead, card: Card) -> Remark:
    trumps, out, them = lead.own_trumps, lead.out(lead.trump_suit), lead.opponents
    if lead.is_top(card) and len(out) == 1:
        text = f"The {out[0].label} is the only other trump, and the {card.label} draws it."
        return lead.says(text, Length(lead.layouts.hidden, card.suit, 1), BeatenOnlyBy(card, them))
    if len(trumps) > 1 and lead.share(lambda e: len(trumps) > lead.most_trumps(e, *them)) >= LIKELY:
        if lead.led_last(card.suit):
            return _with(others_out(lead, card.suit), "Lead another round: {}.")
        sure = "" if len(trumps) > len(lead.their_trumps) else "probably "
        return lead.says(
            f"You have {spelled(len(trumps))} of the {count_of(len(trumps + out), 'trump')} left, "
            f"{sure}more than either opponent, so you can afford to draw theirs.",
            Length(lead.layouts.hidden, card.suit, len(out)),
        )
    partner_is_long = lead.share(
        lambda e: lead.most_trumps(e, lead.partner) >= lead.most_trumps(e, *them)
    )
    if lead.first_led_by(card.suit) is lead.partner and partner_is_long >= POSSIBLE:
        return lead.says("Partner led trumps, and may be long in them, so lead one back.")
    both_follow = lead.share(lambda e: all(lead.most_trumps(e, seat) for seat in them))
    if not lead.may_hold(card.suit, lead.partner) and both_follow >= LIKELY:
        text = "Partner has no trumps, so this should draw two of theirs for one of yours."
        return lead.says(text, Length((lead.partner,), card.suit, 0))
    if lead.is_top(card) and lead.winners_at_risk:
        return _is_highest(lead, card) + Remark("It draws a round, and cannot lose the trick.")
    return Remark()


@technique("draw-trumps", rivals.other_suits)
def draw_trumps(lead: Lead) -> Finds:
    if lead.share(lambda layout: lead.most_trumps(layout, *lead.opponents) > 0) < POSSIBLE:
        return
    winners = lead.winners_at_risk[:2]
    for card in lead.own_trumps:
        if reason := _why_draw_trumps(lead, card):
            if winners and not lead.led_last(card.suit):
                reason += Remark(
                    f"An opponent with a trump left could use it on your {cards_text(winners, 'or')}."
                )
            yield card, reason


@technique("top-of-a-sequence")
def lead_from_equals(lead: Lead) -> Finds:
    for holding in (*_unruffed(lead), lead.own_trumps):
        for card, below in pairwise(holding):
            above = lead.may_beat(card, *lead.opponents)
            if card.rank < TEN or not lead.are_equals(card, below) or len(above) > 3:
                continue
            fact, pair = BeatenOnlyBy(card, lead.opponents, above), cards_text((card, below))
            if above:
                text = lead.varied(
                    f"The {pair} are equals. One can drive out the {cards_text(above, 'or')}, "
                    "and the other then moves up.",
                    f"With both the {pair}, you can spare one to drive out the "
                    f"{cards_text(above, 'or')}.",
                )
            elif card.suit is not lead.trumps and lead.first_led_by(card.suit) is None:
                text = (
                    f"They have no {card.suit.singular} above your {pair}. You can take one, "
                    "and still have the other."
                )
            else:
                continue
            yield from ((each, lead.says(text, fact)) for each in (card, below))


@technique("cash-winners", rivals.other_suits)
def cash_in_time(lead: Lead) -> Finds:
    for holding in _unruffed(lead):
        suit = holding[0].suit
        is_short = lead.can_trump(suit, *lead.opponents, after=1)
        for card in filter(lead.is_top, holding):
            if len(holding) == 1 and _has_a_spare_trump(lead) and len(lead.out(suit)) >= 3:
                text = f"It is also your last, so you may get to trump the next {suit.singular}."
                yield card, _is_highest(lead, card) + Remark(text)
            if lead.share(is_short) >= POSSIBLE and lead.gains_when(is_short, card):
                text = lead.varied(
                    "Take it now: {}, and an opponent who runs out could trump it.",
                    "It may be trumped if it waits, since {}.",
                )
                yield card, _is_highest(lead, card) + _with(others_out(lead, suit), text)


@technique("cash-winners", is_modest=True)
def cash_a_winner(lead: Lead) -> Finds:
    them, trumps = lead.opponents, lead.trump_suit
    for card in filter(lead.is_top, lead.hand):
        kind, risk = card.suit.singular, lead.share(lead.can_trump(card.suit, *them))
        if lead.their_trumps:
            reason = _is_highest(lead, card)
            if not lead.ruff_risk(card.suit, *them):
                yield card, reason + Remark("They cannot win this trick.")
            elif risk <= 1 - LIKELY:
                yield card, reason + Remark("They probably cannot trump it.")
            elif risk < LIKELY:
                yield card, reason + Remark("It may be trumped, but is worth the risk.")
        elif card.suit is trumps:
            text = "They have no trumps, so this wins, and each of them must throw a card away."
            yield card, lead.says(text, Length(them, trumps, 0))
        else:
            text = f"They have no trumps, and no {kind} above the {card.label}: it is a sure trick."
            yield card, lead.says(text, Length(them, trumps, 0), BeatenOnlyBy(card, them))


def _has_a_spare_trump(lead: Lead) -> bool:
    """One that could not win by its rank, with time left to use it."""
    return lead.record.tricks_left > 3 and not all(map(lead.is_top, lead.own_trumps))


@technique("lead-a-singleton", rivals.other_suits)
def lead_a_singleton(lead: Lead) -> Finds:
    for card, *others in _unruffed(lead) if _has_a_spare_trump(lead) else ():
        if not (others or lead.is_top(card)) and len(lead.out(card.suit)) >= 5:
            text = f"It is your only {card.suit.singular}, so you may get to trump the next one."
            yield card, lead.says(text)


def _toward_partner(lead: Lead) -> Iterator[tuple[Card, Card]]:
    """A card to lead, and the top card of its suit, which partner is likely to win with."""
    for holding in (*_unruffed(lead), lead.own_trumps):
        if holding and not lead.is_top(holding[0]):
            top = lead.left(holding[0].suit)[0]
            if lead.share(holds(lead.partner, top)) >= LIKELY:
                lie = holds(lead.partner, top)
                yield from ((card, top) for card in holding if lead.gains_when(lie, card))


@technique("return-partners-suit", rivals.other_suits)
def return_to_partners_winner(lead: Lead) -> Finds:
    for card, top in _toward_partner(lead):
        if lead.first_led_by(card.suit) is lead.partner:
            text = f"Partner led {card.suit.plural}, and probably has the {top.label} to win with."
            yield card, lead.says(text)


@technique("lead-to-partner", rivals.other_suits)
def lead_to_partner(lead: Lead) -> Finds:
    for card, top in _toward_partner(lead):
        kind = lead.kind(card.suit)
        if lead.first_led_by(card.suit) is lead.partner or not lead.record.tricks:
            continue
        text = f"From the play so far, partner probably has the {top.label}, the top {kind}."
        yield card, lead.says(text)


@technique("return-partners-suit", rivals.other_suits, is_modest=True)
def return_partners_suit(lead: Lead) -> Finds:
    for holding in _unruffed(lead):
        suit = holding[0].suit
        if lead.first_led_by(suit) is lead.partner and not lead.is_top(holding[0]):
            for top in lead.may_hold(suit, lead.partner)[:1]:
                if top.rank > holding[-1].rank and lead.share(holds(lead.partner, top)) >= POSSIBLE:
                    text = f"Go back to {suit.plural}: partner led them, and may have the "
                    yield from ((card, lead.says(f"{text}{top.label}.")) for card in holding)


@technique("fourth-highest", rivals.other_suits, is_modest=True)
def open_a_long_suit(lead: Lead) -> Finds:
    for holding in _unruffed(lead):
        suit = holding[0].suit
        if len(holding) >= 4 and lead.first_led_by(suit) is None and lead.record.tricks_left > 8:
            text = f"With {count_of(len(holding), suit.singular)}, the custom is to lead the "
            yield holding[3], lead.says(f"{text}fourth from the top, and keep the higher ones.")


@technique("set-up-a-long-suit", rivals.other_suits)
def work_on_length(lead: Lead) -> Finds:
    for holding in _unruffed(lead):
        suit, small = holding[0].suit, tuple(c for c in holding if not lead.is_top(c))
        if len(holding) >= max(3, len(lead.out(suit)) / 2 + 1):
            text = (
                f"You have {spelled(len(holding))} of the "
                f"{count_of(len(lead.left(suit)), suit.singular)} left. "
                "Once the higher ones have gone, yours can win."
            )
            yield from ((card, lead.says(text, Earns(suit, small))) for card in small)


@technique("force-a-ruff", is_modest=True)
def force_a_ruff(lead: Lead) -> Finds:
    for holding in lead.side_suits:
        suit = holding[0].suit
        if lead.share(lead.can_trump(suit, *lead.opponents)) < LIKELY:
            continue
        void = tuple(s for s in lead.opponents if lead.chance_of_void(s, suit) == 1)
        for card in holding:
            if lead.is_top(card):
                text = f"They can beat the {card.label} only by using up a trump."
                yield card, lead.says(text, BeatenOnlyBy(card, lead.opponents))
            elif len(void) == 1:
                text = f"{void[0].label} has no {suit.plural}, but would be spending a trump on "
                yield card, lead.says(f"{text}one of your losers.", Length(void, suit, 0))


@technique("passive-lead", rivals.other_suits, is_modest=True)
def give_little_away(lead: Lead) -> Finds:
    for holding in filter(None, (*lead.side_suits, lead.own_trumps)):
        top = holding[0]
        kind = lead.kind(top.suit)
        above = lead.may_beat(top, *lead.opponents)
        if len(holding) == 1 and above:
            text = f"It is your only {kind}, and no sure winner, so there is little to lose by it."
        elif above and (top.rank < JACK or len(above) >= len(holding)):
            text = lead.varied(
                f"Your best {kind} is only the {top.label}, so you have little to lose here.",
                f"You have no {kind} above the {top.label}, so this lead gives little away.",
            )
        else:
            text = f"A low {kind} risks least here, and keeps the {top.label}."
            holding = tuple(c for c in holding[1:] if not lead.are_equals(c, top))
        yield from ((card, lead.says(text)) for card in holding)


IN_ORDER = (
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
