"""Where doors stand if they have no boxes."""

import math
import zlib

# In a grid over a picture, the share of each cell that is left free on each side of its door.
MARGIN = 0.09

Place = tuple[int, int, int, int]  # x, y, width and height


def columns_for(doors: int) -> int:
    return max(min(doors, 3), math.ceil(math.sqrt(doors)))


def cells_for(doors: int, shuffle: bool) -> list[int]:
    """Each door's cell of the grid. Every build mixes them alike."""
    *cells, last = range(doors)
    if shuffle:
        cells.sort(key=lambda at: zlib.crc32(b"door %d" % (at * at)))
    return [*cells, last]


def grid(cells: list[int], size: tuple[int, int]) -> list[Place]:
    """Over a whole picture, in its pixels."""
    columns = columns_for(len(cells))
    across, down = size[0] / columns, size[1] / math.ceil(len(cells) / columns)
    width, height = (max(1, int(side * (1 - 2 * MARGIN))) for side in (across, down))
    return [
        (int((at % columns + MARGIN) * across), int((at // columns + MARGIN) * down), width, height)
        for at in cells
    ]
