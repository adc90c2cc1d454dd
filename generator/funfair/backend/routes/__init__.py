"""The routes under /v1/{campaign}/. Each is a plain function, which runs on one of the queue's threads.

One that waits for an outside service is a coroutine, and puts only its own queries in the queue.
They bypass FastAPI, whose routing and dependencies cost several times what a game's rules do.
"""

import inspect
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args, get_type_hints

from pydantic import BaseModel, ValidationError

from funfair.backend.players import Token, read_token
from funfair.backend.service import Service
from funfair.rules.turns import Refusal

KEY = re.compile("[ -~]{1,255}")
NOBODY = Token("")


@dataclass
class Call:
    service: Service
    campaign: str
    name: str  # what the path has after the route, such as a win's id
    headers: dict[str, str]  # by their names in lower case
    query: dict[str, str]
    raw: bytes
    token: Token = NOBODY  # on a route that needs one. `open_player` refuses it if it was withdrawn
    key: str = ""  # on a route that needs an Idempotency-Key

    @property
    def player(self) -> str:
        return self.token.player


@dataclass
class Route:
    handle: Callable[..., Any]  # takes the `Call`, and a `body` if it names that model
    method: str
    path: str
    answer: type[BaseModel] | None  # for the OpenAPI file, as are `refusals` and `optional`. None is 204
    refusals: str = ""  # those that don't follow from the rest
    optional: Mapping[str, str] = field(default_factory=dict)  # descriptions, by header or `?name`
    token: bool = False
    key: bool = False
    cache: int = 0  # the seconds for which anyone may keep its answer
    status: int = 200  # of its answer
    check: Callable[[Call], None] | None = None  # before the body is read

    def __post_init__(self) -> None:
        hint = get_type_hints(self.handle).get("body")
        self.body: type[BaseModel] | None = (get_args(hint) or [hint])[0]
        self.needs_body = hint is self.body
        self.waits = inspect.iscoroutinefunction(self.handle)

    def __call__(self, call: Call) -> Any:
        if self.token:
            call.token = read_token(call.service, call.campaign, call.headers.get("authorization", ""))
        if self.key:
            call.key = call.headers.get("idempotency-key", "")
            if not KEY.fullmatch(call.key):
                raise malformed("header.Idempotency-Key", "Give 1 to 255 printable ASCII characters")
        if self.check:
            self.check(call)
        return self.handle(call, self._read(self.body, call.raw)) if self.body else self.handle(call)

    def _read(self, model: type[BaseModel], raw: bytes) -> BaseModel | None:
        try:
            given = json.loads(raw) if raw else None
            return model.model_validate(given) if given is not None or self.needs_body else None
        except ValidationError as error:
            first = error.errors()[0]
            raise malformed(".".join(map(str, ("body", *first["loc"]))), first["msg"]) from None
        except (ValueError, RecursionError):
            raise malformed("body", "It is not JSON") from None


def route(method: str, path: str, answer: type[BaseModel] | None, **rest: Any) -> Callable[..., Route]:
    return lambda handle: Route(handle, method, path, answer, **rest)


def malformed(place: str, cause: str) -> Refusal:
    return Refusal("bad_request", {"message": f"{place[:100]}: {cause}."})
