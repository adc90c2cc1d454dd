"""Small records about a campaign's codes, kept among the settings."""

import json
from typing import Any

from sqlalchemy import Connection, func, select

from funfair.backend.database import upsert
from funfair.backend.tables import codes, settings

FORMAT = 1


def read(connection: Connection, campaign: str, subject: str) -> Any:
    stored = connection.scalar(select(settings.c.value).filter_by(name=_name(campaign, subject)))
    return None if stored is None else json.loads(stored)


def write(connection: Connection, campaign: str, subject: str, record: object) -> None:
    value = json.dumps(record)
    new = upsert(connection, settings).values(name=_name(campaign, subject), value=value)
    connection.execute(new.on_conflict_do_update(index_elements=["name"], set_={"value": value}))


def last_id(connection: Connection) -> int:
    """Codes are never deleted, so it stays the same only while none is added."""
    return connection.scalar(select(func.max(codes.c.id))) or 0


def _name(campaign: str, subject: str) -> str:
    return f"codes {FORMAT} {subject} {campaign}"
