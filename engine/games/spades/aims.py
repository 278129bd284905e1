"""What a Spades player is playing for: which aim a card serves, and the words for each."""

from collections.abc import Callable, Sequence
from operator import sub

from engine.cards import Card, Suit
from engine.coach.facts import Remark
from engine.games.spades.outlook import Ending
from engine.games.spades.playout import Aim
from engine.games.spades.rules import BAG_LIMIT, SpadesRecord, Tally, bids_of
from engine.games.spades.search import Playouts
from engine.games.spades.spot import SpadesSpot
from engine.seats import SEATS, Seat
from engine.words import capital, cards_text, count_of, spelled

NUDGES = {
    Aim.KEEP: "How can you lose this trick, and be safest on the later ones?",
    Aim.COVER: "What could make partner win a trick, now or later?",
    Aim.ATTACK: "How could their nil bidder be made to win a trick?",
    Aim.MAKE: "Count the tricks that your side still needs. Where will they come from?",
    Aim.SET: "Count the tricks that they still need. Can you stop them?",
    Aim.SHED: "Does your side need this trick? Each extra one is a bag.",
}
"""For a position that offers no question of its own."""
NAMES = {
    Aim.KEEP: "your nil",
    Aim.COVER: "partner's nil",
    Aim.ATTACK: "their nil",
    Aim.MAKE: "your side's bid",
    Aim.SET: "their bid",
    Aim.SHED: "the bags",
}
BAG_COST = 9
A_LITTLE, MUCH = 0.1, 0.5
"""Gaps between two cards' chances."""
PRICE = 0.2
"""A fall in the chance of making the bid that a learner must be told of."""
SAFE_BID = 0.9
"""A bid made in this share of the playouts is one that the side should make."""


def points_for(spot: SpadesSpot, aim: Aim) -> Callable[[Ending], float]:
    """What an aim adds to an ending."""

    def nils(tally: Tally, *seats: Seat) -> float:
        return sum(2 * tally.bids[seat].stake for seat in tally.live_nils if seat in seats)

    measures: dict[Aim, Callable[[Ending], float]] = {
        Aim.KEEP: lambda end: nils(end.ours, spot.seat),
        Aim.COVER: lambda end: nils(end.ours, spot.partner),
        Aim.ATTACK: lambda end: -nils(end.theirs, *spot.opponents),
        Aim.MAKE: lambda end: 0 if end.ours.needed else 20 * end.ours.bid,
        Aim.SET: lambda end: 20 * end.theirs.bid if end.theirs.needed else 0,
        Aim.SHED: lambda end: BAG_COST * (end.theirs.bags - end.ours.bags),
    }
    return measures[aim]


def gain_for(
    spot: SpadesSpot, playouts: Playouts, aim: Aim, card: Card, others: Sequence[Card]
) -> float:
    mean, points = playouts.mean, points_for(spot, aim)
    return len(others) * mean(card, points) - sum(mean(other, points) for other in others)


def aim_of(spot: SpadesSpot, playouts: Playouts, card: Card, others: Sequence[Card]) -> Aim | None:
    """Where the card gains most over these others. None if it gains nowhere."""
    gains = {aim: gain_for(spot, playouts, aim, card, others) for aim in Aim}
    best = max(gains, key=gains.__getitem__)
    is_ducking = spot.loses(card) and not all(map(spot.loses, others))
    if gains[Aim.KEEP] > (0 if is_ducking else max(0, gains[best]) / 4):
        return Aim.KEEP  # It comes first in a nil bidder's mind, whatever else is gained.
    if gains[Aim.COVER] > max(0, gains[best]) / 2:
        return Aim.COVER
    if best is Aim.SHED and gains[Aim.ATTACK] > max(0, gains[best]) / 3:
        return Aim.ATTACK
    return best if gains[best] > 1e-9 else None


def _evident(record: SpadesRecord, seat: Seat, tricks: int) -> set[Aim]:
    """The aims that anyone could read from the scoreboard, after so many tricks."""
    won = {each: sum(t.winner is each for t in record.finished[:tricks]) for each in SEATS}
    ours, theirs = (Tally(side, bids_of(record), won) for side in (seat.side, seat.side.other))
    if seat in ours.live_nils:
        return {Aim.KEEP}
    is_in_reach = 0 < ours.needed <= record.size - tricks and seat not in ours.nils
    aims = {Aim.MAKE if is_in_reach else Aim.SHED}
    return aims | {aim for aim, t in ((Aim.COVER, ours), (Aim.ATTACK, theirs)) if t.live_nils}


