"""Connections and transactions, alike on SQLite and PostgreSQL."""

import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, Table, create_engine, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from funfair.backend import statements
from funfair.errors import JobError

P = ParamSpec("P")
T = TypeVar("T")

CONNECTIONS = 10
TRIES = 3
OLDEST_SQLITE = (3, 35)  # the first with RETURNING
MIGRATION_LOCK = 0x46554E46
# Each end notices within 25 seconds that the other's machine has gone.
KEEPALIVES = {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
SILENCE_MS = 25_000

# A request sets it, so that nothing is committed that nobody would hear of. See protocol.py.
client_has_gone: ContextVar[Callable[[bool], bool]] = ContextVar(
    "client_has_gone", default=lambda look: False
)


class Abandoned(Exception):
    """The client has gone, and its request was not carried out."""


class Database:
    def __init__(self, url: str) -> None:
        self.engine = _engine(url)
        self.on_error: Callable[[DBAPIError], None] = lambda error: None
        # SQLite's own lock has threads sleep and try again, in no order.
        self._writer = threading.Lock() if self.engine.name == "sqlite" else nullcontext()

    def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self.run(lambda connection: work(connection, *args, **kwargs), writes=False)

    def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self.run(lambda connection: work(connection, *args, **kwargs))

    def run(self, work: Callable[[Connection], T], *, writes: bool = True) -> T:
        """In one transaction. After a deadlock or a lost connection it runs again, so it must be safe to."""
        for attempt in range(TRIES):
            try:
                with self._writer if writes else nullcontext(), self.engine.begin() as connection:
                    return _carry_out(connection, work, writes)
            except DBAPIError as error:
                self.on_error(error)
                if attempt == TRIES - 1 or not isinstance(error, OperationalError):
                    raise
                time.sleep(0.05 * attempt)
        raise AssertionError

    def migrate(self) -> None:
        def upgrade(connection: Connection) -> None:
            if connection.dialect.name == "postgresql":
                # Several machines may start at once.
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": MIGRATION_LOCK})
            command.upgrade(migrations(connection), "head")

        try:
            self.run(upgrade)
        except CommandError:
            raise JobError(f"{self} was made by a newer Funfair. Upgrade this one.") from None

    def __str__(self) -> str:
        return self.engine.url.render_as_string(hide_password=True)


def _carry_out(connection: Connection, work: Callable[[Connection], T], writes: bool) -> T:
    has_gone = client_has_gone.get()
    if has_gone(False):
        raise Abandoned
    statements.start(connection, writes)
    result = work(connection)
    if writes and has_gone(True):
        raise Abandoned
    statements.finish(connection)
    return result


def migrations(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def upsert(connection: Connection, table: Table) -> Any:
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return upsert_in(connection.dialect.name, table)


def upsert_in(dialect: str, table: Table) -> Any:
    return (sqlite if dialect == "sqlite" else postgresql).insert(table)


def _ask_for_keepalives(connection: Any, _: object) -> None:
    """Or a machine that lost power in the middle of a win would keep its rows locked for two hours."""
    settings = [f"SET tcp_{name} = {value}" for name, value in KEEPALIVES.items()]
    # A pooler greets with a made-up process id. Behind one, the settings would reach other people's sessions.
    if connection.execute("SELECT pg_backend_pid()").fetchone()[0] == connection.info.backend_pid:
        connection.execute("; ".join([*settings, f"SET tcp_user_timeout = {SILENCE_MS}"]))
    connection.commit()


def _engine(typed: str) -> Engine:
    advice = "Give sqlite:///funfair.db or postgresql://user:password@host/name."
    try:
        url = make_url(typed)
    except (ArgumentError, ValueError):
        raise JobError(f"--database is not a database's address. {advice}") from None
    # Without parameters, an error in the log holds nobody's data.
    options: dict[str, Any] = {"pool_size": CONNECTIONS, "max_overflow": 0, "hide_parameters": True}
    if url.get_backend_name() in ("postgres", "postgresql"):
        timeouts = {"connect_timeout": 5, **KEEPALIVES, "tcp_user_timeout": SILENCE_MS}
        # PgBouncer before 1.21 loses track of prepared statements in transaction mode.
        arguments = {**timeouts, "prepare_threshold": None, "client_encoding": "utf8"}
        engine = create_engine(url.set(drivername="postgresql+psycopg"), connect_args=arguments, **options)
        event.listen(engine, "connect", _ask_for_keepalives)
        return engine
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise JobError(f"The backend keeps its data in an SQLite file or in PostgreSQL. {advice}")
    # `run` begins each transaction itself.
    engine = create_engine(url, connect_args={"timeout": 20, "isolation_level": None}, **options)
    version = engine.dialect.loaded_dbapi.sqlite_version_info
    if version < OLDEST_SQLITE:
        needed, found = (".".join(map(str, each)) for each in (OLDEST_SQLITE, version))
        raise JobError(
            f"The backend needs SQLite {needed} or newer, and this Python has {found}. Install Funfair with "
            'uv and "--managed-python", whose Python brings its own, or run the backend on PostgreSQL.'
        )
    event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA journal_mode=WAL"))
    return engine
