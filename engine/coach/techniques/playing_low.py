"""Following suit with a low card, and what the high one is kept for."""

from engine.cards import JACK, TEN, Card, in_suit, without
from engine.coach import rivals
from engine.coach.facts import Length, Remark
from engine.coach.in_sight import held_by
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.words import capital, cards_text


def can_win_opposite(spot: Spot) -> bool:
    """Second to play: whether the last hand is seen to have a card that is sure to be highest."""
    last = spot.suit_opposite(spot.trick.suit)[:1] if spot.position == 2 else ()
    return any(spot.trick.is_beaten_by(card) and spot.is_top(card) for card in last)


def chance_opposite(spot: Spot) -> Card | None:
    """Second to play with the top card: a lone honour opposite, which wins if led up to."""
    opposite = spot.suit_opposite(spot.trick.suit) if spot.position == 2 else ()
    if len(opposite) != 1 or not (spot.follows and spot.is_top(spot.legal[0])):
        return None
    [honour], missing = opposite, spot.threats(opposite[0])
    is_a_try = honour.is_honour and len(missing) == 1 and spot.chance(missing[0], spot.seat.right)
    return honour if is_a_try and spot.lowest.rank < honour.rank > spot.trick.best.rank else None


def against_a_long_suit(spot: Spot) -> Remark:
    """At no trumps, why a defender keeps back the top card of dummy's long suit."""
    top, hands = spot.legal[0], spot.view.hands
    for dummy in filter(spot.is_dummy, spot.opponents) if spot.is_top(top) else ():
        if len(in_suit(hands.get(dummy, ()), top.suit)) > 2 and not spot.trumps:
            text = f"Hold back the {top.label}. If {dummy.partner.label} runs out of "
            return Remark(f"{text}{top.suit.plural}, dummy's long ones are harder to reach.")
    return Remark()


def holding_up(spot: Spot, stopper: Card) -> Remark:
    """For declarer at no trumps."""
    text = f"Let {spot.winning} have this one, and hold back the {stopper.label}. "
    return Remark(f"{text}A defender who runs out of the suit cannot lead it later.")


def _top_trump_can_wait(spot: Spot) -> Remark:
    text = f"They have no trump above the {spot.legal[0].label}, so it will win whenever you like."
    may_win = spot.may_beat(spot.trick.best, spot.partner)
    return Remark(text) + Remark("Partner may be able to win this trick." if may_win else "")


def _is_a_hold_up(spot: Spot) -> bool:
    """For declarer at no trumps, with the top card of a suit that both defenders may still have."""
    suit = spot.trick.suit
    is_shared = all(spot.chance_of_void(seat, suit) < 1 for seat in spot.opponents)
    is_declarers = spot.partner in spot.view.hands and not spot.trumps
    return is_declarers and is_shared and _is_their_suit(spot) and spot.is_top(spot.winners[0])


def _is_their_suit(spot: Spot) -> bool:
    """Whether they have more of the suit led than this hand does."""
    return len(spot.may_hold(spot.trick.suit, *spot.opponents)) > len(spot.legal)


def covering_too_soon(spot: Spot) -> Remark:
    """Second to play, for a defender whose honour could wait for the last of touching cards."""
    led, leader = spot.trick.best, spot.trick.leader
    if not (spot.position == 2 and spot.follows and led.rank >= JACK) or not spot.winners:
        return Remark()
    if spot.lowest in spot.winners or not spot.threats(spot.legal[0]):
        return Remark()
    below = next(card for card in spot.left(led.suit) if card.rank < led.rank)
    if (chance := spot.chance(below, leader)) < 0.6:
        return Remark()
    has = f"{spot.name(leader)} {'has' if chance == 1 else 'probably has'} the {below.label} too"
    if len(spot.legal) <= 2:
        return Remark(f"Covering the {led.label} gains little, as {has}.")
    return Remark(f"It is too soon to cover the {led.label}, as {has}.")


def _partner_may_win(spot: Spot) -> bool:
    is_higher = spot.may_beat(spot.trick.best, spot.partner)
    return bool(is_higher) or spot.ruff_risk(spot.trick.suit, spot.partner) > 0.3


def _a_guess(spot: Spot) -> Remark:
    """Declarer is second to play with two honours, each of which has one more above it."""
    low, top, leader = spot.lowest, spot.legal[0], spot.seat.right
    above = spot.threats(top)
    between = without(spot.threats(low), *above)
    is_alone = all(each.rank < low.rank for each in spot.suit_opposite(low.suit))
    is_a_guess = low.is_honour and low in spot.winners and len(between) == len(above) == 1
    is_open = all(0 < spot.bare_chance(each, leader) < 1 for each in (*above, *between))
    if not (spot.partner in spot.view.hands and is_alone and is_a_guess and is_open):
        return Remark()
    has = spot.does(leader, "have")
    text = f"This is a guess. The {low.label} does best when {has} the {between[0].label}, "
    return Remark(f"{text}and the {top.label} when {has} the {above[0].label}.")


