"""Who has how many entries, and the pseudonyms under which they are published."""

import base64
import hmac
from collections.abc import Iterator
from typing import Any

from sqlalchemy import (
    Connection,
    Integer,
    Select,
    Subquery,
    Table,
    case,
    distinct,
    func,
    literal_column,
    or_,
    select,
    union_all,
)

from funfair.audit import Entry
from funfair.backend import outcomes
from funfair.backend.service import Service
from funfair.backend.tables import answers, players, raffle_entrants, table_plays
from funfair.campaign.raffles import Entries

PSEUDONYM_LENGTH = 12
ONE = literal_column("1", Integer)


def plays(campaign: str, only: list[str] | None = None, *, with_doors: bool = True) -> Subquery:
    """`person`, `day` and `is_play`, which is 0 for a door.

    A tester's are on no such record, and an erasure withdraws those before it. A kiosk's player
    could never be told of a win.
    """

    def counted(table: Table, at: Any, is_play: Any = ONE) -> Select[Any]:
        person = func.coalesce(players.c.member, players.c.id).label("person")
        query = select(person, table.c.day, is_play.label("is_play"))
        query = query.join_from(table, players, players.c.id == table.c.player)
        whose = table.c.campaign == campaign if only is None else table.c.player.in_(only)
        query = query.where(players.c.kiosk.is_(None))
        return query.where(whose, or_(players.c.erased_at.is_(None), at > players.c.erased_at))

    is_play = answers.c.kind == "play"
    answered = counted(answers, outcomes.TIME, case((is_play, ONE), else_=literal_column("0")))
    answered = answered.where(is_play | outcomes.IS_DOOR if with_doors else is_play)
    # Table games cost no chance, and a phone may report any number, so a day's count as one.
    return union_all(answered, counted(table_plays, table_plays.c.at).distinct()).subquery()


def by_entrant(campaign: str, kind: Entries) -> Subquery:
    """`person` and `entries`, as they stand now."""
    played = plays(campaign, with_doors=kind != "per_play")
    counts = {"per_play": func.count(), "per_day": func.count(distinct(played.c.day))}
    entries = counts.get(kind, ONE).label("entries")
    return select(played.c.person, entries).group_by(played.c.person).subquery()


def totals(connection: Connection, entrants: Subquery) -> tuple[int, int]:
    """Of entries, and of entrants."""
    entries, people = connection.execute(select(func.sum(entrants.c.entries), func.count())).one()
    return int(entries or 0), people


class Pseudonyms:
    """They differ for each raffle, and only the backend's secret links one to a player."""

    def __init__(self, service: Service, campaign: str, raffle: str) -> None:
        self._key = service.sign("raffle", campaign, raffle).encode()

    def of(self, player: str) -> str:
        signed = hmac.digest(self._key, player.encode(), "sha256")
        return base64.b32encode(signed[:10]).decode()[:PSEUDONYM_LENGTH]


def entrants(connection: Connection, campaign: str, raffle: str) -> Iterator[tuple[str, int]]:
    """Each player of a closed raffle with their entries, in an order that no database's locale changes."""
    player = raffle_entrants.c.player
    query = select(player, raffle_entrants.c.entries).filter_by(campaign=campaign, raffle=raffle)
    query = query.order_by(player.collate("C") if connection.dialect.name == "postgresql" else player)
    with connection.execute(query.execution_options(yield_per=2000)) as rows:
        yield from ((row.player, row.entries) for row in rows)


def entries_of(pseudonym: str, count: int) -> Iterator[str]:
    return (f"{pseudonym}-{number}" for number in range(1, count + 1))


def by_player(service: Service, connection: Connection, campaign: str, raffle: str) -> Iterator[Entry]:
    """Each entry, with its player's id in place of their pseudonym."""
    pseudonyms = Pseudonyms(service, campaign, raffle)
    for player, count in entrants(connection, campaign, raffle):
        for entry in entries_of(pseudonyms.of(player), count):
            yield entry, player
