"""Answers requests for files: a built site's from memory, and our own from a folder."""

import re
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from funfair.build.serving import cache_control, content_type


def new_app() -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    return app


def answer(files: Mapping[str, bytes], path: str, request: Request) -> Response:
    name = path + "index.html" if path == "" or path.endswith("/") else path
    if name not in files:
        return Response("Not found", 404, media_type="text/plain")
    data, kind = files[name], content_type(name)
    caching = cache_control(name)
    headers = {"Cache-Control": caching, "Accept-Ranges": "bytes"}

    # Safari plays no video from a server that ignores ranges.
    wanted = re.fullmatch(r"bytes=(\d{0,15})-(\d{0,15})", request.headers.get("Range", ""))
    if wanted is None or not any(wanted.groups()):
        return Response(data, 200, headers, kind)
    first = int(wanted[1]) if wanted[1] else max(0, len(data) - int(wanted[2]))
    last = min(int(wanted[2]), len(data) - 1) if wanted[1] and wanted[2] else len(data) - 1
    if first > last:
        return Response(None, 416, {"Content-Range": f"bytes */{len(data)}"})
    # An encoding that is already named keeps the middleware from compressing a part.
    headers |= {"Content-Range": f"bytes {first}-{last}/{len(data)}", "Content-Encoding": "identity"}
    return Response(data[first : last + 1], 206, headers, kind)


class OwnFiles(StaticFiles):
    """Starlette asks Windows' registry, which may call a script plain text. No browser would run it."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Content-Type"] = content_type(path)
        return response
