"""The curtain's cloth, on a canvas that lies over both pages."""

from typing import Any

from browser import document, window

from funfair.player.dom import find, given

# It moves too fast for more to show.
MOST_PIXELS = 500_000
HEM_WIDTHS = (13, 9, 3)
SHADOW_WIDTHS = (46, 34, 23)


class Sheet:
    def __init__(self, satin: list[list[Any]], hem: list[str]) -> None:
        width, height = max(1, window.innerWidth), max(1, window.innerHeight)
        self._scale = min(window.devicePixelRatio, (MOST_PIXELS / (width * height)) ** 0.5)
        self._width, self._height = int(width * self._scale) + 1, int(height * self._scale) + 1
        self._strokes = [("#0000000d", width) for width in SHADOW_WIDTHS]
        self._strokes += zip(hem, HEM_WIDTHS, strict=True)
        self.canvas = document.createElement("canvas")
        self.canvas.className = "curtain"
        self.canvas.setAttribute("aria-hidden", "true")
        self._resize(self._width, self._height)
        # iOS refuses a context when canvases have used up their memory.
        self.pen = given(self.canvas.getContext("2d"))
        if self.pen is not None:
            # Rings, so that the pleats bow the way that the cloth is pulled.
            self._satin = self.pen.createRadialGradient(2, 0, 0.95, 2, 0, 2.2)
            for place, colour in satin:
                self._satin.addColorStop(place, colour)
            find("main").appendChild(self.canvas)

    def draw(self, pose: list[float], fixed_edge: int) -> None:
        """`fixed_edge` is 1 for the right of the screen and 0 for the left."""
        pen, width, height = self.pen, self._width, self._height
        top, grip, bottom, level = pose[0] * width, pose[1] * width, pose[2] * width, pose[3] * height
        # Tension draws the control points in towards the grip: a round belly becomes a peak.
        belly, slack = height * (0.27 - 0.15 * pose[4]), height * (0.12 + 0.14 * pose[4])
        above, below = -0.05 * height, 1.05 * height
        pen.clearRect(0, 0, width, height)
        pen.beginPath()
        pen.moveTo(fixed_edge * width, above)
        pen.lineTo(top, above)
        pen.bezierCurveTo(top, above + slack, grip, level - belly, grip, level)
        pen.bezierCurveTo(grip, level + belly, bottom, below - slack, bottom, below)
        pen.lineTo(fixed_edge * width, below)

        # The pleats spread and gather with the part of the cloth that is on screen.
        left, right = (max(0, grip), width) if fixed_edge else (0, min(width, bottom))
        pen.setTransform(max(1, right - left), 0, 0, height * 0.7, left, height / 2)
        pen.fillStyle = self._satin
        pen.fill()
        pen.setTransform(1, 0, 0, 1, 0, 0)
        # Wide strokes make the shadow, because `shadowBlur` is slow on old phones.
        for colour, thickness in self._strokes:
            pen.strokeStyle, pen.lineWidth = colour, thickness * self._scale
            pen.stroke()

    def release(self) -> None:
        # iOS keeps a canvas's memory long after it has left the document.
        self._resize(0, 0)
        self.canvas.remove()

    def _resize(self, width: int, height: int) -> None:
        self.canvas.setAttribute("width", width)
        self.canvas.setAttribute("height", height)
