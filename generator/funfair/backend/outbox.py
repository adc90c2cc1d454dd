"""Webhooks and mail wait here, written in the transaction that caused them.

All that a worker asks often goes by the index `outbox_by_address`, and reads a bounded part of it.
"""

import secrets
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import Connection, Executable, Result, Row, Select, delete, func, insert, select, text, update

from funfair.backend import tables
from funfair.backend.config import CampaignConfig
from funfair.backend.statements import Statement

# Longer than any event waits in a worker and for its call, so that it only runs out when the worker has gone.
LEASE = 60
# Seconds from each try to the next.
WAITS = (10, 50, 240, 600, 900, 1800, 3600, 7200, 14400, 14400, 21600, 21600)
# A row is due at its start plus SCHEDULE[tries], so those two columns also tell its age.
SCHEDULE = (0, *accumulate(WAITS))
LIFETIME = SCHEDULE[-1]
# Where `figures` stops counting.
COUNTED = 10_000
# In place of a webhook's address.
CODE_MAIL, VOUCHER_MAIL = "mail://sign-in-mail", "mail://voucher-mail"
# Before an address, it makes a line of its own, which no backlog holds up.
URGENT = "urgent+"

_ROW = tables.outbox.c
_POST = insert(tables.outbox)
# Inline, or it would ask for the new id.
_POST_LATER = Statement(_POST.inline())
# DISTINCT would read every row. This jumps from each address to the next.
_ADDRESSES = """
    WITH RECURSIVE addresses (campaign, url) AS (
        SELECT id, (SELECT url FROM outbox WHERE campaign = campaigns.id ORDER BY url LIMIT 1) FROM campaigns
        UNION ALL
        SELECT campaign,
            (SELECT url FROM outbox WHERE campaign = a.campaign AND url > a.url ORDER BY url LIMIT 1)
        FROM addresses AS a WHERE url IS NOT NULL
    )
    SELECT campaign, url, {} FROM addresses AS a WHERE url IS NOT NULL
"""
_ITS = "SELECT due FROM outbox WHERE campaign = a.campaign AND url = a.url AND due IS {} ORDER BY due"
_FIRST_DUE = f"({_ITS.format('NOT NULL')} LIMIT 1)"
_COUNTS = [f"(SELECT count(*) FROM ({_ITS.format(due)} LIMIT :most) AS part)" for due in ("NOT NULL", "NULL")]
_POLL = text(_ADDRESSES.format(_FIRST_DUE))
_FIGURES = text(_ADDRESSES.format(", ".join([_FIRST_DUE, *_COUNTS])))
# For one transaction. While its statistics lag behind a backlog, PostgreSQL would read and sort all of it.
# And it expects thousands of addresses, so it would spend 100 times as long compiling a poll as running it.
_PLAN_PLAINLY = text("SELECT set_config('enable_sort', 'off', true), set_config('jit', 'off', true)")


class Leased(NamedTuple):
    id: int
    player: str
    event: dict[str, Any]
    tries: int
    due: int  # before the lease
    until: int


class Figures(NamedTuple):
    campaign: str
    host: str
    waiting: int
    given_up: int
    late: int  # seconds for which the oldest has been due


def post(connection: Connection, urls: Sequence[str], event: dict[str, Any]) -> None:
    row = {"campaign": event["campaign"], "player": event["player"]["id"], "tries": 0, "due": event["at"]}
    event = {"id": secrets.token_hex(16), **event}
    rows = [{**row, "event": event, "url": url} for url in urls]
    is_address = (event["player"].get("subject") or "").startswith(("email:", "phone:"))
    if event["type"] in ("lead", "voucher") or is_address:
        # What people typed stays out of a statement's text, which the database may log.
        connection.execute(_POST, rows)
        return
    for each in rows:
        _POST_LATER.later(connection, each)


def post_urgent(connection: Connection, urls: Sequence[str], event: dict[str, Any], expires: int) -> None:
    """For what somebody is waiting for. It needs no player, and is dropped once it has expired."""
    row = {"campaign": event["campaign"], "player": "", "tries": 0, "due": event["at"]}
    event = {"id": secrets.token_hex(16), **event, "expires": expires}
    if urls:
        connection.execute(_POST, [{**row, "event": event, "url": URGENT + url} for url in urls])


def listed(config: CampaignConfig) -> list[str]:
    """The addresses whose events are kept until they are delivered."""
    has_vouchers = "mail" in config and config["mail"]["sends_vouchers"]
    return [*config["webhooks"], *([VOUCHER_MAIL] if has_vouchers else [])]


def is_mail(url: str) -> bool:
    return url.removeprefix(URGENT) in (CODE_MAIL, VOUCHER_MAIL)


def waiting(connection: Connection, now: int) -> list[tuple[str, str]]:
    """Each campaign and address that has something due."""
    found = in_index_order(connection, _POLL)
    return [(campaign, url) for campaign, url, due in found if due is not None and due <= now]


