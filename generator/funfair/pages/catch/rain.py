"""The things on the screen. Each is put in place a little ahead of time, and the browser moves it."""

from typing import Any

from browser import window

from funfair.kit.view import Element, copy_of, find, still
from funfair.pages.catch.fall import BEYOND, HEIGHT, WIDTH, Thing

AHEAD = 500
POP_LASTS = 650
# With motion reduced, each thing stands in a row of its lane for as long as it would be in the field.
ROWS = 7
EDGE = BEYOND / (HEIGHT + 2 * BEYOND)
FADE = [
    {"offset": offset, "opacity": opacity}
    for offset, opacity in ((0, 0), (EDGE, 0), (0.1, 1), (0.7, 1), (1 - EDGE, 0.3), (1 - EDGE, 0), (1, 0))
]


class Rain:
    def __init__(self, element: Element, duration: int) -> None:
        self._element = element
        self._length = duration + 1000  # the round's end may be noticed late
        self._belts: dict[int, Element] = {}
        self._things: list[Thing] = []
        self._next = 0
        self._shown: dict[Thing, Element] = {}
        self._rests: dict[Thing, int] = {}  # where each stands, if it does
        self._pops: list[tuple[int, Element]] = []
        self._models: dict[str, Element] = {}
        self.is_still = False

    def start(self, things: list[Thing], clock: int) -> None:
        """`things` are those not yet caught."""
        self.clear()
        self._things, self._next, self.is_still = things, 0, still()
        # Not its own box, which a shake may have moved.
        box = self._element.parentNode.getBoundingClientRect()
        self._left, self._top, self._width, self._height = box.left, box.top, box.width, box.height
        self._element.style.setProperty("--size", f"{min(box.width * 0.215, box.height * 0.17):.0f}px")
        self._zero = window.performance.now() - clock
        self.advance(clock)

    def clear(self) -> None:
        self._element.textContent = ""
        self._belts, self._shown, self._rests, self._pops = {}, {}, {}, []

    def advance(self, clock: int) -> None:
        for thing in [thing for thing in self._shown if thing.ends <= clock]:
            self._take(thing)
        while self._pops and self._pops[0][0] <= clock:
            self._pops.pop(0)[1].remove()
        while self._next < len(self._things) and self._things[self._next].starts < clock + AHEAD:
            if self._things[self._next].ends > clock:
                self._launch(self._things[self._next])
            self._next += 1

    def place(self, event: Any) -> tuple[int, int]:
        """A finger's, in the field. One just outside it counts as on its edge."""
        x = round((event.clientX - self._left) / self._width * WIDTH)
        y = round((event.clientY - self._top) / self._height * HEIGHT)
        return min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT)

    def seen_at(self, thing: Thing, clock: int) -> int:
        return self._rests.get(thing, -HEIGHT) if self.is_still else thing.y(clock)

    def pop(self, thing: Thing, points: int, clock: int) -> None:
        pop = self._mark(f"pop-{thing.kind}", thing.x, self.seen_at(thing, clock), clock)
        find("b", pop).textContent = f"+{points}" if points > 0 else f"\u2212{-points}"
        self._take(thing)

    def ripple(self, x: int, y: int, clock: int) -> None:
        self._mark("miss", x, y, clock)

    def _mark(self, name: str, x: int, y: int, clock: int) -> Element:
        mark = self._element.appendChild(self._copy(name))
        mark.style.transform = self._at(x, y)
        self._pops.append((clock + POP_LASTS, mark))
        return mark

    def _launch(self, thing: Thing) -> None:
        element = self._shown[thing] = self._copy(f"thing-{thing.kind}")
        if self.is_still:
            element.style.transform, element.style.opacity = self._at(thing.x, self._rest(thing)), "0"
            self._element.appendChild(element).animate(FADE, thing.takes).startTime = (
                self._zero + thing.starts
            )
        else:
            tilt = (thing.starts % 20 + 6) * (1 if thing.x % 2 else -1)
            element.style.transform = self._at(thing.x, thing.y(0))
            element.style.setProperty("--tilt", f"{tilt}deg")
            self._belt(thing).appendChild(element)

    def _belt(self, thing: Thing) -> Element:
        """It carries all things of one speed: a browser restyles each animated element at every frame."""
        if thing.takes not in self._belts:
            belt = self._belts[thing.takes] = self._element.appendChild(self._copy("belt"))
            frames = [{"transform": self._at(0, y)} for y in (0, thing.y(self._length) - thing.y(0))]
            belt.animate(frames, self._length).startTime = self._zero
        return self._belts[thing.takes]

    def _rest(self, thing: Thing) -> int:
        """The row that has the fewest others in this lane, trying them in a scattered order."""
        taken = [
            y for other, y in self._rests.items() if other.lane == thing.lane and other.ends > thing.starts
        ]
        rows = [(thing.starts + 3 * step) % ROWS for step in range(ROWS)]
        self._rests[thing] = min([(2 * row + 1) * HEIGHT // (2 * ROWS) for row in rows], key=taken.count)
        return self._rests[thing]

    def _take(self, thing: Thing) -> None:
        self._rests.pop(thing, None)
        if thing in self._shown:
            self._shown.pop(thing).remove()

    def _copy(self, name: str) -> Element:
        if name not in self._models:
            self._models[name] = copy_of(name, self._element.parentNode)
        return self._models[name].cloneNode(True)

    def _at(self, x: int, y: int) -> str:
        return f"translate({round(x * self._width / WIDTH)}px,{round(y * self._height / HEIGHT)}px)"
