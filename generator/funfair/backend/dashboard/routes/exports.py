from collections.abc import Generator
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from funfair.backend.dashboard import lists, plays, rendering, sheets
from funfair.backend.dashboard.routes import TheCampaign

router = APIRouter()

LISTS = {"winners": lists.winners, "leads": lists.leads, "plays": plays.plays}
FORMATS = {
    "csv": (sheets.as_csv, "text/csv"),
    "xlsx": (sheets.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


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
    return request.page("exports")


@router.get("/campaigns/{campaign}/exports/{name}.{suffix}")
def export(request: TheCampaign, name: str, suffix: str) -> Response:
    if name not in LISTS or suffix not in FORMATS:
        raise HTTPException(404)
    write, media_type = FORMATS[suffix]

    def chunks() -> Generator[bytes, None, None]:
        with request.service.database.engine.connect() as connection:
            yield from write(LISTS[name](connection.execution_options(yield_per=1000), request.config))

    today = rendering.local(request.service.now(), request.config["timezone"]).date()
    return Download(chunks(), f"{request.config['id']}-{name}-{today}.{suffix}", media_type)
