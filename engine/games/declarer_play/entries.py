"""Taking winners in the right order, and getting from one hand to the other."""

from collections.abc import Iterator
from itertools import takewhile

from engine.cards import ACE, Card, in_suit, without
from engine.coach import rivals
from engine.coach.claim import certain_line
from engine.coach.facts import BeatenOnlyBy, Earns, Intends, Remark
from engine.coach.technique import Finds, technique
from engine.games.declarer_play.counting import Holding, run
from engine.games.declarer_play.finesses import find_finesse, finesse_from_opposite
from engine.games.declarer_play.plan import DeclarerSpot
from engine.words import count_of, spelled


def _run_after(holding: Holding, led: Card, reply: Card | None) -> int:
    """The further tricks in one go, once these two cards have won one."""
    here, there = without(holding.here, led), without(holding.there, reply or led)
    theirs = holding.theirs[:-1]
    return run(there, here, theirs) if reply and reply.rank > led.rank else run(here, there, theirs)


def _runs_from(holding: Holding, led: Card) -> bool:
    """Whether all the sure winners can be taken in one go, starting with this card."""
    replies = (c for c in holding.there if holding.is_top(c) or holding.is_top(led))
    return any(_run_after(holding, led, card) + 1 >= holding.sure_winners for card in replies)


def cashing_lead(holding: Holding) -> tuple[Card, Card]:
    """The lead that keeps a suit with a top card running, and the card that wins the trick."""
    top, low = holding.here[0], holding.here[-1]
    ways: list[tuple[Card, Card | None]] = []
    if holding.is_top(top):
        ways.append((top, holding.there[-1] if holding.there else None))
    if holding.there and holding.is_top(holding.there[0]):
        # Of neighbours in one hand, the lowest will do.
        neighbours = takewhile(
            lambda card: card in holding.there, holding.tops[holding.ours.index(holding.there[0]) :]
        )
        across = (low, [*neighbours][-1])
        ways.insert(0 if len(holding.there) < len(holding.here) else len(ways), across)
    led, reply = max(ways, key=lambda way: _run_after(holding, *way))
    return led, reply if reply and reply.rank > led.rank else led


def _cashable(spot: DeclarerSpot) -> list[Holding]:
    """Suits to take winners in: first those that spoil no later chance, and need an entry least."""
    if not spot.is_lead:
        return []
    holdings = [h for h in spot.side_holdings() if h.tops]
    if (trumps := spot.plan.trumps) and trumps.here and trumps.tops:
        holdings.append(trumps)
    return sorted(
        holdings,
        key=lambda h: (
            h.suit is spot.trumps,
            h.sure_winners < h.length and h.sure_winners < len(h.theirs) and not h.is_blocked,
            bool(h.there) and not h.is_blocked,
            -h.sure_winners,
        ),
    )


def _enough(spot: DeclarerSpot) -> Remark:
    needed, winners = spelled(spot.plan.needed), "winners" if spot.plan.needed > 1 else "winner"
    again = f"You need {needed} more, and have the {winners} for it."
    if not spot.is_cashing:
        return Remark(spot.varied("You have enough winners, so take them.", again))
    return Remark(
        spot.varied(
            f"Go on taking winners: you need {needed} more.",
            again,
        )
    )


def _is_never_blocked(spot: DeclarerSpot, holding: Holding) -> bool:
    """Not trumps, nor a suit that must wait for them, nor one that runs in any order."""
    is_too_soon = spot.could_draw_trumps and not in_suit(spot.worse, holding.suit)
    if holding.suit is spot.trumps or (is_too_soon and holding.length > holding.their_length):
        return True
    short, long = sorted((holding.here, holding.there), key=len)
    if (
        short is holding.here
        and len(short) == 2
        and all(_runs_from(holding, card) for card in short)
    ):
        return True
    has_time = len(short) > 3 and short[1].rank < long[-1].rank
    return has_time or (bool(short) and short[0].rank < long[len(short) - 1].rank)


