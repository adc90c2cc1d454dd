"""The dashboard's routes, and what they all take. `SignedIn` and `TheCampaign` demand the login."""

import hmac
from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import parse_qsl, quote

from fastapi import Depends, HTTPException, Request, Response
from sqlalchemy import select

from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard import password, rendering, sessions
from funfair.backend.dependencies import TheService
from funfair.backend.service import Service
from funfair.backend.tables import campaigns
from funfair.rules import windows


async def _form(request: Request) -> dict[str, str]:
    if request.method != "POST":
        return {}
    if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
        raise HTTPException(403)
    fields = parse_qsl((await request.body()).decode(errors="replace"))
    return {name: value.replace("\0", "") for name, value in fields}


def _known_password(request: Request, service: TheService) -> str:
    known = service.database.read(password.stored)
    if known is None:
        raise rendering.Instead(rendering.page(request, "no_password"))
    return known


Form = Annotated[dict[str, str], Depends(_form)]
KnownPassword = Annotated[str, Depends(_known_password)]


@dataclass
class ListedCampaign:
    config: CampaignConfig
    status: str  # not_started, open, paused or ended
    paused: bool

    @property
    def path(self) -> str:
        return f"campaigns/{quote(self.config['id'])}/"


@dataclass
class StaffRequest:
    """A request by someone who has signed in."""

    http: Request
    service: Service
    session: sessions.Session
    form: dict[str, str]
    campaigns: dict[str, ListedCampaign]

    def page(self, template: str, status: int = 200, **values: Any) -> Response:
        shared = {"csrf": self.session.csrf, "campaigns": list(self.campaigns.values())}
        return rendering.page(self.http, template, status, **shared, **values)


def _staff_request(request: Request, service: TheService, known: KnownPassword, form: Form) -> StaffRequest:
    cookie = request.cookies.get(sessions.COOKIE, "")
    session = service.database.run(lambda each: sessions.resume(service, each, known, cookie), writes=False)
    if session is None:
        raise rendering.Instead(rendering.redirect(request, "login"))
    if request.method == "POST" and not hmac.compare_digest(
        form.get("csrf", "").encode(), session.csrf.encode()
    ):
        raise HTTPException(403)
    query = select(campaigns).order_by(campaigns.c.id)
    listed = {}
    for row in service.database.run(lambda each: each.execute(query).all(), writes=False):
        season = windows.season(row.edition["terms"], service.now())
        listed[row.id] = ListedCampaign(
            row.edition, "paused" if row.paused and season != "ended" else season, row.paused
        )
    return StaffRequest(request, service, session, form, listed)


SignedIn = Annotated[StaffRequest, Depends(_staff_request)]


@dataclass
class CampaignRequest(StaffRequest):
    """A request about one campaign."""

    current: ListedCampaign

    @property
    def config(self) -> CampaignConfig:
        return self.current.config

    def page(self, template: str, status: int = 200, **values: Any) -> Response:
        shared = {"current": self.current, "config": self.config, "zone": self.config["timezone"]}
        return super().page(template, status, **shared, **values)

    def back(self, to: str = "") -> Response:
        return rendering.redirect(self.http, self.current.path + to)


async def _campaign_request(campaign: str, request: SignedIn) -> CampaignRequest:
    if campaign not in request.campaigns:
        raise HTTPException(404)
    return CampaignRequest(**vars(request), current=request.campaigns[campaign])


TheCampaign = Annotated[CampaignRequest, Depends(_campaign_request)]
