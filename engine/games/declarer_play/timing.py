"""What declarer must do first, explained once a search has chosen."""

from engine.cards import Card, Suit, in_suit, without
from engine.coach import rivals
from engine.coach.claim import certain_line
from engine.coach.facts import BeatenOnlyBy, Earns, Fact, Intends, Length, Remark
from engine.coach.in_sight import has_an_equal, may_get_back
from engine.coach.technique import Finds, technique
from engine.coach.techniques.playing_low import a_low_try
from engine.coach.timing_faults import possible_ruffs
from engine.games.declarer_play.errands import crossings
from engine.games.declarer_play.finesses import finesse_from_opposite
from engine.games.declarer_play.plan import DeclarerSpot, Plan
from engine.words import capital, count_of, spelled


def _saves_a_loser(plan: Plan, cashed: Suit) -> bool:
    """Whether the suit has spare winners `here`, and a discard `there` would gain a trick."""
    trumps, winners = plan.trumps, plan.suits[cashed]
    discards = min(len(winners.tops), len(winners.here)) - len(winners.there)
    if not trumps or discards <= 0 or len(winners.there) > 2:
        return False
    if winners.is_blocked and not plan.ways_into_the_long_hand(winners):
        # Overtaking gets there, but spends a winner.
        discards = sum(map(winners.is_top, winners.here)) - len(winners.there)
        if discards <= 0:
            return False
    for holding in plan.suits.values():
        if holding in (trumps, winners) or len(holding.there) <= holding.sure_winners:
            continue
        is_shortened = len(holding.there) - discards < len(holding.here) > holding.sure_winners
        if trumps.there and (is_shortened or len(trumps.there) > len(trumps.here)):
            return True
    return False


def _with_a_discard(spot: DeclarerSpot, text: str) -> list[Remark]:
    """Once for each card that might go, so that a search can see whether any should."""
    lowest = (
        h.there[-1] for h in spot.plan.suits.values() if h.there and h.suit is not spot.trumps
    )
    return [spot.says(text, Intends((card,))) for card in lowest]


@technique("discard-a-loser", rivals.other_suits)
def throw_a_loser_on_a_winner(spot: DeclarerSpot) -> Finds:
    for holding in spot.side_holdings() if spot.is_lead and spot.trumps else ():
        if _saves_a_loser(spot.plan, holding.suit):
            who, kind = spot.partner, holding.suit.singular
            text = f"{capital(spot.does(who, 'have'))} no {kind}s, and can throw a loser on this."
            if holding.there:
                text = (
                    f"Take your {kind} winners. When {spot.does(who, 'run')} out of {kind}s, "
                    f"{spot.name(who)} can throw a loser on the next."
                )
            reasons = [spot.says(text)] if holding.there else _with_a_discard(spot, text)
            yield from ((c, each) for each in reasons for c in holding.here if holding.is_top(c))
        elif _saves_a_loser(Plan(spot, spot.partner), holding.suit):
            text = (
                f"Once {spot.does(spot.seat, 'are')} out of {holding.suit.plural}, a loser can go "
                f"on {spot.whose(spot.partner)} spare winner in the suit."
            )
            spare = Earns(holding.suit, holding.there)
            yield from ((card, spot.says(text, spare)) for card in holding.here)


@technique("short-hand-first")
def clear_the_way(spot: DeclarerSpot) -> Finds:
    """As with sure winners, when the tricks opposite still depend on a finesse or a split."""
    for holding in spot.side_holdings() if spot.is_lead else ():
        card, there = holding.here[0], holding.there
        hopes = tuple(each for each in there if not holding.is_top(each))
        may_block = len(holding.here) < len(there) and all(map(holding.is_top, holding.here[:-1]))
        if holding.is_top(card) and may_block and 0 < len(hopes) < len(there):
            text = (
                f"Win first with the {card.label}, in the hand with fewer {card.suit.plural}. "
                f"That clears the way for {spot.whose(spot.partner)} longer suit."
            )
            facts = BeatenOnlyBy(card, spot.opponents), Earns(card.suit, hopes), Intends(there[-1:])
            if there[-1].rank < card.rank:
                yield card, spot.says(text, *facts)


