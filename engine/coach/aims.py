"""What a lead is for, judged by the trick that its rival is seen to lose."""

from collections.abc import Iterator
from itertools import chain, takewhile

from engine.cards import JACK, SUITS, Card, Suit, in_suit, points
from engine.coach.evidence import Evidence
from engine.coach.facts import Intends, MayBeVoid, Remark
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.hopes import SLIM
from engine.coach.in_sight import (
    has_an_equal,
    is_bold,
    is_past_winning,
    may_gain_by_trumping,
    our_suit,
)
from engine.coach.looks import in_its_favour
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.coach.swing import MOST, Swing, is_trumped, mostly
from engine.coach.technique import Idea
from engine.search.lines import Line
from engine.seats import Seat
from engine.words import capital, cards_text, count_of

_SAID_IN_FULL = (
    *("give-a-ruff", "knock-out-a-stopper", "lead-a-short-suit", "lead-to-partner"),
    *("ruff-in-the-short-hand", "set-up-a-long-suit"),
)
"""Aims that name the very trick at stake, and need no word on another lead."""


def aims_of_a_lead(spot: Spot, card: Card, rival: Card, evidence: Evidence) -> Iterator[Idea]:
    swing, found = evidence.swings[rival], evidence.consequence(rival)
    if _is_for_partner_to_trump(spot, card, swing):
        yield Idea(card, "give-a-ruff", _hope_of_a_ruff(spot, card.suit))
    elif _is_a_ruff_to_follow(spot, card, swing):
        text = f"Take the {card.label}, then lead another {card.suit.singular}. "
        reason = spot.says(text + _may_trump(spot, card.suit, "may by then be"))
        yield Idea(card, "give-a-ruff", reason)
    elif rival in evidence.throw_ins:
        yield Idea(card, "throw-in", _making_them_lead(spot, card, swing))
    elif way := _to_lead_from_there(spot, card, rival, evidence):
        yield way
    elif found and found.loss.is_traced and (race := _in_a_race(spot, card, found)):
        yield race
    elif found:
        aims = _to_give_partner_the_lead(spot, card, swing, found)
        if rival.suit is not card.suit:
            aims = chain(aims, _aims(spot, card, rival, found))
        for technique, text in aims:
            yield Idea(card, technique, Remark(text), is_modest=technique not in _SAID_IN_FULL)


def _making_them_lead(spot: Spot, card: Card, swing: Swing) -> Remark:
    suit = max(SUITS, key=swing.won)
    is_there = swing.won(suit) >= MOST and suit not in (spot.trumps, card.suit)
    trick = f"a {suit.singular} trick" if is_there else "a trick"
    text = "Lose this trick on purpose, so that they have to lead. That may give you "
    return Remark(f"{text}{trick} which you could not win by leading yourself.")


def _in_a_race(spot: Spot, card: Card, found: Consequence) -> Idea | None:
    suit, kind = card.suit, card.suit.singular
    if found.loss is Loss.THEIR_DISCARD and found.suit is suit:
        text = f"Go for a {kind} trick now, before they can throw a losing {kind} away."
        if spot.is_top(card) and spot.ruff_risk(suit, *spot.opponents) > 0.3:
            text += " It may be trumped, but it is worth the try."
        if spot.is_top(card):
            return Idea(card, "cash-winners", Remark(text))
        has_time = spot.rounds_to_come(suit) > len(spot.may_beat(card, *spot.opponents))
        if card.rank >= JACK and has_an_equal(spot, card) and has_time:
            return Idea(card, "knock-out-a-stopper", Remark(text))
        if may_gain_by_trumping(spot) and spot.ruff_risk(suit, spot.partner) >= 2 * SLIM:
            return Idea(card, "give-a-ruff", _hope_of_a_ruff(spot, suit))
        return Idea(card, "lead-to-partner", Remark(f"{text} Partner may be able to help."))
    is_ours = len(our_suit(spot, card)) > len(spot.may_hold(suit, *spot.opponents))
    if found.loss is Loss.THEIR_SUIT_FIRST and found.through is suit and is_ours:
        text = f"Work on {suit.plural} first, before they can set up their {found.suit.plural}."
        return Idea(card, "set-up-a-long-suit", Remark(text))
    if found.loss is Loss.SQUEEZE and spot.meets_a_top(card) and suit is not found.suit:
        text = f"Take your other winners before you play {found.suit.plural}. Each one makes them "
        text += "throw a card, and a defender may have to give up a guard."
        return Idea(card, "cash-winners", Remark(text))
    return None


