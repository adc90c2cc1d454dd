from fastapi import APIRouter, HTTPException, Response
from sqlalchemy import Connection

from funfair.backend import kiosks
from funfair.backend.dashboard.routes import CampaignRequest, TheCampaign

router = APIRouter()

LONGEST_NAME = 60


@router.get("/campaigns/{campaign}/kiosks")
def show(request: TheCampaign) -> Response:
    return _page(request)


@router.post("/campaigns/{campaign}/kiosks")
def add(request: TheCampaign) -> Response:
    campaign, name = _campaign(request), " ".join(request.form.get("name", "").split())
    if not 0 < len(name) <= LONGEST_NAME:
        return _page(request, f"Give the kiosk a name of 1 to {LONGEST_NAME} characters.")

    def work(connection: Connection) -> None:
        # A double tap must not leave a second code about.
        waiting = [each for each in kiosks.listed(connection, campaign) if each.name == name]
        if not any(kiosks.code_of(request.service, each) for each in waiting):
            kiosks.add(connection, campaign, name, request.service.now())
            request.record("added a kiosk", name, connection)

    request.service.database.run(work)
    return request.back("kiosks")


@router.post("/campaigns/{campaign}/kiosks/withdraw")
def withdraw(request: TheCampaign) -> Response:
    campaign = _campaign(request)

    def work(connection: Connection) -> None:
        if name := kiosks.withdraw(connection, campaign, request.form.get("kiosk", "")):
            request.record("withdrew a kiosk", name, connection)

    request.service.database.run(work)
    return request.back("kiosks")


def _page(request: CampaignRequest, fault: str = "") -> Response:
    rows = request.service.database.read(kiosks.listed, _campaign(request))
    return request.page(
        "kiosks",
        422 if fault else 200,
        kiosks=[(row, kiosks.code_of(request.service, row)) for row in rows],
        code_lasts=kiosks.CODE_LASTS,
        longest=LONGEST_NAME,
        fault=fault,
    )


def _campaign(request: CampaignRequest) -> str:
    if not request.config.get("kiosks"):
        raise HTTPException(404)
    return request.config["id"]
