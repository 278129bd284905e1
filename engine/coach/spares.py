"""Why the card that is thrown away will not be missed."""

from collections.abc import Sequence

from engine.cards import JACK, Card, in_suit, without
from engine.coach.facts import BeatenOnlyBy, Length, Remark
from engine.coach.in_sight import above_it
from engine.coach.spot import Spot
from engine.coach.techniques.void import needs_every_guard
from engine.words import capital, cards_text, listed, spelled


def why_spare(spot: Spot, card: Card) -> Remark:
    """What can be seen of the suit. Nothing, if the card may have some use."""
    suit, rest = card.suit, without(spot.suit_of(card.suit), card)
    theirs = spot.may_hold(suit, *spot.opponents)
    if twin := _on_the_same_trick(spot, card):
        text = f"The {card.label} can go, as {spot.owned(twin)} is a winner too, and the two would"
        return spot.says(f"{text} fall on one trick.", BeatenOnlyBy(twin, spot.opponents))
    if len(spot.side_suits) < 2 or (spot.is_top(card) and theirs):
        return Remark()
    if spot.partner in spot.view.hands:
        return _beside_dummy(spot, card)
    if rest and rest[-1].rank < card.rank and not spot.are_equals(card, rest[-1]):
        return Remark()
    if card.rank >= JACK and not rest and spot.is_their_top_in_sight(suit):
        over = spot.owned(spot.left(suit)[0])
        return Remark(f"The {card.label} is alone, and would fall under {over}.")
    if not theirs and spot.has_only_winners and not spot.trumps:
        return Remark("Every card in your hand is a winner, so one of them has to go.")
    if not theirs and in_suit(spot.discards, suit):
        return Remark()  # It has been said.
    if not theirs:
        text = f"They have no {suit.plural}, so yours are not needed to stop the suit."
        return spot.says(text, Length(spot.opponents, suit, 0))
    if len(rest) >= max(len(spot.may_hold(suit, seat)) for seat in spot.opponents):
        if not spot.trumps and len(spot.may_beat(rest[0], *spot.opponents)) <= 1:
            return Remark()  # Length is then what makes it a likely winner.
        if in_suit(spot.discards, suit):
            return Remark(
                spot.varied(
                    f"You can spare another {suit.singular}.",
                    f"You still have {suit.plural} to spare.",
                )
            )
        return Remark(f"You have more {suit.plural} than either opponent, so you can spare one.")
    for honour in (each for each in rest[:1] if each.rank >= JACK):
        guards = len(spot.may_beat(honour, *spot.opponents))
        behind = [c for c in spot.left(suit) if spot.chance(c, spot.seat.left) == 1]
        if 0 < guards < len(rest) and not any(c.rank > honour.rank for c in behind):
            return Remark(f"The {honour.label} still has enough {suit.plural} beside it.")
    top = (*rest, card)[0]
    if len(rest) < 3 and not top.is_honour and len(spot.may_beat(top, *spot.opponents)) > 2:
        are = f"{suit.plural} are" if rest else f"{suit.singular} is"
        return Remark(f"Your {are} not likely to stop anything.")
    return Remark()


def _on_the_same_trick(spot: Spot, card: Card) -> Card | None:
    """For a lone winner: the lone winner of its suit in the hand opposite."""
    opposite = spot.suit_opposite(card.suit)
    are_alone = len(opposite) == len(spot.suit_of(card.suit)) == 1
    return opposite[0] if are_alone and all(map(spot.is_top, (card, *opposite))) else None


def _beside_dummy(spot: Spot, card: Card) -> Remark:
    holding, opposite = spot.suit_of(card.suit), spot.suit_opposite(card.suit)
    theirs = spot.may_hold(card.suit, *spot.opponents)
    is_longer = len(opposite) > max(len(holding), len(theirs)) and len(spot.hand) > 3
    under = [each for each in opposite if each.rank < card.rank]
    has_losers = not all(spot.is_top(c) for c in spot.hand if c.suit is not card.suit)
    if (
        is_longer
        and has_losers
        and card.is_honour
        and under
        and above_it(spot, under[0]) == above_it(spot, card)
    ):
        if opposite[0].rank > card.rank:
            there = spot.whose(spot.partner)
            return Remark(f"The {card.label} can go, as {there} {card.suit.plural} are as good.")
        text = f"The {card.label} could get in the way of {spot.whose(spot.partner)} longer "
        return Remark(f"{text}{card.suit.plural}.")
    is_small = not any(each.is_honour for each in (card, *holding[1:]))
    is_covered = len(opposite) >= len(holding) > 2 and spot.is_top(opposite[0])
    if is_covered and is_small and not spot.trumps:
        there, kind = spot.place(spot.partner), card.suit.plural
        return Remark(f"The {spelled(len(opposite))} {kind} in {there} can look after that suit.")
    return Remark()


