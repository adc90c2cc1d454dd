"""The service's routes, put together."""

from collections.abc import Sequence

from fastapi import FastAPI
from starlette.types import Lifespan, Receive, Scope, Send

from funfair.backend.api import Api
from funfair.backend.dashboard import app as dashboard
from funfair.backend.failures import handle_failures
from funfair.backend.middleware import RequestMiddleware
from funfair.backend.monitoring.monitor import Monitor
from funfair.backend.rooms import route as rooms
from funfair.backend.routes import (
    Route,
    barcodes,
    forms,
    grants,
    health,
    invitations,
    kiosks,
    leaderboards,
    names,
    players,
    plays,
    providers,
    rules,
    shop,
    sign_in,
    state,
    views,
    winners,
)
from funfair.backend.service import Service

ROUTES = [
    route
    for module in (
        invitations,
        players,
        sign_in,
        plays,
        providers,
        forms,
        shop,
        grants,
        state,
        barcodes,
        views,
        winners,
        leaderboards,
        names,
        kiosks,
        rules,
    )
    for route in vars(module).values()
    if isinstance(route, Route)
]


class App(FastAPI):
    """Its middleware stands before FastAPI's own, which the API has no use for."""

    def __init__(self, api: Api, lifespan: Lifespan[FastAPI] | None) -> None:
        super().__init__(openapi_url=None, redirect_slashes=False, lifespan=lifespan)
        self._first = RequestMiddleware(super().__call__, api)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._first(scope, receive, send)


def create_app(
    service: Service, lifespan: Lifespan[FastAPI] | None = None, routes: Sequence[Route] = ROUTES
) -> FastAPI:
    app = App(Api(service, routes), lifespan)
    app.state.service = service
    app.state.monitor = Monitor(service)
    # Not for other commands, which may well lack types that the workers have.
    service.on_read = service.types.report
    handle_failures(app)
    for router in (health.router, rooms.router):
        app.include_router(router)
    dashboard.mount(app, service)
    return app
