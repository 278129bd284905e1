"""Where a practice deal's cards come from: its number, or the address itself."""

from __future__ import annotations

import re
import secrets
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from hashlib import sha256
from urllib.parse import urlencode

from coach_app.table.activity import Address, one_of, whole_number
from engine.cards import hand_text, parse_hand
from engine.deal import Deal
from engine.errors import BadInput, quoted
from engine.games.catalogue import GAMES, PLAYABLE, find_game
from engine.games.playable import Playable, WholeGame
from engine.match import Score
from engine.moves import moves_text
from engine.seats import SEATS, Seat
from engine.shuffle import numbered_deal

LEARNER = Seat.SOUTH
LONGEST_LABEL = 12


@dataclass(frozen=True)
class Source(ABC):
    game: WholeGame
    role: str

    @abstractmethod
    def _turned(self, steps: int, score: Score) -> Deal: ...

    @property
    @abstractmethod
    def seat(self) -> Seat:
        """The learner's, before the table is turned."""

    @property
    @abstractmethod
    def name(self) -> str:
        """Tells it from any other, in the journal."""

    @property
    @abstractmethod
    def address(self) -> Address: ...

    def deal(self, score: Score) -> Deal:
        """With the table turned, so that the learner is South."""
        deal = self._turned(self.seat.steps_to(LEARNER), score)
        start = replace(deal.start, terms=self.game.for_role(deal.start.terms, self.role))
        return Deal(deal.dealt, start, start)

    def as_role(self, role: str) -> Source:
        return replace(self, role=role)


@dataclass(frozen=True)
class Numbered(Source):
    game: Playable
    number: int

    def _turned(self, steps: int, score: Score) -> Deal:
        return numbered_deal(self.game.rules, self.number, steps, score)

    @property
    def seat(self) -> Seat:
        return self.game.learners_seat(self._turned(0, Score()).record, self.role, self.number)

    @property
    def name(self) -> str:
        return f"{self.game.rules.name}:{self.number}:{self.role}"

    @property
    def address(self) -> Address:
        return {"game": self.game.rules.name, "deal": str(self.number), "role": self.role}


@dataclass(frozen=True)
class Given(Source):
    original: Deal
    """Before any move, with everyone in their own seat."""
    asked_seat: Seat | None = None
    board: str = ""
    """What the learner calls it."""

    def _turned(self, steps: int, score: Score) -> Deal:
        start = self.original.start
        piles = {seat.after(steps): hand for seat, hand in self.original.dealt.items()}
        dealer = start.dealer.after(steps)
        terms = self.game.read_terms(self.game.write_terms(start.terms), piles, dealer, steps)
        return Deal.set_up(self.game.rules, piles, dealer, terms, score)

    @property
    def seat(self) -> Seat:
        start = self.original.start
        if self.asked_seat:
            return start.rules.chooser(start, self.asked_seat)
        return self.game.learners_seat(start, self.role, 0)

    @property
    def name(self) -> str:
        cards = {k: v for k, v in self.address.items() if k not in ("seat", "role", "board")}
        return f"{self.game.rules.name}:{sha256(str(cards).encode()).hexdigest()[:12]}:{self.seat}"

    @property
    def address(self) -> Address:
        deal = self.original
        address = {
            "game": self.game.rules.name,
            "board": self.board[:LONGEST_LABEL],
            "hands": "_".join(hand_text(deal.dealt[seat]) for seat in SEATS),
            "dealer": str(deal.start.dealer),
            **self.game.write_terms(deal.start.terms),
            "seat": str(self.asked_seat or ""),
            "role": self.role,
        }
        return {key: value for key, value in address.items() if value}

    def as_role(self, role: str) -> Source:
        return replace(self, role=role, asked_seat=None)


def any_number() -> int:
    return secrets.randbelow(999_999) + 1


def usual_role(game: WholeGame) -> str:
    return next(iter(game.roles), "")


def source_at(address: Address) -> Source:
    name = address.get("game") or "minibridge"
    if "hands" not in address:
        dealt = find_game(name, PLAYABLE)
        return Numbered(dealt, _role(dealt, address), whole_number(address, "deal", any_number()))
    game, texts = find_game(name, GAMES), address["hands"].split("_")
    if len(texts) != len(SEATS):
        raise BadInput(f"the link should hold four hands, and has {len(texts)}")
    piles = dict(zip(SEATS, map(parse_hand, texts), strict=True))
    dealer = Seat.parse(address.get("dealer") or "N")
    deal = Deal.set_up(game.rules, piles, dealer, game.read_terms(address, piles, dealer, 0))
    seat = Seat.parse(address["seat"]) if address.get("seat") else None
    return Given(game, _role(game, address), deal, seat, address.get("board", ""))


def _role(game: WholeGame, address: Address) -> str:
    """Another game's role, left in an address that was edited, is passed over."""
    asked = address.get("role", "").strip().lower()
    if asked not in game.roles and any(asked in other.roles for other in GAMES.values()):
        return usual_role(game)
    return one_of(address, "role", tuple(game.roles), usual_role(game))


def score_at(address: Address, game: WholeGame) -> Score:
    numbers: list[int] = []
    for key, example in (("score", "120_50"), ("bags", "3_0")):
        text = address.get(key) or "0_0"
        if not (found := re.fullmatch(r"(-?[0-9]{1,6})_(-?[0-9]{1,6})", text)):
            raise BadInput(f"the {key} should be two numbers, like {example}, not {quoted(text)}")
        numbers += map(int, found.groups())
    game.rules.check_score(score := Score(*numbers))
    if score.winner(game.rules.match_target):
        raise BadInput(f"at {score.ns} to {score.ew} that match is already over")
    return score


def score_keys(score: Score) -> Address:
    keys = {"score": f"{score.ns}_{score.ew}", "bags": f"{score.ns_bags}_{score.ew_bags}"}
    return {key: value for key, value in keys.items() if value != "0_0"}


def link_to(source: Source, deal: Deal | None = None, **keys: str) -> str:
    """To the practice page: at the start of the deal, or where `deal` stands."""
    played = {**score_keys(deal.record.score), "moves": moves_text(deal.moves)} if deal else {}
    address = {**source.address, **played, **keys}
    return f"practice?{urlencode({key: value for key, value in address.items() if value})}"
