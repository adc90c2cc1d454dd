"""Every play as a row of text, in order of time. The database sorts, so only one play is held here."""

import heapq
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, Table, func, select

from funfair.backend import outcomes
from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard.lists import PLAYER
from funfair.backend.dashboard.rendering import local
from funfair.backend.dashboard.sheets import Rows
from funfair.backend.tables import answers, games, players, seats, table_plays
from funfair.backend.transaction import fingerprint_of

EPOCH = date(1970, 1, 1)


class Play(NamedTuple):
    row: Row[*tuple[Any, ...]]  # with `day`, `at` and who played
    page: str
    steps: outcomes.Steps


def plays(connection: Connection, config: CampaignConfig) -> Rows:
    zone, prizes = config["timezone"], config["prizes"]
    yield [f"Played ({zone})", *PLAYER, "Page", "Prize ids", "Prizes", "Wins", "Points", "Chances", "Score"]
    both = _for_a_chance(connection, config), _at_tables(connection, config)
    for row, page, steps in heapq.merge(*both, key=lambda play: (play.row.day, play.row.at)):
        gave, score = outcomes.gave(steps), outcomes.score(steps)
        names = [prizes[prize]["name"] if prize in prizes else prize for prize in gave["prizes"]]
        yield [
            local(row.at, zone).isoformat(" ") if row.at else str(EPOCH + timedelta(row.day)),
            *(row.person, row.subject or "", row.channel, page),
            *map("; ".join, (gave["prizes"], names, gave["wins"])),
            *(str(gave["points"] or ""), str(gave["chances"] or ""), "" if score is None else str(score)),
        ]


def _for_a_chance(connection: Connection, config: CampaignConfig) -> Iterator[Play]:
    play = func.coalesce(outcomes.ROUND, answers.c.key).label("play")
    # Each step of a round is sorted with its first.
    order = [
        func.min(column).over(partition_by=[answers.c.player, play]).label(name)
        for name, column in (("day", answers.c.day), ("at", outcomes.TIME), ("number", answers.c.number))
    ]
    query = (
        _with_person(answers, *answers.c["player", "kind", "page", "request", "answer"], play, *order)
        .where(answers.c.campaign == config["id"], answers.c.kind.in_(["play", "action"]))
        .order_by(*order, answers.c.player, play, outcomes.TIME)
    )
    # An earlier version stored no page, but the hash of the request tells it.
    asked = {
        fingerprint_of("play", {"page": page, "rules": rules}): page
        for page, game in config["games"].items()
        for rules in (None, game["rules"])
    }
    for _, group in groupby(connection.execute(query), lambda row: (row.player, row.play)):
        rows = list(group)
        if first := next((row for row in rows if row.kind == "play"), None):
            page = first.page or asked.get(first.request) or (first.answer.get("win") or {}).get("page", "")
            yield Play(first, page, [row.answer for row in rows])


def _at_tables(connection: Connection, config: CampaignConfig) -> Iterator[Play]:
    at = func.coalesce(table_plays.c.at, games.c.created_at, 0).label("at")
    query = (
        _with_person(table_plays, table_plays.c.day, at, games.c.page, seats.c.rewards)
        .outerjoin(games, games.c.id == table_plays.c.game)
        .outerjoin(seats, (seats.c.game == table_plays.c.game) & (seats.c.player == table_plays.c.player))
        .where(table_plays.c.campaign == config["id"])
        .order_by(table_plays.c.day, at, table_plays.c.player)
    )
    pages = list(config.get("tables", {}))
    for row in connection.execute(query):
        yield Play(row, row.page or (pages[0] if len(pages) == 1 else ""), row.rewards or [])


def _with_person(table: Table, *columns: Any) -> Select[Any]:
    """One who has signed in since is given as the member, as their wins are."""
    person = players.alias()
    return (
        select(*columns, person.c.id.label("person"), person.c.subject, person.c.channel)
        .select_from(table)
        .join(players, players.c.id == table.c.player)
        .join(person, person.c.id == func.coalesce(players.c.member, players.c.id))
    )
