"""Finds out whether a play could be stored, and stores nothing."""

import shutil
import socket
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, event

from funfair.backend import causes
from funfair.backend.causes import Cause

# Several times what a winning play writes.
ROOM_BYTES = 256 * 1024
# In seconds: how long SQLite may be locked with nothing committed. By then a play has given up.
LONGEST_LOCK = 60

# More rows than fit in that memory, so the server writes a file beside its tables, and removes it.
ON_POSTGRESQL = """
SET LOCAL lock_timeout = 300; SET LOCAL work_mem = 64; SET LOCAL temp_tablespaces = '';
SELECT count(*) FROM generate_series(1, 5000);
UPDATE settings SET value = value WHERE false
"""


class Probe:
    """It has a connection of its own, made as the pool's are. Call `run` from one thread at a time."""

    def __init__(self, engine: Engine) -> None:
        self._file = Path(engine.url.database or "") if engine.name == "sqlite" else None
        self._error = engine.dialect.loaded_dbapi.Error
        self._pool = engine.pool.recreate()
        self._connection: Any = None
        self._lent: Any = None  # the pool's wrapper, which would close the connection if it were let go
        self._last: Cause | None = None
        self._locked: tuple[int, float] | None = None  # the file's version, and since when
        # First, since the other listeners already talk to the server.
        event.listen(self._pool, "connect", self._connected, insert=True)

    def run(self) -> Cause | None:
        was_connected = self._connection is not None
        self._last = self._try()
        if was_connected and self._connection is None:
            # That may have been a server which has since been restarted or replaced.
            self._last = self._try()
        return self._last

    def interrupt(self) -> None:
        """Ends a run that hangs, which a proxy or a pooler could keep up for ever."""
        if not self._file:
            with (
                suppress(OSError, AttributeError, self._error),
                socket.socket(fileno=socket.dup(self._connection.fileno())) as line,
            ):
                line.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(self._error):
                connection.close()

    def _connected(self, connection: Any, _: object) -> None:
        self._connection = connection

    def _try(self) -> Cause | None:
        try:
            if self._connection is None:
                self._lent = self._pool.connect()
                self._lent.detach()
            try:
                return self._on_sqlite(self._file) if self._file else self._on_postgresql()
            finally:
                with suppress(self._error):
                    self._connection.rollback()
        except self._error as error:
            cause = causes.cause_of(error)
            self.close()
            return None if cause and cause.name == causes.LOCKED.name else cause

    def _on_postgresql(self) -> Cause | None:
        self._connection.execute(ON_POSTGRESQL)
        return None

    def _on_sqlite(self, file: Path) -> Cause | None:
        # Plays may go on for a moment in the room that SQLite's log has taken already.
        with suppress(OSError):
            disk = shutil.disk_usage(file)
            if disk.total and disk.free < ROOM_BYTES:
                return causes.DISK_FULL
        # With no cache, the pages go to the file at once, where a play's would. They are never committed.
        self._connection.executescript("PRAGMA busy_timeout = 200; PRAGMA cache_size = 1")
        try:
            self._connection.execute("BEGIN IMMEDIATE")
        except self._error as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise
            return self._while_locked()
        self._locked = None
        self._connection.execute("INSERT INTO settings VALUES ('health', zeroblob(?))", [ROOM_BYTES // 2])
        return None

    def _while_locked(self) -> Cause | None:
        """In a rush the lock is never free, but then others commit, which shows as much as a write would."""
        (version,) = self._connection.execute("PRAGMA data_version").fetchone()
        now = time.monotonic()
        if self._locked is None:
            self._locked = version, now
        elif self._locked[0] != version:
            self._locked = version, now
            return None
        return causes.LOCKED if now - self._locked[1] >= LONGEST_LOCK else self._last
