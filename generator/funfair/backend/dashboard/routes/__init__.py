"""The dashboard's routes, and what they all take, which says who may call them.

| about no campaign | about one | lets in |
| `AnyStaff` | `TillCampaign` | every role |
| `SignedIn` | `TheCampaign` | managers and owners |
| `AnOwner` | | owners |
"""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import parse_qsl, quote

from fastapi import Depends, HTTPException, Request, Response
from sqlalchemy import Connection, select

from funfair.backend import audit_log
from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard import accounts, rendering, sessions, uploads
from funfair.backend.dependencies import TheService
from funfair.backend.middleware import is_upload
from funfair.backend.service import Service
from funfair.backend.tables import campaigns
from funfair.rules import windows


async def _form(request: Request, service: TheService) -> dict[str, str]:
    if request.method != "POST":
        return {}
    if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
        raise HTTPException(403)
    if is_upload(request.scope):
        return await uploads.form(request, service)
    fields = parse_qsl((await request.body()).decode(errors="replace"))
    return {name: value.replace("\0", "") for name, value in fields}


def _has_accounts(request: Request, service: TheService) -> None:
    if not service.database.read(accounts.any_exist):
        raise rendering.Instead(rendering.page(request, "no_password"))


Form = Annotated[dict[str, str], Depends(_form)]
HasAccounts = Annotated[None, Depends(_has_accounts)]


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
    campaigns: dict[str, ListedCampaign]  # those that their account opens

    @property
    def account(self) -> accounts.Account:
        return self.session.account

    def record(self, action: str, detail: str = "", connection: Connection | None = None) -> None:
        """Adds to the audit log: in the transaction of `connection`, or else in one of its own."""
        entry = self._campaign_id(), self.account.name, self.service.now(), action, detail
        if connection is None:
            self.service.database.write(audit_log.record, *entry)
        else:
            audit_log.record(connection, *entry)

    def do(self, work: Callable[[Connection], object], action: str, detail: str = "") -> None:
        """Records it in the same transaction, unless `work` gives False: that it changed nothing."""

        def both(connection: Connection) -> None:
            if work(connection) is not False:
                self.record(action, detail, connection)

        self.service.database.run(both)

    def _campaign_id(self) -> str | None:
        return None

    def page(self, template: str, status: int = 200, **values: Any) -> Response:
        shared = {
            "csrf": self.session.csrf,
            "account": self.account,
            "campaigns": list(self.campaigns.values()),
        }
        return rendering.page(self.http, template, status, **shared, **values)


def _staff_request(request: Request, service: TheService, _: HasAccounts, form: Form) -> StaffRequest:
    cookie = request.cookies.get(sessions.COOKIE, "")
    session = service.database.read(sessions.resume, service, cookie)
    if session is None:
        raise rendering.Instead(rendering.redirect(request, "login"))
    if request.method == "POST" and not hmac.compare_digest(
        form.get("csrf", "").encode(), session.csrf.encode()
    ):
        raise HTTPException(403)
    query = select(campaigns).order_by(campaigns.c.id)
    listed = {}
    for row in service.database.run(lambda each: each.execute(query).all(), writes=False):
        if not session.account.opens(row.id):
            continue
        season = windows.season(row.edition["terms"], service.now())
        listed[row.id] = ListedCampaign(
            row.edition, "paused" if row.paused and season != "ended" else season, row.paused
        )
    return StaffRequest(request, service, session, form, listed)


AnyStaff = Annotated[StaffRequest, Depends(_staff_request)]


async def _manager(request: AnyStaff) -> StaffRequest:
    return _at_least("manager", request)


async def _owner(request: AnyStaff) -> StaffRequest:
    return _at_least("owner", request)


def _at_least(role: str, request: StaffRequest) -> StaffRequest:
    if not request.account.is_at_least(role):
        advice = f"It is for {role}s, and you are signed in as {request.account.name}. Nothing was changed."
        heading = "Your account doesn't open this page"
        raise rendering.Instead(rendering.page(request.http, "trouble", 403, heading=heading, advice=advice))
    return request


SignedIn = Annotated[StaffRequest, Depends(_manager)]
AnOwner = Annotated[StaffRequest, Depends(_owner)]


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

    def _campaign_id(self) -> str:
        return self.config["id"]


async def _campaign_request(campaign: str, request: SignedIn) -> CampaignRequest:
    return await _till_request(campaign, request)


async def _till_request(campaign: str, request: AnyStaff) -> CampaignRequest:
    if campaign not in request.campaigns:
        raise HTTPException(404)
    return CampaignRequest(**vars(request), current=request.campaigns[campaign])


TheCampaign = Annotated[CampaignRequest, Depends(_campaign_request)]
TillCampaign = Annotated[CampaignRequest, Depends(_till_request)]
