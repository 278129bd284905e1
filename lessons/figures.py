"""The figures that a lesson may quote, as `<<points S>>`, or ask for. The engine works each out."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.bidding.calls import call_label
from engine.bidding.opener import Opener
from engine.bidding.systems import DEFAULT_SYSTEM, SYSTEMS
from engine.cards import FULL_HAND, PACK, SUITS, Card, Hand, Suit, in_suit, points, without
from engine.errors import BadInput, quoted
from engine.games.declarer_play.counting import Holding, chance_of_length, chance_of_split
from engine.games.declarer_play.rules import BOOK
from engine.games.minibridge.rules import MINIBRIDGE, Contract, MinibridgeTerms
from engine.games.spades.bidding import halves
from engine.games.spades.counting import count_hand
from engine.games.spades.rules import Bid, Tally
from engine.record import Record
from engine.search.bits import mask
from engine.search.layouts import Layouts
from engine.seats import Seat, Side
from engine.tricks import Trick
from engine.view import View
from engine.words import listed, odds_text, spelled
from lessons.fields import unknown


@dataclass(frozen=True)
class Shown:
    """All that the learner can see in a step, before any card is played."""

    hands: Mapping[Seat, Hand]
    announced: Mapping[Seat, int]
    pack: Hand = PACK
    system: str = DEFAULT_SYSTEM
    seat: int = 1
    tricks: Sequence[Trick] = ()
    glimpsed: Collection[Seat] = ()
    """The hidden hands of which `hands` has only the cards played in `tricks`."""

    def cards(self, seats: Iterable[Seat] = ()) -> Hand:
        if absent := [seat.label for seat in seats if seat not in self.hands]:
            raise BadInput(f"the learner cannot see {absent[0]}'s cards")
        return tuple(card for seat in seats or self.hands for card in self.hands[seat])

    def holding(self, suit: Suit) -> Holding:
        north, south = (in_suit(self.cards([seat]), suit) for seat in Side.NS.seats)
        return Holding(suit, south, north, without(in_suit(self.pack, suit), *north, *south))


@dataclass(frozen=True)
class Count:
    value: int
    working: str
    """How it adds up, if it has parts."""
    method: str
    """Said after a wrong answer."""
    is_spelled: bool = True

    def __str__(self) -> str:
        return spelled(self.value) if self.is_spelled else str(self.value)


def _where(shown: Shown, words: list[str]) -> tuple[list[Seat], list[Suit]]:
    """Seats are letters and suits are words, so `S` is never spades."""
    seats: list[Seat] = []
    suits = []
    for word in words:
        if word.upper() in ("NS", "EW"):
            seats += Side(word.upper()).seats
        elif word.upper() in Suit.__members__:
            suits.append(Suit.parse(word))
        else:
            seats.append(Seat.parse(word))
    return seats, suits or [suit for suit in SUITS if in_suit(shown.cards(), suit)]


def _by_suit(parts: Mapping[Suit, int], method: str, is_spelled: bool = True) -> Count:
    if len(parts) < 2:
        return Count(sum(parts.values()), "", method, is_spelled)
    first = max(parts, key=parts.__getitem__)
    working = listed(f"{count} in {suit.plural}" for suit, count in parts.items())
    method += f" Start with {first.plural}, which give {parts[first]}."
    return Count(sum(parts.values()), working, method, is_spelled)


def _points(shown: Shown, words: list[str]) -> Count:
    seats, suits = _where(shown, words)
    if seats and len(words) == 1 and set(seats) <= set(shown.announced):
        totals = [shown.announced[seat] for seat in seats]
        working = " + ".join(map(str, totals)) if len(totals) > 1 else ""
        return Count(sum(totals), working, "Use the points shown at the seats.", False)
    ours = shown.cards([seat for seat in Side.NS.seats if seat in shown.hands])
    if seats == list(Side.EW.seats) and len(words) == 1 and len(ours) == 2 * FULL_HAND:
        method = "The pack holds 40. Take away your side's points."
        return Count(points(PACK) - points(ours), f"40 less your {points(ours)}", method, False)
    parts = {suit: points(in_suit(shown.cards(seats), suit)) for suit in suits}
    return _by_suit(parts, "Count 4 for an ace, 3 for a king, 2 for a queen, 1 for a jack.", False)


def _points_left(shown: Shown, words: list[str]) -> Count:
    [seat] = map(Seat.parse, words)
    if seat not in shown.announced:
        raise BadInput(f"{seat.label} has announced no points")
    total, seen = shown.announced[seat], points(shown.hands.get(seat, ()))
    method = f"Take the points that {seat.label} has shown away from those announced."
    return Count(total - seen, f"{total} announced, less {seen} shown", method, False)


def _sure_winners(shown: Shown, words: list[str]) -> Count:
    parts = {suit: shown.holding(suit).sure_winners for suit in _where(shown, words)[1]}
    method = "Count down from the ace, through both hands, and stop at the first missing card."
    if len(parts) == 1:
        method += " A suit never gives more tricks than the longer hand has cards."
    return _by_suit(parts, method)


def _losers(shown: Shown, words: list[str]) -> Count:
    """South's cards that no high card of either hand takes care of, if the suit splits evenly."""
    parts = {}
    for suit in _where(shown, words)[1]:
        whole = shown.holding(suit)
        ours = Holding(suit, whole.here, whole.there[: len(whole.here)], whole.theirs)
        parts[suit] = ours.length - ours.at_best
    return _by_suit(parts, "Take your own cards in turn, and let dummy's high cards help.")


