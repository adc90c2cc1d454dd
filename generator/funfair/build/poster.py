"""What the phone needs to draw a poster. Lengths are the finished poster's pixels."""

from typing import Any

from funfair.build import fonts, images
from funfair.build.page_assets import PageAssets
from funfair.build.site import Site
from funfair.campaign import qr
from funfair.campaign.palette import contrast
from funfair.campaign.poster import BOXES, PosterText
from funfair.campaign.values import File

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


def design(site: Site, scan: str, background: File | None) -> dict[str, Any]:
    """`scan` is the QR code's caption, and `background` that of the page which the poster is about."""
    campaign = site.campaign
    poster, theme = campaign.poster, campaign.theme
    own = poster.background or background or theme.background
    # Not the page's assets, whose pictures the page waits for.
    later = PageAssets(site, "poster")
    size = (round(poster.size[0] * poster.scale), round(poster.size[1] * poster.scale))
    parts = _parts(site, own)
    pictures = {}
    if own:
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
        "words": {"heading": campaign.title, "scan": scan},
        "qr": qr.drawing(campaign.url) if campaign.url and "qr" in parts else None,
        "font": theme.font and {"family": fonts.FAMILY, "characters": fonts.covered(theme.font, site)},
    }


def _parts(site: Site, background: File | None) -> dict[str, dict[str, Any]]:
    poster, colours = site.campaign.poster, site.colours
    shown = {name: getattr(poster, name).show for name in BOXES}
    shown["card"] &= bool(poster.card.box) or not (poster.title.box or poster.text.box)
    shown["qr"] &= site.campaign.url is not None or site.campaign.invite_task is not None
    shown["scan"] &= shown["qr"] and (bool(poster.scan.box) or not poster.qr.box)
    parts: dict[str, dict[str, Any]] = {}
    for name in filter(shown.__getitem__, BOXES):
        part = getattr(poster, name)
        parts[name] = {"box": [max(1, round(side)) for side in poster.place(name)]}
        if isinstance(part, PosterText):
            size, weight, ink = LETTERING[name]
            if ink and not shown["card"] and not _is_light(site, background):
                ink = None
            parts[name] |= {
                "size": max(1, round((part.size or size * poster.unit) * poster.scale)),
                "weight": weight,
                "align": part.align,
                "colour": part.color or colours[ink or "headline"],
                "edge": None if part.color or ink else colours["headline_edge"],
            }
    return parts


def _is_light(site: Site, own: File | None) -> bool:
    return own is not None and contrast(images.average_colour(own.path, site.cache), site.colours["ink"]) > 7
