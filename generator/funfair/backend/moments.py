"""Winning moments. Their times are only here, in the database, until the campaign has ended."""

import json
import secrets
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakSet

from sqlalchemy import Connection, String, bindparam, delete, func, insert, literal_column, select, update

from funfair.backend import settings
from funfair.backend.config import CampaignConfig
from funfair.backend.statements import Statement
from funfair.backend.tables import moments, stock

FORMAT = 1
NEVER = 2**62

_OF, _WHICH = bindparam("of", type_=String), bindparam("which", type_=String)
_WAITING = moments.c.closed_at.is_(None)
_FIRST = (
    select(moments.c.id, moments.c.at)
    .where(moments.c.campaign == _OF, moments.c.prize == _WHICH, _WAITING)
    .order_by(moments.c.at)
    .limit(literal_column("1"))
)
_NEXT = Statement(_FIRST)
_DUE = Statement(_FIRST.where(moments.c.at <= bindparam("now")).with_for_update(skip_locked=True))
_CHANGE = Statement(update(moments).where(moments.c.id == bindparam("moment")))


class Moments:
    """A worker remembers when each prize's next one comes. Until then, a draw costs it no statement."""

    def __init__(self) -> None:
        self._quiet: dict[tuple[str, str], tuple[CampaignConfig, int]] = {}
        self._winning: WeakSet[Connection] = WeakSet()

    def take(
        self,
        connection: Connection,
        config: CampaignConfig,
        prize: str,
        player: str,
        now: int,
        claim: Callable[[], bool],
    ) -> int | None:
        """The id of the earliest that is due. It goes on waiting unless `claim` grants the prize."""
        # Only a load adds moments, and the config is then another object.
        under, until = self._quiet.get((config["id"], prize), (None, 0))
        if under is config and now < until:
            return None
        this = {"of": config["id"], "which": prize}
        first = next((row.at for row in _NEXT.rows(connection, this)), NEVER)
        if now < first:
            # A moment that this transaction has taken comes back if it fails.
            if connection not in self._winning:
                self._quiet[config["id"], prize] = config, first
            return None
        due = next((int(row.id) for row in _DUE.rows(connection, {**this, "now": now})), None)
        if due is None or not claim():
            return None
        self._winning.add(connection)
        connection.execute(update(moments).filter_by(id=due).values(closed_at=now, player=player))
        return due


def note_win(connection: Connection, moment: int, win: str) -> None:
    _CHANGE.later(connection, {"moment": moment, "win": win})


def spread(count: int, first: int, end: int) -> list[int]:
    """One at random in each equal part of the time, so that no day has them all."""
    length = end - first
    parts = range(count if length > 0 else 0)
    return [first + (part * length + secrets.randbelow(length)) // count for part in parts]


def arrange(connection: Connection, config: CampaignConfig, now: int, *, is_new: bool) -> list[str]:
    """For a load, which holds the campaign's lock. Gives its notes.

    Where a stock or a date has changed, the moments to come are drawn again and the past ones stay.
    """
    campaign, starts, ends = config["id"], config["terms"]["starts"] or 0, config["terms"]["ends"] or 0
    record = f"moments {FORMAT} {campaign}"
    before = json.loads(settings.get(connection, record) or "{}")
    wanted = {
        name: [config["limits"][name]["stock"] or 0, starts, ends] for name in config.get("moments", ())
    }
    if wanted == before:
        return []
    # The workers' clocks may be ahead of this machine's.
    latest = connection.scalar(select(func.max(moments.c.closed_at)).filter_by(campaign=campaign))
    now, notes = max(now, latest or 0), []
    for name in sorted(name for name in before | wanted if before.get(name) != wanted.get(name)):
        connection.execute(
            delete(moments).filter_by(campaign=campaign, prize=name).where(_WAITING, moments.c.at > now)
        )
        if name not in wanted:
            continue
        count = wanted[name][0] - _spoken_for(connection, campaign, name)
        times = spread(count, starts if is_new else max(starts, now + 1), ends)
        if times:
            connection.execute(
                insert(moments), [{"campaign": campaign, "prize": name, "at": at} for at in times]
            )
        # Their number would tell how many are due.
        notes.append(f"{name}: the winning moments to come are drawn")
        if is_new and starts < now:
            notes.append(
                f'Warning: the campaign has started already, so the first plays win the moments of "{name}" '
                "that are past."
            )
    settings.put(connection, record, json.dumps(wanted))
    return notes


def _spoken_for(connection: Connection, campaign: str, prize: str) -> int:
    """Won in any way, waiting or set aside. In one statement, or a win just then would count twice."""
    won = select(func.coalesce(func.sum(stock.c.won), 0)).filter_by(campaign=campaign, prize=prize)
    kept = select(func.count()).select_from(moments).filter_by(campaign=campaign, prize=prize, player=None)
    return int(connection.scalars(select(won.scalar_subquery() + kept.scalar_subquery())).one())


def set_aside(connection: Connection, campaign: str, restored_at: int) -> dict[str, int]:
    """Any that was due by a restore may have been won since the backup. Gives those aside, by prize."""
    due = update(moments).filter_by(campaign=campaign).where(_WAITING, moments.c.at <= restored_at)
    connection.execute(due.values(closed_at=restored_at))
    return {name: each.aside for name, each in counts(connection, campaign).items() if each.aside}


class Count(NamedTuple):
    won: int
    waiting: int  # due or still to come. Telling those apart would give a moment away
    aside: int


def counts(connection: Connection, campaign: str) -> dict[str, Count]:
    figures = func.count(), func.count(moments.c.closed_at), func.count(moments.c.player)
    query = select(moments.c.prize, *figures).filter_by(campaign=campaign).group_by(moments.c.prize)
    rows = connection.execute(query.order_by(moments.c.prize))
    return {prize: Count(won, every - closed, closed - won) for prize, every, closed, won in rows}


def are_secret(config: CampaignConfig, now: int) -> bool:
    ends = config["terms"]["ends"]
    return ends is None or now < ends
