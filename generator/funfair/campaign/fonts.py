"""Font files."""

import logging
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from funfair.campaign import files
from funfair.campaign.files import File
from funfair.campaign.problems import Mistake, quoted
from funfair.campaign.schema import Kind
from funfair.campaign.stylesheet import MAX_FONT_BYTES

EXPORT = "Export it again as WOFF2, WOFF, TTF or OTF."

# It reports every table that it drops or mends, which a marketer can do nothing about.
logging.getLogger("fontTools").setLevel(logging.CRITICAL)


def font(typed: str, folder: Path) -> File:
    file = files.find(typed, folder)
    status = file.path.stat()
    if status.st_size > MAX_FONT_BYTES:
        cause = f"{quoted(file.name)} is over the limit of {MAX_FONT_BYTES // 1_000_000} MB."
        raise Mistake(cause, "Use its WOFF2 file, or a single weight.")
    if not _is_usable(file.path, status.st_mtime_ns, status.st_ctime_ns):
        raise Mistake(f"{quoted(file.name)} is not a font, or is damaged.", EXPORT)
    return file


@lru_cache(maxsize=64)
def _is_usable(path: Path, *_version: int) -> bool:
    """Remembered, because the preview checks again after each edit, and a Chinese font is large."""
    from fontTools.ttLib import TTFont

    try:
        with path.open("rb") as stream:
            face = TTFont(stream, fontNumber=0, lazy=True)
            is_whole = all(face.reader[table] is not None for table in face.reader.tables)
            return bool(is_whole and face.getBestCmap() and face.getGlyphSet())
    except Exception:
        # fontTools has no one error for a damaged file.
        return False


Font = Annotated[File, Kind("font", font)]
