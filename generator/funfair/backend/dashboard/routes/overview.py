from fastapi import APIRouter, Response
from sqlalchemy import Connection

from funfair.backend import budgets, moments, outbox, retention, stock_levels
from funfair.backend.dashboard import (
    charts,
    entry_counts,
    exchanges,
    figures,
    invitations,
    leaderboards,
    openings,
    parcels,
    rendering,
)
from funfair.backend.dashboard.routes import AnyStaff, TheCampaign
from funfair.backend.rooms import pausing
from funfair.backend.webhooks import bulk
from funfair.rules.zones import day_of

router = APIRouter()


@router.get("/")
def home(request: AnyStaff) -> Response:
    if len(request.campaigns) == 1:
        path = next(iter(request.campaigns.values())).path
        return rendering.redirect(request.http, path + ("wins" if request.account.role == "till" else ""))
    return request.page("campaigns")


@router.get("/campaigns/{campaign}/")
def overview(request: TheCampaign, channel: str | None = None) -> Response:
    config, now = request.config, request.service.now()
    today = day_of(config["terms"]["zone"], now)
    channel = channel and channel.replace("\0", "")
    erases = retention.due_at(config) is not None

    def work(connection: Connection) -> Response:
        counted = figures.recent(request.service, connection, config)
        days = charts.days_shown(config["terms"], today, [*counted.plays, *counted.wins])
        visitors, seen = counted.total.visitors, counted.seen
        if channel is not None:
            visitors, seen = figures.seen_from(connection, config["id"], channel)
        return request.page(
            "overview",
            figures=counted,
            today=today,
            now=now,
            openings=openings.pages(config, now),
            doors=openings.doors(counted.doors, config, now),
            charts={"Plays": charts.chart(days, counted.plays), "Wins": charts.chart(days, counted.wins)},
            funnel={"channel": channel, "visitors": visitors, "seen": seen},
            exchanges=exchanges.listed(counted.exchanged, config),
            levels=stock_levels.levels(connection, config, now),
            spending=budgets.spending(connection, config, today),
            erasure=erases and retention.progress(connection, config),
            to_post=erases and parcels.counts(connection, config["id"]).get("waiting"),
            moments=moments.counts(connection, config["id"]),
            moments_are_secret=moments.are_secret(config, now),
            entry_codes=entry_counts.counts(connection, config),
            invitations=invitations.count(connection, config),
            boards=leaderboards.all_of(connection, config, now),
            webhooks=outbox.backlog(connection, config["id"], outbox.listed(config)),
        )

    return request.service.database.read(work)


@router.post("/campaigns/{campaign}/pause")
def pause(request: TheCampaign) -> Response:
    request.do(lambda each: pausing.pause(each, request.config["id"]), "paused")
    return request.back()


@router.post("/campaigns/{campaign}/resume")
def resume(request: TheCampaign) -> Response:
    request.do(lambda each: pausing.resume(each, request.config["id"]), "resumed")
    return request.back()


@router.post("/campaigns/{campaign}/webhooks")
def send_again(request: TheCampaign) -> Response:
    campaign, listed = request.config["id"], outbox.listed(request.config)
    bulk.revive(request.service.database, campaign, listed, request.service.now())
    return request.back("#webhooks")
