"""What is wrong with a lead that the search has found wanting. The gravest fault comes first."""

from collections.abc import Callable, Iterator, Sequence

from engine.cards import ACE, JACK, KING, NINE, SUITS, TEN, Card, Hand, Suit, in_suit, sort, without
from engine.coach.facts import BeatenOnlyBy, Holds, Length, Remark
from engine.coach.spot import Spot
from engine.seats import Seat
from engine.words import capital, cards_text, count_of, spelled


def faults_of_timing(
    spot: Spot, card: Card, better: Card, as_good: Sequence[Card], of_ruffs: bool = True
) -> Iterator[Remark]:
    """Those that cost time, or a way from hand to hand. None counts if a good lead has it too."""

    def unless_harmless(faults: Callable[[Spot, Card, Card], Iterator[Remark]]) -> Iterator[Remark]:
        if not any(any(faults(spot, other, better)) for other in as_good if other != better):
            yield from faults(spot, card, better)

    if card.suit is better.suit:
        return
    if spot.partner in spot.view.hands:
        yield from unless_harmless(_mistimes_trumps)
        yield from unless_harmless(_spoils_a_ruff) if of_ruffs else ()
        yield from _spends_an_entry(spot, card, better)
    yield from unless_harmless(_loses_the_lead)
    yield from unless_harmless(_plays_their_suit)


