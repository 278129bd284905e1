"""Says what a card did and what it means now, as one seat sees it.

Another player's own reason for a card would give their hand away, so it is never used here.
"""

from collections.abc import Callable, Iterator

from engine.cards import JACK, SUITS, Card, in_suit
from engine.coach.facts import BeatenOnlyBy, Holds, Length, Remark
from engine.coach.insight import Insight
from engine.seats import SEATS, Seat
from engine.tricks import Trick
from engine.words import capital, cards_text, count_of, spelled

Aside = Callable[[Insight, Card], Remark]
"""A game's words for another player's card that looks like a blunder."""

_OVERTAKEN = "The {} was not needed to win, but it moves the lead."
_OVERTAKEN_UNSEEN = (
    "The {} was not needed to win: {who} may have had no choice, or may want the lead."
)
_FALLEN = "The {} is a high card to waste: {who} may have no smaller one."


def narrate(
    before: Insight, after: Insight, card: Card, reason: Remark | None, aside: Aside
) -> Remark:
    """`reason` is said of one's own card, in place of where it leaves the trick."""
    seat, trick = before.record.turn, after.record.tricks[-1]
    rest = Remark() if card.suit is trick.suit else _who_has_the_rest(before, after, seat, trick)
    if forced := _forced(before, card):
        remark = forced
    elif reason or (rest and trick.best != card):
        remark = _action(before, card, Remark(".")) + (reason or Remark())
    else:
        remark = _action(before, card, _standing(before, after, card))
    remark += rest
    if trick.is_complete:
        remark += _outcome(after, trick) + _promoted(after, trick)
    if not (forced or before.view.is_my_turn):
        remark += aside(before, card)
    return remark


def _forced(before: Insight, card: Card) -> Remark:
    seat, trick = before.record.turn, before.record.trick
    hand = before.view.hands.get(seat)
    if before.record.cards_left(seat) == 1:
        return Remark(f"{capital(before.whose(seat))} last card, the {card.label}.")
    if hand and trick.cards and in_suit(hand, trick.suit) == (card,):
        return Remark(f"{capital(before.whose(seat))} last {card.suit.singular}, the {card.label}.")
    return Remark()


def _action(before: Insight, card: Card, ending: Remark) -> Remark:
    seat, trick = before.record.turn, before.record.trick
    if not trick.cards:
        text = f"{before.does(seat, 'lead')} the {card.label}"
    elif card.suit is trick.suit:
        text = f"{before.does(seat, 'play')} the {card.label}"
    else:
        deed = f"{before.verb(seat, 'throw')} away"
        if card.suit is trick.trumps:
            deed = f"{before.verb(seat, 'trump')} with"
        is_news = (seat, trick.suit) not in before.record.voids
        who = f"{before.does(seat, 'have')} no {trick.suit.plural} and"
        text = f"{who if is_news else before.name(seat)} {deed} the {card.label}"
    return Remark(capital(text) + ending.text, ending.facts)


def _standing(before: Insight, after: Insight, card: Card) -> Remark:
    """The rest of the sentence that names the card: where that leaves the trick."""
    trick, seat = before.record.trick, before.record.turn
    if not trick.cards:
        return _about_the_lead(after, card, seat)
    winning = f"{before.whose(trick.winner)} {trick.best.label}"
    if trick.is_beaten_by(card):
        return Remark(f", beating {winning}.")
    if len(trick.cards) == 3 or trick.best != trick.cards[-1]:
        return Remark(".")
    return Remark(f". {capital(winning)} is still ahead.")


