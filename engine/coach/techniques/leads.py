"""Leading with partner's hand hidden."""

from collections.abc import Iterator

from engine.cards import ACE, JACK, TEN, Card, Hand, Suit, in_suit
from engine.coach import rivals
from engine.coach.facts import Earns, Length, Remark
from engine.coach.in_sight import may_get_in
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.seats import Seat
from engine.words import capital, cards_text, count_of, spelled

OVERRUFF = 0.3
"""If they are likelier than this to be out of a suit too, to be short in it is no gain."""


def _playable(spot: Spot) -> Iterator[Hand]:
    """The side suits that an opponent is unlikely to trump, longest first."""
    if spot.is_lead:
        yield from (h for h in spot.side_suits if spot.ruff_risk(h[0].suit, *spot.opponents) < 0.5)


def is_lone_ace(spot: Spot, card: Card) -> bool:
    """A defender's ace with no king beside it, early enough for custom to say keep it."""
    is_early = spot.record.tricks_left > 8 and spot.partner not in spot.view.hands
    return is_early and card.rank == ACE and sum(map(spot.is_top, spot.suit_of(card.suit))) == 1


def top_cards(spot: Spot) -> list[Card]:
    """The cards that the opponents cannot top and are unlikely to trump."""
    holdings = (*_playable(spot), spot.suit_of(spot.trumps))
    return [card for holding in holdings for card in holding if spot.is_top(card)]


def _first_suit(spot: Spot, leader: Seat) -> Suit | None:
    """The first suit that a side tried, if this seat was the one that led it."""
    first = next((t for t in spot.record.finished if t.leader.side is leader.side), None)
    return first.suit if first and first.leader is leader else None


def is_partner_done_with(spot: Spot, suit: Suit) -> bool:
    """Whether partner has since led another suit or probably run out, or this one is theirs."""
    led = [trick.suit for trick in spot.record.finished if trick.leader is spot.partner]
    is_theirs = any(t.suit is suit and t.leader in spot.opponents for t in spot.record.finished)
    # A lead to dummy's bare winner only gives them the trick, and sets nothing up.
    is_bare = spot.is_their_top_in_sight(suit) and len(spot.suit_against(suit)) == 1
    is_theirs |= bool(spot.is_searched and is_bare and len(spot.left(suit)) < 8)
    return (
        is_theirs or led[-1:] not in ([], [suit]) or spot.chance_of_void(spot.partner, suit) > 0.5
    )


def _sequence(holding: Hand) -> Hand:
    """The unbroken run of ranks at the top of a holding."""
    return tuple(c for place, c in enumerate(holding) if c.rank == holding[0].rank - place)


def _top_of_equals_or_low(spot: Spot, holding: Hand) -> Card:
    return holding[0] if len(holding) > 1 and spot.are_equals(*holding[:2]) else holding[-1]


def _has_led_a_sequence(spot: Spot) -> bool:
    leads = (trick.cards[0] for trick in spot.record.finished if trick.leader is spot.seat)
    dealt = spot.view.dealt(spot.seat)
    return any(card.rank >= JACK and Card(card.suit, card.rank - 1) in dealt for card in leads)


def _is_new(spot: Spot, suit: Suit) -> bool:
    return all(trick.suit is not suit for trick in spot.record.finished)


def _bare_honour(spot: Spot, card: Card) -> Remark:
    """A lone honour in an opponent's face-up hand, which this higher card would catch."""
    for seat in spot.opponents:
        held = in_suit(spot.view.hands.get(seat, ()), card.suit)
        if len(held) == 1 and JACK <= held[0].rank < card.rank:
            return Remark(capital(f"{spot.whose(seat)} {held[0].label} is alone, and must fall."))
    return Remark()


def _cash(spot: Spot, card: Card) -> Remark:
    # Against trumps, the next round would be trumped, so the fall gains nothing.
    is_a_gain = spot.trumps in (None, card.suit)
    return (_bare_honour(spot, card) if is_a_gain else None) or spot.at_the_top(card)