@technique("draw-trumps", rivals.lower)
def draw_from_the_top(spot: DeclarerSpot) -> Finds:
    trumps = spot.plan.trumps
    if spot.is_lead and trumps and trumps.theirs and len(trumps.ours) >= len(trumps.theirs):
        if spot.worse and all(map(trumps.is_top, trumps.here)):
            return  # Any of them is from the top.
        for card in filter(trumps.is_top, trumps.here):
            draw = "Go on drawing" if spot.carries_on(trumps.suit) else "Draw"
            text = f"{draw} trumps from the top: they have none above the {card.label}."
            yield card, spot.says(text, BeatenOnlyBy(card, spot.opponents))


@technique("draw-trumps", rivals.other_suits)
def draw_toward_the_top(spot: DeclarerSpot) -> Finds:
    for leads, entry, facts in crossings(spot) if spot.could_draw_trumps else ():
        if entry.suit is spot.trumps:
            draw = "Go on drawing" if spot.carries_on(entry.suit) else "Draw"
            reason = facts + Remark(f"{draw} trumps, winning this trick with {spot.owned(entry)}.")
            yield from ((card, reason) for card in leads)


@technique("force-a-ruff", is_modest=True)
def lead_winners_at_the_last_trump(spot: DeclarerSpot) -> Finds:
    trumps = spot.plan.trumps
    if spot.is_lead and trumps and len(trumps.theirs) == 1 and not trumps.tops:
        last = trumps.theirs[0]
        text = f"Only their {last.label} can take this trick from you, and it will win one anyway."
        for card in spot.legal:
            if spot.is_top(card) and spot.ruff_risk(card.suit, *spot.opponents) == 1:
                yield card, spot.says(text, BeatenOnlyBy(card, spot.opponents))


@technique("cash-winners", is_modest=True)
def cash_for_a_discard(spot: DeclarerSpot) -> Finds:
    for holding in spot.side_holdings() if spot.is_lead and spot.has_a_loser_opposite else ():
        for card in holding.tops if not holding.there else ():
            text = (
                f"They have no higher {card.suit.singular}, and {spot.name(spot.partner)} "
                "can throw a card of another suit on it."
            )
            for reason in _with_a_discard(spot, text):
                yield card, reason + spot.says("", BeatenOnlyBy(card, spot.opponents))


@technique("set-up-a-long-suit", is_modest=True)
def try_for_a_split(spot: DeclarerSpot) -> Finds:
    for holding in (h for h in spot.side_holdings() if spot.is_lead and h.may_split):
        is_one_sided = any(spot.chance_of_void(s, holding.suit) > 0.8 for s in spot.opponents)
        if spot.are_trumps_out or is_one_sided:
            continue
        theirs, rest = len(holding.theirs), holding.length - holding.sure_winners
        text = (
            f"Take your top {holding.suit.plural}. If the {spelled(theirs)} that they hold split "
            f"{holding.their_length} and {theirs - holding.their_length}, your last "
            f"{'one wins' if rest == 1 else f'{spelled(rest)} win'} too."
        )
        long = max(holding.here, holding.there, key=len)
        small = Earns(holding.suit, tuple(card for card in long if not holding.is_top(card)))
        reason = spot.says(text, Length(spot.opponents, holding.suit, theirs), small)
        yield from ((card, reason) for card in holding.here if holding.is_top(card))


