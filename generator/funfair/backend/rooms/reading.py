"""Queries for who is at a table."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, and_, bindparam, exists, func, select

from funfair.backend.tables import games, guests, seats

Rows = Sequence[Row[*tuple[Any, ...]]]

SITS_THERE = and_(guests.c.game == seats.c.game, guests.c.player == seats.c.player)
WATCHERS = (
    select(func.count())
    .where(guests.c.game == games.c.id, guests.c.socket != "", ~exists().where(SITS_THERE))
    .scalar_subquery()
    .label("watchers")
)
GAME = select(games, WATCHERS).where(games.c.id == bindparam("game"))
# `socket` is empty for somebody who is away, and None for a bot or somebody who has left.
SEATS = (
    select(seats, guests.c.socket)
    .outerjoin(guests, SITS_THERE)
    .where(seats.c.game == bindparam("game"))
    .order_by(seats.c.seat)
)


def seat_of(occupants: Rows, player: str) -> Row[Any] | None:
    return next((each for each in occupants if each.player == player), None)


def host(occupants: Rows) -> str | None:
    """The first who is here, so that a dropped phone keeps nobody waiting."""
    return next((each.player for each in occupants if each.socket), None)