@technique("give-a-ruff", rivals.other_suits)
def give_a_ruff(spot: Spot) -> Finds:
    if not spot.is_lead:
        return
    for holding in spot.side_suits:
        suit = holding[0].suit
        limit = 0.8 if spot.is_searched and spot.is_top(holding[0]) else 1
        overruffed = spot.ruff_risk(suit, *spot.opponents) >= limit
        is_out = spot.chance_of_void(spot.partner, suit) == 1
        if is_out and spot.ruff_risk(suit, spot.partner) >= 0.5 and not overruffed:
            can = "can" if spot.ruff_risk(suit, spot.partner) == 1 else "may be able to"
            how = "" if (spot.partner, suit) in spot.record.voids else "By the count, "
            text = capital(f"{how}partner has no {suit.plural}, and {can} trump this one.")
            card = holding[0] if spot.is_top(holding[0]) else holding[-1]
            if spot.is_top(card):
                if spot.is_searched and not spot.ruff_risk(suit, *spot.opponents):
                    continue  # It wins by itself.
                text = capital(f"{how}partner has no {suit.plural}, and {can} trump if need be.")
            yield card, spot.says(text, Length((spot.partner,), suit, 0))


@technique("cash-winners")
def run_the_suit(spot: Spot) -> Finds:
    for holding in _playable(spot):
        top = holding[0]
        tried = top.suit in (_first_suit(spot, spot.seat), _first_suit(spot, spot.partner))
        if spot.worse and is_lone_ace(spot, top):
            continue  # That goes against custom, and needs more of a reason.
        if spot.is_top(top) and (tried or (len(holding) > 2 and spot.is_top(holding[-1]))):
            yield top, _cash(spot, top)


@technique("return-partners-suit", rivals.other_suits)
def return_partners_suit(spot: Spot) -> Finds:
    for holding in _playable(spot):
        suit = holding[0].suit
        if spot.is_searched and (is_partner_done_with(spot, suit) or spot.is_top(holding[0])):
            continue
        if suit is _first_suit(spot, spot.partner) and spot.may_hold(suit, spot.partner):
            reason = spot.says(f"Partner led {suit.plural} first, and probably wants more of them.")
            if len(holding) == 2:
                yield holding[0], reason + Remark("With two left, the higher goes first.")
            else:
                yield _top_of_equals_or_low(spot, holding), reason


@technique("set-up-a-long-suit", rivals.other_suits)
def keep_at_the_suit(spot: Spot) -> Finds:
    if spot.trumps:
        return
    for holding in _playable(spot):
        suit = holding[0].suit
        left = len(spot.left(suit))
        share = 2 if spot.is_searched else 3
        if suit is _first_suit(spot, spot.seat) and len(holding) >= max(2, left / share):
            text = (
                f"You have {spelled(len(holding))} of the {count_of(left, suit.singular)} left. "
                "Keep leading them: small ones can win once the others run out."
            )
            small = Earns(suit, tuple(card for card in holding if not spot.is_top(card)))
            yield _top_of_equals_or_low(spot, holding), spot.says(text, small)


@technique("top-of-a-sequence")
def top_of_a_sequence(spot: Spot) -> Finds:
    touching = 2 if spot.trumps else 3
    for holding in sorted(_playable(spot), key=lambda h: -h[0].rank if spot.trumps else 0):
        run = _sequence(holding)
        is_cashing = spot.is_searched and spot.record.finished and spot.is_top(run[0])
        is_trumped = spot.is_searched and spot.rounds_to_come(run[0].suit) < 2
        is_too_late = is_trumped and spot.record.finished
        if not (is_cashing or is_too_late) and len(run) >= touching and run[0].rank >= JACK:
            gain = (
                f"After the ace, the {run[1].label} is the highest left."
                if run[0].rank == ACE
                else "If a higher card takes it, the next one moves up."
            )
            text = f"The {cards_text(run[:3])} are neighbours, and the custom is to lead the top."
            if spot.record.tricks_left < 6:
                text = f"The {cards_text(run[:3])} are equals."
            elif _has_led_a_sequence(spot):
                text = f"The {cards_text(run[:3])} are neighbours, so lead the top."
                gain = ""
            yield run[0], spot.says(text if is_trumped else f"{text} {gain}".strip())