def _length(shown: Shown, words: list[str]) -> Count:
    seats, [suit] = _where(shown, words)
    count = len(in_suit(shown.cards(seats), suit))
    return Count(count, "", f"Count every {suit.singular}, high or low.")


def _missing(shown: Shown, words: list[str]) -> Count:
    _, [suit] = _where(shown, words)
    whole, seen = len(in_suit(shown.pack, suit)), len(in_suit(shown.cards(), suit))
    method = f"There are {whole} {suit.plural} in all. Take away those that you have seen."
    return Count(whole - seen, f"{whole} less the {seen} that you have seen", method)


def _needed(shown: Shown, words: list[str]) -> Count:
    method = "A part-score needs 7. Game needs 9 in no trumps, 10 in ♥ or ♠, and 11 in ♣ or ♦."
    return Count(Contract.parse(" ".join(words)).target, "", method)


def _to_beat(shown: Shown, words: list[str]) -> Count:
    needed = _needed(shown, words).value
    method = f"Declarer needs {needed} of the {FULL_HAND} tricks, and must be left one short."
    return Count(FULL_HAND - needed + 1, "", method)


def _extra(shown: Shown, words: list[str]) -> Count:
    needed, sure = _needed(shown, words).value, _sure_winners(shown, []).value
    method = "Count your sure winners, and take them away from the tricks that you need."
    return Count(max(0, needed - sure), f"{needed} needed, less {sure} sure winners", method)


def _score(shown: Shown, words: list[str]) -> Count:
    *contract, won = words
    lines = Contract.parse(" ".join(contract)).score(Side.NS, int(won))
    working = " + ".join(str(line.points) for line in lines) if len(lines) > 1 else ""
    method = f"Score each trick beyond the first {spelled(BOOK)}, and then add the bonus."
    if lines[0].side is Side.EW:
        method = "Count the tricks by which the contract fell short. Each is worth 50."
    return Count(sum(line.points for line in lines), working, method, False)


def _odds(shown: Shown, words: list[str]) -> str:
    seat, card = Seat.parse(words[0]), Card.parse(*words[1:])
    hidden = [each for each in Seat if each not in shown.hands or each in shown.glimpsed]
    if seat not in hidden or card not in without(shown.pack, *shown.cards()):
        raise BadInput("odds are for a hidden seat and a hidden card")
    if not shown.announced:
        plays = ((trick, *play) for trick in shown.tricks for play in trick.plays)
        if any(who in hidden and each.suit is not trick.suit for trick, who, each in plays):
            raise BadInput("odds cannot allow for a hidden hand that has failed to follow suit")
        room = {each: FULL_HAND - len(shown.hands.get(each, ())) for each in hidden}
        return _chance_text(Fraction(room[seat], sum(room.values())))
    if len(shown.announced) < 4 or len(shown.cards()) != FULL_HAND * len(shown.hands):
        raise BadInput("with announced points, odds need all four totals and whole hands")
    record = Record(MINIBRIDGE, Seat.SOUTH, MinibridgeTerms(shown.announced, Seat.SOUTH))
    layouts = Layouts(View(Seat.SOUTH, record, shown.hands))
    if not layouts.count:
        raise BadInput("no deal of the hidden cards gives the points announced")
    return _chance_text(layouts.chance(card, seat))


