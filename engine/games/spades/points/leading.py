"""Leading, for a player who wants tricks."""

from engine.cards import JACK, QUEEN, SUITS, TEN, Card, Suit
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
    wins,
    wins_later,
)
from engine.games.spades.points.taking import shortening, worth_keeping
from engine.games.spades.spot import SpadesSpot
from engine.words import cards_text

ENDING = 5
"""With so few cards each, even a small spade lead draws trumps that would win singly."""


def lead_to_win(spot: SpadesSpot, card: Card, other: Card) -> Points:
    if is_higher(other, card):
        question = "Does a high card do better when you lead it, or when you wait?"
        low = Remark(f"Leading low lets others spend their high {card.suit.plural} first.")
        can_lose_one = max(3, spot.ours.needed) < len(spot.hand) and not spot.needs_every_trick
        is_at_a_nil = any(spot.may_be_caught(nil, card) for nil in spot.theirs.live_nils)
        if spot.height(card) > 0.5 or is_at_a_nil or not (other.is_honour and can_lose_one):
            low = Remark()
        if spot.above(other) and spot.equals_of(other):
            return  # Its equal would be left, so nothing is saved.
        fault = worth_keeping(spot, other)
        if not spot.above(other):
            if card.suit is not Suit.SPADES and spot.may_hold(Suit.SPADES, *spot.opponents):
                return  # A side winner that waits is only more likely to be trumped.
            text = f"The {card.label} may lose, but leaves you a winner for a later trick."
            low = Remark(text if can_lose_one else "")
        if spot.must_win(other) and len(spot.hand) > 2:
            fault = Remark(
                f"The {other.label} wins whenever you play it, and may capture more later."
            )
        if spot.partner not in spot.ours.nils and len(spot.hand) <= 3:
            text = f"The {card.label} lets partner win with a {card.suit.singular} that your"
            does = Remark(f"{text} {other.label} would capture, if partner has one.")
            asked = "Could your high card get in partner's way?"
            yield Point(asked, does, claim=wins(spot, spot.partner, card.suit))
        yield Point(question, low, fault, wins_later(spot, spot.seat, card.suit))
    else:
        yield from _purposes(spot, card, other)
        yield from _faults(spot, card, other)


def wins_or_is_trumped(card: Card) -> Remark:
    return Remark(f"The {card.label} wins, or else someone must spend a trump on it.")


def spoils_nothing(suit: Suit) -> Remark:
    return Remark(f"You have no high {suit.singular} that this lead could spoil.")


def _is_unsupported(spot: SpadesSpot, top: Card) -> bool:
    """Whether a suit's best card can be beaten, and has no equal to take its place."""
    rest = spot.suit_of(top.suit)[1:]
    is_in_reach = 0 < len(spot.above(top)) <= min(3, len(rest) + 1)
    return is_in_reach and list(rest) == spot.lower_than(top)


