"""Many clients play while a worker is killed and PostgreSQL crashes. Then comes a rush, and a restart in its midst."""

import asyncio
import json
import time
import uuid
from contextlib import closing
from random import Random

import psycopg
from psycopg.rows import dict_row

from tests.stress import rig
from tests.stress.lines import BROKEN, TIME_OUT, TIMED_OUT, Line, request
from tests.stress.record import CHANCES, Record, campaign
from tests.stress.retries import Retries
from tests.support import loops
from tests.support.postgres import Postgres
from tests.support.receiver import Receiver

TABLES = ("players", "answers", "wins", "stock", "codes", "outbox")
SILENCES = {BROKEN: "a broken connection", TIMED_OUT: "a time-out"}


class Storm:
    def __init__(self, record, server, postgres):
        self.record, self.size, self.server, self.postgres = record, record.size, server, postgres
        self.fault, self.luck = "none", Random(0)
        self.under_way = set()  # a mark for each request that waits for its answer
        self.excused = set()  # the plays that were answered, or whose answer an earlier fault may have lost

    async def join(self, count):
        tokens = []

        async def join(line, _):
            answer = await self.insist(line, request("POST", "/v1/fair/players", b"{}"))
            tokens.append(json.loads(answer.body)["token"])

        await self.share(range(count), join, self.size.clients)
        return tokens

    async def run(self):
        tokens, board = await self.join(self.size.plays // CHANCES), ("plays", {"page": "board"})
        # A player's plays are side by side, so they race. Each player tries one more than they may.
        plays = list(
            enumerate((token, uuid.uuid4().hex, *board) for token in tokens for _ in range(CHANCES + 1))
        )
        crash, rush, calm = (int(share * len(plays)) for share in (0.3, 0.4, 0.85))
        # However long a fault takes to come, there are plays left to meet it.
        crashed, stopped = asyncio.Event(), asyncio.Event()
        await asyncio.gather(
            self.share(plays[:crash], self.play, self.size.clients),
            self.share(plays[crash:rush], self.play, self.size.clients, crashed),
            self.break_things(crash, crashed),
        )
        self.fault, self.record.rush = "rush", calm - rush
        await asyncio.gather(
            self.restart_in_the_rush(stopped),
            self.share(plays[rush:calm], self.play, self.record.rush),
            self.share(plays[calm:], self.play, self.size.clients, stopped),
        )

    async def share(self, jobs, do, clients, after=None):
        async def client():
            with closing(Line(self.server.port)) as line:
                for job in queue:
                    await do(line, job)

        if after:
            await after.wait()
        queue = iter(jobs)
        await asyncio.gather(*(client() for _ in range(clients)))

    async def play(self, line, job):
        number, (token, key, route, body) = job
        play, sent = (token.partition(".")[0], key), time.monotonic()
        asked = request("POST", "/v1/fair/" + route, json.dumps(body).encode(), token, key), play
        self.record.asked[play] = body
        if number % 20 == 0:
            with closing(Line(line.port)) as second:
                answers = await asyncio.gather(self.insist(line, *asked), self.insist(second, *asked))
        else:
            answers = [await self.insist(line, *asked) for _ in range(2 if number % 10 == 0 else 1)]
        self.record.heard[play] = [(status, json.loads(body)) for status, body in answers]
        self.record.times[play] = sent, time.monotonic()

    async def insist(self, line, asked, play=None):
        """As the page does: the same key until there is an answer."""
        retries = Retries(self.luck)
        while True:
            self.under_way.add(mark := object())
            answer = await line.ask(asked, TIME_OUT)
            self.under_way.remove(mark)
            if answer.status not in (*SILENCES, 503):
                assert answer.status in (200, 409), (answer, self.server.log.read_text()[-3000:])
                self.excused.add(play)
                return answer
            wrong = SILENCES.get(answer.status) or json.loads(answer.body)["error"]
            self.record.retried[self.fault, wrong] += 1
            if answer.status == TIMED_OUT or (self.fault in ("worker", "database") and wrong != "busy"):
                self.excused.add(play)
            await asyncio.sleep(self.size.pace * retries.delay_after(answer.body))

    async def break_things(self, plays, crashed):
        heard, retried = self.record.heard, self.record.retried
        await _until(lambda: len(heard) >= 0.3 * plays)
        self.fault = "worker"
        self.server.kill_busiest_worker()
        await _until(lambda: len(heard) >= 0.7 * plays)
        self.fault = "database"
        await asyncio.to_thread(self.postgres.stop, "immediate")
        crashed.set()
        await _until(lambda: retried["database", "unavailable"])
        await asyncio.to_thread(self.postgres.start)

    async def restart_in_the_rush(self, stopped):
        record, before = self.record, len(self.record.heard)
        if self.size.stalls:
            with psycopg.connect(self.server.database) as connection:
                connection.execute("LOCK TABLE players")
                await _until(lambda: record.retried["rush", "busy"])
        else:
            await _until(lambda: len(record.heard) >= before + record.rush / 2)
        self.fault = "restart"
        record.exit_status = await asyncio.to_thread(self.server.stop)
        last = set(self.under_way)
        await _until(lambda: last.isdisjoint(self.under_way))
        stored = await asyncio.to_thread(read, self.server.database, "answers")
        record.unanswered = {(row["player"], row["key"]) for row in stored} - self.excused
        stopped.set()
        await asyncio.to_thread(self.server.start)


async def _until(happened):
    while not happened():
        await asyncio.sleep(0.005)


def weather(folder, size):
    record = Record(size)
    with closing(Postgres(durable=True)) as postgres, closing(Receiver()) as receiver:
        url, source = postgres.new_database(), campaign(folder / "fair", size.limits, receiver.url)
        with rig.backend(source, url, size.workers, folder / "log") as server:
            started = time.monotonic()
            loops.run(asyncio.wait_for(Storm(record, server, postgres).run(), size.patience))
            record.seconds = time.monotonic() - started
            deadline = time.monotonic() + size.webhook_patience
            while time.monotonic() < deadline and read(url, "outbox"):
                time.sleep(1)
        record.tables = {table: read(url, table) for table in TABLES}
        record.delivered = receiver.events
        record.recovered = "automatic recovery in progress" in (postgres.folder / "log").read_text()
    return record


def read(url, table):
    with psycopg.connect(url, row_factory=dict_row) as connection:
        return connection.execute(f"SELECT * FROM {table}").fetchall()
