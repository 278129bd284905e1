"""Words for a lead that is shown to lose by who leads to the next trick."""

from engine.cards import SUITS, Card, Suit, in_suit, without
from engine.coach.facts import Remark
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly
from engine.coach.tempo import Tempo
from engine.words import capital


def fault_of_tempo(
    spot: Spot, card: Card, better: Card, swing: Swing, tempo: Tempo, has_time: bool
) -> Remark:
    """A free lead is worth much, so it proves a fault only where the better card keeps the lead.

    The side `has_time` if another lead that gives up the trick does well.
    """
    if card.suit is better.suit or not tempo.mends() or _can_wait(spot, better):
        return Remark()
    if not tempo.is_lost:
        is_kept_here = mostly(line[0].winner is not spot.partner for line in swing.good)
        is_moved = spot.is_declarers_lead and is_kept_here
        return _wrong_hand(spot, card, better, tempo) if is_moved else Remark()
    undone = _undone(spot, better, swing)
    is_undone = tempo.mends(better.suit, spot.seat) and (undone or spot.is_declarers_lead)
    if not is_undone:
        return Remark()
    may = "may be trumped, and" if swing.is_trumped_at_once else "may"
    first = f"{capital(spot.kind(better.suit))}s should come first."
    undone *= swing.keeps_the_lead
    threat = tempo.threat
    # If the better lead lets them in too, only a trump lead of theirs can be put off by it.
    is_a_race = threat is spot.trumps or (threat is not card.suit and swing.keeps_the_lead)
    deed = _deed(spot, card, swing, threat) if threat and is_a_race else ""
    if deed and spot.is_declarers_lead and (threat is spot.trumps or not has_time):
        text = f"The {card.label} {may} let them in to {deed}"
        return Remark(f"{text}, before {undone}." if undone else f"{text}. {first}")
    if not swing.keeps_the_lead or (has_time and not spot.can_trump_opposite(better.suit)):
        return Remark()
    text = f"The {card.label} {may} give them the lead"
    if undone:
        return Remark(f"{text} before {undone}.")
    return Remark(f"{text} too soon.") + (once_they_are_in(spot, card, swing) or Remark(first))


def once_they_are_in(spot: Spot, card: Card, swing: Swing) -> Remark:
    """What it is that losing the lead costs, if the lines agree on that."""
    if -swing.ruffs(None, *spot.opponents) >= MOST:
        return Remark("Once they are in, they may get to trump a trick.")
    suit = max((each for each in SUITS if each not in (card.suit, spot.trumps)), key=swing.saved)
    if swing.saved(suit) < MOST:
        return Remark()
    if _has_a_top(spot, suit):
        return Remark(f"Once they are in, they may set up an extra {suit.singular} trick.")
    return Remark(
        f"Once they are in, they may take a {suit.singular} trick which need not be lost."
    )


def _has_a_top(spot: Spot, suit: Suit) -> bool:
    return any(map(spot.is_top, (*spot.suit_of(suit), *spot.suit_opposite(suit))))


def _can_wait(spot: Spot, lead: Card) -> bool:
    """A trump, when they have none, wins whenever it is played."""
    return lead.suit is spot.trumps and not spot.may_hold(lead.suit, *spot.opponents)


def _undone(spot: Spot, better: Card, swing: Swing) -> str:
    """What the better lead gets done, where that is plain."""
    if better.suit is spot.trumps:
        return "you have drawn trumps" if spot.is_declarers_lead else "you have led trumps"
    if spot.can_trump_opposite(better.suit):
        if spot.has_long_trumps_opposite and not spot.is_top(better):
            return ""  # Such a ruff could be taken at any time.
        side_cards = (c for c in spot.view.hands[spot.partner] if c.suit is not spot.trumps)
        if spot.is_top(better) and all(map(spot.is_top, side_cards)):
            return ""
        deed = "thrown a loser" if spot.is_top(better) else f"trumped a {better.suit.singular}"
        return f"{spot.does(spot.partner, 'have')} {deed}"
    is_a_winner = spot.is_top(better) and spot.ruff_risk(better.suit, *spot.opponents) < 0.8
    if is_a_winner and swing.won(better.suit) >= MOST:
        return f"you have taken your {better.suit.singular} tricks"
    return ""


def _deed(spot: Spot, card: Card, swing: Swing, threat: Suit) -> str:
    """What their next lead does. The lines show it."""
    tricks = [line[1] for line in swing.bad if line[1].suit is threat]
    if threat is spot.trumps:
        return f"lead {'another' if card.suit is threat else 'a'} trump"
    theirs = [trick for trick in tricks if trick.winner.side is not spot.side]
    if mostly(trick in theirs and trick.best.suit is not threat for trick in tricks):
        return f"lead a {threat.singular} and trump it"
    played = swing.bad[0][0].cards
    hands = (without(hand, *played) for s, hand in spot.view.hands.items() if s.side is spot.side)
    can_trump = any(in_suit(hand, spot.trumps) and not in_suit(hand, threat) for hand in hands)
    if can_trump:
        return f"lead a {threat.singular} that your side has to trump"
    if mostly(trick in theirs for trick in tricks) and not _has_a_top(spot, threat):
        # A trick that is theirs in any case is not the one at stake.
        return "" if swing.saved(threat) < MOST else f"take a {threat.singular} trick"
    return f"work on {threat.plural}"


def _wrong_hand(spot: Spot, card: Card, better: Card, tempo: Tempo) -> Remark:
    here, there = spot.place(spot.seat), spot.place(spot.partner)
    may_be_trumped = spot.ruff_risk(card.suit, *spot.opponents) > 0.3
    if (
        not (may_be_trumped or card.suit is spot.trumps)
        and tempo.is_won_by(spot.partner)
        and tempo.mends(better.suit, spot.seat)
    ):
        kind = spot.kind(better.suit)
        text = f"The {card.label} moves the lead to {there}, when {kind}s need to be led from "
        return Remark(f"{text}{here}.")
    return Remark()
