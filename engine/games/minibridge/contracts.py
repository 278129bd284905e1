"""Choosing a contract, by points and fit."""

from engine.cards import ACE, FULL_HAND, KING, SUITS, Hand, Suit
from engine.coach.facts import Remark
from engine.coach.insight import Insight
from engine.coach.technique import Idea
from engine.games.declarer_play.counting import Holding
from engine.games.declarer_play.plan import Plan
from engine.games.minibridge.rules import Contract, Goal, MinibridgeTerms
from engine.view import View
from engine.words import capital, count_of, listed, spelled, trumps_name

FIT = 8
"""The cards that a trump suit wants between the two hands."""


def game_points(trumps: Suit | None) -> int:
    return 28 if trumps and not trumps.is_major else 25


def choose_contract(view: View[MinibridgeTerms]) -> Idea:
    plan = Plan(Insight(view), view.seat)
    points = view.record.terms.side_points(view.seat.side)
    trumps, why = _choose_trumps(plan, points)
    game = Contract(trumps, Goal.GAME)
    wanted = game_points(trumps)
    if points >= wanted:
        contract, how_high = game, f"Your side's {points} points are enough to try for game."
    elif (
        plan.sure_winners >= game.target and _quick_losers(plan, trumps) <= FULL_HAND - game.target
    ):
        contract, how_high = game, f"Game needs {spelled(game.target)} tricks, and you have them."
    else:
        contract = Contract(trumps, Goal.PART_SCORE)
        how_high = f"Your side has only {points} points, and "
        how_high += f"game in {trumps_name(trumps)} wants {wanted} or so."
        if points == wanted - 1:
            how_high = f"Your side's {points} points are just short of the usual {wanted} for "
            how_high += f"game in {trumps_name(trumps)}."
        if plan.sure_winners >= game.target:
            how_high = "You have the winners for game, but the defenders may take too many first."
    return Idea(contract, "points-and-fit", Remark(f"{why} {how_high}"))


def _choose_trumps(plan: Plan, points: int) -> tuple[Suit | None, str]:
    def quality(holding: Holding) -> tuple[bool, int, int]:
        return holding.suit.is_major, len(holding.ours), sum(card.rank for card in holding.ours)

    fits = [holding for holding in plan.suits.values() if len(holding.ours) >= FIT]
    if not fits:
        return None, "No suit has the eight cards between your two hands that trumps want."
    fit = max(fits, key=quality)
    have = f"You and dummy have {count_of(len(fit.ours), fit.suit.singular)}"
    if fit.suit.is_major or points < game_points(None):
        return fit.suit, f"{have}, and eight or more make good trumps.{_why_not(fit, fits)}"
    if weak := _open_suit(plan):
        return fit.suit, f"{have}. In no trumps, their {weak.plural} would be a danger."
    return None, f"{have}, but game in that suit needs eleven tricks, and in no trumps only nine."


def _why_not(fit: Holding, fits: list[Holding]) -> str:
    """For a second suit that would also do."""
    for other in (each for each in fits if each is not fit):
        why = "are just as long" if len(other.ours) == len(fit.ours) else "are fewer"
        why = "score less" if fit.suit.is_major and not other.suit.is_major else why
        link = "and" if why.endswith("long") else "but"
        return f" The {other.suit.plural} fit too, {link} {why}."
    return ""


def _quick_losers(plan: Plan, trumps: Suit | None) -> int:
    """The tricks that the defenders might take before declarer wins one."""

    def in_suit(holding: Holding) -> int:
        tops = sum(not holding.ours or card.rank > holding.ours[0].rank for card in holding.theirs)
        if trumps is None:
            return len(holding.theirs) // 2 + 1 if holding.suit is _open_suit(plan) else tops
        return min(
            tops, len(holding.here), len(holding.there) if holding.suit is not trumps else tops
        )

    return sum(map(in_suit, plan.suits.values()))


