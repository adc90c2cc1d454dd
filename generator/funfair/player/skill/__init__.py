"""The view of a game of skill: a lesson, a countdown, a round against the clock, and its result."""

from typing import Any

from funfair.player.app import App
from funfair.player.dom import Element, emit
from funfair.player.round import RoundView
from funfair.player.skill.bar import Bar
from funfair.player.skill.inputs import Inputs
from funfair.player.skill.phases import Phases
from funfair.player.skill.progress import Progress
from funfair.player.skill.result import Result
from funfair.player.skill.tones import Tones
from funfair.player.view import BuiltPage
from funfair.rules.turns import Turn


class SkillView(RoundView):
    """Its page has `data-phase`, and `data-arena` while the board fills the screen."""

    pauses = False  # whether time stands still while play is suspended
    frame: Any = None  # if it is a method, it is given the `clock` at each frame of live play

    def __init__(self, app: App, element: Element, built: BuiltPage) -> None:
        super().__init__(app, element, built)
        self._score_bar = Bar(element)
        self._tones = Tones(app, element)
        self._result_card = Result(self, self._tones)
        self._round_progress = Progress(app.referee.record, self.id)
        self._input_queue = Inputs(self)
        self._phases = Phases(self, self._round_progress, self._input_queue)

    # For a type to override.

    def resume(self) -> None:
        """Play starts, or goes on."""

    def suspend(self) -> None:
        """Play stops, for now or for good."""

    def key(self, key: str) -> bool:
        """A key went down during live play. Says whether it meant anything."""
        return False

    def refused(self, input: Any) -> None:
        """The rules called an input of the queue bad."""

    def abandon(self) -> Any:
        """Where time `pauses`: the input that ends a round of which this phone has no record."""

    # For a type to use.

    @property
    def live(self) -> bool:
        return self._phases.live

    @property
    def clock(self) -> int:
        """The milliseconds of live play that this round has had on this phone."""
        return self._round_progress.clock()

    @property
    def progress(self) -> dict[str, Any] | None:
        """What was last given to `keep`. It is None in a round that another phone began."""
        kept: dict[str, Any] | None = self._round_progress.get("kept")
        return {} if kept is None and self._drawn and self._rounds.began_here(self._drawn["round"]) else kept

    def keep(self, progress: dict[str, Any]) -> None:
        """Stores JSON about the open round, and its `clock`."""
        self._round_progress.put({"kept": progress})

    @property
    def queued(self) -> list[Any]:
        """The inputs that are still to be answered."""
        return self._input_queue.waiting

    def queue(self, input: Any) -> None:
        self._input_queue.add(input)

    def conclude(self, input: Any) -> None:
        """Stops play, and sends the round's last input, after a reload too."""
        self._phases.conclude(input)

    def show_score(self, score: int) -> None:
        self._score_bar.score(score)

    def show_time(self, milliseconds: int, of: int = 0) -> None:
        """The time spent, or with `of` the time left out of that."""
        self._score_bar.time(milliseconds, of)

    def show_combo(self, count: int) -> None:
        self._score_bar.combo(count)

    def sound(self, name: str, step: int = 0, after: float = 0) -> None:
        if self.app.flow.current is self:
            self._tones.play(name, step, after)

    # The rest is the kit's.

    async def act(self, action: str, button: Element) -> None:
        if action in ("play", "lesson", "skip-lesson", "pause", "abandon"):
            await self._phases.asked(action)
        else:
            await super().act(action, button)

    def marks(self) -> list[list[Any]]:
        marks, standing = super().marks(), self.app.referee.standing()
        for mark in marks:
            if self._drawn and mark[0] == "[data-action=play]":
                mark[2] = "true" if standing["paused"] else "false"
        # A first page is asked before it is mounted.
        best = self._rounds.best() if self._is_mounted else None
        marks.append([".skill-best", "data-best", "" if best is None else str(best), None])
        return marks

    def run(self, on: bool) -> None:
        super().run(on)
        self._phases.on_show(on)

    async def _follow_referee(self) -> None:
        await super()._follow_referee()
        self._phases.follow()

    def _draw_round(self, view: Any) -> None:
        if self._drawn and self._round_progress.open(self._drawn["round"]):
            self._score_bar.clear()
        self.draw(view)

    async def _act_out(self, turn: Turn, since: float) -> None:
        self._input_queue.answered()
        if turn["over"]:
            self._phases.stop_play()
        self._take_in(turn)
        self._phases.follow()
        await self.show(turn, since)
        if turn["over"]:
            try:
                await self._phases.show_result()
                emit("score", {"page": self.id, "score": turn["score"]})
                await self._result_card.show(turn)
            finally:
                self.app.dialogs.postpone(False)

    def _describe_aloud(self, turn: Turn) -> None:
        if turn["over"]:
            self._result_card.say(self.describe(turn))
        elif self.describe(turn):
            super()._describe_aloud(turn)
