"""What FastAPI's routes take."""

from typing import Annotated

from fastapi import Depends, Request

from funfair.backend.service import Service


# Async, so that FastAPI spends no thread on it.
async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]