def news(spot: SpadesSpot, aim: Aim) -> Remark:
    """The aim, if it has come about since this seat's last turn, or a set is in sight."""
    record, done = spot.record, len(spot.record.finished)
    may_be_new = not done or any(card.suit is Suit.SPADES for card in record.finished[-1].cards)
    if (doomed := spot.too_high_for_nil) and aim is not Aim.KEEP and (may_be_new or aim is Aim.SET):
        return Remark(f"Your nil cannot hold, as the {cards_text(doomed, 'or')} must win a trick.")
    if aim is Aim.SET:
        enough = record.tricks_left - spot.theirs.needed + 1
        who = "partner wins" if spot.seat in spot.live_nils else "your side wins"
        text = f"Their bid fails if {who} {count_of(enough, 'more trick')}."
        is_new = not done or record.finished[-1].winner.side is spot.side
        is_lost = spot.position > 2 and not (spot.winners or spot.partner_is_winning)
        is_near = 0 < enough <= min(2 if spot.is_bid_open else 3, record.tricks_left - is_lost)
        return Remark(text if is_near and is_new else "")
    has_stood = done and aim in _evident(record, spot.seat, done - 1)
    is_new = aim in _evident(record, spot.seat, done) and not has_stood
    return Remark(_standing(spot, aim) if is_new else "")


def unexpected(spot: SpadesSpot, aim: Aim, card: Card) -> Remark:
    """For a hint that names no stakes: why it ducks with the bid open, or wins with it made."""
    is_caught = spot.theirs.live_nils and spot.is_winning(spot.target) and spot.loses(card)
    if is_caught and aim not in (Aim.ATTACK, Aim.KEEP):
        how = "If {} wins, that nil fails." if spot.to_play else "{} breaks that nil."
        return Remark(capital(how.format(spot.winning)))
    is_refused = spot.loses(card) and spot.winners and not spot.partner_is_winning
    is_safe = spot.is_bid_open and not spot.is_bid_at_risk
    is_thrown = spot.is_a_discard(card) and spot.winners
    if aim is Aim.SHED and is_safe and (is_refused or is_thrown or spot.is_lead):
        return Remark(f"Your {cards_text(spot.sure_spades)} will make the bid, so think of bags.")
    if aim is Aim.SHED and is_refused and spot.position == 4 and not spot.is_bid_open:
        return Remark("This trick would only be a bag.")
    is_a_winner_thrown = spot.is_a_discard(card) and not (spot.above(card) or spot.ours.needed)
    # With their bid still open, the last hint may have been for winning tricks.
    if aim is Aim.SHED and is_a_winner_thrown and (spot.theirs.needed or not spot.discards):
        return Remark("Another trick would only be a bag.")
    is_taken = not (spot.is_lead or spot.loses(card) or spot.partner_is_winning)
    if aim is Aim.SET and is_taken and not spot.ours.needed:
        return Remark("Their bid can still fail, which is worth more than a bag.")
    return Remark()


def of_partners_nil(spot: SpadesSpot, aim: Aim, card: Card) -> Remark:
    """For a low lead that has another aim, and so seems to forget it."""
    partner = spot.partner
    is_low = spot.is_lead and spot.height(card) < 0.5 and spot.may_beat(card, partner)
    if aim is Aim.COVER or not (is_low and partner in spot.live_nils):
        return Remark()
    return spot.has_shown_none_above(partner, card)


def _standing(spot: SpadesSpot, aim: Aim) -> str:
    ours = spot.ours
    match aim:
        case Aim.KEEP:
            return "You bid nil."
        case Aim.COVER:
            return "Partner bid nil."
        case Aim.ATTACK:
            return f"{spot.target.label} bid nil."
        case Aim.MAKE:
            # The plan and the count that goes with a hint have said it.
            return ""
    if spot.seat in ours.nils:
        return "Your nil has failed, and each trick that you win is a bag."
    if ours.needed:
        return "Your side's bid can no longer be made, so let them win bags."
    return "Your side needs no more tricks, and each extra one is a bag."


