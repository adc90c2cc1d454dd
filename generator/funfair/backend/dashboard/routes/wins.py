"""Look-ups are POSTs, so that no code reaches a proxy's log or the browser's history."""

from fastapi import APIRouter, HTTPException, Response

from funfair.backend.dashboard import redemption
from funfair.backend.dashboard.routes import TheDesk

router = APIRouter()


@router.api_route("/campaigns/{campaign}/wins", methods=["GET", "POST"])
def look_up(desk: TheDesk) -> Response:
    typed = desk.form.get("typed", "").strip()
    count, wins = desk.service.database.run(
        lambda each: redemption.find(each, desk.edition["id"], typed), writes=False
    )
    return desk.page("wins", typed=typed, count=count, wins=wins, redeemed=None)


@router.post("/campaigns/{campaign}/redeem")
def redeem(desk: TheDesk) -> Response:
    redeemed, win = desk.service.database.run(
        lambda each: redemption.redeem(each, desk.edition["id"], desk.form.get("win", ""), desk.service.now())
    )
    if win is None:
        raise HTTPException(404)
    return desk.page("wins", 200 if redeemed else 409, typed="", count=1, wins=[win], redeemed=redeemed)
