"""A backend in this process, with a clock and dice that a test can set."""

import secrets
import uuid
from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient
from sqlalchemy import select

from funfair.backend import loading
from funfair.backend.app import create_app
from funfair.backend.database import Database
from funfair.backend.service import Service
from funfair.campaign.load import load
from tests.support import campaigns

BACKEND = "id: fair\nbackend: {url: 'http://127.0.0.1:1'}\n"


def migrated(url):
    database = Database(url)
    database.migrate()
    database.engine.dispose()
    return url


@cache
def _empty_sqlite():
    with TemporaryDirectory() as folder:
        migrated(f"sqlite:///{folder}/empty.db")
        return Path(folder, "empty.db").read_bytes()


class Backend:
    def __init__(self, url, folder):
        self.url, self.folder = url, folder
        file = Path(url.removeprefix("sqlite:///"))
        if url.startswith("sqlite") and not file.exists():
            # Copying takes less time than migrating.
            file.write_bytes(_empty_sqlite())
        self.database = Database(url)
        self.database.migrate()
        self.luck = []
        self.set_time("2030-11-05T04:00:00Z")
        self.service = Service(self.database, lambda: self.time, self._below)
        self.app = create_app(self.service)
        self.client = TestClient(self.app)

    def _below(self, limit):
        return self.luck.pop(0) if self.luck else secrets.randbelow(limit)

    def set_time(self, text):
        self.time = datetime.fromisoformat(text).timestamp()

    def load(self, text, files=None):
        loaded = load(campaigns.write(self.folder, text, files))
        assert loaded.campaign, "\n".join(problem.render() for problem in loaded.problems)
        self.service.types.folders[loaded.campaign.id] = self.folder
        return loading.load(self.database, [loaded.campaign], int(self.time))[0]

    def rows(self, table):
        return self.database.run(lambda connection: connection.execute(select(table)).all(), writes=False)

    def player(self, **body):
        answer = self.client.post("/v1/fair/players", json=body or None)
        assert answer.is_success, answer.text
        return Player(self, answer.json()["token"])


class Player:
    def __init__(self, backend, token):
        self.backend = backend
        self.headers = {"Authorization": "Bearer " + token}

    def post(self, route, body, key=None):
        headers = {**self.headers, "Idempotency-Key": key or uuid.uuid4().hex}
        return self.backend.client.post("/v1/fair/" + route, json=body, headers=headers)

    def play(self, roll=None, *tickets, key=None, **body):
        """Gives the answer's JSON, a refusal's too."""
        self.backend.luck[:] = [roll - 1, *tickets] if roll else []
        return self.post("plays", {"page": "board", **body}, key).json()

    @property
    def state(self):
        return self.backend.client.get("/v1/fair/state", headers=self.headers).json()
