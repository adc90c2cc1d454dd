"""How many codes a prize has left, without going through a long list each time.

Each win takes one code, so the codes left and the wins add up to the same total until codes are added or
set aside. A load stores that total.
"""

from sqlalchemy import Connection, ScalarSelect, func, literal, select

from funfair.backend.codes import code_records
from funfair.backend.database import Database
from funfair.backend.tables import codes, stock

FEW = 2000


def count(connection: Connection, campaign: str, prize: str) -> int:
    left: int = connection.scalars(select(_free(campaign, prize, FEW))).one()
    if left < FEW:
        return left
    total = _totals(connection, campaign).get(prize)
    counted = _free(campaign, prize) if total is None else total - _won(campaign, prize)
    return int(connection.scalars(select(counted)).one())


def store_totals(database: Database, campaign: str, prizes: list[str]) -> None:
    """`prizes` are all that have codes: the wins of any other take none, and spoil its total."""
    last_id = database.read(code_records.last_id)
    before = database.read(_totals, campaign)

    def total(connection: Connection, prize: str) -> int:
        # One statement, so that no win comes between the two.
        return int(connection.scalars(select(_free(campaign, prize) + _won(campaign, prize))).one())

    totals = {prize: before[prize] if prize in before else database.read(total, prize) for prize in prizes}
    record = {"last_id": last_id, "totals": totals}
    if record != database.read(code_records.read, campaign, "left"):
        database.write(code_records.write, campaign, "left", record)


def forget_totals(connection: Connection, campaign: str) -> None:
    code_records.write(connection, campaign, "left", None)


def _won(campaign: str, prize: str) -> ScalarSelect[int]:
    wins = select(func.coalesce(func.sum(stock.c.won), 0)).filter_by(campaign=campaign, prize=prize)
    return wins.scalar_subquery()


def _totals(connection: Connection, campaign: str) -> dict[str, int]:
    record = code_records.read(connection, campaign, "left")
    return dict(record["totals"]) if record and record["last_id"] == code_records.last_id(connection) else {}


def _free(campaign: str, prize: str, most: int | None = None) -> ScalarSelect[int]:
    free = select(codes.c.id).where(codes.c.campaign == campaign, codes.c.prize == prize)
    # Only the index `codes_left` has this order, so PostgreSQL can't choose to go through other codes.
    first = free.where(codes.c.given < literal(True)).order_by(codes.c.given, codes.c.id).limit(most)
    return select(func.count()).select_from(first.subquery()).scalar_subquery()
