"""Declarer's other ways with missing honours, explained once a search has chosen one."""

from engine.cards import JACK, NINE, QUEEN, TEN, Card, Hand, without
from engine.coach import rivals
from engine.coach.facts import BeatenOnlyBy, Chance, Earns, Intends, Length, MayFall, Remark
from engine.coach.in_sight import may_get_back
from engine.coach.technique import Finds, technique
from engine.coach.techniques import switches
from engine.games.declarer_play.counting import Holding
from engine.games.declarer_play.finesses import is_a_sure_finesse
from engine.games.declarer_play.plan import DeclarerSpot
from engine.seats import Seat
from engine.words import cards_text, count_of, spelled


def _above(holding: Holding, card: Card) -> tuple[Card, ...]:
    return tuple(theirs for theirs in holding.theirs if theirs.rank > card.rank)


def _keeps_a_finesse(spot: DeclarerSpot, holding: Holding, card: Card) -> bool:
    """Whether the hand that has led still holds this card under a top one, to be led toward."""
    held = without(holding.here, *spot.trick.cards)
    return card in held and holding.is_top(held[0])


@technique("play-for-the-drop", rivals.same_suit)
def play_for_the_drop(spot: DeclarerSpot) -> Finds:
    for holding in spot.holdings():
        missing = next((card for card in holding.theirs if card in spot.view.unseen), None)
        tops = [card for card in spot.legal if card in holding.tops]
        if not (missing and missing == holding.theirs[0] and missing.rank >= JACK and tops):
            continue
        next_best = next((card for card in holding.ours if not holding.is_top(card)), None)
        if not next_best or _above(holding, next_best) != (missing,):
            continue
        if len(holding.tops) >= holding.length:
            continue
        is_thrown_on = spot.is_lead and spot.can_trump_opposite(holding.suit)
        if is_thrown_on and holding.tops[1:] and spot.has_a_loser_opposite:
            continue  # The losers that go on those winners are the plainer gain.
        if spot.follows and not spot.partner_is_winning and set(spot.winners) <= set(tops):
            continue  # Only a top card can take the trick.
        left = len(spot.may_hold(holding.suit, *spot.opponents))
        behind = spot.trick.leader.right
        falls = MayFall(missing, len(holding.tops))
        can_finesse = bool(holding.there[1:] and holding.is_top(holding.there[0]))
        if not spot.is_lead:
            tries = (*spot.legal, *spot.trick.cards[:-1][-1:])
            can_finesse = any(_above(holding, card) == (missing,) for card in tries)
        # A defender who has played to this trick has one round fewer to follow to.
        has_played = not spot.is_lead and bool(spot.chance(missing, spot.seat.right))
        # In the middle of a trick, a fall two rounds off is not why a card is played.
        rounds = len(holding.tops) if spot.is_lead else min(2, len(holding.tops))
        if left <= len(holding.tops) - has_played:
            text = f"They have only {count_of(left, holding.suit.singular)} left, so the "
            fact = Length(spot.opponents, holding.suit, left)
            reason = spot.says(f"{text}{missing.label} must fall if you play from the top.", fact)
        elif can_finesse and spot.chance(missing, behind) == 1:
            reason = spot.placed(missing, behind)
            reason += Remark(
                f"A finesse led from {spot.place(spot.trick.leader)} would lose to it,"
            )
            reason += spot.says("so play high, and hope that it falls.", falls)
        elif not (spot.is_lead or can_finesse) and next_best in holding.there and left > 2:
            continue  # The next round, led from here, may well be a finesse.
        elif not spot.is_lead and left > 2 and _keeps_a_finesse(spot, holding, next_best):
            continue
        elif left <= 2 * rounds and spot.chance(missing, behind):
            text = (
                f"They have {count_of(left, holding.suit.singular)} left. Play a top one, "
                f"in case the {missing.label} falls."
            )
            reason = spot.says(text, Length(spot.opponents, holding.suit, left), falls)
            is_likelier = spot.bare_chance(missing, behind) > 0.5 and len(holding.tops) < 3
            if can_finesse and is_likelier and spot.chance(missing, behind) >= 0.6:
                reason += Remark(f"{behind.label} is more likely to have it, so do not finesse.")
        else:
            continue
        if holding.suit is spot.trumps and spot.is_lead:
            reason = (
                Remark("Go on drawing trumps." if spot.carries_on(holding.suit) else "Draw trumps.")
                + reason
            )
        yield from ((card, reason) for card in tops)


