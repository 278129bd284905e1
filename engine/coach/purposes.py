"""What a card is for, judged by where its extra trick comes from in the played-out lines."""

from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from engine.cards import JACK, SUITS, Card, Suit, in_suit
from engine.coach.evidence import Evidence
from engine.coach.facts import Intends, Keeps, MayBeVoid, Remark
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.hopes import SLIM
from engine.coach.spares import to_be_rid_of
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.coach.swing import MOST, Swing, is_trumped, mostly, trick_with
from engine.coach.technique import Idea
from engine.coach.techniques.void import why_no_trump
from engine.search.lines import Line
from engine.seats import Seat
from engine.words import capital, cards_text, count_of

_BY_RUFFING = ("give-a-ruff", "lead-a-singleton", "ruff", "ruff-in-the-short-hand")
_IN_ITS_SUIT = (
    *("duck", "finesse", "knock-out-a-stopper", "lead-to-partner", "lead-toward-honours"),
    *("repeat-a-finesse", "return-partners-suit", "set-up-a-long-suit", "short-hand-first"),
)
_SAID_IN_FULL = (
    *("give-a-ruff", "knock-out-a-stopper", "lead-a-short-suit", "lead-to-partner"),
    *("ruff-in-the-short-hand", "set-up-a-long-suit"),
)
"""Aims that name the very trick at stake, and need no word on another lead."""
SUIT_COSTS: dict[tuple[str | None, bool], set[SuitCost]] = {
    ("keep-a-guard", False): {SuitCost.GUARD},
    ("keep-winners", False): {SuitCost.WINNER},
    ("passive-lead", True): {SuitCost.OPENED, SuitCost.WRONG_HAND, SuitCost.WRONG_CARD},
}
"""By technique, and whether it is a lead: what a rival must lose in its own suit to prove it."""


def is_borne_out(spot: Spot, idea: Idea, rival: Card, swing: Swing) -> bool:
    """Whether a lead or a discard gains on its rival in the way that its technique is meant to."""
    assert isinstance(idea.move, Card)
    suit, trumps = idea.move.suit, spot.trumps
    is_a_link = idea.technique == "keep-an-entry" and spot.is_void and spot.suit_of(rival.suit)[1:]
    if idea.technique == "keep-winners" or is_a_link:
        return swing.won(rival.suit) >= MOST
    if not spot.is_lead:
        guards = (card for card in spot.suit_of(rival.suit) if not spot.is_top(card))
        stops = (swing.saved(rival.suit), *map(swing.wins, guards))
        return idea.technique != "keep-a-guard" or max(stops) >= MOST
    if idea.technique in _BY_RUFFING:
        return swing.ruffs(suit, *spot.side.seats) >= MOST
    if idea.technique in _IN_ITS_SUIT:
        return swing.lies_in(suit)
    match idea.technique:
        case "draw-trumps" if len(spot.may_hold(suit, *spot.opponents)) > 2:
            # The lines go on with trumps whenever that costs nothing.
            nexts = (line[1] for line in swing.good)
            return not mostly(t.leader is spot.partner and t.suit is not suit for t in nexts)
        case "passive-lead":
            return swing.lies_in(rival.suit)
        case "lead-trumps":
            return -swing.ruffs(None, *filter(spot.is_dummy, spot.opponents)) >= MOST
        case "force-a-ruff" if trumps:
            return swing.lies_in(trumps)
        case "discard-a-loser":
            return any(swing.saved(each) >= MOST for each in SUITS if each not in (suit, trumps))
    return True


def shown_purposes(
    spot: Spot, card: Card, rivals: Sequence[Card], evidence: Evidence
) -> Iterator[tuple[Idea, Card]]:
    """Ideas that come from the lines alone, each with the rival that shows it."""
    for rival in (each for each in rivals if each in evidence.swings):
        found = evidence.consequence(rival)
        if _is_for_partner_to_trump(spot, card, evidence.swings[rival]):
            yield Idea(card, "give-a-ruff", _hope_of_a_ruff(spot, card.suit)), rival
        elif way := _to_lead_from_there(spot, card, rival, evidence):
            yield way, rival
        elif found and found.loss is Loss.LOSER_KEPT:
            yield _to_shed_a_loser(spot, card, rival, evidence.swings[rival]), rival
        elif found and spot.is_void:
            yield from ((idea, rival) for idea in _to_keep(spot, card, rival, found))
        elif found and spot.is_lead:
            aims = _to_give_partner_the_lead(spot, card, evidence.swings[rival], found)
            if rival.suit is not card.suit:
                aims = chain(aims, _aims(spot, card, rival, found))
            for technique, text in aims:
                is_full = technique in _SAID_IN_FULL
                yield Idea(card, technique, Remark(text), is_modest=not is_full), rival