def _is_bid_safe(playouts: Playouts, card: Card) -> bool:
    return playouts.mean(card, lambda end: not end.ours.needed) >= SAFE_BID


def _event(spot: SpadesSpot, aim: Aim) -> tuple[str, Callable[[Ending], float]]:
    nils = spot.theirs.live_nils
    whose = f"{nils[0].label}'s nil" if len(nils) == 1 else "one of their nils"
    events: dict[Aim, tuple[str, Callable[[Ending], float]]] = {
        Aim.KEEP: ("your nil holds", lambda end: not end.won[spot.seat]),
        Aim.COVER: ("partner's nil holds", lambda end: not end.won[spot.partner]),
        Aim.ATTACK: (f"{whose} fails", lambda end: end.theirs.live_nils != nils),
        Aim.MAKE: ("your side makes its bid", lambda end: not end.ours.needed),
        Aim.SET: ("their bid fails", lambda end: bool(end.theirs.needed)),
    }
    return events[aim]


def _settles_a_nil(spot: SpadesSpot, card: Card) -> bool:
    return spot.position == 4 and spot.trick.with_card(card).winner in spot.live_nils


def stakes(spot: SpadesSpot, playouts: Playouts, aim: Aim, card: Card, other: Card) -> Remark:
    """What a card gains for an aim over a worse one, unless that is certain and so plain.

    No odds are quoted, since they would hold only against the rule players.
    """
    if aim is Aim.SHED:
        return _fate_of_the_bid(spot, playouts, card, other) + _bags(spot, playouts, card, other)
    if aim in (Aim.KEEP, Aim.COVER, Aim.ATTACK) and (
        _settles_a_nil(spot, card) or _settles_a_nil(spot, other)
    ):
        return Remark()
    event, happens = _event(spot, aim)
    gap = playouts.mean(card, happens) - playouts.mean(other, happens)
    if aim is Aim.COVER and gap < A_LITTLE and not spot.is_lead:
        return Remark()  # It would end every hint of the deal, and the reason names partner.
    how = "much " if gap >= MUCH else "a little " * (gap < A_LITTLE)
    text = f"With the {card.label} it is {how}likelier that {event}."
    made = (playouts.mean(each, _event(spot, Aim.MAKE)[1]) for each in (other, card))
    return Remark(text + " That is worth the risk to your side's bid." * (sub(*made) >= PRICE))


def _fate_of_the_bid(spot: SpadesSpot, playouts: Playouts, card: Card, other: Card) -> Remark:
    """Why bags come first, when the scoreboard says that a bid is still to be played for."""
    if spot.is_bid_at_risk and playouts.is_bid_made(card, other) is False:
        return Remark("Against good play your side cannot make its bid, so think of bags.")
    top = spot.left(Suit.SPADES)[:1]
    if spot.is_bid_at_risk and top and spot.bare_chance(top[0], spot.partner) == 1:
        return spot.placed(top[0], spot.partner)
    sets = [playouts.mean(each, _event(spot, Aim.SET)[1]) for each in (card, other)]
    is_in_doubt = PRICE <= sets[0] <= 1 - PRICE and sets[1] - sets[0] < A_LITTLE / 2
    return Remark("Your chance to defeat their bid stays about the same." * is_in_doubt)


def _bags(spot: SpadesSpot, playouts: Playouts, card: Card, other: Card) -> Remark:
    def more(measure: Callable[[Ending], float]) -> float:
        return playouts.mean(card, measure) - playouts.mean(other, measure)

    if more(lambda end: end.theirs.bags) > -2 * more(lambda end: end.ours.bags):
        return Remark(f"With the {card.label} they should end with more bags.")
    text = "take fewer bags."
    passes_it_up = (
        spot.height(card) < spot.height(other)
        if spot.is_lead
        else spot.loses(card) > spot.loses(other)
    )
    if spot.ours.needed and passes_it_up and _is_bid_safe(playouts, card):
        text = "still make its bid, and take fewer bags."
    bags = spot.record.score.bags(spot.side) + spot.ours.bags
    if BAG_LIMIT - 3 <= bags < BAG_LIMIT:
        text += f" You have {spelled(bags)}, and the tenth costs 100."
    return Remark(f"With the {card.label} your side should {text}")
