"""`funfair backend`, as ops use it."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from select import select

import httpx
import jwt
import pytest
from click.testing import CliRunner

from funfair.cli import main
from tests.support import campaigns

FAIR = """
id: fair
title: Fair
url: https://shop.example.com/fair/
chances: {per_day: 99, total: 3}
backend: {url: 'https://play.example.com', limits: {new_players_per_hour: 1}}
pages: [{id: board, type: dice}]
"""


def command(*arguments):
    return CliRunner().invoke(main, ["backend", *map(str, arguments)], catch_exceptions=False)


@contextmanager
def running(folder, database, *options):
    start = [sys.executable, "-c", "from funfair.cli import main; main()", "backend", "run", folder]
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            [*start, "--database", database, "--port", "0", *options],
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )
    try:
        line = next(line for line in process.stdout if "http://" in line)
        with httpx.Client(base_url=line.split()[-1] + "/v1/fair/", timeout=60, trust_env=False) as client:
            yield process, client
    finally:
        process.terminate()
        process.communicate(timeout=60)


def wait_for(log, words, times=1):
    deadline = time.monotonic() + 60
    while log.read_text().count(words) < times:
        assert time.monotonic() < deadline, log.read_text()
        time.sleep(0.05)


def bearer(answer):
    return {"Authorization": "Bearer " + answer.json()["token"]}


def test_a_load_reaches_every_worker_and_a_restart_loses_nothing(tmp_path, database_url):
    folder = campaigns.write(tmp_path / "fair", FAIR)
    where = [folder, "--database", database_url]
    first, second = {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "192.0.2.1, 192.0.2.2"}

    with running(folder, database_url, "--workers", "2", "--trusted-proxies", "127.0.0.0/8") as (
        process,
        client,
    ):
        wait_for(folder / "log", "startup complete", 2)
        key = command("keys", *where, "--only", "sign-in").stdout.strip()
        signed = jwt.encode({"sub": "member-7", "aud": "fair", "exp": int(time.time()) + 600}, key)
        player = bearer(client.post("players", json={"jwt": signed}, headers=first))
        assert [client.post("players", headers=each).status_code for each in (first, second)] == [429, 200]
        turn = client.post(
            "plays", json={"page": "board"}, headers={**player, "Idempotency-Key": uuid.uuid4().hex}
        )

        def chances_on_many_connections():
            headers = {**player, "Connection": "close"}
            with ThreadPoolExecutor(8) as pool:
                return set(
                    pool.map(lambda _: client.get("state", headers=headers).json()["chances"], range(40))
                )

        (before,) = chances_on_many_connections()
        campaigns.write(folder, FAIR.replace("total: 3", "total: 13"))
        assert command("load", *where).exit_code == 0
        assert chances_on_many_connections() == {before + 10}
        link = command("test-link", *where, "--hours", "2").stdout.strip()
        assert link.startswith("https://shop.example.com/fair/#test=")
    assert process.returncode == 0
    assert not re.search(r"192\.0\.2|member-7|Traceback", (folder / "log").read_text())

    with running(folder, database_url) as (process, client):
        assert client.get("state", headers=player).json()["positions"] == {"board": turn.json()["position"]}
        assert key in command("keys", *where).stdout
        tester = bearer(client.post("players", json={"test": link.split("=")[1]}))
        assert client.get("state", headers=tester).json()["test"]
        # No proxy is trusted now, so the header buys nothing.
        assert client.post("players", headers={"X-Forwarded-For": "192.0.2.3"}).status_code == 429

        with closing(HTTPConnection("127.0.0.1", client.base_url.port, timeout=60)) as slow:
            headers = {
                **player,
                "Idempotency-Key": "last",
                "Content-Type": "application/json",
                "Content-Length": "17",
                "Expect": "100-continue",
            }
            slow.request("POST", "/v1/fair/plays", b'{"page": ', headers)
            # The worker asks for the rest once the request is under way.
            assert select([slow.sock], [], [], 60)[0]
            process.terminate()
            wait_for(folder / "log", "Shutting down")
            slow.send(b'"board"}')
            assert slow.getresponse().status == 200
        assert process.wait(60) == 0


def test_a_dead_worker_is_warned_of_and_a_stop_frees_the_port_before_its_last_answer(tmp_path):
    folder = campaigns.write(tmp_path / "fair", FAIR)
    log = folder / "log"
    with running(folder, f"sqlite:///{tmp_path}/funfair.db", "--workers", "2") as (process, client):
        wait_for(log, "startup complete", 2)
        os.kill(int(re.search(r"server process \[(\d+)", log.read_text())[1]), signal.SIGKILL)
        wait_for(log, f"WARNING [{process.pid}] A worker died or hung (exit code -9)")
        wait_for(log, "startup complete", 3)

        address = "127.0.0.1", client.base_url.port
        with closing(HTTPConnection(*address, timeout=60)) as slow:
            slow.request("POST", "/v1/fair/players", b"{", {"Content-Length": "2", "Expect": "100-continue"})
            assert select([slow.sock], [], [], 60)[0]
            process.terminate()
            wait_for(log, "Waiting for connections to close")
            wait_for(log, "Finished server process")
            with pytest.raises(ConnectionRefusedError), socket.create_connection(address):
                pass
            slow.send(b"}")
            assert slow.getresponse().status == 200
        assert process.wait(60) == 0


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FUNFAIR_DATABASE", raising=False)
    return campaigns.write(tmp_path / "fair", FAIR)


def test_a_busy_port_is_a_plain_error_that_changes_nothing(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = command("run", folder, "--port", taken.getsockname()[1])
    assert (result.exit_code, "is in use" in result.stderr) == (1, True)
    assert not (folder.parent / "funfair.db").exists()


def test_an_unreachable_database_is_a_plain_error_without_its_password(folder):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        database = f"postgresql://funfair:hunter2@127.0.0.1:{closed.getsockname()[1]}/fair"
        result = command("run", folder, "--port", 0, "--database", database)
    assert (result.exit_code, "can't be used" in result.stderr, "hunter2" in result.output) == (
        1,
        True,
        False,
    )


def test_a_misspelt_proxy_is_wrong_usage(folder):
    assert command("run", folder, "--trusted-proxies", "nginx").exit_code == 2


@pytest.mark.parametrize("name", ["keys", "test-link"])
def test_no_secret_is_printed_from_a_database_that_lacks_the_campaign(folder, name):
    (folder.parent / "funfair.db").touch()
    result = command(name, folder)
    assert (result.exit_code, result.stdout, "Check --database" in result.stderr) == (1, "", True)