@technique("finesse")
def any_finesse(spot: DeclarerSpot) -> Finds:
    """A card that wins, or drives out a top one, if a particular defender has the one above it."""
    if spot.is_lead:
        before = spot.seat.left
        suits = [h for h in spot.holdings() if len(h.there) > 1]
        suits = [h for h in suits if spot.ruff_risk(h.suit, *spot.opponents) < 1]
        tries = [c for h in suits for c in h.here if h.there[-1].rank < c.rank < h.there[0].rank]
    else:
        before = spot.seat.right
        tries = list(spot.winners) if spot.follows and spot.position < 4 else []
    for card in tries:
        holding = spot.plan.suits[card.suit]
        higher = spot.may_beat(card, *spot.opponents)
        if card.rank < NINE or not 0 < len(higher) <= 2 or not spot.chance(higher[-1], before):
            continue
        if spot.partner_is_winning and spot.threats(spot.trick.best) == spot.threats(card):
            continue
        if spot.position == 2 and holding.there and holding.there[-1].rank > card.rank:
            continue  # The other hand must go above it.
        if spot.position == 2 and TEN <= spot.trick.best.rank == card.rank - 1:
            continue  # That covers their honour, and gains wherever the higher one lies.
        missing, top = higher[-1], holding.there[0] if spot.is_lead else spot.legal[0]
        is_covered = top.rank > missing.rank
        if not is_covered and (spot.is_lead or spot.position == 2 or len(higher) > 1):
            continue
        if not is_covered and len(holding.equals(card)) > 2:
            continue  # Three in a row drive out the higher card, wherever it lies.
        if not spot.is_lead and missing not in spot.threats(card) and not is_covered:
            continue
        # If they cover a card that is led, nothing is gained unless its equal is left.
        is_backed = any(c != card and _above(holding, c) == higher for c in holding.ours)
        if spot.is_lead and not is_backed:
            continue
        if spot.is_lead:
            text = f"This is a finesse: try the {card.label}, and play low from the other hand."
            reason = spot.says(text, Intends(holding.there[-1:]))
        elif is_covered:
            reason = Remark(f"This is a finesse: try the {card.label}, and keep the {top.label}.")
        else:
            reason = Remark(f"{before.label} has played already, so try the {card.label}.")
        if holding.sure_winners >= holding.length and is_covered and not spot.is_lead:
            text = f"Try the {card.label}. If it wins, the {top.label} is left as one more way to "
            reason = Remark(f"{text}get to {spot.place(spot.seat)}.")
            yield card, reason + spot.hoping(missing, before, "It wins", is_brief=True)
        else:
            yield card, reason + _the_hope(spot, card, higher, before)


def _the_hope(spot: DeclarerSpot, card: Card, higher: Hand, before: Seat) -> Remark:
    holding, is_brief = spot.plan.suits[card.suit], spot.position == 3
    if len(higher) == 1:
        return spot.hoping(higher[0], before, "It gains", is_brief)
    if len(holding.theirs) <= len(holding.tops) + 2 and len(holding.equals(card)) == 1:
        every = f"all {spelled(len(holding.theirs))}"
        return Remark(
            f"It guards against {before.label}'s having {every} of their {card.suit.plural}."
        )
    is_parted = any(higher[1].rank < each.rank < higher[0].rank for each in holding.ours)
    is_one_placed = any(spot.chance(each, before) in (0, 1) for each in higher)
    others = (c for c in spot.view.hands[before.right] if c.suit is not card.suit)
    has_a_way_back = any(c.suit is spot.trumps or c.rank > QUEEN for c in others)
    has_time = holding.tops and spot.record.tricks_left > 7 and has_a_way_back
    if has_time and len(holding.equals(card)) > 1 and not (is_parted or is_one_placed):
        text = f"It gains when {before.label} has the {cards_text(higher, 'or')}. If this try "
        text += "loses, a second may win."
        return spot.says(text, Earns(card.suit, holding.equals(card)))
    if is_parted or is_one_placed or len(holding.equals(card)) > 1:
        hope = spot.hoping(higher[1], before, "It gains", is_brief)
        return hope + _second_missing(spot, card, higher[0], before)
    # With no second try to come, one of two touching cards well placed gains nothing.
    hopes = (Chance(each, before, spot.bare_chance(each, before)) for each in higher)
    return spot.says(f"It gains when {before.label} has both the {cards_text(higher)}.", *hopes)


def _second_missing(spot: DeclarerSpot, card: Card, missing: Card, before: Seat) -> Remark:
    """Against two cards a finesse is so often idle that the search must see it win a trick."""
    holding = spot.plan.suits[card.suit]
    hoped = [c for c in holding.ours if 0 < len(_above(holding, c)) <= 2]
    text = f"Their {missing.label} {'may' if holding.tops else 'will'} take a trick even so."
    text *= not spot.can_trump_opposite(card.suit)
    text *= not (holding.tops and spot.chance(missing, before) == 1)
    in_hand = tuple(each for each in hoped if spot.view.holder(each))
    return spot.says(text, Earns(card.suit, in_hand))


@technique("lead-toward-honours")
def toward_any_honour(spot: DeclarerSpot) -> Finds:
    for holding in spot.holdings() if spot.is_lead else ():
        for honour in holding.there if len(holding.there) > 1 else ():
            yield from _toward(spot, holding, honour)


