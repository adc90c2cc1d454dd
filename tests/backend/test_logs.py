"""The log names a cause, holds nobody's data, and does not repeat itself."""

import asyncio
import json
import logging
import re
import sqlite3
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
from psycopg import errors
from sqlalchemy import exc

from funfair.backend import causes, failures, log_repeats, logs
from tests.support import loops

DOCS = (Path(__file__).parents[2] / "docs" / "monitoring.md").read_text("utf-8")
PHONE = "13800138000"


@pytest.fixture
def log(monkeypatch, capsys):
    """A JSON log, on a clock that the test moves."""
    clock, logger = SimpleNamespace(now=0), logging.getLogger("funfair.backend")
    monkeypatch.setenv(logs.FORMAT_VARIABLE, "json")
    monkeypatch.setattr(logs, "time", SimpleNamespace(monotonic=lambda: clock.now))
    handler, written = logs.Handler(), []
    handler.setStream(SimpleNamespace(write=written.append))
    logger.addHandler(handler)

    def lines_at(second):
        clock.now = second
        handler.sum_up()
        return [json.loads(written.pop(0)) for _ in written[:]]

    yield SimpleNamespace(logger=logger, lines_at=lines_at, handler=handler)
    logger.removeHandler(handler)
    handler.close()


def told(log, seconds, act):
    found = []
    for second in range(seconds):
        act(second)
        found += [(second + 1, line.get("repeat"), line.get("count")) for line in log.lines_at(second + 1)]
    return found


def test_a_cause_is_said_once_then_counted_each_minute_until_it_is_over(log):
    def act(second):
        for _ in range(3 * (second < 130 or second == 150)):
            failures.refusal_for(exc.OperationalError("", {}, errors.DiskFull(PHONE)))

    assert told(log, 300, act) == [
        (1, None, None),
        (60, "more", 179),
        (120, "more", 180),
        (139, "over", 390),
        (151, None, None),
        (210, "over", 3),
    ]


def test_a_line_that_comes_seldom_is_not_over_between_its_times(log):
    found = told(log, 125, lambda second: second % 25 or log.logger.warning("Again."))
    assert found == [(1, None, None), (60, "more", 2), (120, "more", 2)]


def test_a_fault_has_one_traceback_for_each_place_and_never_its_words(log):
    for number in range(40):
        try:
            int(f"{PHONE}x{number}") if number % 2 else {}[PHONE]
        except (ValueError, KeyError):
            log.logger.exception("A fault.")
    log.handler.close()
    lines = log.lines_at(0)
    assert [line["traceback"].split()[-1] for line in lines[:2]] == ["KeyError", "ValueError"]
    assert [(line["repeat"], line["count"]) for line in lines[2:]] == [("more", 19)] * 2
    assert PHONE not in str(lines)
    assert all(f"`{field}`" in DOCS for line in lines for field in line)


def test_lines_whose_words_always_differ_are_bounded_too(log):
    for number in range(1000):
        log.logger.warning("Event %d\nfailed.", number)
    assert len(log.lines_at(0)) == log_repeats.MOST_VARIANTS + 1
    assert [line["count"] for line in log.lines_at(10)] == [1000 - log_repeats.MOST_VARIANTS]


def test_asyncio_quotes_no_values(caplog):
    async def fail():
        asyncio.get_running_loop().call_soon(int, PHONE + "x")
        await asyncio.sleep(0)

    logging.getLogger("asyncio").addFilter(values := logs.NoValues())
    try:
        loops.run(fail())
    finally:
        logging.getLogger("asyncio").removeFilter(values)
    assert caplog.messages == ["Exception in callback int"]


@pytest.mark.parametrize(
    ("error", "name"),
    [
        (psycopg.OperationalError('FATAL:  password authentication failed for user "a"'), "wrong_password"),
        (psycopg.OperationalError("FATAL:  sorry, too many clients already"), "too_many_connections"),
        (psycopg.OperationalError('FATAL:  database "a" does not exist'), "missing"),
        (errors.ConnectionTimeout("connection timeout expired"), "no_answer"),
        (errors.ProtocolViolation("query_wait_timeout"), "pool_timeout"),
        (errors.InternalError_('could not extend file "base/1": File too large'), "disk_full"),
        (errors.ReadOnlySqlTransaction(PHONE), "read_only"),
        (errors.DataCorrupted(PHONE), "damaged"),
        (errors.DeadlockDetected(f"{PHONE}: no space left"), "database_error"),
        (errors.UniqueViolation(f"{PHONE}: no space left"), None),
        (sqlite3.IntegrityError(PHONE), None),
    ],
)
def test_an_error_of_the_database_is_told_by_its_cause(log, error, name):
    driver = sqlite3 if isinstance(error, sqlite3.Error) else psycopg
    refusal = failures.refusal_for(exc.DBAPIError.instance("", {}, error, driver.Error))
    lines = log.lines_at(0)
    assert (refusal and refusal.reason, [line["cause"] for line in lines]) == (
        ("unavailable", [name]) if name else (None, [])
    )
    assert PHONE not in str(lines)
    if name and error.sqlstate:
        assert f"({type(error).__name__}, {error.sqlstate})" in lines[0]["message"]


def test_the_docs_list_every_cause():
    names = {each.name for each in vars(causes).values() if isinstance(each, causes.Cause)}
    for file in Path(causes.__file__).parent.rglob("*.py"):
        names |= set(re.findall(r'"cause": "(\w+)"', file.read_text("utf-8")))
    assert names <= set(re.findall(r"`(\w+)`", DOCS))
