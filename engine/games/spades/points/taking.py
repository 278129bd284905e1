"""Playing to another's lead, for a player who wants tricks."""

from engine.cards import QUEEN, TEN, Card, Suit
from engine.coach.facts import Remark
from engine.games.spades.points.point import (
    Point,
    Points,
    beaten_by,
    fewer,
    is_higher,
    lacks,
    ruffs,
    side_wins,
    takes,
    wins,
    wins_later,
)
from engine.games.spades.spot import SpadesSpot
from engine.words import capital, cards_text


def to_win(spot: SpadesSpot, card: Card, other: Card) -> Points:
    if not spot.loses(card) and (spot.loses(other) or is_higher(card, other)):
        yield from _going_up(spot, card, other)
    elif is_higher(other, card) or not spot.loses(other) or _is_undertrumping(spot, card, other):
        yield from _holding_back(spot, card, other)
    elif spot.is_void and card.suit is not other.suit:
        yield from _throwing(spot, card, other)


def _is_undertrumping(spot: SpadesSpot, card: Card, other: Card) -> bool:
    return spot.is_a_discard(card) and other.suit is Suit.SPADES


def how_it_stands(spot: SpadesSpot, card: Card) -> Remark:
    """The prospects of a card that beats the best so far."""
    it, after, suit = f"the {card.label}", spot.seat.left, spot.trick.suit
    if spot.position == 4:
        how = "trumping with " * spot.is_void
        return Remark(f"You play last, so {how}{it} is sure to take the trick.")
    if after in spot.live_nils and spot.above(card):
        text = f"{capital(it)} beats {spot.winning}, and {after.label}, who bid nil,"
        return Remark(f"{text} will not want to go higher.")
    if spot.is_void:
        how = "overtrumps" if spot.trick.best.suit is card.suit else "is a trump, so it beats"
        return Remark(f"{capital(it)} {how} {spot.winning}.")
    if spot.ruffer(suit, after):
        return lacks(spot, after, suit, f", but would have to spend a trump to beat {it}")
    if not spot.threats(card):
        if spot.above(card):
            return spot.unbeaten(card, after)
        may_be_trumped = spot.ruff_risk(suit, after) > 0.25 and after not in spot.live_nils
        end = "only a trump can take the trick" if may_be_trumped else "it should take the trick"
        return beaten_by(spot, card, end=f", so {end}")
    if len(spot.threats(card)) > 3:
        if spot.partner_is_winning:
            return Remark(f"{capital(it)} makes {after.label} go higher to win.")
        return Remark(f"{capital(it)} beats {spot.winning}, and makes {after.label} go higher.")
    return spot.price_of(card)


def second_hand_low(spot: SpadesSpot, card: Card) -> Remark:
    """For a small card that happens to beat the lead, and is no try for the trick."""
    is_low = spot.follows and card == spot.lowest and spot.height(card) < 1 / 3
    return Remark(
        "Second to play, go low: partner has still to play." * (is_low and spot.position == 2)
    )


def _can_leave_it(spot: SpadesSpot) -> bool:
    """Whether partner has still to play, wants tricks, and may be able to take this one."""
    is_willing = spot.partner in spot.to_play and spot.partner not in spot.ours.nils
    return is_willing and spot.partner_may_beat(spot.trick.best)


