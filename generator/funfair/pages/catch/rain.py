"""The things on the screen. Each is one animation that the browser runs, made a little ahead of time."""

from typing import Any

from browser import window

from funfair.kit.view import Element, copy_of, find, still
from funfair.pages.catch.fall import BEYOND, HEIGHT, WIDTH, Thing

AHEAD = 500
POP_LASTS = 650
# With motion reduced, each thing stands in a row of its lane for as long as it would be in the field.
ROWS = 7


class Rain:
    def __init__(self, element: Element) -> None:
        self._element = element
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
        box = self._element.getBoundingClientRect()
        self._width, self._height = box.width, box.height
        self._element.style.setProperty("--size", f"{min(box.width * 0.215, box.height * 0.17):.0f}px")
        self._zero = window.performance.now() - clock
        self.advance(clock)

    def clear(self) -> None:
        self._element.textContent = ""
        self._shown, self._rests, self._pops = {}, {}, []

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
        box = self._element.getBoundingClientRect()
        x = round((event.clientX - box.left) / box.width * WIDTH)
        y = round((event.clientY - box.top) / box.height * HEIGHT)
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
        mark = self._add(name)
        mark.style.transform = self._at(x, y)
        self._pops.append((clock + POP_LASTS, mark))
        return mark

    def _launch(self, thing: Thing) -> None:
        element = self._shown[thing] = self._add(f"thing-{thing.kind}")
        frames: list[dict[str, Any]]
        if self.is_still:
            element.style.transform = self._at(thing.x, self._rest(thing))
            element.style.opacity = "0"
            edge = BEYOND / (HEIGHT + 2 * BEYOND)
            fades = [(0, 0), (edge, 0), (edge + 0.03, 1), (0.7, 1), (1 - edge, 0.3), (1 - edge, 0), (1, 0)]
            frames = [{"offset": offset, "opacity": opacity} for offset, opacity in fades]
        else:
            tilt = (thing.takes % 24 + 10) * (1 if thing.x % 2 else -1)
            frames = [
                {"transform": f"{self._at(thing.x, y)} rotate({turn}deg)"}
                for y, turn in ((-BEYOND, tilt), (HEIGHT + BEYOND, -tilt))
            ]
        element.animate(frames, thing.takes).startTime = self._zero + thing.starts

    def _rest(self, thing: Thing) -> int:
        """The row that has the fewest others in this lane, trying them in a scattered order."""
        taken = [
            y for other, y in self._rests.items() if other.lane == thing.lane and other.ends > thing.starts
        ]
        rows = [(thing.takes + 3 * step) % ROWS for step in range(ROWS)]
        self._rests[thing] = min([(2 * row + 1) * HEIGHT // (2 * ROWS) for row in rows], key=taken.count)
        return self._rests[thing]

    def _take(self, thing: Thing) -> None:
        self._rests.pop(thing, None)
        if thing in self._shown:
            self._shown.pop(thing).remove()

    def _add(self, name: str) -> Element:
        if name not in self._models:
            self._models[name] = copy_of(name, self._element.parentNode)
        return self._element.appendChild(self._models[name].cloneNode(True))

    def _at(self, x: int, y: int) -> str:
        return f"translate({round(x * self._width / WIDTH)}px,{round(y * self._height / HEIGHT)}px)"
