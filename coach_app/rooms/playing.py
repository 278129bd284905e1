"""One person's page at one of a room's deals. It follows what is stored, and never leads."""

from collections.abc import Iterator
from dataclasses import replace

from coach_app.activities.looking_back import LookingBack
from coach_app.activities.reviewing import Reviewing
from coach_app.progress.journal import Journal
from coach_app.progress.recorder import deal_played
from coach_app.rooms.dealing import Dealt
from coach_app.rooms.room import Room
from coach_app.table.activity import Event
from coach_app.table.papers import draw_calls, draw_knowledge, draw_sheet, match_line
from coach_app.table.scene import Button, Message, Scene
from coach_app.table.sitting import Sitting
from coach_app.table.talk import Volume
from engine.games.dummy import Dummy
from engine.moves import Call, Move, named
from engine.record import Phase
from engine.review import Review
from engine.seats import Seat

LONGEST_REPLAY = 4
"""A page that is further behind than so many moves goes straight to the latest."""


class Playing:
    def __init__(self, room: Room, number: int, seat: Seat, journal: Journal) -> None:
        self.number, self.seat, self.game = number, seat, room.game
        self.allows_hints = room.allows_hints
        self._journal, self._name = journal, f"room:{room.code}:{number}"
        self._chosen = self._stood_in = 0
        """This seat's moves that the person made, and that the computer made for them."""
        self._dealt = room.deals[number - 1]
        start = self._dealt.deal.rewound(0)
        self._dummy = Dummy.of(start.view(seat))
        opening = self._dummy.introduction if self._dummy else None
        self.sitting = Sitting(self.game, start, opening=opening, seat=seat)
        self._afterwards = LookingBack(self.sitting, edit=self._own_part)
        for move in self._dealt.deal.moves:
            self._make(move, is_graded=False)

    @property
    def reviewing(self) -> Reviewing | None:
        return self._afterwards.reviewing

    @property
    def is_over(self) -> bool:
        return self.sitting.deal.record.phase is Phase.OVER

    @property
    def is_busy(self) -> bool:
        return self.sitting.is_thinking

    def follow(self, dealt: Dealt) -> Iterator[None]:
        """Makes the moves that are new, and pauses after each one that should be seen."""
        self._dealt = dealt
        moves = dealt.deal.moves[len(self.sitting.deal.moves) :]
        for left, move in zip(reversed(range(len(moves))), moves, strict=True):
            self._make(move, self.allows_hints)
            if len(moves) <= LONGEST_REPLAY or not left:
                yield

    def _make(self, move: Move, is_graded: bool) -> None:
        sitting, view, talk = self.sitting, self.sitting.view, self.sitting.talk
        if not view.is_my_turn:
            sitting.make(move)
        elif len(view.record.moves) in self._dealt.by_computer:
            self._stood_in += 1
            sitting.make(move)
            text = f"The computer stood in for you. {self.game.narrate(view, move).text}"
            talk.amend(-1, text, "plain", Volume.EVERY_MOVE)
        else:
            self._chosen += 1
            if is_graded:
                sitting.make_graded(move)
            else:
                sitting.make(move)
        if self.is_over and self._chosen > self._stood_in:
            self._journal.add(deal_played(self._name, self.game, sitting.view))
        if isinstance(move, Call) and not self.allows_hints:
            # The words for a call end in a plan for the play, which is a hint.
            talk.amend(-1, self.game.announce(view, move).text, "plain", Volume.EVERY_MOVE)
            talk.unpin()

    def clicked(self, event: Event) -> Move | Message | None:
        """As `Sitting.clicked`, but this seat's moves may come from elsewhere too."""
        sitting, made = self.sitting, self.sitting.deal.moves
        move = self.game.rules.parse_move(event.value)
        if not 0 <= event.move <= len(made):
            return sitting.say("That page was out of date, so nothing was played.", "wrong", move)
        if event.move in self._dealt.by_computer and event.move < len(made):
            then = sitting.deal.rewound(event.move)
            if then.record.chooser is self.seat:
                text = f"Too late: the computer had already chosen {named(made[event.move])}."
                return sitting.say(text, "wrong", move)
        return sitting.clicked(event)

    def handle(self, event: Event) -> None:
        if self.reviewing and event.action == "close":
            self._afterwards.reviewing = None
        elif self.reviewing:
            self.reviewing.handle(event)
        elif event.action == "review":
            self._afterwards.open()
        elif event.action == "hint" and self.allows_hints:
            self.sitting.ask_for_hint()
        elif event.action == "hint":
            self.sitting.say("The host has turned hints off in this room.", "wrong")
        elif event.action == "undo":
            self.sitting.say("Among friends, a card once played stays played.", "wrong")

    def settle(self) -> bool:
        """Says whatever the coach has worked out since the last call, and whether there was any."""
        has_news = self.sitting.settle(thinks_ahead=self.allows_hints)
        if not self.is_over or self._afterwards.is_done or self.sitting.is_grading:
            return has_news
        return self._afterwards.carry_on() or has_news

    def _own_part(self, review: Review) -> Review:
        """Nobody is praised or blamed for what partner or the computer chose for them."""
        if self._dummy:
            return replace(review, takeaway=self._dummy.takeaway)
        stood_in = {number + 1 for number in self._dealt.by_computer}
        points = [point for point in review.points if point.number not in stood_in]
        if review.takeaway_number not in stood_in:
            return replace(review, points=points)
        text = (
            "The computer played part of this deal for you. The review marks only your own moves."
        )
        return replace(review, points=points, takeaway=text, takeaway_number=0)

    def scene(self, stage: str) -> Scene:
        if self.reviewing:
            scene = self.reviewing.scene(stage, can_change_sides=False)
            buttons = [button for button in scene.buttons if button.action != "again"]
            return self._for_dummy(replace(scene, buttons=buttons))
        scene, view = self.sitting.scene(stage), self.sitting.view
        record = view.record
        scene = replace(
            scene,
            board=[*scene.board, *match_line(view)],
            knowledge=draw_knowledge(view) if scene.is_live and self.allows_hints else [],
            buttons=self._buttons(),
        )
        if self.is_over:
            label = "Review the deal" if self._afterwards.is_done else "Looking back…"
            review = Button(label, "review", enabled=bool(self._afterwards.review))
            onward = Button(
                "Rematch" if record.result().winner else "Next deal", "deal", look="primary"
            )
            sheet = replace(draw_sheet(self.game, view, []), buttons=[review, onward])
            scene = replace(scene, prompt="The deal is over. Here is the score.", sheet=sheet)
        elif record.phase is Phase.BIDDING and view.is_my_turn:
            prompt = self.game.call_prompt(view)
            scene = replace(scene, prompt=prompt, ask=draw_calls(self.game, view))
        return self._for_dummy(scene)

    def _for_dummy(self, scene: Scene) -> Scene:
        if not (dummy := self._dummy):
            return scene
        view, scene = self.sitting.view, replace(scene, goal=dummy.goal)
        if scene.sheet:
            return replace(scene, sheet=replace(scene.sheet, title=dummy.verdict(self.game, view)))
        if scene.is_live and view.record.turn is self.seat:
            return replace(scene, prompt=dummy.prompt)
        return scene

    def _buttons(self) -> list[Button]:
        view = self.sitting.view
        last = Button("Last trick", "last-trick", enabled=bool(view.record.finished))
        settings = Button("Settings", "unfold", "settings")
        if not self.allows_hints:
            return [last, settings]
        can_know = not self.is_over and self.seat in view.hands
        return [
            Button(self.sitting.hint_label, "hint", look="primary", enabled=view.is_my_turn),
            last,
            Button("What do I know?", "unfold", "knowledge", enabled=can_know),
            settings,
        ]
