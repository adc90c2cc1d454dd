import asyncio
import json
import logging
import re
import time
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import delete, insert, text, update
from sqlalchemy.event import listen

from funfair.backend import keys, outbox, tables
from funfair.backend.webhooks import bulk, client, condition, sender
from funfair.backend.webhooks.sender import Sender, sending
from funfair.cli import main
from tests.support import loops
from tests.support.campaigns import BOARD
from tests.support.receiver import Receiver

DOCS = (Path(__file__).parents[2] / "docs/webhooks.md").read_text(encoding="utf-8")
FORM = "  - {id: details, type: form, fields: [{id: name, type: text, label: Name}, {id: news, type: consent, text: Offers}]}\n"


@pytest.fixture
def receiver(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(sender, "POLL", 0.01)
    monkeypatch.setattr(client, "TIMEOUT", 600)
    with closing(Receiver()) as running:
        yield running


def load(backend, *urls, pages=""):
    backend.load(f"{BOARD}{pages}id: fair\nbackend: {{url: 'http://127.0.0.1:1', webhooks: {list(urls)}}}")


def win(backend):
    return backend.player().play(2)["win"]


async def look(worker):
    await worker.look()
    await asyncio.gather(*worker.tasks.values())


def send(backend, workers=1):
    """Each worker sends all that it finds."""

    async def work():
        worker = Sender(backend.service)
        await look(worker)
        await worker.close()

    async def together():
        await asyncio.gather(*(work() for _ in range(workers)))

    loops.run(together())


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


def resend(backend, *more):
    result = CliRunner().invoke(
        main, ["backend", "resend", str(backend.folder), "--database", backend.url, *more]
    )
    return result.output


def shape(event):
    return set(event), set(event["player"]), set(event[event["type"]])


def test_wins_and_leads_arrive_as_the_docs_show_and_pass_their_check(backend, receiver):
    backend.time = time.time()
    load(backend, receiver.url, pages=FORM)
    won = win(backend)
    rules = backend.rows(tables.campaigns)[0].edition["forms"]["details"]["rules"]
    sent = backend.player().post(
        "forms", {"page": "details", "rules": rules, "fields": {"name": "李娜", "news": "yes"}}
    )
    assert sent.is_success, sent.text
    send(backend)
    exec(re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1], snippet := {})
    verified, key = snippet["verified"], backend.service.key("webhook", "fair")
    events = sorted(
        (verified(key, *call) for call in receiver.calls), key=lambda event: event["type"] != "win"
    )
    assert (events[0]["win"], events[1]["lead"]["fields"]) == (won, {"name": "李娜"})
    examples = re.findall(r"```json\n(.*?)```", DOCS, re.DOTALL)
    assert [shape(event) for event in events] == [shape(json.loads(example)) for example in examples]
    assert backend.rows(tables.outbox) == []

    headers, body = receiver.calls[0]
    assert verified(key, headers, body + b" ") is None
    assert verified(key, {**headers, "Funfair-Timestamp": str(int(backend.time) + 1)}, body) is None
    assert verified(backend.service.key("webhook", "other"), headers, body) is None


def test_several_workers_send_each_event_once(backend, receiver):
    load(backend, receiver.url)
    wins = [win(backend)["id"] for _ in range(20)]
    send(backend, workers=3)
    assert sorted(event["win"]["id"] for event in receiver.events) == sorted(wins)


def test_a_failure_is_retried_for_a_day_and_can_then_be_sent_again(backend, receiver, caplog):
    caplog.set_level(logging.INFO, "funfair")
    load(backend, receiver.url + "/hush?token=hush")
    won, started, receiver.status = win(backend), backend.time, 500
    while due := backend.rows(tables.outbox)[0].due:
        backend.time = due - 1
        assert backend.database.run(lambda each: outbox.waiting(each, backend.service.now())) == []
        backend.time = due
        send(backend)
    assert (len(receiver.calls), backend.time - started) == (13, 24 * 3600)
    assert "a call failed (status 500)" in caplog.text and "1 given up after 24 hours" in caplog.text
    assert "hush" not in caplog.text and won["id"] not in caplog.text

    receiver.status = 200
    assert resend(backend) == "Webhooks to be sent again: 1.\n"
    backend.time = time.time() + 1
    send(backend)
    assert (len(receiver.calls), len({event["id"] for event in receiver.events})) == (14, 1)
    assert receiver.calls[-1][0]["Funfair-Timestamp"] == str(int(backend.time))
    assert backend.rows(tables.outbox) == []


