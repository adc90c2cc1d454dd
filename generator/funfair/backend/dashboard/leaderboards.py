"""Leaderboards as staff see them, and their export."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, exists, false, func, select, true

from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard.lists import PLAYER
from funfair.backend.dashboard.rendering import local
from funfair.backend.dashboard.sheets import BATCH, Rows
from funfair.backend.leaderboards import names, periods, ranking, review
from funfair.backend.tables import boards, players, rank_prizes, scores, wins
from funfair.rules.grants import Grant

SHOWN = 50
# Among this many players, twice the score of this rank is a sign, whatever the game.
CROWD, YARDSTICK = 30, 10
LISTED, REMOVED = scores.c.removed == false(), scores.c.removed == true()


@dataclass
class Board:
    id: int
    page: str
    period: periods.Period
    confirmed_at: int | None
    status: str  # open, settling, ended or confirmed
    has_prizes: bool

    @property
    def title(self) -> str:
        return periods.title(self.period.id)

    @property
    def is_due(self) -> bool:
        return self.status == "ended" and self.has_prizes


@dataclass
class Entry:
    player: str
    name: str
    rank: int | None  # none once removed
    score: int
    at: int
    took: int
    position: int
    signs: list[str]
    prize: str  # in words: what the rank would get, or once confirmed what it got


def all_of(connection: Connection, config: CampaignConfig, now: int) -> list[Board]:
    """Latest first. Only those on which somebody has scored, of pages that still have a leaderboard."""
    loaded, found = config.get("leaderboards", {}), []
    query = select(boards).filter_by(campaign=config["id"]).where(boards.c.page.in_(loaded))
    query = query.add_columns(exists().where(scores.c.board == boards.c.id).label("has_scores"))
    for row in connection.execute(query.order_by(boards.c.id.desc())) if loaded else ():
        period = periods.named(loaded[row.page], config["terms"]["zone"], row.period)
        if row.confirmed_at is not None:
            status = "confirmed"
        elif period.ends is None or period.settles is None or now < period.ends:
            status = "open"
        else:
            status = "settling" if now < period.settles else "ended"
        if row.has_scores:
            has_prizes = bool(loaded[row.page]["ranks"])
            found.append(Board(row.id, row.page, period, row.confirmed_at, status, has_prizes))
    return found


class Listing:
    """One board's entries."""

    def __init__(self, connection: Connection, config: CampaignConfig, board: Board) -> None:
        self._connection, self._config, self._board = connection, config, board
        self.size = ranking.size(connection, board.id)
        leaders = ranking.top(connection, board.id, YARDSTICK) if self.size >= CROWD else []
        self._usual: int = leaders[-1].score if leaders else 0
        self._given = _given(connection, config, board.id)

    def ranked(self, start: int = ranking.FIRST, most: int = SHOWN) -> list[Entry]:
        """From this position on."""
        rows = self._rows(LISTED, scores.c.position >= start, most=most)
        first = self._rank(rows[0]) if rows else 1
        return self._entries(rows, range(first, first + len(rows)))

    def flagged(self) -> tuple[list[Entry], int]:
        """The best of those that look inhuman, and how many there are."""
        has_signs = scores.c.signs.is_not(None)
        far = [row for row in self._rows(LISTED, most=YARDSTICK) if self._signs(row) and not row.signs]
        rows = sorted([*far, *self._rows(LISTED, has_signs)], key=lambda row: row.position)[:SHOWN]
        return self._entries(rows, list(map(self._rank, rows))), self._count(LISTED, has_signs) + len(far)

    def removed(self) -> tuple[list[Entry], int]:
        rows = self._rows(REMOVED)
        return self._entries(rows, [None] * len(rows)), self._count(REMOVED)

    def _rows(self, *where: ColumnElement[bool], most: int = SHOWN) -> Sequence[Any]:
        query = select(scores).filter_by(board=self._board.id).where(*where)
        return self._connection.execute(query.order_by(scores.c.position).limit(most)).all()

    def _count(self, *where: ColumnElement[bool]) -> int:
        return (
            self._connection.scalar(select(func.count()).where(scores.c.board == self._board.id, *where)) or 0
        )

    def _rank(self, row: Any) -> int:
        return ranking.rank(self._connection, self._board.id, row.position)[0]

    def _signs(self, row: Any) -> list[str]:
        is_far = 0 < 2 * self._usual < row.score
        far = [f"More than twice the score at rank {YARDSTICK}."] if is_far else []
        return [*(row.signs or "").splitlines(), *far]

    def _entries(self, rows: Sequence[Any], ranks: Sequence[int | None]) -> list[Entry]:
        shown = names.shown(self._connection, self._config, [row.player for row in rows])
        return [
            Entry(
                row.player,
                shown[row.player],
                rank,
                row.score,
                row.at,
                row.took,
                row.position,
                self._signs(row),
                self._prize(rank) if rank and row.score > 0 else "",
            )
            for row, rank in zip(rows, ranks, strict=True)
        ]

    def _prize(self, rank: int) -> str:
        if self._board.status == "confirmed":
            return self._given.get(rank, "")
        bands = self._config["leaderboards"][self._board.page]["ranks"]
        its = (band["grant"] for band in bands if band["first"] <= rank <= band["last"])
        return next((promised(self._config, grant) for grant in its), "")


