"""The default art: SVG templates in `assets/art` and in a type's `art/`, painted in a theme's colours."""

import json
import math
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Template, TemplateNotFound

from funfair.build.templates import Templates, own_and_common
from funfair.campaign.palette import mix
from funfair.resources import ASSETS

COMMON = ASSETS / "art"
Vector = tuple[float, float, float]

# The numbers that point right, down and at the viewer. All are turns of the same die.
_DIE_AXES = {1: (4, 5, 1), 2: (3, 6, 2), 3: (5, 6, 3), 4: (2, 6, 4), 5: (1, 4, 5), 6: (3, 5, 6)}


class Side(NamedTuple):
    """A visible side of a die: its number, and its own axes on the screen."""

    number: int
    across: Vector
    down: Vector
    out: Vector


def draw(name: str | Path, colours: Mapping[str, str], **values: object) -> str:
    """The SVG text of common art by its name, such as "icons/gift", or of a page type's by its file."""
    try:
        if isinstance(name, Path):
            template = _environment(name.parent).get_template(f"./{name.name}")
        else:
            template = _environment(COMMON).get_template(f"{name}.svg")
    except TemplateNotFound:
        # Jinja's error is an OSError, which would be told as trouble with the disk, and without a line.
        raise LookupError(_missing(name)) from None
    return _drawn(template, json.dumps({**colours, **values}))


def _missing(name: str | Path) -> str:
    if isinstance(name, str):
        return f'There is no common art "{name}". For the type\'s own art/{name}.svg, write "./{name}".'
    others = ", ".join(sorted(file.name for file in name.parent.glob("*.svg")))
    return f"The type's art has no {name.name}. " + (f"It has {others}." if others else "Add it to art/.")


@lru_cache(maxsize=512)
def _drawn(template: Template, values: str) -> str:
    """A board asks for the same tile many times, and a preview for the same art after every edit."""
    svg = template.render(json.loads(values))
    return re.sub(r"\s*(/?>|<)\s*", r"\1", " ".join(svg.split()))


def die_sides(face: int, yaw: float, pitch: float) -> list[Side]:
    """The sides that show when a die with `face` in front is turned left and tipped forward, in degrees."""

    def turned(x: float, y: float, z: float) -> Vector:
        x, z = x * _cos(yaw) - z * _sin(yaw), x * _sin(yaw) + z * _cos(yaw)
        return x, y * _cos(pitch) + z * _sin(pitch), z * _cos(pitch) - y * _sin(pitch)

    right, bottom, front = _DIE_AXES[face]
    sides = [
        Side(7 - bottom, turned(1, 0, 0), turned(0, 0, 1), turned(0, -1, 0)),
        Side(bottom, turned(1, 0, 0), turned(0, 0, -1), turned(0, 1, 0)),
        Side(7 - right, turned(0, 0, 1), turned(0, 1, 0), turned(-1, 0, 0)),
        Side(right, turned(0, 0, -1), turned(0, 1, 0), turned(1, 0, 0)),
        Side(front, turned(1, 0, 0), turned(0, 1, 0), turned(0, 0, 1)),
    ]
    return [side for side in sides if side.out[2] > 0.01]


@cache
def _environment(folder: Path) -> Templates:
    environment = Templates(own_and_common(folder, COMMON), finalize=_shorten)
    environment.globals.update(mix=mix, sin=_sin, cos=_cos, die_sides=die_sides, scatter=_scatter)
    return environment


def _shorten(value: object) -> object:
    """Rounds numbers, which saves bytes and hides the last digits in which platforms differ."""
    if isinstance(value, float):
        return f"{round(value, 2 if abs(value) < 10 else 1) + 0.0:g}"
    return value


def _scatter(count: int, width: int, height: int) -> list[tuple[int, int]]:
    """Points that look random but never clump: the R2 sequence, with a wobble to hide its lattice."""
    return [
        (
            round((n * 0.7548777 + 0.02 * math.sin(n * n)) % 1 * width),
            round((n * 0.5698403 + 0.03 * math.cos(n * n)) % 1 * height),
        )
        for n in range(1, count + 1)
    ]


def _sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def _cos(degrees: float) -> float:
    return math.cos(math.radians(degrees))
