"""Taking a prize from stock, and its code from the list."""

from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Connection,
    Integer,
    String,
    bindparam,
    case,
    func,
    literal,
    literal_column,
    select,
    update,
)

from funfair.backend import lanes
from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert, upsert_in
from funfair.backend.statements import Statement
from funfair.backend.tables import codes, stock
from funfair.rules.prizes import has_expired
from funfair.rules.stock import Limits, released
from funfair.rules.zones import day_of, day_start

NO_LIMIT = 2**31 - 1

_OF, _WHICH = bindparam("of", type_=String), bindparam("which", type_=String)
_TODAY, _ONE = bindparam("today", type_=Integer), literal_column("1", Integer)
_LANES = Statement(
    select(*stock.c["lane", "won", "day", "won_that_day"]).filter_by(campaign=_OF, prize=_WHICH)
)
# Only the index `codes_left` has this order. Asked for `given = false ORDER BY id`, or whether any exists,
# PostgreSQL may walk the whole table instead.
_FREE = select(codes.c.id).where(codes.c.campaign == _OF, codes.c.given < literal(True)).limit(_ONE)
_NEXT = _FREE.filter_by(prize=_WHICH).order_by(codes.c.given, codes.c.id).with_for_update(skip_locked=True)
_GIVE_CODE = Statement(
    update(codes).filter_by(id=_NEXT.scalar_subquery()).values(given=True).returning(codes.c.code)
)
# From the far end, since the near one is cluttered with the codes given since the last vacuum.
_LAST = _FREE.filter_by(prize=stock.c.prize).order_by(codes.c.given.desc(), codes.c.id.desc())
_TOTALS = Statement(
    select(
        stock.c.prize,
        func.sum(stock.c.won).label("won"),
        func.sum(case((stock.c.day >= _TODAY, stock.c.won_that_day), else_=0)).label("won_today"),
        _LAST.scalar_subquery().is_not(None).label("has_code"),
    )
    .where(stock.c.campaign == _OF)
    .group_by(stock.c.prize)
)


class Place(NamedTuple):
    """Where a win may be counted."""

    into: int  # the lane
    quota: int
    today: int


def open_count(connection: Connection, campaign: str, prize: str) -> None:
    new = upsert(connection, stock).values(campaign=campaign, prize=prize, won=0, day=0, won_that_day=0)
    connection.execute(new.on_conflict_do_nothing())


def lock(connection: Connection, campaign: str, lane: int) -> None:
    """For a transaction that may take several prizes. Two in one lane could each wait for the other's.

    They can still deadlock over the last units of the same two prizes. One is then run again.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(campaign), lane)))


def take(
    connection: Connection, config: CampaignConfig, prize: str, now: int, lane: int
) -> tuple[bool, str | None]:
    """Whether there was one to take, and its unique code. It is counted in `lane` while that has room.

    Prizes without limits are counted too, so that a stock set later takes earlier wins into account.
    """
    this, code = {"of": config["id"], "which": prize}, None
    if (place := _place(connection, config, prize, now, lane)) is None:
        return False, None
    if config["limits"][prize]["has_codes"] and (code := take_code(connection, config["id"], prize)) is None:
        return False, None
    # Somebody else may have filled that lane meanwhile.
    while not _COUNT.rows(connection, this | place._asdict()):
        if (place := _place(connection, config, prize, now, lane)) is None:
            if code is not None:
                connection.execute(
                    update(codes).filter_by(campaign=config["id"], code=code).values(given=False)
                )
            return False, None
    return True, code


def take_code(connection: Connection, campaign: str, prize: str) -> str | None:
    return next((row.code for row in _GIVE_CODE.rows(connection, {"of": campaign, "which": prize})), None)


def _place(connection: Connection, config: CampaignConfig, prize: str, now: int, own: int) -> Place | None:
    """It takes no lock, so a prize that has run out holds nobody up."""
    limits, today = config["limits"][prize], day_of(config["terms"]["zone"], now)
    allowed, cap = released(limits, config["terms"], now), limits["per_day"]
    if allowed is None and cap is None:
        return Place(own, NO_LIMIT, today)
    rows = _LANES.rows(connection, {"of": config["id"], "which": prize})
    # Another machine's clock may have begun the next day already.
    today = max([today, *(day for _, _, day, _ in rows)])
    won, before_today = [0] * lanes.LANES, 0
    for lane, count, day, that_day in rows:
        won[lane] = count
        before_today += count - that_day if day == today else count
    bounds = allowed, None if cap is None else before_today + cap
    quotas = lanes.quotas(won, min(NO_LIMIT, *(each for each in bounds if each is not None)))
    if not quotas:
        return None
    lane = own if own in quotas else min(quotas, key=lambda each: (each - own) % lanes.LANES)
    return Place(lane, quotas[lane], today)


def _count(dialect: str) -> Any:
    is_new_day = stock.c.day < _TODAY
    first = {"lane": bindparam("into", type_=Integer), "won": _ONE, "day": _TODAY, "won_that_day": _ONE}
    return (
        upsert_in(dialect, stock)
        .values(campaign=_OF, prize=_WHICH, **first)
        .on_conflict_do_update(
            index_elements=list(stock.primary_key),
            where=stock.c.won < bindparam("quota", type_=BigInteger),
            set_={
                "won": stock.c.won + _ONE,
                "day": case((is_new_day, _TODAY), else_=stock.c.day),
                "won_that_day": case((is_new_day, _ONE), else_=stock.c.won_that_day + _ONE),
            },
        )
        .returning(stock.c.lane)
    )


_COUNT = Statement(_count)


def totals(connection: Connection, campaign: str, today: int = 0) -> dict[str, Any]:
    """By prize, those that have left the campaign too: `won`, `won_today` and `has_code`."""
    return {row.prize: row for row in _TOTALS.rows(connection, {"of": campaign, "today": today})}


def is_limited(limits: Limits) -> bool:
    return limits["has_codes"] or limits["stock"] is not None or limits["per_day"] is not None


def expired(config: CampaignConfig, now: int) -> list[str]:
    return [name for name, prize in config["prizes"].items() if has_expired(prize, now)]


def gone(connection: Connection, config: CampaignConfig, now: int) -> dict[str, bool]:
    """The prizes that can't be won at the moment, and whether a later day brings each back."""
    zone, ends = config["terms"]["zone"], config["terms"]["ends"]
    today = day_of(zone, now)
    more_days = ends is None or today < day_of(zone, ends - 1)
    of_no_use_tomorrow = expired(config, day_start(zone, today + 1))
    found = {}
    for prize, row in totals(connection, config["id"], today).items():
        if limits := config["limits"].get(prize):
            allowed, cap = released(limits, config["terms"], now), limits["per_day"]
            spent = (limits["has_codes"] and not row.has_code) or (
                limits["stock"] is not None and row.won >= limits["stock"]
            )
            if (
                spent
                or (allowed is not None and row.won >= allowed)
                or (cap is not None and row.won_today >= cap)
            ):
                found[prize] = more_days and not spent and prize not in of_no_use_tomorrow
    return found | dict.fromkeys(expired(config, now), False)
