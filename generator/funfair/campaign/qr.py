import re
import string
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

if TYPE_CHECKING:
    import segno

# The blank border that scanners need, in dots.
MARGIN = 4
# Of a personal link, whose code the backend draws.
LONGEST_LINK = 500


def qr_code(url: str) -> "segno.QRCode":
    import segno  # Slow to load, and most campaigns have no QR code.

    return segno.make_qr(in_ascii(url), error="m")


def in_ascii(url: str) -> str:
    """Scanners guess the encoding of anything else."""
    return quote(url, safe=string.punctuation)


def drawing(url: str) -> dict[str, Any]:
    """One path, in dots, so that the phone draws it with one call."""
    matrix = qr_code(url).matrix
    runs = [
        (dark.start() + MARGIN, y, len(dark[0]))
        for y, row in enumerate(matrix, MARGIN)
        for dark in re.finditer(b"\x01+", bytes(row))
    ]
    return {
        "dots": len(matrix) + 2 * MARGIN,
        "path": "".join(f"M{x} {y}h{length}v1H{x}z" for x, y, length in runs),
    }
