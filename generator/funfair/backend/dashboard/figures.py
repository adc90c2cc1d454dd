"""What has happened in a campaign, counted by the database. Testers are in no figure."""

import time
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import ColumnElement, Connection, case, exists, func, select

from funfair.backend.service import Service
from funfair.backend.tables import answers, leads, players, views, wins

CHANNELS = 12
SLOW, KEPT = 1.0, 60  # seconds


class Reach(NamedTuple):
    """How many people got how far."""

    visitors: int = 0
    played: int = 0
    won: int = 0
    leads: int = 0


@dataclass
class Figures:
    at: int
    total: Reach
    channels: dict[str, Reach]  # the largest
    other_channels: int
    plays: dict[int, int]  # by day
    wins: dict[int, int]
    redeemed: int
    seen: Counter[str]  # players, by page
    results: Counter[str]

    @property
    def others(self) -> Reach:
        return Reach(
            *(whole - sum(parts) for whole, *parts in zip(self.total, *self.channels.values(), strict=True))
        )


_kept: WeakKeyDictionary[Service, dict[str, Figures]] = WeakKeyDictionary()


def recent(service: Service, connection: Connection, campaign: str) -> Figures:
    """Figures that were slow to count serve for a while, so that reloading takes little from the players."""
    kept = _kept.setdefault(service, {})
    if campaign in kept and service.now() < kept[campaign].at + KEPT:
        return kept[campaign]
    began = time.monotonic()
    figures = count(connection, campaign, service.now())
    if time.monotonic() - began > SLOW:
        kept[campaign] = figures
    return figures


def count(connection: Connection, campaign: str, now: int) -> Figures:
    plays = (
        select(answers.c.day, func.count()).filter_by(campaign=campaign, kind="play").group_by(answers.c.day)
    )
    won = connection.execute(
        select(wins.c.day, func.count(), func.count(wins.c.redeemed_at))
        .filter_by(campaign=campaign, test=False)
        .group_by(wins.c.day)
    ).all()
    seen: Counter[str] = Counter()
    results: Counter[str] = Counter()
    shown = (views.c.page, views.c.result)
    for page, result, number in connection.execute(
        select(*shown, func.count()).filter_by(campaign=campaign).group_by(*shown)
    ):
        seen[page] += number
        if result is not None:
            results[result] += number
    return Figures(
        now,
        *_channels(connection, campaign),
        plays={row[0]: row[1] for row in connection.execute(plays)},
        wins={day: number for day, number, _ in won},
        redeemed=sum(redeemed for _, _, redeemed in won),
        seen=seen,
        results=results,
    )


def seen_from(connection: Connection, campaign: str, channel: str) -> tuple[int, Counter[str]]:
    """One channel's visitors, and how many of them saw each page."""
    theirs = select(players.c.id).filter_by(campaign=campaign, channel=channel, test_until=None)
    pages = select(views.c.page, func.count()).filter_by(campaign=campaign).where(views.c.player.in_(theirs))
    return (
        connection.scalar(select(func.count()).select_from(theirs.subquery())) or 0,
        Counter({row[0]: row[1] for row in connection.execute(pages.group_by(views.c.page))}),
    )


def _channels(connection: Connection, campaign: str) -> tuple[Reach, dict[str, Reach], int]:
    """Anyone can invent a channel, so only the largest leave the database, each with the totals of all."""
    # Not joins: SQLite would scan a joined subquery once for every player.
    won, sent = (exists().where(table.c.player == players.c.id) for table in (wins, leads))
    steps: list[ColumnElement[Any]] = [
        func.count(),
        func.count(case((players.c.state["purse", "plays"].as_integer() > 0, 1))),
        func.count(case((won, 1))),
        func.count(case((sent, 1))),
    ]
    rows = connection.execute(
        select(players.c.channel, func.count().over(), *steps, *(func.sum(step).over() for step in steps))
        .filter_by(campaign=campaign, test_until=None)
        .group_by(players.c.channel)
        .order_by(func.count().desc(), players.c.channel)
        .limit(CHANNELS)
    ).all()
    if not rows:
        return Reach(), {}, 0
    return Reach(*map(int, rows[0][6:])), {row[0]: Reach(*row[2:6]) for row in rows}, rows[0][1] - len(rows)
