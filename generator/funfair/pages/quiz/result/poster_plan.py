"""What the phone needs to draw a poster. Lengths are the finished poster's pixels."""

import re
from typing import Any

from funfair.build import fonts, images
from funfair.campaign.qr import qr_code
from funfair.campaign.values import File
from funfair.kit.plan import PageAssets, Site, contrast
from funfair.pages.quiz.poster import BOXES, QR_MARGIN, PosterText
from funfair.pages.quiz.steps import with_quiz

# The size of the letters, their weight, and their colour on the card. Without one they get an outline.
LETTERING = {
    "heading": (92, 900, None),
    "nickname": (42, 700, "ink_soft"),
    "title": (104, 900, "brand_ink"),
    "score": (44, 800, "ink_soft"),
    "text": (42, 500, "ink"),
    "scan": (42, 800, None),
}
COLOURS = ("accent", "accent_dark", "accent_light", "paper", "paper_shade")


def design(site: Site) -> dict[str, Any]:
    campaign = with_quiz(site.campaign)
    poster, theme = campaign.poster, campaign.theme
    # Not the page's assets, whose pictures the page waits for.
    later = PageAssets(site, "poster")
    size = (round(poster.size[0] * poster.scale), round(poster.size[1] * poster.scale))
    parts = _parts(site)
    pictures = {}
    if own := _own_background(site):
        encoded = images.picture(own.path, size, site.cache, cover=True)
        pictures["background"] = site.publish_picture("poster", encoded, own.path)
    else:
        pictures["background"] = later.vector(f"scenes/{theme.name}")
        pictures["garland"] = later.vector(f"garlands/{theme.name}")
    if theme.logo and "logo" in parts:
        encoded = images.picture(theme.logo.path, tuple(parts["logo"]["box"][2:]), site.cache)
        pictures["logo"] = site.publish_picture("poster", encoded, theme.logo.path)
    return {
        "size": size,
        "unit": round(poster.unit * poster.scale, 3),
        "parts": parts,
        "is_default": not any(getattr(poster, name).box for name in BOXES),
        "pictures": pictures,
        "colours": {name: site.colours[name] for name in COLOURS},
        "words": {"heading": campaign.title, "scan": site.words("scan")},
        "qr": _qr(campaign.url) if campaign.url and "qr" in parts else None,
        "font": theme.font and {"family": fonts.FAMILY, "characters": fonts.covered(theme.font, site)},
    }


def _parts(site: Site) -> dict[str, dict[str, Any]]:
    poster, colours = with_quiz(site.campaign).poster, site.colours
    shown = {name: getattr(poster, name).show for name in BOXES}
    shown["card"] &= bool(poster.card.box) or not (poster.title.box or poster.text.box)
    shown["qr"] &= site.campaign.url is not None
    shown["scan"] &= shown["qr"] and (bool(poster.scan.box) or not poster.qr.box)
    parts: dict[str, dict[str, Any]] = {}
    for name in filter(shown.__getitem__, BOXES):
        part = getattr(poster, name)
        parts[name] = {"box": [max(1, round(side)) for side in poster.place(name)]}
        if isinstance(part, PosterText):
            size, weight, ink = LETTERING[name]
            if ink and not shown["card"] and not _is_light(site):
                ink = None
            parts[name] |= {
                "size": max(1, round((part.size or size * poster.unit) * poster.scale)),
                "weight": weight,
                "align": part.align,
                "colour": part.color or colours[ink or "headline"],
                "edge": None if part.color or ink else colours["headline_edge"],
            }
    return parts


def _own_background(site: Site) -> File | None:
    campaign = with_quiz(site.campaign)
    page = next(page for page in campaign.pages if page.type == "result")
    return campaign.poster.background or page.background or campaign.theme.background


def _is_light(site: Site) -> bool:
    own = _own_background(site)
    return own is not None and contrast(images.average_colour(own.path, site.cache), site.colours["ink"]) > 7


def _qr(url: str) -> dict[str, Any]:
    """One path, in dots, so that the phone draws it with one call."""
    matrix = qr_code(url).matrix
    runs = [
        (dark.start() + QR_MARGIN, y, len(dark[0]))
        for y, row in enumerate(matrix, QR_MARGIN)
        for dark in re.finditer(b"\x01+", bytes(row))
    ]
    return {
        "dots": len(matrix) + 2 * QR_MARGIN,
        "path": "".join(f"M{x} {y}h{length}v1H{x}z" for x, y, length in runs),
    }
