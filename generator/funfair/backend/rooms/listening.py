"""The connection that listens to PostgreSQL's notices. A pooler in transaction mode can't carry it."""

import secrets
from typing import Any

import psycopg
from sqlalchemy import Connection, func, make_url, select
from sqlalchemy.exc import ArgumentError

from funfair.backend.database import KEEPALIVES, Database
from funfair.errors import JobError

# Workers are new processes. A password in their arguments would show in every process list.
VARIABLE = "FUNFAIR_LISTEN_DATABASE"
APPLICATION = "funfair_rooms"
# A notice comes within milliseconds, or never.
HEARD_WITHIN = 3.0


def options(database: Database, direct: str | None) -> dict[str, Any]:
    engine = database.engine
    _, given = engine.dialect.create_connect_args(make_url(direct) if direct else engine.url)
    found = {**given, **KEEPALIVES, "connect_timeout": 5, "application_name": APPLICATION, "autocommit": True}
    found.pop("context", None)
    return found


def trial_channel() -> str:
    """Not the real one: a pooler would go on listening, and hand its notices to its other clients."""
    return "funfair_trial_" + secrets.token_hex(8)


def notify(connection: Connection, channel: str) -> None:
    connection.execute(select(func.pg_notify(channel, "")))


def check(database: Database, direct: str) -> None:
    """Only a notice proves it, since a restored copy has the same name and the same secret."""
    if database.engine.dialect.name != "postgresql":
        raise JobError(f"--listen-database is only for PostgreSQL. Leave it out, and unset ${VARIABLE}.")
    try:
        url = make_url(direct)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise JobError("--listen-database is not an address like postgresql://user:password@host/name.")
    about = f"--listen-database, {url.set(query={}).render_as_string(hide_password=True)},"
    channel = trial_channel()
    try:
        with psycopg.connect(**options(database, direct)) as connection:
            connection.execute(f"LISTEN {channel}")
            database.write(notify, channel)
            heard = list(connection.notifies(timeout=HEARD_WITHIN, stop_after=1))
    except psycopg.Error as error:
        raise JobError(f"{about} can't be used: {error}") from None
    if not heard:
        raise JobError(
            f"{about} hears nothing from --database. It leads to another database, or through a pooler in "
            "transaction mode. Give the same database's address on the PostgreSQL server itself."
        )
