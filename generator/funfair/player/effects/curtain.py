"""An elastic sheet is pulled across the old page, and off the new one."""

from typing import Any

from browser import window

from funfair.player.app import App
from funfair.player.dom import Element, flag
from funfair.player.effects.sheet import Sheet
from funfair.player.effects.ticker import Ticker
from funfair.player.layer import Layer


class Effect(Layer):
    def __init__(self, app: App, page: Element, data: Any) -> None:
        super().__init__(app, page, data)
        self._sheet = Sheet(data["satin"], data["hem"])
        self._ticker = Ticker(self._frame)
        self._closed = len(data["closing"]) - 1
        self._on_show = self._veiled = False
        self._began = self._timer = 0.0
        self._done: Any = None

    async def load(self) -> None:
        # Code is slowest the first time that it runs, so it runs now, on no pixels.
        if self._sheet.pen is not None and self._done is None:
            self._draw(self.data["closing"], 0.5, 1)

    def start(self) -> None:
        self._on_show = True

    def stop(self) -> None:
        self._on_show = False
        self._finish()

    async def transition(self) -> None:
        if self._on_show and self._sheet.pen is not None:
            await window.Promise.new(self._pull)

    def _pull(self, done: Any, failed: Any) -> None:
        self._done, self._began = done, window.performance.now()
        self._veil(True)
        self._sheet.hang()
        self._ticker.start()
        # A timer ends it, because a frame that is scrolled out of sight is never painted.
        duration = (self._closed + len(self.data["opening"]) - 1) * self.data["between_poses"]
        self._timer = window.setTimeout(self._finish, duration)

    def _frame(self, now: float) -> None:
        place = max(0, now - self._began) / self.data["between_poses"]
        if place < self._closed:
            self._draw(self.data["closing"], place, 1)
            return
        if self._veiled:
            self._veil(False)
            flag(self._sheet.canvas, "data-opening", True)
        self._draw(self.data["opening"], place - self._closed, 0)

    def _draw(self, poses: list[list[float]], place: float, fixed_edge: int) -> None:
        last = len(poses) - 1
        index = min(int(place), last)
        self._sheet.draw(poses[index], poses[min(index + 1, last)], place - index, fixed_edge)

    def _veil(self, on: bool) -> None:
        self._veiled = on
        flag(self.page, "data-veiled", on)

    def _finish(self) -> None:
        done, self._done = self._done, None
        if done is not None:
            self._ticker.stop()
            window.clearTimeout(self._timer)
            self._sheet.release()
            self._veil(False)
            done()
