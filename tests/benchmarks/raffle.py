"""Closing, drawing and auditing a raffle of a million entries, against one of a tenth of that."""

import json

from tests.benchmarks.command import timed
from tests.benchmarks.serving import servers
from tests.benchmarks.slow_phone import row
from tests.support.backend import BACKEND, Backend
from tests.support.raffles import FILES, RAFFLE, SOURCE

# Every player has one play, which is the most entrants that so many entries can have.
PLAYERS = """WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
INSERT INTO players (id, campaign, channel, created_at, state)
SELECT '0000000' || (100000000000000000 + n), 'fair', '', 0, '{state}' FROM numbers"""
PLAYS = """INSERT INTO answers (player, key, request, answer, campaign, kind, day)
SELECT id, 'key', '', '{}', 'fair', 'play', 1 FROM players"""
STATE = {"purse": {"day": 1, "used": 1, "earned": 0, "plays": 1}, "won": {}}


def run(folder, postgres, trial):
    most = 20_000 if trial else 1_000_000
    fair = folder / "fair"
    for kind in servers.DATABASES:
        print(kind)
        few, many = (
            held(fair, servers.new_database(kind, postgres, folder), folder / f"{kind}-{count}", count)
            for count in (most // 10, most)
        )
        for step, used in many.items():
            row(f"{step} {most:,} entries", used["seconds"], " s")
            row("  peak memory", used["peak"] / 1e6, " MB")
            row("  memory against a tenth of them", used["peak"] / few[step]["peak"], "x", at_most=1.25)
            row("  time against a tenth of them", used["seconds"] / few[step]["seconds"], "x", at_most=12)


def held(fair, database, out, count):
    backend = Backend(database, fair)
    backend.load(RAFFLE + BACKEND, FILES)
    backend.database.engine.dispose()
    servers.sql(database, PLAYERS.format(count=count, state=json.dumps(STATE)))
    servers.sql(database, PLAYS)
    servers.sql(database, "ANALYZE")
    raffle = fair.parent, "backend", "raffle", fair, "final", "--database", database, "-o", out
    used = {
        "close": timed(*raffle, "--close", "--source", SOURCE),
        "draw": timed(*raffle, "--seed", "4 8 15 16 23 42"),
        "audit": timed(fair.parent, "audit", out),
    }
    assert json.loads((out / "result.json").read_text())["entries"] == count
    assert servers.sql(database, "SELECT count(*) FROM wins") == [(2,)]
    return used
