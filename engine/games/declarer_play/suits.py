"""Setting up declarer's suits, and holding off the defenders'."""

from dataclasses import replace

from engine.cards import ACE, JACK, KING, NINE, TEN, Hand, without
from engine.coach import rivals
from engine.coach.facts import BeatenOnlyBy, Earns, Fact, ForTheLead, Holds, Intends, Length, Remark
from engine.coach.in_sight import may_get_back
from engine.coach.technique import Finds, technique
from engine.coach.techniques.playing_low import can_win_opposite
from engine.coach.techniques.void import easiest_to_spare, guarded_honour
from engine.games.declarer_play.counting import Holding
from engine.games.declarer_play.entries import cashing_lead
from engine.games.declarer_play.finesses import (
    find_finesse,
    finesse_from_opposite,
    is_a_sure_finesse,
)
from engine.games.declarer_play.plan import DeclarerSpot
from engine.games.declarer_play.trumps import time_to_lose
from engine.words import capital, cards_text, count_of, spelled


def _sequence(holding: Holding) -> tuple[Hand, Hand]:
    """Their top cards, and the run of ours that stands next below them."""
    below = [card for card in holding.ours if not holding.is_top(card)]
    stoppers = tuple(card for card in holding.theirs if below and card.rank > below[0].rank)
    rest = without(holding.theirs, *stoppers)
    return stoppers, tuple(card for card in below if not rest or card.rank > rest[0].rank)


@technique("knock-out-a-stopper", rivals.other_suits)
def knock_out_a_stopper(spot: DeclarerSpot) -> Finds:
    holdings = spot.side_holdings() if spot.is_lead else []
    for holding in sorted(holdings, key=lambda h: h.sure_winners - h.at_best):
        stoppers, run = _sequence(holding)
        if not 0 < len(stoppers) < min(len(run), holding.length - len(holding.tops)):
            continue
        if spot.worse and len(stoppers) > 2:
            continue  # So slow a plan is seldom why the card is right.
        if spot.is_searched and holding.tops and len(holding.theirs) <= len(holding.tops) + 2:
            continue  # Their card may yet be caught.
        finesse = find_finesse(spot, holding, spot.seat) or finesse_from_opposite(spot, holding)
        if (finesse and not spot.plan.has_enough) or not spot.can_set_up(holding, len(stoppers)):
            continue
        here = [card for card in run if card in holding.here]
        opposite = [card for card in run if card in holding.there]
        short_hand_has_one = opposite and len(holding.there) < len(holding.here)
        if holding.there and holding.is_top(holding.there[0 if not here else -1]):
            continue
        card = here[0] if here and not short_hand_has_one else holding.here[-1]
        if holding.is_top(card):
            continue
        kept = min(len(run), holding.length - len(holding.tops)) - len(stoppers)
        text = (
            f"Drive out their {cards_text(stoppers)}. Your side holds the next "
            f"{count_of(len(run), holding.suit.singular)} down, so you will have "
            f"{'a winner' if kept == 1 else 'winners'} left."
        )
        if len(run) > holding.length:
            text = f"Drive out their {cards_text(stoppers)}, and you will have "
            text += f"{'a winner' if kept == 1 else 'winners'} in {holding.suit.plural}."
        if spot.carries_on(holding.suit):
            text = f"Keep at the {holding.suit.plural}, to drive out their {cards_text(stoppers)}."
        facts = (Holds(spot.opponents, stopper) for stopper in stoppers)
        reply = holding.there[-1:] if card in run else opposite[-1:]
        plan: list[Fact] = [Earns(holding.suit, run), *([Intends(tuple(reply))] if reply else [])]
        yield card, spot.says(text, *facts, BeatenOnlyBy(run[-1], spot.opponents, stoppers), *plan)


def _long_suits(spot: DeclarerSpot) -> list[Holding]:
    long = [h for h in spot.side_holdings() if h.length > h.their_length and len(h.theirs) > 0]
    # With only one suit left in a hand, there is nothing to set up.
    long = [h for h in long if spot.can_set_up(h, h.length - h.at_best)]
    if spot.worse:
        # As an explanation it must be length that gains, with no trumps about to spoil it.
        spoilt = spot.plan.trumps and spot.plan.trumps.theirs
        long = [h for h in long if h.length >= 4 and len(h.ours) > len(h.theirs) and not spoilt]
        long = [h for h in long if max(h.here, h.there, key=len)[-1].rank < NINE]
        long = [h for h in long if h.length > 4 or not _has_two_to_promote(h)]
        long = [h for h in long if not is_a_sure_finesse(spot, h)]
    gains = [h for h in long if h.at_best > h.sure_winners and h.length < spot.record.tricks_left]
    return sorted(gains, key=lambda h: (h.sure_winners - h.at_best, -len(h.ours)))