def _about_the_lead(after: Insight, card: Card, seat: Seat) -> Remark:
    others = tuple(other for other in SEATS if other is not seat)
    is_trump = card.suit is after.trumps
    kind = "trump" if is_trump else card.suit.singular
    higher = after.higher_left(card)
    if not after.may_hold(card.suit, *others):
        risk = after.ruff_risk(card.suit, *seat.side.other.seats)
        ending = ", so only a trump can beat it" if risk else ""
        last = after.record.finished[-1:]
        if any(in_suit(t.cards, card.suit) == t.cards[:1] and t.leader is seat for t in last):
            return Remark(".")
        return after.says(f". Nobody else has a {kind}{ending}.", Length(others, card.suit, 0))
    if not higher:
        return after.says(f", the highest {kind} left.", BeatenOnlyBy(card, SEATS))
    threats = after.may_beat(card, *seat.side.other.seats)
    if seat.side is after.side and not threats:
        is_again = any(trick.suit is card.suit for trick in after.record.finished[-1:])
        if is_again and not after.may_hold(card.suit, *after.opponents):
            return Remark(".")
        fact = BeatenOnlyBy(card, after.opponents)
        none = f"higher {kind}" if after.may_hold(card.suit, *after.opponents) else f"{kind}s left"
        who = "The other side has" if after.name(seat) == "partner" else "They have"
        return after.says(f". {who} no {none}.", fact)
    may = any(after.chance(c, after.view.seat.partner) for c in threats)
    theirs = "that the other side may hold" if may else "that the other side holds"
    shown, whose = (threats, theirs) if seat.side is after.side else (higher, "left")
    if len(shown) <= 2:
        verb = "is" if len(shown) == 1 else "are"
        text = f". Of the {kind}s {whose}, only the {cards_text(shown)} {verb} higher."
        holders = after.opponents if seat.side is after.side else others
        if set(after.may_hold(card.suit, *holders)) <= set(shown):  # It beats none of them.
            text = f". {'The' if shown == higher else 'Their'} {cards_text(shown)} {verb} higher."
            if may and shown != higher:
                text = f". The other side may beat it with the {cards_text(shown, 'or')}."
        return after.says(text, BeatenOnlyBy(card, seat.side.other.seats, shown))
    first = next((trick for trick in after.record.finished if trick.suit is card.suit), None)
    if first and first.leader is seat.partner and not any(map(after.is_dummy, seat.side.seats)):
        return Remark(f", in the suit that {after.name(seat.partner)} started.")
    if first:
        hidden = len(in_suit(after.view.unseen, card.suit))
        text = f". {capital(count_of(hidden, kind))} {'is' if hidden == 1 else 'are'} still hidden."
        text = text if hidden else f". All the other {kind}s are in sight."
        return after.says(text, Length(after.layouts.hidden, card.suit, hidden))
    if after.record.finished:
        return Remark(f", the first {kind} lead of the deal.")
    return Remark(f", so everyone must play a {kind} if they can.")


def _who_has_the_rest(before: Insight, after: Insight, seat: Seat, trick: Trick) -> Remark:
    """What follows from a hidden hand's failing to follow suit."""
    rest = in_suit(after.view.unseen, trick.suit)
    holders = [other for other in after.layouts.hidden if after.may_hold(trick.suit, other)]
    is_news = before.may_hold(trick.suit, seat) and before.record.tricks_left > 1
    if len(holders) != 1 or seat in after.view.hands or not is_news:
        return Remark()
    which = (
        f"the {cards_text(rest)}"
        if len(rest) <= 2
        else f"all {spelled(len(rest))} {trick.suit.plural} that you cannot see"
    )
    facts = (Holds((holders[0],), card) for card in rest)
    return after.says(f"So {after.does(holders[0], 'have')} {which}.", *facts)


