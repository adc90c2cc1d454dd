"""How workers learn of a change. A notice only names what changed, and whoever follows that reads it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg
from sqlalchemy import Connection, bindparam, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from funfair.backend import causes
from funfair.backend.database import Database
from funfair.backend.rooms import bounds, listening
from funfair.backend.rooms.reading import Rows
from funfair.backend.tables import notices

CHANNEL = "funfair_rooms"
RETRY_SECONDS = 0.5
REREAD_SECONDS = 1.0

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

    def __init__(self, database: Database, heard: Callable[[str | None], None], direct: str | None) -> None:
        self.database, self.heard, self._direct = database, heard, direct
        self.wrote = asyncio.Event()  # spares this worker's own changes the wait for a poll
        self._trial, self._warned = listening.trial_channel(), False

    async def run(self) -> None:
        listen = self._poll if self.database.engine.dialect.name == "sqlite" else self._listen
        while True:
            try:
                await listen()
            except (psycopg.Error, SQLAlchemyError, OSError) as error:
                cause = causes.cause_of(error) or causes.LOST
                log.warning(
                    "The tables have lost the database's notices. %s.",
                    cause.words,
                    extra={"cause": cause.name},
                )
            await asyncio.sleep(RETRY_SECONDS)
            self.heard(None)

    async def _listen(self) -> None:
        options = listening.options(self.database, self._direct)
        async with await psycopg.AsyncConnection.connect(**options) as connection:
            await self._hear_a_trial(connection)
            await connection.execute(f"LISTEN {CHANNEL}")
            self.heard(None)
            async for notice in connection.notifies():
                self.heard(notice.payload)

    async def _hear_a_trial(self, connection: psycopg.AsyncConnection[Any]) -> None:
        """A pooler takes LISTEN without a word, and passes nothing on. Behind one, this never ends."""
        await connection.execute(f"LISTEN {self._trial}")
        await asyncio.to_thread(self.database.write, listening.notify, self._trial)
        waited = 0.0
        while not [each async for each in connection.notifies(timeout=REREAD_SECONDS, stop_after=1)]:
            self.heard(None)
            waited += REREAD_SECONDS
            if waited >= listening.HEARD_WITHIN and not self._warned:
                self._warned = True
                log.warning(
                    "Tables are slow: LISTEN hears nothing, as behind a pooler in transaction mode, so they "
                    "are read again each second. Set $%s to the PostgreSQL server's own address.",
                    listening.VARIABLE,
                    extra={"cause": "listen_unheard"},
                )

    async def _poll(self) -> None:
        """SQLite has one writer at a time, so ids become visible in order."""

        def latest(connection: Connection) -> int:
            return connection.scalar(select(func.max(notices.c.id))) or 0

        def since(connection: Connection) -> Rows:
            return connection.execute(_SINCE, {"last": last}).all()

        last = await asyncio.to_thread(self.database.run, latest, writes=False)
        self.heard(None)
        while True:
            await wait_for(self.wrote, bounds.POLL)
            for number, changed in await asyncio.to_thread(self.database.run, since, writes=False):
                last = number
                self.heard(changed)
