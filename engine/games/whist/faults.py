"""What is wrong with leading a suit at all, where the searched layouts show it."""

from collections.abc import Iterator
from itertools import chain

from engine.cards import JACK, TEN, Card
from engine.coach.facts import BeatenOnlyBy, Length, Remark
from engine.coach.losses import Losses
from engine.games.whist.lead import Lead
from engine.games.whist.reasons import LIKELY, POSSIBLE, others_out
from engine.words import cards_text


class LeadLosses(Losses):
    def __init__(self, lead: Lead) -> None:
        super().__init__(lead, lead.trials)
        self._lead = lead

    def fault(self, card: Card, better: Card) -> Remark:
        lead, means = self._lead, self.means
        alike = max(means[each] for each in lead.suit_of(card.suit))
        faults = _bares_an_honour(lead, card)
        if 2 * alike <= means[card] + means[better]:
            of_its_suit = _of_a_trump if card.suit is lead.trumps else _of_a_suit
            faults = chain(of_its_suit(lead, card, better), faults)
        return next(faults, None) or super().fault(card, better)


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
                f"The {card.label} spoils your chance to trap the {cards_text(gap, 'or')}, "
                f"by playing after it with the {cards_text((tops[0], below), 'or')}.",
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
