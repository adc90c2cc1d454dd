"""The draft on the marketer's own phone: a second server, which has none of the editor's routes."""

import re
import secrets
import threading

from fastapi import FastAPI, Request, Response
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from funfair.resources import ASSETS
from funfair.studio.files import answer, new_app
from funfair.studio.listener import Listener
from funfair.studio.preview import Preview

COOKIE = "funfair-draft"
# A player's requests. Those that steer a rehearsal would change the editor's own preview.
PLAYING = re.compile(r"/v1/[^/]+/(rehearsal-sign-in|(?!rehearsal).*)")


class PhoneLink:
    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self._listener: Listener | None = None
        self._lock = threading.RLock()
        self.host = self.url = ""

    def turn_on(self, host: str) -> None:
        """On one of this machine's addresses. The link is new each time, unless it is on there already."""
        with self._lock:
            if host != self.host:
                self.turn_off()
                key, self._listener = secrets.token_urlsafe(16), Listener(host, 0)
                self._listener.start(_app(self._preview, key))
                self.host, self.url = host, f"http://{host}:{self._listener.port}/{key}/"

    def turn_off(self) -> None:
        with self._lock:
            if self._listener is not None:
                self._listener.stop()
            self._listener, self.host, self.url = None, "", ""


def _app(preview: Preview, key: str) -> FastAPI:
    app, home = new_app(), f"/{key}/"
    app.router.redirect_slashes = False
    own = {
        f"draft/{name}": (ASSETS / "rehearsal" / name).read_bytes() for name in ("stage.js", "following.js")
    }

    def is_key(given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), key.encode())

    def file(request: Request, path: str) -> Response:
        state = preview.state
        scripts = (
            f'<script src="{home}draft/stage.js" data-shift="{state.shift}"></script>'
            f'<script async src="{home}draft/following.js" data-version="{state.version}"></script></head>'
        )
        entry = state.files["index.html"].replace(b"</head>", scripts.encode(), 1)
        added = {**own, "draft/version": state.version.encode(), "index.html": entry}
        response = answer({**state.files, **added}, path, request)
        response.headers.update({"Referrer-Policy": "same-origin", "X-Robots-Tag": "noindex"})
        # The pages look for their backend at the root, where the path has no key.
        response.set_cookie(COOKIE, key, path="/v1/", httponly=True, samesite="strict")
        return response

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        first, slash, path = scope["path"][1:].partition("/")
        if PLAYING.fullmatch(scope["path"]) and is_key(HTTPConnection(scope).cookies.get(COOKIE, "")):
            await preview.backend(scope, receive, send)
        elif scope["type"] != "http":
            await WebSocketClose()(scope, receive, send)
        elif is_key(first) and slash and scope["method"] in ("GET", "HEAD"):
            await file(Request(scope), path)(scope, receive, send)
        else:
            await Response("Not found", 404, media_type="text/plain")(scope, receive, send)

    app.router.default = route
    return app
