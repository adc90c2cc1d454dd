"""Who did what, in the dashboard or by a command. Erasure leaves the entries as they are."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, insert, select

from funfair.backend.tables import audit_log

# No account's name can have brackets.
COMMAND, AUTOMATIC = "(command)", "(automatic)"

_ENTRY = audit_log.c


def record(
    connection: Connection, campaign: str | None, who: str, at: int, action: str, detail: str = ""
) -> None:
    """`action` is a fixed phrase. `detail` may hold ids and counts, and nothing that a player typed."""
    connection.execute(
        insert(audit_log).values(campaign=campaign, who=who, at=at, action=action, detail=detail)
    )


def latest(
    connection: Connection, most: int, before: int | None = None, campaigns: Collection[str] | None = None
) -> Sequence[Row[Any]]:
    query = select(audit_log).order_by(_ENTRY.id.desc()).limit(most)
    if before is not None:
        query = query.where(_ENTRY.id < before)
    if campaigns is not None:
        query = query.where(_ENTRY.campaign.in_(campaigns))
    return connection.execute(query).all()
