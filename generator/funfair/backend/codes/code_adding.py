"""Adding codes to a prize, a few at a time, so that plays go on meanwhile."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import Connection, select, text

from funfair.backend.database import Database, upsert
from funfair.backend.tables import campaigns, codes

T = TypeVar("T")

BATCH = 4000
# Where no play waits for it. Fewer commits write the index fewer times.
LONG_BATCH = 30_000
# A little over the longest that SQLite sleeps between two tries.
LONGEST_WAIT = 0.15
ADDING_LOCK = 0x46554E43

_INSERT_ARRAY = text("""
    INSERT INTO codes (campaign, prize, code, given, set_aside)
    SELECT :campaign, :prize, code, :given, CAST(:set_aside AS integer)
    FROM unnest(CAST(:codes AS text[])) WITH ORDINALITY AS new (code, place) ORDER BY place
    ON CONFLICT DO NOTHING
""")
# Only the index `codes_once` has this order. Asked for `code = ...` in a campaign that its statistics have
# yet to see, PostgreSQL may go through all the campaign's codes for each one.
_FIND_ARRAY = text("""
    SELECT asked, nearest.prize, nearest.id FROM unnest(CAST(:codes AS text[])) AS asked, LATERAL (
        SELECT * FROM codes WHERE (campaign, code) >= (:campaign, asked) ORDER BY campaign, code LIMIT 1
    ) AS nearest WHERE nearest.campaign = :campaign AND nearest.code = asked
""")


@dataclass
class Added:
    new: int = 0
    prizes: set[str] = field(default_factory=set)
    """Those that have these codes now. One that the campaign had before stays with its prize."""


def add_codes(
    database: Database, campaign: str, prize: str, listed: Iterable[str], set_aside: int | None = None
) -> Added:
    """In their order. A code that the campaign has had is never added again, so a repeat finishes the job."""
    added = Added()
    size, write = batch_writer(database)
    same = {"campaign": campaign, "prize": prize, "given": set_aside is not None, "set_aside": set_aside}
    for batch in batches(listed, size):
        known = database.read(find, campaign, batch)
        if missing := [code for code in batch if code not in known]:
            new = write(database, _insert, same, missing)
            added.new += new
            added.prizes.add(prize)
            if new < len(missing):
                # Another machine was quicker, perhaps for another prize.
                known = database.read(find, campaign, batch)
        added.prizes.update(prize for prize, _ in known.values())
    return added


def batch_writer(database: Database) -> tuple[int, Callable[..., int]]:
    """How many codes to write at once, and how."""
    return (BATCH, write_and_wait) if database.read(_would_hold_plays) else (LONG_BATCH, Database.write)


def batches(items: Iterable[T], size: int = BATCH) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def find(connection: Connection, campaign: str, asked: list[str]) -> dict[str, tuple[str, int]]:
    """The prize and the id of each of these codes that the campaign has."""
    if connection.dialect.name == "postgresql":
        rows = connection.execute(_FIND_ARRAY, {"campaign": campaign, "codes": asked})
    else:
        found = select(codes.c.code, codes.c.prize, codes.c.id).filter_by(campaign=campaign)
        rows = connection.execute(found.where(codes.c.code.in_(asked)))
    return {code: (prize, number) for code, prize, number in rows.all()}


def write_and_wait(database: Database, work: Callable[..., T], /, *args: Any) -> T:
    """One of many writes in a row.

    SQLite has no queue for its lock: whoever finds it taken sleeps, for about as long as they have waited
    already, and tries again. So the lock is left free for as long as it was held, or
    until each has tried.
    """
    began = 0.0

    def timed(connection: Connection) -> T:
        nonlocal began
        began = time.monotonic()
        return work(connection, *args)

    result = database.write(timed)
    if database.engine.name == "sqlite":
        time.sleep(min(time.monotonic() - began, LONGEST_WAIT))
    return result


def _would_hold_plays(connection: Connection) -> bool:
    is_sqlite = connection.dialect.name == "sqlite"
    return is_sqlite and connection.scalar(select(campaigns.c.id).limit(1)) is not None


def _insert(connection: Connection, same: dict[str, Any], new: list[str]) -> int:
    if connection.dialect.name == "sqlite":
        rows = [{**same, "code": code} for code in new]
        return connection.execute(upsert(connection, codes).on_conflict_do_nothing(), rows).rowcount
    # One machine at a time, so that codes appear in the order of their ids. No play takes this lock.
    connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": ADDING_LOCK})
    return connection.execute(_INSERT_ARRAY, {**same, "codes": new}).rowcount
