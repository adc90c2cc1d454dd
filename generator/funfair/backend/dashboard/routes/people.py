"""Searches are POSTs, so that no name reaches a proxy's log or the browser's history."""

from fastapi import APIRouter, HTTPException, Response

from funfair.backend import erasure
from funfair.backend.dashboard import people
from funfair.backend.dashboard.routes import TheDesk

router = APIRouter()


@router.api_route("/campaigns/{campaign}/people", methods=["GET", "POST"])
def search(desk: TheDesk, erased: str = "") -> Response:
    typed = desk.form.get("typed", "").strip()
    more, found = desk.service.database.run(lambda each: people.find(each, desk.edition, typed), writes=False)
    return desk.page("people", typed=typed, people=found, more=more, erased=bool(erased))


@router.post("/campaigns/{campaign}/erase")
def erase(desk: TheDesk) -> Response:
    player = desk.form.get("player", "")
    person = desk.service.database.run(lambda each: people.describe(each, desk.edition, player), writes=False)
    if person is None:
        raise HTTPException(404)
    if desk.form.get("confirmed") != "yes":
        return desk.page("erase", person=person)
    desk.service.database.run(lambda each: erasure.erase(desk.service, each, player))
    return desk.back("people?erased=1")
