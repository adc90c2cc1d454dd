"""Where the cells of a ring lie. Lengths are hundredths of the board's width."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from funfair.kit.model import Point
from funfair.kit.plan import FRAME, TALLEST_RING, ring

Place = tuple[float, float]

WIDEST_CELL = 20.0
# The die, the chances and the button need this much, however few the rows.
MIDDLE = 55.0
# The die alone needs this much.
DIE = 28.0


@dataclass(frozen=True)
class Layout:
    height: float
    cell_width: float
    cell_height: float
    centres: list[Place]
    middle: Place

    def heading(self, cell: int, backwards: bool) -> int:
        """The way that the ring runs from a cell, in degrees clockwise from the right."""
        x, y = self.centres[cell]
        to_x, to_y = self.centres[(cell + (-1 if backwards else 1)) % len(self.centres)]
        return round(math.degrees(math.atan2(to_y - y, to_x - x)))


def grid(columns: int, rows: int, shape: float | None = None, middle: float = MIDDLE) -> Layout:
    """Cells spread out along a side that has room to spare. `shape` is the height wanted over the width."""
    across = 100 - 2 * FRAME
    width = min(across / columns, WIDEST_CELL)
    height = min(width * 1.2, TALLEST_RING / rows)
    wanted = 100 * shape - 2 * FRAME if shape else 0
    if shape:
        height = max(min(width * 1.2, wanted / rows, (wanted - middle) / 2), height * 0.6)
    width = min(width, height * 1.3)
    down = max(rows * height, 2 * height + middle, wanted)
    centres = [
        (
            FRAME + width / 2 + column * (across - width) / (columns - 1),
            FRAME + height / 2 + row * (down - height) / (rows - 1),
        )
        for column, row in ring(columns, rows)
    ]
    return Layout(down + 2 * FRAME, width, height, centres, (50, FRAME + down / 2))


def painted(size: tuple[int, int], positions: Sequence[Point], controls: Point | None) -> Layout:
    scale = 100 / size[0]
    centres = [(point.x * scale, point.y * scale) for point in positions]
    stride = statistics.median(map(math.dist, centres, centres[1:]))
    cell = min(max(stride, 8.0), WIDEST_CELL)
    x, y = (controls.x, controls.y) if controls else (size[0] / 2, size[1] / 2)
    return Layout(size[1] * scale, cell, cell, centres, (x * scale, y * scale))
