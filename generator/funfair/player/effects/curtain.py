"""An elastic sheet is pulled across the old page, and off the new one."""

from typing import Any

from browser import window

from funfair.player.dom import flag
from funfair.player.effects.sheet import Sheet
from funfair.player.effects.ticker import Ticker
from funfair.player.layer import Layer


def pose_at(poses: list[list[float]], place: float) -> list[float]:
    index = min(int(place), len(poses) - 2)
    share = min(place - index, 1)
    return [a + (b - a) * share for a, b in zip(poses[index], poses[index + 1], strict=True)]


class Effect(Layer):
    _on_show = False
    _finish: Any = None

    def start(self) -> None:
        self._on_show = True

    def stop(self) -> None:
        self._on_show = False
        if self._finish is not None:
            self._finish()

    async def transition(self) -> None:
        if self._on_show:
            await window.Promise.new(lambda resolve, reject: self._pull(resolve))

    def _pull(self, done: Any) -> None:
        closing, opening, step = self.data["closing"], self.data["opening"], self.data["between_poses"]
        sheet = Sheet(self.data["satin"], self.data["hem"])
        if sheet.pen is None:
            done()
            return
        began, closed = window.performance.now(), len(closing) - 1

        def draw(now: float) -> None:
            place = max(0, now - began) / step
            if place < closed:
                sheet.draw(pose_at(closing, place), 1)
            else:
                flag(self.page, "data-veiled", False)
                flag(sheet.canvas, "data-opening", True)
                sheet.draw(pose_at(opening, place - closed), 0)

        def finish() -> None:
            self._finish = None
            ticker.stop()
            window.clearTimeout(timer)
            sheet.release()
            flag(self.page, "data-veiled", False)
            done()

        ticker = Ticker(draw)
        ticker.start()
        # A timer ends it, because a frame that is scrolled out of sight is never painted.
        timer = window.setTimeout(finish, (closed + len(opening) - 1) * step)
        self._finish = finish
        flag(self.page, "data-veiled", True)
