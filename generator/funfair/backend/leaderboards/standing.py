"""What a player is told of a leaderboard."""

from typing import Any

from sqlalchemy import Connection, bindparam, select

from funfair.backend.config import CampaignConfig
from funfair.backend.leaderboards import entries, names, periods, ranking
from funfair.backend.statements import Statement
from funfair.backend.tables import boards, rank_prizes
from funfair.backend.transaction import Answer, PlayerTransaction

TOP, LAST_TOP = 20, 3

_PRIZES = Statement(
    select(*boards.c["page", "period"], *rank_prizes.c["rank", "score", "gave"])
    .join_from(rank_prizes, boards, boards.c.id == rank_prizes.c.board)
    .where(rank_prizes.c.player == bindparam("player"))
    .order_by(boards.c.confirmed_at, boards.c.id, rank_prizes.c.rank)
)


def of(connection: Connection, config: CampaignConfig, page: str, player: str, now: int) -> Answer:
    """`player` is empty for somebody without a token."""
    terms, zone = config["leaderboards"][page], config["terms"]["zone"]
    period = periods.at(terms, zone, now)
    earlier = periods.before(terms, zone, period)
    found = _of_period(connection, config["id"], page, period, player, TOP)
    last = earlier and _of_period(connection, config["id"], page, earlier, player, LAST_TOP)
    parts = [found, last] if last and last["players"] else [found]
    listed = {row.player for part in parts for row in part["top"]}
    shown = names.shown(connection, config, sorted({*listed, player} - {""}))
    for part in parts:
        part["top"] = [{"name": shown[row.player], "score": row.score} for row in part["top"]]
    if player:
        found |= {"name": shown[player], "named": names.chosen(connection, player) is not None}
    return {**found, "period": terms["period"], "now": now, "last": last if parts[1:] else None}


def _of_period(
    connection: Connection, campaign: str, page: str, period: periods.Period, player: str, most: int
) -> Answer:
    entry = entries.find(connection, campaign, page, period.id, player)
    top = ranking.top(connection, entry.board, most) if entry else []
    found = {
        "id": period.id,
        "starts": period.starts,
        "ends": period.ends,
        "confirmed": bool(entry and entry.confirmed_at is not None),
        "players": ranking.size(connection, entry.board) if len(top) == most else len(top),
        "top": top,
    }
    return {**found, **_own(connection, entry, top, player)} if player else found


def _own(connection: Connection, entry: Any, top: list[Any], player: str) -> Answer:
    if not (entry and entry.id) or entry.removed:
        return {"you": None, "ahead": None, "removed": bool(entry and entry.removed)}
    score, places = entry.score, [row.player for row in top]
    if player in places:
        # From the list itself, so that the two agree whoever has just finished.
        index = places.index(player)
        rank, score, ahead = index + 1, top[index].score, top[index - 1].score if index else None
    else:
        rank, ahead = ranking.rank(connection, entry.board, entry.position)
    return {"you": {"rank": rank, "score": score}, "ahead": ahead, "removed": False}


def in_state(transaction: PlayerTransaction) -> Answer:
    """The ranks for which they were given something."""
    config = transaction.config
    if "leaderboards" not in config:
        return {}
    found = []
    for row in _PRIZES.rows(transaction.connection, {"player": transaction.player}):
        if terms := config["leaderboards"].get(row.page):
            period = periods.named(terms, config["terms"]["zone"], row.period)
            about = {"page": row.page, "period": row.period, "starts": period.starts, "ends": period.ends}
            found.append({**about, "rank": row.rank, "score": row.score, **row.gave})
    return {"ranks": found}