def test_a_redirect_or_silence_is_a_failure(backend, receiver, monkeypatch, caplog):
    load(backend, receiver.url)
    win(backend)
    receiver.status = 307
    send(backend)
    assert len(receiver.calls) == 1
    backend.time += 10
    receiver.open.clear()
    monkeypatch.setattr(client, "TIMEOUT", 0.1)
    send(backend)
    assert backend.rows(tables.outbox)[0].tries == 2
    assert re.findall(r"failed \((.*)\)", caplog.text) == ["status 307", "timed out"]


def test_a_stuck_receiver_holds_up_nothing_and_gets_its_events_from_another_worker(
    backend, receiver, monkeypatch, caplog
):
    monkeypatch.setattr(sender, "GRACE", 0.05)
    caplog.set_level(logging.INFO)

    async def work():
        async with sending(backend.service):
            await until(lambda: len(stuck.calls) == 8 and len(backend.rows(tables.outbox)) == 10)
            assert len(receiver.calls) == 10
            # This would wait for a transaction that a call had left open.
            backend.database.run(lambda each: each.execute(update(tables.outbox).values(tries=0)))

    with closing(Receiver()) as stuck:
        stuck.open.clear()
        load(backend, stuck.url, receiver.url + "/hush")
        for _ in range(10):
            win(backend)
        loops.run(work())
        assert "hush" not in caplog.text
        stuck.open.set()
        send(backend)
        assert len(backend.rows(tables.outbox)) == 8
        backend.time += outbox.LEASE
        send(backend)
        assert (len(stuck.calls), backend.rows(tables.outbox)) == (18, [])


def test_sending_goes_on_after_the_database_has_failed(backend, receiver, caplog):
    def rename(old, new):
        backend.database.run(lambda each: each.execute(text(f"ALTER TABLE {old} RENAME TO {new}")))

    async def work():
        async with sending(backend.service):
            await until(lambda: "can't be found" in caplog.text)
            rename("away", "outbox")
            await until(lambda: not backend.rows(tables.outbox))

    load(backend, receiver.url)
    win(backend)
    rename("outbox", "away")
    loops.run(work())
    assert len(receiver.calls) == 1


def test_an_event_erased_during_its_call_takes_no_other_with_it(backend, receiver):
    load(backend, receiver.url)
    win(backend)
    run, now = backend.database.run, backend.service.now()
    [row] = run(lambda each: outbox.lease(each, "fair", receiver.url, now, 8))
    run(lambda each: each.execute(delete(tables.outbox)))
    win(backend)
    run(lambda each: outbox.settle(each, receiver.url, now, delivered=[row]))
    assert len(backend.rows(tables.outbox)) == 1


def test_a_removed_address_gets_no_more_and_its_events_can_go_to_a_new_one(backend, receiver):
    with closing(Receiver()) as old:
        load(backend, old.url)
        won = win(backend)
        load(backend, receiver.url)
        send(backend)
        assert "no longer listed: 1." in resend(backend)
        assert "not one of the loaded webhooks" in resend(backend, "--to", old.url)
        assert resend(backend, "--to", receiver.url) == "Webhooks to be sent again: 1.\n"
        backend.time = time.time() + 1
        send(backend)
        assert (old.calls, [event["win"] for event in receiver.events]) == ([], [won])


def fill(backend, url, count, due):
    rows = [{"event": {"id": f"{due}-{number}"}} for number in range(count)]
    same = insert(tables.outbox).values(campaign="fair", player="p", url=url, tries=0, due=due)
    backend.database.run(lambda each: each.execute(same, rows))


def test_a_receiver_that_hangs_is_only_probed_and_gets_everything_once_it_is_back(
    backend, receiver, monkeypatch, caplog
):
    caplog.set_level(logging.INFO, "funfair")
    monkeypatch.setattr(bulk, "PART", 70)
    load(backend, receiver.url)
    start = backend.service.now()
    fill(backend, receiver.url, 200, start - 3600)
    fill(backend, receiver.url, 300, start)

    def tried():
        return sum(row.tries > 0 for row in backend.rows(tables.outbox))

    def figures():
        return backend.database.read(outbox.figures, backend.service.now())[0][2:]

    async def work():
        worker = Sender(backend.service)
        receiver.open.clear()
        monkeypatch.setattr(client, "TIMEOUT", 0.1)
        await look(worker)
        await look(worker)
        # A few more may begin while the first eight are failing.
        assert 8 <= (at_first := tried()) < 16
        assert figures() == (500, 0, 3600)

        backend.time = start + 23 * 3600
        await look(worker)
        await look(worker)
        # Those that were tried have not yet been due for 24 hours.
        assert (figures()[:2], tried()) == ((300 + at_first, 200 - at_first), at_first + 1)

        monkeypatch.setattr(client, "TIMEOUT", 600)
        receiver.open.set()
        backend.time += condition.PROBE_EVERY
        await look(worker)
        await worker.close()

    loops.run(work())
    assert figures()[1] == len(backend.rows(tables.outbox)) > 184
    said = ["receiver is down (timed out)", "failed (timed out)", "given up after 24 hours", "answers again"]
    assert len(set(caplog.messages[:8])) == 1
    assert all(words in line for words, line in zip(said, caplog.messages[8:], strict=True))
    resend(backend)
    backend.time = max(backend.time, time.time() + 1)
    send(backend)
    assert (len({event["id"] for event in receiver.events}), backend.rows(tables.outbox)) == (500, [])


