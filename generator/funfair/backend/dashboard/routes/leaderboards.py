"""A removal can be undone, so only confirming a period is asked for twice."""

from collections import Counter
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, HTTPException, Response
from sqlalchemy import Connection

from funfair.backend.dashboard import leaderboards
from funfair.backend.dashboard.leaderboards import SHOWN, Board, Listing
from funfair.backend.dashboard.routes import CampaignRequest, TheCampaign
from funfair.backend.leaderboards import entries, names, ranking, review
from funfair.errors import JobError

router = APIRouter()


@router.get("/campaigns/{campaign}/leaderboards")
def listed(request: TheCampaign, page: str = "", period: str = "", start: str = "") -> Response:
    return _page(request, {"page": page, "period": period, "start": start})


@router.post("/campaigns/{campaign}/entry-remove")
def remove(request: TheCampaign) -> Response:
    return _act(request, review.remove, request.form.get("player", ""))


@router.post("/campaigns/{campaign}/entry-restore")
def restore(request: TheCampaign) -> Response:
    return _act(request, review.remove, request.form.get("player", ""), False)


@router.post("/campaigns/{campaign}/entry-unname")
def unname(request: TheCampaign) -> Response:
    def clear(connection: Connection, campaign: str, page: str, period: str, player: str) -> None:
        if (entry := entries.find(connection, campaign, page, period, player)) and entry.id:
            names.clear(connection, player)

    return _act(request, clear, request.form.get("player", ""))


@router.post("/campaigns/{campaign}/ranks-confirm")
def confirm(request: TheCampaign) -> Response:
    if seen := request.form.get("seen"):
        return _act(request, review.confirm, request.service, seen, request.account.name)

    def ask(connection: Connection) -> Response:
        config, board = request.config, _chosen(connection, request, request.form)[1]
        if board is None or board.status == "confirmed":
            return _back(request)
        review.needs_end(config, board.page, board.period.id, request.service.now())
        # First, so that a change while the rest is read is caught.
        winners = review.winners(connection, config, board.page, board.id)
        top = Listing(connection, config, board).ranked(most=winners[-1].rank if winners else 0)
        top = [entry for entry in top if entry.prize]
        totals = Counter(entry.prize for entry in top)
        return request.page(
            "ranks_confirm", board=board, winners=top, totals=totals, seen=review.digest(winners)
        )

    try:
        return request.service.database.read(ask)
    except JobError as error:
        return _page(request, request.form, str(error))


def _act(request: CampaignRequest, act: Callable[..., object], *more: object) -> Response:
    which = request.config["id"], request.form.get("page", ""), request.form.get("period", "")
    try:
        request.service.database.write(act, *which, *more)
    except JobError as error:
        return _page(request, request.form, str(error))
    return _back(request)


def _back(request: CampaignRequest) -> Response:
    where = {name: text for name, text in request.form.items() if name in ("page", "period", "start")}
    return request.back(f"leaderboards?{urlencode(where)}")


def _chosen(
    connection: Connection, request: CampaignRequest, asked: dict[str, str]
) -> tuple[list[Board], Board | None]:
    """With all boards. The latest, unless one is asked for."""
    every = leaderboards.all_of(connection, request.config, request.service.now())
    if not asked.get("period"):
        return every, next(iter(every), None)
    for board in every:
        if (board.page, board.period.id) == (asked.get("page"), asked["period"]):
            return every, board
    raise HTTPException(404)


def _page(request: CampaignRequest, asked: dict[str, str], refused: str = "") -> Response:
    try:
        start = max(ranking.FIRST, min(int(asked.get("start") or ranking.FIRST), ranking.LAST))
    except ValueError:
        raise HTTPException(404) from None

    def read(connection: Connection) -> dict[str, Any]:
        every, board = _chosen(connection, request, asked)
        if board is None:
            return {"board": None}
        listing = Listing(connection, request.config, board)
        ranked = listing.ranked(start, SHOWN + 1)
        return {
            "boards": every,
            "board": board,
            "size": listing.size,
            "start": start if asked.get("start") else "",
            "ranked": ranked[:SHOWN],
            "following": ranked[SHOWN] if ranked[SHOWN:] else None,
            "flagged": listing.flagged(),
            "removed": listing.removed(),
        }

    found = request.service.database.read(read)
    return request.page("leaderboards", 409 if refused else 200, refused=refused, **found)
