"""Many clients play while a worker is killed and PostgreSQL crashes."""

import asyncio
import json
import time
import uuid
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field

import psycopg
from psycopg.rows import dict_row

from tests.stress import rig
from tests.stress.lines import Line
from tests.support import campaigns, loops
from tests.support.postgres import Postgres
from tests.support.receiver import Receiver

CHANCES = 10
TABLES = ("players", "answers", "wins", "stock", "codes", "outbox")


@dataclass
class Record:
    """What the clients saw, and what the database held afterwards."""

    plays: int
    heard: dict = field(default_factory=dict)  # by player and key: each (status, body)
    retried: Counter = field(default_factory=Counter)  # by the latest fault and the status
    tables: dict = field(default_factory=dict)
    delivered: list = field(default_factory=list)
    recovered: bool = False
    seconds: float = 0

    @property
    def limits(self):
        """Each prize is drawn in 20% of plays, so the codes run out after both faults."""
        return {
            "phone": 3,
            "mug": self.plays // 20,
            "voucher": self.plays * 12 // 100,
            "daily": self.plays // 12,
        }


def campaign(folder, limits, webhook):
    draw = "{draw: {phone: 20%, mug: 20%, voucher: 20%, daily: 20%}}"
    text = f"""
    id: fair
    title: Stress
    timezone: UTC
    chances: {{per_day: {CHANCES}, total: {CHANCES}}}
    backend: {{url: 'http://127.0.0.1:1', webhooks: '{webhook}', {rig.LIMITS}}}
    prizes:
      phone: {{name: Phone, stock: {limits["phone"]}, per_player: 1}}
      mug: {{name: Mug, stock: {limits["mug"]}, fallback: sticker}}
      voucher: {{name: Voucher, codes: codes.txt}}
      daily: {{name: Daily, per_day: {limits["daily"]}}}
      sticker: {{name: Sticker, per_player: 1}}
    pages:
      - {{id: board, type: dice, columns: 3, rows: 3, cells: {{{", ".join(f"{cell}: {draw}" for cell in range(8))}}}}}
    """
    return campaigns.write(
        folder, text, {"codes.txt": "".join(f"V{n:06}\n" for n in range(limits["voucher"]))}
    )


class Storm:
    def __init__(self, record, server, postgres, clients):
        self.record, self.server, self.postgres = record, server, postgres
        self.lines = [Line(server.port) for _ in range(clients)]
        self.fault = "none"
        self.crashed = asyncio.Event()

    async def run(self):
        tokens = []

        async def join(line, _):
            tokens.append(json.loads((await self.insist(line, "/v1/fair/players"))[1])["token"])

        await self.share(range(self.record.plays // CHANCES), join)
        # A player's plays are side by side, so they race. Each player tries one more than they may.
        plays = [(token, uuid.uuid4().hex) for token in tokens for _ in range(CHANCES + 1)]
        await asyncio.gather(self.share(enumerate(plays), self.play), self.faults(len(plays)))
        for line in self.lines:
            line.close()

    async def share(self, jobs, do):
        async def client(line):
            for job in queue:
                await do(line, job)

        queue = iter(jobs)
        await asyncio.gather(*map(client, self.lines))

    async def play(self, line, job):
        number, (token, key) = job
        request = "/v1/fair/plays", b'{"page":"board"}', token, key
        # However long the crash takes to come, there are plays left to meet it.
        if number > 0.9 * self.record.plays:
            await self.crashed.wait()
        if number % 20 == 0:
            with closing(Line(line.port)) as second:
                answers = await asyncio.gather(self.insist(line, *request), self.insist(second, *request))
        else:
            answers = [await self.insist(line, *request) for _ in range(2 if number % 10 == 0 else 1)]
        self.record.heard[token.partition(".")[0], key] = [
            (status, json.loads(body)) for status, body in answers
        ]

    async def insist(self, line, *request):
        """As the page does: the same key until there is an answer."""
        while (answer := await line.post(*request))[0] in (0, 503):
            self.record.retried[self.fault, answer[0]] += 1
            await asyncio.sleep(0.2)
        assert answer[0] in (200, 201, 409), (answer, self.server.log.read_text()[-3000:])
        return answer

    async def faults(self, plays):
        async def after(share):
            await _until(lambda: len(self.record.heard) >= plays * share)

        await after(0.2)
        self.fault = "worker"
        self.server.kill_busiest_worker()
        await _until(lambda: self.record.retried["worker", 0])
        await after(0.4)
        self.fault = "database"
        await asyncio.to_thread(self.postgres.stop, "immediate")
        self.crashed.set()
        await _until(lambda: self.record.retried["database", 503])
        await asyncio.to_thread(self.postgres.start)


async def _until(happened):
    while not happened():
        await asyncio.sleep(0.005)


def weather(folder, plays, clients, workers, patience, webhook_patience=0):
    """Both kinds of patience are in seconds."""
    record = Record(plays)
    with closing(Postgres(durable=True)) as postgres, closing(Receiver()) as receiver:
        url, source = postgres.new_database(), campaign(folder / "fair", record.limits, receiver.url)
        with rig.backend(source, url, workers, folder / "log") as server:
            started = time.monotonic()
            loops.run(asyncio.wait_for(Storm(record, server, postgres, clients).run(), patience))
            record.seconds = time.monotonic() - started
            deadline = time.monotonic() + webhook_patience
            while time.monotonic() < deadline and _read(url, "outbox"):
                time.sleep(1)
        record.tables = {table: _read(url, table) for table in TABLES}
        record.delivered = receiver.events
        record.recovered = "automatic recovery in progress" in (postgres.folder / "log").read_text()
    return record


def _read(url, table):
    with psycopg.connect(url, row_factory=dict_row) as connection:
        return connection.execute(f"SELECT * FROM {table}").fetchall()
