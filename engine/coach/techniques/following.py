"""Following suit, to win the trick or leave it to partner."""

from engine.cards import ACE, FULL_HAND, JACK, Card, in_suit
from engine.coach import rivals
from engine.coach.facts import BeatenOnlyBy, Length, Remark
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.coach.techniques.playing_low import follow_low, second_hand_low
from engine.words import capital


@technique(None)
def only_card(spot: Spot) -> Finds:
    if len(spot.legal) == 1:
        card = spot.legal[0]
        kind = card.suit.singular if spot.follows and len(spot.hand) > 1 else "card"
        yield card, spot.says(f"It is {spot.whose(spot.seat)} last {kind}.")


@technique("spare-partners-winner", rivals.higher)
def spare_partners_winner(spot: Spot) -> Finds:
    if not (spot.follows and spot.partner_is_winning):
        return
    best, last = spot.trick.best, spot.seat.left
    if spot.position == 3 and spot.ruff_risk(spot.trick.suit, last) == 1:
        text = f"{capital(spot.name(last))} can trump whatever is played, so the lowest will do."
        yield spot.lowest, spot.says(text, Length((last,), spot.trick.suit, 0))
    elif spot.position == 4 and spot.lowest in spot.winners:
        text = f"Any of {spot.whose(spot.seat)} {best.suit.plural} wins the trick"
        yield spot.lowest, spot.says(f"{text}, so the lowest will do.")
    elif spot.position == 4 or best.rank == ACE:
        yield spot.lowest, spot.says(f"{capital(spot.winning)} is enough, so the lowest will do.")
    elif not spot.threats(best) and spot.lowest in spot.winners:
        yield spot.lowest, spot.unbeaten(best, last) + Remark("So the lowest card is enough.")
    elif not spot.threats(best):
        yield (
            spot.lowest,
            spot.unbeaten(best, last) + Remark(f"Leave the trick to {spot.winning}, and play low."),
        )
    elif spot.winners and spot.threats(spot.legal[0]) == spot.threats(best):
        text = f"A higher card would do no better than {spot.winning}, so the lowest will do."
        if spot.lowest in spot.winners:
            text = f"The {spot.legal[0].label} would do no better here, so the lowest will do."
        yield spot.lowest, spot.says(text, BeatenOnlyBy(best, (last,), spot.threats(best)))


def _held_up_enough(spot: Spot, card: Card) -> Remark:
    """For declarer, who has let them win an earlier round while holding this top card."""
    suit, is_declarer = card.suit, spot.partner in spot.view.hands
    lost = (t for t in spot.record.finished if t.best.suit is suit and t.winner in spot.opponents)
    let_go = (t for t in lost if t.leader in spot.opponents and t.best.rank < card.rank)
    if not is_declarer or spot.trumps or not any(let_go):
        return Remark()
    # Nobody holds up in their own long suit.
    if 2 * sum(len(in_suit(spot.view.dealt(seat), suit)) for seat in spot.side.seats) > FULL_HAND:
        return Remark()
    for seat in (each for each in spot.opponents if (each, suit) in spot.record.voids):
        text = f"{seat.label} has no more {suit.plural}, so there is no need to hold back again."
        return spot.says(text, Length((seat,), suit, 0))
    return Remark()


def _may_lose(spot: Spot, card: Card) -> str:
    """To the card that the next player is likeliest to beat it with."""
    after = spot.seat.left
    chances = {each: spot.chance(each, after) for each in reversed(spot.threats(card))}
    danger = max(chances, key=lambda each: max(0.6, chances[each]))
    if chances[danger] == 1:
        return f"would lose to the {danger.label}"
    # Of many small cards that would do, it is no matter who has which.
    is_telling = chances[danger] > 0.6 and (len(chances) < 3 or danger.rank >= JACK)
    whose = f", which {spot.name(after)} probably has" * is_telling
    return f"could lose to the {danger.label}{whose}"


@technique("win-cheaply")
def win_cheaply(spot: Spot) -> Finds:
    if not spot.follows or spot.position == 2:
        return
    enough = [card for card in spot.winners if not spot.threats(card)]
    if not enough or (spot.partner_is_winning and not spot.threats(spot.trick.best)):
        return
    card, last = enough[0], spot.seat.left
    if spot.position == 4:
        which = "cheapest" if len(enough) > 1 else "only"
        yield (
            card,
            _held_up_enough(spot, card)
            + spot.says(f"Last to play, the {card.label} is the {which} card that wins."),
        )
    else:
        if spot.winners == (card,) and not spot.partner_is_winning:
            opening = f"Only the {card.label} beats {spot.winning}."
        elif card == spot.lowest and spot.partner_is_winning:
            opening = f"The {card.label} is enough to win the trick."
        elif card == spot.winners[0] and not spot.partner_is_winning:
            opening = f"The {card.label} is enough to beat {spot.winning}."
        else:
            lower = [c for c in spot.winners if c.rank < card.rank] or [spot.trick.best]
            opening = f"Anything lower {_may_lose(spot, lower[-1])}."
        spare = "" if spot.are_equals(card, enough[-1]) else f"The {enough[-1].label} can wait."
        why = Remark() if card.rank == ACE else spot.unbeaten(card, last)
        yield card, Remark(opening) + why + Remark(spare)


