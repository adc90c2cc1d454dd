"""One large picture, cut into tiles at every level of detail.

At level L, with k = 2 ** (levels - 1 - L), a pixel is the average of k x k pixels of the picture.
"""

import base64
import io
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import product
from math import ceil, prod
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageStat

from funfair.build.encode import save
from funfair.build.errors import BuildError
from funfair.build.images import Size, content
from funfair.build.mosaic import Mosaic, Piece
from funfair.build.site import Site, digest
from funfair.campaign.values import PictureFile

TILE = 512
# Each tile repeats this much of its right and lower neighbours, so no gap can open between them.
OVERLAP = 2
# One for all tiles: neighbours of different quality would show where they meet.
QUALITY = 82
BLUR_SIDE = 24

Tiles = dict[str, bytes]


@dataclass(frozen=True)
class Pyramid:
    width: int
    height: int
    levels: int
    """Level 0 is one tile. The last is full size, and each one before it is half the next, rounded up."""
    folder: str
    """An address that ends in a slash. A tile is at `<folder><level>/<column>-<row>.webp`."""
    blur: str
    """A `data:` address of a few hundred bytes, to show until the first tile comes."""
    edge: str
    """The usual colour of its border, to fill the rest of the view with."""

    @property
    def smallest(self) -> Size:
        """The size of level 0."""
        return _divided((self.width, self.height), 2 ** (self.levels - 1))

    def description(self) -> dict[str, Any]:
        """For player/viewport/."""
        size = {"width": self.width, "height": self.height}
        return {**size, "levels": self.levels, "folder": self.folder, "tile": TILE}


def cut(rows: Sequence[Sequence[PictureFile]], site: Site) -> Pyramid:
    """`rows` is a rectangle of pictures of one size."""
    files = {file.path: file for row in rows for file in row}
    hashes = {path: digest(content(path), 64) for path in files}
    across, down = rows[0][0].size
    size = (across * len(rows[0]), down * len(rows))
    levels = ((max(size) - 1) // TILE).bit_length() + 1
    total = sum(prod(_divided(size, TILE << halvings)) for halvings in range(levels))

    def report(done: int) -> None:
        site.progress(f"Cutting the map: {done:,} of {total:,} tiles", 0.3 + 0.6 * done / total)

    def read(path: Path) -> Piece:
        data = content(path)
        piece = Piece.read(path, data)
        if digest(data, 64) != hashes[path] or piece.size != (across, down):
            raise BuildError(f"{path} changed during the build. Build again.")
        return piece

    def stitch() -> Mosaic:
        pieces = {path: read(path) for path in files}
        return Mosaic([[pieces[file.path] for file in row] for row in rows])

    def make() -> Tiles:
        report(0)
        return _tiles(stitch(), levels, report)

    layout = [" ".join(hashes[file.path] for file in row) for row in rows]
    tiles = site.cache.value("pyramid", layout, make)
    whole = tiles["0/0-0.webp"]
    folder = site.made_from(site.publish_folder("map", tiles), *files)
    return Pyramid(*size, levels, folder, _blur(whole), _edge(whole))


def _tiles(picture: Mosaic, levels: int, report: Callable[[int], None]) -> Tiles:
    """Two levels to a pass, so that the copy kept for the next pass has a sixteenth of the pixels."""
    tiles: Tiles = {}
    # Pillow lets other threads run while it works, and threads share the one decoded picture.
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for level in range(levels - 1, -1, -2):
            smaller = Image.new("RGB", _divided(picture.size, 4))
            blocks = list(_places(picture.size, 2 * TILE))
            results = pool.map(partial(_block, picture, level), blocks)
            for (column, row), (made, quarter) in zip(blocks, results, strict=True):
                smaller.paste(quarter, (column * TILE // 2, row * TILE // 2))
                tiles.update(made)
                report(len(tiles))
            picture = Mosaic([[Piece(smaller)]])
    finally:
        pool.shutdown(cancel_futures=True)
    return tiles


def _block(picture: Mosaic, level: int, place: tuple[int, int]) -> tuple[Tiles, Image.Image]:
    """Up to four tiles of `level`, the one that covers them a level before, and that one halved."""
    left, top = place[0] * 2 * TILE, place[1] * 2 * TILE
    rest = (picture.size[0] - left, picture.size[1] - top)
    half = Image.new("RGB", _within(_divided(rest, 2), TILE + OVERLAP))
    tiles = {}
    for x, y in _places(_within(rest, 2 * TILE), TILE):
        square = picture.square(left + x * TILE, top + y * TILE, TILE + 2 * OVERLAP)
        half.paste(square.reduce(2), (x * TILE // 2, y * TILE // 2))
        tile = square.crop((0, 0, *_within(square.size, TILE + OVERLAP)))
        tiles[f"{level}/{2 * place[0] + x}-{2 * place[1] + y}.webp"] = _webp(tile, QUALITY)
    if level:
        tiles[f"{level - 1}/{place[0]}-{place[1]}.webp"] = _webp(half, QUALITY)
    return tiles, half.reduce(2, (0, 0, *_within(half.size, TILE)))


def _divided(size: Size, by: int) -> Size:
    return ceil(size[0] / by), ceil(size[1] / by)


def _within(size: Size, side: int) -> Size:
    return min(size[0], side), min(size[1], side)


def _places(size: Size, side: int) -> Iterator[tuple[int, int]]:
    columns, rows = _divided(size, side)
    return product(range(columns), range(rows))


def _webp(image: Image.Image, quality: int) -> bytes:
    return save(image, "WEBP", quality=quality, method=4)


def _blur(tile: bytes) -> str:
    image = Image.open(io.BytesIO(tile))
    image.thumbnail((BLUR_SIDE, BLUR_SIDE))
    return "data:image/webp;base64," + base64.b64encode(_webp(image, 50)).decode()


def _edge(tile: bytes) -> str:
    image = Image.open(io.BytesIO(tile)).convert("RGB")
    border = Image.new("L", image.size)
    ImageDraw.Draw(border).rectangle((0, 0, image.width - 1, image.height - 1), outline=255)
    return "#" + bytes(ImageStat.Stat(image, border).median).hex()
