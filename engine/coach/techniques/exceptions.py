"""Following suit where no rule of thumb settles it, explained once a search has chosen."""

from engine.cards import NINE, TEN, Card, in_suit
from engine.coach import rivals
from engine.coach.facts import Earns, ForTheLead, Keeps, Length, MayBeVoid, Remark
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.coach.techniques.playing_low import against_a_long_suit, can_win_opposite, holding_up
from engine.words import capital, cards_text


def _kept(spot: Spot) -> str:
    """The card that it would be worst to part with."""
    return (spot.worse or spot.legal)[0].label


@technique("play-low-when-beaten", rivals.higher)
def play_low_when_beaten(spot: Spot) -> Finds:
    if spot.follows and not spot.winners and not spot.partner_is_winning:
        text = spot.varied(
            f"No {spot.trick.suit.singular} in {spot.place(spot.seat)} beats {spot.winning}",
            f"{capital(spot.winning)} is too high to beat",
            f"This hand cannot top {spot.winning}",
        )
        if spot.trick.best.suit is not spot.trick.suit:
            text = "The trick has been trumped"
        kept = [card for card in spot.legal[:-1] if card in spot.worse and card.is_honour]
        keep = cards_text(kept) if len(kept) == 2 else _kept(spot)
        yield spot.lowest, spot.says(f"{text}, so keep the {keep} for later.")


@technique("spare-partners-winner", rivals.higher)
def leave_it_to_partner(spot: Spot) -> Finds:
    if spot.follows and spot.partner_is_winning and spot.lowest not in spot.winners:
        text = f"Let {spot.winning} do the work, and keep the {_kept(spot)} for another trick."
        under = [c for c in spot.suit_against(spot.trick.suit) if c.rank < spot.legal[0].rank]
        if len(spot.threats(spot.trick.best)) > 1 or (under and spot.threats(spot.trick.best)):
            use = f"to beat {spot.owned(under[0])}" if under and under[0].is_honour else "for later"
            text = f"Play low, even if they win this trick, and keep the {_kept(spot)} {use}."
        yield spot.lowest, spot.says(text)


@technique("hold-up", rivals.higher)
def hold_up(spot: Spot) -> Finds:
    can_win = spot.follows and any(not spot.threats(card) for card in spot.winners)
    if not can_win or spot.lowest in spot.winners:
        return
    is_lost = not (spot.partner_is_winning or spot.trumps) and spot.partner in spot.view.hands
    theirs = spot.may_hold(spot.trick.suit, *spot.opponents)
    is_lost = is_lost and (spot.record.tricks_left > 5 or len(theirs) > 3)
    kept = spot.says("", Keeps(spot.winners))
    if is_lost and (spot.position > 2 or not spot.partner_may_beat(spot.trick.best)):
        yield spot.lowest, holding_up(spot, spot.winners[0]) + kept
    elif spot.position > 2:
        text = f"Let {spot.winning} have this one, and hold back the {spot.winners[0].label}. "
        reason = against_a_long_suit(spot) or Remark(f"{text}It is worth more on a later trick.")
        yield spot.lowest, reason + kept


@technique("take-a-winner", rivals.lower)
def take_it_before_it_is_trumped(spot: Spot) -> Finds:
    if not spot.follows or spot.partner_is_winning:
        return
    suit, before = spot.trick.suit, spot.seat.right
    if spot.position < 4 and spot.ruff_risk(suit, spot.seat.left) > 0.5:
        return
    for card in filter(spot.is_top, spot.winners) if spot.ruff_risk(suit, before) else ():
        is_sure = spot.chance_of_void(before, suit) == 1
        text = f"Take the {card.label} now. {capital(spot.name(before))} "
        text += f"{'has' if is_sure else 'may have'} no more {suit.plural}, "
        fact = Length((before,), suit, 0) if is_sure else MayBeVoid(before, suit)
        yield card, spot.says(f"{text}and so might trump it later.", fact)


