"""Today's backend and the release's, their databases, and the CPU that they use."""

import os
import sqlite3
import subprocess
import time
import uuid
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg

from tests.stress import rig

RELEASE = "7064e1f"
SPEED_UPS = ("uvloop", "httptools")
DATABASES = ("PostgreSQL", "SQLite")


def new_database(kind, postgres, folder):
    return postgres.new_database() if kind == "PostgreSQL" else f"sqlite:///{folder}/{uuid.uuid4().hex}.db"


def sql(database, statement):
    """Gives its rows, if it has any."""
    if database.startswith("sqlite"):
        connection = sqlite3.connect(database.removeprefix("sqlite:///"), timeout=30, isolation_level=None)
    else:
        connection = psycopg.connect(database, autocommit=True)
    with closing(connection):
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def today(campaign, database, folder, workers=1, **environment):
    # An installed package has its bytecode.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "FUNFAIR_CACHE": str(folder / "cache")}
    return rig.backend(campaign, database, workers, folder / f"{uuid.uuid4().hex}.log", environment)


@contextmanager
def release(campaign, database, folder, workers=1, *, speed_ups=False):
    """From git, on today's libraries. It did not install uvloop and httptools, so they are hidden unless asked for."""
    source, hidden = folder / RELEASE, folder / "hidden"
    if not source.exists():
        source.mkdir()
        command = ["git", "archive", RELEASE, "generator", "templates", "assets"]
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[3])
        subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
        hidden.mkdir()
        for name in SPEED_UPS:
            (hidden / f"{name}.py").write_text("raise ImportError\n")
    path = [source / "generator", *([] if speed_ups else [hidden])]
    with today(campaign, database, folder, workers, PYTHONPATH=os.pathsep.join(map(str, path))) as server:
        assert (source / "generator/funfair/backend/__pycache__").exists(), (
            "Other code than the release's ran."
        )
        mapped = Path(f"/proc/{(server.workers() or [server.process.pid])[0]}/maps").read_text()
        assert all((f"/{name}/" in mapped) == speed_ups for name in SPEED_UPS)
        yield server


def postmaster(postgres):
    return int((postgres.folder / "data/postmaster.pid").read_text().split()[0])


class Cpu:
    """The CPU time of a process and its children, from now on."""

    def __init__(self, pid):
        self._pid = pid
        self._before = self._read()

    def _read(self):
        found = {}
        for pid in rig.family(self._pid):
            with suppress(OSError):
                # The clock that clock_getcpuclockid(3) gives on Linux. /proc counts only hundredths of a second.
                found[pid] = time.clock_gettime(~pid << 3 | 2)
        return found

    def microseconds(self):
        return 1e6 * sum(seconds - self._before.get(pid, 0) for pid, seconds in self._read().items())
