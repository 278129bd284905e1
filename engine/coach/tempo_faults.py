"""Words for a lead that is shown to lose by who leads to the next trick."""

from engine.cards import Card, Suit, in_suit
from engine.coach.facts import Remark, Vague
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly
from engine.coach.tempo import Tempo
from engine.words import capital


def fault_of_tempo(spot: Spot, card: Card, better: Card, swing: Swing, tempo: Tempo) -> Remark:
    """A free lead is worth much, so it proves a fault only where the better card keeps the lead."""
    if card.suit is better.suit or not tempo.mends() or _can_wait(spot, better):
        return Remark()
    if not tempo.is_lost:
        return _wrong_hand(spot, card, better, tempo) if spot.is_declarers_lead else Remark()
    threat, undone = tempo.threat, _undone(spot, better, swing)
    deed = _deed(spot, card, swing, threat) if threat else ""
    first = f"{capital(spot.kind(better.suit))}s should come first."
    if not (tempo.mends(better.suit, spot.seat) and (undone or spot.is_declarers_lead)):
        return Remark()
    is_a_race = spot.is_declarers_lead and (threat is not card.suit or threat is spot.trumps)
    undone *= swing.keeps_the_lead
    may = "may be trumped, and" if swing.is_trumped_at_once else "may"
    if deed and is_a_race:
        text = f"The {card.label} {may} let them in to {deed}"
        return Remark(f"{text}, before {undone}." if undone else f"{text}. {first}")
    if swing.keeps_the_lead:
        text = f"The {card.label} {may} give them the lead"
        return Remark(f"{text} before {undone}." if undone else f"{text} too soon. {first}")
    return Remark()


def lost_time(spot: Spot, card: Card, better: Card, swing: Swing, tempo: Tempo) -> Remark:
    """For when no fault is found in the card itself, and the gain is in the better one's suit."""
    is_active = spot.suit_of(better.suit)[0].is_honour and swing.won(better.suit) >= MOST
    is_there = is_active or spot.is_declarers_lead
    is_there = is_there and not _can_wait(spot, better)
    if card.suit is better.suit or not (is_there and tempo.mends(better.suit, spot.seat)):
        return Remark()
    kind = spot.kind(better.suit)
    return Vague(f"The {card.label} loses time, when {kind}s need to be led now.")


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
    can_trump = any(
        in_suit(hand, spot.trumps) and not in_suit(hand, threat)
        for seat, hand in spot.view.hands.items()
        if seat.side is spot.side
    )
    if can_trump:
        return f"lead a {threat.singular} that your side has to trump"
    is_stopped = any(map(spot.is_top, (*spot.suit_of(threat), *spot.suit_opposite(threat))))
    if mostly(trick in theirs for trick in tricks) and not is_stopped:
        # A trick that is theirs in any case is not the one at stake.
        is_lost_anyway = spot.trumps and swing.saved(threat) < MOST
        return "" if is_lost_anyway else f"take a {threat.singular} trick"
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
