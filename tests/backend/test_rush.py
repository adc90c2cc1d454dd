"""More requests than a worker can take."""

import asyncio
import json
import signal
import socket
import threading
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import func, select, update

from funfair.backend import queue, tables
from funfair.backend.database import Database
from funfair.backend.service import THREADS
from funfair.rules.turns import Refusal
from tests.stress import lines, rig
from tests.support import campaigns, loops

FAIR = f"""
id: fair
title: Fair
url: https://shop.example.com/
chances: {{per_day: 1000}}
backend: {{url: 'http://127.0.0.1:1', {rig.LIMITS}}}
pages: [{{id: board, type: dice}}]
"""


@contextmanager
def players_locked(database):
    with database.engine.begin() as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        connection.execute(update(tables.players).values(channel=""))
        yield


@pytest.fixture
def served(database_url, tmp_path):
    with rig.backend(campaigns.write(tmp_path / "fair", FAIR), database_url, 1, tmp_path / "log") as server:
        database = Database(database_url)
        yield server.port, database
        database.engine.dispose()


async def ask(port, request):
    with closing(lines.Line(port)) as line:
        return await line.ask(request, patience=60)


async def plays_of_a_new_player(port):
    token = json.loads((await ask(port, lines.request("POST", "/v1/fair/players"))).body)["token"]
    return lambda key: lines.request("POST", "/v1/fair/plays", b'{"page":"board"}', token, str(key))


def stored(database):
    return database.read(lambda each: each.scalar(select(func.count()).select_from(tables.answers)))


def test_a_stalled_worker_refuses_the_rest_spends_nothing_on_them_and_stays_healthy(served):
    port, database = served
    threads = THREADS[database.engine.name]

    async def rush():
        play = await plays_of_a_new_player(port)
        with players_locked(database), closing(lines.Line(port)) as line:
            taps = [asyncio.create_task(ask(port, play(key))) for key in range(1, 41)]
            # Those in the line are given up, and then nobody joins it.
            while sum(tap.done() for tap in taps) < len(taps) - threads:
                await asyncio.sleep(0.05)
            late = [await line.ask(play("late"), patience=60) for _ in range(3)]
            asking = "Access-Control-Request-Method: POST\r\n"
            preflight = await line.ask(lines.request("OPTIONS", "/v1/fair/plays", headers=asking))
            health = await line.ask(lines.request("GET", "/healthz"))
            # A refusal leaves the connection in step, however the request is cut up.
            pieces, split = await asyncio.open_connection("127.0.0.1", port)
            for piece in (play("cut")[:-5], play("cut")[-5:] + play("joined")):
                split.write(piece)
                await asyncio.sleep(0.1)
            for _ in range(2):
                assert (await pieces.readuntil(b"}")).startswith(b"HTTP/1.1 503 ")
            split.close()
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(play("old").replace(b"HTTP/1.1", b"HTTP/1.0"))
            whole = (await reader.read()).lower()
            writer.close()
        assert [each.status for each in (*late, preflight, health)] == [503, 503, 503, 204, 200]
        assert {json.loads(each.body)["error"] for each in late} == {"busy"}
        assert all(each in whole for each in (b" 503 ", b"retry-after: ", b"allow-origin: *", b"no-store"))
        assert sorted(each.status for each in await asyncio.gather(*taps)) == [200] * threads + [503] * (
            40 - threads
        )
        assert json.loads((await ask(port, play("late"))).body)["chances"] == 999 - threads

    loops.run(rush())
    assert stored(database) == threads + 1


def test_a_request_whose_client_has_gone_is_not_carried_out(served):
    port, database = served

    async def leave():
        play = await plays_of_a_new_player(port)
        with players_locked(database):
            # Some are under way by then, and the others are in the line.
            waits = [lines.Line(port).ask(play(key), patience=1) for key in range(1, 21)]
            assert {each.status for each in await asyncio.gather(*waits)} == {lines.TIMED_OUT}
            # The worker has seen them leave once it has answered something later.
            await ask(port, lines.request("GET", "/healthz"))
        while (answer := await ask(port, play("stays"))).status == 503:
            await asyncio.sleep(0.05)
        return json.loads(answer.body)["chances"]

    assert loops.run(leave()) == 999
    assert stored(database) == 1


def test_a_request_that_waits_in_its_socket_with_its_hang_up_is_not_carried_out(database_url, tmp_path):
    with rig.backend(campaigns.write(tmp_path / "fair", FAIR), database_url, 1, tmp_path / "log") as server:
        play = loops.run(plays_of_a_new_player(server.port))
        server.process.send_signal(signal.SIGSTOP)
        for key in range(1, 61):
            with socket.create_connection(("127.0.0.1", server.port)) as phone:
                phone.sendall(play(key))
        server.process.send_signal(signal.SIGCONT)
        assert loops.run(ask(server.port, play("stays"))).status == 200
    database = Database(database_url)
    assert stored(database) == 1
    database.engine.dispose()


def test_the_line_is_bounded_and_keeps_its_order(monkeypatch):
    monkeypatch.setattr(queue, "LONGEST_WAIT", 60)
    monkeypatch.setattr(queue, "LATE", 60)
    monkeypatch.setattr(queue, "LONGEST_LINE", 5)
    line, go = queue.Queue(1), threading.Event()

    async def crowd():
        first = asyncio.create_task(line.run(go.wait))
        while not line.running:
            await asyncio.sleep(0.01)
        rest = [asyncio.create_task(line.run(lambda number=number: number)) for number in range(8)]
        await asyncio.sleep(0)
        seen = line.waiting, line.refused
        go.set()
        return seen, await asyncio.gather(first, *rest, return_exceptions=True)

    seen, outcomes = loops.run(crowd())
    assert (seen, outcomes[:6]) == ((5, 3), [True, 0, 1, 2, 3, 4])
    assert [(type(each), each.reason) for each in outcomes[6:]] == [(Refusal, "busy")] * 3
