"""The view of a game that takes the player's inputs."""

from typing import Any

import javascript
from browser import aio, window

from funfair.player.dom import Element, attribute, emit, flag, say
from funfair.player.game import GameView
from funfair.player.motion import sleep
from funfair.player.referee import Rounds
from funfair.rules.turns import Turn

# A step lasts at least this long, or a double tap would answer a view that the player has not seen.
DOUBLE_TAP = 300
# A slower double tap is known by its repeating the input.
SAME_INPUT = 500


class RoundView(GameView):
    """Its page has `data-round` while a round is open. Each step is a turn, with all of a turn's hooks."""

    _rounds: Rounds
    _is_mounted = False
    _drawn: Any = False  # the open round on the screen, or None. False if the screen shows neither
    _shows_ending = False
    _last_input: Any = None  # of the last step that was taken
    _repeats_from = 0.0  # when a tap may send it again

    def draw(self, view: Any) -> None:
        """Shows what the rules' `view` gave, or None for no round.

        A round's last view stays until the player begins another or leaves the page.
        """

    async def send(self, input: Any) -> None:
        """Takes one step. Nothing happens while another is under way, or if no round is open."""
        shown = self._drawn
        if shown and not self.playing:
            await self._take_turn(lambda: self._step(shown["round"], input))

    async def _step(self, round_id: str, input: Any) -> Turn:
        asked = window.performance.now()
        turn = await self._rounds.act(round_id, input)
        self._last_input, self._repeats_from = input, asked + SAME_INPUT
        return turn

    async def act(self, action: str, button: Element) -> None:
        if action == "input":
            input = javascript.JSON.parse(attribute(button, "data-input"))
            if window.performance.now() >= self._repeats_from or input != self._last_input:
                await self.send(input)
        elif action != "play":
            await super().act(action, button)
        elif not self.playing:
            await self._take_turn(lambda: self._rounds.begin())

    def mount(self) -> None:
        if not self._is_mounted:
            self._is_mounted, self._rounds = True, self.app.referee.rounds(self.game)
        super().mount()

    def leave(self) -> None:
        self._shows_ending = False

    def marks(self) -> list[list[Any]]:
        marks = super().marks()
        if self._drawn:
            for mark in marks:
                if mark[0] == "[data-action=play]":
                    mark[2] = "true"
                elif mark[0] == "[data-renewal]" and not self.app.referee.standing()["paused"]:
                    mark[2] = ""
        return marks

    def refresh(self) -> None:
        if not self.playing:
            # Apart, so that a fault in the rules or in `draw` can't stop the rest of the page.
            aio.run(self._follow_referee())
        super().refresh()

    def replay(self, turn: Turn) -> bool:
        if self.playing and self._late is None:
            # The step under way was chosen without this answer, and is about to be refused for that.
            self._late = turn
            return True
        return super().replay(turn)

    async def _follow_referee(self) -> None:
        """After a reload, or a step in another tab."""
        current = self._rounds.current()
        if current != self._drawn and (current or not self._shows_ending):
            self._drawn, self._shows_ending = current, False
            flag(self.element, "data-round", current is not None)
            self._draw_round(None if current is None else current["view"])

    def _draw_round(self, view: Any) -> None:
        self.draw(view)

    async def _act_out(self, turn: Turn, since: float) -> None:
        began = window.performance.now() - since
        self._take_in(turn)
        await self.show(turn, since)
        await sleep(max(0, began + DOUBLE_TAP - window.performance.now()))

    def _take_in(self, turn: Turn) -> None:
        over = bool(turn.get("over"))
        if not self._drawn or self._drawn["round"] != turn["round"]:
            emit("play", {"page": self.id, **turn["shown"]})
        self._drawn = False if over else {"round": turn["round"], "view": turn["view"]}
        self._shows_ending = over
        flag(self.element, "data-round", not over)
        self.app.keep_snapshot()
        self._draw_round(turn["view"])

    def _describe_aloud(self, turn: Turn) -> None:
        if turn.get("over"):
            super()._describe_aloud(turn)
        else:
            say(self.describe(turn))
