"""What is wrong with the timing of a lead: trumps, ways from hand to hand, and the lead itself."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from engine.cards import KING, SUITS, TEN, Card, Suit, in_suit
from engine.coach.facts import Inferred, Length, Remark
from engine.coach.in_sight import (
    above_it,
    has_an_equal,
    is_bold,
    is_under_strength,
    our_suit,
    sure_to_win,
)
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, is_trumped, mostly
from engine.seats import Seat
from engine.words import count_of, spelled


def faults_of_timing(
    spot: Spot, card: Card, better: Card, as_good: Sequence[Card], swing: Swing | None = None
) -> Iterator[Remark]:
    """Those that cost time, or a way from hand to hand.

    None counts if a good lead has it too, or if the card was played out and the lines lack it.
    """

    def unless_harmless(faults: Callable[[Spot, Card, Card], Iterator[Remark]]) -> Iterator[Remark]:
        if not any(any(faults(spot, other, better)) for other in as_good if other != better):
            yield from faults(spot, card, better)

    if card.suit is better.suit:
        return
    if spot.partner in spot.view.hands:
        if not swing or card.suit is spot.trumps or swing.ruffs(None, *spot.opponents) < 0:
            yield from unless_harmless(_mistimes_trumps)
        if not swing or (
            spot.can_trump_opposite(better.suit)
            and any(
                swing.ruffs(suit, seat) > 0
                for seat, suit in islice(possible_ruffs(spot, better.suit), 1)
            )
        ):
            yield from unless_harmless(_spoils_a_ruff)
        yield from () if swing else _spends_an_entry(spot, card, better)
        yield from _idle_ruff(spot, card)
    if not swing or swing.loses_the_lead:
        trumps = in_suit(as_good, spot.trumps) if spot.could_draw_trumps else ()
        # If a trump does as well, it is not a side winner that is urgent.
        better = next((each for each in trumps if spot.meets_a_top(each)), better)
        if card.suit is not better.suit:
            yield from unless_harmless(_loses_the_lead)
    if not swing or swing.saved(card.suit) >= MOST:
        yield from unless_harmless(_plays_their_suit)
    if not swing or swing.ruffs(None, *spot.side.seats) > 0:
        yield from unless_harmless(_draws_their_trumps)


def _mistimes_trumps(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    theirs = spot.may_hold(spot.trumps, *spot.opponents) if spot.trumps else ()
    if better.suit is spot.trumps and spot.could_draw_trumps and spot.meets_a_top(card):
        text = f"The {card.label} leaves them {count_of(len(theirs), 'trump')} to use on a winner."
        yield spot.says(text, Length(spot.opponents, better.suit, len(theirs)))
    if card.suit is spot.trumps and spot.suit_opposite(card.suit) and not theirs:
        text = (
            f"They have no trumps left, so the {card.label} only spends two of yours on one trick."
        )
        yield spot.says(text, Length(spot.opponents, card.suit, 0))


def before_trumps(spot: Spot, card: Card, as_good: Sequence[Card], swing: Swing) -> Remark:
    """Declarer gives up the lead when a trump would have done, and they get a ruff by it."""
    is_put_off = spot.could_draw_trumps and in_suit(as_good, spot.trumps)
    is_given_up = card.suit is not spot.trumps and swing.is_won_in_its_suit_by(spot.side.other)
    if not (is_put_off and is_given_up and -swing.ruffs(None, *spot.opponents) >= MOST):
        return Remark()
    text = f"The {card.label} gives them the lead before you have drawn trumps, and they may get "
    return Inferred(f"{text}to trump a trick.")


def misses_partners_ruff(spot: Spot, card: Card, better: Card, swing: Swing) -> Remark:
    """A defender's, where partner trumps the better lead at once."""
    is_ruffed = mostly(is_trumped(line, better, spot.side) for line in swing.good)
    is_a_gain = is_ruffed and swing.ruffs(better.suit, spot.partner) >= MOST
    if spot.is_declarers_lead or card.suit is better.suit or not is_a_gain:
        return Remark()
    text = f"The {card.label} passes up a chance for partner to trump a {better.suit.singular}."
    return Inferred(text)


def on_the_last_trumps(spot: Spot, card: Card, better: Card, swing: Swing) -> Remark:
    """Declarer's, where the better lines trump something with one of them."""
    are_last = len(spot.suit_of(card.suit)) == len(spot.suit_opposite(card.suit)) == 1
    is_a_trump = spot.is_declarers_lead and card.suit is spot.trumps is not better.suit
    if not (is_a_trump and are_last and swing.ruffs(None, *spot.side.seats) >= MOST):
        return Remark()
    text = f"The {card.label} takes the last trump from both hands, and leaves you nothing to "
    return Remark(f"{text}trump with.")


def on_their_last_trump(spot: Spot, card: Card, better: Card, swing: Swing) -> Iterator[Remark]:
    theirs = spot.may_hold(card.suit, *spot.opponents)
    is_a_trump = spot.is_declarers_lead and card.suit is spot.trumps is not better.suit
    if is_a_trump and len(theirs) == 1 and not spot.is_top(our_suit(spot, card)[0]):
        text = f"The {card.label} gives them the lead too soon, with their "
        if not swing.keeps_the_lead:
            text = f"The {card.label} spends a trump that you need, just to drive out their "
        fact = Length(spot.opponents, card.suit, 1)
        yield spot.says(f"{text}{theirs[0].label}.", fact)


