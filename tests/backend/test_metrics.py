"""`GET /metrics`, for all of a machine's workers."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import event, exc

from funfair.backend.monitoring import figures, metrics, monitor, worker_files
from funfair.backend.service import Service
from tests.support import campaigns, loops

FAIR = """
id: fair
title: Fair
chances: {per_day: 2}
backend: {url: 'http://127.0.0.1:1', webhooks: ['http://127.0.0.1:1/hush']}
prizes: {mug: {name: Mug, stock: 5}, hug: {name: Hug}}
pages: [{id: board, type: dice, cells: {3: {prize: mug}, 4: {prize: hug}}}]
"""
BEARER = {"Authorization": "Bearer open-sesame"}
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def token(monkeypatch):
    monkeypatch.setenv("FUNFAIR_METRICS_TOKEN", "open-sesame\n")
    monkeypatch.setattr(monitor, "PATIENCE", 60)


def values(text):
    """By name, without its prefix, and labels."""
    samples = [each for family in text_string_to_metric_families(text) for each in family.samples]
    return {" ".join([each.name[8:], *each.labels.values()]): each.value for each in samples}


def scraped(client):
    return values(client.get("/metrics", headers=BEARER).raise_for_status().text)


@on_sqlite
def test_only_the_token_opens_it(backend, monkeypatch):
    wrong = [b"", b"Bearer ", b"Bearer open", b"Basic open-sesame", b"Bearer \xff"]
    assert {
        backend.client.get("/metrics", headers={"Authorization": each}).status_code for each in wrong
    } == {401}
    monkeypatch.setenv("FUNFAIR_METRICS_TOKEN", " ")
    for headers in ({}, BEARER, {"Authorization": "Bearer "}):
        assert backend.client.get("/metrics", headers=headers).json() == backend.client.get("/other").json()


def test_it_counts_what_happened_and_the_docs_list_every_metric(backend):
    backend.load(FAIR)
    player = backend.player()
    assert [player.play(3).get("error"), player.play(2).get("error")] == [None, None]
    assert player.play()["error"] == "no_chances"
    backend.client.get("/v1/hush/hush")
    backend.service.queue.refuse()
    backend.time += 30
    text = backend.client.get("/metrics", headers=BEARER).text
    expected = {
        "requests_total play 200": 2,
        "requests_total play 409": 1,
        "requests_total unknown 404": 1,
        "requests_total any 503": 1,
        "refusals_total no_chances": 1,
        "refusals_total busy": 1,
        "refusals_total failed": 0,
        "request_duration_seconds_count play": 3,
        "request_duration_seconds_bucket +Inf play": 3,
        "stock_left fair mug": 4,
        "stock_left fair hug": None,
        "stock_won fair mug": 1,
        "outbox_waiting fair 127.0.0.1:1": 1,
        "outbox_late_seconds fair 127.0.0.1:1": 30,
        "queue_depth": 0,
        "workers": 1,
    }
    assert {name: values(text).get(name) for name in expected} == expected
    assert "hush" not in text
    docs = (Path(__file__).parents[2] / "docs" / "monitoring.md").read_text("utf-8")
    assert set(re.findall(r"# TYPE (\w+)", text)) == set(re.findall(r"`(funfair_\w+)`", docs))
    assert set(re.findall(r"funfair_(\w+)", docs.partition("### Alerts")[2])) <= {
        name.split()[0] for name in values(text)
    }


@on_sqlite
def test_figures_are_kept_and_outlast_the_database(backend, monkeypatch):
    backend.load(FAIR)
    monkeypatch.setattr(figures, "SHORTEST_KEEP", 60)
    assert scraped(backend.client)["stock_left fair mug"] == 5
    asked = []

    @event.listens_for(backend.database.engine, "before_cursor_execute")
    def fail(*_):
        asked.append(1)
        raise exc.TimeoutError

    assert (scraped(backend.client)["stock_left fair mug"], asked) == (5, [])
    later = time.time() + 100
    monkeypatch.setattr(time, "time", lambda: later)
    found = scraped(backend.client)
    assert (found["stock_left fair mug"], found["figures_age_seconds"] >= 100, asked) == (5, True, [1])


def test_a_label_stays_text():
    odd = 'a"} 1\nfunfair_workers 9 \\ 奖'
    known = {"at": 0, "until": 0, "prizes": [("fair", odd, 1, 2)], "webhooks": []}
    snapshot = {"at": 0, "answers": [], "busy": 0, "gauges": {"workers": 1}, "figures": known}
    found = values(metrics.Metrics([snapshot], True).text().decode())
    assert (found[f"stock_left fair {odd}"], found["workers"]) == (2, 0)


@on_sqlite
def test_a_worker_takes_over_the_counts_of_one_that_has_gone(backend, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(worker_files.tempfile, "tempdir", str(tmp_path))
    (abandoned := tmp_path / "funfair-metrics-old").mkdir()
    os.utime(abandoned, (0, 0))
    (living := tmp_path / "funfair-metrics-new").mkdir()

    async def one_after_another():
        async with (asked := monitor.Monitor(Service(backend.database))).running():
            for number in range(1, 4):
                service = Service(backend.database)
                async with monitor.Monitor(service).running():
                    service.on_answer("play", 200, "", 0.3)
                    service.queue.refuse(), service.queue.refuse()
                found = values((await asked.scrape()).decode())
                assert [
                    found[each] for each in ("requests_total play 200", "refusals_total busy", "workers")
                ] == [number, 2 * number, 1]
                assert [found[f"request_duration_seconds_bucket {le} play"] for le in (0.25, 0.5)] == [
                    0,
                    number,
                ]
            _, second = sorted(tmp_path.glob("funfair-metrics-*/*.json"))
            # As if it were read in the middle of a write.
            second.write_bytes(second.read_bytes().replace(b'"busy": 6', b'"busy": 1'))
            assert values((await asked.scrape()).decode())["refusals_total busy"] == 6

    with worker_files.folder_for_workers():
        loops.run(one_after_another())
    assert list(tmp_path.glob("funfair-metrics-*")) == [living]
    assert [(record.cause, record.count) for record in caplog.records] == [("busy", 2)] * 3


def test_two_workers_count_together_through_a_death_and_log_only_json(tmp_path):
    folder, log = campaigns.write(tmp_path / "fair", FAIR), tmp_path / "log"
    run = [sys.executable, "-m", "funfair", "backend", "run", folder, "--workers", "2", "--port", "0"]
    environment = {**os.environ, "TMPDIR": str(tmp_path), "FUNFAIR_LOG_FORMAT": "json"}
    environment["FUNFAIR_DATABASE"] = f"sqlite:///{tmp_path}/funfair.db"

    def until(find):
        deadline = time.monotonic() + 120
        while not (found := find()):
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        return found

    def started():
        return re.findall(r'"pid": (\d+), "message": "Application startup complete', log.read_text())

    with log.open("w") as out:
        process = subprocess.Popen(run, stdout=out, stderr=out, env=environment)
    try:
        until(lambda: len(started()) == 2)
        address = re.search(r"is at (http://[\d.:]+)", log.read_text())[1]
        with httpx.Client(
            base_url=address, timeout=60, trust_env=False, headers={"Connection": "close"}
        ) as client:
            first, second = map(int, started())
            for resting in (first, second):
                os.kill(resting, signal.SIGSTOP)
                client.post("/v1/fair/players").raise_for_status()
                scraped(client)
                os.kill(resting, signal.SIGCONT)
            os.kill(first, signal.SIGKILL)
            assert scraped(client)["requests_total new_player 200"] == 2
            until(lambda: len(started()) == 3 and scraped(client)["workers"] == 2)
            assert {scraped(client)["requests_total new_player 200"] for _ in range(6)} == {2}
    finally:
        process.terminate()
        process.wait(60)
    assert not list(tmp_path.glob("funfair-metrics-*"))
    first, *others = [json.loads(line) for line in log.read_text().splitlines()]
    assert first["message"].startswith("Loaded fair.")
    assert {line["logger"] for line in others} == {"funfair", "funfair.backend", "uvicorn"}
    assert [line.get("cause") for line in others if line["logger"] == "funfair.backend"] == ["worker_died"]
