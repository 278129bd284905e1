"""A few words for a sound card. The hint has the whole reason, and a right answer needs less."""

from engine.cards import Card
from engine.coach.facts import Chance, Remark
from engine.coach.spot import Spot
from engine.coach.technique import Idea
from engine.coach.techniques.leads import is_lone_ace
from engine.coach.techniques.playing_low import can_win_opposite
from engine.coach.threatened import is_threatened
from engine.words import cards_text

FOR_A_LEAD = {
    "cash-winners": "you take a {kind} winner",
    "delay-trumps": "trumps can wait",
    "discard-a-loser": "that aims to throw a loser on the {suit}",
    "draw-trumps": "that works on their trumps",
    "duck": "you can afford to lose an early {kind} trick",
    "finesse": "that starts a finesse",
    "force-a-ruff": "it would cost them a trump to win this",
    "fourth-highest": "the fourth highest of a long suit",
    "give-a-ruff": "that gives partner a chance to trump",
    "keep-high-cards": "that keeps the {kept}",
    "knock-out-a-stopper": "that works on their high {suit}, to set up yours",
    "lead-a-short-suit": "a short suit, with a view to trumping it later",
    "lead-a-singleton": "a lone {kind}, with a view to trumping the next",
    "lead-to-partner": "a lead toward partner",
    "lead-toward-honours": "a lead toward a high card",
    "lead-trumps": "that leaves dummy less to trump with",
    "passive-lead": "the {card} is safer than the {kept}",
    "play-for-the-drop": "a high {kind}, to catch one of theirs",
    "repeat-a-finesse": "the same finesse again",
    "return-partners-suit": "back to partner's {suit}",
    "ruff": "a {kind} for {partner} to trump",
    "ruff-in-the-short-hand": "that works toward an extra trick by trumping",
    "set-up-a-long-suit": "that works on your long {suit}",
    "short-hand-first": "the short hand's high {kind} goes first|that clears the way in {suit}",
    "take-the-setting-trick": "you go for the tricks that stop declarer",
    "throw-in": "that aims to make them lead",
    "top-of-a-sequence": "a lead from high {suit} that are neighbours",
    "use-an-entry": "a lead across to {opposite}",
}
FOR_A_PLAY = {
    "cover-an-honour": "their {led} was worth covering",
    "discard-a-loser": "that keeps the {kept}",
    "duck": "the {kept} will do more later",
    "finesse": "a finesse",
    "hold-up": "you hold back the {kept}",
    "keep-a-guard": "that keeps your guard in {kept_suit}",
    "keep-an-entry": "that keeps a way from hand to hand",
    "keep-high-cards": "that keeps the {kept}",
    "keep-winners": "the {kept_suit} are worth keeping",
    "lead-toward-honours": "a try with the {card}",
    "overtake": "the next lead is better from {here}",
    "play-for-the-drop": "a top {kind}, to catch one of theirs",
    "play-low-when-beaten": "that saves the {kept}",
    "repeat-a-finesse": "the same finesse again",
    "ruff": "the right time to trump|this trick needed a trump",
    "second-hand-high": "the {kept} would have made it too easy for them",
    "second-hand-low": "second hand low, keeping the {kept}|the {kept} can wait",
    "short-hand-first": "the {card} is out of the way",
    "spare-partners-winner": "there was no need to spend the {kept}|the {kept} is saved for later",
    "take-a-winner": "you go for the trick|the {card} goes to work now",
    "take-the-setting-trick": "you go for the trick that stops declarer",
    "third-hand-high": "third hand high|the {kept} would have made it too easy for them",
    "unblock": "the {card} is out of the way",
    "use-an-entry": "that leaves the lead where you want it",
    "win-cheaply": "high enough, and it keeps the {kept}",
}
"""By technique. A bar parts wordings that take turns."""
_CASHING = ("cash-winners", "take-the-setting-trick")
_ALWAYS_NEWS = ("give-a-ruff", "ruff")
"""Worth naming even when the same suit was led to the last trick."""


