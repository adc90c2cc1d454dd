"""A picture's pixels: upright, in sRGB and at the size shown."""

from math import ceil

from PIL import Image

from funfair.reading.images import raster
from funfair.reading.images.colour import plain_samples, to_srgb
from funfair.reading.images.pictures import is_svg
from funfair.reading.images.raster import UPRIGHT
from funfair.reading.images.svg import read_svg

Size = tuple[int, int]
Part = tuple[float, float, float, float]

HUGE = 16_000_000


def fitted(picture: bytes | str, box: Size, cover: bool = False) -> Image.Image:
    """In RGBA. Text is one of Funfair's own SVGs. Raises ValueError."""
    if isinstance(picture, bytes) and not is_svg(picture):
        return _draw_raster(picture, box, cover)
    drawing = read_svg(picture)
    return drawing.draw(*fit((drawing.width, drawing.height), box, cover, enlarge=True))


def _draw_raster(data: bytes, box: Size, cover: bool) -> Image.Image:
    stored, full = raster.decode(data, least_side=2 * max(box))
    orientation = raster.orientation(stored)
    # Turning and colour come last, when there are the fewest pixels.
    size, (left, top, right, bottom) = fit(full, (box[1], box[0]) if orientation >= 5 else box, cover, False)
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


def fit(shape: tuple[float, float], box: Size, cover: bool, enlarge: bool) -> tuple[Size, Part]:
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
