"""Simulates many drops of a page's tiles and props, and publishes the good ones, one to a file."""

from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import Any

from funfair.build.effects.keyframes import animation
from funfair.build.effects.physics import Body, Fall, simulate
from funfair.build.page_assets import Drawing, PageAssets
from funfair.build.rendering import to_json
from funfair.build.site import Site
from funfair.campaign.page import Page

DROPS = 12
# The search is bounded by a count, not by the clock, so that every machine finds the same drops.
BODIES_TO_TRY = 1500
LEAST_RIGHTING, MOST_RIGHTING = 40, 500
TRAY, WIDE_SCREEN = 320, 800
# What fits under a headline on the smallest phone, and on a tall one.
LOW_PILE, HIGHEST_PILE = 350, 620
CORNER = 20
PROPS_ALONE = 14
PROP_SIZES = (66, 56, 72, 60)
DEFAULT_PROPS = ("icons/gift", "icons/chances", "pawn")


@dataclass(frozen=True)
class Tile:
    """Something of a page's own that falls, with words on it. A type's `drop.py` has `tiles`."""

    width: int
    height: int
    font: int
    lines: int

    @property
    def body(self) -> Body:
        """With room for its raised edge. The more there is to read, the flatter it must lie."""
        return Body(self.width + 2, self.height + 4, CORNER + 1, 18 if self.lines < 3 else 9)


def plan(page: Page, site: Site, assets: PageAssets) -> dict[str, Any]:
    own = page.page_type().part("drop")
    tiles = own.tiles(page, assets) if own else []
    props, looks = _props(page, assets, len(tiles))
    seed = repr((page.id, tiles, props))
    drops = site.cache.value("drops", [seed], lambda: _drops(tiles, props, seed))
    return {"drops": [site.publish("drop", to_json(drop), ".json") for drop in drops], "props": looks}


def _props(page: Page, assets: PageAssets, tiles: int) -> tuple[list[Body], list[dict[str, Any]]]:
    things: list[tuple[str | None, Drawing | None]] = [(prop.icon, prop.image) for prop in page.props]
    if not tiles:
        things = things or [(None, assets.default(name)) for name in DEFAULT_PROPS]
        things = list(islice(cycle(things), PROPS_ALONE))
    scale = 0.7 if tiles and tiles + len(things) > 9 else 1
    bodies, looks = [], []
    for (icon, image), full_size in zip(things, cycle(PROP_SIZES)):
        size = round(full_size * scale)
        picture = assets.picture(image, 72, 72).address if image else None
        bodies.append(Body(size, size, size / 2))
        looks.append({"icon": icon, "picture": picture, "size": size})
    return bodies, looks


def _drops(tiles: list[Tile], props: list[Body], seed: str) -> list[dict[str, Any]]:
    """Each has props falling alone too, for a phone on which the tiles have to stay a list."""
    luck = Random(seed)
    prop_sizes = [(prop.width, prop.height) for prop in props]
    sizes = [(tile.width, tile.height) for tile in tiles] + prop_sizes
    piles = _piles([tile.body for tile in tiles] + props, luck) if tiles else []
    return [
        {
            "pile": _scene(piles[number], sizes, TRAY) if piles else None,
            "narrow": _scene(simulate(props, TRAY, luck), prop_sizes, TRAY),
            "wide": _scene(simulate(props, WIDE_SCREEN, luck), prop_sizes, WIDE_SCREEN),
        }
        for number in range(len(piles) or DROPS)
    ]


def _piles(bodies: list[Body], luck: Random) -> list[Fall]:
    if sum(body.width * body.height for body in bodies) > TRAY * HIGHEST_PILE:
        return []
    low: list[Fall] = []
    high: list[Fall] = []
    righting: float = LEAST_RIGHTING
    for _ in range(BODIES_TO_TRY // len(bodies)):
        fall = simulate(bodies, TRAY, luck, righting)
        # A crowd needs more help to land upright than a few do.
        righting = min(MOST_RIGHTING, max(LEAST_RIGHTING, righting * (0.8 if fall.good else 1.15)))
        if fall.good and fall.height <= HIGHEST_PILE:
            (low if fall.height <= LOW_PILE else high).append(fall)
        if len(low) == 2 * DROPS:
            break
    if len(low) < DROPS // 3:
        return sorted(low + high, key=lambda pile: pile.height)[: DROPS // 2]
    # A neat stack looks laid out, not dropped.
    return sorted(low, key=lambda pile: -pile.jumble)[:DROPS]


def _scene(fall: Fall, sizes: list[tuple[float, float]], width: int) -> dict[str, Any]:
    moves = [animation(track, *size) for track, size in zip(fall.tracks, sizes, strict=True)]
    return {"width": width, "height": round(fall.height), "moves": moves}
