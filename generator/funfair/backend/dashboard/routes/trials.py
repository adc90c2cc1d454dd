"""Making and withdrawing test links."""

import re

from fastapi import APIRouter, HTTPException, Response
from sqlalchemy import Connection

from funfair.backend import testers
from funfair.backend.dashboard.routes import TheCampaign
from funfair.campaign import qr

router = APIRouter()

HOURS = {1: "1 hour", 24: "1 day", 168: "1 week", 720: "30 days"}


@router.get("/campaigns/{campaign}/test-links")
def show(request: TheCampaign, made: str = "", withdrawn: str = "") -> Response:
    config, service = request.config, request.service
    links = service.database.read(lambda each: testers.working_links(service, each, config["id"]))
    start = (config["url"] or "").partition("#")[0]
    shown = [(until, url, qr.drawing(url)) for until, link in links for url in [f"{start}#test={link}"]]
    shown.sort(key=lambda each: str(each[0]) != made)
    return request.page("test_links", links=shown, hours=HOURS, made=made, withdrawn=bool(withdrawn))


@router.post("/campaigns/{campaign}/test-links")
def make(request: TheCampaign) -> Response:
    hours = _number(request.form.get("hours", ""))
    if hours not in HOURS or not request.config["url"]:
        raise HTTPException(404)

    def work(connection: Connection) -> int:
        _, until = testers.new_link(request.service, connection, request.config["id"], hours * 3600)
        request.record("made a test link", f"for {HOURS[hours]}", connection)
        return until

    return request.back(f"test-links?made={request.service.database.write(work)}")


@router.post("/campaigns/{campaign}/withdraw-test-link")
def withdraw(request: TheCampaign) -> Response:
    until = _number(request.form.get("until", ""))

    def work(connection: Connection) -> None:
        testers.withdraw_link(request.service, connection, request.config["id"], until)
        request.record("withdrew a test link", "", connection)

    request.service.database.write(work)
    return request.back("test-links?withdrawn=1")


def _number(typed: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", typed):
        raise HTTPException(404)
    return int(typed)
