"""One request to the backend, and what its answer means."""

from typing import Any

import javascript
from browser import window

from funfair.player.dom import given
from funfair.player.network import Unavailable
from funfair.player.remote.busy import Backoff
from funfair.player.storage import Storage
from funfair.rules.turns import Refusal

Answer = dict[str, Any]

TIME_OUT = 8000
# The game's rules raised, and nothing was spent. Sending it again would only block other requests.
FAULT = "rules_failed"


class Connection:
    def __init__(self, address: str, storage: Storage) -> None:
        self._address = address
        self._backoff = Backoff(storage)

    async def ask(
        self, route: str, body: Any = None, token: str = "", key: str = "", expect: str = ""
    ) -> Answer:
        """Raises Refusal if the backend said no, Busy for not now, and Unavailable if nobody knows."""
        self._backoff.check()
        return await self._fetch(route, _options(body, token, key), expect)

    async def mention(self, route: str, body: Any, token: str, plainly: bool, is_leaving: bool) -> None:
        """It outlives the page. Sent `plainly`, it has no header that would call for a preflight."""
        if not is_leaving:
            self._backoff.check()
        options = _options({**body, "token": token} if plainly else body, token, "")
        if plainly:
            options["headers"] = {}
        await self._fetch(route, {**options, "keepalive": True}, "")

    async def _fetch(self, route: str, options: dict[str, Any], expect: str) -> Answer:
        stopper = window.AbortController.new()
        timer = window.setTimeout(lambda: stopper.abort(), TIME_OUT)
        try:
            response = await window.fetch(self._address + route, {**options, "signal": stopper.signal})
            answer = javascript.JSON.parse("{}" if response.status == 204 else await response.text())
        except Exception:
            raise Unavailable(route) from None
        finally:
            window.clearTimeout(timer)
        if isinstance(answer, dict):
            if response.ok and (not expect or expect in answer):
                self._backoff.got_through()
                return answer
            error, is_refused = answer.get("error"), 400 <= response.status < 500 and response.status != 408
            if error == "busy":
                # A proxy may keep the header from a page of another origin.
                header = given(response.headers.get("Retry-After"))
                raise self._backoff.refused(header or answer.get("retry_after", 0))
            if type(error) is str and (is_refused or error == FAULT):
                raise Refusal(error, answer)
        raise Unavailable(route)


def _options(body: Any, token: str, key: str) -> dict[str, Any]:
    headers: dict[str, str] = {}
    options: dict[str, Any] = {"headers": headers}
    if token:
        headers["Authorization"] = "Bearer " + token
    if key:
        headers["Idempotency-Key"] = key
    if body is None:
        options["cache"] = "no-store"
    else:
        options["method"] = "POST"
    # With no body there is no type, and so no preflight for a new player.
    if body:
        headers["Content-Type"] = "application/json"
        options["body"] = javascript.JSON.stringify(body)
    return options


def is_request(stored: Any) -> bool:
    sound = isinstance(stored, dict) and isinstance(stored.get("body"), dict)
    seen = sound and stored.get("seen")
    if seen and not (isinstance(seen, dict) and all(name in seen for name in ("pages", "result", "games"))):
        return False
    return sound and all(isinstance(stored.get(name), str) for name in ("key", "route"))


def new_key() -> str:
    numbers = window.crypto.getRandomValues(window.Uint32Array.new(4))
    return "".join(f"{int(numbers[index]):08x}" for index in range(4))
