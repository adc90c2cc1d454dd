"""Decoding PNG, JPEG, WebP and GIF, the same way for `check` and for the build."""

import io
import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import ExifTags, Image, ImageFile

MAX_PIXELS = 150_000_000
MAX_SIDE = 65_000

# Pillow's own limit would warn about a 12,000 x 12,000 map at every crop.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS

SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
}
TOO_LARGE = (
    f"the limit is {MAX_PIXELS // 1_000_000} million pixels, and {MAX_SIDE:,} a side. Export a smaller copy."
)

_warning_filters = threading.RLock()


def raster_format(data: bytes) -> str | None:
    return next((name for name, start in SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)


def measure(data: bytes) -> tuple[int, int]:
    """The upright size of a picture that decodes to its last row. Otherwise a ValueError."""
    with _explained(data):
        image = _open(io.BytesIO(data))
        if image.format == "PNG":
            # Decoding skips the checksums of the pixel data.
            image.verify()
            image = _open(io.BytesIO(data))
        width, height = image.size
        image.draft(None, (1, 1))
        image.load()
    return (height, width) if orientation(image) >= 5 else (width, height)


def decode(data: bytes, least_side: int) -> tuple[Image.Image, tuple[int, int]]:
    """The first frame as it is stored, and its full size.

    A JPEG may come out smaller than that, which is much faster, but never under `least_side`.
    """
    # Closed, or a PNG would keep its file's bytes in memory beside its pixels.
    with _explained(data), io.BytesIO(data) as file:
        image = _open(file)
        size = image.size
        image.draft(None, (least_side, least_side))
        _scale_colour_key(image)
        image.load()
    return image, size


def orientation(image: Image.Image) -> int:
    """The EXIF orientation of a loaded picture. From 5 to 8, it is stored on its side."""
    try:
        with _quiet():
            value = image.getexif().get(ExifTags.Base.Orientation)
    except Exception:
        # Damaged EXIF is common, and viewers show such a picture as it is stored.
        return 1
    return value if isinstance(value, int) and 1 <= value <= 8 else 1


class _TooLarge(ValueError):
    pass


def _open(file: io.BytesIO) -> ImageFile.ImageFile:
    with _quiet():
        image = Image.open(file, formats=[name.upper() for name in SIGNATURES])
    if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_SIDE:
        raise _TooLarge(f"The picture is {image.width:,} x {image.height:,} pixels; {TOO_LARGE}")
    return image


def _scale_colour_key(image: ImageFile.ImageFile) -> None:
    """Pillow brings a PNG's samples to 8 bits, but not the colour that stands for transparent."""
    key = image.info.get("transparency")
    if key is None or image.format != "PNG":
        return
    stored_as = str(image.tile[0].args)
    if stored_as == "RGB;16B":
        image.info["transparency"] = tuple(sample >> 8 for sample in key)
    elif (white := {"L;2": 3, "L;4": 15}.get(stored_as)) and key <= white:
        image.info["transparency"] = key * 255 // white


@contextmanager
def _quiet() -> Iterator[None]:
    # The filters belong to the whole process, so threads take turns.
    with _warning_filters, warnings.catch_warnings(action="ignore"):
        yield


@contextmanager
def _explained(data: bytes) -> Iterator[None]:
    try:
        yield
    except _TooLarge:
        raise
    except Image.DecompressionBombError:
        raise ValueError(f"The picture has too many pixels; {TOO_LARGE}") from None
    except MemoryError:
        raise ValueError(
            "The picture does not fit in this computer's memory. Export a smaller copy."
        ) from None
    except Exception as error:
        # Pillow's decoders raise many kinds, from SyntaxError to struct.error.
        raise ValueError(
            f"This {raster_format(data) or 'picture'} file is damaged or cut short. "
            "Export or download it again."
        ) from error