def _is_for_partner_to_trump(spot: Spot, card: Card, swing: Swing) -> bool:
    if not spot.trumps or spot.is_declarers_lead:
        return False
    if spot.is_top(card) and not spot.ruff_risk(card.suit, spot.seat.left):
        return False  # Partner could only trump a winner.
    if not may_gain_by_trumping(spot):
        return False
    is_hoped = spot.ruff_risk(card.suit, spot.partner) >= SLIM
    is_hoped = is_hoped and swing.can_trump(spot.partner, card.suit, spot.trumps)
    return is_hoped and mostly(is_trumped(line, card, spot.side) for line in swing.good)


def _is_a_ruff_to_follow(spot: Spot, card: Card, swing: Swing) -> bool:
    """A defender's top card, with another of the suit that partner then trumps."""
    suit = card.suit
    if spot.is_declarers_lead or not (spot.is_top(card) and spot.suit_of(suit)[1:]):
        return False
    nexts = (line[1] for line in swing.good if line[0].best == card)
    ruffs = sum(t.suit is suit is not t.best.suit and t.winner is spot.partner for t in nexts)
    is_open = spot.chance_of_void(spot.partner, suit) < 1 < spot.rounds_before_a_ruff(suit)
    return is_open and min(ruffs / len(swing.good), swing.ruffs(suit, spot.partner)) >= MOST


def _hope_of_a_ruff(spot: Spot, suit: Suit) -> Remark:
    text = _may_trump(spot, suit, "may be")
    if spot.chance_of_void(spot.seat.left, suit) == 1:
        text += f" Partner plays after {spot.name(spot.seat.left)}, and may trump higher."
    return spot.says(text, MayBeVoid(spot.partner, suit))


def _to_lead_from_there(spot: Spot, card: Card, rival: Card, evidence: Evidence) -> Idea | None:
    """A crossing, where the rival's suit is proved to be better led from the other hand."""
    if rival.suit is card.suit or evidence.suit_cost(rival, card) is not SuitCost.WRONG_HAND:
        return None
    tops = [each for each in spot.suit_opposite(card.suit) if spot.is_top(each)]
    why = f"as {spot.kind(rival.suit)}s are better led from there."
    is_next = mostly(line[1].suit is rival.suit for line in evidence.swings[rival].good)
    if tops and not spot.is_top(card) and is_next:
        text = f"Cross to {spot.owned(tops[-1])}, {why}"
        return Idea(card, "use-an-entry", spot.says(text, Intends((tops[-1],))))
    if spot.can_trump_opposite(card.suit) and not spot.is_top(card):
        text = f"Trump this to get to {spot.place(spot.partner)}, {why}"
        plan = Intends(spot.suit_opposite(spot.trumps)[-1:])
        return Idea(card, "use-an-entry", spot.says(text, plan))
    return None


def _to_give_partner_the_lead(
    spot: Spot, card: Card, swing: Swing, found: Consequence
) -> Iterator[tuple[str, str]]:
    def switches(line: Line) -> bool:
        partners = takewhile(lambda trick: trick.leader is spot.partner, line[1:])
        return any(trick.suit is found.suit for trick in partners)

    if spot.is_declarers_lead or not spot.may_hold(card.suit, *spot.opponents):
        return
    may_win = any(spot.chance(top, spot.partner) >= 2 * SLIM for top in spot.left(card.suit)[:1])
    may_win = may_win and spot.ruff_risk(card.suit, *spot.opponents) < 1
    if may_win and found.suit is not card.suit and mostly(map(switches, swing.good)):
        holding, then = spot.suit_of(found.suit), f"and then lead a {found.suit.singular}"
        if found.loss is Loss.OUR_RUFF and found.seat is spot.seat:
            yield "lead-to-partner", f"Partner may win this, {then} for you to trump."
        elif (
            holding[1:]
            and holding[0].is_honour
            and not spot.is_top(holding[0])
            and _is_followed(spot, found.suit)
        ):
            yield "lead-to-partner", f"Partner may win this, {then} toward your high ones."


def _is_followed(spot: Spot, suit: Suit) -> bool:
    return not spot.ruff_risk(suit, spot.seat.left) and spot.ruff_risk(suit, spot.seat.right) < 1