def lease(connection: Connection, campaign: str, url: str, now: int, most: int) -> list[Leased]:
    """Takes the oldest that are due. Moving `due` on hides them from other workers, with no lock kept."""
    oldest = _due(campaign, url, now).order_by(_ROW.due).limit(most)
    return _take(connection, in_index_order(connection, oldest).all(), now)


def lease_probe(connection: Connection, campaign: str, url: str, now: int) -> list[Leased]:
    """One that is new and little tried, as there may be events that the receiver will never take."""
    newest = in_index_order(connection, _due(campaign, url, now).order_by(_ROW.due.desc()).limit(100))
    return _take(connection, sorted(newest, key=lambda row: row.tries)[:1], now)


def after_failure(row: Leased, now: int) -> tuple[int, int | None]:
    """Its new `tries` and `due`. Tries whose time went by while it waited are left out."""
    start = row.due - SCHEDULE[min(row.tries, len(WAITS))]
    tries = max(row.tries + 1, bisect_right(SCHEDULE, now - start))
    return tries, start + SCHEDULE[tries] if tries < len(SCHEDULE) else None


def settle(
    connection: Connection,
    url: str,
    now: int,
    delivered: Sequence[Leased] = (),
    failed: Sequence[Leased] = (),
    unsent: Sequence[Leased] = (),
) -> int:
    """Ends their leases. Gives how many were given up."""
    ids = [row.id for row in (*delivered, *failed, *unsent)]
    if not ids:
        return 0
    found = select(_ROW.id, _ROW.due, _ROW.player, _ROW.url).where(_ROW.id.in_(ids)).with_for_update()
    stored = {tuple(row) for row in connection.execute(found)}

    def held(rows: Sequence[Leased]) -> list[Leased]:
        # Only under the same lease. And SQLite reuses the id of a row that was erased during the call.
        return [row for row in rows if (row.id, row.until, row.player, url) in stored]

    if gone := [row.id for row in held(delivered)]:
        connection.execute(delete(tables.outbox).where(_ROW.id.in_(gone)))
    changes: dict[tuple[int, int | None], list[int]] = defaultdict(list)
    for row in held(failed):
        changes[after_failure(row, now)].append(row.id)
    for row in held(unsent):
        changes[row.tries, row.due].append(row.id)
    for (tries, due), alike in changes.items():
        connection.execute(update(tables.outbox).where(_ROW.id.in_(alike)).values(tries=tries, due=due))
    return sum(len(alike) for (_, due), alike in changes.items() if due is None)


def figures(connection: Connection, now: int) -> list[Figures]:
    """For each campaign and host that has any event. An address's counts stop at COUNTED."""
    hosts: dict[tuple[str, str], tuple[int, int, int]] = {}
    for campaign, url, due, waits, given_up in in_index_order(connection, _FIGURES.bindparams(most=COUNTED)):
        before = hosts.get((campaign, host(url)), (0, 0, 0))
        late = 0 if due is None else now - due
        hosts[campaign, host(url)] = before[0] + waits, before[1] + given_up, max(before[2], late)
    return [Figures(*names, *numbers) for names, numbers in hosts.items()]


def backlog(connection: Connection, campaign: str, listed: Sequence[str]) -> list[tuple[str, int, int]]:
    """Each one's host, with exactly how many wait and how many were given up. It reads them all."""
    counts = dict.fromkeys(listed, (0, 0))
    for url, waiting, every in connection.execute(
        select(_ROW.url, func.count(_ROW.due), func.count()).filter_by(campaign=campaign).group_by(_ROW.url)
    ):
        if not url.startswith(URGENT):
            counts[url] = waiting, every - waiting
    return [
        ("Vouchers by mail" if is_mail(url) else urlsplit(url).hostname or "", *numbers)
        for url, numbers in counts.items()
    ]


def host(url: str) -> str:
    """The rest of an address often holds a secret."""
    return urlsplit(url).netloc.rpartition("@")[2]


def in_index_order(connection: Connection, query: Executable) -> "Result[*tuple[Any, ...]]":
    if connection.dialect.name == "postgresql":
        connection.execute(_PLAN_PLAINLY)
    return connection.execute(query)


def _due(campaign: str, url: str, now: int) -> Select[Any]:
    rows = select(_ROW.id, _ROW.player, _ROW.event, _ROW.tries, _ROW.due)
    return rows.filter_by(campaign=campaign, url=url).where(_ROW.due <= now).with_for_update(skip_locked=True)


def _take(connection: Connection, rows: Sequence[Row[Any]], now: int) -> list[Leased]:
    if rows:
        taken = _ROW.id.in_([row.id for row in rows])
        connection.execute(update(tables.outbox).where(taken).values(due=now + LEASE))
    return [Leased._make((*row, now + LEASE)) for row in rows]