@technique("ruff-in-the-short-hand", rivals.other_suits)
def prepare_a_ruff(spot: DeclarerSpot) -> Finds:
    trumps = spot.plan.trumps
    for holding in spot.holdings() if spot.is_lead and trumps else ():
        assert trumps
        is_here = len(holding.here) < len(holding.there)
        ruffer = spot.seat if is_here else spot.partner
        short, own = (holding.here, trumps.here) if is_here else (holding.there, trumps.there)
        has_loser = holding.length > max(len(short), holding.sure_winners, holding.at_worst + 1)
        has_loser |= holding.length > max(len(short), holding.sure_winners) >= holding.at_worst
        # Once their high cards have gone, the longer hand's last ones may win by themselves.
        has_loser &= holding.at_worst - holding.sure_winners < holding.length - len(short)
        # With their trumps as good as gone, a ruff that is there already makes this one idle.
        is_ready = any(
            bool(h.here) != bool(h.there) and not h.sure_winners for h in spot.plan.suits.values()
        )
        is_idle = is_ready and len(trumps.theirs) < 2 and len(trumps.here) == len(trumps.there)
        if (
            holding is not trumps
            and not is_idle
            and has_loser
            and 0 < len(short) <= 2
            and 0 < len(own) <= len(trumps.ours) / 2
            and not (len(own) > 3 and spot.could_draw_trumps and len(own) > len(trumps.theirs))
        ):
            text = (
                f"{capital(spot.does(ruffer, 'have'))} only "
                f"{count_of(len(short), holding.suit.singular)}. "
                f"Play the suit now, so that {spot.name(ruffer)} can trump it later."
            )
            tops = [card for card in holding.there if holding.is_top(card)] if is_here else []
            if len(tops) > len(short):
                continue  # Its spare winners are the plainer gain.
            facts: list[Fact] = [Earns(holding.suit, own)]
            # Unless the suit is to go on, a lead to a winner is more likely a way across.
            if len(tops) == 1 and holding.here[0] not in holding.tops:
                facts.append(Intends((tops[0], holding.there[-1])))
            yield from ((card, spot.says(text, *facts)) for card in holding.here)


@technique("set-up-a-long-suit", rivals.other_suits)
def set_up_by_ruffing(spot: DeclarerSpot) -> Finds:
    trumps = spot.plan.trumps
    for holding in spot.side_holdings() if spot.is_lead and trumps else ():
        assert trumps
        is_long_here = len(holding.here) > len(holding.there)
        long, ruffer = (holding.here, spot.partner) if is_long_here else (holding.there, spot.seat)
        can_ruff = trumps.there if is_long_here else trumps.here
        rounds = max(holding.their_length, len(holding.tops))
        if len(holding.tops) > holding.their_length:
            continue  # It needs no setting up, unless it divides badly.
        if len(long) < 3 or not may_get_back(spot, holding.suit, rounds):
            continue
        if can_ruff and holding.sure_winners < len(long) > rounds > len(holding.ours) - len(long):
            text = (
                f"Play {holding.suit.plural}, trumping in {spot.place(ruffer)} if need be, to set "
                "up a winner in the suit."
            )
            small = Earns(holding.suit, tuple(c for c in long if not holding.is_top(c)))
            # If only an honour will do, it is that which gains, and not the suit's length.
            if holding.here[-1] not in spot.worse or holding.tops:
                yield from ((card, spot.says(text, small)) for card in holding.here)


@technique("set-up-a-long-suit", rivals.other_suits)
def trump_out_a_stopper(spot: DeclarerSpot) -> Finds:
    for holding in spot.side_holdings() if spot.is_lead and spot.has_long_trumps_opposite else ():
        honour, low = holding.here[0], holding.here[-1]
        above = spot.may_beat(honour, *spot.opponents)
        if not holding.there and len(above) == 1 and not spot.are_equals(honour, low):
            text = (
                f"Trump this in {spot.place(spot.partner)}. If their {above[0].label} falls, "
                f"the {honour.label} becomes a winner."
            )
            facts = BeatenOnlyBy(honour, spot.opponents, above), Earns(holding.suit, (honour,))
            yield low, spot.says(text, *facts)