@technique("third-hand-high", rivals.lower)
def third_hand_high(spot: Spot) -> Finds:
    if not (spot.follows and spot.position == 3 and spot.winners):
        return
    threats = spot.threats(spot.legal[0])
    card = next(card for card in spot.winners if spot.threats(card) == threats)
    is_no_gain = spot.partner_is_winning and spot.threats(spot.trick.best) == threats
    if not threats or card == spot.lowest or (is_no_gain and spot.is_searched):
        return
    if spot.is_searched and spot.is_beaten_perforce(card):
        return
    reason = Remark("Third to play, go high.") + spot.price_of(card)
    if card != spot.legal[0]:
        reason += Remark(f"The {spot.legal[0].label} would do no more.")
    yield card, reason


@technique("cover-an-honour", rivals.lower)
def cover_an_honour(spot: Spot) -> Finds:
    if not (spot.follows and spot.position == 2 and spot.winners):
        return
    led, card, after = spot.trick.best, spot.winners[0], spot.seat.left
    if led.rank < JACK:
        return
    if spot.is_searched and spot.is_likely_to_trump(after):
        return
    if not spot.threats(card):
        text = f"It captures their {led.label}."
        yield card, spot.says(text, BeatenOnlyBy(card, (after,)))
        return
    below = [c for c in spot.left(led.suit) if c.rank < led.rank]
    leads_from_sequence = bool(below) and spot.view.holder(below[0]) is spot.trick.leader
    # To give it as the reason, the card to be promoted must be a near one.
    near = below[: 2 if spot.is_searched else 3]
    may_promote = any(c in spot.hand or spot.chance(c, spot.partner) >= 0.3 for c in near)
    behind = in_suit(spot.view.hands.get(after, ()), led.suit)
    outlasts_dummy = 0 < len(behind) < len(spot.legal)
    if may_promote and not leads_from_sequence and not outlasts_dummy:
        text = (
            f"Cover the {led.label}. If they beat the {card.label}, they have spent "
            "two high cards on one trick, and a lower one of your side's may win later."
        )
        yield card, spot.says(text)


@technique("take-a-winner", rivals.lower)
def win_in_second_seat(spot: Spot) -> Finds:
    """The times when second hand should not play low."""
    if not (spot.follows and spot.position == 2):
        return
    tops = [card for card in spot.winners if not spot.threats(card)]
    if not tops:
        return
    card, led = tops[0], spot.trick.best
    fact = BeatenOnlyBy(card, (spot.seat.left,))
    is_alone = not spot.may_beat(led, spot.partner) and spot.ruff_risk(led.suit, spot.partner) < 0.5
    if spot.ruff_risk(led.suit, spot.seat.left) == 1 and (is_alone or len(tops) > 1):
        text = f"Beat the {led.label}, so that they must use a trump to win the trick."
        if card == spot.lowest:
            text = f"{capital(spot.name(spot.seat.left))} can trump this trick, so play low."
        yield card, spot.says(text, fact)
    elif is_alone:
        has_any = spot.may_hold(led.suit, spot.partner)
        lacked = f"{led.suit.singular} above the {led.label}" if has_any else led.suit.plural
        text = f"{capital(spot.does(spot.partner, 'have'))} no {lacked}, so it is up to this hand."
        for lower in (each for each in spot.winners[:1] if spot.threats(each)):
            text += f" The {lower.label} {_may_lose(spot, lower)}."
        yield card, spot.says(text, fact, BeatenOnlyBy(led, (spot.partner,)))
    elif len(tops) > 1 and not (spot.is_searched and spot.rounds_to_come(led.suit) < 2):
        text = f"The {card.label} can be spared, with the {tops[-1].label} still to come."
        yield card, spot.says(text) + spot.unbeaten(card, spot.seat.left)
    elif (
        spot.ruff_risk(led.suit, spot.trick.leader) > 0.5 > spot.ruff_risk(led.suit, spot.seat.left)
    ):
        text = f"The {card.label} may be trumped if it waits for the next {led.suit.singular} lead."
        yield card, spot.says(text)


def doomed_finesse(spot: Spot, card: Card) -> Remark:
    """Declarer goes up with a top card, because the count puts their honour behind."""
    if not (spot.follows and spot.is_top(card) and spot.partner in spot.view.hands):
        return Remark()
    for honour in (each for each in spot.winners if each.is_honour):
        threats = spot.threats(honour)
        if len(threats) == 1 and spot.chance(threats[0], spot.seat.left) == 1:
            lose = Remark(f"A finesse with the {honour.label} would lose.")
            return spot.placed(threats[0], spot.seat.left) + lose
    return Remark()


IN_ORDER = (
    spare_partners_winner,
    win_cheaply,
    third_hand_high,
    cover_an_honour,
    win_in_second_seat,
    second_hand_low,
    follow_low,
)
