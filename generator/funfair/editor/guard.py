"""The editor writes files, so only its own page on this machine may ask it to."""

import secrets
from collections.abc import Sequence

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.routing import BaseRoute, Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from funfair.editor.words import Words

MAX_JSON_BYTES = 2_000_000
MAX_FILE_BYTES = 500_000_000

OWN_NAMES = ("127.0.0.1", "localhost")
NO_FRAMING = "frame-ancestors 'self'"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "media-src 'self' blob:; font-src 'self'; connect-src 'self'; frame-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def has_token(request: Request) -> bool:
    given = request.headers.get("Funfair-Token", "")
    return secrets.compare_digest(given.encode(), request.app.state.workspace.token.encode())


class Guard:
    def __init__(self, app: ASGIApp, routes: Sequence[BaseRoute]) -> None:
        """What `routes` don't take is the preview's: its pages have their own policy, and no token."""
        self._app = app
        self._routes = routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            # Only the throwaway backend has any. Browsers let every site open one, so Origin is the guard.
            if scope["path"].startswith("/v1/") and not _is_foreign(HTTPConnection(scope)):
                await self._app(scope, receive, send)
            else:
                await WebSocketClose()(scope, receive, send)
        if scope["type"] != "http":
            return
        request = Request(scope)
        is_editors = any(route.matches(scope)[0] is not Match.NONE for route in self._routes)
        is_write = is_editors and request.method not in ("GET", "HEAD")
        is_file = is_write and "json" not in request.headers.get("Content-Type", "").lower()
        limit = MAX_FILE_BYTES if is_file else MAX_JSON_BYTES

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                _protect(MutableHeaders(scope=message), is_editors)
            await send(message)

        if _is_foreign(request):
            status, reason = 403, Words.asked_by(request)("shell_foreign")
        elif _is_for_another_folder(request):
            status, reason = 421, Words.asked_by(request)("shell_other_folder")
        elif is_write and not has_token(request):
            status, reason = 401, Words.asked_by(request)("shell_locked_help")
        elif int(request.headers.get("Content-Length", 0)) > limit:
            status, reason = 413, _too_large(request, limit)
        else:
            await self._app(scope, _bounded(receive, request, limit), send_guarded)
            return
        await JSONResponse({"message": reason}, status)(scope, receive, send_guarded)


def _is_foreign(request: HTTPConnection) -> bool:
    """Another site can point its own name at this machine, or have a browser send a request here."""
    port = request.scope["server"][1]
    hosts = [f"{name}:{port}" for name in OWN_NAMES] + list(OWN_NAMES if port == 80 else ())
    headers = request.headers
    host = headers.get("Host", "").lower()
    from_elsewhere = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return (
        host not in hosts
        or any(origin != f"http://{host}" for origin in headers.getlist("Origin"))
        or (from_elsewhere and request.scope["path"] != "/")
    )


def _is_for_another_folder(request: Request) -> bool:
    """A page that an earlier run left open gets this run's token too, since a port is one origin."""
    return request.headers.get("Funfair-Folder") not in (None, request.app.state.workspace.folder_key)


def _protect(headers: MutableHeaders, is_editors: bool) -> None:
    if is_editors:
        headers.setdefault("Content-Security-Policy", POLICY)
    headers.append("Content-Security-Policy", NO_FRAMING)
    for name, value in HEADERS.items():
        headers.setdefault(name, value)


def _too_large(request: Request, limit: int) -> str:
    return Words.asked_by(request)("shell_too_large", megabytes=limit // 1_000_000)


def _bounded(receive: Receive, request: Request, limit: int) -> Receive:
    """For a body that doesn't state its length."""
    size = 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise HTTPException(413, _too_large(request, limit))
        return message

    return counted