@technique("take-a-winner", rivals.lower)
def take_it_now(spot: Spot) -> Finds:
    if not spot.follows or spot.position == 4 or spot.partner_is_winning:
        return
    for card in spot.winners:
        if spot.threats(card):
            continue
        if spot.is_likely_to_trump(spot.seat.left):
            if card != spot.winners[0]:
                return  # A lower card would make them use a trump too.
            yield (
                card,
                Remark(f"Beat {spot.winning}, so that they must use a trump to win the trick."),
            )
        elif spot.position == 2 and can_win_opposite(spot):
            if spot.suit_opposite(card.suit)[-1].rank > card.rank:
                continue  # The other hand has to go above it.
            either = Remark(f"Either hand could win this trick. Use the {card.label} first.")
            yield (
                card,
                either if spot.is_top(card) else spot.unbeaten(card, spot.seat.left) + either,
            )
        elif spot.position == 2 and not spot.trick.best.is_honour:
            text = "Second hand usually plays low, but here you can win the trick"
            if spot.ruff_risk(card.suit, spot.seat.left) > 0.1 and card.suit is not spot.trumps:
                text = f"Second hand usually plays low, but only a trump can beat the {card.label}"
            cheap = spot.threats(max(spot.lowest, spot.trick.best, key=lambda each: each.rank))
            if cheap and cheap == in_suit(spot.view.hands.get(spot.seat.left, ()), card.suit)[-1:]:
                text = f"Second hand usually plays low, but then {spot.owned(cheap[0])} may win"
            yield card, Remark(f"{text}.")
        else:
            yield card, Remark("Go for the trick now.") + spot.unbeaten(card, spot.seat.left)


def _make_them_pay(spot: Spot, opening: str) -> Finds:
    for card in spot.winners if spot.follows else ():
        if spot.is_beaten_perforce(card):
            continue
        lower = [c for c in spot.worse if c.suit is card.suit and c.rank < card.rank]
        # Unless a lower card is easier to beat, this is not why the higher one is right.
        tops = (c if c in spot.winners else spot.trick.best for c in lower)
        easier = any(spot.threats(top) != spot.threats(card) for top in tops)
        is_covering = spot.trick.best.rank >= NINE and not spot.partner_is_winning
        if spot.threats(card) and (easier or (is_covering and not set(lower) <= set(spot.winners))):
            yield card, Remark(f"{opening}.") + spot.price_of(card)


@technique("third-hand-high", rivals.lower)
def third_hand_high_enough(spot: Spot) -> Finds:
    if spot.position == 3:
        yield from _make_them_pay(spot, "Third to play, do not make it cheap for them")


@technique("cover-an-honour", rivals.lower)
def cover(spot: Spot) -> Finds:
    is_covered = not spot.is_lead and any(
        map(spot.trick.is_beaten_by, spot.suit_opposite(spot.trick.suit))
    )
    if spot.position == 2 and spot.trick.best.rank >= TEN and not is_covered:
        yield from _make_them_pay(spot, f"Cover the {spot.trick.best.label}")


@technique("second-hand-high", rivals.lower)
def second_hand_high(spot: Spot) -> Finds:
    if spot.position == 2:
        last = spot.suit_opposite(spot.trick.suit)[:1]
        for card, reason in _make_them_pay(spot, "A low card would make it too cheap for them"):
            if all(len(spot.threats(each)) > len(spot.threats(card)) for each in last):
                yield card, reason
            elif len(spot.legal) <= len(spot.suit_opposite(card.suit)):
                text = f"Use the {card.label} now, and keep {spot.owned(last[0])} for later."
                yield card, Remark(text) + _hope_for(spot, card)


def _hope_for(spot: Spot, card: Card) -> Remark:
    """Second to play: that the leader has every higher card."""
    missing, leader = spot.threats(card), spot.seat.right
    if len(missing) > 2 or not all(spot.chance(each, leader) for each in missing):
        return Remark()
    if len(missing) == 1:
        return spot.hoping(missing[0], leader, "It wins")
    return Remark(f"It wins if {spot.name(leader)} has the {cards_text(missing)}.")


