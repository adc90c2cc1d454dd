"""Look-ups are POSTs, so that no code reaches a proxy's log or the browser's history."""

import secrets
from typing import Any

from fastapi import APIRouter, HTTPException, Response

from funfair.backend import stock
from funfair.backend.dashboard import redemption
from funfair.backend.dashboard.redemption import Outcome
from funfair.backend.dashboard.routes import CampaignRequest, TheCampaign

router = APIRouter()


@router.api_route("/campaigns/{campaign}/wins", methods=["GET", "POST"])
def look_up(request: TheCampaign) -> Response:
    typed = request.form.get("typed", "").strip()
    count, wins = request.service.database.read(redemption.find, request.config["id"], typed)
    shared = redemption.sharing(request.config, typed)
    return _page(request, 200, typed=typed, count=count, wins=wins, shared=shared, outcome=None)


@router.post("/campaigns/{campaign}/redeem")
def redeem(request: TheCampaign) -> Response:
    form, now = request.form, request.service.now()
    # Each showing of the button has an id of its own, which tells one press sent twice from a second request.
    press = _browser_id(request) + (form.get("press", "")[:32] or secrets.token_hex(16))
    barred = [] if form.get("anyway") == "yes" else stock.expired(request.config, now)
    outcome, win = request.service.database.write(
        redemption.redeem, request.config, form.get("win", ""), now, press, barred
    )
    if win is None:
        raise HTTPException(404)
    status = 200 if outcome is Outcome.REDEEMED else 409
    return _page(request, status, typed="", count=1, wins=[win], shared=[], outcome=outcome.value)


def _browser_id(request: CampaignRequest) -> str:
    return request.service.sign("till", "", request.session.id)[:16]


def _page(request: CampaignRequest, status: int, **values: Any) -> Response:
    expiries = {name: prize.get("expires") for name, prize in request.config["prizes"].items()}
    this = {"now": request.service.now(), "browser_id": _browser_id(request), "press": secrets.token_hex(16)}
    return request.page("wins", status, expiries=expiries, **this, **values)
