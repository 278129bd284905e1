"""For a player who wants no tricks: a nil bidder, or one who is avoiding bags."""

from engine.cards import Card, Suit
from engine.coach.facts import Remark
from engine.games.spades.points.point import (
    Measure,
    Point,
    Points,
    beaten_by,
    fewer,
    is_higher,
    lacks,
    side_wins,
    takes,
    wins,
    wins_later,
)
from engine.games.spades.spot import SpadesSpot
from engine.words import capital, cards_text, count_of, listed


def to_lose(spot: SpadesSpot, card: Card, other: Card) -> Points:
    if spot.is_lead:
        yield from _leading(spot, card, other)
    elif not spot.loses(card):
        yield from _going_over(spot, card, other)
    elif not spot.loses(other):
        yield from _going_under(spot, card, other)
    elif is_higher(card, other):
        yield from _unloading(spot, card, other)
    elif card.suit is not other.suit:
        yield from _throwing(spot, card, other)


def _unloading(spot: SpadesSpot, card: Card, other: Card) -> Points:
    """Both cards lose this trick, and they are of one suit."""
    it, winning = f"the {card.label}", capital(spot.winning)
    question = f"{winning} is winning. What can you safely be rid of?"
    if spot.is_void and card.suit is not Suit.SPADES:
        text = f"A card thrown away cannot win, so throw a high {card.suit.singular}."
        if not spot.are_equals(card, spot.suit_of(card.suit)[0]):
            text = f"A card thrown away cannot win, so this is a safe time to be rid of {it}."
    elif spot.trick.best.suit is not card.suit:
        text = f"The trick has been trumped, so even {it} cannot win it."
    elif spot.partner_is_winning and spot.seat in spot.live_nils:
        text = f"{winning} covers you, so you can be rid of {it}."
    else:
        text = f"{capital(it)} cannot beat {spot.winning}, so this is a safe time to be rid of it."
    later = fewer(wins_later(spot, spot.seat))
    yield Point(question, Remark(text), _worth_keeping(spot, other, card), later)
    yield Point(question, Remark(text))


def _escape(spot: SpadesSpot) -> Measure:
    """Partner's tricks are no harm to a nil, but they are bags like any other."""
    is_nil = spot.seat in spot.ours.nils
    return fewer(takes(spot.seat) if is_nil else takes(*spot.side.seats))


def _worth_keeping(spot: SpadesSpot, low: Card, high: Card) -> Remark:
    start = f"The {low.label} is worth keeping"
    if not spot.above(low):
        return Remark()
    if not spot.below(low):
        return beaten_by(spot, low, f"{start}, to lose with later: ")
    return Remark(f"{start}, as it is easier to lose with than the {high.label}.")


def _going_under(spot: SpadesSpot, card: Card, other: Card) -> Points:
    is_beatable = (
        spot.above(other) or spot.ruff_risk(other.suit, *spot.opponents, spot.partner) > 0.3
    )
    how = "may take" if is_beatable else "will probably take"
    unwanted = "you must not win" if spot.seat in spot.live_nils else "you do not want"
    if _can_count(spot):
        unwanted = "you can do without, as "
        unwanted += (
            "the bid can be made later"
            if spot.is_bid_at_risk
            else "your top spades will make the bid"
        )
    it = f"The {other.label} {'is a trump, and ' * spot.is_void}"
    fault = Remark(f"{it}{'takes' if spot.is_sure(other) else how} a trick that {unwanted}.")
    if spot.must_win(other) and (spot.is_bid_open or spot.seat not in spot.ours.nils):
        fault = Remark(f"The {other.label} can wait, as it wins a trick whenever you play it.")
    question = f"{capital(spot.winning)} is winning. Does your side need this trick?"
    if spot.seat in spot.live_nils:
        question = f"Which of your cards would lose to {spot.winning}?"
    losers = [each for each in spot.legal if spot.loses(each)]
    does = f"The {card.label} stays under {spot.winning}."
    if spot.is_void and card.suit is not Suit.SPADES:
        does = f"The {card.label} is not a spade, so it cannot win this trick."
        if spot.height(card) > 0.5 and spot.hidden(card.suit) and len(spot.hand) > 2:
            risk = "won a bag"
            if spot.seat in spot.live_nils:
                risk = "broken your nil"
            elif spot.ours.needed > spot.record.tricks_left:
                risk = "saved them from a bag"
            does = f"The {card.label} cannot win this trick, but later it might have {risk}."
    elif spot.follows and card == losers[0] and spot.lower_than(card):
        question = f"How high can you go, and still lose to {spot.winning}?"
        does = f"The {card.label} is your highest card that stays under {spot.winning}."
    yield Point(question, Remark(does), fault, _escape(spot))
    if spot.partner_is_winning:
        text = f"Leave the trick to {spot.winning}, so that partner has to lead next, and not you."
        question = "Your side is winning this trick. Who should lead to the next?"
        yield Point(question, Remark(text), claim=fewer(wins_later(spot, spot.seat)))
    else:
        yield Point(question, Remark(does), claim=fewer(wins(spot, spot.seat)))