def saves_a_trick(spot: Spot, loser: Card) -> bool:
    """Not if the hand opposite is as long in the suit, and this one has nothing to trump with.

    Nor if it is far shorter, and will trump the suit long before this card's turn.
    """
    spare = len(spot.suit_of(loser.suit)) - len(spot.suit_opposite(loser.suit))
    if spare > 2 and spot.may_trump_the_last(loser.suit):
        return False
    return spare > 0 or bool(spot.suit_of(spot.trumps))


def to_be_rid_of(spot: Spot, card: Card) -> Remark:
    """Why declarer is glad to throw a loser, in a trump contract."""
    kind, has = card.suit.singular, capital(spot.does(spot.seat, "have"))
    text = spot.varied(
        f"{has} a losing {kind}, and this is a chance to be rid of it.",
        f"Throw a {kind} loser, before they can win a trick from it.",
    )
    return Remark(text)


def _may_draw_trumps(spot: Spot) -> bool:
    ours = (*spot.suit_of(spot.trumps), *spot.suit_opposite(spot.trumps))
    return any(map(spot.is_top, ours))


def what_stays(spot: Spot, card: Card, useful: Sequence[Card]) -> Remark:
    """For when no discard is unsound. The `useful` cards are missed on some layout."""
    side = without(spot.hand, *spot.suit_of(spot.trumps))
    highest = [
        c for c in side if all(map(spot.view.holder, spot.higher_left(c))) and spot.is_top(c)
    ]
    tops = [c for c in highest if spot.ruff_risk(c.suit, *spot.opponents) < 1]
    if card in highest and card not in tops and not _may_draw_trumps(spot):
        return Remark(f"The {card.label} would only be trumped, so it can go.")
    if card in highest and not useful:
        return Remark("It makes little difference which card goes, even a high one.")
    has_trumps = spot.partner in spot.view.hands and spot.suit_of(spot.trumps)
    ours = (*spot.suit_of(card.suit), *spot.suit_opposite(card.suit))
    is_hopeless = (
        spot.is_a_loser(card) and sum(c.is_honour and not spot.is_top(c) for c in ours) < 2
    )
    if has_trumps and is_hopeless and not spot.may_trump_the_last(card.suit):
        return to_be_rid_of(spot, card)
    honour = needs_every_guard(spot, spot.suit_of(card.suit))
    if honour and honour != card and honour.rank >= JACK and spot.side_suits[1:]:
        return Remark(f"Keeping more {card.suit.plural} with the {honour.label} gains little here.")
    lowest = (holding[-1] for holding in spot.side_suits if card not in holding)
    if suits := [c.suit.plural for c in lowest if c in useful and c not in tops]:
        return Remark(f"That keeps the {listed(suits)}, which are more likely to be needed.")
    if needed := [each for each in tops if each in useful]:
        kept = f"{'winners' if needed[1:] else 'a winner'}, the {cards_text(needed[:3])}"
        return Remark(f"That keeps {kept}.")
    if tops:
        missed = f"The {card.label} is not likely to be missed."
        return Remark(spot.varied(missed, "No discard is clearly better than another here."))
    if hopes := [c for c in spot.suit_of(card.suit) if c.is_honour and c in useful]:
        return Remark(f"That keeps the {hopes[0].label}, which may yet win a trick.")
    if any(each.suit is not card.suit for each in useful):
        return Remark(f"The {card.label} is the easiest to spare.")
    but = " outside trumps" if spot.suit_of(spot.trumps) else ""
    return Remark(
        spot.varied(
            f"Nothing in {spot.place(spot.seat)}{but} is sure to win, and any discard is sound.",
            "It hardly matters now which card goes.",
        )
    )
