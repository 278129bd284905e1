"""What the coach says of a Spades deal as it goes along."""

from collections.abc import Iterator

from engine.cards import QUEEN, Card, Suit
from engine.coach.facts import Length, Remark
from engine.coach.insight import Insight
from engine.games.spades.rules import BAG_LIMIT, SpadesTerms, Tally, is_broken
from engine.seats import Side
from engine.tricks import Trick
from engine.view import View
from engine.words import capital, count_of, listed, spelled


def plan(view: View) -> Remark:
    """What the four bids mean for the play."""
    record, seat = view.record, view.seat
    ours, theirs = Tally.of(record, seat.side), Tally.of(record, seat.side.other)
    parts = []
    if seat in ours.nils:
        parts.append("Lose every trick: play the highest card that still loses.")
    elif ours.bid:
        alone = " by yourself" if ours.nils else " with partner"
        beyond = f", but there are only {record.size}" if ours.bid > record.size else ""
        parts.append(f"You need {count_of(ours.bid, 'trick')}{alone}{beyond}.")
    if seat.partner in ours.nils and seat not in ours.nils:
        parts.append("Play high cards, to cover partner's nil.")
    if theirs.nils:
        names = listed((nil.label for nil in theirs.nils), "or")
        parts.append(f"Low cards may force {names} to win a trick.")
    if ours.nils or theirs.nils or ours.bid > record.size:
        return Remark(" ".join(parts))
    total, spare = ours.bid + theirs.bid, record.size - ours.bid - theirs.bid
    if spare < 0:
        meaning = "so one side must fall short"
    elif spare <= 1:
        meaning = f"so {count_of(spare + 1, 'extra trick')} for you would make their bid fail"
    else:
        meaning = f"so {spelled(spare)} are spare, and somebody will get them as bags"
    parts.append(f"The bids add up to {total} of the {record.size} tricks, {meaning}.")
    return Remark(" ".join(parts))


def aside(before: Insight[SpadesTerms], card: Card) -> Remark:
    record, trick = before.record, before.record.trick
    if not trick.cards:
        return Remark()
    seat, wins = record.turn, trick.is_beaten_by(card)
    side = Tally.of(record, seat.side)
    if wins and trick.winner in side.live_nils:
        return Remark(f"That covers {before.whose(trick.winner)} nil.")
    is_nil = seat in side.live_nils

    def is_shed(whole: Trick, played: Card) -> bool:
        is_thrown = played.suit not in (whole.suit, Suit.SPADES)
        return played.is_honour and (is_nil or is_thrown)

    earlier = ((t, c) for t in record.finished for player, c in t.plays if player is seat)
    is_wasted = card.suit is trick.suit and card.rank >= QUEEN and not (wins or is_nil)
    had_a_choice = len(before.may_hold(card.suit, seat)) > 3
    if is_wasted and Tally.of(record, seat.side.other).live_nils:
        return Remark()  # Against a nil, high cards are thrown on purpose.
    if is_wasted and had_a_choice and seat is before.view.seat.partner and len(record.finished) < 7:
        is_needed = side.needed > 1 or side.live_nils
        fear = "" if is_needed else ", or may be afraid of winning too many"
        return Remark(f"Partner may have no small {card.suit.singular}{fear}.")
    if wins or not is_shed(trick, card) or any(is_shed(*each) for each in earlier):
        return Remark()
    who = capital(before.name(seat))
    if is_nil:
        return Remark(f"{who} bid nil, and is glad to be rid of the {card.label}.")
    # While the other side's bid can still fail, a trick may be well worth its bag.
    if side.needed or 0 < Tally.of(record, seat.side.other).needed <= record.tricks_left:
        return Remark()
    if len(record.finished) > 9:
        return Remark()  # So late, it can often be seen that the card would never have won.
    return Remark(f"{who} needs no more tricks, and the {card.label} might have won a bag.")


def breaking(before: View[SpadesTerms], card: Card) -> Remark:
    """What a spade means while spades are not broken."""
    record = before.record
    if card.suit is not Suit.SPADES or is_broken(record) or record.tricks_left == 1:
        return Remark()
    if record.trick.cards:
        is_trump = record.trick.suit is not Suit.SPADES
        return Remark("Spades are now broken, so anyone may lead them." if is_trump else "")
    insight, seat = Insight(before), record.turn
    if any(t.leader is seat and t.suit is Suit.SPADES for t in record.finished):
        return Remark()
    text = f"Spades are not broken, so {insight.name(seat)} must have nothing else left."
    if seat is before.seat:
        text = "Spades are not broken, but you may lead one, as you have nothing else left."
    return insight.says(text, *(Length((seat,), s, 0) for s in Suit if s is not Suit.SPADES))


def milestones(after: Insight[SpadesTerms]) -> Iterator[str]:
    record, winner = after.record, after.record.finished[-1].winner
    tally = Tally.of(record, winner.side)
    whose = {after.side: "your side's", after.side.other: "their"}
    if winner in tally.nils and tally.won[winner] == 1:
        yield f"That breaks {after.whose(winner)} nil."
    elif winner not in tally.nils and tally.counted == tally.bid:
        yield f"That makes {whose[winner.side]} bid."
    elif winner in tally.nils or tally.counted > tally.bid:
        bags = record.score.bags(winner.side) + tally.bags
        who = "your side" if winner.side is after.side else "them"
        tenth = ": the tenth, which costs 100" if bags % BAG_LIMIT == 0 else ""
        yield f"That is a bag for {who}{tenth}."
    for side in Side:
        is_no_help = side is not winner.side or winner in tally.nils
        if is_no_help and Tally.of(record, side).needed == record.tricks_left + 1:
            yield f"{capital(whose[side])} bid can no longer be made."