def _open_suit(plan: Plan) -> Suit | None:
    """A suit in which the defenders have eight cards or more, and no high card stands against."""
    for suit in SUITS:
        holding = plan.suits[suit]
        is_held = holding.stoppers or any(map(_may_stop, (holding.here, holding.there)))
        if len(holding.theirs) >= FIT and not is_held:
            return suit
    return None


def _may_stop(cards: Hand) -> bool:
    """An ace, or a lower honour with a small card to play under each higher one."""
    return bool(cards) and cards[0].is_honour and len(cards) > ACE - cards[0].rank


def counted_tricks(plan: Plan, trumps: Suit | None) -> int:
    """The sure winners, and losers that the short hand can still trump once theirs are drawn."""
    fit = plan.suits[trumps] if trumps else None
    if not fit or fit.sure_winners < fit.length:
        return plan.sure_winners
    is_long_here = len(fit.here) >= len(fit.there)
    holdings = (
        h if is_long_here else h.turned_round() for h in plan.suits.values() if h is not fit
    )
    losers = sum(max(0, len(h.here) - max(len(h.there), h.sure_winners)) for h in holdings)
    spare = min(len(fit.here), len(fit.there)) - len(fit.theirs)
    return plan.sure_winners + max(0, min(spare, losers))


def textbook_contracts(view: View[MinibridgeTerms]) -> list[Contract]:
    """Every contract that a teacher could defend from points and fit alone."""
    fits = [s for s, h in Plan(Insight(view), view.seat).suits.items() if len(h.ours) >= FIT]
    points = view.record.terms.side_points(view.seat.side)
    games = [t for t in (*fits, None) if points >= game_points(t)]
    if any(suit.is_major for suit in fits):
        games = [trumps for trumps in games if trumps and trumps.is_major]
    # At exactly 25, teachers disagree about game.
    strains: list[Suit | None] = [*fits] or [None]
    part_scores = strains if points <= game_points(None) else []
    book = choose_contract(view).move
    assert isinstance(book, Contract)
    return [
        book,
        *(Contract(trumps, Goal.GAME) for trumps in games),
        *(Contract(trumps, Goal.PART_SCORE) for trumps in part_scores),
    ]


def doubts(view: View[MinibridgeTerms], contract: Contract, better: Contract) -> Remark:
    """Where a contract falls short of a better one, by the guide of points and fit."""
    plan, trumps = Plan(Insight(view), view.seat), contract.trumps
    points, wanted = view.record.terms.side_points(view.seat.side), game_points(trumps)
    length, rather = (len(plan.suits[s].ours) if s else FIT for s in (trumps, better.trumps))
    if trumps and length < min(rather, FIT):
        held = count_of(length, trumps.singular)
        if rather < FIT:
            return Remark(f"Your two hands have only {held}, too few for trumps.")
        return Remark(f"Your two hands have {held}, and trumps want eight or more.")
    if contract.goal is Goal.PART_SCORE and better.goal is Goal.GAME:
        return Remark("That settles for a bonus of 50, when a game and its 300 are within reach.")
    if contract.goal is Goal.GAME and points < wanted and plan.sure_winners < contract.target:
        return Remark(f"{points} points are usually too few for that game.")
    if trumps is None and (weak := _open_suit(plan)):
        return Remark(f"You have no card that is sure to stop their {weak.plural}.")
    return Remark()


def top_losers(view: View[MinibridgeTerms], game: Contract) -> Remark:
    """Why a game may fail, whatever the points."""
    count = _quick_losers(Plan(Insight(view), view.seat), game.trumps)
    if not game.trumps or count <= FULL_HAND - game.target:
        return _too_few_winners(view, game)
    return Remark(f"Their top cards can take {spelled(count)} tricks, which is too many for game.")


def _too_few_winners(view: View[MinibridgeTerms], game: Contract) -> Remark:
    plan = Plan(Insight(view), view.seat)
    is_flat = all(holding.length < 5 for holding in plan.suits.values())
    if not is_flat or plan.sure_winners > game.target - 3:
        return Remark()
    text = f"You have only {count_of(plan.sure_winners, 'sure winner')}, and no long suit to bring "
    return Remark(f"{text}more.")


