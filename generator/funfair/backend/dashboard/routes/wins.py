"""The till. Look-ups are POSTs, so that no code reaches a proxy's log or the browser's history."""

import secrets
from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from markupsafe import Markup
from sqlalchemy import Row

from funfair.backend.dashboard import redemption, rendering, scanning
from funfair.backend.dashboard.redemption import Outcome, Press
from funfair.backend.dashboard.routes import CampaignRequest, TillCampaign
from funfair.reading import markdown

router = APIRouter()


@router.api_route("/campaigns/{campaign}/wins", methods=["GET", "POST"])
def look_up(request: TillCampaign) -> Response:
    typed, read = request.form.get("typed", "").strip(), request.service.database.read
    count, wins = read(redemption.find, request.config["id"], typed)
    shared = redemption.sharing(request.config, typed)
    # They are other people's, and a win's id is its private link.
    if shared and not request.account.is_at_least("manager"):
        wins = []
    others = [] if count or shared else [each for each in request.campaigns if each != request.config["id"]]
    elsewhere = [request.campaigns[each] for each in read(redemption.campaigns_with, others, typed)]
    return _page(request, 200, wins, typed=typed, count=count, shared=shared, elsewhere=elsewhere)


@router.post("/campaigns/{campaign}/scan")
def scan(request: TillCampaign) -> Response:
    try:
        return JSONResponse({"text": scanning.read(request.form.get("frame", ""))})
    except scanning.NotAFrame:
        message = f"A frame is a JPEG of at most {scanning.LONGEST_SIDE} pixels a side."
        return JSONResponse({"error": "bad_request", "message": message}, 400)


@router.post("/campaigns/{campaign}/redeem")
def redeem(request: TillCampaign) -> Response:
    anyway = request.form.get("anyway") == "yes" and request.account.is_at_least("manager")
    outcome, win = request.service.database.write(
        redemption.redeem, request.config, request.form.get("win", ""), _press(request), anyway
    )
    return _answer(request, outcome, win, Outcome.REDEEMED)


@router.post("/campaigns/{campaign}/undo")
def undo(request: TillCampaign) -> Response:
    outcome, win = request.service.database.write(
        redemption.undo, request.config, request.form.get("win", ""), _press(request)
    )
    return _answer(request, outcome, win, Outcome.UNDONE)


def _press(request: CampaignRequest) -> Press:
    # Each showing of the button has an id of its own, which tells one press sent twice from a second request.
    own = request.form.get("press", "")[:32] or secrets.token_hex(16)
    return Press(_browser_id(request) + own, request.account.name, request.service.now())


def _browser_id(request: CampaignRequest) -> str:
    return request.service.sign("till", "", request.session.id)[:16]


def _answer(request: CampaignRequest, outcome: Outcome, win: Row[Any] | None, wanted: Outcome) -> Response:
    if win is None:
        heading, advice = "That win no longer exists", "A raffle may have passed it on. Don't hand it over."
        return rendering.page(request.http, "trouble", 404, heading=heading, advice=advice)
    return _page(request, 200 if outcome is wanted else 409, [win], count=1, outcome=outcome.value)


def _page(request: CampaignRequest, status: int, wins: Sequence[Row[Any]], **found: Any) -> Response:
    prizes, instructions = request.config["prizes"], request.config.get("instructions", {})
    values = {"typed": "", "shared": [], "elsewhere": [], "outcome": None, **found}
    shown = {*values["shared"], *(win.prize for win in wins)}
    response = request.page(
        "wins",
        status,
        wins=wins,
        expiries={name: prize.get("expires") for name, prize in prizes.items()},
        # The pictures are with the pages, so their descriptions stand in.
        terms={
            name: Markup(markdown.render(text, lambda _: ""))
            for name, text in instructions.items()
            if name in shown
        },
        now=request.service.now(),
        undo_within=redemption.UNDO_WITHIN,
        browser_id=_browser_id(request),
        press=secrets.token_hex(16),
        **values,
    )
    response.headers["Content-Security-Policy"] += "; script-src 'self'; connect-src 'self'"
    return response