def test_a_backlog_is_sent_in_batches_over_few_connections(backend, receiver):
    receiver.status, receiver.body = 200, b"thanks"
    load(backend, receiver.url)
    fill(backend, receiver.url, 600, backend.service.now())
    commits = []
    listen(backend.database.engine, "commit", commits.append)
    send(backend)
    assert len(commits) < 60 and receiver.connections <= condition.AT_MOST
    assert (len(receiver.calls), backend.rows(tables.outbox)) == (600, [])


@pytest.mark.parametrize("status", [422, 500])
def test_events_that_a_receiver_cannot_take_hold_up_no_others(backend, receiver, status):
    load(backend, receiver.url)
    now = backend.service.now()
    fill(backend, receiver.url, 30, now - 1)
    fill(backend, receiver.url, 3, now)
    receiver.status = lambda headers, body: 200 if str(now) in headers["Funfair-Event"] else status

    async def work():
        worker = Sender(backend.service)
        for _ in range(1 if status == 422 else 4):
            await look(worker)
            backend.time += condition.PROBE_EVERY
        await worker.close()

    loops.run(work())
    assert {row.event["id"] for row in backend.rows(tables.outbox)} == {f"{now - 1}-{n}" for n in range(30)}


def test_during_a_rotation_a_receiver_may_have_either_key(backend, receiver):
    backend.time = time.time()
    load(backend, receiver.url)
    backend.database.run(lambda each: keys.rotate(backend.service, each, "fair", "webhook", 3600))
    exec(re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1], snippet := {})
    both = keys.valid(backend.service, backend.database.read(backend.service.config, "fair"), "webhook")
    for key, calls in zip(both, (1, 3), strict=True):
        receiver.status = lambda *call, key=key: 200 if snippet["verified"](key["secret"], *call) else 401
        win(backend)
        send(backend)
        assert (len(receiver.calls), backend.rows(tables.outbox)) == (calls, [])


def test_an_address_goes_out_as_it_was_written_and_through_the_proxy(backend, receiver, monkeypatch):
    path = "/hook?sp=%2Frun&sig=a%2Bb%3D"
    load(backend, receiver.url.replace("//", "//ann:p%40ss@") + path)
    win(backend)
    send(backend)
    assert (receiver.paths, receiver.calls[0][0]["Authorization"]) == ({path}, "Basic YW5uOnBAc3M=")
    with closing(Receiver()) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        win(backend)
        send(backend)
        assert (len(receiver.calls), proxy.calls) == (2, [])
        monkeypatch.setenv("no_proxy", "other.example")
        win(backend)
        send(backend)
        assert proxy.paths == {receiver.url + path}


def test_the_poll_and_the_figures_read_no_more_of_a_long_backlog_than_of_a_short_one(backend, monkeypatch):
    monkeypatch.setattr(outbox, "COUNTED", 20)
    urls, now = ["http://a.example/1", "http://a.example/2"], backend.service.now()
    load(backend, *urls)

    def cost(connection):
        """In SQLite's steps, or in rows that PostgreSQL has read."""
        read = "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relname LIKE 'outbox%'"
        steps, on_sqlite = [], connection.dialect.name == "sqlite"
        if on_sqlite:
            connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        before = 0 if on_sqlite else connection.scalar(text(read))
        assert outbox.waiting(connection, now) == [("fair", url) for url in urls]
        assert outbox.figures(connection, now) == [("fair", "a.example", 40, 40, 5)]
        if on_sqlite:
            connection.connection.set_progress_handler(None, 1)
        return len(steps) if on_sqlite else connection.scalar(text(read)) - before

    costs = []
    for count in (30, 2000):
        for url in urls:
            fill(backend, url, count, now - 5)
            fill(backend, url, count, None)
        costs.append(backend.database.run(cost))
    assert 0 < costs[1] <= costs[0]