def promised(config: CampaignConfig, grant: Grant) -> str:
    prize = review.sure_prize(grant)
    things = [config["prizes"][prize]["name"]] if prize else ["A draw"] if grant.get("draw") else []
    return _in_words(things, grant.get("points", 0), grant.get("chances", 0))


def _given(connection: Connection, config: CampaignConfig, board: int) -> dict[int, str]:
    """By rank."""
    rows = connection.execute(select(rank_prizes).filter_by(board=board)).all()
    won = select(*wins.c["id", "name"]).where(
        wins.c.id.in_([win for row in rows for win in row.gave["wins"]])
    )
    named = {row.id: row.name for row in connection.execute(won)}
    named |= {name: prize["name"] for name, prize in config["prizes"].items()}
    return {
        row.rank: _in_words(
            [named.get(each, each) for each in (*row.gave["wins"], *row.gave["cards"])],
            row.gave["points"],
            row.gave["chances"],
        )
        or "Nothing"
        for row in rows
    }


def _in_words(things: list[str], points: int, chances: int) -> str:
    counts = {"point": points, "chance": chances}
    return ", ".join([*things, *(f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in counts.items() if n)])


def exported(connection: Connection, config: CampaignConfig) -> Rows:
    """Each period's entries by rank, and then those that were removed."""
    zone = config["timezone"]
    about = [f"Scored ({zone})", "Seconds", *PLAYER, "Signs", "Removed", "Confirmed", "Given"]
    yield ["Page", "Period", "Rank", "Name", "Score", *about]
    for board in connection.execute(select(boards).filter_by(campaign=config["id"]).order_by("id")).all():
        given = _given(connection, config, board.id)
        for rank, (row, name) in enumerate(_named(connection, config, board.id), 1):
            yield [
                *(board.page, board.period, "" if row.removed else str(rank), name, str(row.score)),
                *(local(row.at, zone).isoformat(" "), f"{row.took / 1000:.1f}"),
                *(row.player, row.subject or "", row.channel, " ".join((row.signs or "").splitlines())),
                *("yes" if each else "" for each in (row.removed, board.confirmed_at is not None)),
                given.get(rank, ""),
            ]


def _named(connection: Connection, config: CampaignConfig, board: int) -> Iterator[tuple[Any, str]]:
    query = select(scores, *players.c["subject", "channel"]).where(scores.c.board == board)
    query = query.join_from(scores, players, players.c.id == scores.c.player)
    rows = iter(connection.execute(query.order_by(scores.c.removed, scores.c.position)))
    while batch := list(islice(rows, BATCH)):
        shown = names.shown(connection, config, [row.player for row in batch])
        yield from ((row, shown[row.player]) for row in batch)