def _is_for_partner_to_trump(spot: Spot, card: Card, swing: Swing) -> bool:
    if not (spot.trumps and spot.is_lead) or spot.is_declarers_lead:
        return False
    is_hoped = spot.ruff_risk(card.suit, spot.partner) >= SLIM
    is_hoped = is_hoped and swing.can_trump(spot.partner, card.suit, spot.trumps)
    return is_hoped and mostly(is_trumped(line, card, spot.side) for line in swing.good)


def _hope_of_a_ruff(spot: Spot, suit: Suit) -> Remark:
    text = _may_trump(spot, suit, "may be")
    if spot.chance_of_void(spot.seat.left, suit) == 1:
        text += f" Partner plays after {spot.name(spot.seat.left)}, and may trump higher."
    return spot.says(text, MayBeVoid(spot.partner, suit))


def _to_lead_from_there(spot: Spot, card: Card, rival: Card, evidence: Evidence) -> Idea | None:
    """A crossing, where the rival's suit is proved to be better led from the other hand."""
    tops = [each for each in spot.suit_opposite(card.suit) if spot.is_top(each)]
    is_a_crossing = spot.is_declarers_lead and tops and not spot.is_top(card)
    is_a_crossing = is_a_crossing and mostly(
        x[1].suit is rival.suit for x in evidence.swings[rival].good
    )
    if (
        not is_a_crossing
        or rival.suit is card.suit
        or evidence.suit_cost(rival, card) is not SuitCost.WRONG_HAND
    ):
        return None
    text = (
        f"Cross to {spot.owned(tops[-1])}, as {spot.kind(rival.suit)}s are better led from there."
    )
    return Idea(card, "use-an-entry", spot.says(text, Intends((tops[-1],))))


def _to_shed_a_loser(spot: Spot, card: Card, rival: Card, swing: Swing) -> Idea:
    leave = "Let this trick go, rather than trump it." if spot.winners else ""
    reason = (why_no_trump(spot) or Remark(leave)) + to_be_rid_of(spot, card)
    is_ruffed = mostly(
        trick.winner is spot.partner and trick.best.suit is not trick.suit is rival.suit
        for trick in (trick_with(line, spot.suit_of(rival.suit)[-1]) for line in swing.good)
    )
    if is_ruffed and not spot.is_top(rival):
        reason += Remark(f"The {rival.label} can be trumped in {spot.place(spot.partner)}.")
    return Idea(card, "discard-a-loser", reason)


def _to_keep(spot: Spot, card: Card, rival: Card, found: Consequence) -> Iterator[Idea]:
    is_remote = found.suit is not rival.suit and found.loss not in (Loss.CUT_OFF, Loss.WAY_SPENT)
    if spot.trumps in (card.suit, rival.suit) or card.suit is rival.suit or is_remote:
        return
    name = "keep-a-guard" if found.loss.is_theirs else "keep-winners"
    if found.suit is not rival.suit and found.seat is spot.partner:
        name = "keep-an-entry"
    holding = spot.suit_of(rival.suit)
    is_a_source = len(holding) > 2 or spot.is_top(holding[-1])
    if not found.words and (found.loss.is_theirs or not is_a_source):
        return
    kept = f"the {rival.suit.plural}" if holding[1:] else f"the {rival.label}"
    text = "" if found.words else f"Keep {kept}: your side has tricks to come in that suit."
    keep = spot.says(text, Keeps(holding))
    yield Idea(card, name, why_no_trump(spot) + keep, is_modest=True)


def _to_give_partner_the_lead(
    spot: Spot, card: Card, swing: Swing, found: Consequence
) -> Iterator[tuple[str, str]]:
    def switches(line: Line) -> bool:
        partners = takewhile(lambda trick: trick.leader is spot.partner, line[1:])
        return any(trick.suit is found.suit for trick in partners)

    if spot.is_declarers_lead or not spot.may_hold(card.suit, *spot.opponents):
        return
    may_win = any(spot.chance(top, spot.partner) >= 2 * SLIM for top in spot.left(card.suit)[:1])
    if may_win and found.suit is not card.suit and mostly(map(switches, swing.good)):
        holding, then = spot.suit_of(found.suit), f"and then lead a {found.suit.singular}"
        if found.loss is Loss.OUR_RUFF and found.seat is spot.seat:
            yield "lead-to-partner", f"Partner may win this, {then} for you to trump."
        elif holding[1:] and holding[0].is_honour and _is_followed(spot, found.suit):
            yield "lead-to-partner", f"Partner may win this, {then} toward your high ones."


