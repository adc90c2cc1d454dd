"""Says why the database failed, in words of our own: an error's text may quote a row or a password."""

import re
import sqlite3
from typing import NamedTuple

from sqlalchemy import exc


class Cause(NamedTuple):
    name: str
    words: str
    fix: str = ""
    code: str = ""  # the driver's name for it

    def __str__(self) -> str:
        return " ".join(
            filter(None, [f"{self.words} ({self.code})." if self.code else f"{self.words}.", self.fix])
        )


DISK_FULL = Cause("disk_full", "The database's disk is full", "Free some space, or make the disk larger.")
DISK_ERROR = Cause(
    "disk_error",
    "The database's disk can't be read or written",
    "See whether it is full, past a quota or a limit on file size, or failing.",
)
READ_ONLY = Cause(
    "read_only", "The database is read-only", "Name the primary server, or let the backend write to the file."
)
DAMAGED = Cause("damaged", "The database is damaged", "Stop the backend, and restore a backup.")
LOCKED = Cause("locked", "The database is locked by another writer", "End the transaction that holds it.")
REFUSED = Cause(
    "connection_refused",
    "The connection to the database was refused",
    "Start it, or check its host and port.",
)
UNKNOWN_HOST = Cause("unknown_host", "The database's host name is not known", "Check --database, and DNS.")
WRONG_PASSWORD = Cause(
    "wrong_password", "The database says that the user or password is wrong", "Correct them in --database."
)
NOT_ALLOWED = Cause(
    "not_allowed", "The database denies this user permission", "Check its grants, and pg_hba.conf."
)
MISSING = Cause(
    "missing",
    "The database or one of its tables can't be found",
    "Check --database, and the right to open it.",
)
TOO_MANY = Cause(
    "too_many_connections",
    "The database has too many connections",
    "Raise max_connections, run fewer workers, or use PgBouncer.",
)
POOL_TIMEOUT = Cause(
    "pool_timeout",
    "The wait for a connection of the pool timed out",
    "Look for slow queries and long locks in the database.",
)
RESTARTING = Cause("restarting", "The database is starting or stopping")
SILENT = Cause("no_answer", "The database does not answer in time", "Check its load, and the network.")
LOST = Cause("connection_lost", "The connection to the database was lost")
OTHER = Cause("database_error", "The database gave an error")

# By how the code begins: SQLite's name, or PostgreSQL's SQLSTATE.
BY_CODE = {
    DISK_FULL: ("SQLITE_FULL", "53100"),
    DISK_ERROR: ("SQLITE_IOERR", "58030"),
    READ_ONLY: ("SQLITE_READONLY", "25006"),
    DAMAGED: ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
    LOCKED: ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PROTOCOL", "55P03"),
    WRONG_PASSWORD: ("28P01",),
    NOT_ALLOWED: ("SQLITE_PERM", "28000", "42501"),
    MISSING: ("SQLITE_CANTOPEN", "3D000", "42P01"),
    TOO_MANY: ("53300",),
    RESTARTING: ("57P01", "57P02", "57P03"),
}
# A failure to connect has no SQLSTATE, and PgBouncer gives one for everything.
VAGUE_CODES = ("", "08P01", "XX000", "SQLITE_ERROR")
BY_TEXT = {
    DISK_FULL: "no space left|quota exceeded|file too large",
    WRONG_PASSWORD: "authentication failed|no password supplied|role .* does not exist|no such user",
    TOO_MANY: "too many (clients|connections)|connection slots|no more connections",
    NOT_ALLOWED: "pg_hba|permission denied|not permitted to log in",
    MISSING: "database .* does not exist|no such (database|table)",
    RESTARTING: "system is (starting|shutting|in recovery|not yet accepting)",
    READ_ONLY: "session is read-only",
    REFUSED: "connection refused|actively refused|server login has been failing",
    UNKNOWN_HOST: "resolve host|translate host name",
    POOL_TIMEOUT: "query_wait_timeout",
    SILENT: "timeout|timed out|no route to host|unreachable",
    LOST: "closed|is lost|no connection to|reset by peer|eof detected|conn crashed",
}


def cause_of(error: BaseException) -> Cause | None:
    """For an error of SQLAlchemy's or of a driver's. None for any other."""
    if isinstance(error, exc.TimeoutError):
        return POOL_TIMEOUT
    if not isinstance(error, exc.DBAPIError | sqlite3.Error) and not hasattr(error, "sqlstate"):
        return None
    error = getattr(error, "orig", None) or error
    state = getattr(error, "sqlstate", None)
    code = state or getattr(error, "sqlite_errorname", "")
    shown = f"{type(error).__name__}, {state}" if state else code
    if code in VAGUE_CODES:
        text = str(error).lower()
        found = (cause for cause, pattern in BY_TEXT.items() if re.search(pattern, text))
    else:
        found = (cause for cause, codes in BY_CODE.items() if code.startswith(codes))
    cause = next(found, None)
    return cause._replace(code=shown) if cause else OTHER._replace(code=shown or type(error).__name__)


def outage(error: BaseException) -> Cause | None:
    """Like `cause_of`, but None also where the statement is at fault, as when it breaks a constraint."""
    cause = cause_of(error)
    if (
        cause
        and cause.name == OTHER.name
        and not isinstance(error, exc.OperationalError | exc.InterfaceError)
    ):
        return None
    return cause
