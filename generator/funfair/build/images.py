"""Pictures as a page needs them: upright, in sRGB, at the size shown and without metadata."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import ContextVar
from math import ceil
from pathlib import Path

from PIL import Image, ImageStat

from funfair.build.cache import Cache
from funfair.build.encode import MAX_SIDE, Encoded, Format, encode
from funfair.build.errors import BuildError
from funfair.reading.images import pictures, raster
from funfair.reading.images.colour import plain_samples, to_srgb
from funfair.reading.images.pictures import is_svg
from funfair.reading.images.raster import UPRIGHT
from funfair.reading.images.svg import read_svg
from funfair.reading.images.svg_text import with_font

Source = Path | str
"""A marketer's file, or the text of one of Funfair's own SVGs."""

Size = tuple[int, int]
Part = tuple[float, float, float, float]

HUGE = 16_000_000

# Gives a font for some letters. Without one, an SVG's live text is left out.
font_for: ContextVar[Callable[[str], bytes] | None] = ContextVar("font_for", default=None)


def picture(
    source: Source,
    box: Size,
    cache: Cache,
    *,
    cover: bool = False,
    format: Format = "webp",
    moving: bool = False,
) -> Encoded:
    data = content(source)
    box = _fit(box, (MAX_SIDE[format], MAX_SIDE[format]), cover=False, enlarge=False)[0]

    def make() -> bytes:
        return encode(draw(source, data, box, cover=cover), format, moving=moving)

    return Encoded.read(cache.fetch("picture", [data, repr((box, cover, format, moving))], make))


def collage(size: Size, layers: Sequence[tuple[Source, tuple[int, int, int, int]]], cache: Cache) -> Encoded:
    """A JPEG. The first layer covers its x, y, width, height; the others are fitted and centred in theirs."""
    contents = [content(source) for source, _ in layers]

    def make() -> bytes:
        canvas = Image.new("RGBA", size, "white")
        for index, (source, (x, y, width, height)) in enumerate(layers):
            layer = draw(source, contents[index], (width, height), cover=index == 0)
            # No browser will scale a small picture up to its place here.
            shown = (width, height) if index == 0 else _fit(layer.size, (width, height), False, True)[0]
            corner = (x + (width - shown[0]) // 2, y + (height - shown[1]) // 2)
            canvas.alpha_composite(layer.resize(shown, Image.Resampling.BICUBIC), corner)
        return encode(canvas, "jpeg")

    return Encoded.read(cache.fetch("collage", [repr((size, [box for _, box in layers])), *contents], make))


def average_colour(source: Source, cache: Cache) -> str:
    """As `#rrggbb`. Each pixel counts as much as it is opaque; an invisible picture gives white."""
    data = content(source)

    def make() -> bytes:
        *channels, alpha = ImageStat.Stat(draw(source, data, (64, 64)).convert("RGBa")).sum
        return bytes(min(255, round(255 * channel / alpha)) if alpha else 255 for channel in channels)

    return "#" + cache.fetch("average colour", [data], make).hex()


def content(source: Source) -> bytes:
    """Read once and passed to `draw`, so that a file saved in mid-build is not cached under its old hash."""
    if isinstance(source, str):
        return source.encode()
    try:
        data = source.read_bytes()
    except OSError as error:
        raise BuildError(
            f"{source} can't be read ({error.strerror}). Check that it is there and that you may open it."
        ) from error
    font = font_for.get()
    if font and re.match(pictures.MARKUP, data) and (letters := pictures.notes(source).letters):
        # A file that was saved half-written in mid-build is left for `draw` to explain.
        with suppress(ValueError):
            return with_font(data, font(" " + "".join(sorted(letters))))
    return data


def draw(source: Source, data: bytes, box: Size, *, cover: bool = False) -> Image.Image:
    """In RGBA, fitted inside `box`, or with `cover` cropped to its shape. Only SVG is ever enlarged."""
    try:
        if not is_svg(data):
            return _draw_raster(data, box, cover)
        drawing = read_svg(source if isinstance(source, str) else data)
        return drawing.draw(*_fit((drawing.width, drawing.height), box, cover, enlarge=True))
    except ValueError as error:
        raise BuildError(f"{source if isinstance(source, Path) else 'Built-in art'}: {error}") from error


def _draw_raster(data: bytes, box: Size, cover: bool) -> Image.Image:
    stored, full = raster.decode(data, least_side=2 * max(box))
    orientation = raster.orientation(stored)
    # Turning and colour come last, when there are the fewest pixels.
    size, (left, top, right, bottom) = _fit(full, (box[1], box[0]) if orientation >= 5 else box, cover, False)
    profile = stored.info.get("icc_profile")
    if stored.mode != "RGB" and stored.width * stored.height > HUGE:
        stored = _shrunk(stored, max(1, int((right - left) * stored.width / full[0] / size[0] / 2)))
    across, down = stored.width / full[0], stored.height / full[1]
    part = (left * across, top * down, min(right * across, stored.width), min(bottom * down, stored.height))
    # Pillow weights colours by alpha as it resizes, so hidden black leaves no fringe.
    image = plain_samples(stored).resize(size, Image.Resampling.LANCZOS, part, reducing_gap=3)
    image = to_srgb(image, profile)
    return image.transpose(UPRIGHT[orientation]) if orientation in UPRIGHT else image


def _shrunk(stored: Image.Image, factor: int) -> Image.Image:
    """A strip at a time, because converting or resizing it whole would take a second full copy."""
    if factor == 1:
        return stored
    mode = plain_samples(stored.crop((0, 0, 1, 1))).mode
    result = Image.new(mode, (ceil(stored.width / factor), ceil(stored.height / factor)))
    step = factor * ceil(64 / factor)
    for top in range(0, stored.height, step):
        strip = stored.crop((0, top, stored.width, min(top + step, stored.height)))
        result.paste(plain_samples(strip).reduce(factor), (0, top // factor))
    return result


def _fit(shape: tuple[float, float], box: Size, cover: bool, enlarge: bool) -> tuple[Size, Part]:
    """The size of the result, and the part of the picture that fills it."""
    width, height = shape
    scale = (max if cover else min)(box[0] / width, box[1] / height)
    kept = (min(width, box[0] / scale), min(height, box[1] / scale))
    if scale >= 1 and not enlarge:
        # On whole pixels, a crop that is not scaled stays sharp.
        size = (max(1, round(kept[0])), max(1, round(kept[1])))
        x, y = (width - size[0]) // 2, (height - size[1]) // 2
        return size, (x, y, x + size[0], y + size[1])
    x, y = (width - kept[0]) / 2, (height - kept[1]) / 2
    return (max(1, round(kept[0] * scale)), max(1, round(kept[1] * scale))), (x, y, width - x, height - y)
