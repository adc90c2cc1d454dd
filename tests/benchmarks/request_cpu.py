"""The CPU of one worker, and of PostgreSQL, for each kind of request, 32 at a time."""

import asyncio
import itertools
import json
from functools import partial

import psycopg

from tests.benchmarks.serving import clients, fairs, servers
from tests.benchmarks.slow_phone import medians
from tests.stress.lines import Line, request

CLIENTS = 32
SEEN = b'{"pages":["board"],"result":null,"games":[]}'
ASKS = "Access-Control-Request-Method: POST\r\nAccess-Control-Request-Headers: authorization,content-type,idempotency-key\r\n"


async def measure(server, postgres, seconds, requests, **options):
    worker, database = servers.Cpu(server.process.pid), servers.Cpu(servers.postmaster(postgres))
    asked = await clients.keep_asking(server.port, requests, CLIENTS, seconds, **options)
    return {
        "worker": worker.microseconds() / asked.count,
        "database": database.microseconds() / asked.count,
        "rate": asked.rate,
        "bytes": len(asked.bodies[-1]),
    }


async def while_full(server, plays, measuring):
    """A lock holds up the plays that are under way, so the worker has nothing to do but refuse."""
    with psycopg.connect(server.database) as connection:
        connection.execute("LOCK TABLE players")
        lines = [Line(server.port) for _ in range(300)]
        held = [asyncio.create_task(line.ask(next(plays), patience=60)) for line in lines]
        first = await next(asyncio.as_completed(held))
        assert json.loads(first.body)["error"] == "busy", first
        figures = await measuring(plays, status=503)
    await asyncio.gather(*held)
    for line in lines:
        line.close()
    return figures


def run(folder, postgres, trial):
    players, seconds, rounds = (64, 0.3, 1) if trial else (1000, 1, 5)
    campaigns = [fairs.usual(folder), fairs.always_winning(folder, "sure", prizes=1, codes=30_000)]
    with servers.today(campaigns, postgres.new_database(), folder) as server:
        tokens = clients.join(server, players)
        plays, wins = clients.plays(tokens), clients.plays(clients.join(server, players, "sure"), "sure")
        preflights = itertools.repeat(request("OPTIONS", "/v1/fair/plays", headers=ASKS))
        measuring = partial(measure, server, postgres, seconds)

        openings = itertools.repeat(request("POST", "/v1/fair/players?state&page=board"))

        # A page is counted once for a player, so these two need new ones.
        def first_plays():
            new = clients.join(server, players // 2)
            return itertools.islice(clients.plays(new, body=b'{"page":"board","seen":%s}' % SEEN), len(new))

        def views():
            new = clients.join(server, players // 2)
            return iter([request("POST", "/v1/fair/views", SEEN, token) for token in new])

        variants = {
            "POST players": lambda: clients.run(measuring(clients.arrivals())),
            "the same with state, as a page opens": lambda: clients.run(measuring(openings)),
            "GET state": lambda: clients.run(measuring(clients.states(tokens))),
            "a play, of which one in four wins": lambda: clients.run(measuring(plays)),
            "the same, each on a new connection": lambda: clients.run(measuring(plays, reuse=1)),
            "a first play, with a page seen": lambda: clients.run(measuring(first_plays())),
            "a play that wins a code": lambda: clients.run(measuring(wins)),
            "POST views": lambda: clients.run(measuring(views(), status=204)),
            "a preflight": lambda: clients.run(measuring(preflights, status=204)),
        }
        medians(variants, 1)  # Fills the pool and the caches.
        found = medians(variants, rounds)
        print(f"{'':<40}{'worker':>12}{'PostgreSQL':>14}{'a second':>12}{'body':>12}")
        for name, figures in found.items():
            show(name, figures)
        show("503 busy", clients.run(while_full(server, plays, measuring)))


def show(name, figures):
    line = "{worker:>9,.0f} µs{database:>11,.0f} µs{rate:>12,.0f}{bytes:>10,.0f} B".format(**figures)
    print(f"{name:<40}{line}", flush=True)