def _aims(spot: Spot, card: Card, rival: Card, found: Consequence) -> Iterator[tuple[str, str]]:
    suit, is_declarer = card.suit, spot.partner in spot.view.hands
    is_here = found.suit is suit
    is_taken = spot.is_top(card) and not spot.can_trump_opposite(suit)
    is_taken = is_taken and bool(spot.trumps or spot.record.tricks)
    is_taken = is_taken and spot.ruff_risk(suit, *spot.opponents) < 0.8
    if is_here and found.loss.is_of_a_winner and is_taken:
        yield "cash-winners", f"Take your {suit.singular} trick while you can."
    elif is_here and found.loss is Loss.OUR_RUFF:
        assert found.seat
        yield from _for_a_ruff(spot, suit, found.seat)
    elif suit is spot.trumps and found.loss is Loss.THEIR_RUFF:
        text = f"This takes away a trump that they could use on a {found.suit.singular}."
        yield "draw-trumps" if is_declarer else "lead-trumps", text
    elif is_here and found.loss is Loss.OUR_CHANCE and not spot.is_top(spot.suit_opposite(suit)[0]):
        honour, here = spot.owned(spot.suit_opposite(suit)[0]), spot.place(spot.seat)
        yield "lead-toward-honours", f"Lead toward {honour}, while the lead is in {here}."
    elif spot.is_top(card):
        return
    elif is_declarer and rival.suit is spot.trumps and spot.may_hold(rival.suit, *spot.opponents):
        yield "delay-trumps", ""
    elif found.suit is rival.suit and found.loss is not Loss.OUR_RUFF:
        if not is_declarer and is_bold(spot, card):
            return
        text = f"A {spot.kind(suit)} gives little away."
        if more := in_its_favour(spot, card):
            text = f"{text} {more}"
        elif spot.suit_of(suit)[0].rank >= JACK:
            text = f"No lead is quite safe, and a {spot.kind(suit)} seems to risk least."
        yield "passive-lead", "" if is_declarer else text
    elif is_here and not (is_declarer or found.loss.is_theirs):
        yield from _in_a_defenders_suit(spot, card, found)


def _in_a_defenders_suit(spot: Spot, card: Card, found: Consequence) -> Iterator[tuple[str, str]]:
    suit = card.suit
    if spot.ruff_risk(suit, *spot.opponents) > 0.6:
        return
    if found.card:
        text = f"This works toward a trick for {spot.owned(found.card)}."
        if spot.partner_may_help(suit):
            text = f"If partner has a high {suit.singular}, it will work with your "
            text += f"{found.card.label}."
        if found.card == card:
            text = f"The {card.label} has its best chance of a trick if it is led now."
        yield "knock-out-a-stopper", text
    elif found.loss is Loss.OUR_LENGTH and not spot.trumps:
        if found.seat is spot.partner and spot.is_declarers_suit(suit):
            return
        if found.seat is spot.partner and len(spot.suit_of(suit)) < 4:
            yield "lead-to-partner", f"Partner may have enough {suit.plural} to outlast theirs."
        else:
            yield "set-up-a-long-suit", f"You may have enough {suit.plural} to outlast theirs."
    elif suit is not spot.trumps and not spot.is_declarers_suit(suit):
        holding = spot.suit_of(suit)
        above = spot.higher_left(holding[0])
        if above and all(spot.chance(each, spot.partner) >= 0.6 for each in above):
            text = f"Partner probably has the {cards_text(above)}, so take your side's "
            yield "lead-to-partner", f"{text}{suit.singular} tricks."
        elif holding[0].rank > JACK and holding[2:] and spot.rounds_to_come(suit) > 2:
            text = f"Work on {suit.plural} now, while there is time to set up a trick in them."
            yield "knock-out-a-stopper", text
        elif not (spot.trumps or spot.record.tricks) and points(spot.hand) < 6:
            text = "Your hand is too weak to set up a suit and get in to take it. So try to find "
            yield "lead-to-partner", f"{text}partner's long suit, which may well be {suit.plural}."
        elif card.rank > JACK and len(above) == 1 and has_an_equal(spot, card):
            text = f"The {card.label} wins, or drives out the {above[0].label} and sets up"
            yield "knock-out-a-stopper", f"{text} your next {suit.singular}."
        elif is_bold(spot, card) and len(above) == 1 and spot.partner_may_help(suit):
            heir = next(each for each in spot.left(suit) if each.rank < card.rank)
            text = f"This is a bold lead. If the {card.label} loses to the {above[0].label}, that "
            yield "lead-to-partner", f"{text}sets up the {heir.label}, which partner may have."
        elif spot.partner_may_help(suit):
            hope = f"Partner may have high {suit.plural}, and this leads to them."
            yield "lead-to-partner", f"{hope} {in_its_favour(spot, card)}".strip()


def _may_trump(spot: Spot, suit: Suit, when: str) -> str:
    if spot.chance_of_void(spot.partner, suit) == 1:
        return f"Partner has no {suit.plural}, and may have a trump for this one."
    return f"Partner {when} out of {suit.plural}, and able to trump one."


def _for_a_ruff(spot: Spot, suit: Suit, seat: Seat) -> Iterator[tuple[str, str]]:
    if seat not in spot.view.hands:
        if not spot.may_run_out_first(suit):
            yield "give-a-ruff", _may_trump(spot, suit, "may soon be")
    elif (count := len(in_suit(spot.view.hands[seat], suit))) and not is_past_winning(spot, suit):
        has = f"{capital(spot.does(seat, 'have'))} only {count_of(count, suit.singular)}"
        name = "ruff-in-the-short-hand" if spot.is_declarers_lead else "lead-a-short-suit"
        yield name, f"{has}, and may get to trump the suit later."
