"""Finding a win by what its winner shows, and handing it over once."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select, update

from funfair.backend import events
from funfair.backend.config import CampaignConfig
from funfair.backend.tables import leads, wins

SHOWN = 10
_CLAIMED_AT = (
    select(func.min(leads.c.at))
    .where(leads.c.player == wins.c.player, leads.c.win == wins.c.id)
    .scalar_subquery()
    .label("claimed_at")
)


class Outcome(Enum):
    REDEEMED = "redeemed"
    USED_BEFORE = "used_before"
    NOT_REDEEMED = "not_redeemed"


def find(connection: Connection, campaign: str, typed: str) -> tuple[int, Sequence[Row[Any]]]:
    """How many wins match, and the latest of them."""
    for match in _readings(typed):
        query = select(wins, _CLAIMED_AT, func.count().over().label("matches"))
        query = query.where(wins.c.campaign == campaign, match)
        if rows := connection.execute(query.order_by(wins.c.at.desc(), wins.c.id).limit(SHOWN)).all():
            return rows[0].matches, rows
    return 0, []


def sharing(config: CampaignConfig, typed: str) -> list[str]:
    """The names of the prizes that give this code to every winner."""
    wanted = _bare(typed).upper()
    prizes = config["prizes"].values()
    return [prize["name"] for prize in prizes if wanted and _bare(prize["code"] or "").upper() == wanted]


def redeem(
    connection: Connection, config: CampaignConfig, win: str, now: int, press: str, barred: list[str]
) -> tuple[Outcome, Row[Any] | None]:
    """The same `press` again gets the same outcome. A win of a `barred` prize is left as it is."""
    campaign = config["id"]
    first = update(wins).filter_by(campaign=campaign, id=win, redeemed_at=None)
    first = first.where(wins.c.prize.not_in(barred)).values(redeemed_at=now, redeemed_by=press)
    if connection.execute(first).rowcount:
        events.redeemed(connection, config, win)
    query = select(wins, _CLAIMED_AT).where(wins.c.campaign == campaign, wins.c.id == win)
    row = connection.execute(query).first()
    if row is None or row.redeemed_at is None:
        return Outcome.NOT_REDEEMED, row
    return Outcome.REDEEMED if row.redeemed_by == press else Outcome.USED_BEFORE, row


def _bare(typed: str) -> str:
    return re.sub(r"[\s\-\u2010-\u2015\u200b]", "", unicodedata.normalize("NFKC", typed))


def _readings(typed: str) -> Iterator[ColumnElement[bool]]:
    """The strictest first: two codes may differ only in case, and only the last reading has no index."""
    link = re.search(r"win=([0-9a-f]{32})", unicodedata.normalize("NFKC", typed))
    bare = link[1] if link else _bare(typed)
    if not bare:
        return
    yield wins.c.code == typed
    if re.fullmatch(r"[0-9a-f]{10,32}", start := bare.lower().removeprefix("#")):
        yield wins.c.id.between(start.ljust(32, "0"), start.ljust(32, "f"))
    yield func.upper(func.replace(func.replace(wins.c.code, "-", ""), " ", "")) == func.upper(bare)