def _has_two_to_promote(holding: Holding) -> bool:
    long = max(holding.here, holding.there, key=len)
    return all(card.is_honour and not holding.is_top(card) for card in long[:2])


def _about_length(spot: DeclarerSpot, holding: Holding) -> Remark:
    suit, theirs = holding.suit, len(holding.theirs)
    text = (
        f"Your two hands have {count_of(len(holding.ours), suit.singular)} to the defenders' "
        f"{spelled(theirs)}. Once theirs are gone, any small ones left are winners."
    )
    long = max(holding.here, holding.there, key=len)
    # Of three cards, the second may come good by its rank, and shows nothing about length.
    small = tuple(card for card in long[1 + (len(long) == 3) :] if not holding.is_top(card))
    return spot.says(text, Length(spot.opponents, suit, theirs), Earns(suit, small))


@technique("duck", rivals.higher)
def duck(spot: DeclarerSpot) -> Finds:
    if not spot.worse and (spot.trumps or spot.plan.has_enough):
        return
    for holding in _long_suits(spot)[: None if spot.worse else 1]:
        short, long = sorted((holding.here, holding.there), key=len)
        must_lose = holding.at_best < holding.length and not _sequence(holding)[1][1:]
        tops_are_long = holding.tops and all(card in long for card in holding.tops)
        if not (must_lose and tops_are_long and 1 < len(short) <= len(holding.tops) + 2):
            continue
        keeps = f"keeps the {holding.tops[0].label} as a way to reach the rest"
        if spot.is_lead:
            text = f"Play low from both hands: losing a trick early {keeps}."
            yield (
                holding.here[-1],
                _about_length(spot, holding) + spot.says(text, Intends(holding.there[-1:])),
            )
        elif spot.trick.cards[0] == holding.here[-1] and holding.tops[0] in spot.winners:
            yield spot.lowest, spot.says(f"Playing low now, even if it loses the trick, {keeps}.")


@technique("set-up-a-long-suit", rivals.other_suits)
def set_up_a_long_suit(spot: DeclarerSpot) -> Finds:
    for holding in _long_suits(spot) if spot.is_lead else ():
        card = cashing_lead(holding)[0] if holding.tops else holding.here[-1]
        small = (
            c for c in holding.here if spot.is_searched and not (c.is_honour or card.is_honour)
        )
        yield from ((each, _about_length(spot, holding)) for each in (card, *small))


@technique("hold-up", rivals.higher)
def hold_up(spot: DeclarerSpot) -> Finds:
    if spot.trumps or not spot.follows or spot.position == 3 or spot.partner_is_winning:
        return
    if spot.lowest_will_win or (spot.lowest in spot.winners and spot.lowest.is_honour):
        return
    holding = spot.plan.suits[spot.trick.suit]
    ace, *others = holding.ours
    only_stopper = ace.rank == ACE and holding.at_worst == 1 and all(c.rank < JACK for c in others)
    # The rule of seven: with n cards in the two hands, hold up 7 - n times. Each costs two cards.
    rounds = sum(trick.suit is holding.suit for trick in spot.record.finished)
    worth_it = len(holding.ours) + 3 * rounds < 7 and len(holding.theirs) > 2
    can_afford = spot.record.tricks_left > spot.plan.needed > spot.plan.sure_winners
    if only_stopper and worth_it and can_afford and ace in spot.legal and spot.lowest != ace:
        text = (
            f"The {ace.label} is your only sure way to stop {holding.suit.plural}. Hold it back: "
            "a defender who runs out of them cannot lead one to partner later."
        )
        yield spot.lowest, spot.says(text)


