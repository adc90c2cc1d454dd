"""Players' requests as bytes, and clients that each wait for one answer before they ask again."""

import asyncio
import itertools
import json
import math
import secrets
import statistics
import time
from contextlib import closing
from typing import NamedTuple

from tests.stress.lines import Line, request


def run(coroutine):
    import uvloop  # Windows has none, and skips these benchmarks.

    return uvloop.run(coroutine)


def arrivals(campaign="fair"):
    return itertools.repeat(request("POST", f"/v1/{campaign}/players", b"{}"))


def plays(tokens, campaign="fair", body=b'{"page":"board"}'):
    """Without end, by each player in turn, and each under a new key."""
    path, start = f"/v1/{campaign}/plays", secrets.token_hex(8)
    forms = [request("POST", path, body, token, f"{start}%016x") for token in tokens]
    return (form % number for number, form in enumerate(itertools.cycle(forms)))


def states(tokens, campaign="fair"):
    return itertools.cycle([request("GET", f"/v1/{campaign}/state", token=token) for token in tokens])


class Round(NamedTuple):
    bodies: list
    delays: list
    seconds: float

    @property
    def count(self):
        return len(self.bodies)

    @property
    def rate(self):
        return self.count / self.seconds

    @property
    def median_ms(self):
        return 1000 * statistics.median(self.delays)


async def keep_asking(port, requests, clients, seconds=math.inf, *, status=200, reuse=math.inf):
    """Until the requests or the seconds run out. A connection is replaced after `reuse` requests."""
    bodies, delays, began = [], [], time.monotonic()

    async def client():
        with closing(Line(port)) as line:
            for number, each in enumerate(requests, 1):
                sent = time.monotonic()
                answer = await line.ask(each, patience=60)
                assert answer.status == status, answer
                bodies.append(answer.body)
                delays.append((now := time.monotonic()) - sent)
                if now - began >= seconds:
                    return
                if number % reuse == 0:
                    line.close()

    await asyncio.gather(*(client() for _ in range(clients)))
    return Round(bodies, delays, time.monotonic() - began)


def closed_loop(server, requests, clients, seconds=math.inf, **options):
    return run(keep_asking(server.port, requests, clients, seconds, **options))


def join(server, count, campaign="fair"):
    """The tokens of so many new players."""
    joined = closed_loop(server, itertools.islice(arrivals(campaign), count), min(count, 16))
    return [json.loads(body)["token"] for body in joined.bodies]
