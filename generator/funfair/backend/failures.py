"""Gives every error the same JSON."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from funfair.backend import causes, logs
from funfair.backend.refusals import refusal_reply
from funfair.rules.turns import Refusal

BY_STATUS = {401: "unauthorized", 404: "not_found", 405: "wrong_method", 413: "too_large"}


def refusal_for(error: Exception) -> Refusal | None:
    """None for a fault of our own."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, exc.DataError | UnicodeEncodeError):
        # A NUL, or half of a surrogate pair, has reached the database's driver.
        return Refusal("bad_request", {"message": "The request holds a value that can't be stored."})
    if cause := causes.outage(error):
        logs.report(cause)
        return Refusal("unavailable", {"retry_after": 1})
    return None


def refusal_response(reason: str, details: Mapping[str, Any] = {}) -> Response:
    reply = refusal_reply(reason, details)
    headers = {name.decode(): value.decode() for name, value in reply.headers}
    return Response(reply.body, reply.status, headers, "application/json")


def handle_failures(app: FastAPI) -> None:
    """For the routes outside /v1/."""

    @app.exception_handler(Refusal)
    @app.exception_handler(exc.SQLAlchemyError)
    async def refused(request: Request, error: Exception) -> Response:
        if (refusal := refusal_for(error)) is None:
            raise error
        return refusal_response(refusal.reason, refusal.details)

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> Response:
        response = refusal_response("failed")
        # The server logs the exception, and then hangs up.
        response.headers["Connection"] = "close"
        return response

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        response = refusal_response(BY_STATUS.get(error.status_code, "bad_request"))
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
        return response
