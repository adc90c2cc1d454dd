"""The dashboard's routes, put together."""

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from funfair.backend import failures
from funfair.backend.dashboard import rendering
from funfair.backend.dashboard.routes import (
    codes,
    exports,
    kiosks,
    leaderboards,
    lists,
    log,
    login,
    overview,
    people,
    raffles,
    staff,
    tables,
    trials,
    wins,
)
from funfair.backend.service import Service

TROUBLES = {
    403: ("That form is out of date", "Nothing was changed. Open the page again, and repeat the last step."),
    404: ("There is no such page", "The address may be mistyped, or belong to another backend."),
    503: ("The database does not answer", "Try again in a moment."),
}


def mount(outer: FastAPI, service: Service) -> None:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.service = service
    for routes in (login, staff, log, overview, tables, raffles, leaderboards, kiosks, wins, people, exports):
        app.include_router(routes.router)
    for routes in (lists, codes, trials):
        app.include_router(routes.router)

    @app.get("/style.css")
    def style() -> Response:
        # Pages ask for it by its hash.
        return Response(rendering.styles(), 200, {"Cache-Control": "max-age=31536000"}, "text/css")

    @app.get("/till.js")
    def script() -> Response:
        return Response(rendering.script(), 200, {"Cache-Control": "max-age=31536000"}, "text/javascript")

    @app.exception_handler(rendering.Instead)
    async def instead(request: Request, raised: rendering.Instead) -> Response:
        return raised.response

    @app.exception_handler(HTTPException)
    @app.exception_handler(exc.SQLAlchemyError)
    async def trouble(request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            status = error.status_code
        elif (refusal := failures.refusal_for(error)) and refusal.reason == "unavailable":
            status = 503
        else:
            raise error
        heading, advice = TROUBLES.get(status, TROUBLES[404])
        return rendering.page(request, "trouble", status, heading=heading, advice=advice)

    # Starlette's own redirect is absolute, so behind a proxy it would lead to http://.
    @outer.get("/dashboard", include_in_schema=False)
    async def add_slash() -> Response:
        return RedirectResponse("dashboard/")

    outer.mount("/dashboard", app)