def faults_in_the_suit(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    """Those that cost a trick in the suit led. None counts if the better lead has it too."""
    if card.suit is better.suit:
        yield from _wrong_card(spot, card, better)
        return
    yield from _meets_a_trump(spot, card, better)
    with_dummy = (_exposes_an_honour, _wastes_a_finesse) if spot.is_declarers_lead else ()
    for faults in (
        _spends_an_honour,
        _sets_up_dummy,
        *with_dummy,
        _opens_the_suit,
        _underleads_an_ace,
        _stands_alone,
    ):
        if not any(faults(spot, better)):
            yield from faults(spot, card)
    top = spot.suit_of(card.suit)[0]
    if spot.is_declarers_lead and spot.is_top(top) and not spot.is_top(card):
        yield from _wrong_card(spot, card, top)


def lets_them_win(spot: Spot, card: Card, cheap: Hand, *seats: Seat) -> Remark:
    """`cheap` are the cards that these seats might win with, and could not against a better."""
    who = spot.name(seats[0]) if len(seats) == 1 else "them"
    opposite = spot.suit_opposite(card.suit) if spot.position == 2 else ()
    if enough := [each for each in opposite if each.rank > cheap[0].rank]:
        return spot.says(f"The {card.label} may leave {spot.owned(enough[-1])} to win the trick.")
    cheap = tuple(each for each in cheap if not opposite or each.rank > opposite[0].rank)
    if sure := _sure_to_win(spot, cheap, *seats):
        less = "" if sure[-1] == cheap[-1] else ", or even a lower card"
        text = f"The {card.label} lets {who} win with the {sure[-1].label}{less}."
        return spot.says(text, Holds(seats, sure[-1]))
    how = f"with the {cards_text(cheap, 'or')}" if len(cheap) <= 2 else "cheaply"
    return spot.says(f"The {card.label} may let {who} win {how}.")


def _held(spot: Spot, cards: Hand, *seats: Seat) -> list[Card]:
    return [card for card in cards if sum(spot.chance(card, seat) for seat in seats) == 1]


def _sure_to_win(spot: Spot, cards: Hand, *seats: Seat) -> list[Card]:
    held = _held(spot, cards, *seats)
    return [card for card in held if spot.position == 3 or not spot.partner_may_beat(card)]


def _ours(spot: Spot, card: Card) -> Hand:
    """The side's cards of this suit that are in sight."""
    return sort((*spot.suit_of(card.suit), *spot.suit_opposite(card.suit)))


def _above(spot: Spot, card: Card) -> Hand:
    return spot.may_beat(card, *spot.opponents)


def _has_an_equal(spot: Spot, card: Card) -> bool:
    """Whether another of the side's cards in sight is beaten by just the same ones."""
    above = _above(spot, card)
    return any(_above(spot, each) == above for each in without(_ours(spot, card), card))


def _faces_a_void(spot: Spot, card: Card) -> bool:
    """Declarer's other hand cannot lead the suit, so an honour gains little by waiting."""
    return spot.is_declarers_lead and not spot.suit_opposite(card.suit)


def _is_needed(spot: Spot, card: Card) -> bool:
    """Whether their cards of the suit might outlast the side's top ones, if two go at once."""
    tops = sum(map(spot.is_top, _ours(spot, card)))
    return len(spot.may_hold(card.suit, *spot.opponents)) >= tops


def _wrong_card(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    opposite = spot.suit_opposite(card.suit)
    if card.rank > better.rank:
        if opposite and min(card.rank, opposite[-1].rank) >= TEN and _is_needed(spot, card):
            text = f"The {card.label} spends two high cards on one trick, as "
            other = f"{spot.whose(spot.partner)} {cards_text(opposite, 'or')}"
            yield spot.says(f"{text}{other} has to be played too.")
        yield from _spends_an_honour(spot, card)
        yield from _stands_alone(spot, card)
        if 0 < len(opposite) < len(spot.suit_of(card.suit)) and all(
            map(spot.is_top, (card, opposite[0], *opposite[:-1]))
        ):
            text = f"The {card.label} leaves {spot.owned(opposite[0])} in the short hand, "
            yield spot.says(f"{text}where it can block the suit.")
        return
    highest = sort((card, *opposite))[0]
    if spot.suit_of(card.suit)[0] == better:
        yield from _underleads_an_ace(spot, card) if better.rank == ACE and card.rank < TEN else ()
    if cheap := without(_above(spot, highest), *_above(spot, better)):
        yield lets_them_win(spot, card, cheap, *spot.opponents)
    tops = sum(map(spot.is_top, _ours(spot, card)))
    is_stuck = all(map(spot.is_top, without(spot.suit_of(card.suit), card)))
    if (
        len(spot.suit_of(card.suit)) < min(len(opposite), tops)
        and is_stuck
        and card.suit is not spot.trumps
    ):
        text = f"The {card.label} leaves the {better.label} in the way of "
        yield spot.says(f"{text}{spot.whose(spot.partner)} longer {card.suit.plural}.")
    if all(map(spot.is_top, opposite)) or (not spot.is_top(highest) and len(opposite) > 1):
        return
    if (
        highest != card
        and better.rank >= NINE
        and not spot.is_top(better)
        and len(_above(spot, card)) > len(_above(spot, better))
    ):
        cheap = without(_above(spot, card), *_above(spot, better))
        text = f"The {card.label} may lose to their {cheap[-1].label}, unless you spend "
        yield spot.says(f"{text}{spot.owned(highest)}.")


def _meets_a_trump(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    suit = card.suit
    is_shared = better.suit is not spot.trumps and not spot.may_hold(better.suit, *spot.opponents)
    is_out = not spot.may_hold(suit, *spot.opponents) and not is_shared
    if is_out and spot.ruff_risk(suit, *spot.opponents) == 1:
        text = f"They have no {suit.plural}: one can trump while the other throws a loser."
        yield spot.says(text, Length(spot.opponents, suit, 0))
    # That they may trump one of declarer's losers is no loss.
    is_a_loser = spot.is_declarers_lead and not any(
        map(spot.is_top, (card, *spot.suit_opposite(suit)))
    )
    for seat in () if is_a_loser else spot.opponents:
        risk = spot.ruff_risk(suit, seat)
        if spot.chance_of_void(seat, suit) == 1 and risk > spot.ruff_risk(better.suit, seat):
            may = "can" if risk == 1 else "may be able to"
            text = f"{capital(spot.does(seat, 'have'))} no {suit.plural}, and {may} trump it."
            yield spot.says(text, Length((seat,), suit, 0))


def _spends_an_honour(spot: Spot, card: Card) -> Iterator[Remark]:
    """A high card with no equal to take its place."""
    above, holding = _above(spot, card), spot.suit_of(card.suit)
    lower = [each for each in holding if each.rank < card.rank]
    opposite = spot.suit_opposite(card.suit)
    if card.rank < JACK or any(_above(spot, each) == above for each in without(holding, card)):
        return
    if (
        not above
        and lower
        and lower[0].rank >= TEN
        and len(gap := _above(spot, lower[0])) == 1
        and spot.chance(gap[0], spot.seat.right) >= 0.4
    ):
        text = f"The {card.label} is better kept with the {lower[0].label}, to trap the "
        yield spot.says(f"{text}{gap[0].label}.", BeatenOnlyBy(lower[0], spot.opponents, gap))
    if _ours(spot, card)[0] != card or _has_an_equal(spot, card):
        return
    is_backed = any(len(_above(spot, each)) == len(above) + 1 for each in opposite[1:2])
    if is_backed or (
        not opposite and card.suit is not spot.trumps and spot.suit_opposite(spot.trumps)
    ):
        return
    if held := _held(spot, above, *spot.opponents):
        text = f"The {card.label} can be taken by their {held[-1].label}, and is then wasted."
        yield spot.says(text, Holds(spot.opponents, held[-1]))
    if not above and lower and spot.partner not in spot.view.hands:
        text = f"The {card.label} may catch only small cards now. Kept, it might catch a high one."
        yield spot.says(text)


def _sets_up_dummy(spot: Spot, card: Card) -> Iterator[Remark]:
    """A defender's top of a sequence, where dummy is seen to have the next card, well guarded."""
    run = [each for each in spot.suit_of(card.suit) if spot.are_equals(each, card)]
    below = [each for each in spot.left(card.suit) if each.rank < run[-1].rank][:1]
    for seat in filter(spot.is_dummy, spot.opponents) if run[1:] and _above(spot, card) else ():
        held = in_suit(spot.view.hands.get(seat, ()), card.suit)
        for each in below:
            if each.is_honour and each in held and len(held) - held.index(each) > len(run):
                text = f"The {card.label} is often a good lead, but here it may help to set up "
                yield spot.says(f"{text}{spot.owned(each)}.")


def _mistimes_trumps(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    theirs = spot.may_hold(spot.trumps, *spot.opponents) if spot.trumps else ()
    if better.suit is spot.trumps and theirs and spot.is_top(_ours(spot, card)[0]):
        text = f"The {card.label} leaves them {count_of(len(theirs), 'trump')} to use on a winner."
        yield spot.says(text, Length(spot.opponents, better.suit, len(theirs)))
    if card.suit is spot.trumps and spot.suit_opposite(card.suit) and not theirs:
        text = (
            f"They have no trumps left, so the {card.label} only spends two of yours on one trick."
        )
        yield spot.says(text, Length(spot.opponents, card.suit, 0))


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
    """Leaves a winner behind, or uses the last way into the hand with the better suit."""
    hands, opposite = spot.view.hands, spot.suit_opposite(card.suit)
    ways_back = (c for c in spot.hand if c.suit is not card.suit and spot.suit_opposite(c.suit))
    is_cut_off = spot.is_top(better) and not any(
        spot.is_top(c) or c.suit in (better.suit, spot.trumps) or c.rank == KING for c in ways_back
    )
    if is_cut_off and opposite and not spot.is_top(card) and spot.is_top(opposite[0]):
        text = f"The {card.label} is a lead across to {spot.place(spot.partner)}, with no "
        yield spot.says(f"{text}{better.suit.singular} there to lead back to the {better.label}.")
    seat = max(spot.side.seats, key=lambda each: len(in_suit(hands[each], better.suit)))
    long, short = (in_suit(hands[each], better.suit) for each in (seat, seat.partner))
    if len(long) < max(4, len(short) + 2) or spot.trumps in (better.suit, card.suit):
        return
    ways_in = {
        suit: min(sum(map(spot.is_top, own)), len(in_suit(hands[seat.partner], suit)))
        for suit in SUITS
        if suit is not better.suit and (own := in_suit(hands[seat], suit))
    }
    if ways_in.get(card.suit) == sum(ways_in.values()) == 1:
        text = f"The {card.label} uses up the last sure way into {spot.place(seat)}, "
        yield spot.says(f"{text}which is needed for the {better.suit.plural}.")


def _opens_the_suit(spot: Spot, card: Card) -> Iterator[Remark]:
    """What leading the suit does to the side's own high cards in it."""
    suit, holding, ours = card.suit, spot.suit_of(card.suit), _ours(spot, card)
    theirs, top, above = spot.may_hold(suit, *spot.opponents), ours[0], _above(spot, ours[0])
    if len(ours) < 2 or _above(spot, ours[1]) == above or (above and _faces_a_void(spot, card)):
        return
    # A higher card that is seen behind it will never have to be played first.
    is_under = all(spot.view.holder(each) is spot.seat.left for each in above)
    if top in holding and top.rank >= JACK and len(above) <= 2 and not is_under and top != card:
        text = f"The {card.label} is a lead away from the {top.label}, which does better when "
        text += f"it can play after the {cards_text(above, 'or')}."
        yield spot.says(text, BeatenOnlyBy(top, spot.opponents, above))
    is_spent = top == card or top not in holding
    is_stopper = spot.is_declarers_lead and suit is not spot.trumps and not above
    if is_stopper and is_spent and len(theirs) > 2:
        spent = f"is your last top {suit.singular}"
        if top != card:
            spent = f"needs {spot.owned(top)} to win, your last top {suit.singular}"
        text = f"The {card.label} {spent}. After that their {theirs[0].label} is the highest."
        if top == card or len(_above(spot, ours[1])) > 1:
            yield spot.says(text, Holds(spot.opponents, theirs[0]))


def _wastes_a_finesse(spot: Spot, card: Card) -> Iterator[Remark]:
    above, is_alone = _above(spot, card), not _has_an_equal(spot, card)
    is_playable = spot.suit_opposite(card.suit) and spot.is_top(spot.suit_of(card.suit)[0])
    chance = spot.chance(above[0], spot.seat.right) if len(above) == 1 else 0
    if card.rank >= JACK and is_alone and is_playable and chance >= 0.3:
        text = f"The {card.label} could win a finesse, but only if {card.suit.plural} are led "
        yield spot.says(f"{text}toward it from {spot.place(spot.partner)}.")


def _underleads_an_ace(spot: Spot, card: Card) -> Iterator[Remark]:
    top = spot.suit_of(card.suit)[0]
    may_be_trumped = spot.trumps not in (None, card.suit) and spot.partner not in spot.view.hands
    if top.rank == ACE and may_be_trumped and not spot.is_top(card):
        text = f"The {card.label} is a lead away from the {top.label}. They may win this trick, "
        yield spot.says(f"{text}and trump the ace later.")


def _exposes_an_honour(spot: Spot, card: Card) -> Iterator[Remark]:
    """A lead toward a card whose one superior is most likely waiting behind it."""
    behind = spot.seat.right
    for honour in spot.suit_opposite(card.suit)[:1]:
        above, is_alone = _above(spot, honour), not _has_an_equal(spot, honour)
        chance = spot.chance(above[0], behind) if len(above) == 1 else 0
        if honour.rank >= max(JACK, card.rank) and is_alone and chance >= 0.7:
            has = "by your count must have" if chance == 1 else "probably has"
            text = f"The {card.label} exposes {spot.owned(honour)} to {behind.label}, who plays "
            facts = [Holds((behind,), above[0])] if chance == 1 else []
            yield spot.says(f"{text}after it and {has} the {above[0].label}.", *facts)


def _loses_the_lead(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    def keeps_it(lead: Card) -> bool:
        opposite = spot.suit_opposite(lead.suit)
        can_trump = not opposite and spot.suit_opposite(spot.trumps)
        return bool(can_trump) or any(map(spot.is_top, (lead, *opposite)))

    if keeps_it(card) or not keeps_it(better) or spot.ruff_risk(better.suit, *spot.opponents) > 0.3:
        return
    # At no trumps, driving out a high card is what declarer is taught to do before cashing.
    best = _ours(spot, card)[0]
    if spot.is_declarers_lead and not spot.trumps and best.is_honour and _has_an_equal(spot, best):
        return
    # A lead toward a top card with others beside it may be meant to lose the trick too.
    opposite = spot.suit_opposite(better.suit)
    is_open = len(opposite) > 1 and not spot.is_top(better) and not spot.is_top(opposite[1])
    if is_open and better.suit is not spot.trumps:
        return
    may_win_opposite = any(each.is_honour for each in spot.suit_opposite(card.suit))
    is_sure = _sure_to_win(spot, _above(spot, card), *spot.opponents) and not may_win_opposite
    gives = "gives" if is_sure else "may give"
    when = "while you have a winner to take" if spot.is_top(better) else "too soon"
    yield spot.says(f"The {card.label} {gives} them the lead {when}.")


def _stands_alone(spot: Spot, card: Card) -> Iterator[Remark]:
    """A middling honour, with no equal."""
    above, ours = _above(spot, card), _ours(spot, card)
    if card.rank < TEN or not above or _has_an_equal(spot, card) or _faces_a_void(spot, card):
        return
    if card in spot.suit_of(card.suit)[:-1][:1]:
        if sum(each.is_honour for each in ours) > 2:
            return
        text = f"The {card.label} has nothing to back it up, so it is wasted if they beat it."
        yield spot.says(text)
    elif len(ours) > 1 and spot.is_top(ours[0]) and spot.partner not in spot.view.hands:
        text = (
            f"The {card.label} is better kept with the {ours[0].label}, until someone else leads "
        )
        yield spot.says(f"{text}{card.suit.plural}.")


def _plays_their_suit(spot: Spot, card: Card, better: Card) -> Iterator[Remark]:
    theirs, rather = (
        _held(spot, _above(spot, _ours(spot, lead)[0]), *spot.opponents) for lead in (card, better)
    )
    is_stronger = card.suit is not spot.trumps and len(theirs) > max(1, len(rather))
    if is_stronger and _sure_to_win(spot, tuple(theirs), *spot.opponents):
        text = f"The {card.label} leads into their strength, the {cards_text(theirs[:3])}."
        yield spot.says(text, *(Holds(spot.opponents, each) for each in theirs[:3]))
    for seat in filter(spot.is_dummy, spot.opponents):
        held = in_suit(spot.view.hands.get(seat, ()), card.suit)
        if len(held) > 3 and held[0].is_honour and card.suit is not spot.trumps:
            yield spot.says(f"The {card.label} helps them with dummy's long {card.suit.plural}.")
    if card.suit is spot.trumps and any(map(spot.is_dummy, spot.opponents)):
        yield spot.says(f"The {card.label} only helps them to draw trumps.")
    ours, count = len(_ours(spot, card)), len(spot.may_hold(card.suit, *spot.opponents))
    if spot.partner in spot.view.hands and spot.trumps is None and count > ours + 1:
        text = f"The {card.label} helps to set up their {card.suit.plural}, as they have "
        fact = Length(spot.opponents, card.suit, count)
        yield spot.says(f"{text}{spelled(count)} to your {spelled(ours)}.", fact)