@technique("second-hand-low", rivals.higher)
def leave_it_to_the_other_hand(spot: DeclarerSpot) -> Finds:
    if not (spot.follows and spot.position == 2 and spot.winners):
        return
    holding = spot.plan.suits[spot.trick.suit]
    tops = [card for card in holding.there if not spot.threats(card)]
    tops = [card for card in tops if spot.trick.is_beaten_by(card)]
    short_hand_honour = len(holding.here) < len(holding.there) and not spot.threats(spot.legal[0])
    if spot.is_searched and spot.lowest_will_win:
        return
    if tops and not short_hand_honour and spot.lowest not in spot.winners[1:]:
        ready = f"with the {tops[0].label} ready" if len(tops) == 1 else "with high cards ready"
        text = f"{capital(spot.does(spot.partner, 'play'))} last, {ready}."
        if spot.ruff_risk(holding.suit, spot.seat.left) > 0.5:
            text = f"{spot.seat.left.label} is likely to trump this trick."
        yield spot.lowest, spot.says(f"Second to play, go low. {text}")


@technique("take-a-winner", rivals.lower)
def rise_in_second_seat(spot: DeclarerSpot) -> Finds:
    """When the hand that plays last cannot be relied on."""
    if not (spot.follows and spot.position == 2 and spot.winners):
        return
    holding, top = spot.plan.suits[spot.trick.suit], spot.legal[0]
    helps = holding.there and len(spot.threats(holding.there[0])) <= 1
    if enough := [card for card in spot.winners if not spot.threats(card)]:
        if helps and spot.trumps is None and not spot.plan.has_enough and len(enough) == 1:
            return
        if spot.is_searched and holding.there and holding.there[-1].rank > enough[0].rank:
            text = capital(spot.owned(holding.there[-1]))
            text += " or a higher card" if holding.there[1:] else ""
            text += " has to go on top, so play low."
            yield spot.lowest, spot.says(text)
            return
        led = spot.trick.best
        aim = f"Capture their {led.label}." if led.is_honour else "Go for the trick now."
        if spot.is_likely_to_trump(spot.seat.left):
            aim = f"Beat the {led.label}, so that they must use a trump to win the trick."
            if spot.can_trump_opposite(led.suit):
                aim = f"Beat the {led.label}, and {spot.name(spot.partner)} may not have to trump."
        elif 0 < spot.plan.needed == spot.record.tricks_left and not can_win_opposite(spot):
            aim = "You cannot afford to lose another trick."
        elif (
            (spot.is_searched or not led.is_honour)
            and can_win_opposite(spot)
            and holding.there[-1].rank < enough[0].rank
        ):
            aim = f"Either hand could win this trick. Win it in {spot.place(spot.seat)}"
            yield enough[0], _why_this_hand(spot, holding, aim)
            return
        yield enough[0], Remark(aim) + spot.unbeaten(enough[0], spot.seat.left)
    elif len(threats := spot.threats(top)) == 1 and not helps:
        card = next(card for card in spot.winners if spot.threats(card) == threats)
        if spot.is_searched and spot.trick.best.rank >= JACK:
            return  # To cover an honour seldom wins the trick, and is for what comes after.
        if spot.chance(threats[0], spot.trick.leader) > 0 or card != top:
            text = (
                f"{capital(spot.does(spot.partner, 'have'))} no high {card.suit.singular} to play "
                f"last, so try the {card.label}."
            )
            if spot.can_trump_opposite(card.suit) or (holding.there and holding.there[0].is_honour):
                text = f"Try for the trick at once with the {card.label}."
            yield card, Remark(text) + spot.price_of(card)


def _cost_of_throwing(spot: DeclarerSpot, cards: Hand) -> float:
    """Tricks lost by throwing the lowest of these cards, and then how useful it might be."""
    holding = spot.plan.suits[cards[0].suit]
    card = cards[-1]
    fewer = replace(holding, here=without(holding.here, card), there=without(holding.there, card))
    cost = 3.0 * (holding.sure_winners - fewer.sure_winners) + holding.at_best - fewer.at_best
    if guarded_honour(spot, cards):
        cost += 0.6
    if len(cards) == 1 and holding.sure_winners > 1:
        cost += 0.5
    return cost + card.rank / 100 + (len(cards) / 20 if spot.trumps else 0)


@technique("discard-a-loser")
def discard_a_loser(spot: DeclarerSpot) -> Finds:
    # After a search, `discards` can say what is being kept, which is the better reason.
    if not (spot.is_void and spot.side_suits) or spot.worse:
        return
    card = min(spot.side_suits, key=lambda cards: _cost_of_throwing(spot, cards))[-1]
    yield card, easiest_to_spare(spot, card)


