"""Where the doors stand, and what the view and the rules sheet are told of them."""

import json
from collections import Counter

from funfair.kit.plan import OddsTable, PageAssets, Plan, Site
from funfair.pages.calendar import layout
from funfair.pages.calendar.model import CalendarPage, Door
from funfair.rules.turns import Reward


def plan(page: CalendarPage, site: Site, assets: PageAssets) -> Plan:
    cells = layout.cells_for(len(page.doors), page.shuffle)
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
            "columns": layout.columns_for(len(cells)),
            "cells": cells,
            "places": _places(page, cells),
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


def _places(page: CalendarPage, cells: list[int]) -> list[tuple[float, float, float, float]]:
    """On the picture, as shares of its width and height."""
    if page.image is None:
        return []
    across, down = page.image.size
    boxes = [(box.x, box.y, box.width, box.height) for door in page.doors if (box := door.box)]
    boxes = boxes or layout.grid(cells, page.image.size)
    return [(x / across, y / down, width / across, height / down) for x, y, width, height in boxes]


def _odds(doors: tuple[Door, ...], site: Site) -> list[OddsTable]:
    """Doors that are alike share a table. Neither its title nor its place tells which they are."""
    alike = Counter((bool(door.prize), json.dumps(door.shares)) for door in doors if door.shares)
    return [
        OddsTable(site.words("doors_sure" if is_sure else "doors_draw", count=count), json.loads(shares))
        for (is_sure, shares), count in sorted(alike.items())
    ]
