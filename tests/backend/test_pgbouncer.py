"""Behind a real PgBouncer in transaction mode."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import psycopg
import pytest

from funfair.backend import outbox, tables
from funfair.backend.rooms import listening, notices
from tests.backend.test_run import command, running, wait_for
from tests.support import campaigns
from tests.support.dashboard import Marketer
from tests.support.receiver import Receiver
from tests.support.rooms import guest, play, seat

THROUGH_IT = pytest.mark.parametrize("database_url", ["pgbouncer"], indirect=True)
FAIR = """
id: fair
title: Fair
chances: {per_day: 99}
backend: {url: 'http://127.0.0.1:1', webhooks: [HOOK]}
prizes: {tea: {name: Tea, codes: codes.txt}}
pages:
  - {id: board, type: dice, cells: {1: {prize: tea}, 2: {prize: tea}, 3: {prize: tea}, 4: {prize: tea}, 5: {prize: tea}, 6: {prize: tea}}}
  - {id: game, type: table, rounds: 1}
"""
CODES = [f"TEA{number:03}" for number in range(40)]


def write(tmp_path, hook="http://127.0.0.1:1", codes=CODES):
    return campaigns.write(
        tmp_path / "fair", FAIR.replace("HOOK", f"'{hook}'"), {"codes.txt": "\n".join(codes)}
    )


def test_two_workers_migrate_load_play_send_webhooks_and_hold_a_game(
    tmp_path, postgres, pgbouncer, monkeypatch
):
    direct = postgres.new_database()
    pooled = pgbouncer.address_of(direct)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv(listening.VARIABLE, direct.replace("funfair@", "funfair:hunter2@"))

    def turn(number):
        token = client.post("players").json()["token"]
        headers = {"Authorization": "Bearer " + token, "Idempotency-Key": f"turn-{number}"}
        return client.post("plays", json={"page": "board"}, headers=headers).raise_for_status().json()["win"]

    with ExitStack() as stack:
        receiver = stack.enter_context(closing(Receiver()))
        folder = write(tmp_path, receiver.url, CODES[:20])
        process, client = stack.enter_context(running(folder, pooled, "--workers", "2"))
        wait_for(folder / "log", "startup complete", 2)
        assert command("load", write(tmp_path, receiver.url), "--database", pooled).exit_code == 0
        with ThreadPoolExecutor(12) as pool:
            wins = list(filter(None, pool.map(turn, range(60))))
        assert sorted(win["code"] for win in wins) == CODES

        address = f"http://127.0.0.1:{client.base_url.port}"
        ann, bo = (stack.enter_context(guest(address, name)) for name in ("Ann", "Bo"))
        seat(ann, bo)
        play(ann, bo, until=lambda state: state["phase"] != "auction")
        deadline = time.monotonic() + 60
        while len(receiver.calls) < len(CODES) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert sorted(event["win"]["code"] for event in receiver.events) == CODES
        workers = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        for worker in workers.read_text().split() if workers.exists() else ():
            assert b"hunter2" not in Path(f"/proc/{worker}/cmdline").read_bytes()
    log = (folder / "log").read_text()
    assert not any(word in log for word in ("WARNING", "ERROR", "hunter2")), log


@THROUGH_IT
def test_nothing_is_left_on_the_connections_that_the_pooler_lends_to_others(backend):
    backend.load(FAIR.replace("HOOK", "'http://127.0.0.1:1'"), {"codes.txt": "\n".join(CODES)})
    for _ in range(8):
        backend.player().play(1)
    backend.database.read(outbox.figures, 0)
    left = """SELECT name FROM pg_settings WHERE source = 'session' AND name ~ '^(tcp_|enable_|jit)|timeout'
        UNION ALL SELECT name FROM pg_prepared_statements
        UNION ALL SELECT locktype FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()"""
    with psycopg.connect(backend.url, autocommit=True, prepare_threshold=None) as other:
        assert [row for _ in range(3) for row in other.execute(left)] == []


@THROUGH_IT
def test_the_dashboard_exports_and_plays_go_on_after_the_pooler_restarts(backend, pgbouncer):
    backend.load(FAIR.replace("HOOK", "'http://127.0.0.1:1'"), {"codes.txt": "\n".join(CODES)})
    codes = [backend.player().play(1)["win"]["code"] for _ in range(6)]
    pgbouncer.stop()
    pgbouncer.start()
    codes += [backend.player().play(1)["win"]["code"] for _ in range(6)]
    marketer = Marketer(backend)
    assert marketer.get().status_code == 200
    exported = marketer.get("exports/winners.csv").text
    assert all(code in exported for code in codes) and len(backend.rows(tables.outbox)) == 12


@THROUGH_IT
def test_without_a_direct_address_a_game_goes_on_and_the_log_says_what_to_do(rooms, monkeypatch, caplog):
    monkeypatch.setattr(notices, "REREAD_SECONDS", 0.02)
    monkeypatch.setattr(listening, "HEARD_WITHIN", 0.04)
    rooms.load("rounds: 1")
    phones = rooms.worker().enter("Ann"), rooms.worker().enter("Bo")
    seat(*phones)
    play(*phones, until=lambda state: state["phase"] != "auction")
    assert [listening.VARIABLE in line for line in caplog.messages] == [True, True]


def test_a_listening_address_that_is_of_no_use_stops_the_start(tmp_path, postgres, pgbouncer, monkeypatch):
    monkeypatch.setattr(listening, "HEARD_WITHIN", 0.2)
    folder, pooled = write(tmp_path), pgbouncer.address_of(postgres.new_database())
    for database, direct, words in [
        (pooled, postgres.new_database(), "leads to another database"),
        (pooled, pooled, "through a pooler"),
        (pooled, postgres.new_database() + "x", "does not exist"),
        (pooled, "funfair@nowhere", "is not an address"),
        (f"sqlite:///{tmp_path}/funfair.db", pooled, "only for PostgreSQL"),
    ]:
        direct = direct.replace("funfair@", "funfair:hunter2@")
        result = command("run", folder, "--port", 0, "--database", database, "--listen-database", direct)
        assert (result.exit_code, words in result.stderr, "hunter2" in result.output) == (1, True, False)