def _going_up(spot: SpadesSpot, card: Card, other: Card) -> Points:
    after, suit, stands = spot.seat.left, spot.trick.suit, how_it_stands(spot, card)
    ours = takes(spot.seat) if spot.partner in spot.ours.nils else takes(*spot.side.seats)
    cheap = Remark(f"The {other.label} makes it easier for {after.label} to win.")
    if after in spot.live_nils:
        cheap = Remark()  # Nothing would suit this side better.
    if not spot.loses(other):
        if spot.is_void:
            stands = Remark(f"{after.label} may be out of {suit.plural} too, so trump high.")
            if spot.is_out(after, suit):
                stands = lacks(spot, after, suit, " either, so trump high")
        if spot.to_play:
            question = f"{after.label} plays next. How high must you go?"
            yield Point(question, stands, cheap, ours)
            if spot.is_void:
                yield Point(question, stands, cheap, side_wins(spot, Suit.SPADES))
    elif spot.partner_is_winning and spot.partner in spot.ours.nils:
        yield Point(
            "Partner's nil has failed. Do partner's tricks help your bid?",
            Remark(f"Partner's tricks do not count toward the bid, so beat {spot.winning}."),
            Remark(f"The {other.label} leaves it winning."),
            ours,
        )
    elif spot.partner_is_winning:
        risk = "may not be high enough" if spot.threats(spot.trick.best) else "may be trumped"
        doubt = f"{capital(spot.winning)} {risk}"
        does = Remark(f"{doubt}, so trump it.") if spot.is_void else Remark(f"{doubt}.") + stands
        if spot.to_play:
            yield Point(f"Is {spot.winning} sure to win this trick?", does, cheap, ours)
        tops = (c for c in spot.hand if c != card and not (spot.above(c) or spot.theirs.live_nils))
        for top in (
            c for c in tops if c.suit is Suit.SPADES or not spot.ruffer(c.suit, *spot.opponents)
        ):
            yield Point(
                "Your side is winning this trick. Who should lead to the next?",
                Remark(
                    f"The {card.label} takes over the lead, to play your top {top.suit.singular}."
                ),
                Remark(f"The {other.label} may leave partner on lead."),
                wins_later(spot, spot.seat, top.suit),
            )
    else:
        question = f"{capital(spot.winning)} is winning. Can your side afford to let it?"
        is_thrown = other.suit not in (suit, Suit.SPADES)
        loser = "Throwing a card away" if is_thrown else f"The {other.label}"
        fault = Remark(f"{loser} leaves the trick to them.")
        if _can_leave_it(spot):
            question = f"Can you count on partner to beat {spot.winning}?"
            fault = Remark(f"{loser} leaves the trick to partner, who may not manage it.")
        if spot.follows and suit is not Suit.SPADES and not spot.above(card):
            late = Remark(f"Held back, the {card.label} may be trumped or never get its turn.")
            question = f"Will you get a better chance than this to win a {suit.singular} trick?"
            yield Point(question, stands, late, wins(spot, spot.seat, suit))
        yield Point(question, stands, fault, ours)
        if spot.is_void:
            yield Point(question, stands)
    if spot.follows and spot.threats(card) and spot.to_play and len(spot.hidden(suit)) > 3:
        text = f"The {card.label} makes {after.label} spend a higher card to win, which may set up"
        does = Remark(f"{text} a {suit.singular} trick for your side.")
        yield Point(
            f"{after.label} plays next. How high must you go?", does, cheap, side_wins(spot, suit)
        )
    if spot.is_a_discard(other) and spot.below(other) and not spot.above(other):
        question = "You cannot follow suit. Which cards could still win a trick?"
        yield Point(
            question, fault=worth_keeping(spot, other), claim=wins(spot, spot.seat, other.suit)
        )
    if spot.is_void and spot.loses(other) and len(spot.above(card)) > len(spot.equals_of(card)):
        does = Remark(f"The {card.label} may never win a trick unless it trumps one.")
        question = "Will your small spades get a better chance than this?"
        yield Point(question, does, claim=wins(spot, spot.seat, Suit.SPADES))


def worth_keeping(spot: SpadesSpot, card: Card) -> Remark:
    start = f"The {card.label} is worth keeping"
    if spot.must_win(card):
        return beaten_by(spot, card, f"{start} for a sure trick: ")
    if (twins := spot.equals_of(card)) and not spot.above(card):
        text = f"{start}: it could win one more trick, after your {cards_text(twins)}."
        return Remark("" if twins[2:] and spot.hidden(Suit.SPADES) else text)
    if len(spot.above(card)) <= 2 and spot.height(card) > 0.5:
        return beaten_by(spot, card, f"{start}: ")
    if card.suit is Suit.SPADES and spot.is_void:
        return Remark(f"{start}, as a trump for a later trick.")
    has_a_hope = card.suit is Suit.SPADES or (len(spot.above(card)) <= 3 and spot.below(card))
    return Remark(f"{start}, since it may win a later trick." if has_a_hope else "")


