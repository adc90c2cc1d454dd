"""Taking a prize from stock, and its code from the list."""

from sqlalchemy import (
    BigInteger,
    Connection,
    Integer,
    String,
    bindparam,
    case,
    exists,
    literal,
    literal_column,
    or_,
    select,
    update,
)

from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert
from funfair.backend.tables import codes, stock
from funfair.rules.prizes import has_expired
from funfair.rules.stock import released
from funfair.rules.zones import day_of, day_start

NO_LIMIT = 2**31 - 1

# Built once: making a statement costs more than running it.
_OF, _WHICH, _TODAY = (
    bindparam("of", type_=String),
    bindparam("which", type_=String),
    bindparam("today", type_=Integer),
)
_COUNT = update(stock).filter_by(campaign=_OF, prize=_WHICH)
_NEW_DAY = stock.c.day < _TODAY
_TAKE = _COUNT.where(
    stock.c.won < bindparam("allowed", type_=BigInteger),
    or_(_NEW_DAY, stock.c.won_that_day < bindparam("cap", type_=BigInteger)),
).values(
    won=stock.c.won + 1,
    day=case((_NEW_DAY, _TODAY), else_=stock.c.day),
    won_that_day=case((_NEW_DAY, 1), else_=stock.c.won_that_day + 1),
)
_PUT_BACK = _COUNT.values(won=stock.c.won - 1, won_that_day=stock.c.won_that_day - 1)
# Only the index `codes_left` has this order. Asked for `given = false ORDER BY id`, PostgreSQL may walk the
# primary key instead, past every code that has been given.
_FREE = (
    select(codes.c.id)
    .where(codes.c.campaign == _OF, codes.c.prize == _WHICH, codes.c.given < literal(True))
    .order_by(codes.c.given, codes.c.id)
    .limit(literal_column("1"))
)
_GIVE_CODE = (
    update(codes)
    .where(codes.c.id == _FREE.scalar_subquery(), ~codes.c.given)
    .values(given=True)
    .returning(codes.c.code)
)


def open_count(connection: Connection, campaign: str, prize: str) -> None:
    new = upsert(connection, stock).values(campaign=campaign, prize=prize, won=0, day=0, won_that_day=0)
    connection.execute(new.on_conflict_do_nothing())


def lock(connection: Connection, campaign: str) -> None:
    """All of a campaign's counts, in one order, for a transaction that may take from several."""
    connection.execute(select(stock.c.prize).filter_by(campaign=campaign).order_by("prize").with_for_update())


def take(connection: Connection, config: CampaignConfig, prize: str, now: int) -> tuple[bool, str | None]:
    """Whether there was one to take, and its unique code.

    Prizes without limits are counted too, so that a stock set later takes earlier wins into account.
    """
    limits, today = config["limits"][prize], day_of(config["terms"]["zone"], now)
    allowed, cap = released(limits, config["terms"], now), limits["per_day"]
    this = {"of": config["id"], "which": prize}
    bounds = {"allowed": NO_LIMIT if allowed is None else allowed, "cap": NO_LIMIT if cap is None else cap}
    if connection.execute(_TAKE, {**this, **bounds, "today": today}).rowcount == 0:
        return False, None
    if not limits["has_codes"]:
        return True, None

    # The update holds this prize's row until the transaction ends, so nobody else is choosing a code.
    code = connection.scalar(_GIVE_CODE, this)
    if code is None:
        connection.execute(_PUT_BACK, this)
    return code is not None, code


def expired(config: CampaignConfig, now: int) -> list[str]:
    return [name for name, prize in config["prizes"].items() if has_expired(prize, now)]


def gone(connection: Connection, config: CampaignConfig, now: int) -> dict[str, bool]:
    """The prizes that can't be won at the moment, and whether a later day brings each back."""
    zone, ends = config["terms"]["zone"], config["terms"]["ends"]
    today = day_of(zone, now)
    more_days = ends is None or today < day_of(zone, ends - 1)
    of_no_use_tomorrow = expired(config, day_start(zone, today + 1))
    left = exists().where(
        codes.c.campaign == stock.c.campaign, codes.c.prize == stock.c.prize, ~codes.c.given
    )
    found = {}
    for row in connection.execute(
        select(stock, left.label("has_code")).where(stock.c.campaign == config["id"])
    ):
        if limits := config["limits"].get(row.prize):
            allowed, cap = released(limits, config["terms"], now), limits["per_day"]
            spent = (limits["has_codes"] and not row.has_code) or (
                limits["stock"] is not None and row.won >= limits["stock"]
            )
            if (
                spent
                or (allowed is not None and row.won >= allowed)
                or (cap is not None and row.day >= today and row.won_that_day >= cap)
            ):
                found[row.prize] = more_days and not spent and row.prize not in of_no_use_tomorrow
    return found | dict.fromkeys(expired(config, now), False)
