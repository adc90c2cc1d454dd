"""Text that the database keeps by name."""

from sqlalchemy import Connection, select

from funfair.backend.database import upsert
from funfair.backend.tables import settings


def get(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(settings.c.value).filter_by(name=name))
    return value


def put(connection: Connection, name: str, value: str) -> None:
    new = upsert(connection, settings).values(name=name, value=value)
    connection.execute(new.on_conflict_do_update(index_elements=["name"], set_={"value": value}))
