"""Reading a barcode in one frame of a till's camera. Safari has no reader of its own. No frame is kept."""

import base64
import io
import threading

import zxingcpp
from PIL import Image

LONGEST_SIDE = 1280
PATIENCE = 0.5  # seconds
FORMATS = "QRCode,Code128,EAN13"

# However many tills scan, they get one core, and the players the rest.
_one_at_a_time = threading.Lock()


class NotAFrame(Exception):
    pass


def read(frame: str) -> str | None:
    """`frame` is a JPEG in URL-safe base64. One that would have to wait is dropped, as the next is newer."""
    if not _one_at_a_time.acquire(timeout=PATIENCE):
        return None
    try:
        formats = zxingcpp.barcode_formats_from_str(FORMATS)
        found = zxingcpp.read_barcodes(_picture(frame), formats, text_mode=zxingcpp.TextMode.Plain)
    finally:
        _one_at_a_time.release()
    # Of a voucher and some goods beside it, the clerk has to show just the one.
    texts = {each.text for each in found}
    return texts.pop() if len(texts) == 1 else None


def _picture(frame: str) -> Image.Image:
    try:
        picture = Image.open(io.BytesIO(base64.urlsafe_b64decode(frame)), formats=["JPEG"])
        if max(picture.size) > LONGEST_SIDE:
            raise NotAFrame
        return picture.convert("L")
    except (ValueError, OSError, Image.DecompressionBombError):
        raise NotAFrame from None
