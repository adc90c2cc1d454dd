"""Phones that ask whether or not the server keeps up, and what is watched meanwhile."""

import asyncio
import http.client
import json
import statistics
import threading
import time
from collections import Counter, deque
from contextlib import closing, contextmanager

from tests.benchmarks.serving import servers
from tests.benchmarks.slow_phone import row
from tests.stress.lines import BROKEN, TIME_OUT, TIMED_OUT, connect

NAMES = {200: "answered", 503: "refused as busy", TIMED_OUT: "timed out", BROKEN: "lost their connection"}


class Crowd:
    """Sends each request on an idle connection, or a new one. It makes no task or timer for a request."""

    def __init__(self, port, most_connections):
        self.port, self._most = port, most_connections
        self.sent, self.connected, self.statuses = 0, 0, Counter()
        self.delays = []  # of the plays that were answered
        self.longest_refusal = 0
        self._idle, self._opening = deque(), set()
        self._waiting = {}  # by connection, oldest first: when its request was due, and whom to tell

    @property
    def unanswered(self):
        return len(self._waiting) + len(self._opening)

    async def open(self, count):
        """As pages that are waiting for the start have. In steps, to stay within the server's backlog."""
        while (missing := count - len(self._idle)) > 0:
            self._idle += await asyncio.gather(*(connect(self.port) for _ in range(min(missing, 100))))
            await asyncio.sleep(0.02)

    def send(self, request, on_answer=None):
        """False if it would take more connections than it may have."""
        asked = time.monotonic(), on_answer
        while self._idle and not self._idle[0].is_open:
            self._idle.popleft()
        if self._idle:
            self._write(self._idle.popleft(), request, asked)
        elif self.unanswered < self._most:
            self._opening.add(task := asyncio.create_task(self._open_and_write(request, asked)))
            task.add_done_callback(self._opening.discard)
            self.connected += 1
        else:
            return False
        self.sent += 1
        return True

    async def _open_and_write(self, request, asked):
        try:
            connection = await asyncio.wait_for(connect(self.port), TIME_OUT)
        except OSError as error:
            self._count(TIMED_OUT if isinstance(error, TimeoutError) else BROKEN, b"", *asked)
        else:
            self._write(connection, request, asked)

    def _write(self, connection, request, asked):
        self._waiting[connection] = asked
        connection.send(request, self._hear)

    def _hear(self, connection, answer):
        if connection.is_open:
            self._idle.append(connection)
        self._count(*answer, *self._waiting.pop(connection))

    def _count(self, status, body, since, on_answer):
        delay = time.monotonic() - since
        if status == 200:
            self.delays.append(delay)
        elif status == 503 and b'"busy"' in body:
            self.longest_refusal = max(self.longest_refusal, delay)
        elif status > 0:
            status = f"got {status} {body[:60].decode(errors='replace')}"
        self.statuses[status] += 1
        if on_answer:
            on_answer(status, body)

    async def time_out(self):
        """Hangs up on late answers as a page does, until it is cancelled."""
        while True:
            await asyncio.sleep(0.05)
            overdue = time.monotonic() - TIME_OUT
            for connection in [each for each, (since, _) in self._waiting.items() if since < overdue]:
                connection.close(TIMED_OUT)

    def close(self):
        for connection in [*self._idle, *self._waiting]:
            connection.close()

    def report(self):
        for status, count in self.statuses.most_common():
            row(f"  requests that {'were ' * (status in (200, 503))}{NAMES.get(status, status)}", count)
        row("  requests that needed a new connection", self.connected)
        if self.delays:
            row("  wait for an answered play, median", 1000 * statistics.median(self.delays), " ms")
            row("  the longest", 1000 * max(self.delays), " ms")
        row("  the longest wait for a refusal", 1000 * self.longest_refusal, " ms")
        row("  share that timed out", 100 * self.statuses[TIMED_OUT] / self.sent, "%", 1)


@contextmanager
def health_checks(port):
    """As a load balancer makes them, each on a new connection. Gives a list that fills with (seconds, status)."""
    found, done = [], threading.Event()

    def check():
        while True:
            began = time.monotonic()
            with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=TIME_OUT)) as connection:
                try:
                    connection.request("GET", "/healthz")
                    status = connection.getresponse().status
                except OSError:
                    status = BROKEN
            found.append((time.monotonic() - began, status))
            if done.wait(0.1):
                return

    thread = threading.Thread(target=check)
    thread.start()
    try:
        yield found
    finally:
        done.set()
        thread.join()


def report_health(checks):
    seconds = [each for each, _ in checks]
    row(f"  /healthz, median of {len(checks)}", 1000 * statistics.median(seconds), " ms")
    row("  the slowest", 1000 * max(seconds), " ms")
    row("  checks that did not give 200", sum(status != 200 for _, status in checks), "", 0)


def report_chances(database, answered):
    """Once the server has stopped, so that nothing is still under way."""
    states = servers.sql(database, "SELECT CAST(state AS TEXT) FROM players")
    spent = sum(json.loads(state)["purse"]["plays"] for (state,) in states)
    row(f"  chances spent, {spent:,}, off the {answered:,} plays answered by", abs(spent - answered), "", 0)