def _short_hand_first(spot: DeclarerSpot, holding: Holding, winner: Card) -> bool:
    short, long = sorted((holding.here, holding.there), key=len)
    others = [h for h in spot.plan.suits.values() if h is not holding and h.here and h.there]
    is_long_here = long is holding.here
    has_entry = any(h.is_top((h.here if is_long_here else h.there)[0]) for h in others)
    # With ways in to spare, and no wrong card in the suit, the order is no reason for it.
    is_easy = spot.plan.ways_into_the_long_hand(holding) > 1 and is_long_here
    if spot.worse and is_easy and not set(holding.tops) & set(spot.worse):
        return False
    return (
        winner in short
        and not (spot.is_searched and _is_never_blocked(spot, holding))
        and (has_entry or bool(spot.worse) or not holding.is_top(short[-1]))
        and len(short) < min(len(long), holding.sure_winners)
        and holding.is_top(long[0])
    )


def _why_it_wins(spot: DeclarerSpot, led: Card, winner: Card) -> Remark:
    if spot.is_top(led):
        return spot.at_the_top(led)
    enough = [card for card in spot.suit_opposite(led.suit) if spot.is_top(card)] or [winner]
    return spot.goes_to(enough[-1])


def _cashing(spot: DeclarerSpot, short_hand_first: bool) -> Finds:
    for holding in _cashable(spot)[: None if spot.worse else 1]:
        led, winner = cashing_lead(holding)
        if _short_hand_first(spot, holding, winner) is not short_hand_first:
            continue
        plan = [] if winner == led else [Intends((winner,))]
        if winner == led and holding.there and holding.there[0].rank > led.rank:
            plan = [Intends(holding.there[-1:])]
        if short_hand_first:
            suit, first = holding.suit.plural, spot.owned(winner)
            text = spot.varied(
                f"Win first with {first}, in the hand with fewer {suit}, so that it does not "
                "block the winners opposite.",
                f"Take {first} first, or it will be in the way of the longer {suit} opposite.",
            )
            if spot.carries_on(holding.suit):
                text = f"Winning with {first} clears the way for the rest of the {suit}."
            rest = Earns(holding.suit, max(holding.here, holding.there, key=len))
            yield led, spot.says(text, BeatenOnlyBy(winner, spot.opponents), rest, *plan)
        else:
            is_home = spot.is_home and not spot.ruff_risk(holding.suit, *spot.opponents)
            is_home = is_home and bool(certain_line(spot.view, spot.plan.needed, led))
            if spot.worse and not is_home:
                continue
            may_split = holding.may_split and not spot.are_trumps_out
            if spot.is_searched and not is_home and winner == led and may_split:
                continue  # That it tests the suit is the better reason.
            if spot.is_searched and not (is_home or holding.there) and spot.has_a_loser_opposite:
                continue  # The loser that goes on it is the better reason.
            if not holding.there and spot.suit_opposite(spot.trumps) and spot.worse:
                spare = (card for card in spot.other_hand if card.suit is not spot.trumps)
                plan = [Intends((card,)) for card in sorted(spare, key=lambda c: c.rank)[:1]]
            aim = _enough(spot) if is_home else Remark()
            is_plain = is_home and winner == led and (winner.rank == ACE or not holding.theirs)
            yield (
                led,
                aim
                + (Remark() if is_plain else _why_it_wins(spot, led, winner))
                + spot.says("", *plan),
            )


def _can_claim(spot: DeclarerSpot) -> bool:
    return 0 < spot.plan.needed <= spot.plan.sure_winners


def _time_to_cash(spot: DeclarerSpot) -> bool:
    # With trumps to stop the defenders' suits, there is time to set up extra tricks first.
    has_control = spot.plan.trumps is not None and spot.plan.trumps.length > 1
    nothing_more = spot.plan.sure_winners >= spot.record.tricks_left
    return nothing_more or (_can_claim(spot) and not has_control)


