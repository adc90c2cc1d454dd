"""Searches are POSTs, so that no name reaches a proxy's log or the browser's history."""

from fastapi import APIRouter, HTTPException, Response

from funfair.backend import erasure, withdrawal
from funfair.backend.dashboard import entry_counts, people
from funfair.backend.dashboard.routes import TheCampaign

router = APIRouter()


@router.api_route("/campaigns/{campaign}/people", methods=["GET", "POST"])
def search(request: TheCampaign, erased: str = "", withdrawn: str = "") -> Response:
    typed = request.form.get("typed", "").strip()
    more, found = request.service.database.read(people.find, request.service, request.config, typed)
    code = request.service.database.read(entry_counts.find, request.config["id"], typed)
    done = {"erased": bool(erased), "withdrawn": bool(withdrawn)}
    return request.page("people", typed=typed, people=found, more=more, code=code, **done)


@router.post("/campaigns/{campaign}/erase")
def erase(request: TheCampaign) -> Response:
    person = _chosen(request)
    if request.form.get("confirmed") != "yes":
        return request.page("erase", person=person)
    request.do(lambda each: erasure.erase(request.service, each, person.id), "erased", f"player {person.id}")
    return request.back("people?erased=1")


@router.post("/campaigns/{campaign}/withdraw")
def withdraw(request: TheCampaign) -> Response:
    person, database = _chosen(request), request.service.database
    if request.form.get("confirmed") != "yes":
        wins = [] if person.is_member or person.is_test else database.read(people.latest_wins, person.id)
        return request.page("withdraw", person=person, wins=wins)
    database.write(withdrawal.withdraw_token, person.id)
    request.record("withdrew a token", f"player {person.id}")
    return request.back("people?withdrawn=1")


def _chosen(request: TheCampaign) -> people.Person:
    person = request.service.database.read(people.describe, request.config, request.form.get("player", ""))
    if person is None:
        raise HTTPException(404)
    return person
