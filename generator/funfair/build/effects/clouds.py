"""The pictures, colours and shaders of a flight through clouds."""

import re
from collections.abc import Callable
from typing import Any

from PIL import Image

from funfair.build.effects import cumulus
from funfair.build.encode import save
from funfair.build.page_assets import PageAssets
from funfair.build.site import Site
from funfair.campaign.page import Page
from funfair.campaign.palette import Oklch, mix
from funfair.resources import ASSETS


def plan(page: Page, site: Site, assets: PageAssets) -> dict[str, Any]:
    colours = site.colours
    light = mix(colours["horizon"], "#ffffff", 0.8)
    sky = Oklch.of(mix(colours["sky_bottom"], colours["sky_top"], 0.6))
    # However pale the sky is, the shade must be dark enough to give a cloud its shape.
    shade = Oklch(min(sky.lightness + 0.17, 0.68), min(sky.chroma * 1.3, 0.14), sky.hue).hex()
    haze = mix(colours["horizon"], "#ffffff", 0.3)

    def publish(kind: str, paint: Callable[[], Image.Image]) -> str:
        data = site.cache.fetch(kind, [light, shade, haze], lambda: _webp(paint()))
        return site.publish(kind, data, ".webp")

    still = publish("clouds-still", lambda: cumulus.still(cumulus.texture(light, shade), haze))
    texture = publish("clouds", lambda: cumulus.texture(light, shade))
    assets.preloaded(still)
    # From another origin, WebGL needs a copy of its own, which the effect fetches.
    if not site.assets_url:
        assets.preloaded(texture)
    assets.rule(f".{assets.scope} .clouds", f"--haze:{haze};--shade:{mix(shade, light, 0.25)}")
    assets.rule(f".{assets.scope} .clouds-still", f"background-image:url({still})")
    return {
        "texture": texture,
        "haze": [round(channel / 255, 3) for channel in bytes.fromhex(haze[1:])],
        "vertex": _shader("clouds.vert"),
        "fragment": _shader("clouds.frag"),
    }


def _webp(image: Image.Image) -> bytes:
    """Clouds have no detail to lose, so they take a lower quality than other pictures."""
    return save(image, "WEBP", quality=82, alpha_quality=80)


def _shader(name: str) -> str:
    text = (ASSETS / "shaders" / name).read_text(encoding="utf-8")
    return " ".join(re.sub(r"//.*", "", text).split())
