"""Changes to a whole backlog. Each is made in parts, as plays on SQLite wait for any transaction."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, func, select, update

from funfair.backend import outbox, tables
from funfair.backend.database import Database

PART = 2000

_ROW = tables.outbox.c


def give_up(connection: Connection, campaign: str, url: str, due_by: int | None = None) -> int:
    """One part, of all that wait or of those that were due by then. Gives its size."""
    which = _ROW.due.is_not(None) if due_by is None else _ROW.due <= due_by
    return _change_part(connection, campaign, url, which, {"due": None})


def bring_forward(connection: Connection, campaign: str, url: str, now: int) -> int:
    """One part. Those whose next try is far off go back to their last, which makes them due."""
    last_wait = case(dict(enumerate(outbox.WAITS, 1)), value=_ROW.tries)
    # Beyond any lease, also one from a machine whose clock is ahead.
    which = (_ROW.due > now + 2 * outbox.LEASE) & _ROW.tries.between(1, len(outbox.WAITS))
    change = {"tries": _ROW.tries - 1, "due": _ROW.due - last_wait}
    return _change_part(connection, campaign, url, which, change)


def revive(
    database: Database, campaign: str, listed: Sequence[str], now: int, replacement: str | None = None
) -> tuple[int, int]:
    """Gives how many start again, and how many stay given up because their address is no longer listed.

    With a `replacement`, those go to it instead.
    """
    sizes = select(_ROW.url, func.count()).filter_by(campaign=campaign).group_by(_ROW.url)
    count = left = 0
    for url, size in database.read(lambda connection: connection.execute(sizes).all()):
        afresh = {"tries": 0, "due": now}
        if url in listed:
            count += _change_all(database, campaign, url, _ROW.due.is_(None), afresh)
        elif outbox.is_mail(url) or url.startswith(outbox.URGENT):
            continue
        elif replacement is None:
            left += size
        else:
            for which in (_ROW.due.is_not(None), _ROW.due.is_(None)):
                count += _change_all(database, campaign, url, which, {**afresh, "url": replacement})
    return count, left


def _change_all(
    database: Database, campaign: str, url: str, which: ColumnElement[bool], change: dict[str, Any]
) -> int:
    count = 0
    while True:
        began = time.monotonic()
        count += (part := database.write(_change_part, campaign, url, which, change))
        if part < PART:
            return count
        # SQLite keeps no line of writers: one that comes straight back shuts the others out.
        time.sleep(time.monotonic() - began)


def _change_part(
    connection: Connection, campaign: str, url: str, which: ColumnElement[bool], change: dict[str, Any]
) -> int:
    part = select(_ROW.id).filter_by(campaign=campaign, url=url).where(which).order_by(_ROW.due).limit(PART)
    ids = outbox.in_index_order(connection, part.with_for_update(skip_locked=True)).scalars().all()
    if ids:
        connection.execute(update(tables.outbox).where(_ROW.id.in_(ids)).values(change))
    return len(ids)
