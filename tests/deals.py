"""Ways to make deals for tests."""

from random import Random

from endplay.dds import solve_board
from endplay.types import Deal as SolverDeal
from endplay.types import Denom, Player

from engine.cards import SUITS, Card, hand_text, parse_hand, parse_trumps
from engine.deal import Deal
from engine.games.bridge.rules import BridgeTerms, Contract
from engine.games.catalogue import GAMES
from engine.games.declarer_play.rules import DRILL, DeclarerPlay, DrillTerms
from engine.open_hands import with_layout
from engine.record import Phase
from engine.search.layouts import Layouts
from engine.seats import SEATS, Seat, Side
from engine.shuffle import numbered_deal

N, E, S, W = SEATS


def cards(text):
    return [Card.parse(word) for word in text.split()]


def drill(hands, trumps="NT", leader="S", target=None, played="", declarer="S"):
    """`hands` is North, East, South and West, with spaces between."""
    piles = dict(zip(SEATS, (parse_hand(hand, None) for hand in hands.split()), strict=True))
    target = target or len(piles[S])
    terms = DrillTerms(Seat(declarer), parse_trumps(trumps), target, Seat(leader))
    return Deal.set_up(DRILL, piles, S, terms).play_all(cards(played))


def dealt(name, number):
    """A deal of any game in the catalogue. Bridge takes Minibridge's cards, and some contract."""
    if name != "bridge":
        return numbered_deal(GAMES[name].rules, number)
    like = numbered_deal(GAMES["minibridge"].rules, number)
    contract = Contract(number % 7 + 1, (*SUITS, None)[number % 5], number % 3)
    terms = BridgeTerms(like.record.terms.declarer, contract)
    return Deal.set_up(GAMES[name].rules, like.dealt, like.record.dealer, terms)


def states(deal, choose):
    """Every state from this one to the end of the deal."""
    yield deal
    while deal.record.phase is not Phase.OVER:
        deal = deal.play(choose(deal.chooser_view))
        yield deal


def at_random(seed):
    random = Random(seed)
    return lambda view: random.choice(view.legal_moves)


def redealt(deal, seat, seed=0):
    """The same deal as `seat` sees it, with the unseen cards dealt afresh."""
    return with_layout(deal, Layouts(deal.view(seat)).draw(Random(seed))).rewound(len(deal.moves))


def for_solver(deal):
    """The deal in the hands of endplay, an outside referee."""
    other = SolverDeal("N:" + " ".join(hand_text(deal.dealt[seat]) for seat in SEATS))
    trumps = deal.record.trumps
    other.trump = Denom.find(str(trumps)) if trumps else Denom.nt
    first = deal.record.tricks[0] if deal.record.tricks else deal.record.trick
    other.first = Player.find(str(first.leader))
    for card in deal.record.played:
        other.play(str(card))
    return other


def best_tricks(deal, side):
    """The side's total if everyone now plays perfectly, with all hands open."""
    record = deal.record
    if record.phase is Phase.OVER:
        return record.won(side)
    best = max(tricks for _, tricks in solve_board(for_solver(deal)))
    return record.won(side) + (best if record.turn.side is side else record.tricks_left - best)


def position_of(view):
    """The view as a script would give it to `advise`."""
    record, terms = view.record, view.record.terms
    position = {
        "game": record.rules.name,
        "seat": str(view.seat),
        "dealer": str(record.dealer),
        "hand": hand_text(view.dealt(view.seat)) if view.hands else None,
        "played": [str(card) for card in record.played],
    }
    if record.rules.name == "spades":
        bags = {str(side): record.score.bags(side) for side in Side}
        score = {str(side): record.score[side] for side in Side}
        return position | {"bids": list(map(str, terms.bids)), "bags": bags, "score": score}
    if not isinstance(record.rules, DeclarerPlay):
        return position | GAMES[record.rules.name].write_terms(terms)
    dummy = terms.declarer.partner
    position["dummy"] = hand_text(view.dealt(dummy)) if dummy in view.hands else None
    if record.rules.name == "bridge":
        return position | {"contract": str(terms.contract), "declarer": str(terms.declarer)}
    return position | {
        "points": {str(seat): total for seat, total in terms.points.items()},
        "contract": terms.contract and str(terms.contract),
    }
