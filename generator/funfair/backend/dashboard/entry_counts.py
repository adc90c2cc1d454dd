"""How many entry codes have been used, and by whom one was."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from funfair.backend.config import CampaignConfig
from funfair.backend.tables import entry_codes
from funfair.reading.codes import UNPRINTABLE
from funfair.reading.entry_codes import folded

_ROW = entry_codes.c


class Counted(NamedTuple):
    task: str
    listed: int
    used: int
    players: int


class Found(NamedTuple):
    task: str
    used_at: int | None
    player: str | None


def counts(connection: Connection, config: CampaignConfig) -> list[Counted]:
    """It reads the codes that were used, and not the millions that wait."""
    if not (sizes := config.get("entry_codes")):
        return []
    by_task = select(_ROW.task, func.count(), func.count(_ROW.player.distinct())).group_by(_ROW.task)
    rows = connection.execute(by_task.where(_ROW.campaign == config["id"], _ROW.used_at.is_not(None)))
    used = {task: (count, players) for task, count, players in rows}
    return [Counted(name, size, *used.get(name, (0, 0))) for name, size in sizes.items()]


def find(connection: Connection, campaign: str, typed: str) -> Found | None:
    if UNPRINTABLE.search(code := folded(typed)):
        return None
    row = connection.execute(
        select(*_ROW["task", "used_at", "player"]).filter_by(campaign=campaign, code=code)
    )
    return next((Found(*each) for each in row), None)
