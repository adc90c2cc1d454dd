"""A theme's colours, derived from the brand's one.

The work is in OKLCH, where equal steps of lightness look equal in every hue.
`assets/themes/common.toml` explains the recipes.
"""

import math
import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from funfair.resources import ASSETS

Recipe = str | list[float] | dict[str, Any]

READABLE = 4.5
GREY = 0.015  # the chroma below which a hue is only rounding noise

# Text keeps its colour on these, and the surface gives way: white on a slightly deeper red looks
# better than black on the exact one.
SURFACES = {
    "on_sky": ("sky_top", "sky_bottom", "ground"),
    "headline": ("headline_edge",),
    "on_frame": ("frame", "frame_dark"),
    "on_well": ("well", "well_dark"),
    "on_accent": ("accent", "accent_light"),
}
TILES = ("plain", "alternate", "start", "prize", "draw", "chances", "jump")
# Paper must stay light, so here the ink gives way.
INKS = {
    "ink": ("paper", "paper_shade"),
    "ink_soft": ("paper", "paper_shade"),
    "brand_ink": ("paper", "paper_shade"),
    "tile_ink": tuple(f"tile_{kind}" for kind in TILES),
}

_RGB_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_CONES_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_LAB_TO_CONES = (
    (1.0, 0.3963377774, 0.2158037573),
    (1.0, -0.1055613458, -0.0638541728),
    (1.0, -0.0894841775, -1.2914855480),
)
_CONES_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


class Oklch(NamedTuple):
    lightness: float
    chroma: float
    hue: float

    @classmethod
    def of(cls, colour: str) -> "Oklch":
        cones = [math.cbrt(cone) for cone in _transform(_RGB_TO_CONES, _linear(colour))]
        lightness, a, b = _transform(_CONES_TO_LAB, cones)
        return cls(lightness, math.hypot(a, b), math.degrees(math.atan2(b, a)) % 360)

    def hex(self) -> str:
        """The colour in sRGB, with less chroma if a screen can't show it."""
        lightness, chroma, angle = min(max(self.lightness, 0), 1), self.chroma, math.radians(self.hue)
        while True:
            cones = _transform(_LAB_TO_CONES, (lightness, chroma * math.cos(angle), chroma * math.sin(angle)))
            rgb = _transform(_CONES_TO_RGB, [cone**3 for cone in cones])
            if all(-0.001 <= channel <= 1.001 for channel in rgb):
                return "#" + "".join(f"{_encode(channel):02x}" for channel in rgb)
            chroma *= 0.97


def palette(theme: str, primary: str | None) -> dict[str, str]:
    """Every colour of the pages and their art, as "#rrggbb"."""
    common, own = _read("common"), _read(theme)
    primary = primary or own["primary"]
    brand = Oklch.of(primary)
    recipes: dict[str, Recipe] = {}
    for table in ("colours", *_traits(brand)):
        recipes |= common.get(table, {}) | own.get(table, {})
    colours = {name: _cook(recipe, brand) for name, recipe in recipes.items()}
    for text, surfaces in SURFACES.items():
        for surface in surfaces:
            colours[surface] = _apart(colours[surface], colours[text])
    for ink, papers in INKS.items():
        for paper in papers:
            colours[ink] = _apart(colours[ink], colours[paper])
    return {"primary": primary, **colours}


def contrast(one: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mix(one: str, other: str, share: float) -> str:
    """`one` with a share of `other`, as if painted over it with that opacity."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "themes" / f"{name}.toml").read_text(encoding="utf-8"))


def _traits(brand: Oklch) -> list[str]:
    traits = {
        "pale": brand.lightness > 0.76,
        "golden": brand.chroma > 0.06 and 62 < brand.hue < 118,
        "grey": brand.chroma < GREY,
    }
    return [name for name, holds in traits.items() if holds]


def _cook(recipe: Recipe, brand: Oklch) -> str:
    if isinstance(recipe, str):
        return recipe
    if isinstance(recipe, list):
        return _follow(brand, *recipe).hex()
    base = Oklch.of(recipe["base"])
    return mix(recipe["base"], _follow(brand, base.lightness, base.chroma, 0).hex(), recipe["tint"])


def _follow(brand: Oklch, lightness: float, chroma: float, turn: float, pull: float = 0) -> Oklch:
    lightness += pull * (min(max(brand.lightness, 0.3), 0.7) - 0.6)
    hue = (brand.hue + turn) % 360
    if brand.chroma < GREY:
        # A trace of blue makes a grey slate rather than dust.
        return Oklch(lightness, chroma * 0.12, 265)
    # Dark yellow is olive and dark orange is mud, so their shades lean to red, as a painter's do.
    if 30 < hue < 118:
        hue -= (hue - 30) * min(max((0.92 - lightness) / 0.52, 0), 0.85)
    return Oklch(lightness, chroma * min(brand.chroma / 0.16, 1) ** 0.45, hue)


def _apart(colour: str, fixed: str) -> str:
    """`colour`, made lighter or darker until it is readable against `fixed`."""
    moving = Oklch.of(colour)
    step = 0.005 if contrast(fixed, "#ffffff") > contrast(fixed, "#000000") else -0.005
    while contrast(colour, fixed) < READABLE:
        moving = moving._replace(lightness=moving.lightness + step)
        colour = moving.hex()
    return colour


def _transform(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _linear(colour: str) -> list[float]:
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    return [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]


def _encode(linear: float) -> int:
    value = linear * 12.92 if linear <= 0.0031308 else 1.055 * math.pow(linear, 1 / 2.4) - 0.055
    return min(max(round(value * 255), 0), 255)


def _luminance(colour: str) -> float:
    red, green, blue = _linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