@technique(None, is_modest=True)
def what_a_lead_does(spot: DeclarerSpot) -> Finds:
    """For when no purpose can be claimed."""
    has_time, own_trumps = spot.record.tricks_left > 4, spot.suit_of(spot.trumps)
    for holding in spot.holdings() if spot.is_lead else ():
        stoppers, run = _sequence(holding)
        # A high card is more often led to win or be covered than to reach the one opposite.
        cards = [card for card in holding.here if card.rank < TEN and not holding.is_top(card)]
        if not holding.there and spot.suit_opposite(spot.trumps):
            has = capital(spot.does(spot.partner, "have"))
            reason = Remark(f"{has} no {holding.suit.plural}, and can trump this one.")
            cards = [card for card in holding.here if not holding.is_top(card)]
            plan = Intends(spot.suit_opposite(spot.trumps)[-1:])
            ruff = Earns(holding.suit, spot.suit_opposite(spot.trumps))
            yield from ((card, spot.says(reason.text, ruff, plan)) for card in cards)
        elif (
            len(holding.here) == 1 < len(holding.there)
            and not holding.tops
            and spot.worse
            and 0 < len(own_trumps) <= len(spot.suit_opposite(spot.trumps))
        ):
            place, kind = spot.place(spot.seat), holding.suit.singular
            text = f"Once this {kind} has gone, {holding.suit.plural} can be trumped in {place}."
            reason, cards = spot.says(text, Earns(holding.suit, own_trumps)), list(holding.here)
        elif holding.suit is spot.trumps and len(holding.theirs) == 1 and not holding.tops:
            reason, cards = Remark(time_to_lose(holding.theirs[0])), list(holding.here)
        elif not holding.tops and has_time and 0 < len(stoppers) < min(len(run), holding.length):
            if not may_get_back(spot, holding.suit, len(stoppers)):
                continue
            facts = (Holds(spot.opponents, stopper) for stopper in stoppers)
            reason = spot.says(f"This starts to drive out their {cards_text(stoppers)}.", *facts)
            # With small cards from both hands, they need not spend a high one.
            cards = [c for c in holding.here if c in run or set(run) & set(holding.there)]
        elif holding.there and (
            holding.is_top(holding.there[0]) or spot.is_sure_to_be_beaten(holding.there[0])
        ):
            continue
        elif len(holding.there) > 1 and holding.there[0].rank > max(JACK, holding.here[0].rank):
            if len(spot.may_beat(holding.there[0], *spot.opponents)) >= len(holding.there):
                continue
            if holding.there[1] in holding.equals(holding.there[0]):
                continue
            text = f"This is a lead toward {spot.owned(holding.there[0])}."
            reason = spot.says(text, Intends(holding.there[:1]))
        elif len(holding.there) == 1 and holding.there[0].rank == KING:
            reason = Remark(f"This gives {spot.owned(holding.there[0])} its chance to win.")
        else:
            continue
        yield from ((card, reason) for card in cards)


@technique(None)
def give_up_the_lead(spot: DeclarerSpot) -> Finds:
    if not spot.is_lead:
        return
    holdings = sorted(
        spot.holdings(),
        key=lambda h: (h.suit is spot.trumps, h.sure_winners - h.at_best, -h.length),
    )
    for holding in holdings:
        card = holding.here[-1]
        yield card, spot.says(f"No lead stands out here, and the {card.label} is a reasonable one.")


def _why_this_hand(spot: DeclarerSpot, holding: Holding, start: str) -> Remark:
    """What is gained by winning here a trick that the other hand could win."""
    plan = Intends(holding.there[-1:])
    if len(holding.there) > 1 and holding.is_top(top := holding.there[0]):
        ways, keep = sum(map(spot.is_top, spot.other_hand)), f"and keep the {top.label}"
        leads = sum(card.rank < top.rank for card in holding.here)
        is_a_way = leads > (not holding.is_top(holding.here[0]) or spot.lowest_will_win)
        if len(holding.here) >= len(holding.there) and ways < 3 and is_a_way:
            return spot.says(f"{start}, {keep} as a way to {spot.place(spot.partner)}.", plan)
        if holding.at_best > len(holding.here):
            return spot.says(f"{start}, which has fewer {holding.suit.plural}, {keep}.", plan)
    if spot.is_searched:
        return spot.says(f"{start}, so that the next lead is from there.", plan, ForTheLead())
    return spot.says(f"{start}, though it matters little.", plan)
