"""A real PostgreSQL of the tests' own, on a free loopback port."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.support.ports import reserved_port

_FOUND = shutil.which("initdb") or max(
    map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None
)
PROGRAMS = Path(_FOUND).resolve().parent if _FOUND else None


class Postgres:
    """`durable` is for tests that crash it or time it. The others need not wait for the disk."""

    def __init__(self, *, durable=False):
        self.folder, self.port, self.durable = Path(tempfile.mkdtemp()), reserved_port(), durable
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run(
            "initdb", "--auth=trust", "--username=funfair", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        self.start()

    def _run(self, program, *arguments):
        command = [PROGRAMS / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}" + ("" if self.durable else " -F")
        self._run("pg_ctl", "-w", "-l", self.folder / "log", "-o", options, "start")

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "-w", "-m", mode, "stop")

    def new_database(self, like="template1"):
        """`like` is the address of one to copy."""
        name, server = "test_" + uuid.uuid4().hex, f"postgresql://funfair@127.0.0.1:{self.port}/"
        with psycopg.connect(server + "postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {like.removeprefix(server)}")
        return server + name

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)