def safe_without_trumps(view: View[MinibridgeTerms], usual: Contract) -> Remark:
    """Why game in no trumps may be preferred to game in a suit that fits."""
    holdings = Plan(Insight(view), view.seat).suits.values()
    if not (usual.trumps and all(_may_stop(h.here) or _may_stop(h.there) for h in holdings)):
        return Remark()
    text = "You have a high card to stop every suit, so you can do without trumps, and then need "
    return Remark(f"{text}fewer tricks." if usual.goal is Goal.GAME else "")


def is_without_a_fit(view: View[MinibridgeTerms], contract: Contract) -> bool:
    trumps = contract.trumps
    return trumps is not None and len(Plan(Insight(view), view.seat).suits[trumps].ours) < FIT


def against_no_trumps(view: View[MinibridgeTerms], better: Contract) -> Remark:
    """Why hands that the book would play in no trumps need a trump suit."""
    insight = Insight(view)
    plan, said = Plan(insight, view.seat), Remark()
    weak = (h for h in plan.suits.values() if not h.at_worst and len(h.theirs) >= FIT - 1)
    weak = (h for h in weak if min(len(h.here), len(h.there)) <= 2 and h.suit is not better.trumps)
    if danger := max(weak, key=lambda h: (not h.stoppers, len(h.theirs)), default=None):
        held = count_of(len(danger.theirs), danger.suit.singular)
        said = Remark(f"They have {held}, and without trumps you are not sure to stop them.")
    trumps = plan.suits[better.trumps] if better.trumps else None
    if trumps and trumps.length >= 5 and min(len(trumps.here), len(trumps.there)) <= 2:
        seat = view.seat if len(trumps.here) > len(trumps.there) else view.seat.partner
        others = (c for c in view.hands[seat] if c.suit is not trumps.suit)
        if trumps.sure_winners < trumps.length and not any(c.rank >= KING for c in others):
            long = f"{capital(insight.whose(seat))} long {trumps.suit.plural}"
            said += Remark(f"{long} will win as trumps, but might be out of reach in no trumps.")
    return said


def _is_short_in_trumps_too(plan: Plan, short: Holding, contract: Contract) -> bool:
    """Much longer trumps would have won their tricks anyway."""
    trumps = plan.suits[contract.trumps or short.suit]
    more = len(trumps.here) - len(trumps.there)
    return (more if len(short.here) < len(short.there) else -more) < 2


def beyond_points(view: View[MinibridgeTerms], contract: Contract) -> Remark:
    """What gives these hands more tricks in this contract than their points suggest."""
    plan = Plan(Insight(view), view.seat)
    features = [f"{spelled(plan.sure_winners)} sure winners"] if plan.sure_winners >= 7 else []
    short = []
    for holding in plan.suits.values():
        shortest = min(len(holding.here), len(holding.there))
        if len(holding.ours) + (holding.suit is contract.trumps) > FIT:
            features.append(count_of(len(holding.ours), holding.suit.singular))
        elif holding.length >= 6 and (shortest or holding.suit is contract.trumps):
            features.append(f"a long {holding.suit.singular} suit")
        elif (
            contract.trumps not in (None, holding.suit)
            and shortest <= 1
            and _is_short_in_trumps_too(plan, holding, contract)
            and holding.length > holding.sure_winners
        ):
            short.append(holding.suit.plural)
    has = Remark(f"Your two hands have {listed(features)}." if features else "")
    trumps = plan.suits[contract.trumps] if contract.trumps else None
    if trumps and len(trumps.ours) < FIT and len(trumps.tops) > 2:
        has += Remark(f"The {trumps.suit.plural} are few for trumps, but very strong.")
    return has + Remark(f"You will soon be able to trump {listed(short)}." if short else "")