def _spoils_a_ruff(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    if card.suit is spot.trumps and spot.suit_opposite(card.suit):
        for seat, suit in possible_ruffs(spot, better.suit):
            text = f"The {card.label} takes a trump from each hand, and {spot.name(seat)} "
            yield spot.says(f"{text}could use one on a {suit.singular}.")


def possible_ruffs(spot: Spot, first: Suit) -> Iterator[tuple[Seat, Suit]]:
    """With both hands in sight: a hand with few trumps, and a loser opposite that it may trump."""
    assert spot.trumps
    hands, theirs = spot.view.hands, spot.may_hold(spot.trumps, *spot.opponents)
    trumps = {seat: len(in_suit(hands[seat], spot.trumps)) for seat in spot.side.seats}
    for suit in sorted(SUITS, key=lambda each: each is not first):
        for seat, count in trumps.items() if suit is not spot.trumps else ():
            short, long = in_suit(hands[seat], suit), in_suit(hands[seat.partner], suit)
            has_loser = len(long) > max(len(short), sum(map(spot.is_top, (*short, *long))))
            is_scarce = 0 < count <= min(max(2, len(theirs)), trumps[seat.partner] + 1)
            if has_loser and is_scarce and len(short) <= 2:
                yield seat, suit


def _spends_an_entry(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    """Leaves a winner behind."""
    opposite = spot.suit_opposite(card.suit)
    ways_back = (c for c in spot.hand if c.suit is not card.suit and spot.suit_opposite(c.suit))
    is_cut_off = spot.is_top(better) and not any(
        spot.is_top(c) or c.suit in (better.suit, spot.trumps) or c.rank == KING for c in ways_back
    )
    is_cut_off = is_cut_off and len(spot.suit_of(spot.trumps)) < 2
    if is_cut_off and opposite and not spot.is_top(card) and spot.is_top(opposite[0]):
        text = f"The {card.label} is a lead across to {spot.place(spot.partner)}, with no "
        yield spot.says(f"{text}{better.suit.singular} there to lead back to the {better.label}.")


def _keeps_the_lead(spot: Spot, lead: Card) -> bool:
    return spot.can_trump_opposite(lead.suit) or spot.meets_a_top(lead)


def _loses_the_lead(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    is_risky = spot.ruff_risk(better.suit, *spot.opponents) > 0.3
    if _keeps_the_lead(spot, card) or not _keeps_the_lead(spot, better) or is_risky:
        return
    # With none of theirs to draw, or in defence, a top trump wins whoever has the lead.
    is_defending = spot.partner not in spot.view.hands
    if better.suit is spot.trumps and (
        is_defending or not spot.may_hold(better.suit, *spot.opponents)
    ):
        return
    # Under a top card, it is the trick that is given away, and not just the lead.
    if is_under_strength(spot, card) or (is_bold(spot, card) and not spot.is_declarers_lead):
        return
    # At no trumps, driving out a high card is what declarer is taught to do before cashing.
    best = our_suit(spot, card)[0]
    if spot.is_declarers_lead and not spot.trumps and best.is_honour and has_an_equal(spot, best):
        return
    # A lead toward a top card with others beside it may be meant to lose the trick too.
    opposite = spot.suit_opposite(better.suit)
    is_open = len(opposite) > 1 and not spot.is_top(better) and not spot.is_top(opposite[1])
    if is_open and better.suit is not spot.trumps:
        return
    may_win_opposite = any(each.is_honour for each in spot.suit_opposite(card.suit))
    is_sure = sure_to_win(spot, above_it(spot, card), *spot.opponents) and not may_win_opposite
    gives = "gives" if is_sure else "may give"
    when = "while you have a winner to take" if spot.is_top(better) else "too soon"
    if better.suit is spot.trumps and spot.is_declarers_lead:
        when = "before you have drawn trumps"
    yield Inferred(f"The {card.label} {gives} them the lead {when}.")


def _plays_their_suit(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    for seat in filter(spot.is_dummy, spot.opponents):
        held = in_suit(spot.view.hands.get(seat, ()), card.suit)
        if len(held) > 3 and held[0].is_honour and card.suit is not spot.trumps:
            yield spot.says(f"The {card.label} helps them with dummy's long {card.suit.plural}.")
    ours, count = len(our_suit(spot, card)), len(spot.may_hold(card.suit, *spot.opponents))
    if spot.partner in spot.view.hands and spot.trumps is None and count > ours + 1:
        text = f"The {card.label} helps to set up their {card.suit.plural}, as they have "
        fact = Length(spot.opponents, card.suit, count)
        yield spot.says(f"{text}{spelled(count)} to your {spelled(ours)}.", fact)


def _draws_their_trumps(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    # A lead away from an honour has that for its fault.
    is_away = any(each.rank > max(card.rank, TEN) for each in spot.suit_of(card.suit))
    if card.suit is spot.trumps and any(map(spot.is_dummy, spot.opponents)) and not is_away:
        yield spot.says(f"The {card.label} only helps them to draw trumps.")


def _idle_ruff(spot: Spot, card: Card) -> Iterator[Remark]:
    is_trumped = spot.can_trump_opposite(card.suit) and not spot.is_top(card)
    theirs = spot.may_hold(spot.trumps, *spot.opponents) if spot.trumps else ()
    will_win = len(spot.suit_opposite(spot.trumps)) > len(theirs)
    if is_trumped and will_win and spot.has_long_trumps_opposite:
        text = f"The {card.label} is trumped in {spot.place(spot.partner)}, which gains nothing: "
        yield Remark(f"{text}the longer trumps win tricks anyway.")