@technique("finesse", rivals.other_suits)
def ruffing_finesse(spot: DeclarerSpot) -> Finds:
    for holding in spot.side_holdings() if spot.is_lead and spot.suit_opposite(spot.trumps) else ():
        run = () if holding.there else holding.equals(holding.here[0])
        above, before = spot.may_beat(holding.here[0], *spot.opponents), spot.seat.left
        is_overruffed = (
            spot.ruff_risk(holding.suit, spot.seat.right) > 0.4 or not holding.theirs[1:]
        )
        if (
            run[1:]
            and len(above) == 1
            and above[0].is_honour
            and spot.chance(above[0], before) >= 0.25
            and not is_overruffed
        ):
            for card in run:
                text = (
                    f"If {before.label} plays the {above[0].label}, {spot.name(spot.partner)} can "
                    f"trump it, and then the {without(run, card)[0].label} is the highest left."
                )
                yield card, spot.says(text) + spot.hoping(above[0], before)


@technique("knock-out-a-stopper")
def lead_an_equal_to_a_void(spot: DeclarerSpot) -> Finds:
    """The other hand need not trump, and throws a loser while their top card is driven out."""
    for holding in spot.side_holdings() if spot.is_lead and spot.has_a_loser_opposite else ():
        run = () if holding.there else holding.equals(holding.here[0])
        above = spot.may_beat(holding.here[0], *spot.opponents)
        for card in run if run[1:] and len(above) == 1 else ():
            heir = without(run, card)[0]
            text = f"Drive out their {above[0].label}, to make the {heir.label} a winner. "
            text += f"Meanwhile {spot.name(spot.partner)} can throw a loser."
            for reason in _with_a_discard(spot, text):
                yield card, reason + spot.says("", Earns(holding.suit, run))


def _ruffing_finesse(spot: DeclarerSpot, card: Card) -> Remark:
    """One of two equal honours, led toward a void, with just one card above them."""
    above, who = spot.may_beat(card, *spot.opponents), spot.name(spot.partner)
    if not (card.is_honour and len(above) == 1 and has_an_equal(spot, card)):
        return Remark()
    if not spot.chance(above[0], spot.seat.left) or spot.are_equals(
        card, spot.suit_of(card.suit)[-1]
    ):
        return Remark()
    text = f"If {spot.name(spot.seat.left)} plays the {above[0].label}, {who} can trump it. "
    return Remark(f"{text}If not, {who} can throw a loser.")


@technique("ruff", rivals.other_suits)
def lead_for_a_ruff(spot: DeclarerSpot) -> Finds:
    for holding in (
        spot.holdings() if spot.is_lead and in_suit(spot.other_hand, spot.trumps) else ()
    ):
        if not holding.there:
            text = f"{capital(spot.does(spot.partner, 'have'))} no {holding.suit.plural}, "
            lowest = in_suit(spot.other_hand, spot.trumps)[-1:]
            reason = spot.says(f"{text}and can trump this one.", Intends(lowest))
            for card in (each for each in holding.here if not holding.is_top(each)):
                yield card, _ruffing_finesse(spot, card) or reason
            there = spot.place(spot.partner)
            has_a_loser = any(c not in spot.worse for c in without(holding.here, *holding.tops))
            is_the_only_way = spot.worse and set(spot.legal) <= {*holding.here, *spot.worse}
            way = f"This is the way to {there}, even if it means trumping a winner."
            yield from (
                (card, spot.says(way, Intends(lowest)))
                for card in holding.tops
                if is_the_only_way and not has_a_loser and not certain_line(spot.view)
                if not spot.ruff_risk(holding.suit, spot.seat.right)
            )


