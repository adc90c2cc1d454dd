"""The service's routes, put together."""

from fastapi import FastAPI
from starlette.types import Lifespan

from funfair.backend.dashboard import app as dashboard
from funfair.backend.failures import handle_failures
from funfair.backend.middleware import RequestMiddleware
from funfair.backend.rooms import route as rooms
from funfair.backend.routes import forms, health, players, plays, rules, shop, state, views
from funfair.backend.service import Service

ROUTERS = [each.router for each in (health, players, plays, forms, shop, state, views, rules)]


def create_app(service: Service, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False, lifespan=lifespan)
    app.state.service = service
    # Not for other commands, which may well lack types that the workers have.
    service.on_read = service.types.report
    app.add_middleware(RequestMiddleware, service)
    handle_failures(app)
    for router in (*ROUTERS, rooms.router):
        app.include_router(router)
    dashboard.mount(app, service)
    return app