@technique("win-cheaply", rivals.higher)
def just_high_enough(spot: Spot) -> Finds:
    for card in spot.winners[:-1] if spot.follows and not spot.partner_is_winning else ():
        if spot.are_equals(card, spot.winners[-1]):
            continue
        text = f"The {card.label} beats {spot.winning}, and saves the {spot.winners[-1].label}."
        is_any_enough = spot.lowest in spot.winners and spot.lowest != card and card.rank < TEN
        if spot.position == 2 and (is_any_enough or len(spot.threats(card)) > 2):
            text = (
                f"Second to play, there is no need to go as high as the {spot.winners[-1].label}."
            )
        elif spot.position < 4 and spot.lowest in spot.winners and card != spot.lowest:
            text = (
                f"The {card.label} is harder to beat than the {spot.lowest.label}, and saves the "
            )
            text += f"{spot.winners[-1].label}."
        why = (
            Remark()
            if spot.position == 4 or spot.threats(card)
            else spot.unbeaten(card, spot.seat.left)
        )
        yield card, spot.says(text) + why


@technique("overtake", rivals.lower)
def overtake(spot: Spot) -> Finds:
    is_won = spot.follows and spot.partner_is_winning and not spot.threats(spot.trick.best)
    for card in spot.winners if spot.follows and spot.partner_is_winning and not is_won else ():
        if spot.threats(card) == spot.threats(spot.trick.best) and spot.lowest not in spot.winners:
            text = f"Go above {spot.winning}. If they then let you win, the next lead is from "
            yield card, spot.says(f"{text}{spot.place(spot.seat)}.")
    for card in spot.winners if is_won else ():
        text = f"Go above {spot.winning}, so that the next lead is from {spot.place(spot.seat)}."
        rest = (c for c in spot.suit_of(card.suit) if c != card and spot.is_top(c))
        if spot.partner not in spot.view.hands and (heir := next(rest, None)):
            text += f" You will still have a winner to lead, the {heir.label}."
        if spot.lowest not in spot.winners:
            yield card, spot.says(text, ForTheLead())


@technique("overtake", rivals.lower)
def overtake_for_a_ruff(spot: Spot) -> Finds:
    """A defender with two cards of partner's suit plays the higher first, to lead the other."""
    trumps = spot.suit_of(spot.trumps)
    is_defending = spot.follows and spot.partner not in spot.view.hands
    if not (is_defending and spot.partner_is_winning and trumps and len(spot.legal) == 2):
        return
    (top, low), suit = spot.legal, spot.trick.suit
    heir = next((each for each in spot.left(suit) if each != top), low)
    is_a_way = heir != low and spot.chance(heir, spot.partner) >= 0.6
    if suit is not spot.trumps and spot.winners == (top,) and spot.is_top(top) and is_a_way:
        text = f"Go above {spot.winning}, and lead the {low.label} back to partner. You are then "
        yield top, spot.says(f"{text}out of {suit.plural}, and may trump one.", Earns(suit, trumps))


@technique("unblock", rivals.lower)
def unblock(spot: Spot) -> Finds:
    if not spot.follows:
        return
    suit, low = spot.trick.suit, spot.lowest
    opposite = spot.suit_opposite(suit)
    has_played = spot.position > 2 and not spot.winners
    if not opposite or len(opposite) + has_played >= len(spot.legal):
        for card in (c for c in spot.legal[:-1] if spot.are_equals(c, spot.legal[0])):
            between = (c for c in spot.may_beat(low, spot.partner) if c.rank < card.rank)
            if all(spot.chance(each, spot.partner) < 0.3 for each in between):
                continue
            if card in spot.winners and not spot.partner_is_winning and spot.threats(card):
                continue
            text = (
                f"Get the {card.label} out of the way. Keeping a lower one may let "
                f"{spot.name(spot.partner)} win a later {suit.singular} trick."
            )
            if opposite:
                text = f"Get the {card.label} out of the way, and keep the {low.label} to lead "
                text += f"toward {spot.whose(spot.partner)} {suit.plural}."
            yield card, spot.says(capital(text))
    for card in (each for each in spot.legal if each not in spot.winners):
        for top in filter(spot.is_top, spot.opposite_between(low, card)[:1]):
            text = f"Get the {card.label} out of the way, so that {spot.owned(top)} can win a "
            yield card, spot.says(f"{text}later trick and keep the lead there.")


IN_ORDER = (
    play_low_when_beaten,
    leave_it_to_partner,
    hold_up,
    take_it_before_it_is_trumped,
    take_it_now,
    third_hand_high_enough,
    cover,
    second_hand_high,
    just_high_enough,
    overtake_for_a_ruff,
    overtake,
    unblock,
)
