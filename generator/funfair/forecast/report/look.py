"""The campaign's colours and pictures, inside the file."""

from base64 import b64encode
from pathlib import Path

from funfair.build import fonts, images
from funfair.build.rendering import own_styles
from funfair.build.site import Site
from funfair.campaign.palette import Oklch, contrast, mix
from funfair.campaign.values import File
from funfair.errors import JobError

# Of each step of heat. None is so middling that neither white nor black can be read on it.
LIGHTNESS = (0.95, 0.89, 0.81, 0.72, 0.53, 0.4)
CHROMA = (0.15, 0.35, 0.6, 0.85, 1, 0.85)
HEATS = len(LIGHTNESS)  # the classes heat1 and up set --heat and --on-heat
INK = "#1f2230"


def stylesheet(colours: dict[str, str], added: list[Path]) -> str:
    brand = colours["brand_ink"]
    named = {
        "brand": brand,
        "wash": mix(brand, "#ffffff", 0.95),
        "band": mix(brand, "#ffffff", 0.78),
        "ink": INK,
        **{name.replace("_", "-"): colours[name] for name in ("sky_top", "sky_bottom", "on_sky", "accent")},
    }
    _, chroma, hue = Oklch.of(brand)
    heats = ""
    for step, (lightness, strength) in enumerate(zip(LIGHTNESS, CHROMA, strict=True), 1):
        fill = Oklch(lightness, chroma * strength, hue).hex()
        ink = max(INK, "#ffffff", key=lambda each: contrast(each, fill))
        heats += f".heat{step}{{--heat:{fill};--on-heat:{ink}}}"
    variables = ";".join(f"--{name}:{colour}" for name, colour in named.items())
    return f":root{{{variables}}}{heats}{own_styles('report', *added)}"


def inlined(file: File | None, box: images.Size, site: Site) -> str:
    """As a data address. Empty if it can't be drawn, which the trial build reports."""
    if file is None:
        return ""
    try:
        with fonts.lettering(site.campaign, site.cache):
            picture = images.picture(file.path, box, site.cache)
    except (JobError, OSError):
        return ""
    return f"data:image/{picture.suffix[1:]};base64,{b64encode(picture.data).decode()}"