@technique("lead-a-singleton", rivals.other_suits)
def lead_a_singleton(spot: Spot) -> Finds:
    if not any(not spot.is_top(trump) for trump in spot.suit_of(spot.trumps)):
        return
    for holding in _playable(spot):
        card = holding[0]
        is_trumped = spot.ruff_risk(card.suit, *spot.opponents) > OVERRUFF
        if spot.is_searched and (is_trumped or spot.rounds_before_a_ruff(card.suit) <= 1):
            continue
        if len(holding) == 1 and card.rank <= TEN and len(spot.record.finished) < 3:
            text = f"It is your only {card.suit.singular}, so you may get to trump the next one."
            yield card, spot.says(text)


@technique("fourth-highest")
def fourth_highest(spot: Spot) -> Finds:
    # Late in a deal there is no time left to set up a long suit.
    for holding in _playable(spot) if spot.record.tricks_left > 8 else ():
        top, suit = holding[0], holding[0].suit
        if len(holding) < 4 or not _is_new(spot, suit) or (spot.trumps and top.rank == ACE):
            continue
        custom = "The custom is to lead the fourth card from the top."
        seen = spot.suit_against(suit)
        is_outlasted = spot.is_outlasted(holding)
        is_idle = is_outlasted or not may_get_in(spot.hand)
        is_futile = sum(c.rank > top.rank for c in seen) > 1 or not spot.partner_may_help(suit)
        if spot.is_searched and is_outlasted and is_futile:
            continue
        if spot.is_searched and spot.rounds_before_a_ruff(suit) < 2:
            continue  # Dummy will trump before the honour's turn comes.
        if spot.trumps is None and top.rank < TEN and (len(holding) == 4 or is_idle):
            yield holding[3], spot.says(f"You have no high {suit.singular} to lose. {custom}")
        elif spot.trumps is None and not is_outlasted:
            text = f"You have {count_of(len(holding), suit.singular)}, and small ones can win "
            yield holding[3], spot.says(f"{text}once the others run out. {custom}")
        elif top.rank >= JACK or spot.trumps is None:
            text = f"If partner has a high {suit.singular}, it will work with your {top.label}."
            if is_futile or len(seen) > len(holding):
                if spot.is_searched and spot.trumps:
                    continue
                text = f"{capital(suit.plural)} are a long suit of yours."
            yield holding[3], spot.says(f"{text} {custom}")


@technique("passive-lead", rivals.other_suits)
def passive_lead(spot: Spot) -> Finds:
    # Where the other suits would be trumped, that is the reason, and `switches` gives it.
    if any(spot.ruff_risk(card.suit, *spot.opponents) == 1 for card in spot.worse):
        return
    # Nor is it the reason when the worse suits have no high card to lose either.
    if spot.worse and all(spot.suit_of(card.suit)[0].rank < TEN for card in spot.worse):
        return
    for holding in _playable(spot):
        top = holding[0]
        if top.rank < TEN and spot.may_hold(top.suit, *spot.opponents):
            text = f"You have no high {top.suit.singular} to lose, so this gives little away."
            yield holding[0 if len(holding) == 2 else -1], spot.says(text)


@technique("cash-winners", is_modest=True)
def cash_a_winner(spot: Spot) -> Finds:
    for holding in _playable(spot):
        if spot.is_top(holding[0]) and not (spot.worse and is_lone_ace(spot, holding[0])):
            yield holding[0], _cash(spot, holding[0])


@technique(None)
def lead_anything(spot: Spot) -> Finds:
    if not spot.is_lead:
        return
    trumps = spot.suit_of(spot.trumps)
    holding = next(_playable(spot), None) or trumps or spot.side_suits[0]
    if holding is trumps and spot.is_top(trumps[0]):
        yield trumps[0], _cash(spot, trumps[0])
    card = _top_of_equals_or_low(spot, holding)
    yield card, spot.says(f"No lead stands out here, and the {card.label} is a reasonable one.")


IN_ORDER = (
    give_a_ruff,
    run_the_suit,
    return_partners_suit,
    keep_at_the_suit,
    top_of_a_sequence,
    lead_a_singleton,
    fourth_highest,
    passive_lead,
    cash_a_winner,
    lead_anything,
)
