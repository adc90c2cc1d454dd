"""The routes under /v1/, and what they all take."""

from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase

from funfair.backend.players import player_of
from funfair.backend.service import Service


# Async, so that FastAPI spends no thread on them.
async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


class _Token(SecurityBase):
    """Checks the token and declares it to OpenAPI, in one dependency rather than two."""

    model = HTTPBearer(description="From `POST players`.")
    scheme_name = "player"

    async def __call__(self, campaign: str, request: Request) -> str:
        return player_of(request.app.state.service, campaign, request.headers.get("Authorization", ""))


TheService = Annotated[Service, Depends(_service)]
ThePlayer = Annotated[str, Depends(_Token())]
Key = Annotated[str, Header(alias="Idempotency-Key", pattern=r"^[ -~]{1,255}$")]
