"""Calls a function before each frame is painted."""

from collections.abc import Callable

from browser import window


class Ticker:
    def __init__(self, draw: Callable[[float], None]) -> None:
        """`draw` is given the frame's time in milliseconds. It may stop the ticker."""
        self._draw = draw
        self._request: int | None = None

    def start(self) -> None:
        if self._request is None:
            self._request = window.requestAnimationFrame(self._tick)

    def stop(self) -> None:
        if self._request is not None:
            window.cancelAnimationFrame(self._request)
            self._request = None

    def _tick(self, now: float) -> None:
        request = self._request
        self._draw(now)
        # Asked for last, so that a fault in `draw` happens once and not in every frame.
        if self._request == request:
            self._request = window.requestAnimationFrame(self._tick)