def _is_followed(spot: Spot, suit: Suit) -> bool:
    return not spot.ruff_risk(suit, spot.seat.left) and spot.ruff_risk(suit, spot.seat.right) < 1


def _aims(spot: Spot, card: Card, rival: Card, found: Consequence) -> Iterator[tuple[str, str]]:
    suit, is_declarer = card.suit, spot.partner in spot.view.hands
    is_here = found.suit is suit
    is_taken = spot.is_top(card) and not spot.can_trump_opposite(suit)
    if is_here and found.loss.is_of_a_winner and is_taken:
        yield "cash-winners", f"Take your {suit.singular} trick while you can."
    elif is_here and found.loss is Loss.OUR_RUFF:
        assert found.seat
        yield from _for_a_ruff(spot, suit, found.seat)
    elif suit is spot.trumps and found.loss is Loss.THEIR_RUFF:
        yield "draw-trumps" if is_declarer else "lead-trumps", "This takes trumps away from them."
    elif is_here and found.loss is Loss.OUR_CHANCE and not spot.is_top(spot.suit_opposite(suit)[0]):
        honour, here = spot.owned(spot.suit_opposite(suit)[0]), spot.place(spot.seat)
        yield "lead-toward-honours", f"Lead toward {honour}, while the lead is in {here}."
    elif spot.is_top(card):
        return
    elif is_declarer and rival.suit is spot.trumps and spot.may_hold(rival.suit, *spot.opponents):
        yield "delay-trumps", ""
    elif found.suit is rival.suit and found.loss is not Loss.OUR_RUFF:
        kind = spot.kind(suit)
        text = f"A {kind} gives little away."
        if spot.suit_of(suit)[0].rank >= JACK:
            text = f"No lead is safe, but a {kind} risks least."
        yield "passive-lead", "" if is_declarer else text
    elif is_here and not (is_declarer or found.loss.is_theirs):
        yield from _in_a_defenders_suit(spot, card, found)


def _in_a_defenders_suit(spot: Spot, card: Card, found: Consequence) -> Iterator[tuple[str, str]]:
    suit = card.suit
    if spot.ruff_risk(suit, *spot.opponents) == 1:
        return
    if found.card:
        text = f"This works toward a trick for {spot.owned(found.card)}."
        if spot.partner_may_help(suit):
            text = f"If partner has a high {suit.singular}, it will work with your "
            text += f"{found.card.label}."
        if found.card == card:
            text = f"The {card.label} has its best chance of a trick if it is led now."
        yield "knock-out-a-stopper", text
    elif found.loss is Loss.OUR_LENGTH and not spot.trumps:
        if found.seat is spot.partner and spot.is_declarers_suit(suit):
            return
        if found.seat is spot.partner:
            yield "lead-to-partner", f"Partner may have enough {suit.plural} to outlast theirs."
        else:
            yield "set-up-a-long-suit", f"You have enough {suit.plural} to outlast theirs."
    elif suit is not spot.trumps and not spot.is_declarers_suit(suit):
        holding = spot.suit_of(suit)
        above = spot.higher_left(holding[0])
        if above and all(spot.chance(each, spot.partner) >= 0.6 for each in above):
            text = f"Partner probably has the {cards_text(above)}, so take your side's "
            yield "lead-to-partner", f"{text}{suit.singular} tricks."
        elif holding[0].rank > JACK and holding[2:] and spot.rounds_before_a_ruff(suit) > 2:
            text = f"Work on {suit.plural} now, while there is time to set up a trick in them."
            yield "knock-out-a-stopper", text
        elif spot.partner_may_help(suit):
            yield "lead-to-partner", f"Partner may have high {suit.plural}, and this leads to them."


def _may_trump(spot: Spot, suit: Suit, when: str) -> str:
    if spot.chance_of_void(spot.partner, suit) == 1:
        return f"Partner has no {suit.plural}, and may have a trump for this one."
    return f"Partner {when} out of {suit.plural}, and able to trump one."


def _for_a_ruff(spot: Spot, suit: Suit, seat: Seat) -> Iterator[tuple[str, str]]:
    if seat not in spot.view.hands:
        if not spot.may_run_out_first(suit):
            yield "give-a-ruff", _may_trump(spot, suit, "may soon be")
    elif count := len(in_suit(spot.view.hands[seat], suit)):
        has = f"{capital(spot.does(seat, 'have'))} only {count_of(count, suit.singular)}"
        name = "ruff-in-the-short-hand" if spot.is_declarers_lead else "lead-a-short-suit"
        yield name, f"{has}, and may get to trump a later round."


