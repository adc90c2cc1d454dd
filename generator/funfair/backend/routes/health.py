"""The routes for ops. They are async, so that they wait for no thread."""

import hmac
import os

from fastapi import APIRouter, Request, Response

from funfair.backend.monitoring import monitor
from funfair.backend.monitoring.metrics import CONTENT_TYPE
from funfair.rules.turns import Refusal

router = APIRouter()


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 while the database answers and could store a play."""
    if cause := await request.app.state.monitor.health.trouble():
        raise Refusal("unavailable", {"message": f"{cause.words}.", "retry_after": 1})
    return {"status": "ok"}


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    if not (token := monitor.token()):
        raise Refusal("not_found")
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not hmac.compare_digest(
        given.encode("latin-1").strip(), os.fsencode(token)
    ):
        raise Refusal("unauthorized")
    return Response(await request.app.state.monitor.scrape(), media_type=CONTENT_TYPE)