@technique("delay-trumps", rivals.any_trump)
def delay_trumps(spot: DeclarerSpot) -> Finds:
    trumps = spot.plan.trumps
    if not (spot.is_lead and trumps and trumps.theirs and trumps.here):
        return
    if not set(trumps.here) <= set(spot.worse):
        return
    facts = Length(spot.opponents, trumps.suit, len(trumps.theirs))
    leave = "Stop drawing trumps" if spot.carries_on(trumps.suit) else "Leave trumps"
    for card in (card for card in spot.legal if card.suit is not spot.trumps):
        aims = []
        if len(trumps.theirs) == 1 and not trumps.tops:
            why = f"their last one, the {trumps.theirs[0].label}, wins whenever they like"
        elif len(trumps.theirs) > len(trumps.ours):
            why = "they have more than you, so it is yours that would run out"
        elif ruff := next(possible_ruffs(spot, card.suit), None):
            why = f"{spot.name(ruff[0])} may need one to trump a {ruff[1].singular}"
            aims.append(Earns(ruff[1], in_suit(spot.view.hands[ruff[0]], trumps.suit)))
        elif (
            not trumps.tops and trumps.here[0].is_honour and len(trumps.equals(trumps.here[0])) == 1
        ):
            why = f"{spot.owned(trumps.here[0])} has a better chance if they lead the suit"
        elif not trumps.tops:
            why = f"they have the {trumps.theirs[0].label}, so a trump may give them the lead"
        elif finesse := finesse_from_opposite(spot, trumps):
            why = f"to catch the {finesse.missing.label}, they are best led from the other hand"
        else:
            why = "drawing theirs also uses up yours"
        yield card, spot.says(f"{leave} for now: {why}.", facts, *aims)


@technique("keep-an-entry")
def keep_an_entry(spot: DeclarerSpot) -> Finds:
    """With a winner in each hand, which one to spend."""
    if not (spot.follows and spot.position == 2):
        return
    holding = spot.plan.suits[spot.trick.suit]
    here, there = (
        [c for c in cards if holding.is_top(c)] for cards in (holding.here, holding.there)
    )
    if len(holding.there) == 1 and there:
        return  # That one has to be played, so a second would be wasted.
    if here and there:
        text = "Win this trick in {}, and keep {} as a way to get to {} later."
        near, far = spot.place(spot.seat), spot.place(spot.partner)
        words = text.format(near, spot.owned(there[0]), far)
        yield here[-1], spot.says(words, Intends(holding.there[-1:]))
        if spot.lowest not in here:
            yield spot.lowest, spot.says(text.format(far, spot.owned(here[0]), near))


@technique("short-hand-first", rivals.lower)
def unblock_in_third_seat(spot: DeclarerSpot) -> Finds:
    top = [card for card in spot.legal if spot.are_equals(card, spot.legal[0])][-1]
    long = spot.suit_opposite(top.suit)
    if top.suit is spot.trumps and not spot.may_hold(top.suit, *spot.opponents):
        return
    if spot.follows and spot.position == 3 and top in spot.winners and spot.is_top(top):
        lower = [card for card in spot.winners if card.rank < top.rank and not spot.threats(card)]
        is_needless = lower and (lower[0] in spot.worse or not spot.are_trumps_out)
        if is_needless and len(long) >= len(spot.legal) and any(map(spot.is_top, long)):
            text = f"Win with the {top.label} first, so that it does not block "
            yield top, spot.says(f"{text}{spot.whose(spot.partner)} longer {top.suit.plural}.")


@technique("duck", rivals.higher)
def duck_in_third_seat(spot: DeclarerSpot) -> Finds:
    if spot.follows and spot.position == 3 and spot.winners and spot.is_top(spot.legal[0]):
        if spot.lowest in spot.winners and len(spot.threats(spot.lowest)) == 1 and spot.is_searched:
            return  # That is a finesse, and means to win the trick.
        is_left = spot.partner_is_winning and spot.trick.best.is_honour
        how = f"Leave it to {spot.winning}" if is_left else "Play low"
        text = f"{how}, even if it loses the trick, and keep the {spot.legal[0].label} for later."
        yield spot.lowest, a_low_try(spot) if spot.lowest in spot.winners else spot.says(text)
