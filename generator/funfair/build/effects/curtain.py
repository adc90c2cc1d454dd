"""The curtain's motion, worked out once: a grip that drags the sheet's corners on springs."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

from funfair.build.page_assets import PageAssets
from funfair.build.site import Site
from funfair.campaign.page import Page
from funfair.campaign.palette import mix

# Milliseconds.
CLOSING, OPENING, BETWEEN_POSES = 340, 360, 20
# Widths of the screen. The grip goes well past the edge, so that the corners get there too.
START, FINISH = 0.96, -0.62
PLEATS = 7


@dataclass
class Spring:
    hertz: float
    damping: float
    at: float
    speed: float = 0

    def follow(self, target: float) -> None:
        """For a millisecond."""
        rate = self.hertz * math.tau / 1000
        self.speed += rate * rate * (target - self.at) - 2 * self.damping * rate * self.speed
        self.at += self.speed


@cache
def pull(duration: int, start: float) -> list[list[float]]:
    """Poses of the travelling edge: the x of its top, grip and bottom, the grip's y, and the tension."""
    top, bottom = Spring(4.4, 0.8, start + 0.09), Spring(3.7, 0.8, start + 0.09)
    tension = Spring(5, 0.3, 0)
    poses = []
    for moment in range(duration + 1):
        share = moment / duration
        eased = 0.3 * share + 0.7 * share * share * (3 - 2 * share)
        grip = start + (FINISH - start) * eased
        if moment % BETWEEN_POSES == 0:
            height = 0.6 - 0.14 * eased
            poses.append([round(value, 3) for value in (top.at, grip, bottom.at, height, tension.at)])
        top.follow(grip)
        bottom.follow(grip)
        tension.follow(min(1, 2.2 * (bottom.at - grip)))
    return poses


def satin(colours: dict[str, str]) -> list[tuple[float, str]]:
    """The stops of a gradient across the pleats."""
    cloth, light = colours["frame"], colours["frame_light"]
    pleat = (
        (0, colours["frame_dark"]),
        (0.3, cloth),
        (0.56, light),
        (0.66, mix(light, "#ffffff", 0.3)),
        (0.8, cloth),
    )
    return [
        (round(((number + offset) / PLEATS) ** 0.85, 3), mix(colour, cloth, 0.25 * (number % 2)))
        for number in range(PLEATS)
        for offset, colour in pleat
    ]


def plan(page: Page, site: Site, assets: PageAssets) -> dict[str, Any]:
    return {
        "closing": pull(CLOSING, START),
        "opening": pull(OPENING, 1.02),
        "between_poses": BETWEEN_POSES,
        "satin": satin(site.colours),
        "hem": [site.colours[name] for name in ("accent_dark", "accent")],
    }
