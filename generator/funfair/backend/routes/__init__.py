"""The routes under /v1/, and what they all take."""

from typing import Annotated

from fastapi import Depends, Header, Request

from funfair.backend.players import player_of
from funfair.backend.service import Service


# Async, so that FastAPI spends no thread on them.
async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _player(campaign: str, request: Request) -> str:
    return player_of(request.app.state.service, campaign, request.headers.get("Authorization", ""))


TheService = Annotated[Service, Depends(_service)]
ThePlayer = Annotated[str, Depends(_player)]
Key = Annotated[str, Header(alias="Idempotency-Key", pattern=r"^[ -~]{1,255}$")]
