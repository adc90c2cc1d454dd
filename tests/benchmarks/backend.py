"""Plays a second on two workers and PostgreSQL, with a million stored against none."""

import json
import random
from contextlib import ExitStack
from functools import partial

import psycopg

from funfair.backend import players
from funfair.backend.database import Database
from funfair.backend.service import Service
from tests.benchmarks.serving import clients, fairs, servers
from tests.benchmarks.slow_phone import medians, row

WORKERS, CLIENTS = 2, 32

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
    FROM generate_series(0, (SELECT 5 * count(*)::int - 1 FROM players)) n""",
    f"""INSERT INTO wins (id, campaign, player, prize, name, page, at, day, number, code, test)
    SELECT md5(n::text), 'fair', {PLAYER.format("n / 5")}, CASE WHEN n % 16 = 0 THEN 'voucher' ELSE 'coupon' END, 'Prize', 'board',
      1700000000, 19675 + n / 50000, 1 + n % 5 / 4, CASE WHEN n % 16 = 0 THEN 'OLD' || n ELSE 'FIVE' END, false
    FROM generate_series(0, (SELECT 5 * count(*)::int - 1 FROM players), 4) n""",
    "INSERT INTO codes (campaign, code, prize, given) SELECT campaign, code, prize, true FROM wins WHERE prize = 'voucher'",
    "INSERT INTO stock (campaign, prize, won, day, won_that_day) SELECT campaign, prize, count(*), 0, 0 FROM wins GROUP BY 1, 2",
]


def filled(postgres, count, active, history=()):
    """A database, and the tokens of players from all over its tables."""
    database = Database(url := postgres.new_database())
    database.migrate()
    service = Service(database)
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(PLAYERS, [json.dumps(players.new_state()), count])
        for statement in history:
            connection.execute(statement)
        if history:
            # As autovacuum would have by now. Left to itself, it would run during the measurement.
            connection.execute("VACUUM ANALYZE players, answers, wins, codes")
        connection.execute("CHECKPOINT")
        ids = [each for (each,) in connection.execute("SELECT id FROM players ORDER BY id")]
    tokens = [players.token_for(service, "fair", each) for each in random.Random(0).sample(ids, active)]
    database.engine.dispose()
    return url, tokens


def measure(server, plays, postgres, seconds):
    cpus = servers.Cpu(server.process.pid), servers.Cpu(servers.postmaster(postgres))
    # A new connection now and then, or one worker might keep all the clients for a whole round.
    played = clients.closed_loop(server, plays, CLIENTS, seconds, reuse=10)
    return {"rate": played.rate, "cpu": sum(cpu.microseconds() for cpu in cpus) / played.count}


def run(folder, postgres, trial):
    stored, active, seconds, rounds = (5000, 100, 0.3, 1) if trial else (1_000_000, 10_000, 2, 7)
    fair, variants = fairs.usual(folder), {}
    with ExitStack() as stack:
        for name, (url, tokens) in {
            "plays": filled(postgres, active, active),
            f"plays with {stored:,} stored": filled(postgres, stored // 5, active, HISTORY),
        }.items():
            server = stack.enter_context(servers.today(fair, url, folder, WORKERS))
            variants[name] = partial(measure, server, clients.plays(tokens), postgres, seconds)
        medians(variants, 1)  # Fills the pools and the caches.
        found = medians(variants, rounds)
    for name, figures in found.items():
        row(f"{name}, a second", figures["rate"])
        row(f"{name}, CPU of server and database", figures["cpu"], " µs")
    none, many = (figures["rate"] for figures in found.values())
    row(f"plays with {stored:,} stored, against none", many / none, "x", at_least=0.8)
