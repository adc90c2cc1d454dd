"""Where the doors stand, and what the view and the rules sheet are told of them."""

import json
import math
import zlib
from collections import Counter

from funfair.kit.plan import OddsTable, PageAssets, Plan, Site
from funfair.pages.calendar.model import CalendarPage, Door
from funfair.rules.turns import Reward

# In a grid over a picture, the share of each cell that is left free on each side of its door.
MARGIN = 0.09

Place = tuple[float, float, float, float]


def plan(page: CalendarPage, site: Site, assets: PageAssets) -> Plan:
    columns = max(min(len(page.doors), 3), math.ceil(math.sqrt(len(page.doors))))
    cells = _cells(page)
    # The rehearsal steers a door's draw, so only the preview names it.
    is_secret = site.campaign.backend is not None and "rehearsal" not in site.added_services
    doors = [
        {"reward": _hidden(reward) if is_secret else reward, "page": door.page, "label": door.shown}
        for door, reward in zip(page.doors, page.rewards(), strict=True)
    ]
    days = sorted(door.date for door in page.doors)
    first, last = (site.words.date(day) for day in (days[0], days[-1]))
    when = site.words(
        "doors_catch_up" if page.catch_up else "doors_on_their_day",
        first=first,
        last=last,
        zone=site.words.zone,
    )
    return Plan(
        values={
            "columns": columns,
            "cells": cells,
            "places": _places(page, cells, columns),
            # What is behind a door is fetched when it opens.
            "later": PageAssets(site, "doors"),
        },
        data={"doors": doors, "order": sorted(range(len(doors)), key=lambda at: page.doors[at].date)},
        draws=_odds(page.doors, site),
        notes=[when],
    )


def _hidden(reward: Reward) -> Reward:
    """A backend needs only its id, so the built folder doesn't say which door gives what."""
    return {"id": reward["id"], "page": reward["page"], "draw": [], "extra": 0}


def _cells(page: CalendarPage) -> list[int]:
    """Each door's cell of the grid. Every build mixes them alike."""
    *cells, last = range(len(page.doors))
    if page.shuffle:
        cells.sort(key=lambda at: zlib.crc32(b"door %d" % (at * at)))
    return [*cells, last]


def _places(page: CalendarPage, cells: list[int], columns: int) -> list[Place]:
    """On the picture, as shares of its width and height. Doors without boxes stand in a grid."""
    if page.image is None:
        return []
    width, height = page.image.size
    if boxes := [door.box for door in page.doors if door.box]:
        return [(box.x / width, box.y / height, box.width / width, box.height / height) for box in boxes]
    rows, side = math.ceil(len(page.doors) / columns), 1 - 2 * MARGIN
    return [
        ((at % columns + MARGIN) / columns, (at // columns + MARGIN) / rows, side / columns, side / rows)
        for at in cells
    ]


def _odds(doors: tuple[Door, ...], site: Site) -> list[OddsTable]:
    """Doors that are alike share a table. Neither its title nor its place tells which they are."""
    alike = Counter((bool(door.prize), json.dumps(door.shares)) for door in doors if door.shares)
    return [
        OddsTable(site.words("doors_sure" if is_sure else "doors_draw", count=count), json.loads(shares))
        for (is_sure, shares), count in sorted(alike.items())
    ]