def _going_over(spot: SpadesSpot, card: Card, other: Card) -> Points:
    it, later = f"the {card.label}", fewer(wins_later(spot, spot.seat))
    if is_higher(other, card):
        if not spot.to_play:
            return
        # For bags, a trick that partner wins is as bad.
        is_nil = spot.seat in spot.ours.nils
        seats = [seat for seat in spot.to_play if is_nil or seat is not spot.partner]
        able = (s for s in seats if not spot.is_out(s, card.suit) or spot.ruffer(card.suit, s))
        if not (spot.may_beat(card, *seats) or spot.ruffer(card.suit, *seats)):
            return
        who = listed(map(spot.name, list(able) or seats), "or")
        does = f"{capital(it)} is easier than the {other.label} for {who} to beat."
        if spot.follows and spot.loses(spot.lowest) and spot.above(card):
            does = f"This time, go over: {who} may well beat {it}, and your lower cards are"
            does += " worth more later."
        if len(spot.winners) == len(spot.legal):
            does = f"Anything of yours beats {spot.winning}, so go low, for {who} to beat you."
        question = "Who has still to play, and how can you help them to beat you?"
        fault = Remark(f"The {other.label} is likelier to take the trick.")
        yield Point(question, Remark(does), fault, _escape(spot))
        return
    question = "Which of your cards may be hard to lose with later? Is this the time for it?"
    keep = _worth_keeping(spot, other, card) if is_higher(card, other) else Remark()
    is_ours = spot.partner_is_winning and not spot.threats(spot.trick.best)
    if len(spot.winners) == len(spot.legal):
        question = f"You cannot get under {spot.winning}. Which card is best used up?"
        does = f"Anything of yours beats {spot.winning}, so use up {it} now."
    elif is_ours and spot.seat not in spot.ours.nils:
        question = "This trick looks like your side's anyway. What could you use up on it?"
        does = f"{capital(spot.winning)} is winning for your side anyway, so use up {it} on it."
        may_be_trumped = any(not spot.is_out(seat, Suit.SPADES) for seat in spot.to_play)
        if may_be_trumped and spot.trick.best.suit is not Suit.SPADES:
            does = f"Only a trump can beat {spot.winning}, so this is a good time to use up {it}."
    elif spot.must_win(card):
        does = f"{capital(it)} will win a trick whenever you play it, so use it up now."
    elif spot.may_beat(card, *spot.to_play) and card.suit is spot.trick.suit:
        who = listed((spot.name(s) for s in spot.to_play if spot.may_beat(card, s)), "or")
        does = f"{capital(it)} is a risk at any time, and now {who} may still beat it."
        if spot.loses(other):
            does = f"This time, go over. {does}"
    elif _can_count(spot):
        question, does = _while_needed(spot, card)
    else:
        does = f"{capital(it)} is likely to win a trick sooner or later, so use it up now."
    yield Point(question, Remark(does), keep, later)
    if card.suit is not other.suit:
        yield from _no_danger(spot, card, other)


