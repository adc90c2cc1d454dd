"""The service's routes, put together."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy import exc, text

from funfair.backend.refusals import REFUSALS
from funfair.backend.routes import players, plays, state
from funfair.backend.service import Service
from funfair.rules.turns import Refusal

ROUTERS = [
    players.router,
    plays.router,
    state.router,
]


def create_app(service: Service) -> FastAPI:
    app = FastAPI(title="Funfair backend", version="1", docs_url=None, redoc_url=None)
    app.state.service = service
    for router in ROUTERS:
        app.include_router(router)

    @app.get("/healthz")
    def health() -> dict[str, str]:
        service.database.run(lambda connection: connection.execute(text("SELECT 1")), writes=False)
        return {"status": "ok"}

    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return refusal_response(refusal.reason)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return refusal_response("bad_request")

    @app.exception_handler(exc.OperationalError)
    @app.exception_handler(exc.TimeoutError)
    async def unavailable(request: Request, error: Exception) -> Response:
        return refusal_response("unavailable")

    return app


def refusal_response(reason: str) -> Response:
    status, message = REFUSALS[reason]
    return JSONResponse({"error": reason, "message": message}, status)
