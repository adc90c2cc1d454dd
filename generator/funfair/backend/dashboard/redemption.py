"""Finding a win by what its winner shows, and handing it over once."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select, update

from funfair.backend.tables import leads, wins

SHOWN = 10
_CLAIMED_AT = (
    select(func.min(leads.c.at))
    .where(leads.c.player == wins.c.player, leads.c.win == wins.c.id)
    .scalar_subquery()
    .label("claimed_at")
)


def find(connection: Connection, campaign: str, typed: str) -> tuple[int, Sequence[Row[Any]]]:
    """How many wins match, and the latest of them."""
    for match in _readings(typed):
        query = select(wins, _CLAIMED_AT, func.count().over().label("matches"))
        query = query.where(wins.c.campaign == campaign, match)
        if rows := connection.execute(query.order_by(wins.c.at.desc(), wins.c.id).limit(SHOWN)).all():
            return rows[0].matches, rows
    return 0, []


def redeem(connection: Connection, campaign: str, win: str, now: int) -> tuple[bool, Row[Any] | None]:
    """Whether this call was the one that redeemed it, and the win."""
    first = update(wins).filter_by(campaign=campaign, id=win, redeemed_at=None).values(redeemed_at=now)
    redeemed = connection.execute(first).rowcount == 1
    query = select(wins, _CLAIMED_AT).where(wins.c.campaign == campaign, wins.c.id == win)
    return redeemed, connection.execute(query).first()


def _readings(typed: str) -> Iterator[ColumnElement[bool]]:
    """The strictest first: two codes may differ only in case, and only the last reading has no index."""
    plain = unicodedata.normalize("NFKC", typed)
    if link := re.search(r"win=([0-9a-f]{32})", plain):
        plain = link[1]
    bare = re.sub(r"[\s\-\u2010-\u2015\u200b]", "", plain)
    if not bare:
        return
    yield wins.c.code == typed
    if re.fullmatch(r"[0-9a-f]{10,32}", start := bare.lower().removeprefix("#")):
        yield wins.c.id.between(start.ljust(32, "0"), start.ljust(32, "f"))
    yield func.upper(func.replace(func.replace(wins.c.code, "-", ""), " ", "")) == func.upper(bare)
