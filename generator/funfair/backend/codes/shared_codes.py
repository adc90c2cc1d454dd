"""Codes that two campaigns hold. Each gives out its own copy, so two winners would get the same one."""

from sqlalchemy import Connection, func, intersect, select

from funfair.backend.codes import code_records
from funfair.backend.service import Service
from funfair.backend.tables import campaigns, codes


def warnings(service: Service, campaign: str, only: str | None = None) -> list[str]:
    """For all of a loaded campaign's prizes, or `only` one. They are counted once, until codes are added."""
    database = service.database
    limits = database.read(service.config, campaign)["limits"]
    prizes = [name for name in limits if limits[name]["has_codes"]]
    others = sorted(database.read(_other_campaigns, campaign))
    if not (prizes and others):
        return []
    basis = [database.read(code_records.last_id), prizes, others]
    record = database.read(code_records.read, campaign, "shared")
    if record is None or record["basis"] != basis:
        record = {"basis": basis, "counts": database.read(_counts, campaign, prizes, others)}
        database.write(code_records.write, campaign, "shared", record)
    return [
        f'Warning: the campaign "{other}" also has {count:,} of the codes of "{prize}", so two winners '
        "can get the same code. Unless that one is only a test, give this prize a new id and a list of "
        "its own."
        for other, prize, count in record["counts"]
        if only in (None, prize)
    ]


def _other_campaigns(connection: Connection, campaign: str) -> list[str]:
    return list(connection.scalars(select(campaigns.c.id).where(campaigns.c.id != campaign)))


def _counts(
    connection: Connection, campaign: str, prizes: list[str], others: list[str]
) -> list[tuple[str, str, int]]:
    return [
        (other, prize, count)
        for other in others
        if _count(connection, campaign, other)
        for prize in prizes
        if (count := _count(connection, campaign, other, prize))
    ]


def _count(connection: Connection, campaign: str, other: str, prize: str | None = None) -> int:
    ours, theirs = (select(codes.c.code).filter_by(campaign=each) for each in (campaign, other))
    # Unlike a join, this is quick whatever the planner believes of a table that has just been filled.
    both = intersect(ours.filter_by(prize=prize) if prize else ours, theirs).order_by("code").subquery()
    return connection.scalar(select(func.count()).select_from(both)) or 0
