"""The first step of a hint: a question that points at a technique without naming the card."""

from engine.cards import in_suit
from engine.coach.insight import Insight
from engine.words import capital, count_of

NUDGES = {
    "cash-winners": "You have a card that they cannot top in its suit. Is there a reason to wait?",
    "cover-an-honour": "They have led the {led}. What would a higher one on top of it do?",
    "delay-trumps": "Is this the moment to lead trumps, or should something else come first?",
    "discard-a-loser": "Which of your cards can best be spared?",
    "draw-trumps": "They {still} have {trumps}. What harm could that do?",
    "duck": "You may have to lose a trick in this suit anyway. When is the best time?",
    "finesse": "Could a lower card win, if the right defender holds the one above it?",
    "force-a-ruff": "Is there a suit that would make them use up a trump?",
    "fourth-highest": "Look at your suits of four cards or more. Which is worth a try?",
    "give-a-ruff": "Which suit may partner have run out of?",
    "hold-up": "You could beat {best}. Do you have to win it now?",
    "keep-a-guard": "Which suit do you need to keep, to stop theirs?",
    "keep-an-entry": "Think ahead: how will the lead get to the hand that needs it?",
    "keep-high-cards": "Which of your high cards may still be needed?",
    "keep-winners": "Which of your cards are the likeliest to win tricks? Keep those.",
    "knock-out-a-stopper": "Which suit would give you winners, once their high card has gone?",
    "lead-a-short-suit": "Which suit could you soon run out of, and then trump?",
    "lead-a-singleton": "Is there a suit that you could run out of, and then trump?",
    "lead-to-partner": "Look at the high cards that you cannot see. Which might partner hold?",
    "lead-toward-honours": "A high card does best when an opponent has to play before it.",
    "lead-trumps": "What does declarer want dummy's trumps for? Can you spoil that?",
    "overtake": "{best} is winning this trick. Which hand should lead to the next?",
    "passive-lead": "Some suits are best left alone for now. Which can you afford to lead?",
    "play-for-the-drop": "A high card is missing. Might it fall under yours?",
    "play-low-when-beaten": "Can you beat {best}? If not, what is worth keeping?",
    "points-and-fit": "Which suit has eight cards between your two hands? Do you have 25 points?",
    "repeat-a-finesse": "Something worked earlier in this deal. Could it work again?",
    "return-partners-suit": "Which suit did partner choose to lead?",
    "ruff": "A hand with none of the suit led may play a trump. Would that help here?",
    "ruff-in-the-short-hand": "Is one of your hands short of a suit, with a trump to spare?",
    "second-hand-high": "What would they win this {kind} trick with, if you played low?",
    "second-hand-low": "Two more cards are to come to this trick. Is there any hurry to go high?",
    "set-up-a-long-suit": "Small cards win once the others run out. Where do you have length?",
    "short-hand-first": "Look at the order of your winners. Could you get stuck in the wrong hand?",
    "spare-partners-winner": "Look at who played the {top}. Does it need any help?",
    "take-a-winner": "You can beat {best}. Will your card get a better chance?",
    "take-the-setting-trick": "Count the tricks that your side still needs. Can you see them?",
    "third-hand-high": "They play last. How cheaply could they win this {kind} trick?",
    "throw-in": "Would you rather lead to the next trick, or have them lead to it?",
    "top-of-a-sequence": "Look for high cards that are neighbours.",
    "unblock": "Could one of your high cards get in the way later?",
    "use-an-entry": "Which hand would you rather be leading from? How can you get there?",
    "win-cheaply": "The {top} is ahead so far. How high do you need to go?",
}
"""By technique. Every technique has one."""

_IN_OTHER_WORDS = {
    "cash-winners": (
        "Which of your cards are winners already? Is it time to take one?",
        "Is there a trick that you could take right now?",
        "Count your winners. Which could come next?",
        "Can you win this trick without giving anything away?",
    ),
    "discard-a-loser": (
        "Which card would you be glad to be rid of?",
        "Which card will you miss least?",
    ),
    "draw-trumps": ("Count their trumps. Is it safe to leave {trumps} out?",),
    "finesse": ("Where might the missing high card be? Can you play after it?",),
    "keep-a-guard": (
        "Which of your suits must stay as long as it is?",
        "Which suit can you not afford to shorten?",
        "Is one of your cards stopping a suit of theirs?",
    ),
    "keep-high-cards": (
        "Which card would you be sorry to have parted with?",
        "What is too good to part with?",
    ),
    "keep-winners": ("Where do you hope to take tricks? What must you keep for that?",),
    "knock-out-a-stopper": ("Which high card of theirs is standing in your way?",),
    "lead-to-partner": ("Where could partner's high cards be?",),
    "passive-lead": ("Which suits would you rather they led themselves?",),
    "play-for-the-drop": ("Could one of your top cards catch one of theirs?",),
    "ruff": ("Could one of your trumps win a trick in another suit?",),
    "ruff-in-the-short-hand": ("Is there a short suit that one of your hands could trump?",),
    "set-up-a-long-suit": ("In which suit could you outlast them?",),
    "take-the-setting-trick": (
        "How many more tricks will stop declarer? Do you have them?",
        "Is there any reason to wait with your winners?",
    ),
    "top-of-a-sequence": ("Which high card has the next one down to back it up?",),
    "keep-an-entry": ("Which card will you need for getting to the other hand?",),
    "use-an-entry": ("Is the lead in the right hand for what you want to do next?",),
}
"""For the techniques that come up again and again in one deal."""
_ON_LEAD = {
    "discard-a-loser": (
        "Could one hand throw away a loser on a winner in the other?",
        "Is there a winner on which the other hand need not follow suit?",
        "How could you be rid of a loser without losing a trick?",
    ),
    "ruff": ("Which suit could the other hand trump?", "Is the other hand out of a suit?"),
}
"""For the techniques that also serve in the middle of a trick."""


def worded(insight: Insight, technique: str, nudge: str) -> str:
    trumps, trick = insight.trumps, insight.record.trick
    theirs = insight.may_hold(trumps, *insight.opponents) if trumps else ()
    words = {"trumps": count_of(len(theirs), "trump")}
    is_counted = all(not insight.chance(card, insight.view.seat.partner) for card in theirs)
    words["still"] = "still" if is_counted else "may still"
    if trick.cards:
        words |= {"led": trick.cards[0].label, "top": trick.best.label, "kind": trick.suit.singular}
        words["best"] = f"{insight.whose(trick.winner)} {trick.best.label}"
        hand = insight.view.hands[insight.record.turn]
        is_forced = all(map(trick.is_beaten_by, in_suit(hand, trick.suit) or hand))
        is_ours = trick.winner.side is insight.side
        if technique in ("win-cheaply", "spare-partners-winner") and is_forced and is_ours:
            return f"Any of your cards will go above {words['best']}. How high do you need to go?"
        is_beatable = len(trick.cards) == 2 and insight.may_beat(trick.best, trick.leader.right)
        if technique == "spare-partners-winner" and is_beatable:
            return f"Would a high card of yours do any more than {words['best']}?"
    elif technique in _ON_LEAD:
        return insight.varied(*_ON_LEAD[technique])
    return capital(insight.varied(nudge, *_IN_OTHER_WORDS.get(technique, ())).format(**words))
