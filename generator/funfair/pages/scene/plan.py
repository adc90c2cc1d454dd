"""A film: its animations for the template, and its sound cues for the view."""

from typing import Any

from funfair.build import images
from funfair.build.media import publish_sound
from funfair.kit.plan import PageAssets, Plan, Site
from funfair.pages.scene.film import layers, overlays
from funfair.pages.scene.film.reel import Reel
from funfair.pages.scene.model import ScenePage


def plan(page: ScenePage, site: Site, assets: PageAssets) -> Plan:
    reel, cues = Reel(assets, page.length), _cues(page, site)
    width, height = page.extent
    frame = assets.style(
        _across=width,
        _down=height,
        _length=f"{page.length}ms",
        background=images.average_colour(page.layers[0].image.path, site.cache),
    )
    values = {
        "frame": frame,
        "planes": layers.planes(page, site, reel),
        "greying": overlays.greying(page, reel),
        "washes": overlays.washes(page, reel),
        "captions": overlays.captions(page, reel),
        "stamp": overlays.stamp(page, reel),
        "has_sound": bool(cues),
    }
    return Plan(values, data={"cues": cues})


def _cues(page: ScenePage, site: Site) -> list[dict[str, Any]]:
    """The `Cue` of soundtrack.py."""
    return [
        {
            "address": publish_sound(sound.file, site),
            "start": step.at / 1000,
            "end": (page.length if step.duration is None else step.end("sound")) / 1000,
            "loop": sound.loop,
            "fade": sound.fade / 1000,
            "volume": sound.volume / 100,
        }
        for step, sound in page.doing("sound")
    ]
