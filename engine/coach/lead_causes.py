"""Picks the cause of an unsound lead's loss.

Its suit is first played out alone. If the trick is lost there, the cause is a fault in that suit.
If not, it is what the lines of the whole deal show: time, trumps, or a way from hand to hand.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from engine.cards import JACK, QUEEN, TEN, Card
from engine.coach.evidence import Evidence
from engine.coach.facts import Inferred, Remark, Vague
from engine.coach.findings.kinds import Consequence, Loss, as_a_sentence
from engine.coach.findings.suits import NEVER_WINS
from engine.coach.in_sight import Rank, above_it, is_under_strength, our_suit, try_in_third_seat
from engine.coach.into_a_void import into_dummys_void, meets_a_trump, meets_an_overruff
from engine.coach.lead_faults import (
    faults_in_the_suit,
    last_stopper,
    led_from_the_wrong_hand,
    led_too_soon,
    proved_fault,
)
from engine.coach.missed_winners import passes_up_winners
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.coach.swing import MOST, Swing, mostly
from engine.coach.tempo import Tempo
from engine.coach.tempo_faults import fault_of_tempo
from engine.coach.timing_faults import (
    before_trumps,
    faults_of_timing,
    misses_partners_ruff,
    on_the_last_trumps,
    on_their_last_trump,
)
from engine.coach.uses import spent_too_soon
from engine.words import capital, cards_text

_WHOLE_SENTENCES = (
    Loss.TRUMPED_NOW,
    Loss.THIS_TRICK,
    Loss.THEIR_RUN,
    Loss.TWO_TRUMPS,
    Loss.DECIDING_TRICK,
    Loss.NOT_TAKEN,
    Loss.LEAD_LOST,
)
_LEAVE_IT = "You do better to leave that suit alone."
_RUNS = (Loss.THEIR_RUN, Loss.THEIR_SUIT_TAKEN, Loss.CUT_OFF)
_MAY_HIDE_A_RUFF = (Loss.OUR_RUFF, Loss.THIS_TRICK, Loss.THEIR_RUN)
"""Once they have ruffed, the lines may lose the same tricks in any of these ways."""
_AFTER_THE_TRICK = (Loss.THEIR_RUFF, Loss.OUR_RUFF, Loss.CUT_OFF)


def cause_of_a_lead(
    spot: Spot, card: Card, better: Card, as_good: Sequence[Card], evidence: Evidence | None
) -> Remark:
    """`as_good` are the cards that fare as well as `better`."""
    swing, found = (evidence.swing(card), evidence.consequence(card)) if evidence else (None, None)
    cost = evidence.suit_cost(card, better) if evidence else None
    is_a_ruff_elsewhere = found and found.loss is Loss.THEIR_RUFF and found.suit is not card.suit
    if is_a_ruff_elsewhere and {spot.trumps} < {each.suit for each in as_good}:
        found = None  # A sound lead leaves their trumps out too.
    if found and swing and _is_cut_off_anyway(spot, card, better, found, cost, swing):
        found = None
    tempo = evidence.tempo(card) if evidence else None
    rank = evidence.rank_of(card) if evidence else Rank()
    lead = _BadLead(spot, card, better, cost, swing, found, tempo, rank, evidence)
    is_for_the_lead = cost is SuitCost.NONE and (not tempo or tempo.mends(None, spot.seat))
    if is_for_the_lead and (moved := _moves_the_lead(spot, card, better, as_good, swing)):
        return moved
    if swing and (missed := passes_up_winners(spot, card, better, swing, found)):
        return missed
    if swing and (spent := on_the_last_trumps(spot, card, better, swing)):
        return spent
    if swing and (gift := into_dummys_void(spot, card, better, swing)):
        return gift
    is_let_go = swing and not spot.is_top(card) and swing.is_won_in_its_suit_by(spot.side.other)
    if not is_let_go and (plain := next(meets_a_trump(spot, card, better, swing), None)):
        return plain
    if swing and found and found.loss.is_traced:
        # A trick given away in the suit itself is plainer than a discard that is missed.
        is_a_gift = found.loss is Loss.OUR_DISCARD and cost not in (None, SuitCost.NONE)
        if cost is SuitCost.WRONG_CARD and card == spot.suit_of(card.suit)[0]:
            is_a_gift = is_a_gift and rank.may_be_too_high
        gift = lead.fault_in_the_suit() if is_a_gift else Remark()
        return gift or Inferred(_seen_of_a_lead(spot, card, better, swing, found).text)
    ruff = before_trumps(spot, card, as_good, swing) if swing else Remark()
    if plain := lead.fault_in_the_suit():
        # They may win no more with the cards of its suit than they would have anyway.
        return ruff if ruff and swing and not swing.lies_in(card.suit) else plain
    if ruff and found and found.loss in _MAY_HIDE_A_RUFF:
        return ruff
    if evidence and evidence.is_bad_later(card) and (lasting := lead.lasting_fault()):
        return lasting
    seen = lead.fault_in_the_deal()
    if seen and not isinstance(seen, Vague):
        return seen
    if swing and (missed := misses_partners_ruff(spot, card, better, swing)):
        return missed
    if not swing and lead.is_best_led_from_there:
        return led_from_the_wrong_hand(spot, card)
    proved = proved_fault(spot, card, better, cost)
    return (
        (seen if seen and isinstance(proved, Vague) else proved)
        or lead.last_resort(as_good)
        or seen
        or next(last_stopper(spot, card) if not spot.trumps else iter(()), Remark())
    )


@dataclass(frozen=True)
class _BadLead:
    spot: Spot
    card: Card
    better: Card
    cost: SuitCost | None
    swing: Swing | None
    found: Consequence | None
    tempo: Tempo | None
    rank: Rank
    evidence: Evidence | None

    def _is_borne_out(self, fault: Remark) -> bool:
        return not self.evidence or self.evidence.bears_out(fault, self.card, self.better)

    @cached_property
    def _in_sight(self) -> Remark:
        faults = faults_in_the_suit(self.spot, self.card, self.better, self.rank)
        return next(filter(self._is_borne_out, faults), Remark())

    @property
    def _too_low(self) -> Remark:
        """If the top card of this hand's suit does well, it is not the hand that is wrong."""
        spot, card, top = self.spot, self.card, self.spot.suit_of(self.card.suit)[0]
        if not (self.evidence and spot.is_top(top)) or self.evidence.mends(card, top) < MOST:
            return Remark()
        return next(faults_in_the_suit(spot, card, top, self.rank), Remark())

    @property
    def is_best_led_from_there(self) -> bool:
        """Proved for another card of the suit, where this one shows no fault of its own."""
        evidence, holding = self.evidence, self.spot.suit_of(self.card.suit)
        if self.card.suit is self.spot.trumps and self.spot.is_top(self.card):
            return False  # What it gives up is the finesse, and that is said elsewhere.
        if not evidence or any(evidence.mends(self.card, each) > MOST for each in holding):
            return False
        return any(evidence.suit_cost(c, self.better) is SuitCost.WRONG_HAND for c in holding)

    @property
    def _misses_a_winner(self) -> bool:
        found, suit = self.found, self.better.suit
        return bool(
            found and found.suit is suit is not self.card.suit and found.loss.is_of_a_winner
        )

    @property
    def _is_outweighed(self) -> bool:
        """Whether the lines show something graver than a trick lost in the suit."""
        found, card = self.found, self.card
        if self._misses_a_winner and self.spot.is_top(self.better):
            return True
        if found and found.loss in _RUNS and (swing := self.swing):
            is_missed = self.spot.meets_a_top(self.better) and swing.won(self.better.suit) >= MOST
            if swing.loses_several or (is_missed and found.suit is card.suit):
                return card.suit is not self.better.suit
            if found.suit is not card.suit:
                return False
        if not (found and found.loss.is_at_once) or card.suit is self.better.suit:
            return False
        is_a_waste = self._in_sight and card.is_honour and not self.spot.is_top(self.better)
        return found.suit is not card.suit or not is_a_waste

    def _is_found_here(self, is_wanted: Callable[[Loss], bool]) -> bool:
        return bool(self.found and self.found.suit is self.card.suit and is_wanted(self.found.loss))

    def fault_in_the_suit(self) -> Remark:
        spot, card, better = self.spot, self.card, self.better
        is_under_a_top = spot.is_top(spot.suit_of(card.suit)[0]) and not spot.is_top(card)
        is_given_away = self._is_found_here(lambda loss: loss in (Loss.OUR_WINNER, Loss.THIS_TRICK))
        if self._in_sight and is_under_a_top and is_given_away:
            return self._in_sight
        is_proved = self.cost is not SuitCost.NONE and not self._is_outweighed
        if is_proved and self.cost is SuitCost.WRONG_HAND:
            return self._too_low or led_from_the_wrong_hand(spot, card)
        is_too_low = card.suit is better.suit and card.rank < better.rank
        is_placed_here = self._is_found_here(lambda loss: loss.is_in_one_suit)
        if self._in_sight and (is_proved or is_too_low or is_placed_here):
            return self._in_sight if is_proved else self._in_sight + self._and_then
        is_seen_to_win = self.swing and self.swing.wins(card) >= MOST
        is_seen_to_win = is_seen_to_win and not spot.can_trump_opposite(better.suit)
        could_win = is_seen_to_win or (is_proved and card.rank > JACK)
        if could_win and not self.rank.may_be_too_high and (early := led_too_soon(spot, card)):
            return early
        is_shared = card.suit is better.suit and not spot.is_top(card)
        if is_proved and not (self._misses_a_winner or is_shared):
            stopper = next(last_stopper(spot, card), Remark())
            return stopper and (_before_a_finesse(spot, card) or stopper)
        return Remark()

    @property
    def _and_then(self) -> Remark:
        """What comes of giving up a trick that the suit alone would have lost too."""
        found, swing = self.found, self.swing
        if not (found and swing and swing.loses_the_lead) or self.card.suit is self.spot.trumps:
            return Remark()
        if (
            found.loss in _RUNS
            and found.loss.is_theirs
            and self.spot.is_declarers_lead
            and not self.spot.trumps
        ):
            return Remark("Then they may take their winners before you have taken yours.")
        return Remark(f"Then {found.words}." if found.loss in _AFTER_THE_TRICK else "")

    def lasting_fault(self) -> Remark:
        """For declarer's lead that would lose later too, and so is not just made too soon."""
        spot, card, swing, found = self.spot, self.card, self.swing, self.found
        assert swing
        if (found and (found.loss.is_at_once or found.loss in _RUNS)) or self._misses_a_winner:
            return Remark()
        if self.tempo and spot.trumps and self.tempo.threat is spot.trumps:
            return Remark()  # That they then lead trumps is the cause, now or later.
        if self._is_better_left(swing) and not self._in_sight:
            return _better_left(card)
        suit, kind = card.suit, spot.kind(card.suit)
        if self._in_sight and card.rank >= TEN:
            return self._in_sight
        if suit is spot.trumps and swing.ruffs(None, *spot.side.seats) >= MOST:
            return Remark()  # It is a ruff that is lost.
        if swing.is_first_led_by(suit, *spot.side.seats):
            return Remark()  # It has its time, though that is later still.
        if swing.lies_in(suit):
            return Inferred(f"The {card.label} may give a {kind} trick away. " + _LEAVE_IT)
        has_a_try = any(
            c.rank > QUEEN and not spot.is_top(c) for c in spot.suit_opposite(suit)[:-1]
        )
        if not swing.keeps_the_lead or suit is spot.trumps or has_a_try:
            return Remark()
        return Inferred(f"The {card.label} gives them the lead for no gain. " + _LEAVE_IT)

    def fault_in_the_deal(self) -> Remark:
        """A finding that gives its own cause comes first, and one that says only where, last."""
        spot, card, swing, found = self.spot, self.card, self.swing, self.found
        if not swing:
            return Remark()
        seen = _seen_of_a_lead(spot, card, self.better, swing, found) if found else Remark()
        if found and seen and found.loss is Loss.LEAD_LOST and card.rank >= JACK and self._in_sight:
            return self._in_sight
        if (
            found
            and found.loss is Loss.OUR_WINNER
            and found.suit is not card.suit
            and spot.is_top(card)
        ):
            seen = next(last_stopper(spot, card), seen)
        is_a_cause = found and not (found.loss.is_in_one_suit or found.loss is Loss.LEAD_LOST)
        if found and seen and is_a_cause:
            is_plain = self._misses_a_winner and spot.is_top(self.better)
            return seen if is_plain or found.loss is Loss.TRUMPED_NOW else Inferred(seen.text)
        if wasted := next(on_their_last_trump(spot, card, self.better, swing), None):
            return wasted
        if overruff := meets_an_overruff(spot, card, self.better):
            return overruff
        if self._shortens_trumps(swing):
            text = (
                f"The {card.label} has to be trumped in {spot.place(spot.partner)}, which leaves "
            )
            return Inferred(f"{text}fewer trumps there to draw theirs with.")
        if self.is_best_led_from_there:
            return led_from_the_wrong_hand(spot, card)
        if tempo := self.tempo:
            has_time = bool(self.evidence and self.evidence.can_wait(card, self.better))
            timing = fault_of_tempo(spot, card, self.better, swing, tempo, has_time)
            if timing or (timing := spent_too_soon(spot, card, self.better, swing, tempo.is_lost)):
                return Inferred(timing.text)
        if self._is_better_left(swing):
            has_a_try = any(c.rank >= JACK and not spot.is_top(c) for c in spot.suit_of(card.suit))
            if spot.is_top(card) and has_a_try:
                return led_from_the_wrong_hand(spot, card)
            return _better_left(card)
        return Vague(seen.text)

    def _shortens_trumps(self, swing: Swing) -> bool:
        """Declarer must ruff in the longer trump hand, which then has no more than they may."""
        spot, card, trumps = self.spot, self.card, self.spot.trumps
        if not (trumps and spot.can_trump_opposite(card.suit)) or spot.is_top(card):
            return False
        if spot.can_trump_opposite(self.better.suit) and not spot.is_top(self.better):
            return False
        long, theirs = spot.suit_opposite(trumps), spot.may_hold(trumps, *spot.opponents)
        is_stretched = len(spot.suit_of(trumps)) < len(long) <= len(theirs)
        is_stretched = is_stretched and (spot.is_top(long[0]) or len(long) > 2)
        return is_stretched and swing.won(trumps) < MOST

    def _is_better_left(self, swing: Swing) -> bool:
        """The trick goes in declarer's own suit, and in the better lines they open it."""
        spot, suit = self.spot, self.card.suit
        has_a_try = any(c.rank >= JACK and not spot.is_top(c) for c in our_suit(spot, self.card))
        has_a_try = has_a_try and len(spot.suit_opposite(suit)) > 1
        if not spot.are_equals(self.card, spot.suit_of(suit)[-1]) and self.rank.may_be_too_high:
            return False
        if (
            not (spot.is_declarers_lead and has_a_try and swing.lies_in(suit))
            or suit is spot.trumps
        ):
            return False
        theirs = len(spot.may_hold(suit, *spot.opponents))
        is_their_suit = not spot.trumps and theirs > len(our_suit(spot, self.card)) + 1
        if (is_their_suit or not swing.loses_the_lead) and swing.won(suit) < MOST:
            return False
        return swing.is_first_led_by(suit, *spot.opponents)

    def last_resort(self, as_good: Sequence[Card]) -> Remark:
        spot, card, swing = self.spot, self.card, self.swing
        guesses = faults_of_timing(spot, card, self.better, as_good, swing)
        if not swing:
            return next(chain(last_stopper(spot, card), guesses), self._in_sight)
        is_run = not spot.trumps and swing.saved(card.suit) >= MOST
        if is_run and (stopper := next(last_stopper(spot, card), None)):
            return stopper
        is_a_trump = card.suit is spot.trumps and not spot.is_declarers_lead
        if is_a_trump and not self._in_sight and swing.won(card.suit) >= MOST:
            if swing.ruffs(None, *spot.side.seats) < MOST:
                return Remark(f"The {card.label} may cost your side a trump trick.")
            text = (
                f"The {card.label} helps them to draw trumps, before your side can trump anything."
            )
            return Remark(text)
        is_plain = not spot.is_declarers_lead or spot.is_top(card) or is_under_strength(spot, card)
        is_plain |= card.suit is self.better.suit
        is_believed = self._in_sight and (is_plain or swing.lies_in(card.suit))
        if is_believed:
            return self._in_sight
        is_side_play = spot.is_declarers_lead and self.better.suit is not spot.trumps
        if is_side_play and self._is_found_here(lambda loss: loss is Loss.THEIR_CARD):
            return Remark()  # The trick goes in this suit, and not for want of time.
        if self.evidence and self.evidence.is_bad_later(card) and self._is_led_across_later(swing):
            return led_from_the_wrong_hand(spot, card)
        return next(guesses, Remark())

    def _is_led_across_later(self, swing: Swing) -> bool:
        spot, suit = self.spot, self.card.suit
        has_a_try = suit is not spot.trumps and try_in_third_seat(spot, suit)
        return bool(has_a_try) and swing.is_first_led_by(suit, spot.partner)


