"""How workers learn of a change. A notice only names what changed, and whoever follows that reads it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import psycopg
from sqlalchemy import Connection, bindparam, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from funfair.backend.database import KEEPALIVES, Database
from funfair.backend.rooms import bounds
from funfair.backend.rooms.reading import Rows
from funfair.backend.tables import notices

CHANNEL = "funfair_rooms"
RETRY_SECONDS = 0.5

_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("topic")))
_NOTE = insert(notices)
_SINCE = select(notices.c.id, notices.c.topic).where(notices.c.id > bindparam("last")).order_by(notices.c.id)

log = logging.getLogger("funfair.backend")


def topic(kind: str, *ids: str | None) -> str:
    """`lobby` (campaign, page), `chat` (campaign, page, game or None), `table` (game) or `player`."""
    return " ".join([kind, *(each or "" for each in ids)])


def announce(connection: Connection, kind: str, *ids: str | None) -> None:
    """It goes out when the transaction commits, and only then."""
    if connection.dialect.name == "sqlite":
        connection.execute(_NOTE, {"topic": topic(kind, *ids), "at": int(bounds.now())})
    else:
        connection.execute(_NOTIFY, {"topic": topic(kind, *ids)})


async def wait_for(event: asyncio.Event, seconds: float | None) -> bool:
    """Gives whether it was set in time, and clears it."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    was_set = event.is_set()
    event.clear()
    return was_set


class Listener:
    """`heard` is given each topic, or None when anything may have changed unheard."""

    def __init__(self, database: Database, heard: Callable[[str | None], None]) -> None:
        self.database, self.heard = database, heard
        self.wrote = asyncio.Event()  # spares this worker's own changes the wait for a poll
        self._lost = False

    async def run(self) -> None:
        listen = self._poll if self.database.engine.dialect.name == "sqlite" else self._listen
        while True:
            try:
                await listen()
            except (psycopg.Error, SQLAlchemyError, OSError) as error:
                if not self._lost:
                    log.warning("The tables have lost the database's notices (%s).", type(error).__name__)
                self._lost = True
            await asyncio.sleep(RETRY_SECONDS)
            self.heard(None)

    async def _listen(self) -> None:
        engine = self.database.engine
        _, given = engine.dialect.create_connect_args(engine.url)
        options = {**given, **KEEPALIVES, "connect_timeout": 5, "application_name": CHANNEL}
        options.pop("context", None)
        async with await psycopg.AsyncConnection.connect(autocommit=True, **options) as connection:
            await connection.execute(f"LISTEN {CHANNEL}")
            self._catch_up()
            async for notice in connection.notifies():
                self.heard(notice.payload)

    async def _poll(self) -> None:
        """SQLite has one writer at a time, so ids become visible in order."""

        def latest(connection: Connection) -> int:
            return connection.scalar(select(func.max(notices.c.id))) or 0

        def since(connection: Connection) -> Rows:
            return connection.execute(_SINCE, {"last": last}).all()

        last = await asyncio.to_thread(self.database.run, latest, writes=False)
        self._catch_up()
        while True:
            await wait_for(self.wrote, bounds.POLL)
            for number, changed in await asyncio.to_thread(self.database.run, since, writes=False):
                last = number
                self.heard(changed)

    def _catch_up(self) -> None:
        self._lost = False
        self.heard(None)