@technique("short-hand-first")
def short_hand_first_when_home(spot: DeclarerSpot) -> Finds:
    if _time_to_cash(spot):
        yield from _cashing(spot, short_hand_first=True)


@technique("cash-winners")
def cash_when_home(spot: DeclarerSpot) -> Finds:
    if _time_to_cash(spot):
        yield from _cashing(spot, short_hand_first=False)


@technique("short-hand-first")
def short_hand_first(spot: DeclarerSpot) -> Finds:
    return _cashing(spot, short_hand_first=True)


@technique("cash-winners")
def cash_winners(spot: DeclarerSpot) -> Finds:
    return _cashing(spot, short_hand_first=False)


@technique("overtake", rivals.lower)
def overtake(spot: DeclarerSpot) -> Finds:
    """Third hand plays higher than it needs to, so that the suit keeps running."""
    for holding in spot.holdings() if spot.partner_is_winning else ():
        led = spot.trick.cards[0]
        if not (holding.is_top(led) and spot.winners and holding.suit is not spot.trumps):
            return
        card = spot.winners[0]
        more = _run_after(holding, led, card)
        if more > _run_after(holding, led, spot.lowest) and more + 1 >= holding.sure_winners:
            text = (
                f"Winning this trick in {spot.place(spot.seat)} keeps the suit running: "
                f"{count_of(more, f'more {holding.suit.singular} winner')} can follow at once."
            )
            if spot.are_trumps_out:
                text = f"Winning this trick in {spot.place(spot.seat)} keeps the {card.label} "
                text += f"from blocking the {holding.suit.plural}."
                if len(holding.there) > len(holding.here):
                    text = f"Win this trick in {spot.place(spot.seat)}, which has the longer "
                    text += f"{holding.suit.plural}."
            yield card, spot.says(text)


def ways_across(spot: DeclarerSpot, avoiding: Holding) -> Iterator[tuple[Card, Remark]]:
    """Leads that the other hand can win, outside the suit being planned."""
    holdings = [h for h in spot.holdings() if h is spot.plan.trumps or h in spot.side_holdings()]
    for holding in sorted(holdings, key=lambda h: -len(h.tops)):
        if holding is avoiding or not holding.there or find_finesse(spot, holding, spot.seat):
            continue
        low, tops = holding.here[-1], [card for card in holding.there if holding.is_top(card)]
        # The only top card of a suit is also what stops the defenders from running it.
        can_spare = len(holding.tops) > 1 or spot.trumps is not None
        if tops and can_spare and not holding.is_top(low):
            fact = BeatenOnlyBy(tops[-1], spot.opponents)
            yield low, spot.says(f"Cross to {spot.owned(tops[-1])}", fact, Intends((tops[-1],)))


@technique("use-an-entry")
def cross_for_a_trump_finesse(spot: DeclarerSpot) -> Finds:
    return _cross_for_finesse(spot, [spot.plan.trumps] if spot.plan.trumps else [], True)


@technique("use-an-entry")
def cross_for_a_finesse(spot: DeclarerSpot) -> Finds:
    suits = [h for h in spot.plan.suits.values() if spot.ruff_risk(h.suit, *spot.opponents) < 1]
    return _cross_for_finesse(spot, [h for h in suits if h is not spot.plan.trumps], False)


def _cross_for_finesse(spot: DeclarerSpot, holdings: list[Holding], needs_cover: bool) -> Finds:
    for holding in holdings if spot.is_lead else ():
        finesse = finesse_from_opposite(spot, holding)
        if finesse and (finesse.has_cover or not needs_cover):
            for card, cross in ways_across(spot, holding):
                has = "must have" if finesse.chance == 1 else "may have"
                text = (
                    f"so that {holding.suit.plural} can be led from there. {finesse.victim.label} "
                    f"{has} the {finesse.missing.label}, and will then play before "
                    f"{spot.name(spot.seat)}."
                )
                is_run = finesse.card == finesse.lead
                plan = Intends((finesse.lead, holding.here[-1] if is_run else finesse.card))
                yield card, cross + spot.says(text, plan)
