"""Pictures as a page needs them: upright, in sRGB, at the size shown and without metadata."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path

from PIL import Image, ImageStat

from funfair.build.cache import Cache
from funfair.build.encode import MAX_SIDE, Encoded, Format, encode
from funfair.build.errors import BuildError
from funfair.reading.images import pictures
from funfair.reading.images.fitting import Size as Size
from funfair.reading.images.fitting import fit, fitted
from funfair.reading.images.svg_text import with_font

Source = Path | str
"""A marketer's file, or the text of one of Funfair's own SVGs."""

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
    box = fit(box, (MAX_SIDE[format], MAX_SIDE[format]), cover=False, enlarge=False)[0]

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
            shown = (width, height) if index == 0 else fit(layer.size, (width, height), False, True)[0]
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
        return fitted(source if isinstance(source, str) else data, box, cover)
    except ValueError as error:
        raise BuildError(f"{source if isinstance(source, Path) else 'Built-in art'}: {error}") from error
