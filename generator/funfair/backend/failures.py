"""Gives every error the same JSON."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from funfair.backend.refusals import REFUSALS
from funfair.rules.turns import Refusal

BY_STATUS = {401: "unauthorized", 404: "not_found", 405: "wrong_method", 413: "too_large"}

log = logging.getLogger("funfair.backend")


def refusal_response(reason: str, details: Mapping[str, Any] = {}) -> Response:
    status, message = REFUSALS[reason]
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if "retry_after" in details:
        headers["Retry-After"] = str(details["retry_after"])
    # As ASCII, since details may repeat half of a surrogate pair from the request.
    body = json.dumps({"error": reason, "message": message, **details})
    return Response(body, status, headers, "application/json")


def handle_failures(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return refusal_response(refusal.reason, refusal.details)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        response = refusal_response(BY_STATUS.get(error.status_code, "bad_request"))
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))[:100]
        return refusal_response("bad_request", {"message": f"{place}: {first['msg']}."})

    @app.exception_handler(exc.DataError)
    @app.exception_handler(UnicodeEncodeError)
    async def unstorable(request: Request, error: Exception) -> Response:
        """A NUL, or half of a surrogate pair, has reached the database's driver."""
        return refusal_response("bad_request", {"message": "The request holds a value that can't be stored."})

    @app.exception_handler(exc.OperationalError)
    @app.exception_handler(exc.TimeoutError)
    async def unavailable(request: Request, error: Exception) -> Response:
        log.warning("The database does not answer (%s).", type(getattr(error, "orig", error)).__name__)
        return refusal_response("unavailable", {"retry_after": 1})
