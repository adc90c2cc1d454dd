"""Moves the camera, and has what lies on the picture drawn once a frame."""

from collections.abc import Callable
from typing import Any, Protocol

from browser import window

from funfair.player.dom import Element
from funfair.player.motion import still
from funfair.player.viewport.camera import Camera

GLIDE = 280
MARGIN = 30
# A fling loses two thirds of its speed in this many milliseconds.
FRICTION = 260
SLOWEST_FLING = 0.05
# The camera counts as resting once its scale has not changed for this long.
REST = 120


class Plane(Protocol):
    def draw(self, camera: Camera, shift: str) -> None:
        """On every frame in which the camera has moved, so it must be cheap. `shift` is for `Mount.place`."""

    def rest(self, camera: Camera) -> None:
        """The scale has stopped changing."""


class Mount:
    """Lays an element on the picture. It is drawn with `density` of its pixels to one of the picture's."""

    def __init__(self, element: Element, density: float) -> None:
        self.element = element
        self._style = element.style
        self._scale = 0.0
        self._scaling = ""
        self.density = density

    def place(self, camera: Camera, shift: str) -> None:
        if self._scale != camera.scale / self.density:
            self._scale = camera.scale / self.density
            self._scaling = " scale(" + str(int(self._scale * 1e8)) + "e-8)"
        self._style.transform = shift + self._scaling


class Viewport:
    def __init__(self, element: Element, width: int, height: int, planes: list[Plane]) -> None:
        self.element = element
        self.camera = Camera(width, height)
        self._planes = planes
        self._motion: Callable[[float], bool] | None = None
        self._target: tuple[float, float, float] | None = None
        self._waiting = False
        self._drawn_scale = 0.0
        self._rest_timer: Any = 0
        window.ResizeObserver.new(lambda *_: self.measure()).observe(element)
        # Focus scrolls even a clipped box, which would put everything out of place.
        element.addEventListener("scroll", lambda event: element.scrollTo(0, 0))

    def measure(self) -> None:
        box = self.element.getBoundingClientRect()
        if box.width and box.height and (box.width, box.height) != (self.camera.width, self.camera.height):
            self.halt()
            self.camera.resize(box.width, box.height)
            self._settle()
            self.element.setAttribute("data-live", "")

    def point_of(self, event: Any) -> tuple[float, float]:
        box = self.element.getBoundingClientRect()
        return event.clientX - box.left, event.clientY - box.top

    def halt(self) -> bool:
        """Says whether it was moving."""
        moving, self._motion, self._target = self._motion is not None, None, None
        return moving

    def pan(self, across: float, down: float) -> None:
        self.camera.pan(across, down)
        self._redraw()

    def zoom(self, factor: float, left: float, top: float) -> None:
        self.camera.look_at(*self.camera.zoomed(factor, left, top))
        self._redraw()

    def step_zoom(self, factor: float, point: tuple[float, float] | None = None) -> None:
        self._catch_up()
        camera = self.camera
        x, y, scale = camera.zoomed(factor, *(point or (camera.width / 2, camera.height / 2)))
        self.glide(*(camera.home() if scale <= camera.fit * 1.0001 else (x, y, scale)))

    def step_pan(self, across: int, down: int) -> None:
        self._catch_up()
        camera = self.camera
        stride = min(camera.width, camera.height) / 3 / camera.scale
        self.glide(camera.x + across * stride, camera.y + down * stride, camera.scale)

    def reveal(self, x: float, y: float) -> None:
        camera = self.camera
        left, top = camera.in_view(x, y)
        margin = 0 if camera.is_far() else MARGIN
        if not (margin <= left <= camera.width - margin and margin <= top <= camera.height - margin):
            self.glide(*camera.showing(x, y))

    def glide(self, x: float, y: float, scale: float) -> None:
        camera, began = self.camera, window.performance.now()
        from_x, from_y, from_span = camera.x, camera.y, 1 / camera.scale

        def step(now: float) -> bool:
            share = 1 - (1 - min(1, max(0, now - began) / GLIDE)) ** 3
            # Blending the span, not the scale, keeps the point of a zoom still on the screen.
            span = from_span + (1 / scale - from_span) * share
            camera.look_at(from_x + (x - from_x) * share, from_y + (y - from_y) * share, 1 / span)
            return bool(share < 1)

        self._motion, self._target = step, (x, y, scale)
        if still():
            self._catch_up()
            self._settle()
        else:
            self._redraw()

    def fling(self, across: float, down: float) -> None:
        """Speeds are pixels a millisecond."""
        speed, began = max(abs(across), abs(down)), window.performance.now()
        kept = 1.0

        def step(now: float) -> bool:
            nonlocal kept
            before, kept = kept, 3 ** (-max(0, now - began) / FRICTION)
            self.camera.pan(across * FRICTION * (before - kept), down * FRICTION * (before - kept))
            return speed * kept > SLOWEST_FLING

        if speed > 2 * SLOWEST_FLING and not still():
            self._motion = step
            self._redraw()

    def _catch_up(self) -> None:
        """Quick presses of a button add up."""
        if self._target is not None:
            self.camera.look_at(*self._target)
        self.halt()

    def _redraw(self) -> None:
        if not self._waiting:
            self._waiting = True
            window.requestAnimationFrame(self._frame)

    def _frame(self, now: float) -> None:
        self._waiting = False
        if self._motion is not None:
            if self._motion(now):
                self._redraw()
            else:
                self.halt()
        if self.camera.scale != self._drawn_scale:
            window.clearTimeout(self._rest_timer)
            self._rest_timer = window.setTimeout(self._settle, REST)
        self._draw()

    def _settle(self) -> None:
        for plane in self._planes:
            plane.rest(self.camera)
        self._draw()

    def _draw(self) -> None:
        self._drawn_scale = self.camera.scale
        left, top = self.camera.in_view(0, 0)
        # Whole numbers, because Brython is slow to write a float.
        shift = "translate(" + str(int(left * 100)) + "e-2px," + str(int(top * 100)) + "e-2px)"
        for plane in self._planes:
            plane.draw(self.camera, shift)
