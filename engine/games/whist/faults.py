"""What is wrong with a lead or a trump, where the searched layouts show it."""

from collections.abc import Iterator
from itertools import chain, combinations

from engine.cards import JACK, TEN, Card
from engine.coach.facts import BeatenOnlyBy, Length, Remark, Vague
from engine.coach.grading import DOUBT
from engine.coach.in_sight import is_past_winning
from engine.coach.losses import Losses
from engine.games.whist.reasons import FEW, LIKELY, POSSIBLE, others_out
from engine.games.whist.searched import Searched, holds
from engine.search.bits import Layout
from engine.words import cards_text


class WhistLosses(Losses):
    def __init__(self, spot: Searched) -> None:
        super().__init__(spot, spot.trials)
        self._searched = spot

    def fault(self, card: Card, better: Card) -> Remark:
        spot, means = self._searched, self.means
        if not spot.is_lead:
            return next(_of_a_ruff(spot, card, better), None) or super().fault(card, better)
        alike = max(means[each] for each in spot.suit_of(card.suit))
        faults, last_resort = _bares_an_honour(spot, card), Remark()
        if means[better] - alike >= min(DOUBT, (means[better] - means[card]) / 2):
            of_its_suit = _of_a_trump if card.suit is spot.trumps else _of_a_suit
            faults = chain(of_its_suit(spot, card, better), faults)
            last_resort = next(_of_a_loser(spot, card, better), last_resort)
        fault = next(faults, None) or super().fault(card, better)
        return fault if fault and not isinstance(fault, Vague) else last_resort or fault


def _of_a_suit(spot: Searched, card: Card, better: Card) -> Iterator[Remark]:
    suit, them = card.suit, spot.opponents
    risk = spot.share(spot.can_trump(suit, *them))
    if better.suit is not spot.trumps:
        risk -= spot.share(spot.can_trump(better.suit, *them))
    # It is no loss that they may trump a trick which they would win anyway.
    is_a_loser = all(spot.share(holds(spot.partner, c)) < POSSIBLE for c in spot.left(suit)[:1])
    is_a_loser = is_a_loser and not spot.is_top(spot.suit_of(suit)[0])
    if (
        risk >= POSSIBLE
        and not is_a_loser
        and spot.beats_when(spot.can_trump(suit, *them), better, card)
    ):
        for seat in them:
            if spot.chance_of_void(seat, suit) == 1 and spot.ruff_risk(suit, seat):
                can = "can" if spot.ruff_risk(suit, seat) == 1 else "may"
                text = f"The {card.label} {can} be trumped by {seat.label}, who has no "
                yield spot.says(f"{text}{suit.plural}.", Length((seat,), suit, 0))
        out = others_out(spot, suit)
        is_fewer = better.suit is spot.trumps or len(spot.out(suit)) < len(spot.out(better.suit))
        if len(spot.out(suit)) <= FEW and is_fewer:
            yield Remark(f"The {card.label} may be trumped, since {out.text}.", out.facts)
        yield Remark(f"The {card.label} may be trumped, to judge by the {suit.plural} played.")
    helps, helps_here = (spot.can_trump(each.suit, spot.partner) for each in (better, card))
    is_likelier = (
        better.suit is not spot.trumps and spot.share(helps) >= spot.share(helps_here) + LIKELY
    )
    if is_likelier and spot.share(spot.can_trump(suit, *them)) >= LIKELY:
        text = f"The {card.label} may be trumped, and partner probably has to follow suit and "
        yield Remark(f"{text}cannot trump higher.")
    yield from _opens_up_honours(spot, card)


def _of_a_trump(spot: Searched, card: Card, better: Card) -> Iterator[Remark]:
    it, them = f"The {card.label}", spot.opponents
    for holding in spot.side_suits:
        suit = holding[0].suit
        can_trump = spot.can_trump(suit, spot.partner)
        is_likely = spot.share(can_trump) >= POSSIBLE and spot.beats_when(can_trump, better, card)
        if is_likely and not spot.is_top(holding[-1]):
            yield Remark(f"{it} may draw a trump that partner could use on a {suit.singular}.")
    yield from _opens_up_honours(spot, card)
    if spot.is_top(card) and (prey := _prey_of(spot, card)):
        text = f"{it} may catch only small trumps now. Kept, it may capture the {prey.label}."
        yield Remark(text)
    for suit in dict.fromkeys(each.suit for each in spot.view.unseen):
        if spot.suit_of(suit) or not spot.may_hold(suit, *them):
            continue
        if spot.is_top(card) and len(spot.own_trumps) <= 2:
            text = f"{it} wins whenever you play it. Kept, it can stop their {suit.plural}, and "
            yield Remark(f"{text}get you the lead back.")
        if not spot.is_top(card) and len(spot.may_hold(suit, *them)) > 1:
            yield Remark(f"{it} is better kept for trumping, since you have no {suit.plural}.")
    ours = spot.side.seats
    if spot.share(lambda e: spot.most_trumps(e, *them) > spot.most_trumps(e, *ours)) >= LIKELY:
        yield Remark(f"{it} draws your own side's trumps, when an opponent probably has more.")
    is_scarce = len(spot.own_trumps) < 4 and not spot.is_top(card)
    for lone, *others in spot.side_suits if is_scarce else ():
        if not others and len(spot.may_hold(lone.suit, *them)) > 2:
            kind = lone.suit.singular
            yield Remark(f"{it} is better kept, to trump a {kind} once your {lone.label} has gone.")


