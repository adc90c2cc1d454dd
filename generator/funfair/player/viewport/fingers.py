"""Drag, fling, pinch, tap and double tap, by finger, pen or mouse."""

from collections.abc import Callable
from typing import Any

from browser import window

from funfair.player.viewport.viewport import Viewport

# A finger that strays further than this is dragging.
SLOP = 8
DOUBLE_TAP_TIME, DOUBLE_TAP_REACH = 350, 32
# A fling's speed is that of the drag's last moments.
RECENT = 100


class Fingers:
    def __init__(self, viewport: Viewport, tap: Callable[[float, float], bool]) -> None:
        """`tap` gets a point of the picture, and says whether anything was there."""
        self._viewport = viewport
        self._tap = tap
        self._ids: list[int] = []  # in the order that they came down. Only the first two steer
        self._points: dict[int, tuple[float, float]] = {}
        self._origin = (0.0, 0.0)
        self._trail: list[tuple[float, float, float]] = []
        self._dragged = False
        self._last_tap = (-1e9, 0.0, 0.0)
        listen = viewport.element.addEventListener
        listen("pointerdown", self._down)
        listen("pointermove", self._move)
        for name in ("pointerup", "pointercancel", "lostpointercapture"):
            listen(name, self._up)
        listen("click", self._click)
        window.addEventListener("blur", lambda event: self.release())

    def release(self) -> None:
        self._ids, self._points = [], {}

    def _down(self, event: Any) -> None:
        if event.button != 0:
            return
        if event.isPrimary:
            # Whatever ended the last gesture without a word, it is over now.
            self.release()
        pointer, element = event.pointerId, self._viewport.element
        box = element.getBoundingClientRect()
        self._origin = box.left, box.top
        # A touch that stops a moving map is no tap either.
        self._dragged = self._viewport.halt() or bool(self._ids)
        self._ids = [*[other for other in self._ids if other != pointer], pointer]
        self._points[pointer] = event.clientX, event.clientY
        self._trail = []
        if event.isTrusted:
            element.setPointerCapture(pointer)

    def _move(self, event: Any) -> None:
        pointer = event.pointerId
        if pointer not in self._points:
            return
        if event.buttons == 0 and event.isTrusted:
            self.release()
            return
        (was_x, was_y), x, y = self._points[pointer], event.clientX, event.clientY
        if not self._dragged and abs(x - was_x) <= SLOP and abs(y - was_y) <= SLOP:
            return
        self._dragged = True
        self._points[pointer] = x, y
        if len(self._ids) == 1:
            self._viewport.pan(x - was_x, y - was_y)
            self._trail.append((event.timeStamp, x, y))
        elif pointer in self._ids[:2]:
            other_x, other_y = self._points[self._ids[1 - self._ids.index(pointer)]]
            before = ((was_x - other_x) ** 2 + (was_y - other_y) ** 2) ** 0.5
            after = ((x - other_x) ** 2 + (y - other_y) ** 2) ** 0.5
            left, top = self._origin
            if before > 0 and after > 0:
                self._viewport.zoom(after / before, (was_x + other_x) / 2 - left, (was_y + other_y) / 2 - top)
            self._viewport.pan((x - was_x) / 2, (y - was_y) / 2)

    def _up(self, event: Any) -> None:
        pointer = event.pointerId
        if pointer not in self._points:
            return
        self._ids.remove(pointer)
        del self._points[pointer]
        recent = [each for each in self._trail[-8:] if event.timeStamp - each[0] < RECENT]
        self._trail = []
        if event.type == "pointerup" and not self._ids and len(recent) > 1:
            (began, from_x, from_y), (ended, x, y) = recent[0], recent[-1]
            if ended > began:
                self._viewport.fling((x - from_x) / (ended - began), (y - from_y) / (ended - began))

    def _click(self, event: Any) -> None:
        """Not on pointerup: the click that follows would land on whatever the tap had opened."""
        if event.detail == 0:
            # From a keyboard, so it means the element and not a place.
            return
        event.stopPropagation()
        if self._dragged:
            return
        left, top = self._viewport.point_of(event)
        when, last_left, last_top = self._last_tap
        self._last_tap = (-1e9, 0.0, 0.0)
        near = abs(left - last_left) < DOUBLE_TAP_REACH and abs(top - last_top) < DOUBLE_TAP_REACH
        if self._tap(*self._viewport.camera.in_picture(left, top)):
            return
        if near and event.timeStamp - when < DOUBLE_TAP_TIME:
            self._viewport.step_zoom(1e-9 if self._viewport.camera.is_close() else 2, (left, top))
        else:
            self._last_tap = event.timeStamp, left, top
