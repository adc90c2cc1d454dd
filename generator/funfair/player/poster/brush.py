"""The shapes of a poster, on a canvas. A box is [left, top, width, height]."""

from typing import Any

from browser import document, window

from funfair.player.dom import Element
from funfair.player.poster.wrapping import LEADING, fit

Box = list[float]
# Text is measured once, at this size, and scaled.
MEASURED = 100


class Brush:
    def __init__(self, size: list[int], unit: float, colours: dict[str, str]) -> None:
        self._canvas = document.createElement("canvas")
        self._size, self._unit, self._colours = size, unit, colours
        self._canvas.width, self._canvas.height = size
        self._pen = self._canvas.getContext("2d")

    def finish(self) -> str:
        """A data: address, the only kind that WeChat on Android saves."""
        address = str(self._canvas.toDataURL("image/jpeg", 0.92))
        # iOS is slow to free canvases, and refuses new ones when it has too many.
        self._canvas.width = self._canvas.height = 0
        return address

    def background(self, picture: Element) -> None:
        width, height = self._size
        self._pen.fillStyle = "#fff"
        self._pen.fillRect(0, 0, width, height)
        scale = max(width / picture.naturalWidth, height / picture.naturalHeight)
        across, down = picture.naturalWidth * scale, picture.naturalHeight * scale
        self._pen.drawImage(picture, (width - across) / 2, height - down, across, down)

    def garland(self, picture: Element) -> None:
        width = self._size[0]
        self._pen.drawImage(picture, 0, 0, width, width * picture.naturalHeight / picture.naturalWidth)

    def rays(self, box: Box) -> None:
        pen, reach = self._pen, 720 * self._unit
        x, y = box[0] + box[2] / 2, box[1] + box[3] / 2
        light = pen.createRadialGradient(x, y, 0, x, y, reach)
        light.addColorStop(0, self._colours["accent_light"] + "80")
        light.addColorStop(1, self._colours["accent_light"] + "00")
        pen.fillStyle = light
        pen.beginPath()
        for ray in range(16):
            pen.moveTo(x, y)
            pen.arc(x, y, reach, ray * 0.3927 - 0.08, ray * 0.3927 + 0.08)
        pen.fill()

    def picture(self, picture: Element, box: Box, corner: float = 0) -> None:
        scale = min(box[2] / picture.naturalWidth, box[3] / picture.naturalHeight)
        width, height = picture.naturalWidth * scale, picture.naturalHeight * scale
        place = [box[0] + (box[2] - width) / 2, box[1] + (box[3] - height) / 2, width, height]
        self._pen.save()
        self._outline(place, corner * self._unit)
        self._pen.clip()
        self._pen.drawImage(picture, *place)
        self._pen.restore()

    def card(self, box: Box) -> None:
        paper = self._pen.createLinearGradient(0, box[1], 0, box[1] + box[3])
        paper.addColorStop(0.55, self._colours["paper"])
        paper.addColorStop(1, self._colours["paper_shade"])
        self._frame(box, 70, 13)
        self._plate(box, 13, 70, "#fff")
        self._plate(box, 18, 70, paper)

    def qr(self, code: dict[str, Any], box: Box, framed: bool) -> None:
        # Whole pixels keep the dots sharp.
        dot = int(min(box[2], box[3]) // code["dots"])
        side = dot * code["dots"]
        x, y = int(box[0] + (box[2] - side) / 2), int(box[1] + (box[3] - side) / 2)
        if framed:
            rim = 8 * self._unit
            self._frame([x - rim, y - rim, side + 2 * rim, side + 2 * rim], 8 + 3 * dot / self._unit, 7)
        self._plate([x, y, side, side], 0, 3 * dot / self._unit, "#fff")
        self._pen.save()
        self._pen.setTransform(dot, 0, 0, dot, x, y)
        self._pen.fillStyle = "#111"
        self._pen.fill(window.Path2D.new(code["path"]))
        self._pen.restore()

    def set_in_lines(self, text: str, part: dict[str, Any], family: str) -> dict[str, Any]:
        pen = self._pen
        pen.font = f"{part['weight']} {MEASURED}px {family}"
        _, _, width, height = part["box"]
        lines, size = fit(
            text, width, height, part["size"], lambda piece: pen.measureText(piece).width / MEASURED
        )
        font = f"{part['weight']} {size:.2f}px {family}"
        return {**part, "lines": lines, "size": size, "font": font, "height": len(lines) * size * LEADING}

    def words(self, block: dict[str, Any], box: Box) -> None:
        pen, size = self._pen, block["size"]
        pen.font, pen.textAlign, pen.lineJoin = block["font"], block["align"], "round"
        pen.fillStyle, pen.lineWidth = block["colour"], size * 0.18
        x = box[0] + box[2] * {"left": 0, "center": 0.5, "right": 1}[block["align"]]
        # From the baseline, because browsers disagree on where the middle is.
        y = box[1] + (box[3] - block["height"]) / 2 + size
        for line in block["lines"]:
            if block["edge"]:
                pen.strokeStyle = block["edge"]
                pen.strokeText(line, x, y + size * 0.08, box[2])
                pen.strokeText(line, x, y, box[2])
            pen.fillText(line, x, y, box[2])
            y += size * LEADING

    def _frame(self, box: Box, corner: float, depth: float) -> None:
        pen, unit = self._pen, self._unit
        pen.save()
        pen.shadowColor, pen.shadowBlur, pen.shadowOffsetY = "#0006", 4 * depth * unit, 2 * depth * unit
        self._plate([box[0], box[1] + depth * unit, box[2], box[3]], 0, corner, self._colours["accent_dark"])
        pen.restore()
        self._plate(box, 0, corner, self._colours["accent"])

    def _plate(self, box: Box, inset: float, corner: float, paint: Any) -> None:
        gap = inset * self._unit
        self._outline(
            [box[0] + gap, box[1] + gap, box[2] - 2 * gap, box[3] - 2 * gap], corner * self._unit - gap
        )
        self._pen.fillStyle = paint
        self._pen.fill()

    def _outline(self, box: Box, radius: float) -> None:
        """Chrome 95 has no roundRect."""
        pen, (x, y, width, height) = self._pen, box
        radius = max(0, min(radius, width / 2, height / 2))
        pen.beginPath()
        pen.moveTo(x + radius, y)
        pen.arcTo(x + width, y, x + width, y + height, radius)
        pen.arcTo(x + width, y + height, x, y + height, radius)
        pen.arcTo(x, y + height, x, y, radius)
        pen.arcTo(x, y, x + width, y, radius)
