"""Winners and leads, latest first. A page begins after a row, so a late one costs no more than the first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, Select, String, cast, select, tuple_

from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard import searching
from funfair.backend.tables import leads, players, wins

SHOWN = 50


@dataclass
class Asked:
    typed: str = ""
    only: str = ""  # a prize, a form, or a state of parcels
    after: str = ""  # the `following` of the page before

    @property
    def after_number(self) -> int | None:
        return int(self.after) if re.fullmatch(r"[0-9]{1,18}", self.after) else None


@dataclass
class Listing:
    rows: Sequence[Row[Any]]
    following: str  # empty on the last page


def winners(connection: Connection, config: CampaignConfig, asked: Asked) -> Listing:
    query = select(wins).filter_by(campaign=config["id"], test=False)
    if asked.only:
        query = query.filter_by(prize=asked.only)
    if asked.typed:
        query = query.where(searching.wins_of(connection, config["id"], asked.typed))
    if last := re.fullmatch(r"([0-9]{1,12})-([0-9a-f]+)", asked.after):
        query = query.where(wins.c.at <= int(last[1]), tuple_(wins.c.at, wins.c.id) < (int(last[1]), last[2]))
    return page(connection, query.order_by(wins.c.at.desc(), wins.c.id.desc()), "{0.at}-{0.id}")


def sent_forms(connection: Connection, config: CampaignConfig, asked: Asked) -> Listing:
    """Without those that were erased."""
    query = select(leads, players.c.subject, players.c.channel).join_from(
        leads, players, players.c.id == leads.c.player
    )
    query = query.where(leads.c.campaign == config["id"], ~leads.c.test)
    query = query.where((cast(leads.c.fields, String) != "{}") | (cast(leads.c.consents, String) != "{}"))
    if asked.only:
        query = query.where(leads.c.page == asked.only)
    if asked.typed:
        query = query.where(searching.leads_of(connection, config["id"], asked.typed))
    if asked.after_number is not None:
        query = query.where(leads.c.id < asked.after_number)
    return page(connection, query.order_by(leads.c.id.desc()), "{0.id}")


def page(connection: Connection, query: Select[*tuple[Any, ...]], place: str) -> Listing:
    """`place` is the format that tells where a row stands in the order."""
    rows = connection.execute(query.limit(SHOWN + 1)).all()
    return Listing(rows[:SHOWN], place.format(rows[SHOWN - 1]) if len(rows) > SHOWN else "")
