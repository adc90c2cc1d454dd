"""Answers the requests under /v1/: finds the route, runs it in the queue, and sends JSON."""

import json
import time
from collections.abc import Iterable
from urllib.parse import parse_qsl

from starlette.types import Scope, Send

from funfair.backend import cors, database
from funfair.backend.failures import refusal_for
from funfair.backend.refusals import Reply, refusal_reply
from funfair.backend.routes import Call, Route
from funfair.backend.service import Service
from funfair.rules.turns import Refusal

_to_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


class Api:
    def __init__(self, service: Service, routes: Iterable[Route]) -> None:
        self.service = service
        # By the path's first part and its number of parts, and then by method.
        self._routes: dict[tuple[str, int], dict[str, Route]] = {}
        for route in routes:
            parts = route.path.split("/")
            self._routes.setdefault((parts[0], len(parts)), {})[route.method] = route

    async def __call__(self, scope: Scope, send: Send, body: bytes | None) -> None:
        """`body` is None if it was too large."""
        began = time.monotonic()
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"][::-1]}
        campaign, *parts = scope["path"].split("/")[2:]
        added = await cors.headers_for(self.service, campaign, headers.get("origin"))
        name, reason, fault = "unknown", "", None
        try:
            if body is None:
                raise Refusal("too_large")
            if scope["method"] == "OPTIONS" and "access-control-request-method" in headers:
                name, reply = "preflight", Reply(204, cors.PREFLIGHT, b"")
            else:
                route = self._route(scope, parts)
                name = route.handle.__name__
                asked = scope["query_string"].decode("latin-1")
                query = dict(parse_qsl(asked, keep_blank_values=True)) if asked else {}
                call = Call(self.service, campaign, "".join(parts[1:]), headers, query, body)
                reply = await self._run(route, call, scope)
        except database.Abandoned:
            self.service.on_answer(name, 499, "client_gone", time.monotonic() - began)
            return
        except Exception as error:
            if (refusal := refusal_for(error)) is None:
                refusal, fault = Refusal("failed"), error
                # The server logs the exception, and then hangs up.
                added = [*added, (b"connection", b"close")]
            reason, reply = refusal.reason, refusal_reply(refusal.reason, refusal.details)
        if reason == "busy":
            added = cors.ANY_ORIGIN
        else:
            self.service.on_answer(name, reply.status, reason, time.monotonic() - began)
        await send(
            {"type": "http.response.start", "status": reply.status, "headers": reply.all_headers(added)}
        )
        await send({"type": "http.response.body", "body": reply.body})
        if fault:
            raise fault

    def _route(self, scope: Scope, parts: list[str]) -> Route:
        # PostgreSQL can't even look for a name with a NUL.
        is_sound = parts and all(parts) and "\0" not in scope["path"]
        methods = self._routes.get((parts[0], len(parts))) if is_sound else None
        if not methods:
            raise Refusal("not_found")
        if scope["method"] not in methods:
            raise Refusal("wrong_method", {"allow": ", ".join(methods)})
        return methods[scope["method"]]

    async def _run(self, route: Route, call: Call, scope: Scope) -> Reply:
        if route.waits:
            return Reply(200, [], _to_json(await route(call)).encode())

        def work() -> Reply:
            if has_gone := scope.get("state", {}).get("has_gone"):
                database.client_has_gone.set(has_gone)
            answer = route(call)
            if answer is None:
                return Reply(204, [], b"")
            return Reply(route.status, [], _to_json(answer).encode(), route.cache)

        return await self.service.queue.run(work)
