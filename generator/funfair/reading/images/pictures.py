"""Whether a marketer's picture can be used, and how large it is. Content decides, never the extension."""

import json
import re
import stat
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from funfair.reading.images import raster
from funfair.reading.images.picture_notes import Notes
from funfair.reading.images.svg import read_svg

MAX_BYTES = 200_000_000

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".avif", ".heic", ".heif")

EXPORT = "Export it as PNG, JPEG, WebP, AVIF, GIF or SVG."
OTHER_FORMATS = {
    rb"....ftyp": f"This is a video, not a picture. Choose a still frame. {EXPORT}",
    rb"8BPS": f"This is a Photoshop (PSD) document, which can't be used here. {EXPORT} "
    "For a page's layout, drop it on that page in the editor.",
    rb"II[*+]\0|MM\0[*+]": f"This is a TIFF picture, which can't be used. {EXPORT}",
    rb"BM....\0\0\0\0": f"This is a BMP picture, which can't be used. {EXPORT}",
    rb"\0\0\x01\0": f"This is a Windows icon (ICO), which can't be used. {EXPORT}",
    rb"\xff\x0a|\0\0\0\x0cJXL ": f"This is a JPEG XL picture, which can't be used. {EXPORT}",
    rb"%PDF": f"This is a PDF or Illustrator document, which can't be used. {EXPORT}",
    rb"%!PS|\xc5\xd0\xd3\xc6": f"This is an EPS document, which can't be used. {EXPORT}",
    rb"\x1f\x8b": "This is a compressed file, such as SVGZ. Save it as plain SVG.",
    rb"PK\x03\x04": f"This is a ZIP archive or a design document, not a picture. {EXPORT}",
    rb"version https://git-lfs": (
        "This is a Git LFS pointer, not the picture itself. Run `git lfs pull` to fetch the picture."
    ),
    rb"(?i)(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype\s+html|html|head|body)": (
        "This is a web page (HTML), not a picture. Open it in a browser and save the picture itself."
    ),
}
# A "<" at the start, in UTF-8 or UTF-16.
MARKUP = rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<"

Fetch = Callable[[str, Sequence[bytes], Callable[[], bytes]], bytes]
_fetch: ContextVar[Fetch] = ContextVar("fetch", default=lambda stage, inputs, make: make())


@contextmanager
def remembered_by(fetch: Fetch) -> Iterator[None]:
    """Lends `probe` the build's cache, so a picture that once decoded to its end is not decoded again."""
    token = _fetch.set(fetch)
    try:
        yield
    finally:
        _fetch.reset(token)


class _Usable(NamedTuple):
    size: tuple[int, int]
    notes: Notes


def probe(path: Path) -> tuple[int, int]:
    """The upright width and height in pixels, or a ValueError with the cause and the fix."""
    return _usable(path).size


def notes(path: Path) -> Notes:
    """Empty for a picture that can't be used, which `probe` explains."""
    try:
        return _usable(path).notes
    except ValueError:
        return Notes()


def _usable(path: Path) -> _Usable:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise ValueError("This is a folder or a device, not a picture. Name a picture file.")
        if status.st_size > MAX_BYTES:
            raise ValueError(
                f"The file is larger than the limit of {MAX_BYTES // 1_000_000} MB. Export a smaller copy."
            )
        verdict = _verdict(path.absolute(), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    except OSError as error:
        raise ValueError(
            f"The file can't be read ({error.strerror}). Check that it is there and that you may open it."
        ) from error
    if isinstance(verdict, str):
        raise ValueError(verdict)
    return verdict


def is_svg(data: bytes) -> bool:
    """True for an SVG, False for a raster picture, and a ValueError for anything else."""
    if raster.raster_format(data):
        return False
    if not data:
        raise ValueError("The file is empty. Export or download it again.")
    start = data[:4096]
    for signature, message in OTHER_FORMATS.items():
        if re.match(signature, start, re.DOTALL):
            raise ValueError(message)
    if not re.match(MARKUP, start):
        raise ValueError(f"This is not a picture in a known format. {EXPORT}")
    return True


@lru_cache(maxsize=4096)
def _verdict(path: Path, *_version: int) -> _Usable | str:
    """Remembered, because the preview checks every picture again after each edit of the campaign."""
    data = path.read_bytes()
    try:
        if not is_svg(data):
            size = _fetch.get()("measure", [data], lambda: json.dumps(raster.measure(data)).encode())
            width, height = json.loads(size)
            found = Notes()
            raster.note_differences(data, found)
            return _Usable((width, height), found)
        drawing = read_svg(data)
        drawing.draw((16, 16))
    except ValueError as error:
        return str(error)
    shape = max(1, round(drawing.width)), max(1, round(drawing.height))
    return _Usable(shape, replace(drawing.notes, fonts=[]))
