"""Small records about a campaign's codes, kept among the settings."""

import json
from typing import Any

from sqlalchemy import Connection, func, select

from funfair.backend import settings
from funfair.backend.tables import codes

FORMAT = 1


def read(connection: Connection, campaign: str, subject: str) -> Any:
    stored = settings.get(connection, _name(campaign, subject))
    return None if stored is None else json.loads(stored)


def write(connection: Connection, campaign: str, subject: str, record: object) -> None:
    value = json.dumps(record)
    settings.put(connection, _name(campaign, subject), value)


def last_id(connection: Connection) -> int:
    """Codes are never deleted, so it stays the same only while none is added."""
    return connection.scalar(select(func.max(codes.c.id))) or 0


def _name(campaign: str, subject: str) -> str:
    return f"codes {FORMAT} {subject} {campaign}"