def _is_cut_off_anyway(
    spot: Spot, card: Card, better: Card, found: Consequence, cost: SuitCost | None, swing: Swing
) -> bool:
    """The better card gives up the lead too, so a lost way in is not what parts the two."""
    if found.loss is not Loss.CUT_OFF:
        return False
    if card.suit is better.suit:
        return found.suit is not card.suit and swing.loses_the_lead and not swing.keeps_the_lead
    return found.suit is card.suit and cost is SuitCost.OPENED and not spot.is_declarers_lead


def _before_a_finesse(spot: Spot, card: Card) -> Remark:
    """Declarer's top card, from a hand with an honour that may win if it is led toward."""
    hope = try_in_third_seat(spot, card.suit) if spot.suit_opposite(card.suit)[1:] else None
    if not (hope and hope.is_honour and spot.is_top(card)):
        return Remark()
    if any(spot.chance(each, spot.seat.left) >= 0.8 for each in above_it(spot, hope)):
        return Remark()
    text = f"The {card.label} may catch only small cards now, and gives up the chance of a finesse."
    return Remark(text)


def _better_left(card: Card) -> Remark:
    text = f"The {card.label} is a lead in {card.suit.plural}, where you do better if "
    return Inferred(f"{text}they have to lead first.")


def _moves_the_lead(
    spot: Spot, card: Card, better: Card, as_good: Sequence[Card], swing: Swing | None
) -> Remark:
    """The hand opposite has to win it, and a higher card of the suit would have held the lead."""
    if swing and not swing.may_be_for_the_lead:
        return Remark()
    opposite = spot.suit_opposite(card.suit)
    is_shared = swing and mostly(line[0].winner is spot.partner for line in swing.good)
    if is_shared and card.suit is not spot.trumps:
        return Remark()
    is_seen = swing and card.suit is swing.good[0][0].suit and swing.keeps_the_lead
    is_seen = is_seen and swing and mostly(line[0].winner is spot.partner for line in swing.bad)
    if not (opposite and (is_seen or spot.is_top(opposite[-1])) and card.rank < opposite[-1].rank):
        return Remark()
    if not any(c.suit is card.suit and c.rank > opposite[-1].rank for c in as_good):
        return Remark()
    text = f"The {card.label} moves the lead to {spot.place(spot.partner)}, when it is needed in "
    return Inferred(f"{text}{spot.place(spot.seat)}.")


