"""What every request passes through: the limit on its body, and the way to the API or to FastAPI."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from funfair.backend import cors, limits
from funfair.backend.api import Api
from funfair.backend.failures import refusal_response

MOST_BYTES = 65_536
_UPLOADS = re.compile("/dashboard/campaigns/[^/\0]+/codes")


class RequestMiddleware:
    def __init__(self, app: ASGIApp, api: Api) -> None:
        self.app, self.api = app, api

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        path = scope["path"]
        if "/v1/" in path and not path.startswith(("/v1/", "/dashboard/")):
            # `backend.url` may have a path, which a proxy may or may not take off.
            path = scope["path"] = path[path.rindex("/v1/") :]
        limits.address.set((scope.get("client") or [""])[0])
        if scope["type"] == "websocket":
            await self._upgrade(scope, receive, send)
            return
        if is_upload(scope):
            await self.app(scope, receive, send)
            return
        request = await _whole_body(scope, receive)
        if request and request["type"] == "http.disconnect":
            return
        if path.startswith("/v1/"):
            await self.api(scope, send, request["body"] if request else None)
        else:
            await self._pass_on(scope, receive, send, request)

    async def _pass_on(self, scope: Scope, receive: Receive, send: Send, request: Message | None) -> None:
        waiting = [request]

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = message["headers"] = list(message.get("headers", ()))
                if all(name != b"cache-control" for name, _ in given):
                    given.append((b"cache-control", b"no-store"))
            await send(message)

        async def replay() -> Message:
            return (waiting and waiting.pop()) or await receive()

        app: ASGIApp = self.app
        if request is None:
            app = refusal_response("too_large")
        elif "\0" in scope["path"]:
            app = refusal_response("not_found")
        await app(scope, replay, answer)

    async def _upgrade(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Browsers apply no CORS to a WebSocket, so the same list is applied here."""
        path, origin = scope["path"], Headers(scope=scope).get("origin")
        is_sound = path.startswith("/v1/") and "\0" not in path
        if is_sound and await cors.allows(self.api.service, path.split("/")[2], origin):
            await self.app(scope, receive, send)
        else:
            await send({"type": "websocket.close"})


def is_upload(scope: Scope) -> bool:
    """The dashboard reads such a body itself, once it knows who sends it."""
    if scope["method"] != "POST" or not _UPLOADS.fullmatch(scope["path"]):
        return False
    headers = Headers(scope=scope)
    is_stated = headers.get("content-length", "").isdigit() and "transfer-encoding" not in headers
    return is_stated and headers.get("content-type", "").startswith("multipart/form-data")


async def _whole_body(scope: Scope, receive: Receive) -> Message | None:
    """None if it is too large. It is counted as it comes, since a chunked one states no length."""
    for name, stated in scope["headers"]:
        if name == b"content-length" and stated.isdigit() and int(stated[:20]) > MOST_BYTES:
            return None
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MOST_BYTES:
            return None
        if not message.get("more_body"):
            return {"type": "http.request", "body": body}
    return message