def for_the_next_lead(spot: Spot, card: Card, evidence: Evidence) -> Idea | None:
    """Following suit with both hands in sight, where what matters is which of them wins."""
    swing = next(iter(evidence.swings.values()), None)
    if not swing or swing.won(card.suit) >= MOST:
        return None
    for seat in spot.side.seats:
        is_chosen = mostly(line[0].winner is seat for line in swing.good)
        is_other = mostly(line[0].winner is seat.partner for line in swing.bad)
        is_sure = seat is not spot.seat or spot.is_top(card)
        if is_chosen and is_other and is_sure:
            is_last = spot.partner_is_winning and not spot.suit_opposite(card.suit)
            if is_last and seat is spot.seat and len(spot.legal) > 3:
                has = capital(spot.does(spot.partner, "have"))
                text = f"{has} no more {card.suit.plural}. Win this trick in {spot.place(seat)}, "
                text += "where the rest of them are."
                return Idea(card, "overtake", Remark(text))
            gains = (s for s in SUITS if s is not spot.trumps and swing.lies_in(s))
            for suit in (s for s in gains if mostly(line[1].suit is s for line in swing.good)):
                is_over = spot.partner_is_winning and seat is spot.seat
                text = (
                    f"Win this trick in {spot.place(seat)}, to lead a {suit.singular} from there."
                )
                return Idea(card, "overtake" if is_over else "use-an-entry", Remark(text))
    return None


def for_the_lead(spot: Spot, card: Card, evidence: Evidence) -> Idea | None:
    """A defender wins a trick that custom would let go, and gains by the lead that follows."""
    swing = next(iter(evidence.swings.values()), None)
    if not swing or spot.position != 2 or not spot.is_top(card):
        return None
    is_won = mostly(line[0].winner is spot.seat for line in swing.good)
    if not is_won or spot.trick.best.is_honour or swing.won(card.suit) >= MOST:
        return None
    for suit in (s for s in SUITS if mostly(line[1].suit is s for line in swing.good)):
        text = f"Second hand usually plays low. Here, win at once and lead a {spot.kind(suit)}"
        if swing.ruffs(suit, spot.partner) >= MOST:
            return Idea(card, "take-a-winner", Remark(f"{text}, which partner may trump."))
        if swing.won(suit) >= MOST:
            return Idea(card, "take-a-winner", Remark(f"{text}, while there is still time."))
    return None


def what_follows(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """For declarer's lead with no aim in its own suit, if they win it in every line."""
    lines, swings = evidence.lines, evidence.swings.values()
    is_lost = bool(lines) and all(line[0].winner.side is not spot.side for line in lines)
    has_a_try = any(
        each.is_honour and not spot.is_sure_to_be_beaten(each)
        for each in spot.suit_opposite(card.suit)
    )
    top = spot.suit_of(card.suit)[0]
    may_lose = not spot.meets_a_top(card)
    if has_a_try and may_lose and spot.is_top(top) and not card.is_honour:
        honour = spot.owned(spot.suit_opposite(card.suit)[0])
        return Remark(f"This is a lead toward {honour}, which keeps the {top.label} for later.")
    if has_a_try or not (is_lost and spot.is_declarers_lead):
        return _a_start(spot, card)
    for rival, swing in evidence.swings.items():
        is_forced = all(line[1].suit is rival.suit for line in swing.good)
        is_open = rival.suit is not card.suit and spot.suit_of(rival.suit)[0].is_honour
        if is_forced and is_open and spot.record.tricks_left <= 5 and swing.lies_in(rival.suit):
            return Remark(
                f"Give up this trick. They may then have to lead {rival.suit.plural} for you."
            )
    if spot.is_top(card):
        return Remark("Let them trump this one, which makes them lead.")
    if start := _a_start(spot, card):
        return start
    if swings and all(swing.saved(card.suit) >= 0 for swing in swings):
        return Remark("Give up this trick, which you would lose in any case, and make them lead.")
    return Remark("Give up this trick, and make them lead.")


def _a_start(spot: Spot, card: Card) -> Remark:
    for seat in spot.side.seats if spot.is_declarers_lead and card.suit is not spot.trumps else ():
        if len(in_suit(spot.view.hands[seat], card.suit)) > 4 and not spot.is_top(card):
            return Remark(f"This works on {spot.whose(seat)} long {card.suit.plural}.")
    return Remark()
