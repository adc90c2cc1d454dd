"""Turns the page for a finger, a mouse, a wheel or a key."""

from typing import Any

from browser import aio, document, window

from funfair.player.dom import Element, attribute, find, flag, given, root
from funfair.player.motion import pause
from funfair.player.view import View

ON, BACK = 1, -1
SLIDES = {"up": {ON: "up", BACK: "down"}, "left": {ON: "left", BACK: "right"}}
KEYS = {"ArrowDown": ON, "ArrowRight": ON, "PageDown": ON, "ArrowUp": BACK, "ArrowLeft": BACK, "PageUp": BACK}
SLIDE = 450
# In px: the shortest swipe, and the screen's edge, from which a swipe is the browser's own Back.
FAR_ENOUGH, EDGE = 50, 24
# Wheel events with less than this between them are one movement, which turns one page at most.
WHEEL_REST = 250

# What one page tells the next: the slide that brings it on, and when the wheel last moved.
shared: dict[str, Any] = {"slide": None, "wheel": 0}


class Page(View):
    def prepare(self) -> None:
        self._scroll = find(".scroll", self.element)
        self._start: Any = None
        self._rolled = 0
        self._dragged = 0
        if self.data["swipe"] == "none":
            return
        # A pointer's events end as soon as the browser scrolls, so fingers are followed by their own.
        for name, listener in (
            ("touchstart", self._touched),
            ("touchend", self._lifted),
            ("mousedown", self._pressed),
            ("mouseup", self._released),
        ):
            self.element.addEventListener(name, listener, {"passive": True})
        # Not passive, or the page would have scrolled before this could ask whether it can.
        self.element.addEventListener("wheel", self._wheeled, {"passive": False})
        self.element.addEventListener("click", self._clicked)
        document.addEventListener("keydown", self._keyed)

    def enter(self) -> None:
        slide, shared["slide"] = shared["slide"], None
        flag(self.element, "data-slides", False)
        if slide is not None and slide[0] == self.id:
            self.element.setAttribute("data-slides", slide[1])

    def leave(self) -> None:
        self._start, self._rolled = None, 0

    async def transition(self) -> None:
        if self.element.matches("[data-entering=fade][data-slides]"):
            await pause(SLIDE)
        else:
            await super().transition()

    async def act(self, action: str, button: Element) -> None:
        if action == "next" and self.data["swipe"] != "none" and not attribute(button, "data-to"):
            await self._turn(ON)
        else:
            await super().act(action, button)

    async def _turn(self, way: int) -> None:
        flow, slide = self.app.flow, SLIDES[self.data["swipe"]][way]
        trail, before = flow.history.trail, self.data["before"]
        if way == ON and self.built["next"] is not None:
            shared["slide"] = [self.built["next"], slide]
            await self.go(self.built["next"])
        elif way == BACK and before:
            came_from = trail[-2] if len(trail) > 1 and trail[-2] in before else before[0]
            shared["slide"] = [came_from, slide]
            await flow.back_to([came_from])

    def _is_free(self) -> bool:
        """A dialog may lie over the page, and a campaign that has ended hides it."""
        is_shown = self.app.flow.current is self and attribute(root, "data-season") == "open"
        return is_shown and find("[role=dialog]") is None

    def _ends(self) -> list[int]:
        """The ways in which the page can't scroll, and so can turn."""
        scroll = self._scroll
        below = scroll.scrollHeight - scroll.clientHeight - scroll.scrollTop
        return [way for way, room in ((ON, below), (BACK, scroll.scrollTop)) if room < 2]

    def _begin(self, point: Any) -> None:
        self._start = [point.clientX, point.clientY, self._ends()]

    def _finish(self, point: Any) -> bool:
        start, self._start = self._start, None
        if start is None or not self._is_free():
            return False
        along, across, ways = start[1] - point.clientY, start[0] - point.clientX, start[2]
        if self.data["swipe"] == "left":
            along, across = across, along
            ways = [ON, BACK] if EDGE < start[0] < window.innerWidth - EDGE else []
        way = ON if along > 0 else BACK
        if abs(along) < max(FAR_ENOUGH, 1.5 * abs(across)) or way not in ways:
            return False
        aio.run(self._turn(way))
        return True

    def _touched(self, event: Any) -> None:
        self._start = None
        # Two fingers zoom, and one then moves about the enlarged page.
        if event.touches.length == 1 and window.visualViewport.scale < 1.05:
            self._begin(event.touches.item(0))

    def _lifted(self, event: Any) -> None:
        self._finish(event.changedTouches.item(0))

    def _pressed(self, event: Any) -> None:
        if event.button == 0:
            self._begin(event)

    def _released(self, event: Any) -> None:
        if self._finish(event):
            self._dragged = event.timeStamp

    def _clicked(self, event: Any) -> None:
        """A drag that begins and ends on one large link is no tap on it."""
        if event.timeStamp == self._dragged:
            event.preventDefault()
            event.stopPropagation()

    def _wheeled(self, event: Any) -> None:
        is_new = event.timeStamp - shared["wheel"] > WHEEL_REST
        shared["wheel"] = event.timeStamp
        way = ON if event.deltaY > 0 else BACK
        if is_new:
            self._rolled = way if way in self._ends() and not event.ctrlKey else 0
        if way == self._rolled and abs(event.deltaY) > 2 * max(1, abs(event.deltaX)) and self._is_free():
            self._rolled = 0
            aio.run(self._turn(way))

    def _keyed(self, event: Any) -> None:
        key = given(event.key)
        if key not in KEYS or event.altKey or event.ctrlKey or event.metaKey or not self._is_free():
            return
        if key in ("ArrowLeft", "ArrowRight") or KEYS[key] in self._ends():
            if not event.repeat and not event.defaultPrevented:
                # Or the page that it turns to would hear the same key.
                event.preventDefault()
                aio.run(self._turn(KEYS[key]))
        elif not self._scroll.contains(document.activeElement):
            event.preventDefault()
            self._scroll.scrollBy(
                0, KEYS[key] * (FAR_ENOUGH if "Arrow" in key else self._scroll.clientHeight)
            )
