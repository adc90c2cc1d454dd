"""A scratch card's foil. Whole, it is a picture; once touched, a canvas takes its place."""

from collections.abc import Callable
from typing import Any

from browser import window

from funfair.kit.view import Element, animate, attribute, find, find_all, pause, still

# Everything is measured in the cells of this grid, so a turned phone changes nothing.
# They are counted in place of pixels: a picture from another origin makes a canvas unreadable.
COLUMNS, ROWS = 40, 28
RADIUS = 2.5
TIP = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if x * x + y * y <= RADIUS * RADIUS]
SHARPEST = 3
WIPE = 700
ZIGZAG = [(5, 11), (13, 4), (7, 23), (24, 4), (16, 24), (35, 5), (26, 24), (35, 17)]

Point = tuple[float, float]


class Foil:
    def __init__(
        self,
        card: Element,
        touched: Callable[[], bool],
        scratched: Callable[[], None],
        rubbed: Callable[[], None],
    ) -> None:
        """`touched` says whether a finger that comes down may scratch."""
        self._card = card
        self._touched = touched
        self._scratched = scratched
        self._rubbed = rubbed
        self._picture, self._canvas = find(".foil", card), find("canvas", card)
        self._flakes = find_all(".flake", card)
        self._pen = self._canvas.getContext("2d")
        self._moves = 0
        self.renew()
        listen = self._canvas.addEventListener
        listen("pointerdown", self._down)
        listen("pointermove", self._move)
        for name in ("pointerup", "pointercancel"):
            listen(name, lambda event: self._fingers.pop(event.pointerId, None))
        self._picture.addEventListener("load", lambda event: self.repaint())

    @property
    def percent_off(self) -> int:
        return 100 * len(self._bare) // (COLUMNS * ROWS)

    def renew(self) -> None:
        self._fingers: dict[int, Point] = {}
        self._visited: set[int] = set()
        self._bare: set[int] = set()
        self._strokes = window.Path2D.new()
        self._become("whole")

    def loosen(self) -> None:
        self._become("loose")
        self.repaint()

    def clear(self) -> None:
        self._become("cleared")

    def repaint(self) -> None:
        if self._state != "loose":
            return
        canvas, pen, picture = self._canvas, self._pen, self._picture
        across = max(COLUMNS, round(canvas.clientWidth * min(window.devicePixelRatio, SHARPEST)))
        # A layout can give it any shape.
        down = max(ROWS, round(across * canvas.clientHeight / max(1, canvas.clientWidth)))
        canvas.width, canvas.height = across, down
        # The prize must not show through a picture that is transparent, or has not come.
        pen.fillStyle = window.getComputedStyle(picture).backgroundColor
        pen.fillRect(0, 0, across, down)
        if picture.complete and picture.naturalWidth:
            scale = max(across / picture.naturalWidth, down / picture.naturalHeight)
            width, height = picture.naturalWidth * scale, picture.naturalHeight * scale
            pen.drawImage(picture, (across - width) / 2, (down - height) / 2, width, height)
        pen.scale(across / COLUMNS, down / ROWS)
        pen.globalCompositeOperation = "destination-out"
        pen.lineWidth = 2 * RADIUS
        pen.lineCap = pen.lineJoin = "round"
        pen.stroke(self._strokes)

    def early_trail(self) -> list[str]:
        """What the boot script kept of touches before Python came. It is given once."""
        trail = attribute(self._canvas, "data-trail").split()
        self._canvas.removeAttribute("data-trail")
        return trail

    def follow(self, trail: list[str]) -> None:
        last = None
        for step in trail:
            down, x, y = step.split(",")
            point = float(x) * COLUMNS, float(y) * ROWS
            self._scratch(point if last is None or down == "1" else last, point)
            last = point
        self._scratched()

    async def wipe(self) -> None:
        """Scratches by itself. It goes by the clock, so a hidden tab's slow timers don't draw it out."""
        began, done = window.performance.now(), 0.0
        last: Point = ZIGZAG[0]
        while self._state == "loose" and done < len(ZIGZAG) - 1 and not still():
            await pause(16)
            reached = min(1, (window.performance.now() - began) / WIPE) * (len(ZIGZAG) - 1)
            while done < reached:
                leg = int(done)
                done = min(reached, leg + 1)
                (x, y), (to_x, to_y) = ZIGZAG[leg], ZIGZAG[leg + 1]
                point = x + (to_x - x) * (done - leg), y + (to_y - y) * (done - leg)
                self._scratch(last, point)
                last = point
            self._shed(last)

    def _become(self, state: str) -> None:
        self._state = state
        self._card.setAttribute("data-foil", state)

    def _down(self, event: Any) -> None:
        if event.button != 0 or not self._touched():
            return
        self._fingers.pop(event.pointerId, None)
        if event.isTrusted:
            self._canvas.setPointerCapture(event.pointerId)
        self._drag(event.pointerId, [event])

    def _move(self, event: Any) -> None:
        if event.buttons & 1:
            # A frame's one event would cut the corners of a fast stroke.
            between = list(event.getCoalescedEvents()) if hasattr(event, "getCoalescedEvents") else []
            self._drag(event.pointerId, between or [event])
        else:
            self._fingers.pop(event.pointerId, None)

    def _drag(self, finger: int, events: list[Any]) -> None:
        if self._state != "loose":
            return
        box = self._canvas.getBoundingClientRect()
        left, top, across, down = box.left, box.top, box.width / COLUMNS, box.height / ROWS
        for event in events:
            point = (event.clientX - left) / across, (event.clientY - top) / down
            self._scratch(self._fingers.get(finger, point), point)
            self._fingers[finger] = point
        self._shed(self._fingers[finger])
        self._scratched()

    def _scratch(self, start: Point, end: Point) -> None:
        (x, y), (to_x, to_y) = start, end
        stroke = window.Path2D.new()
        stroke.moveTo(x, y)
        # Safari draws nothing for a line of no length.
        stroke.lineTo(to_x + 0.01, to_y)
        self._pen.stroke(stroke)
        self._strokes.addPath(stroke)
        steps = int(max(abs(to_x - x), abs(to_y - y))) + 1
        for step in range(steps + 1):
            self._count(int((x + (to_x - x) * step / steps) // 1), int((y + (to_y - y) * step / steps) // 1))

    def _count(self, column: int, row: int) -> None:
        near = -RADIUS < column < COLUMNS + RADIUS and -RADIUS < row < ROWS + RADIUS
        place = row * 2 * COLUMNS + column
        if near and place not in self._visited:
            self._visited.add(place)
            for x, y in TIP:
                if 0 <= column + x < COLUMNS and 0 <= row + y < ROWS:
                    self._bare.add((row + y) * COLUMNS + column + x)

    def _shed(self, point: Point) -> None:
        self._moves += 1
        self._rubbed()
        if self._moves % 2 or not (0 < point[0] < COLUMNS and 0 < point[1] < ROWS):
            return
        # A flake is one cell wide and high.
        x, y, drift = 100 * point[0], 100 * point[1], 700 * (window.Math.random() - 0.5)
        fall = [
            {"opacity": 1, "transform": f"translate({x}%,{y + 150}%)", "easing": "ease-in"},
            {"opacity": 0, "transform": f"translate({x + drift}%,{y + 1100}%) rotate({drift}deg)"},
        ]
        animate(self._flakes[self._moves // 2 % len(self._flakes)], fall, 500)