def _gives_up_the_lead(spot: Spot, card: Card, better: Card, swing: Swing) -> bool:
    keeps_it = spot.meets_a_top(better)
    return keeps_it and swing.loses_the_lead and not spot.can_trump_opposite(card.suit)


def _seen_of_a_lead(
    spot: Spot, card: Card, better: Card, swing: Swing, found: Consequence
) -> Remark:
    is_alike = card.suit is better.suit and found.loss in (Loss.TWO_TRUMPS, Loss.OUR_RUFF)
    if is_alike or not (words := found.about(spot, card)):
        return Remark()
    if words == f"it {NEVER_WINS}":
        above = cards_text(above_it(spot, card), "or")
        return Remark(f"The {card.label} can lose to their {above} now. Kept, it may win later.")
    if words.startswith("it "):
        return as_a_sentence(card, words.removesuffix(" later"))
    if found.loss in (Loss.OUR_DISCARD, Loss.THEIR_DISCARD) and swing.loses_the_lead:
        return Remark(f"The {card.label} may give them the lead. Then {words}.")
    if found.loss in _WHOLE_SENTENCES or (found.card == card and found.loss is Loss.OUR_WINNER):
        return Remark(f"{capital(words)}.")
    if found.loss is Loss.OUR_RUFF and card.suit is spot.trumps and spot.suit_opposite(card.suit):
        return Remark(f"The {card.label} takes a trump from each hand, so {words}.")
    if found.loss is Loss.THEIR_RUFF and spot.is_declarers_lead and better.suit is spot.trumps:
        return Remark(f"The {card.label} leaves their trumps undrawn, and {words}.")
    if card.suit not in (found.suit, spot.trumps) and _gives_up_the_lead(spot, card, better, swing):
        return Remark(f"The {card.label} gives them the lead, and then {words}.")
    return Remark(f"After that, {words}.")
