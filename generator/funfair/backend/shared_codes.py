"""Codes that two campaigns hold. Each gives out its own copy, so two winners would get the same one."""

from sqlalchemy import Connection, func, intersect, select

from funfair.backend.service import Service
from funfair.backend.tables import campaigns, codes


def warnings(service: Service, campaign: str, only: str | None = None) -> list[str]:
    """For all of a loaded campaign's prizes, or `only` one. It just reads, so no play waits for it."""

    def find(connection: Connection) -> list[str]:
        limits = service.config(connection, campaign)["limits"]
        prizes = [name for name in limits if limits[name]["has_codes"] and only in (None, name)]
        others = connection.scalars(select(campaigns.c.id).where(campaigns.c.id != campaign)).all()
        return [
            f'Warning: the campaign "{other}" also has {count:,} of the codes of "{prize}", so two winners '
            "can get the same code. Unless that one is only a test, give this prize a new id and a list of "
            "its own."
            for other in sorted(others)
            if prizes and _count(connection, campaign, other)
            for prize in prizes
            if (count := _count(connection, campaign, other, prize))
        ]

    return service.database.read(find)


def _count(connection: Connection, campaign: str, other: str, prize: str | None = None) -> int:
    ours, theirs = (select(codes.c.code).filter_by(campaign=each) for each in (campaign, other))
    # Unlike a join, this is quick whatever the planner believes of a table that has just been filled.
    both = intersect(ours.filter_by(prize=prize) if prize else ours, theirs).order_by("code").subquery()
    return connection.scalar(select(func.count()).select_from(both)) or 0
