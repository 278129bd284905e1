"""A match against computer players, one deal after another."""

from collections.abc import Iterator
from dataclasses import replace

from coach_app.activities.idea import IdeaDeals
from coach_app.activities.looking_back import LookingBack
from coach_app.activities.reviewing import Reviewing
from coach_app.activities.settings import Settings
from coach_app.progress.journal import Journal
from coach_app.progress.recorder import Recorder
from coach_app.table.activity import (
    Activity,
    Address,
    BadAddress,
    Event,
    Happening,
    whole_number,
)
from coach_app.table.papers import draw_calls, draw_knowledge, draw_sheet, match_line
from coach_app.table.scene import Button, Message, Scene, Setting
from coach_app.table.sharing import share
from coach_app.table.sitting import Sitting
from coach_app.table.sources import (
    LEARNER,
    Given,
    Numbered,
    Source,
    any_number,
    score_at,
    score_keys,
    source_at,
)
from coach_app.table.talk import Volume
from coach_app.table.thinking import think
from engine.errors import BadInput
from engine.games.catalogue import PLAYABLE
from engine.games.levels import Level
from engine.games.playable import Playable
from engine.match import Score
from engine.moves import moves_text
from engine.record import Phase


class Practice(Activity):
    def __init__(self, address: Address, journal: Journal) -> None:
        self.journal = journal
        self.idea = IdeaDeals.of(address["idea"]) if address.get("idea") else None
        if self.idea and "deal" not in address:
            self._open({**address, **self.idea.after("", journal)})
        else:
            self._open(address)

    def _open(self, address: Address) -> None:
        source = source_at(address)
        self.game = source.game
        self.settings = Settings(address, self.game, source.role)
        self._deal(source, score_at(address, self.game))
        start = self.address
        try:
            for move in self.sitting.read_moves(address.get("moves", "")):
                self.sitting.make(move)
            if "review" in address and self.sitting.deal.record.tricks:
                self._after = LookingBack(self.sitting, whole_number(address, "review", 0))
            # A link to a finished deal is somebody's record, and not a deal played here.
            self._is_fresh = not self._is_over
        except BadInput as error:
            name = f"deal {source.number}" if isinstance(source, Numbered) else "the deal"
            raise BadAddress(str(error), f"Start {name} again", start) from None
        if self.idea and self.sitting.view.is_my_turn:
            self.sitting.say(f"Take it from here, with “{self.idea.title}” in mind.")
        self._set_volume()

    def _deal(self, source: Source, score: Score) -> None:
        self.source, self._recorder = source, Recorder(self.journal, source)
        deal = source.deal(score)
        opening = self.game.introduce(deal.view(LEARNER)).text
        if isinstance(source, Given) and source.seat is not LEARNER:
            opening = f"You have {source.seat.label}'s cards, and sit South here. {opening}"
        self.sitting = Sitting(self.game, deal, self._recorder, opening)
        self._is_sharing = False
        self._forget_review()

    def _forget_review(self) -> None:
        self._after, self._is_fresh = LookingBack(self.sitting), True

    def _set_volume(self) -> None:
        self.sitting.talk.volume = Volume.EVERY_MOVE if self._is_over else self.settings.volume

    @property
    def _is_over(self) -> bool:
        return self.sitting.deal.record.phase is Phase.OVER

    @property
    def _is_stopped(self) -> bool:
        """A record that ends early can be reviewed too, and nobody plays on meanwhile."""
        return self._is_over or self._after.cursor is not None

    @property
    def address(self) -> Address:
        cursor = self._after.cursor
        address = {
            **self.source.address,
            "idea": self.idea.id if self.idea else "",
            **self.settings.address(self.source.role),
            **score_keys(self.sitting.deal.record.score),
            "review": "" if cursor is None else str(cursor),
            "moves": moves_text(self.sitting.deal.moves),
        }
        return {key: value for key, value in address.items() if value}

    @property
    def log(self) -> list[Message]:
        return self.sitting.talk.heard

    @property
    def stage(self) -> str:
        return f"{'review' if self._after.reviewing else 'deal'} {self.source.name}"

    @property
    def is_busy(self) -> bool:
        if self._is_stopped:
            return not self._after.is_done
        return self.sitting.is_thinking or not self.sitting.view.is_my_turn

    def handle(self, event: Event) -> Iterator[Happening]:
        self._is_sharing = event.action == "share" and not self._is_sharing
        if self._after.reviewing:
            self._handle_review(self._after.reviewing, event)
        elif event.action == "move" and self._after.cursor is None:
            answer = self.sitting.clicked(event)
            if answer is None or isinstance(answer, Message):
                yield from filter(None, [answer])
                return
            self.sitting.make_graded(answer)
        elif event.action == "hint":
            self.sitting.ask_for_hint()
        elif event.action == "undo":
            self.sitting.undo()
            self._forget_review()
        elif event.action == "finish":
            self._finish()
        elif event.action == "deal":
            self._next_deal()
        elif event.action == "game" and PLAYABLE.get(event.value, self.game) is not self.game:
            self.idea = None
            self._open({**self._kept_settings(), "game": event.value})
        elif event.action == "review":
            self._after.open()
        else:
            self.settings.choose(event.action, event.value)
        self._set_volume()
        yield self.scene()

    def _kept_settings(self) -> Address:
        return self.settings.address(self.settings.next_role)

    def _next_deal(self) -> None:
        source, record = self.source, self.sitting.deal.record
        if self.idea:
            following = self.idea.after(source.address.get("deal", ""), self.journal)
            self._open({**self._kept_settings(), **following})
        elif isinstance(self.game, Playable):
            number = source.number + 1 if isinstance(source, Numbered) else any_number()
            score = record.score
            if self._is_over:
                score = Score() if record.result().winner else record.result().score
            self._deal(Numbered(self.game, self.settings.next_role, number), score)

    def _handle_review(self, reviewing: Reviewing, event: Event) -> None:
        record = self.sitting.deal.record
        if event.action == "close" and self._is_over:
            self._after.reviewing = None
        elif event.action == "close":
            self._forget_review()
        elif event.action == "again":
            self.sitting.go_back(reviewing.replay_from)
            self._forget_review()
        elif event.action == "swap" and (role := self.game.other_side(record)):
            self.idea = None
            self._deal(self.source.as_role(role), record.score)
        else:
            reviewing.handle(event)

    def _finish(self) -> None:
        line = list(self.game.claim(self.sitting.view) or ())
        while line:
            view = self.sitting.deal.chooser_view
            is_mine = view.seat is LEARNER
            self.sitting.make(line.pop(0) if is_mine else self.game.rule_player(view).move)

    def carry_on(self) -> Iterator[Scene]:
        if self.sitting.settle():
            yield self.scene()
        # The next card waits for the grade of the last, or it would push those words aside.
        while not (self.sitting.is_grading or self._is_stopped or self.sitting.view.is_my_turn):
            view = self.sitting.deal.chooser_view
            level = Level.EXPERT if view.seat is LEARNER.partner else self.settings.level
            if not (verdict := think(self.game, view, level, explain=False)):
                return
            self.sitting.make(verdict.choice)
            self.sitting.settle()
            self._set_volume()
            yield replace(self.scene(), waits=True)
        if self._is_stopped and not (self.sitting.is_grading or self._after.is_done):
            if self._is_fresh and self._is_over:
                self._recorder.finished(self.sitting.view)
                self._is_fresh = False
            if self._after.carry_on():
                yield replace(self.scene(), waits=not self._after.reviewing)

    def scene(self) -> Scene:
        scene = replace(self._table(), pace=self.settings.pace)
        links = [Button("Share this deal", "share"), Button("My deals", "leave", "deals")]
        shared = share(self.source, self.sitting.deal) if self._is_sharing else None
        return replace(scene, links=links, share=shared)

    def _table(self) -> Scene:
        sitting, view = self.sitting, self.sitting.view
        record = view.record
        if self._after.reviewing:
            return self._after.reviewing.scene(self.stage, bool(self.game.other_side(record)))
        if self._after.cursor is not None and not self._is_over:
            return replace(sitting.scene(self.stage, False), prompt="Looking back over the play…")
        scene = sitting.scene(self.stage)
        said = (scene.message, scene.pinned)
        scene = replace(
            scene,
            board=[*scene.board, *match_line(view)],
            knowledge=draw_knowledge(view) if scene.is_live else [],
            buttons=self._buttons(any(each and each.tone == "mistake" for each in said)),
            settings=self._settings(),
        )
        if self._is_over:
            label = "Review the deal" if self._after.is_done else "Looking back…"
            review = Button(label, "review", enabled=bool(self._after.review))
            sheet = draw_sheet(self.game, view, [review])
            return replace(scene, prompt="The deal is over. Here is the score.", sheet=sheet)
        if record.phase is Phase.BIDDING and view.is_my_turn:
            prompt = self.game.call_prompt(view)
            return replace(scene, prompt=prompt, ask=draw_calls(self.game, view))
        if record.tricks_left > 1 and self.game.claim(view):
            finish = Button("Finish the deal", "finish", look="primary")
            prompt = "The rest are yours: play on, or finish the deal."
            return replace(scene, prompt=prompt, buttons=[finish, *scene.buttons])
        return scene

    def _settings(self) -> list[Setting]:
        drawn = self.settings.draw(self.source.role)
        if self.idea or not isinstance(self.game, Playable):
            return [setting for setting in drawn if setting.is_folded]
        games = {name: game.title for name, game in PLAYABLE.items()}
        return [Setting.of("Game", "game", games, self.game.rules.name), *drawn]

    def _buttons(self, has_slipped: bool) -> list[Button]:
        sitting, view = self.sitting, self.sitting.view
        can_undo = sitting.last_choice is not None
        can_know = not self._is_over and view.seat in view.hands
        return [
            Button(sitting.hint_label, "hint", look="primary", enabled=view.is_my_turn),
            Button("Undo", "undo", look="primary" if has_slipped else "", enabled=can_undo),
            Button("Last trick", "last-trick", enabled=bool(view.record.finished)),
            Button("What do I know?", "unfold", "knowledge", enabled=can_know),
            Button("New deal", "deal", enabled=isinstance(self.game, Playable)),
            Button("Settings", "unfold", "settings"),
        ]
