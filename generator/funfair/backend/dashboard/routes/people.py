"""Searches are POSTs, so that no name reaches a proxy's log or the browser's history."""

from fastapi import APIRouter, HTTPException, Response

from funfair.backend import erasure
from funfair.backend.dashboard import people
from funfair.backend.dashboard.routes import TheCampaign

router = APIRouter()


@router.api_route("/campaigns/{campaign}/people", methods=["GET", "POST"])
def search(request: TheCampaign, erased: str = "") -> Response:
    typed = request.form.get("typed", "").strip()
    more, found = request.service.database.read(people.find, request.config, typed)
    return request.page("people", typed=typed, people=found, more=more, erased=bool(erased))


@router.post("/campaigns/{campaign}/erase")
def erase(request: TheCampaign) -> Response:
    player = request.form.get("player", "")
    person = request.service.database.read(people.describe, request.config, player)
    if person is None:
        raise HTTPException(404)
    if request.form.get("confirmed") != "yes":
        return request.page("erase", person=person)
    request.service.database.run(lambda each: erasure.erase(request.service, each, player))
    return request.back("people?erased=1")
