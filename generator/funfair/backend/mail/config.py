"""All that a campaign's mail is made from. It is worked out at a load, as workers have no campaign folder."""

import base64
import io
import re
from functools import lru_cache
from html import escape, unescape
from typing import TypedDict

from PIL import Image

from funfair.campaign.model import Campaign
from funfair.campaign.palette import palette
from funfair.campaign.prize import Prize
from funfair.campaign.values import PictureFile
from funfair.campaign.wording import Wording
from funfair.reading import markdown
from funfair.reading.images import pictures
from funfair.reading.images.fitting import fitted

# In the pixels of a page. The files have twice as many.
LOGO, PRIZE = (180, 48), (200, 140)
SHARED_WORDS = ("you_won", "reference", "claim", "use_now", "test_mark", "barcode")


class Picture(TypedDict):
    data: str  # a JPEG or a PNG, in base 64
    format: str
    width: int
    height: int


class Voucher(TypedDict):
    picture: Picture | None
    icon: str | None
    html: str  # this and `text` are its instructions
    text: str
    expires: str | None  # in words
    has_claim: bool


class MailConfig(TypedDict):
    sender: str
    reply_to: str | None
    sends_vouchers: bool
    language: str
    words: dict[str, str]
    colours: dict[str, str]
    logo: Picture | None
    prizes: dict[str, Voucher]


def mail_config(campaign: Campaign) -> MailConfig:
    assert campaign.backend and campaign.backend.mail
    mail, words, theme = campaign.backend.mail, Wording(campaign), campaign.theme
    colours = palette(theme.name, theme.primary)
    return {
        "sender": mail.sender,
        "reply_to": mail.reply_to,
        "sends_vouchers": mail.vouchers,
        "language": campaign.language,
        "words": {name: words(name) for name in words.own if name in SHARED_WORDS or name[:5] == "mail_"},
        "colours": colours,
        "logo": _picture(theme.logo, LOGO, colours["sky_top"], "png"),
        "prizes": {
            name: _voucher(campaign, prize, words, colours["paper"], name in campaign.claims)
            for name, prize in campaign.prizes.items()
            if mail.vouchers and not prize.is_in_wallet
        },
    }


def _voucher(campaign: Campaign, prize: Prize, words: Wording, paper: str, has_claim: bool) -> Voucher:
    html = markdown.render(prize.instructions or "", lambda source: "")
    html = re.sub(r'<img +alt="([^"]*)">', r"\1", html)
    home = escape((campaign.url or "").partition("#")[0])
    html = re.sub(r'<a href="(#[^"]*)">', lambda link: f'<a href="{home}{link[1]}">' if home else "<a>", html)
    return {
        "picture": _picture(prize.image, PRIZE, paper, "jpeg"),
        "icon": prize.icon,
        "html": html,
        "text": _plain(html),
        "expires": words("expires", time=words.end(prize.expires)) if prize.expires else None,
        "has_claim": has_claim,
    }


def _plain(html: str) -> str:
    """Of our own Markdown's HTML, in which every `<` begins a tag."""
    text = re.sub(r'<a href="([^"]*)"[^>]*>(.*?)</a>', r"\2 (\1)", html, flags=re.S)
    text = re.sub(r"</t[dh]>\n(?=<t[dh])", " | ", re.sub(r"<li>\n?", "- ", text))
    text = re.sub(r"<[^>]*>", "", text.replace("</p>", "\n"))
    return unescape(re.sub(r"\n{3,}", "\n\n", text)).strip()


def _picture(file: PictureFile | None, box: tuple[int, int], ground: str, format: str) -> Picture | None:
    # Only the build has a font for an SVG's live text.
    if file is None or pictures.notes(file.path).letters:
        return None
    return _drawn(file.path.read_bytes(), box, ground, format)


@lru_cache(maxsize=64)
def _drawn(data: bytes, box: tuple[int, int], ground: str, format: str) -> Picture:
    """On its ground, which a mail program's dark mode would otherwise change behind it."""
    drawn, file = fitted(data, (2 * box[0], 2 * box[1])), io.BytesIO()
    flat = Image.alpha_composite(Image.new("RGBA", drawn.size, ground), drawn).convert("RGB")
    flat.save(file, format, quality=88, subsampling=0)
    scale = min(1, box[0] / drawn.width, box[1] / drawn.height)
    width, height = (max(1, round(side * scale)) for side in drawn.size)
    encoded = base64.b64encode(file.getvalue()).decode()
    return {"data": encoded, "format": format, "width": width, "height": height}
