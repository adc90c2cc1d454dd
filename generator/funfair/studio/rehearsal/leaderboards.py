"""Only in the preview's backend: a leaderboard of made-up players, with the player where they wish."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, delete, select

from funfair.backend import players, tables
from funfair.backend.leaderboards import entries, names, periods, review
from funfair.backend.routes import Call, route
from funfair.backend.transaction import PlayerTransaction, open_player
from funfair.campaign.leaderboards import MAX_RANK
from funfair.errors import JobError
from funfair.rules.turns import Refusal
from funfair.studio.rehearsal.wins import take_back

OTHERS = 30
NAMES = "Maya, Quick Fox, Tomás, Lucky Lena, Kofi, Noodle, Priya, Big Sam, Ingrid, Yuki, Omar, Bea"
IN_CHINESE = (
    "小橘子, 手速达人, 阿杰, 锦鲤本鲤, 糯米团, 追风少年, 奶茶三分糖, 老王, 星星点灯, 大白, 好运来, 圆圆"
)


class Wished(BaseModel):
    page: str
    language: str = "en"
    is_empty: bool = False
    rank: int = Field(0, ge=0, le=MAX_RANK)
    """The player's. With 0 they keep the score that they have."""
    wins: bool = False
    """That rank is in the period before, which is confirmed."""


@route("POST", "rehearsal-leaderboard", None, token=True)
def a_board_fills(call: Call, body: Wished) -> None:
    service = call.service

    def fill(connection: Connection) -> str:
        """Gives the period before."""
        player = open_player(service, connection, call.token, lock=True)
        config, zone = player.config, player.config["terms"]["zone"]
        if (terms := config.get("leaderboards", {}).get(body.page)) is None:
            raise Refusal("not_found")
        present = periods.at(terms, zone, player.now)
        own = entries.find(connection, call.campaign, body.page, present.id, call.player)
        _empty(connection, call, body.page)
        # A first or only period has none before it, so one is made up.
        free: Any = {**terms, "starts": None, "period": terms["period"].replace("campaign", "day")}
        earlier = periods.before(free, zone, periods.at(free, zone, player.now))
        assert earlier
        if not body.is_empty:
            now, then = (0, body.rank) if body.wins else (body.rank, 0)
            _enter(replace(player, now=present.starts or player.now), body, now)
            freed: Any = {**config, "leaderboards": {body.page: free}}
            _enter(replace(player, config=freed, now=earlier.starts or 0), body, then, first_name=5)
            if own and own.id and not now:
                entries.enter(player, body.page, own.score, 0, [])
        return earlier.id

    earlier = service.database.write(fill)
    if body.wins:
        try:
            service.database.write(
                review.confirm, campaign=call.campaign, page=body.page, period=earlier, service=service
            )
        except JobError as error:
            raise Refusal("gone", {"message": str(error)}) from None


def _enter(player: PlayerTransaction, wish: Wished, own_rank: int, first_name: int = 0) -> None:
    """Scores fall away from a little above the highest tier."""
    setup = player.config["games"][wish.page]["setup"]
    best = max([tier["min"] for tier in setup.get("scores", [])] + [400]) * 3 // 2
    count = max(OTHERS, own_rank)
    called = (IN_CHINESE if wish.language.startswith("zh") else NAMES).split(", ")
    for rank in range(1, count + 1):
        name = called[(first_name + rank - 1) % len(called)] if rank <= len(called) else ""
        who = player if rank == own_rank else replace(player, player=_somebody(player, name))
        entries.enter(who, wish.page, best * count // (count + 3 * rank), 0, [])


def _somebody(beside: PlayerTransaction, name: str) -> str:
    """A name stays with the made-up player who first had it."""
    connection, campaign = beside.connection, beside.config["id"]
    holder = select(tables.board_names.c.player).filter_by(campaign=campaign, name=name)
    if (found := connection.scalar(holder)) and found != beside.player:
        return str(found)
    new = players.create(connection, campaign, beside.now)
    # The campaign may block it, or the player have it.
    with suppress(Refusal):
        names.choose(connection, beside.config, new, name)
    return new


def _empty(connection: Connection, call: Call, page: str) -> None:
    take_back(connection, call, review.PAGE + page)
    boards = select(tables.boards.c.id).filter_by(campaign=call.campaign, page=page)
    for table in (tables.scores, tables.score_blocks, tables.score_changes, tables.rank_prizes):
        connection.execute(delete(table).where(table.c.board.in_(boards)))
    connection.execute(delete(tables.boards).filter_by(campaign=call.campaign, page=page))