def _toward(spot: DeclarerSpot, holding: Holding, honour: Card) -> Finds:
    before, above = spot.seat.left, _above(holding, honour)
    has_cover = holding.is_top(holding.there[0])
    equals = (c for c in holding.here if _above(holding, c) == above and c not in spot.worse)
    has_its_equal = any(equals) and not has_cover
    has_lower = any(c.rank < honour.rank and _above(holding, c) == above for c in holding.there)
    highest = next(card for card in holding.there if _above(holding, card) == above)
    if not (highest.rank >= NINE and 0 < len(above) <= 2) or has_its_equal or has_lower:
        return
    is_split = any(card in holding.here for card in holding.equals(honour))
    if is_split and len(above) == 2 and above[0].rank == above[1].rank + 1 and not has_cover:
        return  # Either of their two cards takes it, so one well placed gains nothing.
    if len(holding.theirs) <= len(holding.tops):
        return  # Their cards all fall anyway.
    if len(holding.equals(honour)) >= min(3, holding.length) and not has_cover:
        return  # They drive out the higher card, wherever it lies.
    # A lone card under two needs both to lie well, unless one is known to.
    is_alone = sum(len(_above(holding, c)) <= len(above) for c in holding.ours) == 1
    if is_alone and len(above) == 2 and spot.chance(above[0], before) < 1:
        return
    if spot.chance(above[-1], before) >= 0.25:
        text = f"Lead toward {spot.owned(honour)}, so that {before.label} must play first."
        if has_cover:
            text = f"This is a finesse: lead toward {spot.owned(honour)}, and play it if "
            text += f"{before.label} plays low."
        reason = spot.says(text, Intends((honour,))) + _the_hope(spot, honour, above, before)
        lower = (card for card in holding.here if len(_above(holding, card)) > len(above))
        yield from ((card, reason) for card in lower)


@technique("knock-out-a-stopper", rivals.other_suits)
def drive_out(spot: DeclarerSpot) -> Finds:
    for holding in spot.holdings() if spot.is_lead else ():
        lower = [card for card in holding.ours if not holding.is_top(card)]
        if holding.at_best <= holding.sure_winners or len(lower) < 2:
            continue
        if holding.there and holding.is_top(holding.there[-1]):
            continue
        stoppers, kind = _above(holding, lower[1]), spot.kind(holding.suit)
        if is_a_sure_finesse(spot, holding):
            continue
        has_room = holding.length > len(holding.tops) + len(stoppers)
        has_room = has_room and spot.record.tricks_left > 2 * len(stoppers)
        # A lone card is led toward the honours, and cannot be led again.
        is_a_try = len(holding.here) == 1 < len(stoppers) and holding.here[0] not in lower[:2]
        if (
            len(stoppers) <= 2
            and has_room
            and not is_a_try
            and spot.can_set_up(holding, len(stoppers))
        ):
            text = (
                f"Work on {kind}s. Once their {cards_text(stoppers)} "
                f"{'has' if len(stoppers) == 1 else 'have'} gone, nothing of theirs in the suit "
                f"beats the {lower[1].label}."
            )
            if len(holding.here if lower[1] in holding.here else holding.there) <= len(stoppers):
                text = f"Work on {kind}s, to drive out their {cards_text(stoppers)}."
            facts = (
                BeatenOnlyBy(lower[1], spot.opponents, stoppers),
                Earns(holding.suit, tuple(lower)),
            )
            for card in holding.tops if len(holding.tops) == 1 and len(holding.theirs) > 2 else ():
                start = spot.says(f"{text} Start with the {card.label}.", *facts)
                if len(above := _above(holding, lower[0])) == 1 and len(holding.theirs) < 5:
                    if not spot.trumps and spot.record.tricks_left < 6:
                        continue  # So late, they would not give the lead back.
                    work = f"Work on {kind}s, from the top. Their {above[0].label} "
                    start = spot.says(f"{work}may fall, and if not it can be driven out.", facts[1])
                yield card, start
            # The card that is led and lost cannot be the one that wins later.
            for card in (c for c in holding.here if c in lower and c != lower[1]):
                opposite = [other for other in holding.there if other in lower]
                reply = opposite[-1:] if card in lower[:2] else opposite[:1]
                if reply or (not holding.there and len(_above(holding, card)) <= len(stoppers)):
                    yield card, spot.says(text, *facts, *([Intends(tuple(reply))] if reply else []))
                if opposite and opposite[:1] != reply and card in lower[:2]:
                    yield card, spot.says(text, *facts, Intends((opposite[0],)))


@technique("top-of-a-sequence", is_modest=True)
def lead_from_equals(spot: DeclarerSpot) -> Finds:
    """With both hands in sight this says which card, but seldom why the suit."""
    for idea in switches.lead_from_equals.ideas(spot):
        assert isinstance(idea.move, Card)
        opposite = spot.suit_opposite(idea.move.suit)
        is_won = spot.is_top(opposite[0]) if opposite else spot.suit_opposite(spot.trumps)
        if not is_won and may_get_back(spot, idea.move.suit, 1):
            yield idea.move, idea.reason