def if_it_looks_odd(before: Insight, card: Card) -> Remark:
    """Another player's card that a beginner would take for a blunder, and why it may not be one."""
    seat, trick = before.record.turn, before.record.trick
    if trick.cards and (card.rank >= JACK or trick.winner.side is seat.side):
        *earlier, lesson = _oddities(before, card)
        lower = (each for each in before.left(card.suit) if not each.is_honour)
        if lesson == _FALLEN and any(before.chance(each, seat) == 1 for each in lower):
            return Remark()  # It was by choice, for a reason that cannot be seen from here.
        if lesson and lesson not in earlier:
            if lesson == _FALLEN and before.may_hold(card.suit, seat)[-1:] == (card,):
                whose = before.whose(seat)
                return Remark(f"The {card.label} was {whose} lowest {card.suit.singular}.")
            others = (
                c for suit in SUITS if suit is not card.suit for c in before.may_hold(suit, seat)
            )
            may_be_forced = card.suit is trick.suit or all(
                before.chance(c, seat) < 1 for c in others
            )
            may_be_forced = may_be_forced and seat not in before.view.hands
            words = _OVERTAKEN_UNSEEN if lesson == _OVERTAKEN and may_be_forced else lesson
            return Remark(words.format(card.label, who=before.name(seat)))
    if len(trick.cards) < 3 or trick.is_beaten_by(card) or trick.winner.side is seat.side:
        return Remark()
    could_win = [
        c for c in in_suit(before.view.hands.get(seat, ()), trick.suit) if trick.is_beaten_by(c)
    ]
    if could_win:
        return Remark(f"The {could_win[-1].label} could have won, but is being saved for later.")
    return Remark()


def _oddities(before: Insight, latest: Card) -> Iterator[str]:
    """For each card so far and this one, the general lesson that it calls for, if any."""
    record, view = before.record, before.view
    left = set(record.pack)
    hidden = {*view.unseen, *(c for c, seat in record.played.items() if seat not in view.hands)}
    for number, whole in enumerate(record.after(latest).tricks):
        for place, (seat, card) in enumerate(whole.plays):
            left.remove(card)
            trick = Trick(whole.leader, whole.trumps, whole.cards[:place])
            if not place or number >= 10 or record.rules.chooser(record, seat) is view.seat:
                yield ""
            elif trick.is_beaten_by(card):
                best = trick.best
                is_safe = place == 3 or all(
                    c.rank < best.rank for c in in_suit((*left, card), best.suit)
                )
                # A trump may have been played for fear of one from the next hand.
                is_safe = is_safe and (place == 3 or card.suit is best.suit)
                own = left & (set(view.dealt(seat)) if seat in view.hands else hidden)
                lower = (c for c in own if not trick.is_beaten_by(c))
                had_a_choice = card.suit is not trick.suit or in_suit(lower, card.suit)
                is_odd = is_safe and had_a_choice and trick.winner.side is seat.side
                yield _OVERTAKEN if is_odd else ""
            else:
                is_high = card in hidden and card.suit is trick.suit and card.rank >= JACK
                # Beside its equal, a high card is no loss.
                lesser = [c for c in in_suit(left & hidden, card.suit) if c.rank != card.rank - 1]
                yield _FALLEN if is_high and lesser else ""


def _outcome(after: Insight, trick: Trick) -> Remark:
    wins = f"{capital(after.does(trick.winner, 'win'))} the trick"
    if trick.best == trick.cards[-1]:
        return Remark(f"{wins}.")
    trump = "trump, the " if trick.best.suit is not trick.suit else ""
    return Remark(f"{wins} with {'a' if trump else 'the'} {trump}{trick.best.label}.")


def _promoted(after: Insight, trick: Trick) -> Remark:
    """A card of the viewer's side that this trick has left as the highest of its suit."""
    left = after.left(trick.suit)
    if not left or after.record.tricks_left < 2:
        return Remark()
    top, holder = left[0], after.view.holder(left[0])
    theirs = [card for seat, card in trick.plays if seat.side is not after.side]
    was_beaten = any(card.rank > top.rank for card in in_suit(theirs, top.suit))
    if not (holder and holder.side is after.side and was_beaten):
        return Remark()
    whose = capital(after.whose(holder))
    text = f"{whose} {top.label} is now the highest {top.suit.singular} left."
    return after.says(text, BeatenOnlyBy(top, SEATS))