def _can_count(spot: SpadesSpot) -> bool:
    """Whether a trick won by this seat would go toward a bid that can still be made."""
    return spot.is_bid_open and spot.seat not in spot.ours.nils


def _while_needed(spot: SpadesSpot, card: Card) -> tuple[str, str]:
    needed = count_of(spot.ours.needed, "more trick")
    return (
        f"Your side needs {needed}. Which of your cards would you like to use up on that?",
        f"The {card.label} can count toward the bid now, but later it might win a bag.",
    )


def _throwing(spot: SpadesSpot, card: Card, other: Card) -> Points:
    question = f"You have no {spot.trick.suit.plural}. Which card would you most like to be rid of?"
    it, suit = f"The {card.label}", card.suit
    danger = fewer(wins(spot, spot.seat, suit))
    if suit is Suit.SPADES:
        does = Remark(f"{it} goes under {spot.winning}: a rare chance to be rid of a trump.")
        yield Point(question, does, claim=danger if spot.seat in spot.live_nils else None)
    elif not spot.above(card) and spot.hidden(suit):
        does = beaten_by(spot, card, end=", so throw it while you can")
        yield Point(question, does, claim=danger)
        yield Point(question, does)
    elif spot.below(card) and card == spot.suit_of(suit)[-1] and not spot.equals_of(card):
        text = f"{it} has no low {suit.singular} to guard it, so throw it while you can."
        yield Point(question, Remark(text), claim=danger)
    elif spot.below(card):
        text = f"{it} might have to win a {suit.singular} trick, so throw it while you can."
        yield Point(question, Remark(text), claim=danger)
    yield from _emptying(spot, card)
    yield from _no_danger(spot, card, other)


def _emptying(spot: SpadesSpot, card: Card) -> Points:
    suit = card.suit
    if suit is not Suit.SPADES and len(spot.suit_of(suit)) == 1 and spot.hidden(suit):
        text = f"The {card.label} is your last {suit.singular}, so you can throw away a high card"
        question = "Is there a suit that you could run out of? What would that let you do?"
        does = Remark(f"{text} when {suit.plural} are led.")
        if any(spot.below(each) for each in spot.hand if each.suit not in (suit, Suit.SPADES)):
            yield Point(question, does, claim=fewer(wins_later(spot, spot.seat)))


def _no_danger(spot: SpadesSpot, card: Card, other: Card) -> Points:
    """Why the other card, of another suit, is the one to hold on to."""
    question = "Which of your high cards have low ones to guard them, and which have none?"
    it, suit, top = f"The {other.label}", other.suit, spot.suit_of(other.suit)[0]
    if (
        other in spot.lower_than(top)
        and spot.below(top)
        and (spot.above(top) or spot.seat in spot.live_nils)
    ):
        text = f"{it} guards your {top.label}: it is a low card to play when {suit.plural} are led."
        if len(spot.lower_than(top)) > 2:
            text = f"{it} is worth keeping, to lose a later {suit.singular} trick with."
        # The lowest card is a guard whether or not the suit comes to be led.
        guarded = None if other == spot.suit_of(suit)[-1] else fewer(wins(spot, spot.seat, suit))
        yield Point(question, fault=Remark(text), claim=guarded)
    if not spot.hidden(suit):
        if suit is not Suit.SPADES and not spot.is_lead and spot.hidden(card.suit):
            fault = beaten_by(spot, other, f"{it} can win only if you lead it: ")
            yield Point(question, fault=fault)
    elif not spot.below(other):
        yield Point(question, fault=beaten_by(spot, other, f"{it} is safe to keep: "))
    elif len(guards := spot.lower_than(other)) > len(spot.lower_than(card)):
        text = f"{it} can wait, as you have the {cards_text(guards[-2:])} to play first."
        yield Point(question, fault=Remark(text))
    elif spot.height(other) <= min(0.5, spot.height(card) - 0.15):
        yield Point(question, fault=beaten_by(spot, other, f"{it} is less of a danger: "))


