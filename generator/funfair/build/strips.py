"""A mock-up, cut so that the first screen waits for no more than it shows."""

from dataclasses import dataclass
from math import ceil
from pathlib import Path

from PIL import Image

from funfair.build import images
from funfair.build.cache import Cache
from funfair.build.encode import Encoded, encode
from funfair.reading.images.raster import MAX_SIDE

# In pixels: three to the point on a large phone, and a desktop's width for a landscape mock-up.
UPRIGHT_WIDTH, LANDSCAPE_WIDTH = 1280, 1920
# In widths: the screen of the tallest phones, each later strip, and an end too short to be a strip.
FIRST_SCREEN, STRIP, STUB = 2.25, 1.25, 0.35
SHORTEST = 400
# WebP works in blocks of 16 rows.
BLOCK = 16
# Each strip runs on under the next, so that no rounding opens a gap between them.
OVERLAP = 4


@dataclass(frozen=True)
class Strip:
    picture: Encoded
    top: float
    height: float
    """Both are shares of the whole picture's height."""
    colour: str
    """Stands in until it arrives. Empty if it is partly transparent."""


def cuts(width: int, height: int) -> list[int]:
    """The row at which each strip begins."""
    first, step = (BLOCK * ceil(max(SHORTEST, width * share) / BLOCK) for share in (FIRST_SCREEN, STRIP))
    return [0, *range(first, height - round(width * STUB), step)]


def strips(file: Path, size: images.Size, cache: Cache) -> list[Strip]:
    data = images.content(file)
    box = (LANDSCAPE_WIDTH if size[0] > size[1] else UPRIGHT_WIDTH, MAX_SIDE)

    def make() -> list[tuple[bytes, float, float, str]]:
        whole = images.draw(file, data, box)
        tops = cuts(*whole.size)
        return [_cut(whole, *rows) for rows in zip(tops, [*tops[1:], whole.height], strict=True)]

    made = cache.value("strips", [data, repr(box)], make)
    return [Strip(Encoded.read(picture), *rest) for picture, *rest in made]


def _cut(whole: Image.Image, top: int, end: int) -> tuple[bytes, float, float, str]:
    def is_solid(top: int, end: int) -> bool:
        return whole.crop((0, top, whole.width, end)).getchannel("A").getextrema() == (255, 255)

    # Transparent rows that were drawn twice would show as a darker line.
    if end + OVERLAP <= whole.height and is_solid(end, end + OVERLAP):
        end += OVERLAP
    strip = whole.crop((0, top, whole.width, end))
    mean = strip.convert("RGB").resize((1, 1), Image.Resampling.BOX).tobytes()
    colour = "#" + mean.hex() if is_solid(top, end) else ""
    return encode(strip, "webp"), top / whole.height, strip.height / whole.height, colour
