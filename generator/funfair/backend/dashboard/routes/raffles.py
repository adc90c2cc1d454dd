"""Each step is asked for twice, since none can be undone."""

from collections.abc import Callable, Generator

from fastapi import APIRouter, HTTPException, Response

from funfair import audit
from funfair.backend.dashboard import raffles
from funfair.backend.dashboard.routes import CampaignRequest, TheCampaign
from funfair.backend.dashboard.routes.exports import Download
from funfair.backend.raffles import drawing, records
from funfair.errors import JobError

router = APIRouter()


@router.get("/campaigns/{campaign}/raffles")
def listed(request: TheCampaign) -> Response:
    return _page(request)


@router.post("/campaigns/{campaign}/raffle-close")
def close(request: TheCampaign) -> Response:
    service, who = request.service, request.account.name
    return _step(
        request, "source", lambda name, text: drawing.close(service, request.config, name, text, who)
    )


@router.post("/campaigns/{campaign}/raffle-draw")
def draw(request: TheCampaign) -> Response:
    service, campaign, who = request.service, request.config["id"], request.account.name
    return _step(request, "seed", lambda name, text: drawing.draw(service, campaign, name, text, who))


@router.post("/campaigns/{campaign}/raffle-pass")
def pass_on(request: TheCampaign) -> Response:
    service, campaign = request.service, request.config["id"]
    more = request.form.get("note", "").strip(), request.account.name
    return _step(request, "entry", lambda name, text: drawing.pass_on(service, campaign, name, text, *more))


@router.get("/campaigns/{campaign}/raffles/{name}/{file}")
def download(request: TheCampaign, name: str, file: str) -> Response:
    service = request.service
    record = service.database.read(records.find, request.config["id"], name.replace("\0", ""))
    if record is None or file not in (audit.ENTRIES, audit.RESULT if record.seed is not None else None):
        raise HTTPException(404)

    def chunks() -> Generator[bytes, None, None]:
        with service.database.engine.connect() as connection:
            if file == audit.ENTRIES:
                yield from records.entries_file(service, connection, record)
            else:
                yield records.result_file(connection, record)

    request.record("exported", f"{file} of {record.raffle}")
    return Download(chunks(), file, "text/csv" if file == audit.ENTRIES else "application/json")


def _step(request: CampaignRequest, field: str, act: Callable[[str, str], object]) -> Response:
    name, text = request.form.get("raffle", ""), request.form.get(field, "").strip()
    try:
        records.checked_text(text, field)
        if request.form.get("confirmed") != "yes":
            if (raffle := request.service.database.read(raffles.one, request.config, name)) is None:
                raise HTTPException(404)
            return request.page("raffle_step", raffle=raffle, field=field, text=text)
        act(name, text)
    except JobError as error:
        return _page(request, str(error))
    return request.back("raffles")


def _page(request: CampaignRequest, refused: str = "") -> Response:
    found = request.service.database.read(raffles.all_of, request.config)
    for each in found:
        # A close may have been cut short before its hash.
        each.record = each.record and drawing.with_digest(request.service, each.record)
    return request.page(
        "raffles", 409 if refused else 200, raffles=found, refused=refused, typed=request.form
    )
