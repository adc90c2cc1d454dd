"""The pictures on the stage, each as sharp as the camera's closest shot of it needs."""

import math
from itertools import groupby
from operator import itemgetter
from typing import Any

from funfair.build import images
from funfair.kit.plan import Site
from funfair.pages.scene.film.camera import Rig
from funfair.pages.scene.film.particles import stream
from funfair.pages.scene.film.reel import Reel, during, opacity, units
from funfair.pages.scene.model import ScenePage
from funfair.pages.scene.timeline import SceneLayer, StagePoint, Step

# The width of a desktop and the height of a phone, in pixels.
SCREEN = (1600, 1700)
MAX_SIDE = 2560
# Four bytes each, in a cheap phone's graphics memory.
MAX_PIXELS = 16_000_000


def planes(page: ScenePage, site: Site, reel: Reel) -> list[dict[str, Any]]:
    """From back to front. Neighbours at one depth share a plane, which the camera moves."""
    rig = Rig(page)
    pictures: list[dict[str, Any]] = []
    for layer, box in zip(page.layers, _boxes(page, rig), strict=True):
        pictures += _particles(page, reel, layer.id, layer.depth) if layer.id else []
        encoded = images.picture(layer.image.path, box, site.cache, cover=True, moving=True)
        address = reel.assets.preloaded(site.publish_picture("picture", encoded, layer.image.path))
        pictures.append({"depth": layer.depth, "address": address, **_tracks(page, layer, reel)})
    pictures += _particles(page, reel, None, 1)
    return [
        {"classes": rig.track(reel, depth), "pictures": list(neighbours)}
        for depth, neighbours in groupby(pictures, itemgetter("depth"))
    ]


def _particles(page: ScenePage, reel: Reel, behind: str | None, depth: float) -> list[dict[str, Any]]:
    return [
        {"depth": depth, **picture}
        for step in page.timeline
        if step.particles and step.particles.behind == behind
        for picture in stream(reel, step, step.particles, page.extent[0])
    ]


def _boxes(page: ScenePage, rig: Rig) -> list[tuple[int, int]]:
    density = max(screen / side for screen, side in zip(SCREEN, page.extent, strict=True))
    boxes = []
    for layer in page.layers:
        scale = min(density * rig.closest(layer.depth), MAX_SIDE / max(layer.extent))
        boxes.append((layer.extent[0] * scale, layer.extent[1] * scale))
    shrink = min(1, math.sqrt(MAX_PIXELS / sum(width * height for width, height in boxes)))
    return [(math.ceil(width * shrink), math.ceil(height * shrink)) for width, height in boxes]


def _tracks(page: ScenePage, layer: SceneLayer, reel: Reel) -> dict[str, str]:
    """An element has one track, so a move goes on a holder round the picture."""

    def shift(to: StagePoint) -> str:
        return f"transform:translate({units(to.x - layer.place.x)},{units(to.y - layer.place.y)})"

    def own(action: str) -> list[tuple[Step, Any]]:
        return [(step, value) for step, value in page.doing(action) if value.layer == layer.id]

    moves = [during(step, "move", shift(move.to)) for step, move in own("move")]
    fades = [during(step, "fade", opacity(fade.to)) for step, fade in own("fade")]
    box = reel.box(layer.place.x, layer.place.y, *layer.extent)
    tracks = {"classes": f"{box} {reel.track(opacity(layer.opacity), fades)}"}
    return tracks | ({"holder": reel.track(shift(layer.place), moves)} if moves else {})
