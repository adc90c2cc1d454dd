"""How much one address may ask for."""

import hashlib
import hmac
import ipaddress
import threading
from collections import Counter
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from sqlalchemy import BigInteger, Connection, String, bindparam, case, delete, select, update

from funfair.backend import tables
from funfair.backend.database import upsert_in
from funfair.backend.statements import Statement
from funfair.rules.turns import Refusal

MINUTE = 60
HOUR = 3600

# The caller's, for the length of a request.
address: ContextVar[str] = ContextVar("address", default="")

_TALLY, _NOW = tables.tallies.c, bindparam("now", type_=BigInteger)
_LAPSED = select(_TALLY.name).where(_TALLY.until <= _NOW).with_for_update(skip_locked=True)
_PRUNE = delete(tables.tallies).where(_TALLY.name.in_(_LAPSED))


def _count(dialect: str) -> Any:
    first = upsert_in(dialect, tables.tallies).values(
        name=bindparam("who", type_=String), until=bindparam("end", type_=BigInteger), count=1
    )
    running = _TALLY.until > _NOW
    again = {
        "count": case((running, _TALLY["count"] + 1), else_=1),
        "until": case((running, _TALLY.until), else_=first.excluded.until),
    }
    counted = first.on_conflict_do_update(index_elements=["name"], set_=again)
    return counted.returning(_TALLY["count"], _TALLY.until)


_COUNT = Statement(_count)


@lru_cache(maxsize=4096)
def network(host: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose from, so it counts as one address."""
    try:
        parsed = ipaddress.ip_address(host)
    except ValueError:
        return ""
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
    return str(parsed)


class Limiter:
    """`per_minute` and `shared` count the current caller, and refuse one over `most`. 0 is no limit."""

    def __init__(self, key: str) -> None:
        self._key = key.encode()
        self._lock = threading.Lock()
        self._minute = self._pruned = 0
        self._counts: Counter[tuple[str, str]] = Counter()

    def per_minute(self, what: str, most: int, now: int) -> None:
        """In this worker's memory, so that it costs a play no query."""
        if not most:
            return
        name = what, network(address.get())
        with self._lock:
            if now // MINUTE > self._minute:
                self._minute = now // MINUTE
                self._counts.clear()
            self._counts[name] += 1
            over = self._counts[name] > most
        if over:
            raise Refusal("rate_limited", {"retry_after": MINUTE - now % MINUTE})

    def shared(self, connection: Connection, what: str, most: int, seconds: int, now: int) -> None:
        """In the database, for all workers. To count failed logins, give it its own transaction."""
        if not most:
            return
        count, until = self.count(connection, self.name(what), seconds, now)
        if count > most:
            raise Refusal("rate_limited", {"retry_after": until - now})

    def name(self, what: str) -> str:
        """Of the current caller's tally."""
        caller = f"{what}\n{network(address.get())}"
        return hmac.new(self._key, caller.encode(), hashlib.sha256).hexdigest()[:32]

    def count(self, connection: Connection, name: str, seconds: int, now: int) -> tuple[int, int]:
        """Adds one to a tally. Gives its count, and when it starts again."""
        if now >= self._pruned + MINUTE:
            self._pruned = now
            connection.execute(_PRUNE, {"now": now})
        [(count, until)] = _COUNT.rows(connection, {"who": name, "now": now, "end": now + seconds})
        return count, until


def wait(connection: Connection, name: str, most: int, now: int) -> int:
    """The seconds until a tally that has reached `most` starts again, or 0."""
    until = connection.scalar(select(_TALLY.until).where(_TALLY.name == name, _TALLY["count"] >= most))
    return max(0, int(until or 0) - now)


def forgive(connection: Connection, name: str, count: int) -> None:
    fewer = case((_TALLY["count"] > count, _TALLY["count"] - count), else_=0)
    connection.execute(
        update(tables.tallies).where(_TALLY.name == name, _TALLY["count"] > 0).values(count=fewer)
    )
