"""What a mail says and shows, from its event in the outbox."""

import base64
import io
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from PIL import Image, ImageOps

from funfair.backend.config import CampaignConfig
from funfair.backend.mail.config import Picture, Voucher
from funfair.campaign import barcodes
from funfair.campaign.messages import Message
from funfair.resources import TEMPLATES

# For a win whose prize has left the campaign.
BARE: Voucher = {"picture": None, "icon": None, "html": "", "text": "", "expires": None, "has_claim": False}
# In the pixels of a page.
QR_SIDE, BARS_WIDTH, BARS_HEIGHT = 220, 340, 84


@dataclass
class Letter:
    subject: str
    text: str
    html: str
    pictures: dict[str, Picture]  # by the name that follows `cid:`


def letter(config: CampaignConfig, event: dict[str, Any]) -> Letter:
    mail = config["mail"]

    def words(name: str, **values: object) -> str:
        return Message({"other": mail["words"][name]}, "en")(title=config["title"], **values)

    pictures = {"logo": mail["logo"]}
    values: dict[str, Any]
    if event["type"] == "code":
        subject = words("mail_code_subject", code=event["code"])
        values = {"code": event["code"], "minutes": max(1, (event["expires"] - event["at"]) // 60)}
    else:
        win = event["win"]
        prize, symbol = mail["prizes"].get(win["prize"], BARE), config.get("barcodes", {}).get(win["prize"])
        pattern = barcodes.of_win(symbol, win["id"], win["code"]) if symbol else None
        pictures |= {"prize": prize["picture"], "barcode": _picture_of(pattern) if pattern else None}
        subject = words("mail_voucher_subject", prize=win["name"])
        values = {
            "win": win,
            "prize": prize,
            "reference": win["id"][: barcodes.REFERENCE_LENGTH],
            "link": config["url"] and f"{config['url'].partition('#')[0]}#win={win['id']}",
            "is_to_claim": prize["has_claim"] and not event["claimed"],
        }
    # Some mail programs would show one mail's pictures in another that has the same names.
    named = {
        name: {**each, "cid": f"{name}.{event['id']}@funfair"} for name, each in pictures.items() if each
    }
    subject = f"[{words('test_mark')}] {subject}" if event.get("test") else subject
    values |= {"mail": mail, "title": config["title"], "words": words, "is_test": event.get("test")}
    text, html = (
        _environment().get_template(f"{event['type']}.{kind}").render(values, pictures=named, subject=subject)
        for kind in ("txt", "html")
    )
    by_id = {str(named[name]["cid"]): each for name, each in pictures.items() if each}
    return Letter(" ".join(subject.split()), text, html, by_id)


def _picture_of(pattern: barcodes.Pattern) -> Picture:
    """With whole pixels for each dot, and its own white border."""
    rows, is_square = pattern["rows"], len(pattern["rows"]) > 1
    dots = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(255 * (dot == "0") for dot in "".join(rows)))
    margin = pattern["margin"]
    across = dots.width + 2 * margin
    shown = max(1, round((QR_SIDE if is_square else BARS_WIDTH) / across))
    scale = 3 * shown
    size = dots.width * scale, dots.height * scale if is_square else 3 * BARS_HEIGHT
    border = margin * scale, margin * scale if is_square else 3 * 12
    whole, file = ImageOps.expand(dots.resize(size, Image.Resampling.NEAREST), border, 255), io.BytesIO()
    whole.save(file, "png")
    data = base64.b64encode(file.getvalue()).decode()
    return {"data": data, "format": "png", "width": whole.width // 3, "height": whole.height // 3}


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES / "mail"),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