def _chance_text(chance: Fraction) -> str:
    return "always" if chance == 1 else odds_text(chance) if chance else "never"


def _split(shown: Shown, words: list[str]) -> str:
    first, second = map(int, "".join(words).split("-"))
    return f"{float(chance_of_split(first, second)):.0%}"


def _drop(shown: Shown, words: list[str]) -> str:
    card = Card.parse(*words)
    holding = shown.holding(card.suit)
    if card not in holding.theirs:
        raise BadInput(f"the {card.label} is not missing")
    missing, leads = len(holding.theirs), min(len(holding.tops), holding.length)
    lengths = range(1, min(leads, missing) + 1)
    return f"{float(sum(2 * chance_of_length(n, missing) * n / missing for n in lengths)):.0%}"


def _bid(shown: Shown, words: list[str]) -> str:
    if len(hand := shown.cards([Seat.SOUTH])) != FULL_HAND:
        raise BadInput("a bid needs 13 cards in the hand S")
    return call_label(SYSTEMS[shown.system].call(Opener(hand, shown.seat)))


def _counted_for_spades(shown: Shown, words: list[str]) -> float:
    count = count_hand(mask(shown.cards([Seat.SOUTH])))
    return count.suits[SUITS.index(Suit.parse(*words))].tricks if words else count.tricks


def _spades_tricks(shown: Shown, words: list[str]) -> str:
    return halves(_counted_for_spades(shown, words))


def _spades_count(shown: Shown, words: list[str]) -> Count:
    method = "Count the high cards that should win, and each spade beyond the third. Drop a half."
    return Count(int(_counted_for_spades(shown, words)), "", method, False)


def _spades_score(shown: Shown, words: list[str]) -> Count:
    bid, won = map(int, words)
    tally = Tally(Side.NS, {Seat.SOUTH: Bid(bid)}, {Seat.SOUTH: won, Seat.NORTH: 0})
    points = [line.points for line in tally.lines(0)]
    method = "Each trick bid is worth 10, won or lost. Each extra one is worth 1."
    working = " + ".join(map(str, points)) if points[1:] else ""
    return Count(abs(sum(points)), working, method, False)


_FIGURES: dict[str, tuple[Callable[[Shown, list[str]], Count | str], str]] = {
    "points left": (_points_left, "W"),
    "points": (_points, "NS"),
    "sure winners": (_sure_winners, "hearts"),
    "losers": (_losers, "clubs"),
    "length": (_length, "NS spades"),
    "missing": (_missing, "spades"),
    "needed": (_needed, "NT game"),
    "to beat": (_to_beat, "H game"),
    "extra": (_extra, "NT game"),
    "score": (_score, "H game 10"),
    "odds": (_odds, "W SK"),
    "split": (_split, "3-2"),
    "drop": (_drop, "SQ"),
    "bid": (_bid, ""),
    "spades tricks": (_spades_tricks, "hearts"),
    "spades count": (_spades_count, "hearts"),
    "spades score": (_spades_score, "6 8"),
}
"""Each with an example of what follows its name."""


def figure(shown: Shown, asked: str) -> Count | str:
    words = asked.lower().split()
    for name, (work_out, example) in _FIGURES.items():
        if words[: len(name.split())] == name.split():
            try:
                return work_out(shown, words[len(name.split()) :])
            except BadInput as error:
                raise BadInput(f"in {quoted(asked)}, {error}") from None
            except (ValueError, TypeError, IndexError):
                raise BadInput(f"write {quoted(asked)} like '{name} {example}'") from None
    raise unknown(" ".join(words[:2]), "a figure", _FIGURES)


def filled_in(shown: Shown, text: str) -> str:
    return re.sub(r"<<([^<>]{1,60})>>", lambda found: str(figure(shown, found[1])), text)