def _holding_back(spot: SpadesSpot, card: Card, other: Card) -> Points:
    after, winning = spot.seat.left, capital(spot.winning)
    low = "play low" if is_higher(other, card) else "save your trumps"
    if is_higher(other, card) and (spot.lower_than(card) or spot.is_void):
        low = "save your best card"
    keep = worth_keeping(spot, other)
    if spot.is_void and not spot.suit_of(Suit.SPADES):
        question = "You cannot follow suit. Which cards could still win a trick?"
        does = Remark(f"You cannot take this trick, so throw a low {card.suit.singular}.")
    elif spot.partner_is_winning and spot.partner not in spot.ours.nils and spot.loses(card):
        question = "Look at who is winning this trick. How much need you spend on it?"
        does = Remark(f"{winning} is winning already, so {low}.")
        if threats := spot.threats(spot.trick.best):
            does = Remark(f"{winning} may be beaten, but it is better to {low}.")
            if spot.follows and all(spot.threats(each) == threats for each in spot.winners):
                does = Remark(f"You can do no better than {spot.winning}, so {low}.")
        seat = spot.ruffer(card.suit, *spot.opponents)
        if seat and spot.is_a_discard(card) and card.is_honour and not spot.above(card):
            does += lacks(spot, seat, card.suit, f", and might trump the {card.label} anyway")
    elif not spot.loses(card):
        question = f"You can beat {spot.winning}. How much need you spend on it?"
        does = Remark(f"The {card.label} is enough to beat {spot.winning}.")
        if spot.partner_is_winning and len(spot.winners) == len(spot.legal):
            question = f"You cannot get under {spot.winning}. How much need you spend?"
            does = Remark(f"Anything of yours beats {spot.winning}, so spend as little as you can.")
            if spot.lower_than(card):
                does = how_it_stands(spot, card)
        elif spot.is_void and spot.lower_than(card) and not spot.loses(spot.lower_than(card)[0]):
            does = Remark(f"The {card.label} is a high enough trump to beat {spot.winning}.")
        elif spot.is_void and spot.partner_is_winning:
            does = Remark(f"{winning} may not hold, and the {card.label} is a high enough trump.")
        elif spot.is_void:
            does = Remark(f"Even the {card.label} is a high enough trump to beat {spot.winning}.")
        elif spot.to_play and spot.ruffer(spot.trick.suit, after):
            does = lacks(spot, after, spot.trick.suit, f" and may trump, so {low}")
        elif second := second_hand_low(spot, card):
            does = second
        elif spot.threats(card) != spot.threats(other) and after not in spot.live_nils:
            text = f"The {card.label} beats {spot.winning}, and costs little if {after.label}"
            does = Remark(f"{text} goes higher.")
    elif not spot.winners:
        question = f"Can you beat {spot.winning}? If not, what is worth keeping?"
        does = Remark(f"You cannot beat {spot.winning}, so {low}.")
    elif spot.loses(other):
        question = f"If you leave {spot.winning} alone, what is worth keeping?"
        does = Remark(
            f"The {card.label} is your cheapest way to let this trick go."
            if card == spot.suit_of(card.suit)[-1]
            else ""
        )
    elif spot.position < 4 and spot.ruffer(spot.trick.suit, after) and not spot.is_sure(other):
        question = f"What could {after.label} do to a good card of yours?"
        does = lacks(spot, after, spot.trick.suit, f" and may trump over you, so {low}")
    elif _can_leave_it(spot):
        question = "Partner plays last to this trick. Is there any hurry?"
        does = Remark(f"Partner plays last and may take this trick, so {low}.")
    else:
        question = f"You could beat {spot.winning}. Is this the best trick for that card?"
        does = Remark(f"Let {spot.winning} go, so as to have the {other.label} for another trick.")
        if spot.is_void and card.suit is not Suit.SPADES and spot.height(card) <= 0.5:
            text = (
                f"The {card.label} is a likely loser anyway, so giving up this trick costs little."
            )
            does = Remark(text)
    if spot.threats(other) and not spot.loses(other):
        above = spot.threats(other)
        what = f"the {cards_text(above, 'or')}" if len(above) <= 2 else "a higher card"
        risk = Remark(f"The {other.label} may be lost to {what} now, and does better later.")
        yield Point(question, does, risk, wins(spot, spot.seat, other.suit))
    yield from _guarding(spot, card, other, does)
    yield Point(question, does, keep, wins_later(spot, spot.seat, other.suit))
    yield Point(question, does)


