"""The record of a campaign's latest restore, which lets its codes be set aside once and then adjusted."""

from datetime import UTC, datetime
from typing import TypedDict

from sqlalchemy import Connection, func, select, text

from funfair.backend import stock
from funfair.backend.codes import code_records, restore_bounds
from funfair.backend.codes.restore_bounds import Scope
from funfair.backend.config import CampaignConfig
from funfair.backend.tables import campaigns, codes, players, wins
from funfair.errors import JobError

EVERY_PRIZE = ""
REPEAT_WITHIN = 3600


class Restore(TypedDict):
    number: int  # from 1
    at: int
    wins: int  # that the backup has
    first_visit: int | None
    prizes: dict[str, Scope]
    spare: int
    last_id: int | None  # of the codes that it is about. None until the campaign's lists are all in
    backup_time: int | None
    most_wins: dict[str, int]  # by prize, or under EVERY_PRIZE
    everything: bool
    open_ended: list[str]  # the prizes that may have given codes which were added after the backup


def latest(connection: Connection, campaign: str) -> Restore | None:
    record: Restore | None = code_records.read(connection, campaign, "restore")
    return record


def store(connection: Connection, campaign: str, restore: Restore) -> None:
    code_records.write(connection, campaign, "restore", restore)


def is_repeat(connection: Connection, campaign: str, backup_time: int | None, now: int) -> bool:
    """A record may be from this restore, or have come back with the backup. Only the backup's time tells."""
    if (earlier := latest(connection, campaign)) is None:
        return False
    if backup_time is not None:
        return backup_time < earlier["at"] or backup_time == earlier["backup_time"]
    if now - earlier["at"] < REPEAT_WITHIN and _wins(connection, campaign) == earlier["wins"]:
        return True
    raise JobError(
        f"Codes were set aside at {written(earlier['at'])}, and the database can't tell whether it has been "
        "restored again since. Say when the backup that you last restored was taken, with --backup-time. "
        "Nothing was changed."
    )


def has_campaign(connection: Connection, campaign: str) -> bool:
    return connection.scalar(select(campaigns.c.id).filter_by(id=campaign)) is not None


def begin(connection: Connection, current: CampaignConfig, now: int) -> Restore:
    campaign = current["id"]
    earlier = latest(connection, campaign)
    backup = connection.scalar(select(campaigns.c.edition).filter_by(id=campaign))
    free = select(codes.c.prize, func.count().label("free")).filter_by(campaign=campaign, given=False)
    left = {name: 0 for name, limits in current["limits"].items() if limits["has_codes"]}
    left |= {row.prize: row.free for row in connection.execute(free.group_by("prize").order_by("prize"))}
    totals = stock.totals(connection, campaign)

    def scope(prize: str) -> Scope:
        won = totals[prize].won if prize in totals else 0
        return restore_bounds.scope(prize, backup, current, codes=left[prize], won=won, now=now)

    return {
        "number": earlier["number"] + 1 if earlier else 1,
        "at": now,
        "wins": _wins(connection, campaign),
        # The latest visit would be nearer to the backup, but may have come after the restore.
        "first_visit": connection.scalar(select(func.min(players.c.created_at)).filter_by(campaign=campaign)),
        "prizes": {prize: scope(prize) for prize in left},
        "spare": _spare(connection),
        "last_id": None,
        "backup_time": None,
        "most_wins": {},
        "everything": False,
        "open_ended": [],
    }


def doubt_about_new_codes(connection: Connection, campaign: str, prize: str) -> str | None:
    """A list that was added after the backup looks just like a new one."""
    restore = latest(connection, campaign)
    if restore is None or prize not in restore["open_ended"]:
        return None
    return (
        f"Warning: if this list was also added before the restore of {written(restore['at'])}, some may "
        'have been given. Then run "funfair backend set-aside" with --also and this file, now.'
    )


def others_to_do(connection: Connection, campaign: str, restore: Restore) -> list[str]:
    """The other campaigns that have codes left, and no sign of having been dealt with since this backup."""
    since = restore["backup_time"] or restore["at"] - REPEAT_WITHIN
    with_codes = select(codes.c.campaign).where(codes.c.campaign != campaign, ~codes.c.given).distinct()
    return [
        other
        for other in sorted(connection.scalars(with_codes))
        if (theirs := latest(connection, other)) is None or theirs["at"] < since
    ]


def written(time: int) -> str:
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _spare(connection: Connection) -> int:
    """On PostgreSQL a win passes over the codes that other plays hold, and those plays may let go of them."""
    is_sqlite = connection.dialect.name == "sqlite"
    return 0 if is_sqlite else int(connection.scalars(text("SHOW max_connections")).one())


def _wins(connection: Connection, campaign: str) -> int:
    counted = select(func.count()).select_from(wins).filter_by(campaign=campaign, test=False)
    return connection.scalars(counted).one()
