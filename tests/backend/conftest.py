from contextlib import closing

import pytest

from funfair.backend.dashboard import figures
from funfair.backend.rooms import bounds, notices
from tests.support import pgbouncer as pooler
from tests.support import postgres as server
from tests.support.backend import Backend, migrated
from tests.support.rooms import Rooms


@pytest.fixture(scope="session")
def postgres():
    if server.PROGRAMS is None:
        pytest.skip("needs PostgreSQL's server programs")
    with closing(server.Postgres()) as running:
        yield running


@pytest.fixture(scope="session")
def pgbouncer(postgres):
    if pooler.PROGRAM is None:
        pytest.skip("needs PgBouncer")
    with closing(pooler.PgBouncer(postgres)) as running:
        yield running


@pytest.fixture(scope="session")
def empty_tables(postgres):
    return migrated(postgres.new_database())


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/funfair.db"
    like = request.getfixturevalue("empty_tables") if "backend" in request.fixturenames else "template1"
    direct = request.getfixturevalue("postgres").new_database(like)
    return request.getfixturevalue("pgbouncer").address_of(direct) if request.param == "pgbouncer" else direct


@pytest.fixture
def backend(database_url, tmp_path, monkeypatch):
    # Its clock stands still, so figures that a busy machine was slow to count would be kept for good.
    monkeypatch.setattr(figures, "SLOW", float("inf"))
    backend = Backend(database_url, tmp_path / "fair")
    yield backend
    backend.database.engine.dispose()


@pytest.fixture
def rooms(backend, monkeypatch):
    quick = {"BOT_PAUSE": 0.001, "BOT_STEP": 0.001, "LOBBY_PAUSE": 0.005, "POLL": 0.005}
    # These run by the real clock, and must not run out on a busy machine.
    patient = {"HELLO_WITHIN": 60, "LATE": 30, "LINES_WITHIN": 600}
    for name, value in {**quick, **patient, "MESSAGES_A_SECOND": 10_000}.items():
        monkeypatch.setattr(bounds, name, value)
    monkeypatch.setattr(notices, "RETRY_SECONDS", 0.1)
    with Rooms(backend) as rooms:
        yield rooms