@technique("second-hand-low", rivals.higher)
def second_hand_low(spot: Spot) -> Finds:
    if not (spot.follows and spot.position == 2):
        return
    after = spot.seat.left
    kept = max(spot.worse or spot.legal, key=lambda card: card.rank)
    if spot.winners and spot.ruff_risk(spot.trick.suit, after) == 1:
        text = f"{capital(spot.name(after))} can trump this trick, so play low."
        yield spot.lowest, spot.says(text, Length((after,), spot.trick.suit, 0))
    could_capture = spot.winners and spot.trick.best.is_honour and spot.is_top(spot.legal[0])
    is_defending = spot.is_searched and spot.partner not in spot.view.hands
    if could_capture and is_defending and spot.lowest not in spot.winners:
        keep = Remark(
            f"Let the {spot.trick.best.label} go, and keep the {spot.legal[0].label} for later."
        )
        if heirs := spot.may_beat(spot.trick.best, *spot.opponents):
            keep += Remark(f"Played now, it would leave the {heirs[0].label} the highest.")
        if partners := held_by(spot, spot.higher_left(spot.legal[0]), spot.partner):
            keep = spot.placed(partners[-1], spot.partner) + Remark(
                "So leave the trick to partner."
            )
        elif spot.trick.suit is spot.trumps:
            keep = _top_trump_can_wait(spot)
        yield spot.lowest, against_a_long_suit(spot) or keep
    if is_defending and (too_soon := covering_too_soon(spot)):
        yield spot.lowest, too_soon
    is_let_go = not (is_defending or spot.partner_may_beat(spot.trick.best) or spot.trumps)
    is_let_go = is_let_go and _is_their_suit(spot) and spot.record.tricks_left > 5
    if could_capture and spot.is_searched and is_let_go and spot.lowest not in spot.winners:
        # With no card worse, `hold_up` has nothing to argue against.
        yield from () if spot.worse else [(spot.lowest, holding_up(spot, spot.legal[0]))]
        return
    behind = in_suit(spot.view.hands.get(after, ()), spot.trick.suit)
    if spot.winners and behind and behind[-1].rank > spot.legal[0].rank:
        text = f"{capital(spot.owned(behind[-1]))} will beat any card of yours, so play low."
        yield spot.lowest, spot.says(text)
    if spot.is_searched and (honour := chance_opposite(spot)):
        text = f"Second to play, go low, and give {spot.owned(honour)} its chance."
        yield (
            spot.lowest,
            Remark(text) + spot.hoping(spot.threats(honour)[0], spot.seat.right, "It wins"),
        )
    if spot.is_searched and (guess := _a_guess(spot)):
        yield spot.lowest, guess
    if spot.winners and (kept.is_honour or spot.worse) and not spot.lowest_will_win:
        text = f"Second to play, go low: {spot.does(spot.partner, 'play')} last, "
        opposite = spot.suit_opposite(spot.trick.suit)
        is_no_help = opposite and opposite[0].rank < spot.lowest.rank
        if is_no_help and spot.lowest.is_honour and spot.is_top(spot.legal[0]):
            text = f"The {spot.lowest.label} may be high enough, "
        elif is_no_help or not _partner_may_win(spot):
            text = "Second to play, go low, "
        if spot.can_trump_opposite(spot.trick.suit):
            text = f"Second to play, go low: {spot.does(spot.partner, 'play')} last, "
            yield spot.lowest, spot.says(f"{text}and can trump it.")
        is_high = kept.is_honour or kept in spot.winners
        what = f"the {kept.label} is" if is_high else f"the higher {kept.suit.plural} are"
        yield spot.lowest, spot.says(f"{text}and {what} kept for later.")


def _as_hard_to_beat(spot: Spot) -> Remark:
    """A hidden card between the two would make that seem untrue, until it is placed."""
    low, top, before = spot.lowest, spot.legal[0], spot.seat.right
    between = [c for c in spot.higher_left(low) if c.rank < top.rank and c in spot.view.unseen]
    is_placed = len(between) == 1 and spot.bare_chance(between[0], before) == 1
    why = spot.placed(between[0], before) if is_placed else Remark()
    return why + Remark(f"The {low.label} is as hard for them to beat as the {top.label}.")


def kept_over_dummy(spot: Spot, high: Card, low: Card) -> Card | None:
    """For a defender who plays after dummy: dummy's honour that only the high card beats."""
    is_behind = spot.follows and spot.position > 2 and spot.is_dummy(spot.seat.right)
    seen = spot.suit_against(high.suit) if is_behind else ()
    return next((c for c in seen if max(low.rank, TEN) < c.rank < high.rank), None)