def _guarding(spot: SpadesSpot, card: Card, other: Card, does: Remark) -> Points:
    """An honour needs a smaller card to play under each higher one."""
    holding = spot.suit_of(other.suit)
    for place, honour in enumerate(holding if card.suit is not other.suit else ()):
        above = spot.above(honour)
        is_needed = 0 < len(holding) - place - 1 <= len(above) <= 3
        is_high = honour.rank >= TEN or (len(above) == 1 and spot.below(honour))
        if is_high and is_needed and other in spot.lower_than(honour):
            text = f"The {other.label} guards your {honour.label}, by giving you a small card "
            yield Point(
                "Which of your high cards need a small one beside them?",
                does,
                Remark(f"{text}to play under the {cards_text(above, 'or')}."),
                wins_later(spot, spot.seat, other.suit),
            )
            return


def _throwing(spot: SpadesSpot, card: Card, other: Card) -> Points:
    question = "You cannot follow suit. Which cards could still win a trick?"
    holding, kept, suit = spot.suit_of(card.suit), spot.suit_of(other.suit), other.suit
    yield from _guarding(spot, card, other, Remark())
    is_better = (len(spot.above(other)), -other.rank) < (len(spot.above(card)), -card.rank)
    if is_better or suit is Suit.SPADES:
        yield Point(question, fault=worth_keeping(spot, other), claim=wins(spot, spot.seat, suit))
    elif not spot.above(other):
        text = f"The {other.label} is worth keeping, as {suit.plural} are likelier to be led"
        fault = Remark(f"{text} than {card.suit.plural}.")
        yield Point(question, fault=fault, claim=wins(spot, spot.seat, suit))
    twins = spot.equals_of(card)
    if twins and len(kept) == 1 and not spot.above(other):
        does = Remark(f"The {card.label} can go, since your {twins[0].label} does the same work.")
        yield Point(question, does, worth_keeping(spot, other), wins(spot, spot.seat, suit))
    is_alone = len(holding) == 1 and not spot.live_nils
    if is_alone and len(spot.above(card)) < 2 and spot.may_hold(card.suit, spot.partner)[2:]:
        does = Remark(f"The {card.label} might get in the way of partner's {card.suit.plural}.")
        blocked = wins(spot, spot.partner, card.suit)
        yield Point("Could one of your high cards get in partner's way?", does, claim=blocked)
    will_last = len(kept) <= 4 or not spot.hidden(Suit.SPADES)
    if spot.above(other) and not spot.above(kept[0]) and will_last:
        text = f"The {other.label} may win after your {kept[0].label}, as {suit.plural} run out."
        yield Point(question, fault=Remark(text), claim=wins(spot, spot.seat, suit))
    if spot.has_a_small_spade and len(holding) <= min(2, len(kept)) and spot.hidden(card.suit):
        yield Point(
            "You cannot follow suit. Could that help you to trump later?",
            shortening(spot, card),
            claim=ruffs(spot.seat, led=card.suit),
        )
    if len(kept) == 1 and spot.may_beat(other, spot.partner):
        text = f"The {other.label} is your only way to lead a {suit.singular} to partner."
        question = "You cannot follow suit. Which suit might you want to lead later?"
        yield Point(question, fault=Remark(text), claim=wins(spot, spot.partner, suit))
    seat = spot.ruffer(card.suit, *spot.opponents)
    if seat and not spot.above(card) and not spot.ruffer(suit, *spot.opponents):
        does = lacks(spot, seat, card.suit, f", and might trump the {card.label} anyway")
        yield Point(question, does, claim=fewer(ruffs(seat, led=card.suit)))
    if len(spot.above(card)) >= len(holding) and spot.height(card) <= min(
        1 / 3, spot.height(other)
    ):
        yield Point(
            question, beaten_by(spot, card, f"The {card.label} is unlikely to win a trick: ")
        )


def shortening(spot: SpadesSpot, card: Card) -> Remark:
    it, kind = f"The {card.label}", card.suit.singular
    if len(spot.suit_of(card.suit)) == 1:
        return Remark(f"{it} is your last {kind}, so you can trump the next one.")
    left = next(each for each in spot.suit_of(card.suit) if each != card)
    if left.rank >= QUEEN and (above := spot.above(left)):
        text = (
            f"{it} leaves you one {kind}, so you can soon trump that suit. That is worth the risk"
        )
        return Remark(f"{text} that your {left.label} falls under the {cards_text(above, 'or')}.")
    return Remark(f"{it} leaves you one {kind}, so you can soon trump that suit.")
