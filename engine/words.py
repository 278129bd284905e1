"""Small pieces of English."""

from collections.abc import Iterable
from fractions import Fraction

from engine.cards import Card, Suit

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


def spelled(number: int) -> str:
    """Counts of cards and tricks are words, so that they stand apart from ranks and points."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def count_of(number: int, noun: str) -> str:
    """`no hearts`, `one heart`, `two hearts`."""
    return f"{spelled(number)} {noun}{'' if number == 1 else 's'}"


def points_text(number: int) -> str:
    return f"{number} point{'' if number == 1 else 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def cards_text(cards: Iterable[Card], last: str = "and") -> str:
    return listed((card.label for card in cards), last)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, leaves `K♠` and `West` further on alone."""
    return text[:1].upper() + text[1:]


def once_named(label: str, text: str) -> str:
    """Text that follows a mention of a card, and so need not start by naming it again."""
    named = f"The {label} "
    is_alone = text.startswith(named) and not text.startswith(f"{named}and ")
    return f"It {text.removeprefix(named)}" if is_alone else text


def trumps_name(trumps: Suit | None) -> str:
    return trumps.plural if trumps else "no trumps"


def odds_text(chance: Fraction) -> str:
    """For something that is neither certain nor impossible."""
    tenths = round(chance * 10)
    if tenths == 5:
        return "about half the time"
    if tenths in (0, 10):
        return "nearly always" if tenths else "only rarely"
    return f"about {tenths} time{'' if tenths == 1 else 's'} in 10"
