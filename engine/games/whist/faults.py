"""What is wrong with leading a suit at all, where the searched layouts show it."""

from collections.abc import Iterator
from itertools import chain, combinations

from engine.cards import JACK, TEN, Card
from engine.coach.facts import BeatenOnlyBy, Length, Remark
from engine.coach.grading import DOUBT
from engine.coach.losses import Losses
from engine.games.whist.lead import Lead, holds
from engine.games.whist.reasons import LIKELY, POSSIBLE, others_out
from engine.search.bits import Layout
from engine.words import cards_text


class LeadLosses(Losses):
    def __init__(self, lead: Lead) -> None:
        super().__init__(lead, lead.trials)
        self._lead = lead

    def fault(self, card: Card, better: Card) -> Remark:
        lead, means = self._lead, self.means
        alike = max(means[each] for each in lead.suit_of(card.suit))
        faults, last_resort = _bares_an_honour(lead, card), Remark()
        if means[better] - alike >= min(DOUBT, (means[better] - means[card]) / 2):
            of_its_suit = _of_a_trump if card.suit is lead.trumps else _of_a_suit
            faults = chain(of_its_suit(lead, card, better), faults)
            last_resort = next(_of_a_loser(lead, card, better), last_resort)
        return next(faults, None) or super().fault(card, better) or last_resort


def _of_a_suit(lead: Lead, card: Card, better: Card) -> Iterator[Remark]:
    suit, them = card.suit, lead.opponents
    risk = lead.share(lead.can_trump(suit, *them))
    if better.suit is not lead.trumps:
        risk -= lead.share(lead.can_trump(better.suit, *them))
    if risk >= POSSIBLE and lead.beats_when(lead.can_trump(suit, *them), better, card):
        for seat in them:
            if lead.chance_of_void(seat, suit) == 1 and lead.ruff_risk(suit, seat):
                can = "can" if lead.ruff_risk(suit, seat) == 1 else "may"
                text = f"The {card.label} {can} be trumped by {seat.label}, who has no "
                yield lead.says(f"{text}{suit.plural}.", Length((seat,), suit, 0))
        out = others_out(lead, suit)
        if len(lead.out(suit)) <= 5:
            yield Remark(f"The {card.label} may be trumped, since {out.text}.", out.facts)
        yield Remark(f"The {card.label} may be trumped, to judge by the {suit.plural} played.")
    yield from _opens_up_honours(lead, card)


def _of_a_trump(lead: Lead, card: Card, better: Card) -> Iterator[Remark]:
    it, them = f"The {card.label}", lead.opponents
    for holding in lead.side_suits:
        suit = holding[0].suit
        can_trump = lead.can_trump(suit, lead.partner)
        is_likely = lead.share(can_trump) >= 0.5 and lead.beats_when(can_trump, better, card)
        if is_likely and not lead.is_top(holding[-1]):
            yield Remark(f"{it} may draw a trump that partner could use on a {suit.singular}.")
    yield from _opens_up_honours(lead, card)
    for suit in dict.fromkeys(each.suit for each in lead.view.unseen):
        if not lead.suit_of(suit) and len(lead.may_hold(suit, *them)) > 1:
            yield Remark(f"{it} is better kept for trumping, since you have no {suit.plural}.")
    ours = lead.side.seats
    if lead.share(lambda e: lead.most_trumps(e, *them) > lead.most_trumps(e, *ours)) >= LIKELY:
        yield Remark(f"{it} draws your own side's trumps, when an opponent probably has more.")


def _opens_up_honours(lead: Lead, card: Card) -> Iterator[Remark]:
    """A winner with a gap below it, where the card below can win only if they lead the suit."""
    holding = lead.suit_of(card.suit)
    tops = [each for each in holding if lead.is_top(each)]
    for below in holding[len(tops) :][:1] if len(tops) == 1 else ():
        gap = lead.may_beat(below, *lead.opponents)
        if below.rank >= TEN and len(gap) <= 2:
            yield lead.says(
                f"The {card.label} comes too soon. If someone else leads {card.suit.plural}, your "
                f"{cards_text((tops[0], below))} may trap the {cards_text(gap, 'or')}.",
                BeatenOnlyBy(below, lead.opponents, gap),
            )


def _bares_an_honour(lead: Lead, card: Card) -> Iterator[Remark]:
    top, *lower = lead.suit_of(card.suit)
    above = lead.may_beat(card, *lead.opponents)
    is_alone = card == top and lower and not lead.are_equals(top, lower[0])
    if is_alone and card.rank >= JACK and 0 < len(above) <= 2:
        yield lead.says(
            f"The {card.label} may just fall to the {cards_text(above, 'or')}, and has a better "
            f"chance if someone else leads {card.suit.plural}.",
            BeatenOnlyBy(card, lead.opponents, above),
        )


def _of_a_loser(lead: Lead, card: Card, better: Card) -> Iterator[Remark]:
    it, last = f"The {card.label}", lead.seat.right
    high = [each for each in lead.out(card.suit)[:3] if each.rank > card.rank]

    def is_trapped(layout: Layout) -> bool:
        return any(
            holds(last, over)(layout) and holds(lead.partner, under)(layout)
            for over, under in combinations(high, 2)
        )

    def loses(layout: Layout) -> bool:
        return any(holds(seat, high[0])(layout) for seat in lead.opponents)

    if lead.share(is_trapped) >= POSSIBLE / 2 and lead.beats_when(is_trapped, better, card):
        kind = lead.kind(card.suit)
        yield Remark(f"{it} makes partner play before {last.label}, who may capture a high {kind}.")
    if better.suit is lead.trumps and lead.their_trumps and lead.winners_at_risk:
        yield Remark(
            f"{it} leaves trumps out that could beat your {lead.winners_at_risk[0].label}."
        )
    if high and lead.share(loses) >= LIKELY and lead.beats_when(loses, better, card):
        yield Remark(f"{it} gives them the lead if they have the {high[0].label}, as is likely.")