def _purposes(spot: SpadesSpot, card: Card, other: Card) -> Points:
    suit, holding, above = card.suit, spot.suit_of(card.suit), spot.above(card)
    is_spade, mine = suit is Suit.SPADES, wins(spot, spot.seat, suit)
    theirs = spot.may_hold(suit, *spot.opponents)
    can_draw = not above or 2 * len(holding) > len(spot.hidden(suit)) > len(above)
    can_draw = can_draw or (2 < len(spot.hand) <= ENDING and 1 < len(spot.hidden(suit)) <= 4)
    if is_spade and theirs and can_draw and (other.suit is not suit or not above):
        does = Remark("A spade lead draws out their trumps, so that they trump fewer tricks.")
        if not above:
            does = beaten_by(spot, card, end=", and leading it draws out their trumps")
        question = "They may still have spades. What could those do to your side's winners?"
        yield Point(question, does, claim=fewer(ruffs(*spot.opponents)))
    # With so few of a suit left, someone is out of it already.
    is_too_late = len(spot.hidden(suit)) < 3 and spot.may_hold(Suit.SPADES, *spot.opponents)
    if not above and not spot.ruffer(suit, *spot.opponents) and (is_spade or not is_too_late):
        willing = (seat for seat in spot.opponents if seat not in spot.live_nils)
        if not is_spade and any(spot.may_hold(Suit.SPADES, seat) for seat in willing):
            does = beaten_by(spot, card, end=", so take it before they can trump it")
            yield Point("Which of your winners might not win if it waits?", does, claim=mine)
        if spot.above(other) and not is_spade:
            does = beaten_by(spot, card, end=", so take the trick while you have the lead")
            question = "Is there a trick that you can take now? Will you get another chance?"
            yield Point(question, does, claim=wins(spot, spot.seat))
    yield from for_partner(spot, card, other)
    # A winner that is set up needs one more trick in the suit, on which nobody trumps.
    will_last = is_spade or len(spot.hidden(suit)) > 3 or not spot.hidden(Suit.SPADES)
    if above and len(above) <= 2 and card.rank >= TEN and len(holding) > 1 and will_last:
        [heir, *_] = (c for c in holding if c != card)
        is_helped = is_higher(card, other) and len(spot.above(heir)) <= len(above) + 1
        if spot.above(heir) == above or is_helped:
            helps = f", which helps your other {suit.plural}."
            text = f"The {card.label} wins, or drives out the {cards_text(above, 'or')}"
            text += f" to make way for your {heir.label}." if spot.above(heir) == above else helps
            question = "Which suit would give you a winner, once a higher card has gone?"
            yield Point(question, Remark(text), claim=mine)
    if suit is other.suit:
        return
    will_be_led = len(spot.hidden(suit)) > 2 * len(holding) and len(spot.side_suits) > 1
    will_be_led = will_be_led and not spot.ruffer(suit, spot.seat.left)
    is_as_short = other.suit is not Suit.SPADES and len(spot.suit_of(other.suit)) <= len(holding)
    is_shorter = len(holding) == 1 or (len(holding) == 2 and not is_as_short)
    if not is_spade and is_shorter and spot.has_a_small_spade and will_be_led:
        question = "Is there a suit that you could run out of, and then trump?"
        yield Point(question, shortening(spot, card), claim=ruffs(spot.seat, led=suit))
        if len(holding) == 1 and above and len(spot.hand) > ENDING:
            yield Point(question, shortening(spot, card))
    if not (is_spade or above) and (seat := spot.ruffer(suit, *spot.opponents)):
        does = lacks(spot, seat, suit, ", and must spend a trump to win this trick")
        question = "Is there a suit that would make them use up a trump?"
        yield Point(question, does, claim=wins(spot, spot.seat, Suit.SPADES))
        if len(spot.hand) <= 3 and spot.partner not in spot.ours.nils:
            then = Remark(f"Then {seat.label} has to lead, which may give partner a trick.")
            question = "Who would you like to lead to the next trick?"
            yield Point(question, does + then, claim=wins_later(spot, spot.partner))
    elif not (is_spade or above) and is_too_late:
        does = wins_or_is_trumped(card)
        question = "Is there a suit that would make them use up a trump?"
        yield Point(question, does, claim=wins(spot, spot.seat, Suit.SPADES))
        yield Point("Is there a trick that you can take now?", does, claim=mine)
    if (
        above
        and will_last
        and len(spot.hand) > max(ENDING, len(holding) + 1)
        and len(holding) >= 3
        and len(spot.above(holding[0])) < 3
        and spot.above(holding[1])
        and 2 * len(spot.suit_of(Suit.SPADES)) >= len(spot.hidden(Suit.SPADES))
        and 2 * len(holding) >= len(spot.hidden(suit))
    ):
        text = f"Each {suit.singular} lead draws higher ones out, until your last can win."
        yield Point("In which suit could you outlast the others?", Remark(text), claim=mine)
    if above:
        for top in (spot.suit_of(each)[0] for each in SUITS if spot.suit_of(each)):
            is_third_suit = top.suit not in (suit, other.suit, Suit.SPADES)
            is_guarded = top.rank >= QUEEN and spot.lower_than(top)
            if card.rank < TEN and is_third_suit and is_guarded and _is_unsupported(spot, top):
                text = f"The {card.label} gives up the lead cheaply, and someone else may then lead"
                yield Point(
                    "Which suit would you rather have led to you?",
                    Remark(f"{text} {top.suit.plural} to your {top.label}."),
                    claim=wins(spot, spot.seat, top.suit),
                )
        is_a_wait = not (is_spade or spot.live_nils) and len(spot.hand) > ENDING
        if is_a_wait and holding[0].rank < JACK <= spot.suit_of(other.suit)[0].rank:
            does = spoils_nothing(suit)
            yield Point("Which lead gives least away?", does)


def for_partner(spot: SpadesSpot, card: Card, other: Card) -> Points:
    suit, partner = card.suit, spot.partner
    if partner in spot.ours.nils or suit is other.suit:
        return
    if spot.ruffer(suit, partner):
        does = lacks(spot, partner, suit, ", and may be able to trump this one")
        if not spot.above(card):
            if spot.ruff_risk(suit, spot.seat.left) < 0.5:
                return
            does = lacks(spot, partner, suit, ", so if they trump it partner may overtrump")
        yield Point("Which suit has partner run out of?", does, claim=ruffs(partner, tricks=1))
    elif card.rank < QUEEN and (best := _partners_hope(spot, card)):
        is_for_a_ruff = len(spot.suit_of(suit)) == 1 and spot.has_a_small_spade
        if _partners_hope(spot, other) or (is_for_a_ruff and len(spot.hand) > ENDING):
            return
        text = f"Partner may hold the {best.label}, and win a {suit.singular} lead with it."
        question = "Look at the high cards still out. In which suit might partner win?"
        yield Point(question, Remark(text), claim=wins(spot, partner, suit))


