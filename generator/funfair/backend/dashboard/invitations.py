"""How many friends came by personal links, and who brought the most."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, select

from funfair.backend.config import CampaignConfig
from funfair.backend.invitations.rewards import task_of
from funfair.backend.tables import invitations

SHOWN = 10
_PLAYED = func.count(invitations.c.played_at).label("played")
_REWARDED = func.count().filter(invitations.c.status.in_(["untold", "rewarded"])).label("rewarded")


class Invitations(NamedTuple):
    total: Row[*tuple[Any, ...]]
    leaders: Sequence[Row[*tuple[Any, ...]]]


def count(connection: Connection, config: CampaignConfig) -> Invitations | None:
    if not task_of(config):
        return None
    real = (invitations.c.campaign == config["id"]) & ~invitations.c.test
    not_new = func.count().filter(invitations.c.status.in_(["known", "own"])).label("not_new")
    total = select(func.count().label("came"), _PLAYED, _REWARDED, not_new).where(real)
    networks = func.count(invitations.c.network.distinct()).label("networks")
    leaders = (
        select(invitations.c.inviter, _PLAYED, _REWARDED, networks)
        .where(real, invitations.c.played_at.is_not(None))
        .group_by(invitations.c.inviter)
        .order_by(_PLAYED.desc(), invitations.c.inviter)
        .limit(SHOWN)
    )
    return Invitations(connection.execute(total).one(), connection.execute(leaders).all())
