"""A card played to this trick for the sake of the lead to the next."""

from itertools import takewhile

from engine.cards import SUITS, Card, Suit
from engine.coach.evidence import Evidence
from engine.coach.facts import Remark
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly
from engine.coach.technique import Idea
from engine.coach.techniques.following import doomed_finesse
from engine.coach.techniques.playing_low import can_win_opposite
from engine.coach.tempo_faults import once_they_are_in
from engine.search.lines import Line
from engine.words import capital


def _for_declarer(spot: Spot, card: Card, evidence: Evidence) -> Idea | None:
    """Following suit with both hands in sight, where what matters is which of them wins."""
    swing = next(iter(evidence.swings.values()), None)
    if not swing or swing.won(card.suit) >= MOST:
        return None
    if spot.partner_is_winning and spot.is_top(spot.trick.best) and card == spot.lowest:
        return None  # That partner's card is a winner is reason enough.
    if rising := _to_keep_them_out(spot, card, swing):
        return rising
    for seat in spot.side.seats:
        is_chosen = mostly(line[0].winner is seat for line in swing.good)
        is_other = mostly(line[0].winner is seat.partner for line in swing.bad)
        is_sure = seat is not spot.seat or spot.is_top(card)
        if is_chosen and is_other and is_sure:
            gains = (s for s in SUITS if s not in (spot.trumps, card.suit) and swing.lies_in(s))
            nexts = (s for s in gains if mostly(line[1].suit is s for line in swing.good))
            for suit in nexts if swing.may_be_for_the_lead else ():
                is_over = spot.partner_is_winning and seat is spot.seat
                text = (
                    f"Win this trick in {spot.place(seat)}, to lead a {suit.singular} from there."
                )
                return Idea(card, "overtake" if is_over else "use-an-entry", Remark(text))
            is_last = spot.partner_is_winning and not spot.suit_opposite(card.suit)
            is_last = is_last and not (spot.trumps and spot.may_hold(spot.trumps, *spot.opponents))
            if is_last and seat is spot.seat and len(spot.legal) > 3:
                has = capital(spot.does(spot.partner, "have"))
                text = f"{has} no more {card.suit.plural}. Win this trick in {spot.place(seat)}, "
                text += "where the rest of them are."
                return Idea(card, "overtake", Remark(text))
    return None


def _to_keep_them_out(spot: Spot, card: Card, swing: Swing) -> Idea | None:
    """Declarer goes up in second seat, as the lead is what they must not have."""
    is_rising = spot.position == 2 and spot.is_top(card) and not spot.trick.best.is_honour
    is_needed = swing.keeps_the_lead and swing.is_won_in_its_suit_by(spot.side.other)
    if not (is_rising and is_needed) or can_win_opposite(spot):
        return None
    if not (then := once_they_are_in(spot, card, swing)):
        return None
    now = Remark("Second hand usually plays low, but here it is better not to let them in.")
    return Idea(card, "take-a-winner", doomed_finesse(spot, card) or now + then)


def _for_a_defender(spot: Spot, card: Card, evidence: Evidence) -> Idea | None:
    """A defender wins a trick that custom would let go, and gains by the lead that follows."""
    swing = next(iter(evidence.swings.values()), None)
    if not swing or spot.position != 2 or not spot.is_top(card):
        return None
    is_won = mostly(line[0].winner is spot.seat for line in swing.good)
    may_be_trumped = spot.chance_of_void(spot.seat.left, card.suit) == 1
    may_be_trumped = may_be_trumped and spot.ruff_risk(card.suit, spot.seat.left) > 0.3
    if not is_won or may_be_trumped:
        return None
    if card.suit is spot.trumps and not spot.is_top(spot.lowest):
        for void in (each for each in SUITS if not spot.suit_of(each)):
            if swing.ruffs(void, spot.seat) >= MOST:
                text = (
                    "Win at once, while you still have a smaller trump. If partner gets the lead, "
                )
                return Idea(
                    card, "take-a-winner", Remark(f"{text}you may trump a {void.singular}.")
                )
    if spot.trick.best.is_honour:
        return None

    def because(why: str) -> Idea:
        return Idea(card, "take-a-winner", Remark(f"Second hand usually plays low. Here, {why}."))

    for cheap in spot.suit_against(card.suit)[:1] if spot.is_dummy(spot.seat.left) else ():
        if mostly(line[0].best == cheap for line in swing.bad):
            return because(f"{spot.owned(cheap)} would win if you did")
    if swing.won(card.suit) >= MOST and card.suit is not spot.trumps:
        is_at_risk = swing.wins(card) >= MOST
        return because(f"the {card.label} may never win if it waits") if is_at_risk else None
    for suit in (s for s in SUITS if mostly(line[1].suit is s for line in swing.good)):
        text = f"win at once and lead a {spot.kind(suit)}"
        if swing.ruffs(suit, spot.partner) >= MOST:
            return because(f"{text}, which partner may trump")
        if swing.won(suit) >= MOST:
            if spot.trumps and mostly(_is_thrown(spot, line, suit) for line in swing.bad):
                return because(f"{text}, before they can throw away their {suit.plural}")
            return because(f"{text}, while there is still time")
    # A top trump will win whenever it is played, so it can only be the lead that is wanted.
    is_the_only = card.suit is spot.trumps and sum(map(spot.is_top, spot.legal)) == 1
    if is_the_only and mostly(line[0].winner.side is not spot.side for line in swing.bad):
        return because("win at once, so that you choose the next lead and they do not")
    return None


def _is_thrown(spot: Spot, line: Line, suit: Suit) -> bool:
    """By an opponent, before the suit is next led."""
    before = takewhile(lambda trick: trick.suit is not suit, line)
    return any(c.suit is suit and s in spot.opponents for t in before for s, c in t.plays)


def for_the_next_lead(spot: Spot, card: Card, evidence: Evidence) -> Idea | None:
    find = _for_declarer if spot.partner in spot.view.hands else _for_a_defender
    return find(spot, card, evidence) if spot.follows else None
