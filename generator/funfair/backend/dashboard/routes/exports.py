from collections.abc import Generator
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from funfair.backend.dashboard import exporting, rendering
from funfair.backend.dashboard.routes import TheCampaign
from funfair.backend.moments import are_secret, counts

router = APIRouter()


class Download(StreamingResponse):
    """Gives its database connection back at once if the download is cancelled."""

    def __init__(self, chunks: Generator[bytes, None, None], name: str, media_type: str) -> None:
        disposition = f"attachment; filename*=UTF-8''{quote(name)}"
        super().__init__(chunks, 200, {**rendering.HEADERS, "Content-Disposition": disposition}, media_type)
        self.chunks = chunks

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.chunks.close()


@router.get("/campaigns/{campaign}/exports")
def choose(request: TheCampaign) -> Response:
    config, service = request.config, request.service
    has_moments = bool(service.database.read(counts, config["id"]))
    return request.page("exports", has_moments=has_moments, are_secret=are_secret(config, service.now()))


@router.get("/campaigns/{campaign}/exports/{name}.{suffix}")
def export(request: TheCampaign, name: str, suffix: str) -> Response:
    if name not in exporting.LISTS or suffix not in exporting.FORMATS:
        raise HTTPException(404)
    if name == "moments" and are_secret(request.config, request.service.now()):
        heading, advice = (
            "The winning moments are secret",
            "They can be exported once the campaign has ended.",
        )
        return rendering.page(request.http, "trouble", 403, heading=heading, advice=advice)
    request.record("exported", f"{name}.{suffix}")
    _, media_type = exporting.FORMATS[suffix]
    chunks = exporting.chunks(request.service.database, request.config, name, suffix)
    today = rendering.local(request.service.now(), request.config["timezone"]).date()
    return Download(chunks, f"{request.config['id']}-{name}-{today}.{suffix}", media_type)
