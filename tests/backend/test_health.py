"""`GET /healthz`, whatever the database does."""

import asyncio
import resource
import shutil
import sqlite3
import threading
from contextlib import ExitStack, closing, contextmanager
from types import SimpleNamespace

import anyio
import httpx
import psycopg
import pytest
from sqlalchemy import event

from funfair.backend import tables, worker_start
from funfair.backend.monitoring import health, monitor, probe
from funfair.backend.service import Service
from tests.support import loops
from tests.support.backend import BACKEND

FAIR = BACKEND + "title: Fair\nchances: {per_day: 99}\npages: [{id: board, type: dice}]\n"
OK = 200, {"status": "ok"}
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


@pytest.fixture(autouse=True)
def fair(backend, monkeypatch):
    for name, value in {"FRESH": 0, "PATIENCE": 60, "REMEMBERED": 0}.items():
        monkeypatch.setattr(health, name, value)
    backend.load(FAIR)
    yield
    backend.app.state.monitor.health.close()


def asked(backend):
    answer = backend.client.get("/healthz")
    return answer.status_code, answer.json()


def failing(words):
    return 503, {"error": "unavailable", "message": words, "retry_after": 1}


@contextmanager
def files_limited_to(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql", "pgbouncer"], indirect=True)
def test_it_stores_nothing_and_needs_no_pooled_connection_and_no_shared_thread(backend):
    engine, before = backend.database.engine, backend.rows(tables.settings)

    async def with_no_thread_free():
        threads = anyio.to_thread.current_default_thread_limiter()
        for borrower in range(int(threads.total_tokens)):
            threads.acquire_on_behalf_of_nowait(borrower + 1)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(backend.app)) as client:
            return await asyncio.wait_for(client.get("http://backend/healthz"), 60)

    with ExitStack() as held:
        for _ in range(engine.pool.size()):
            held.enter_context(engine.connect())
        assert loops.run(with_no_thread_free()).json() == OK[1]
    assert backend.rows(tables.settings) == before


@on_sqlite
def test_it_fails_before_a_play_does_when_the_file_has_no_room_to_grow(backend, tmp_path):
    player = backend.player()
    assert (player.play()["chances"], asked(backend)) == (98, OK)
    backend.database.engine.dispose()
    with closing(sqlite3.connect(tmp_path / "funfair.db")) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    # Room for one page, which is not enough for a play.
    with files_limited_to(5000):
        told, played = asked(backend), player.play()
    assert told == failing("The database's disk can't be read or written.")
    assert played["error"] == "unavailable"
    assert asked(backend) == OK
    assert player.play()["chances"] == 97


@on_sqlite
def test_a_full_disk_is_named_though_the_log_file_still_has_room(backend, monkeypatch, caplog):
    full = shutil.disk_usage(".")._replace(free=4096)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: full)
    assert asked(backend) == failing("The database's disk is full.")
    assert [record.cause for record in caplog.records] == ["disk_full"]


@on_sqlite
def test_a_lock_is_a_failure_only_when_nothing_is_committed_for_long(backend, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "funfair.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert [asked(backend), asked(backend)] == [OK, OK]
        monkeypatch.setattr(probe, "LONGEST_LOCK", 0)
        assert asked(backend) == failing("The database is locked by another writer.")
        other.executescript("INSERT INTO settings VALUES ('a', 'b'); BEGIN IMMEDIATE")
        assert asked(backend) == OK


@on_sqlite
def test_a_damaged_table_that_a_play_meets_fails_it_too(backend, tmp_path, monkeypatch, caplog):
    player = backend.player()
    backend.database.engine.dispose()
    with closing(sqlite3.connect(tmp_path / "funfair.db")) as other:
        (page,) = other.execute("SELECT rootpage FROM sqlite_master WHERE name = 'players'").fetchone()
    with (tmp_path / "funfair.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    monkeypatch.setattr(health, "REMEMBERED", 600)
    assert player.play()["error"] == "unavailable"
    assert "The database is damaged (SQLITE_CORRUPT)." in caplog.text
    assert asked(backend) == failing("The database is damaged.")


@on_postgresql
def test_a_read_only_database_fails_it_and_plays_until_it_is_mended(backend, caplog):
    player, name = backend.player(), backend.database.engine.url.database
    with psycopg.connect(backend.url, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        backend.database.engine.dispose()
        assert asked(backend) == failing("The database is read-only.")
        assert player.play()["error"] == "unavailable"
        assert "read-only (ReadOnlySqlTransaction, 25006)" in caplog.messages[-1]
        admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    assert asked(backend) == OK
    assert player.play()["chances"] == 98


@on_postgresql
def test_a_stopped_server_is_named_and_a_restarted_one_is_no_failure(backend, postgres):
    assert asked(backend) == OK
    postgres.stop()
    try:
        assert asked(backend) == failing("The connection to the database was refused.")
    finally:
        postgres.start()
    assert asked(backend) == OK
    postgres.stop()
    postgres.start()
    assert asked(backend) == OK


@on_postgresql
def test_a_check_that_hangs_is_cut_off(backend, monkeypatch):
    assert asked(backend) == OK
    with monkeypatch.context() as patch:
        patch.setattr(probe, "ON_POSTGRESQL", "SELECT pg_sleep(600)")
        patch.setattr(health, "PATIENCE", 0.5)
        assert asked(backend) == failing("The database does not answer in time.")
    monkeypatch.setattr(health, "HUNG", 0)
    assert asked(backend) == OK


@on_sqlite
def test_callers_share_one_check_and_a_slow_one_is_no_failure_while_plays_are_answered(backend, monkeypatch):
    monkeypatch.setattr(health, "PATIENCE", 0.05)
    engine, release, checks, served_at = backend.database.engine, threading.Event(), [], float("-inf")
    event.listen(engine, "connect", lambda *_: checks.append(release.wait(60)))
    watched = health.Health(backend.database, lambda: served_at)

    async def many():
        return {
            cause and cause.name for cause in await asyncio.gather(*(watched.trouble() for _ in range(50)))
        }

    assert loops.run(many()) == {"no_answer"}
    served_at = float("inf")
    assert loops.run(many()) == {None}
    monkeypatch.setattr(health, "PATIENCE", 60)
    monkeypatch.setattr(health, "FRESH", 600)
    release.set()
    assert (loops.run(many()), checks) == ({None}, [True])
    watched.close()


@on_sqlite
def test_the_log_goes_on_naming_a_failure_that_nobody_asks_about(backend, monkeypatch, caplog):
    monkeypatch.setattr(monitor, "RECHECK", 0.01)
    full = shutil.disk_usage(".")._replace(free=0)
    watching = backend.app.state.monitor

    async def wait_until(is_done):
        async with asyncio.timeout(60):
            while not is_done():
                await asyncio.sleep(0.01)

    async def fill_and_free():
        async with watching.running():
            with monkeypatch.context() as patch:
                patch.setattr(shutil, "disk_usage", lambda path: full)
                await watching.health.trouble()
                await wait_until(lambda: len(caplog.records) >= 3)
            await wait_until(lambda: not watching.health.is_in_doubt)

    loops.run(fill_and_free())
    assert {record.cause for record in caplog.records} == {"disk_full"}


@on_postgresql
def test_a_new_worker_waits_for_the_database(backend, postgres, monkeypatch, caplog):
    monkeypatch.setattr(worker_start, "time", SimpleNamespace(sleep=lambda _: postgres.start()))
    postgres.stop()
    service = worker_start.when_database_answers(lambda: Service(backend.database))
    assert service.key("shop") == backend.service.key("shop")
    assert [record.cause for record in caplog.records] == ["connection_refused"]