def _partners_hope(spot: SpadesSpot, card: Card) -> Card | None:
    """The top card of a side suit, if partner may have it."""
    best = spot.left(card.suit)[0]
    # At even odds among three hands, it would be as true of any suit.
    is_likely = spot.chance(best, spot.partner) >= 0.45
    return best if best.suit is not Suit.SPADES and is_likely else None


def _may_be_trumped(spot: SpadesSpot, card: Card, other: Card) -> Remark:
    """A trump costs a trick only if the side could otherwise have won it."""
    suit, hidden, is_top = other.suit, len(spot.hidden(other.suit)), not spot.above(other)
    can_help = spot.partner not in spot.ours.nils and (
        spot.may_beat(other, spot.partner) or spot.ruffer(suit, spot.partner)
    )
    if suit is Suit.SPADES or not (is_top or can_help):
        return Remark()
    is_safer = card.suit is Suit.SPADES
    if seat := spot.ruffer(suit, *spot.opponents):
        if not is_safer and (spot.ruffer(card.suit, seat) or len(spot.hidden(card.suit)) < 2):
            return Remark()
        what = f"the {other.label}" if is_top else f"a {suit.singular} trick that partner could win"
        if not (is_top or spot.above(spot.suit_of(suit)[0])):
            what = f"any {suit.singular} that you lead"
        return lacks(spot, seat, suit, f", and may trump {what}")
    if is_top and hidden <= 4 and (is_safer or hidden < len(spot.hidden(card.suit))):
        return Remark(f"The {other.label} may be trumped, with so few {suit.plural} left.")
    return Remark()


def _faults(spot: SpadesSpot, card: Card, other: Card) -> Points:
    suit, top = other.suit, spot.suit_of(other.suit)[0]
    it = f"The {other.label}"
    question = "Some leads would cost you a trick. Which gives least away?"
    ours, cheap = side_wins(spot), Remark(f"{it} may let them win a cheap trick.")
    mine, ruffed = wins(spot, spot.seat, suit), fewer(ruffs(*spot.opponents, tricks=1))
    if suit is card.suit:
        yield from (Point(question, fault=cheap, claim=claim) for claim in (ours, mine))
        return
    if fault := _may_be_trumped(spot, card, other):
        yield Point("Which suit might they trump?", fault=fault, claim=ruffed)
    if (
        top.rank >= JACK
        and len(spot.suit_of(suit)) <= 4
        and _is_unsupported(spot, top)
        and (spot.lower_than(top) or len(spot.above(top)) == 1 < len(spot.hidden(suit)))
    ):
        text = f"With the {cards_text(spot.above(top))} still out, your {top.label} does better"
        fault = Remark(f"{text} when someone else leads {suit.plural}.")
        yield Point(question, fault=fault, claim=mine)
    if suit is Suit.SPADES:
        fault = Remark(f"{it} is worth keeping, to trump with.")
        if len(spot.suit_of(suit)) < 4 and not spot.must_win(other):
            yield Point(question, fault=fault, claim=ruffs(spot.seat))
        fault = Remark("A spade lead draws partner's trumps as well as theirs.")
        yield Point(question, fault=fault, claim=ruffs(spot.partner))
    if not spot.above(other):
        if spot.lower_than(other) and not spot.equals_of(other):
            text = f"{it} can wait: played later, it may capture one of their {suit.plural}"
            yield Point(question, fault=Remark(f"{text} that would otherwise win."), claim=mine)
        elif (
            suit is not Suit.SPADES
            and not spot.suit_of(Suit.SPADES)
            and len(spot.suit_of(suit)) == 1
        ):
            fault = Remark(f"{it} is worth keeping, to win the lead back later.")
            yield Point(question, fault=fault, claim=wins_later(spot, spot.seat, suit))
        if spot.must_win(other):
            fault = beaten_by(spot, other, f"{it} can wait, as it wins whenever you play it: ")
            yield Point(question, fault=fault)
    elif other in spot.lower_than(top) and len(spot.above(top)) <= 1 and top.rank >= JACK:
        yield Point(question, fault=cheap, claim=mine)
    if spot.above(other) and not spot.above(card) and not spot.ruffer(card.suit, *spot.opponents):
        fault = Remark(f"{it} may give them the lead first.")
        yield Point(question, fault=fault, claim=ours)
