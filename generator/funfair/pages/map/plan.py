"""What the map's template and view need."""

import math
from itertools import pairwise

from funfair.build import pyramid
from funfair.kit.plan import OddsTable, PageAssets, Plan, Site
from funfair.pages.map import rules
from funfair.pages.map.model import MapPage, Spot

SCAN_LINES = 15


def plan(page: MapPage, site: Site, assets: PageAssets) -> Plan:
    cut = pyramid.cut(page.rows, site)
    shapes = [shape(spot) for spot in page.spots]
    reward, needed = next(iter(page.rewards()), None), (page.hunt and page.hunt.visit) or len(page.spots)
    draw, hunt = reward["draw"] if reward else [], page.hunt
    return Plan(
        values={
            "cut": cut,
            "shapes": shapes,
            "needed": needed,
            # A card's picture is fetched when the card opens.
            "later": PageAssets(site, "cards"),
        },
        data={
            "picture": cut.description(),
            "spots": shapes,
            "pages": {spot.id: spot.page for spot in page.spots if spot.page},
            "needed": needed,
            "reward": reward,
        },
        draws=[OddsTable(site.words("hunt_goal", count=needed), draw)] if draw else [],
        notes=[site.words("hunt_rule", gift=site.words.grant(hunt))] if hunt and hunt.points else [],
    )


def shape(spot: Spot) -> rules.Spot:
    if not spot.polygon:
        return {"id": spot.id, "x": spot.x or 0, "y": spot.y or 0, "radius": spot.radius, "polygon": []}
    corners = [[point.x, point.y] for point in spot.polygon]
    x, y = _heart(corners)
    radius = math.ceil(max(math.dist((x, y), corner) for corner in corners))
    return {"id": spot.id, "x": x, "y": y, "radius": radius, "polygon": corners}


def _heart(corners: list[list[int]]) -> tuple[int, int]:
    """The middle of a wide, central stretch inside a polygon. An L's own centre lies outside it."""
    top, bottom = min(y for _, y in corners), max(y for _, y in corners)
    stretches = []
    for line in range(1, SCAN_LINES + 1):
        y = top + (bottom - top) * line / (SCAN_LINES + 1)
        edges = [(a, b) for a, b in pairwise([*corners, corners[0]]) if (a[1] > y) != (b[1] > y)]
        crossings = sorted(a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in edges)
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            stretches.append(((right - left) * min(y - top, bottom - y), (left + right) / 2, y))
    _, x, y = max(stretches)
    return round(x), round(y)