def good_to_lose_with(spot: SpadesSpot, card: Card) -> Remark:
    return beaten_by(spot, card, f"The {card.label} is a good card to lose with: ")


def _leading(spot: SpadesSpot, card: Card, other: Card) -> Points:
    question = "Which lead is the likeliest to be beaten?"
    suit, escape, later = card.suit, _escape(spot), fewer(wins_later(spot, spot.seat))
    seat = spot.ruffer(suit, *spot.opponents)
    is_willing = spot.theirs.needed or spot.is_bid_open or spot.theirs.live_nils
    if seat and is_willing and not spot.ruffer(other.suit, seat):
        does = lacks(spot, seat, suit, f", and may trump the {card.label}")
        yield Point("Which suit might they trump, and so take the trick?", does, claim=escape)
    if spot.height(card) <= 0.5 and spot.height(card) < spot.height(other):
        does = good_to_lose_with(spot, card)
        fault = Remark(f"The {other.label} is likelier to take the trick.")
        is_trumped = spot.ruffer(other.suit, *spot.opponents)
        if spot.must_win(other):
            fault = Remark(f"The {other.label} is sure to take the trick.")
        elif len(spot.above(other)) <= 2 and spot.height(other) > 0.5 and not is_trumped:
            fault = beaten_by(spot, other, f"The {other.label} may well take the trick: ")
        yield Point(question, does, fault, escape)
    elif (
        spot.above(card) and not spot.above(other) and not spot.ruffer(other.suit, *spot.opponents)
    ):
        does = beaten_by(spot, card, f"The {card.label} may rid you of the lead: ")
        how = "sure" if spot.must_win(other) else "likely"
        fault = beaten_by(spot, other, f"The {other.label} is {how} to take the trick: ")
        yield Point(question, does, fault, escape)
    question = "Which of your cards may be hard to lose with later? Is this the time for it?"
    if spot.height(card) >= 0.4 and (
        not spot.above(card) or len(spot.lower_than(card)) < len(spot.hidden(suit))
    ):
        if spot.above(card):
            question = "Which of your high cards could still be beaten, if you led it now?"
            text = f"The {card.label} can still be beaten now, but later it may have to win."
        elif spot.must_win(card):
            text = f"The {card.label} wins whenever you play it, so use it up now."
        elif seat:
            text = f"{seat.label} may trump the {card.label}, and so rid you of it."
        elif _can_count(spot):
            question, text = _while_needed(spot, card)
        else:
            text = f"The {card.label} is likely to win sooner or later, so use it up now."
        is_nil = spot.seat in spot.live_nils
        use = "play under a later lead" if is_nil else "give up the lead with later"
        keep = Remark(f"The {other.label} is worth keeping, to {use}.")
        is_exit = len(spot.above(other)) > len(spot.above(card))
        yield Point(question, Remark(text), keep if is_exit else Remark(), later)
    is_spade = suit is Suit.SPADES and other.suit is not suit
    heirs = [c for c in spot.suit_of(suit) if c.rank > card.rank and len(spot.above(c)) == 1]
    if is_spade and heirs and _can_count(spot) and spot.above(card) == spot.hidden(suit):
        text = f"The {card.label} loses to the {spot.above(heirs[0])[0].label}, and then your "
        yield Point(
            "Could you lose a trick now, and still be sure of one later?",
            Remark(f"{text}{heirs[0].label} is sure to win." * (len(spot.hidden(suit)) == 1)),
            claim=fewer(side_wins(spot)),
        )
    may_have_one = spot.chance_of_void(spot.partner, suit) < 0.5
    if is_spade and may_have_one and spot.seat not in spot.live_nils:
        yield Point(
            "Spades are hard to lose with. How could your side be rid of some?",
            Remark("A spade lead may use up two of your side's spades on one trick."),
            claim=fewer(side_wins(spot, suit)),
        )
    if suit is not other.suit:
        yield from _emptying(spot, card)
        yield from _no_danger(spot, card, other)
