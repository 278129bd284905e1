"""Declarer's handling of trumps."""

from engine.cards import Card
from engine.coach import rivals
from engine.coach.facts import Earns, Intends, Length
from engine.coach.technique import Finds, technique
from engine.games.declarer_play.entries import cashing_lead, ways_across
from engine.games.declarer_play.plan import DeclarerSpot
from engine.words import capital, count_of, spelled


def time_to_lose(last_trump: Card) -> str:
    return f"Their {last_trump.label} will win a trick anyway. Now is a safe time to lose it."


@technique("draw-trumps", rivals.other_suits)
def draw_trumps(spot: DeclarerSpot) -> Finds:
    trumps = spot.plan.trumps
    if not (spot.is_lead and trumps and trumps.here and trumps.theirs):
        return
    if spot.is_searched and not spot.side_suits:
        return  # There is no other suit to prefer it to.
    # A last trump that is the highest wins anyway, and drawing it would cost two of ours.
    only_the_best_is_out = len(trumps.theirs) == 1 and not trumps.tops
    is_outnumbered = trumps.length < trumps.their_length + (not trumps.tops)
    if (only_the_best_is_out or is_outnumbered) and not spot.worse:
        return
    is_a_crossing = spot.worse and trumps.tops and trumps.tops[0] in trumps.there
    if trumps.length < trumps.their_length or (
        is_a_crossing and len(trumps.theirs) > len(trumps.ours)
    ):
        return
    if spot.is_searched and len(trumps.theirs) > max(spot.record.tricks_left, len(trumps.tops) + 2):
        return  # So late, and with so many out, there is no drawing them.
    if trumps.tops:
        card = cashing_lead(trumps)[0]
    else:
        best = trumps.ours[0]
        has_sequence = trumps.at_worst > max(0, trumps.length - len(trumps.theirs))
        card = best if best in trumps.here and has_sequence else trumps.here[-1]
    count = len(trumps.theirs)
    text = (
        f"The defenders still have {count_of(count, 'trump')}, which could beat your other "
        f"winners. Leading trumps draws {'it' if count == 1 else 'them'} out."
    )
    if not any(each.tops for each in spot.plan.suits.values() if each is not trumps):
        text = text.replace("your other winners", "any winners that you set up")
    # A hand of nothing but trumps will never give the lead back to the winners opposite.
    is_one_way = len(trumps.there) == len(spot.hand) and len(trumps.here) == 1
    if is_one_way or not any(h.at_worst for h in spot.plan.suits.values() if h is not trumps):
        text = f"The defenders still have {count_of(count, 'trump')}. Lead trumps, before "
        text += f"{'it' if count == 1 else 'they'} can be used for trumping."
    is_a_try = not any(map(trumps.is_top, trumps.here)) and spot.may_beat(card, spot.seat.left)
    if len(trumps.there) == len(spot.hand) and is_a_try and not trumps.is_top(trumps.there[-1]):
        has, before = capital(spot.does(spot.partner, "have")), spot.seat.left.label
        text = f"{has} only trumps left. A trump from here makes {before} play before them."
    led = [trick.suit for trick in spot.record.finished if trick.leader.side is spot.side]
    if trumps.suit in led:
        aim = (
            " to be drawn"
            if len(trumps.tops) >= count / 2 + (count == 2)
            else ", so lead trumps again"
        )
        text = f"The defenders still have {count_of(count, 'trump')}{aim}."
    if [trumps.suit] == led[-1:]:
        text = f"Go on drawing trumps: the defenders still have {spelled(count)}."
    if count >= len(trumps.ours) and count > len(trumps.tops) and spot.is_searched:
        if trumps.their_length > len(trumps.tops) and (trumps.tops or count > 2):
            text = "You may not manage to draw all their trumps, but each lead leaves them fewer."
        if count == 2 and trumps.tops and not trumps.one_sided:
            text = "If their two trumps are in different hands, this draws them both."
    if count > 1 and trumps.theirs[-1].rank > trumps.ours[0].rank:
        text = "Their trumps are all higher than yours. This may make two fall on one trick."
        if len([s for s in spot.opponents if spot.may_hold(trumps.suit, s)]) == 1:
            text = "Their trumps will win anyway, so give them one now."
            text += " Then they have to lead." * bool(spot.worse)
    if only_the_best_is_out:
        text = time_to_lose(trumps.theirs[0])
    for each in (card, *(trumps.here if spot.is_searched else ())):
        yield each, spot.says(text, Length(spot.opponents, trumps.suit, count))


@technique("ruff-in-the-short-hand", rivals.other_suits)
def ruff_in_the_short_hand(spot: DeclarerSpot) -> Finds:
    trumps = spot.plan.trumps
    if not (spot.is_lead and trumps and trumps.here and trumps.there):
        return
    if trumps.theirs and 0 < spot.plan.needed <= spot.plan.sure_winners and not spot.worse:
        return
    is_short_here = len(trumps.here) < len(trumps.there)
    ruffer = spot.seat if is_short_here else spot.partner
    # With trumps to spare after drawing theirs, drawing comes first.
    if trumps.theirs and min(len(trumps.here), len(trumps.there)) > trumps.their_length:
        return
    for holding in sorted(spot.plan.suits.values(), key=lambda h: len(h.ours) - h.length):
        short, long = (
            (holding.here, holding.there) if is_short_here else (holding.there, holding.here)
        )
        losers = len(long) - max(len(short), holding.sure_winners)
        overruffed = spot.ruff_risk(holding.suit, ruffer.left) == 1
        if holding is trumps or losers <= 0 or len(short) > 2 or overruffed:
            continue
        suit, has = holding.suit, capital(spot.does(ruffer, "have"))
        if short and spot.worse and holding.at_worst > holding.sure_winners:
            continue  # The suit's own high cards are the plainer reason.
        if short and holding.here:
            card = cashing_lead(holding)[0] if holding.tops else holding.here[-1]
            text = (
                f"{has} only {count_of(len(short), suit.singular)}. Once "
                f"{'that is' if len(short) == 1 else 'those are'} gone, {spot.name(ruffer)} can "
                "trump the next one, for an extra trick."
            )
            yield card, spot.says(text, Earns(suit, trumps.here if is_short_here else trumps.there))
        elif not is_short_here and not holding.is_top(long[-1]):
            text = f"{has} no {suit.plural} and can trump this one, which might otherwise lose."
            yield long[-1], spot.says(text, Intends(trumps.there[-1:]))
        elif not short and is_short_here:
            for card, cross in ways_across(spot, holding):
                if card.suit is not spot.trumps:
                    text = f"to lead a {suit.singular} for {spot.name(ruffer)} to trump."
                    yield card, cross + spot.says(text, Intends((long[-1],)))
