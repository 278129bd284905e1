"""Leads beyond the book, explained once a search has chosen one."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from engine.cards import JACK, SUITS, TEN, Card, Hand, Suit, in_suit
from engine.coach import rivals
from engine.coach.facts import BeatenOnlyBy, Chance, Earns, Holds, Keeps, Length, MayBeVoid, Remark
from engine.coach.in_sight import is_bold, is_past_winning, ruffs_idly
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.coach.techniques.leads import OVERRUFF, is_lone_ace, is_partner_done_with
from engine.words import capital, cards_text, count_of


def _holdings(spot: Spot) -> list[Hand]:
    return [cards for suit in SUITS if spot.is_lead and (cards := spot.suit_of(suit))]


def _side_suits(spot: Spot) -> list[Hand]:
    return spot.side_suits if spot.is_lead else []


def _each(holding: Hand, reason: Remark) -> Finds:
    return ((card, reason) for card in holding)


@technique("give-a-ruff", rivals.other_suits)
def try_for_a_ruff(spot: Spot) -> Finds:
    for holding in _side_suits(spot):
        suit = holding[0].suit
        out, risk = spot.chance_of_void(spot.partner, suit), spot.ruff_risk(suit, spot.partner)
        can_follow = spot.may_hold(suit, *spot.opponents) and not spot.may_run_out_first(suit)
        if risk >= Fraction(1, 8) and can_follow and spot.ruff_risk(suit, *spot.opponents) < 1:
            text = f"Partner may be out of {suit.plural}, and able to trump this one."
            if out == 1:
                text = f"Partner has no {suit.plural}, and may have a trump for this one."
            reason = spot.says(text, *([MayBeVoid(spot.partner, suit)] if out < 1 else []))
            yield from ((card, reason) for card in holding if not spot.is_top(card))


@technique("play-for-the-drop", rivals.lower)
def catch_a_bare_card(spot: Spot) -> Finds:
    for seat in spot.opponents if spot.is_lead else ():
        for suit in SUITS:
            held = in_suit(spot.view.hands.get(seat, ()), suit)
            higher = [card for card in spot.suit_of(suit) if held and card.rank > held[0].rank]
            if len(held) == 1 and held[0].is_honour and not set(higher) & set(spot.worse):
                text = (
                    f"{capital(spot.owned(held[0]))} is alone, and must fall under a higher card."
                )
                # Against trumps a winner is led for itself, as the next round would be trumped.
                is_a_side_suit = spot.trumps not in (None, suit)
                cards = (card for card in higher if not (is_a_side_suit and spot.is_top(card)))
                yield from ((card, spot.says(text)) for card in cards)


@technique("cash-winners", is_modest=True)
def cash_any_winner(spot: Spot) -> Finds:
    for holding in _holdings(spot):
        for card in filter(spot.is_top, holding):
            is_plain = not (is_lone_ace(spot, card) or spot.can_trump_opposite(card.suit))
            is_doomed = is_past_winning(spot, card.suit) and not spot.is_declarers_lead
            if spot.ruff_risk(card.suit, *spot.opponents) < (0.9 if is_doomed else 1) and is_plain:
                yield card, spot.at_the_top(card)


def _why_now(spot: Spot, ace: Card) -> str:
    length = len(spot.suit_of(ace.suit))
    if spot.trumps not in (None, ace.suit):
        sound = {card.suit for card in spot.legal if spot.is_searched and card not in spot.worse}
        # If most leads do as well, no ruff is what sets this one apart.
        has_a_trump = not all(map(spot.is_top, spot.suit_of(spot.trumps)))
        if length <= 2 and has_a_trump and len(sound) < 3:
            return f"you are short of {ace.suit.plural}, and may get to trump one"
        if length > 4 or spot.rounds_before_a_ruff(ace.suit) <= 1:
            return "it could be trumped if it waits"
    return "no other lead is safer"


@technique("cash-winners", is_modest=True)
def cash_a_lone_ace(spot: Spot) -> Finds:
    for top, *_ in _holdings(spot):
        if is_lone_ace(spot, top) and spot.ruff_risk(top.suit, *spot.opponents) < 1:
            text = f"An ace is usually kept to capture a high card, but here {_why_now(spot, top)}."
            if not any(card.suit is not top.suit for card in spot.worse):
                text = f"If you lead {top.suit.plural}, start with the ace. "
                text += "A lower one may let them win cheaply."
            yield top, spot.says(text)


@technique("return-partners-suit", rivals.other_suits)
def go_back_to_partners_suit(spot: Spot) -> Finds:
    for holding in _side_suits(spot):
        suit = holding[0].suit
        if spot.ruff_risk(suit, *spot.opponents) == 1:
            continue
        first = next((trick for trick in spot.record.finished if trick.suit is suit), None)
        is_shared = any(
            t.leader is spot.partner and in_suit(spot.worse, t.suit) and t.suit is not suit
            for t in spot.record.finished[:1]
        )
        if (
            first
            and first.leader is spot.partner
            and not (is_shared or is_partner_done_with(spot, suit))
            and spot.may_hold(suit, spot.partner)
        ):
            reason = spot.says(f"Go back to {suit.plural}, the suit partner led.")
            yield from ((card, reason) for card in holding if not spot.is_top(card))


@technique("top-of-a-sequence")
def lead_from_equals(spot: Spot) -> Finds:
    for holding in _side_suits(spot):
        top = spot.left(holding[0].suit)[0]
        if not spot.is_declarers_lead and spot.chance(top, spot.partner) > 0.8:
            continue  # Partner can take their card, so there is none to drive out.
        is_trumped = spot.ruff_risk(holding[0].suit, *spot.opponents) == 1
        # The card that moves up must win before dummy can trump it.
        rounds = min(3 if spot.trumps else 4, spot.rounds_to_come(holding[0].suit))
        rounds = min(rounds, len(holding))
        for card, below in () if is_trumped else pairwise(holding):
            above = spot.may_beat(card, *spot.opponents)
            if card.rank >= TEN and spot.are_equals(card, below) and 0 < len(above) < rounds:
                if len(above) > 2 and set(above) <= set(spot.suit_against(card.suit)):
                    continue  # Dummy is seen to have too many for that to be the point.
                text = (
                    f"The {card.label} and {below.label} are equals. If one drives out the "
                    f"{cards_text(above, 'or')}, the other moves up."
                )
                reason = spot.says(text, BeatenOnlyBy(card, spot.opponents, above))
                yield from _each((card, below), reason)


@technique("lead-a-singleton", rivals.other_suits)
def lead_a_lone_honour(spot: Spot) -> Finds:
    can_ruff = not all(map(spot.is_top, spot.suit_of(spot.trumps)))
    for card, *others in _side_suits(spot) if can_ruff and len(spot.record.finished) < 3 else ():
        if not others and not spot.is_top(card) and spot.rounds_before_a_ruff(card.suit) > 1:
            if spot.ruff_risk(card.suit, *spot.opponents) > OVERRUFF:
                continue
            text = f"It is your only {card.suit.singular}, so you may get to trump the next one."
            yield card, spot.says(text)


@technique("lead-a-short-suit")
def top_of_two(spot: Spot) -> Finds:
    has_a_small_trump = not all(map(spot.is_top, spot.suit_of(spot.trumps)))
    for top, *rest in _side_suits(spot) if has_a_small_trump else ():
        ace, is_new = spot.left(top.suit)[0], len(spot.left(top.suit)) > 9
        is_two = len(rest) == 1 and is_new and spot.partner not in spot.view.hands
        if is_two and spot.higher_left(top) == (ace,) and spot.chance(ace, spot.partner) >= 0.25:
            text = f"You have only two {top.suit.plural}, and may get to trump the third."
            yield top, Remark(text) + spot.hoping(ace, spot.partner)


def _has_no_loser(spot: Spot, suit: Suit) -> bool:
    """Whether the other side is sure to have nothing in a suit that this side could beat."""
    ours, theirs = (spot.may_hold(suit, *seats) for seats in (spot.side.seats, spot.opponents))
    return not (ours and theirs and ours[0].rank > theirs[-1].rank)


@technique("lead-trumps", rivals.other_suits)
def cut_down_ruffs(spot: Spot) -> Finds:
    for seat in spot.opponents if spot.is_lead and spot.trumps else ():
        hand = spot.view.hands.get(seat, ())
        theirs = len(spot.may_hold(spot.trumps, seat.partner)) if spot.trumps else 0
        side_suits = (s for s in SUITS if s is not spot.trumps)
        short = min(side_suits, key=lambda s: (_has_no_loser(spot, s), len(in_suit(hand, s))))
        if (
            0 < len(in_suit(hand, spot.trumps)) <= min(3, theirs)
            and (count := len(in_suit(hand, short))) <= 2
            and len(spot.may_hold(short, seat.partner)) > count
        ):
            text = (
                f"{capital(spot.does(seat, 'have'))} {count_of(count, short.singular)}, and could "
                "use trumps on that suit. Each trump lead takes one away."
            )
            yield from _each(spot.suit_of(spot.trumps), spot.says(text))


def _suits_to_trump(spot: Spot) -> list[Suit]:
    """Those that this hand is out of, and that partner and both opponents should still have."""
    suits = (suit for suit in SUITS if spot.suit_of(spot.trumps) and not spot.suit_of(suit))
    others = (spot.partner, *spot.opponents)
    return [s for s in suits if all(spot.chance_of_void(seat, s) < 0.4 for seat in others)]


@technique("lead-to-partner", rivals.other_suits)
def lead_to_partner(spot: Spot) -> Finds:
    for holding in _side_suits(spot):
        suit = holding[0].suit
        if spot.ruff_risk(suit, *spot.opponents) == 1:
            continue
        for card in spot.left(suit)[:3]:
            chance = spot.chance(card, spot.partner)
            behind = [
                c
                for c in spot.may_beat(card, spot.seat.right)
                if spot.chance(c, spot.seat.right) > 0.5
            ]
            if chance < Fraction(2, 5) or behind or card.rank < JACK:
                continue
            is_too_late = spot.higher_left(card) and spot.rounds_to_come(suit) <= 1
            # Under two hidden cards, it is more likely one of those that partner needs.
            is_remote = sum(each in spot.view.unseen for each in spot.higher_left(card)) > 1
            if is_too_late or is_remote or not spot.is_partners_hope(card):
                continue
            aim = f"Lead toward a high {suit.singular} in partner's hand."
            if not spot.higher_left(card):
                aim = f"Try to put partner on lead with a {suit.singular}."
            if not (spot.trumps or spot.record.tricks or spot.is_declarers_suit(suit)):
                aim = f"Try to find a suit that partner can run, which may be {suit.plural}."
            can_return = len(in_suit(spot.view.unseen, suit)) > 2
            can_return &= bool(spot.suit_of(spot.trumps)) and spot.rounds_before_a_ruff(suit) > 1
            if len(holding) == 1 and can_return and not spot.higher_left(card):
                aim = f"Partner may win your only {suit.singular}, and lead one for you to trump."
            elif (
                len(holding) == 2
                and can_return
                and not (spot.higher_left(card) or spot.record.tricks)
            ):
                aim += " With only two, you may also get to trump the third."
            elif not spot.higher_left(card) and (voids := _suits_to_trump(spot)):
                aim += f" Then partner can lead a {voids[0].singular} for you to trump."
            elif any(t.suit is suit and t.leader is spot.seat for t in spot.record.finished):
                aim = spot.varied(f"Go on with {suit.plural}.", f"Try {suit.plural} again.")
            elif spot.is_dummy(spot.seat.left) and spot.may_beat(card, spot.seat.left):
                aim = f"Dummy must choose a {suit.singular} before partner does."
            reason = Remark(aim) + spot.hoping(card, spot.partner, "It has a chance")
            if chance == 1 and spot.carries_on(suit):
                text = f"{aim} Partner still has the {card.label}."
                reason = spot.says(text, Holds((spot.partner,), card))
            for each in (each for each in holding if each.rank < card.rank):
                has_to_overtake = spot.may_hold(suit, spot.partner)[-1] == card
                is_beaten = has_to_overtake or spot.ruff_risk(suit, *spot.opponents) >= 0.4
                if spot.higher_left(each) != (card,) or is_beaten:
                    yield each, reason
                elif chance >= 0.6:
                    only = Remark(f"Only the {card.label} is above the {each.label}.")
                    yield each, only + spot.hoping(card, spot.partner, "The lead is safe")


@technique("force-a-ruff", rivals.other_suits)
def force_a_ruff(spot: Spot) -> Finds:
    for holding in _side_suits(spot):
        suit = holding[0].suit
        out = [s for s in spot.opponents if spot.chance_of_void(s, suit) == 1]
        if len(out) == 1 and spot.ruff_risk(suit, *out) > 0.5 and not spot.is_dummy(out[0]):
            text = f"{out[0].label} has no {suit.plural}, and trumping this would use up a trump."
            if spot.is_their_top_in_sight(suit):
                if spot.ruff_risk(suit, spot.partner) < 0.5:
                    continue  # Dummy wins the trick, and nobody need trump it.
                text = f"Partner may trump dummy's {suit.singular} winner, or make "
                text += f"{out[0].label} spend a trump on it."
            elif out[0] is spot.seat.left and spot.ruff_risk(suit, spot.partner) > 0.8:
                text = f"Partner plays after {out[0].label}, and may be able to trump higher."
            yield from _each(holding, spot.says(text, Length((out[0],), suit, 0)))


@technique("set-up-a-long-suit", rivals.other_suits)
def work_on_length(spot: Spot) -> Finds:
    # Late in a deal there is no time left to set up a long suit.
    for holding in _side_suits(spot) if spot.trumps is None and spot.record.tricks_left > 6 else ():
        suit = holding[0].suit
        left = len(spot.left(suit))
        if len(holding) >= max(3, left / 3, min(4, left / 2)) and not spot.is_top(holding[-1]):
            text = (
                f"You have {count_of(len(holding), suit.singular)}, and the last of them can win "
            )
            small = Earns(suit, tuple(card for card in holding if not spot.is_top(card)))
            yield from _each(holding, spot.says(f"{text}once the others run out.", small))


@technique("knock-out-a-stopper", rivals.other_suits)
def drive_out_a_bare_card(spot: Spot) -> Finds:
    for holding in _side_suits(spot):
        top = holding[0]
        for seat in spot.opponents:
            held = in_suit(spot.view.hands.get(seat, ()), top.suit)
            is_in_time = spot.rounds_to_come(top.suit) > 1
            if is_in_time and len(held) == 1 and spot.may_beat(top, *spot.opponents) == held:
                text = (
                    f"{capital(spot.whose(seat))} {held[0].label} is alone, and must be played "
                    f"now. Then they have no {top.suit.singular} above your {top.label}."
                )
                facts = BeatenOnlyBy(top, spot.opponents, held), Earns(top.suit, holding)
                yield from _each(holding[1:], spot.says(text, *facts))


def _dangers(spot: Spot) -> Iterator[tuple[Card, Remark]]:
    """Why each unsound suit is best left alone, the worst first."""
    them = spot.opponents
    for suit in dict.fromkeys(card.suit for card in spot.worse):
        holding = spot.suit_of(suit)
        if not set(holding) <= set(spot.worse):
            continue
        can_trump = [s for s in them if spot.ruff_risk(suit, s) == 1]
        if any(ruffs_idly(spot, seat) for seat in can_trump) and spot.may_hold(suit, *them):
            continue
        ours = (*holding, *in_suit(spot.view.hands.get(spot.partner, ()), suit))
        above = [spot.may_beat(card, *them) for card in ours]
        exposed = [
            card
            for card, higher in zip(ours, above, strict=True)
            if card.rank >= TEN and 0 < len(higher) <= 2 and above.count(higher) <= len(higher)
        ]
        if can_trump and not spot.may_hold(suit, *spot.opponents):
            text = f"They have no {suit.plural}: one could trump while the other throws a loser."
            yield holding[0], spot.says(text, Length(spot.opponents, suit, 0))
        elif can_trump:
            text = f"{capital(spot.name(can_trump[0]))} could trump a {suit.singular}"
            text += ", or throw a loser on it." if spot.is_dummy(can_trump[0]) else "."
            yield holding[0], spot.says(text, Length((can_trump[0],), suit, 0))
        elif exposed:
            card = max(exposed, key=lambda c: c.rank)
            text = f"The {card.label} has a better chance if someone else leads {suit.plural}."
            if out := [
                s for s in them if (s, suit) in spot.record.voids and spot.ruff_risk(suit, s)
            ]:
                text = f"{capital(spot.name(out[0]))} may be able to trump a {suit.singular}."
            yield holding[0], spot.says(text, BeatenOnlyBy(card, them, spot.may_beat(card, *them)))
        elif spot.is_top(holding[0]) and any(c.is_honour for c in above[len(holding) - 1]):
            text = (
                f"The {holding[0].label} is best kept to capture one of their high {suit.plural}."
            )
            yield holding[0], spot.says(text)
        elif spot.partner not in spot.view.hands and (
            maybe := [
                c
                for c in spot.may_hold(suit, spot.partner)
                if c.rank >= JACK and not spot.is_top(c)
            ]
        ):
            text = f"A {suit.singular} lead could trap the {maybe[-1].label}, if partner has it."
            chance = spot.bare_chance(maybe[-1], spot.partner)
            hope = [Chance(maybe[-1], spot.partner, chance)] if chance < 1 else []
            yield holding[0], spot.says(text, *hope)


@technique("passive-lead", rivals.other_suits)
def avoid_a_costly_suit(spot: Spot) -> Finds:
    danger = next(_dangers(spot), None) if spot.is_lead else None
    for holding in _holdings(spot) if danger else ():
        assert danger
        suit = holding[0].suit
        if suit is not danger[0].suit and spot.ruff_risk(suit, *spot.opponents) < 1:
            safer = spot.says(f"A {suit.singular} risks less.", Keeps(spot.suit_of(danger[0].suit)))
            quiet = (c for c in holding if spot.is_declarers_lead or not is_bold(spot, c))
            yield from _each(tuple(quiet), danger[1] + safer)


def _is_worth_keeping(spot: Spot, card: Card) -> bool:
    return card.is_honour or len(spot.may_beat(card, *spot.opponents)) <= 2


@technique("keep-high-cards", rivals.higher)
def lead_low(spot: Spot) -> Finds:
    for holding in _holdings(spot):
        if len(holding) > 1 and holding[0] in spot.worse and _is_worth_keeping(spot, holding[0]):
            top, suit = holding[0], holding[0].suit
            text = f"In {suit.plural}, lead a lower card, and keep the {top.label} for later."
            if above := spot.may_beat(top, *spot.opponents):
                text = f"In {suit.plural}, lead low: the {top.label} could be lost to the "
                likeliest = min(reversed(above), key=lambda c: spot.chance(c, spot.partner))
                text += f"{likeliest.label}."
            yield from _each(holding[1:], spot.says(text))


IN_ORDER = (
    try_for_a_ruff,
    catch_a_bare_card,
    cash_any_winner,
    cash_a_lone_ace,
    go_back_to_partners_suit,
    lead_from_equals,
    lead_a_lone_honour,
    top_of_two,
    cut_down_ruffs,
    lead_to_partner,
    drive_out_a_bare_card,
    work_on_length,
    force_a_ruff,
    avoid_a_costly_suit,
    lead_low,
)