def a_low_try(spot: Spot) -> Remark:
    """Third to play, with the lowest card ahead but not safe."""
    threats, top, before = spot.threats(spot.lowest), spot.legal[0], spot.seat.right
    if prey := kept_over_dummy(spot, top, spot.lowest):
        text = (
            f"Third hand usually plays high, but keep the {top.label} to beat {spot.owned(prey)}."
        )
        return Remark(text)
    if len(threats) == 2 and all(spot.chance(each, before) > 0.5 for each in threats):
        text = f"{capital(spot.name(before))} may well have the {cards_text(threats)}, so try the "
        return Remark(f"{text}{spot.lowest.label}, and keep the {top.label}.")
    if len(threats) == 2 and spot.lowest.is_honour and len(spot.legal) > 2:
        text = f"Try the {spot.lowest.label}. If it drives out the {cards_text(threats, 'or')}, "
        return Remark(f"{text}you keep the {top.label} for a finesse against the other.")
    above = spot.threats(top)
    may_gain = len(threats) == 2 and len(above) == 1 and spot.chance(threats[1], before)
    if may_gain and spot.chance(above[0], spot.seat.left) > 0.6:
        has = "must have" if spot.chance(above[0], spot.seat.left) == 1 else "probably has"
        text = f"{capital(spot.name(spot.seat.left))} {has} the {above[0].label}, which would "
        text += f"beat the {top.label}. So try the {spot.lowest.label}, in case "
        return Remark(f"{text}{spot.name(before)} has the {threats[1].label}.")
    if threats == above:
        return _as_hard_to_beat(spot)
    if may_gain and spot.lowest.is_honour:
        text = f"If {spot.name(before)} has the {threats[1].label}, the {spot.lowest.label} does "
        return Remark(f"{text}as well as the {top.label}, which you keep.")
    if len(threats) != 1 or not spot.chance(threats[0], before):
        return Remark(f"Play low, even if it loses the trick, and keep the {top.label}.")
    attempt = Remark(f"Try the {spot.lowest.label}, and keep the {top.label}.")
    return attempt + spot.hoping(threats[0], before, "It wins")


@technique(None)
def follow_low(spot: Spot) -> Finds:
    if not spot.follows:
        return
    kind = spot.trick.suit.singular
    is_holding_back = spot.winners and spot.lowest not in spot.winners
    if spot.position == 4 and is_holding_back and not spot.partner_is_winning:
        text = f"Let {spot.winning} have this one. The {spot.winners[0].label} can wait."
        if prey := kept_over_dummy(spot, spot.winners[0], spot.lowest):
            text = f"{text[:-1]}, to beat {spot.owned(prey)}."
        wait = holding_up(spot, spot.winners[0]) if _is_a_hold_up(spot) else spot.says(text)
        yield spot.lowest, against_a_long_suit(spot) or wait
    elif spot.partner_is_winning and spot.lowest in spot.winners and spot.threats(spot.lowest):
        yield spot.lowest, a_low_try(spot)
    elif spot.partner_is_winning and is_holding_back:
        threats = spot.threats(spot.trick.best)
        is_lost = len(threats) > 3 or any(spot.chance(c, spot.seat.left) == 1 for c in threats)
        how = "Let them have this trick" if is_lost else f"Let {spot.winning} try to win the trick"
        reason = spot.says(f"{how}, and keep the {spot.legal[0].label}.")
        if len(threats) == 1 and not is_lost and spot.partner in spot.view.hands:
            reason += spot.hoping(threats[0], spot.seat.right, "That gains", is_brief=True)
        yield spot.lowest, reason
    elif spot.partner_is_winning:
        is_safe = not spot.threats(spot.trick.best)
        why = f"{capital(spot.winning)} is ahead" if is_safe else "Nothing here would do better"
        yield spot.lowest, spot.says(f"{why}, so play low.")
    elif spot.winners:
        top, after = spot.legal[0], spot.seat.left
        text = "Second to play, go low."
        if spot.lowest in spot.winners and spot.threats(spot.lowest) == spot.threats(top):
            yield spot.lowest, _as_hard_to_beat(spot)
            return
        elif spot.position == 3 and spot.lowest in spot.winners and spot.is_top(top):
            yield spot.lowest, a_low_try(spot)
            return
        elif spot.position > 2:
            seen = [card for card in spot.threats(top) if spot.view.holder(card) is after]
            likely = [card for card in spot.threats(top) if spot.chance(card, after) > 0.6]
            text = f"Let them have this trick, and keep the {top.label} for a later one."
            if spot.lowest in spot.winners and len(spot.threats(spot.lowest)) <= 3:
                text = f"The {spot.lowest.label} may be high enough, so keep the {top.label}."
            if seen:
                text = f"Keep the {top.label}, as {spot.owned(seen[-1])} could beat it."
            elif likely:
                has = "has" if spot.chance(likely[-1], after) == 1 else "probably has"
                text = f"Keep the {top.label}: {spot.name(after)} {has} the {likely[-1].label}."
        yield spot.lowest, spot.says(text)
    elif spot.trick.best.suit is not spot.trick.suit:
        yield spot.lowest, spot.says(f"The trick has been trumped, so the lowest {kind} will do.")
    else:
        text = spot.varied(
            f"No {kind} in {spot.place(spot.seat)} beats {spot.winning}, so the lowest will do.",
            f"{capital(spot.winning)} is too high to beat, so play low.",
            f"This hand cannot top {spot.winning}, so a low {kind} goes.",
        )
        yield spot.lowest, spot.says(text)
