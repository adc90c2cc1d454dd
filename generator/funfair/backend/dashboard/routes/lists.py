"""Winners, leads and parcels. Searches are POSTs, so that no name reaches a log or the browser's history."""

from typing import Any

from fastapi import APIRouter, HTTPException, Response
from sqlalchemy import Connection, Row

from funfair.backend.dashboard import browsing, corrections, details, lists, parcels
from funfair.backend.dashboard.routes import CampaignRequest, TheCampaign

router = APIRouter()

MOST_TYPED = 200
TICK = "win:"


@router.api_route("/campaigns/{campaign}/winners", methods=["GET", "POST"])
def winners(request: TheCampaign) -> Response:
    asked = _asked(request)

    def work(connection: Connection) -> Response:
        listing = browsing.winners(connection, request.config, asked)
        known = details.of_wins(connection, request.config, listing.rows)
        return request.page("lists/winners", asked=asked, listing=listing, known=known, posted=parcels.POSTED)

    return request.service.database.read(work)


@router.api_route("/campaigns/{campaign}/leads", methods=["GET", "POST"])
def leads(request: TheCampaign) -> Response:
    asked = _asked(request)
    listing = request.service.database.read(browsing.sent_forms, request.config, asked)
    return request.page("lists/leads", asked=asked, listing=listing, labels=lists.labels(request.config))


@router.api_route("/campaigns/{campaign}/parcels", methods=["GET", "POST"])
def list_parcels(request: TheCampaign) -> Response:
    return _parcels(request)


@router.post("/campaigns/{campaign}/posted")
def mark_posted(request: TheCampaign) -> Response:
    form, config, now = request.form, request.config, request.service.now()
    ticked = (
        [form["win"]] if "win" in form else [key.removeprefix(TICK) for key in form if key.startswith(TICK)]
    )
    if "all" in form:
        ticked = form["all"].split()

    who, write = request.account.name, request.service.database.write
    done = {win: write(parcels.post, config, win, who, now) for win in ticked[: browsing.SHOWN]}
    refused = [win[:10] for win, is_posted in done.items() if not is_posted]
    return _parcels(request, done="posted", count=sum(done.values()), refused=refused)


@router.post("/campaigns/{campaign}/not-posted")
def mark_not_posted(request: TheCampaign) -> Response:
    parcel, service = _chosen(request), request.service
    seen, who = request.form.get(f"posted:{parcel.id}", ""), request.account.name
    is_undone = service.database.write(parcels.take_back, request.config, parcel, seen, who, service.now())
    return _parcels(request, done="taken_back" if is_undone else "kept")


@router.post("/campaigns/{campaign}/correct")
def correct(request: TheCampaign) -> Response:
    parcel, service, config = _chosen(request), request.service, request.config

    def save(connection: Connection) -> tuple[str, list[corrections.Box]]:
        outcome, boxes = corrections.correct(connection, service, config, parcel, request.form)
        if outcome == "saved":
            request.record("corrected a parcel", parcels.named(parcel), connection)
        return outcome, boxes

    if "version" in request.form:
        outcome, boxes = service.database.write(save)
    else:
        outcome, boxes = "", service.database.read(corrections.boxes, config, parcel)
    if outcome in ("saved", "same"):
        return _parcels(request, done="corrected")
    version = request.form["version"] if outcome == "faulty" else corrections.version(service, boxes)
    status = {"faulty": 422, "outdated": 409}.get(outcome, 200)
    shown = {"parcel": parcel, "boxes": boxes, "version": version, "outcome": outcome}
    return request.page("lists/correct", status, asked=_asked(request), **shown)


def _parcels(request: CampaignRequest, done: str = "", **values: Any) -> Response:
    asked, config = _asked(request), request.config
    asked.only = asked.only or "waiting"

    def work(connection: Connection) -> Response:
        listing = parcels.listed(connection, config, asked)
        return request.page(
            "lists/parcels",
            asked=asked,
            listing=listing,
            known=details.of_wins(connection, config, listing.rows),
            labels=lists.labels(config),
            counts=parcels.counts(connection, config["id"]),
            states=parcels.STATES,
            done=done,
            **values,
        )

    return request.service.database.read(work)


def _asked(request: CampaignRequest) -> browsing.Asked:
    typed, only, after = (request.form.get(name, "").strip() for name in ("typed", "only", "after"))
    return browsing.Asked(typed[:MOST_TYPED], only, after)


def _chosen(request: CampaignRequest) -> Row[Any]:
    parcel = request.service.database.read(parcels.one, request.config["id"], request.form.get("win", ""))
    if parcel is None:
        raise HTTPException(404)
    return parcel