def _prey_of(spot: Searched, top: Card) -> Card | None:
    """Their best card of its suit, if that is an honour which will probably not fall at once."""
    for card in spot.may_hold(top.suit, *spot.opponents)[:1]:
        is_theirs = spot.share(holds(spot.partner, card)) < POSSIBLE
        is_the_only = sum(map(spot.is_top, spot.suit_of(top.suit))) == 1
        if card.is_honour and is_theirs and is_the_only and len(spot.out(top.suit)) > 3:
            return card
    return None


def _opens_up_honours(spot: Searched, card: Card) -> Iterator[Remark]:
    """A winner with a gap below it, where the card below can win only if they lead the suit."""
    holding = spot.suit_of(card.suit)
    tops = [each for each in holding if spot.is_top(each)]
    for below in holding[len(tops) :][:1] if len(tops) == 1 else ():
        gap = spot.may_beat(below, *spot.opponents)
        is_theirs = all(spot.share(holds(spot.partner, each)) < LIKELY for each in gap)
        if below.rank >= TEN and len(gap) <= 2 and is_theirs:
            ours, theirs = cards_text((tops[0], below)), cards_text(gap, "or")
            text = spot.varied(
                f"comes too soon. If someone else leads {card.suit.plural}, your {ours} may trap "
                f"the {theirs}.",
                f"gives up waiting for the {theirs}, which your {ours} may trap.",
            )
            yield spot.says(f"The {card.label} {text}", BeatenOnlyBy(below, spot.opponents, gap))


def _bares_an_honour(spot: Searched, card: Card) -> Iterator[Remark]:
    top, *lower = spot.suit_of(card.suit)
    above = spot.may_beat(card, *spot.opponents)
    is_alone = card == top and lower and not spot.are_equals(top, lower[0])
    is_in_reach = 0 < len(above) <= 2 and not is_past_winning(spot, card.suit)
    is_theirs = all(spot.share(holds(spot.partner, each)) < LIKELY for each in above)
    if is_alone and card.rank >= JACK and is_in_reach and is_theirs:
        yield spot.says(
            f"The {card.label} may just fall to the {cards_text(above, 'or')}, and has a better "
            f"chance if someone else leads {card.suit.plural}.",
            BeatenOnlyBy(card, spot.opponents, above),
        )


def _of_a_loser(spot: Searched, card: Card, better: Card) -> Iterator[Remark]:
    it, last = f"The {card.label}", spot.seat.right
    high = [each for each in spot.out(card.suit)[:3] if each.rank > card.rank]

    def is_trapped(layout: Layout) -> bool:
        return any(
            holds(last, over)(layout) and holds(spot.partner, under)(layout)
            for over, under in combinations(high, 2)
            if under.is_honour
        )

    if spot.is_top(better) and better.suit is not spot.trumps and not spot.is_top(card):
        yield Remark(f"{it} may give up the lead, before you have taken the {better.label}.")
    if better.suit is spot.trumps is not card.suit and spot.their_trumps:
        for winner in spot.winners_at_risk[:1]:
            yield Remark(f"{it} leaves trumps out that could beat your {winner.label}.")
        if len(spot.their_trumps) == 1 and spot.is_top(better):
            yield Remark(f"{it} may give them the lead before you have drawn the last trump.")
        if len(spot.own_trumps) >= len(spot.their_trumps) > 1:
            yield Remark(f"{it} puts off drawing trumps, so theirs may win tricks one at a time.")
    if spot.share(is_trapped) >= POSSIBLE / 2 and spot.beats_when(is_trapped, better, card):
        kind = spot.kind(card.suit)
        yield Remark(f"{it} makes partner play before {last.label}, who may capture a high {kind}.")


def _of_a_ruff(spot: Searched, card: Card, better: Card) -> Iterator[Remark]:
    if spot.is_void and spot.position == 2 and card in spot.winners and better not in spot.winners:
        can_win = spot.partner_can_win
        is_open = spot.share(spot.can_trump(spot.trick.suit, spot.seat.left)) < LIKELY
        if (
            is_open
            and spot.share(can_win) >= POSSIBLE
            and spot.beats_when(can_win, better, spot.winners[0])
        ):
            yield Remark(f"The {card.label} may be spent on a trick that partner could have won.")
