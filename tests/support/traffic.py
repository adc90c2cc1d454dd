"""Stands before a backend's app: it lists the requests that arrive, and can answer some with `busy`."""

from typing import NamedTuple

from funfair.backend.cors import ANY_ORIGIN
from funfair.backend.refusals import refusal_reply


class Request(NamedTuple):
    method: str
    route: str
    headers: dict


class Traffic:
    def __init__(self, app):
        self.app = app
        self.requests = []
        self.busy = set()  # routes, by their first part
        self.retry_after = 1
        self.ignores_queries = False

    def to(self, route):
        """Without preflights."""
        return [each for each in self.requests if each.route == route and each.method != "OPTIONS"]

    @property
    def lines(self):
        return [f"{each.method} {each.route}" for each in self.requests]

    async def __call__(self, scope, receive, send):
        if scope["type"] == "http" and scope["path"].startswith("/v1/"):
            route = scope["path"].split("/")[3]
            is_refused = route in self.busy and scope["method"] != "OPTIONS"
            headers = {name.decode(): value.decode() for name, value in scope["headers"]}
            self.requests.append(Request(scope["method"], route, headers))
            if is_refused:
                await self._refuse(send)
                return
        await self.app({**scope, "query_string": b""} if self.ignores_queries else scope, receive, send)

    async def _refuse(self, send):
        reply = refusal_reply("busy", {"retry_after": self.retry_after})
        await send({"type": "http.response.start", "status": 503, "headers": reply.all_headers(ANY_ORIGIN)})
        await send({"type": "http.response.body", "body": reply.body})
