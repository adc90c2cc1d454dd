from contextlib import closing

import pytest

from tests.support import postgres as server
from tests.support.backend import Backend


@pytest.fixture(scope="session")
def postgres():
    if server.PROGRAMS is None:
        pytest.skip("needs PostgreSQL's server programs")
    with closing(server.Postgres()) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/funfair.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def backend(database_url, tmp_path):
    backend = Backend(database_url, tmp_path / "fair")
    yield backend
    backend.database.engine.dispose()
