"""Plays a second on PostgreSQL, beside a bare route with one INSERT."""

import asyncio
import itertools
import json
import os
import random
import sys
import time
import uuid
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psycopg

from funfair.backend import players
from funfair.backend.database import Database
from funfair.backend.service import Service
from tests.benchmarks.slow_phone import medians, row
from tests.stress import bare, rig
from tests.support import campaigns, loops
from tests.support.postgres import PROGRAMS, Postgres

WORKERS, CLIENTS, SECONDS, ROUNDS = 2, 32, 2, 7
STORED, ACTIVE = 1_000_000, 10_000

# About one play in four wins.
FAIR = f"""
id: fair
title: Benchmark
timezone: Asia/Shanghai
chances: {{per_day: 100}}
backend: {{url: 'http://127.0.0.1:1', {rig.LIMITS}}}
prizes:
  phone: {{name: Phone, stock: 3, per_player: 1}}
  mug: {{name: Mug, stock: 500000, per_day: 100000, fallback: coupon}}
  voucher: {{name: Voucher, codes: codes.txt}}
  coupon: {{name: Coupon, code: FIVE}}
pages:
  - id: board
    type: dice
    columns: 5
    rows: 5
    cells:
      2: {{prize: coupon}}
      4: {{chances: 1}}
      6: {{prize: voucher}}
      8: {{draw: {{phone: 1%, mug: 50%}}}}
      10: {{jump: -3}}
      12: {{prize: coupon}}
      14: {{draw: {{voucher: 20%, mug: 30%}}}}
"""

# Ids as `players.create` makes them, five plays to a player, and a code for every fourth win.
PLAYER = "lpad(to_hex(1700000000 + {0}), 9, '0') || left(md5(({0})::text), 16)"
WIN = """jsonb_build_object('id', md5(n::text), 'prize', 'coupon', 'name', 'Coupon', 'page', 'board', 'at', 1700000000, 'code', 'FIVE', 'link', null)"""
PLAYERS = f"""INSERT INTO players (id, campaign, channel, created_at, state)
    SELECT {PLAYER.format("n")}, 'fair', '', 1700000000 + n, %s::json FROM generate_series(0, %s::int - 1) n"""
HISTORY = [
    f"""INSERT INTO answers (player, key, request, answer, campaign, kind, day)
    SELECT {PLAYER.format("n / 5")}, md5(n::text), md5('request'),
      ('{{"start": 1, "roll": 4, "position": 5, "extra": 0, "missed": null, "chances": 2, "renews": 1700006400, "now": 1700000000, "win": '
        || CASE WHEN n % 4 = 0 THEN {WIN}::text ELSE 'null' END || '}}')::json, 'fair', 'play', 19675 + n / 50000
    FROM generate_series(0, {STORED - 1}) n""",
    f"""INSERT INTO wins (id, campaign, player, prize, name, page, at, day, number, code, test)
    SELECT md5(n::text), 'fair', {PLAYER.format("n / 5")}, CASE WHEN n % 16 = 0 THEN 'voucher' ELSE 'coupon' END, 'Prize', 'board',
      1700000000, 19675 + n / 50000, 1 + n % 5 / 4, CASE WHEN n % 16 = 0 THEN 'OLD' || n ELSE 'FIVE' END, false
    FROM generate_series(0, {STORED - 1}, 4) n""",
    "INSERT INTO codes (campaign, code, prize, given) SELECT campaign, code, prize, true FROM wins WHERE prize = 'voucher'",
    "INSERT INTO stock (campaign, prize, won, day, won_that_day) SELECT campaign, prize, count(*), 0, 0 FROM wins GROUP BY 1, 2",
]


def filled(postgres, count, history=()):
    """A database, and the tokens of players from all over its tables."""
    database = Database(url := postgres.new_database())
    database.migrate()
    service = Service(database)
    bare.ROWS.create(database.engine)
    database.engine.dispose()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(PLAYERS, [json.dumps(players.new_state()), count])
        for statement in history:
            connection.execute(statement)
        if history:
            # As autovacuum would have by now. Left to itself, it would run during the measurement.
            connection.execute("VACUUM ANALYZE players, answers, wins, codes")
        connection.execute("CHECKPOINT")
        ids = [each for (each,) in connection.execute("SELECT id FROM players ORDER BY id")]
    return url, itertools.cycle(
        [players.token_for(service, "fair", each) for each in random.Random(0).sample(ids, ACTIVE)]
    )


def cpu_seconds(parent):
    """Of a process's children, on Linux."""
    ticks = 0
    for child in Path(f"/proc/{parent}/task/{parent}/children").read_text().split():
        with suppress(OSError):
            ticks += sum(map(int, Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()[11:13]))
    return ticks / os.sysconf("SC_CLK_TCK")


def measure(server, tokens, postgres):
    async def client(deadline):
        count = 0
        while time.monotonic() < deadline:
            # A new connection now and then, or one worker might keep all the clients for a whole round.
            with closing(rig.Line(server.port)) as line:
                for _ in range(10):
                    status, body = await line.post(
                        "/v1/fair/plays", b'{"page":"board"}', next(tokens), uuid.uuid4().hex
                    )
                    assert status == 200, (status, body)
                    count += 1
                    if time.monotonic() >= deadline:
                        break
        return count

    async def load():
        return sum(await asyncio.gather(*(client(started + SECONDS) for _ in range(CLIENTS))))

    parents = server.process.pid, (postgres.folder / "data/postmaster.pid").read_text().split()[0]
    before, started = sum(map(cpu_seconds, parents)), time.monotonic()
    count = loops.run(load())
    return {
        "rate": count / (time.monotonic() - started),
        "cpu": (sum(map(cpu_seconds, parents)) - before) / count * 1e6,
    }


def at_least(measure, value, target):
    print(f"{measure:<62}{value:>10.3f}x    at least {target}x: {'met' if value >= target else 'MISSED'}")


def run(browser, folder):
    if PROGRAMS is None or sys.platform != "linux":
        print("Skipped: it needs Linux and PostgreSQL's server programs.")
        return
    fair = campaigns.write(folder / "fair", FAIR, {"codes.txt": "".join(f"V{n:06}\n" for n in range(20_000))})
    with closing(Postgres(durable=True)) as postgres, ExitStack() as stack:
        (new, few), (old, many) = filled(postgres, ACTIVE), filled(postgres, STORED // 5, HISTORY)
        uvicorn = ["uvicorn", "--factory", "tests.stress.bare:create_app", "--no-access-log"]
        yardstick = stack.enter_context(rig.server(uvicorn, new, WORKERS, folder / "bare.log"))
        fresh = stack.enter_context(rig.backend(fair, new, WORKERS, folder / "new.log"))
        full = stack.enter_context(rig.backend(fair, old, WORKERS, folder / "old.log"))
        variants = {
            "bare route": lambda: measure(yardstick, few, postgres),
            "plays": lambda: measure(fresh, few, postgres),
            "plays with a million stored": lambda: measure(full, many, postgres),
        }
        medians(variants, 1)  # Fills the pools and the caches.
        found = medians(variants, ROUNDS)
    for name, figures in found.items():
        row(f"{name}, a second", figures["rate"])
        row(f"{name}, CPU of server and database for each", figures["cpu"], " µs")
    insert, plays, million = (figures["rate"] for figures in found.values())
    at_least("plays against the bare route", plays / insert, 0.35)
    at_least("plays with a million stored, against none", million / plays, 0.8)
