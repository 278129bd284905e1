"""The defenders' one technique that depends on the contract."""

from engine.cards import without
from engine.coach.facts import BeatenOnlyBy
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.coach.techniques.leads import top_cards
from engine.coach.techniques.void import trump_to_use
from engine.games.declarer_play.rules import still_needed
from engine.words import capital, cards_text, count_of


@technique("take-the-setting-trick")
def take_the_setting_trick(spot: Spot) -> Finds:
    needed = still_needed(spot.record, spot.side)
    if not needed:
        return
    goal = f"Your side needs {count_of(needed, 'more trick')} to stop declarer"
    if spot.is_lead:
        cards = sorted(top_cards(spot), key=lambda c: spot.ruff_risk(c.suit, *spot.opponents))
        if spot.worse and spot.trumps and spot.may_hold(spot.trumps, *spot.opponents):
            # As a reason, it must not count on a second round of a suit that they may trump.
            firsts = [spot.suit_of(card.suit)[0] for card in cards]
            cards = [card for card in cards if card.suit is spot.trumps or card in firsts]
        if len(cards) >= needed:
            may_ruff = any(spot.ruff_risk(c.suit, *spot.opponents) for c in cards[:needed])
            top = cards[:needed]
            safe = [card for card in top if card.suit is spot.trumps]
            how = f"they cannot beat your {cards_text(top, 'or')}"
            if may_ruff:
                how = f"only a trump can beat your {cards_text(without(tuple(top), *safe), 'or')}"
            if may_ruff and safe:
                how = f"nothing can beat your {cards_text(safe, 'or')}. {capital(how)}"
            facts = (BeatenOnlyBy(card, spot.opponents) for card in top)
            yield cards[0], spot.says(f"{goal}, and {how}.", *facts)
    elif needed == 1 and not (spot.partner_is_winning and not spot.threats(spot.trick.best)):
        enough = [card for card in spot.winners if not spot.threats(card)]
        if enough:
            card = enough[0] if spot.follows else trump_to_use(spot)
            yield card, spot.says(f"{goal}, so go for this one.")
