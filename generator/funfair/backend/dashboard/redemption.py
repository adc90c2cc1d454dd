"""Finding a win by what its winner shows, and handing it over once."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, func, select, update

from funfair.backend import audit_log, events, stock
from funfair.backend.config import CampaignConfig
from funfair.backend.tables import leads, wins

SHOWN = 10
UNDO_WITHIN = 120  # seconds
_SYMBOL = r"^\][CEQ][0-9]"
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
    UNDONE = "undone"
    NOT_UNDONE = "not_undone"


class Press(NamedTuple):
    """Of Redeem, or of the Undo that follows it."""

    id: str  # begins with its session's own id
    who: str
    at: int


def find(connection: Connection, campaign: str, typed: str) -> tuple[int, Sequence[Row[Any]]]:
    """How many wins match, and the latest of them."""
    for match in _readings(typed):
        query = select(wins, _CLAIMED_AT, func.count().over().label("matches"))
        query = query.where(wins.c.campaign == campaign, match)
        if rows := connection.execute(query.order_by(wins.c.at.desc(), wins.c.id).limit(SHOWN)).all():
            return rows[0].matches, rows
    return 0, []


def campaigns_with(connection: Connection, campaigns: list[str], typed: str) -> list[str]:
    """Those of them that have this win. It reads only indexes, so a code must be exact."""
    matches = list(_readings(typed))[:-1]

    def has_it(campaign: str) -> bool:
        query = select(wins.c.id).filter_by(campaign=campaign).limit(1)
        return any(connection.scalar(query.where(match)) for match in matches)

    return list(filter(has_it, campaigns))


def sharing(config: CampaignConfig, typed: str) -> list[str]:
    """The prizes that give this code to every winner."""
    wanted = {_bare(each).upper() for each in _as_scanned(typed)} - {""}
    return [name for name, prize in config["prizes"].items() if _bare(prize["code"] or "").upper() in wanted]


def redeem(
    connection: Connection, config: CampaignConfig, win: str, press: Press, even_expired: bool
) -> tuple[Outcome, Row[Any] | None]:
    """The same `press` again gets the same outcome, and once it is undone it redeems nothing."""
    expired = stock.expired(config, press.at)
    first = update(wins).filter_by(campaign=config["id"], id=win, redeemed_at=None)
    first = first.where(wins.c.redeemed_by.is_distinct_from(press.id))
    first = first.where(wins.c.prize.not_in([] if even_expired else expired))
    first = first.values(redeemed_at=press.at, redeemed_by=press.id, redeemer=press.who)
    if prize := connection.scalar(first.returning(wins.c.prize)):
        events.redeemed(connection, config, win)
        if prize in expired:
            _record(connection, config, press, "redeemed an expired win", win, prize)
    row = _one(connection, config, win)
    is_own = row is not None and row.redeemed_by == press.id
    if row is None or row.redeemed_at is None:
        return Outcome.UNDONE if is_own else Outcome.NOT_REDEEMED, row
    return Outcome.REDEEMED if is_own else Outcome.USED_BEFORE, row


def undo(
    connection: Connection, config: CampaignConfig, win: str, press: Press
) -> tuple[Outcome, Row[Any] | None]:
    """Only the session that redeemed it can, so no other till is talked into giving a prize twice."""
    before = _one(connection, config, win)
    if before and before.redeemed_at is not None and press.at <= before.redeemed_at + UNDO_WITHIN:
        same = update(wins).filter_by(id=win, redeemed_by=press.id, redeemed_at=before.redeemed_at)
        if connection.execute(same.values(redeemed_at=None, redeemer=None)).rowcount:
            events.undone(connection, config, before, press.who, press.at)
            _record(connection, config, press, "undid a redemption", win, before.prize)
    row = _one(connection, config, win)
    return Outcome.UNDONE if row and row.redeemed_at is None else Outcome.NOT_UNDONE, row


def _one(connection: Connection, config: CampaignConfig, win: str) -> Row[Any] | None:
    query = select(wins, _CLAIMED_AT).where(wins.c.campaign == config["id"], wins.c.id == win)
    return connection.execute(query).first()


def _record(
    connection: Connection, config: CampaignConfig, press: Press, action: str, win: str, prize: str
) -> None:
    audit_log.record(connection, config["id"], press.who, press.at, action, f"{prize}, reference {win[:10]}")


def _as_scanned(typed: str) -> list[str]:
    """A scanner may put the symbol's name first, as `]C0`, and drop the 0 that begins an EAN-13."""
    plain = re.sub(_SYMBOL, "", typed)
    return list(dict.fromkeys([typed, plain, *(["0" + plain] if re.fullmatch("[0-9]{12}", plain) else [])]))


def _bare(typed: str) -> str:
    return re.sub(r"[\s\-\u2010-\u2015\u200b]", "", unicodedata.normalize("NFKC", typed))


def _readings(typed: str) -> Iterator[ColumnElement[bool]]:
    """The strictest first: two codes may differ only in case, and only the last reading has no index."""
    link = re.search(r"win=([0-9a-f]{32})", unicodedata.normalize("NFKC", typed))
    bare = link[1] if link else _bare(re.sub(_SYMBOL, "", typed))
    if not bare:
        return
    yield from (wins.c.code == each for each in _as_scanned(typed))
    if re.fullmatch(r"[0-9a-f]{10,32}", start := bare.lower().removeprefix("#")):
        yield wins.c.id.between(start.ljust(32, "0"), start.ljust(32, "f"))
    yield func.upper(func.replace(func.replace(wins.c.code, "-", ""), " ", "")) == func.upper(bare)
