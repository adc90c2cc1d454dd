"""The metrics that come from the database, and so are the same on every machine."""

import time
from typing import TypedDict

from sqlalchemy import Connection, select

from funfair.backend import outbox, stock_levels
from funfair.backend.service import Service
from funfair.backend.tables import campaigns

# They are kept for 50 times as long as they took to count, within these bounds in seconds.
SHORTEST_KEEP, KEEP_FOR_COST, LONGEST_KEEP = 5, 50, 60


class Figures(TypedDict):
    at: float
    until: float
    prizes: list[tuple[str, str, int, int | None]]  # campaign, prize, won, left
    webhooks: list[tuple[str, str, int, int, int]]  # as outbox.Figures


def count(service: Service) -> Figures:
    return service.database.read(_count, service)


def _count(connection: Connection, service: Service) -> Figures:
    began, now = time.monotonic(), service.now()
    prizes = []
    webhooks: dict[tuple[str, str], tuple[int, int, int]] = {}
    for campaign, revision in connection.execute(select(campaigns.c.id, campaigns.c.revision)).all():
        config = service.config(connection, campaign, revision)
        for prize, level in zip(config["limits"], stock_levels.levels(connection, config, now), strict=True):
            prizes.append((campaign, prize, level.won, level.left))
        # So that a receiver with nothing waiting shows as 0.
        webhooks |= {(campaign, outbox.host(url)): (0, 0, 0) for url in outbox.listed(config)}
    for each in outbox.figures(connection, now):
        webhooks[each.campaign, each.host] = each.waiting, each.given_up, each.late
    keep, at = min(max(SHORTEST_KEEP, KEEP_FOR_COST * (time.monotonic() - began)), LONGEST_KEEP), time.time()
    rows = [(*key, *numbers) for key, numbers in webhooks.items()]
    return {"at": at, "until": at + keep, "prizes": prizes, "webhooks": rows}
