"""Where each raffle stands, for staff."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from funfair.backend import stock
from funfair.backend.config import CampaignConfig
from funfair.backend.raffles import entries, records
from funfair.backend.raffles.records import Record
from funfair.backend.tables import leads, players, raffle_places, raffles, wins
from funfair.campaign.raffles import RaffleTerms


@dataclass
class Listed:
    id: str
    terms: RaffleTerms
    record: Record | None
    entries: int
    entrants: int
    places: Sequence[Record]
    short_by: int  # of the prize's stock, before the draw

    @property
    def has_reserve(self) -> bool:
        return any(not (row.win or row.why or row.is_erased) for row in self.places)


def all_of(connection: Connection, config: CampaignConfig) -> list[Listed]:
    """One that was closed stays on the record, even if it has left the campaign."""
    closed = connection.scalars(select(raffles.c.raffle).filter_by(campaign=config["id"])).all()
    found = (one(connection, config, name) for name in dict.fromkeys([*config.get("raffles", {}), *closed]))
    return [each for each in found if each]


def one(connection: Connection, config: CampaignConfig, name: str) -> Listed | None:
    if record := records.find(connection, config["id"], name):
        terms, counts = record.terms, (record.entries, record.entrants)
    elif terms := config.get("raffles", {}).get(name):
        counts = entries.totals(connection, entries.by_entrant(config["id"], terms["entries"]))
    else:
        return None
    if record and record.seed is not None:
        return Listed(name, terms, record, *counts, _places(connection, record), 0)
    in_stock = config["limits"][terms["prize"]]["stock"] if terms["prize"] in config["limits"] else None
    taken = stock.totals(connection, config["id"]).get(terms["prize"])
    short_by = 0 if in_stock is None else terms["winners"] - in_stock + (taken.won if taken else 0)
    return Listed(name, terms, record, *counts, [], max(0, short_by))


def _places(connection: Connection, record: Record) -> Sequence[Record]:
    claims = select(func.min(leads.c.at)).where(leads.c.player == wins.c.player, leads.c.win == wins.c.id)
    query = select(
        raffle_places,
        wins.c.redeemed_at,
        claims.scalar_subquery().label("claimed_at"),
        (players.c.erased_at >= record.closed_at).label("is_erased"),
    )
    query = query.where(raffle_places.c.campaign == record.campaign, raffle_places.c.raffle == record.raffle)
    query = query.join_from(raffle_places, players, players.c.id == raffle_places.c.player)
    query = query.outerjoin(wins, wins.c.id == raffle_places.c.win)
    return connection.execute(query.order_by(raffle_places.c.place)).all()