def praise(spot: Spot, idea: Idea, rival: Card) -> Remark:
    """`rival` is the chief card that the idea argues against."""
    card = idea.move
    assert isinstance(card, Card)
    hopes = [fact for _, fact in idea.reason.facts if isinstance(fact, Chance)]
    words = (FOR_A_LEAD if spot.is_lead else FOR_A_PLAY).get(idea.technique or "")
    is_news = hopes or (spot.is_lead and idea.technique in _ALWAYS_NEWS)
    if idea.technique == "ruff-in-the-short-hand" and spot.can_trump_opposite(card.suit):
        words, is_news = FOR_A_LEAD["ruff"], True
    is_again = spot.carries_on(card.suit) or (idea.technique in _CASHING and spot.is_cashing)
    if not words or (is_again and not is_news) or (is_threatened(spot, card) and spot.winners):
        return Remark("Good.")
    if spot.is_declarers_lead and idea.technique == "passive-lead":
        return Remark("Good.")
    if spot.is_lead and idea.technique == "cash-winners" and not spot.is_top(card):
        is_ruffed = spot.can_trump_opposite(card.suit)
        words = FOR_A_LEAD["ruff"] if is_ruffed else "a lead to a winner in {opposite}"
    elif spot.is_lead and idea.technique == "cash-winners" and is_lone_ace(spot, card):
        words = "here the {card} is safer than the {kept}"
    elif idea.technique == "cash-winners" and spot.ruff_risk(card.suit, *spot.opponents) > 0.1:
        words = "you try a top {kind}"
    if idea.technique == "cover-an-honour" and spot.is_top(card):
        words = "the {card} captures a high card"
    if idea.technique == "win-cheaply" and rival.rank < card.rank:
        words = "the {kept} was not enough|the {kept} would have been too low"
        could_win = rival in spot.winners or spot.partner_is_winning
        if could_win and all(spot.chance(c, spot.seat.left) < 1 for c in spot.threats(rival)):
            words = "the {kept} would have been a risk|the {card} is safer than the {kept}"
    elif idea.technique == "win-cheaply" and spot.threats(card):
        words = "that keeps the {kept}"
    if idea.technique == "take-a-winner" and can_win_opposite(spot):
        words = "this trick is best won in {here}"
    if idea.technique == "second-hand-low" and card.is_honour and _may_win(spot, card):
        words = "a try with the {card}, keeping the {kept}"
    if idea.technique == "force-a-ruff" and spot.is_their_top_in_sight(card.suit):
        words = FOR_A_LEAD["give-a-ruff"]
    elif idea.technique == "force-a-ruff" and not spot.is_top(card):
        words = "that may cost them a trump"
    if idea.technique == "ruff" and spot.partner_is_winning and not spot.threats(spot.trick.best):
        words = "here it pays to trump your side's winner"
    if idea.technique == "ruff" and not spot.is_lead and can_win_opposite(spot):
        words = "that keeps the winner in {opposite} for another trick"
        if spot.is_top(spot.suit_opposite(spot.trick.suit)[-1]):
            words = "here it pays to trump ahead of your side's winner"
    is_safe = spot.ruff_risk(card.suit, *spot.opponents) < 0.5
    if idea.technique == "give-a-ruff" and spot.is_top(card) and is_safe:
        words = "a {kind} winner first, and partner may trump a later one"
    if idea.technique in ("keep-a-guard", "keep-winners") and len(spot.suit_of(rival.suit)) == 1:
        words = "that keeps the {kept}"
    if idea.technique == "keep-an-entry" and spot.is_void and not spot.is_top(rival):
        words = "that keeps the {kept} to lead later"
    if idea.technique == "discard-a-loser" and spot.is_void and rival.suit is not card.suit:
        words = "you are rid of a loser"
    if spot.is_void and card.suit is not spot.trumps and rival.suit is spot.trumps:
        words = "that saves a trump|there was no need to trump"
    words = spot.varied(*words.split("|")).format(
        card=card.label,
        kind=card.suit.singular,
        suit=card.suit.plural,
        kept=rival.label,
        kept_suit=rival.suit.plural,
        led=(*spot.trick.cards, card)[0].label,
        here=spot.place(spot.seat),
        opposite=spot.place(spot.partner),
        partner=spot.name(spot.partner),
    )
    if hopes and hopes[0].card.suit is card.suit and spot.is_lead:
        hoped = cards_text(hope.card for hope in hopes)
        words += f", which gains when {spot.does(hopes[0].seat, 'have')} the {hoped}"
    return spot.says(f"Good: {words}.", *hopes)


def _may_win(spot: Spot, card: Card) -> bool:
    return card in spot.winners and not spot.is_beaten_perforce(card)
