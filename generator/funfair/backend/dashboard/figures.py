"""What has happened in a campaign, counted by the database. Testers are in no figure."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import ColumnElement, Connection, FromClause, case, exists, func, or_, select

from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard import exchanges, openings
from funfair.backend.dashboard.wallets import Wallets, count_wallets
from funfair.backend.outcomes import IS_DOOR
from funfair.backend.service import Service
from funfair.backend.tables import answers, leads, players, table_plays, views, wins

CHANNELS = 12
SLOW, KEPT = 1.0, 60  # seconds
# Somebody who signs in is one visitor, under the member's id.
VISITORS = {"test_until": None, "visited": True, "member": None}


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
    exchanged: exchanges.Counts
    wallets: Wallets | None = None
    doors: dict[str, int] = field(default_factory=dict)

    @property
    def others(self) -> Reach:
        return Reach(
            *(whole - sum(parts) for whole, *parts in zip(self.total, *self.channels.values(), strict=True))
        )


_kept: WeakKeyDictionary[Service, dict[str, Figures]] = WeakKeyDictionary()


def recent(service: Service, connection: Connection, config: CampaignConfig) -> Figures:
    """Figures that were slow to count serve for a while, so that reloading takes little from the players."""
    kept, campaign = _kept.setdefault(service, {}), config["id"]
    if campaign in kept and service.now() < kept[campaign].at + KEPT:
        return kept[campaign]
    began = time.monotonic()
    figures = count(connection, campaign, service.now())
    figures.doors = openings.count(connection, config)
    figures.wallets = count_wallets(connection, config)
    if time.monotonic() - began > SLOW:
        kept[campaign] = figures
    return figures


def count(connection: Connection, campaign: str, now: int) -> Figures:
    plays: Counter[int] = Counter()
    for table, which in ((answers, {"kind": "play"}), (table_plays, {})):
        by_day = select(table.c.day, func.count()).filter_by(campaign=campaign, **which).group_by(table.c.day)
        plays.update({row[0]: row[1] for row in connection.execute(by_day)})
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
        plays=dict(plays),
        wins={day: number for day, number, _ in won},
        redeemed=sum(redeemed for _, _, redeemed in won),
        seen=seen,
        results=results,
        exchanged=exchanges.count(connection, campaign),
    )


def seen_from(connection: Connection, campaign: str, channel: str) -> tuple[int, Counter[str]]:
    """One channel's visitors, and how many of them saw each page."""
    theirs = select(players.c.id).filter_by(campaign=campaign, channel=channel, **VISITORS)
    pages = select(views.c.page, func.count()).filter_by(campaign=campaign).where(views.c.player.in_(theirs))
    return (
        connection.scalar(select(func.count()).select_from(theirs.subquery())) or 0,
        Counter({row[0]: row[1] for row in connection.execute(pages.group_by(views.c.page))}),
    )


def _channels(connection: Connection, campaign: str) -> tuple[Reach, dict[str, Reach], int]:
    """Anyone can invent a channel, so only the largest leave the database, each with the totals of all."""
    # Not joins: SQLite would scan a joined subquery once for every player.
    won, sent = (exists().where(table.c.player == players.c.id) for table in (wins, leads))
    earlier = players.alias()
    signed_in = select(earlier.c.member).where(earlier.c.campaign == campaign, earlier.c.member.is_not(None))
    # A reward takes no chance, so its winner may have no play.
    earned = won.where(wins.c.page.not_like("grant:%"))
    played = or_(_has_played(players), earned, players.c.id.in_(signed_in.where(_has_played(earlier))))
    steps: list[ColumnElement[Any]] = [
        func.count(),
        func.count(case((played, 1))),
        func.count(case((won, 1))),
        func.count(case((sent, 1))),
    ]
    rows = connection.execute(
        select(players.c.channel, func.count().over(), *steps, *(func.sum(step).over() for step in steps))
        .filter_by(campaign=campaign, **VISITORS)
        .group_by(players.c.channel)
        .order_by(func.count().desc(), players.c.channel)
        .limit(CHANNELS)
    ).all()
    if not rows:
        return Reach(), {}, 0
    return Reach(*map(int, rows[0][6:])), {row[0]: Reach(*row[2:6]) for row in rows}, rows[0][1] - len(rows)


def _has_played(who: FromClause) -> ColumnElement[bool]:
    at_a_table = exists().where(table_plays.c.player == who.c.id)
    at_a_door = exists().where(answers.c.player == who.c.id, IS_DOOR)
    return or_(who.c.state["purse", "plays"].as_integer() > 0, at_a_table, at_a_door)
