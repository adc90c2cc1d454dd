"""Taking a prize from stock, and its code from the list."""

from collections.abc import Sequence

from sqlalchemy import Connection, case, exists, or_, select, update

from funfair.backend.database import upsert
from funfair.backend.edition import Edition
from funfair.backend.tables import codes, stock
from funfair.rules.stock import released
from funfair.rules.zones import day_of


def open_count(connection: Connection, campaign: str, prize: str) -> None:
    new = upsert(connection, stock).values(campaign=campaign, prize=prize, won=0, day=0, won_that_day=0)
    connection.execute(new.on_conflict_do_nothing())


def add_codes(connection: Connection, campaign: str, prize: str, new: Sequence[str]) -> int:
    """Gives how many were new. A code that the campaign has had, for any prize, is never added again."""
    rows = [{"campaign": campaign, "prize": prize, "code": code, "given": False} for code in new]
    if not rows:
        return 0
    return len(
        connection.execute(
            upsert(connection, codes).on_conflict_do_nothing().returning(codes.c.id), rows
        ).all()
    )


def take(connection: Connection, edition: Edition, prize: str, now: int) -> tuple[bool, str | None]:
    """Whether there was one to take, and its unique code.

    Prizes without limits are counted too, so that a stock set later takes earlier wins into account.
    """
    limits, today = edition["limits"][prize], day_of(edition["terms"]["zone"], now)
    this = update(stock).filter_by(campaign=edition["id"], prize=prize)
    new_day = stock.c.day < today
    taking = this.values(
        won=stock.c.won + 1,
        day=case((new_day, today), else_=stock.c.day),
        won_that_day=case((new_day, 1), else_=stock.c.won_that_day + 1),
    )
    if (allowed := released(limits, edition["terms"], now)) is not None:
        taking = taking.where(stock.c.won < allowed)
    if limits["per_day"] is not None:
        taking = taking.where(or_(new_day, stock.c.won_that_day < limits["per_day"]))
    if connection.execute(taking).rowcount == 0:
        return False, None
    if not limits["has_codes"]:
        return True, None

    # The update holds this prize's row until the transaction ends, so nobody else is choosing a code.
    free = select(codes.c.id).filter_by(campaign=edition["id"], prize=prize, given=False).order_by(codes.c.id)
    giving = update(codes).where(codes.c.id == free.limit(1).scalar_subquery(), ~codes.c.given)
    code = connection.scalar(giving.values(given=True).returning(codes.c.code))
    if code is None:
        connection.execute(this.values(won=stock.c.won - 1, won_that_day=stock.c.won_that_day - 1))
    return code is not None, code


def gone(connection: Connection, edition: Edition, now: int) -> list[str]:
    """The prizes that can't be won at the moment, for good or until a later day."""
    today = day_of(edition["terms"]["zone"], now)
    left = exists().where(
        codes.c.campaign == stock.c.campaign, codes.c.prize == stock.c.prize, ~codes.c.given
    )
    found = []
    for row in connection.execute(
        select(stock, left.label("has_code")).where(stock.c.campaign == edition["id"])
    ):
        if limits := edition["limits"].get(row.prize):
            allowed, cap = released(limits, edition["terms"], now), limits["per_day"]
            if (
                (allowed is not None and row.won >= allowed)
                or (cap is not None and row.day >= today and row.won_that_day >= cap)
                or (limits["has_codes"] and not row.has_code)
            ):
                found.append(row.prize)
    return sorted(found)
