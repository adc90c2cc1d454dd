"""The service's routes, put together."""

from collections.abc import Sequence

from fastapi import FastAPI
from starlette.types import Lifespan

from funfair.backend.api import Api
from funfair.backend.dashboard import app as dashboard
from funfair.backend.failures import handle_failures
from funfair.backend.middleware import RequestMiddleware
from funfair.backend.monitoring.monitor import Monitor
from funfair.backend.rooms import route as rooms
from funfair.backend.routes import Route, forms, health, players, plays, rules, shop, state, views
from funfair.backend.service import Service

ROUTES = [
    route
    for module in (players, plays, forms, shop, state, views, rules)
    for route in vars(module).values()
    if isinstance(route, Route)
]


def create_app(
    service: Service, lifespan: Lifespan[FastAPI] | None = None, routes: Sequence[Route] = ROUTES
) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False, lifespan=lifespan)
    app.state.service = service
    app.state.monitor = Monitor(service)
    # Not for other commands, which may well lack types that the workers have.
    service.on_read = service.types.report
    app.add_middleware(RequestMiddleware, Api(service, routes))
    handle_failures(app)
    for router in (health.router, rooms.router):
        app.include_router(router)
    dashboard.mount(app, service)
    return app
