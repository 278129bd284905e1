"""Declarer's and the defenders' techniques, in the order that they are tried.

The rule players use the first two lists. The others need a search to say when they are right.
"""

from engine.coach.spot import Spot
from engine.coach.technique import Repertoire, Technique
from engine.coach.techniques import (
    crossings,
    discards,
    exceptions,
    following,
    leads,
    playing_low,
    switches,
    void,
)
from engine.games.declarer_play import (
    defence,
    entries,
    errands,
    finesses,
    honours,
    suits,
    timing,
    trumps,
)
from engine.games.declarer_play.plan import DeclarerSpot
from engine.view import View

DECLARER: tuple[Technique[DeclarerSpot], ...] = (
    following.only_card,
    trumps.ruff_in_the_short_hand,
    finesses.repeat_a_finesse,
    finesses.trump_finesse,
    entries.cross_for_a_trump_finesse,
    trumps.draw_trumps,
    entries.short_hand_first_when_home,
    entries.cash_when_home,
    suits.knock_out_a_stopper,
    finesses.finesse,
    finesses.lead_toward_honours,
    entries.cross_for_a_finesse,
    suits.duck,
    suits.set_up_a_long_suit,
    entries.short_hand_first,
    entries.cash_winners,
    suits.give_up_the_lead,
    suits.hold_up,
    entries.overtake,
    following.spare_partners_winner,
    following.win_cheaply,
    following.third_hand_high,
    suits.leave_it_to_the_other_hand,
    suits.rise_in_second_seat,
    playing_low.second_hand_low,
    playing_low.follow_low,
    void.ruff,
    suits.discard_a_loser,
    void.throw_away,
)

DEFENDER: tuple[Technique[Spot], ...] = (
    following.only_card,
    defence.take_the_setting_trick,
    *leads.IN_ORDER,
    *following.IN_ORDER,
    *void.IN_ORDER,
)


DECLARERS_OTHERS: tuple[Technique[DeclarerSpot], ...] = (
    honours.play_for_the_drop,
    timing.throw_a_loser_on_a_winner,
    honours.any_finesse,
    timing.ruffing_finesse,
    timing.lead_an_equal_to_a_void,
    timing.trump_out_a_stopper,
    honours.toward_any_honour,
    honours.drive_out,
    timing.prepare_a_ruff,
    errands.cross_by_trumping,
    timing.lead_for_a_ruff,
    timing.set_up_by_ruffing,
    errands.cross_on_an_errand,
    timing.delay_trumps,
    timing.keep_an_entry,
    crossings.keep_a_card_to_cross_with,
    timing.unblock_in_third_seat,
    timing.duck_in_third_seat,
    timing.clear_the_way,
    timing.draw_from_the_top,
    timing.draw_toward_the_top,
    honours.lead_from_equals,
    timing.lead_winners_at_the_last_trump,
    timing.cash_for_a_discard,
    timing.try_for_a_split,
    switches.cash_any_winner,
    errands.toward_a_top_and_a_try,
    errands.win_opposite,
    suits.what_a_lead_does,
    switches.avoid_a_costly_suit,
    *exceptions.IN_ORDER,
    *discards.IN_ORDER,
)

DEFENDERS_OTHERS: tuple[Technique[Spot], ...] = (
    *switches.IN_ORDER,
    *exceptions.IN_ORDER,
    *discards.IN_ORDER,
)


def repertoire(view: View) -> Repertoire:
    if view.seat is view.record.terms.declarer:
        return DeclarerSpot(view), DECLARER, DECLARERS_OTHERS
    return Spot(view), DEFENDER, DEFENDERS_OTHERS
