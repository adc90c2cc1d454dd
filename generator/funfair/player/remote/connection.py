"""One request to the backend, and what its answer means."""

from typing import Any

import javascript
from browser import window

from funfair.player.network import Unavailable
from funfair.rules.turns import Refusal

Answer = dict[str, Any]

TIME_OUT = 8000
# The game's rules raised, and nothing was spent. Sending it again would only block other requests.
FAULT = "rules_failed"


class Connection:
    def __init__(self, address: str) -> None:
        self._address = address

    async def ask(
        self, route: str, body: Any = None, token: str = "", key: str = "", expect: str = ""
    ) -> Answer:
        """Raises Refusal if the backend said no, and Unavailable if nobody knows what it did."""
        options = _options(body, token, key)
        stopper = window.AbortController.new()
        timer = window.setTimeout(lambda: stopper.abort(), TIME_OUT)
        try:
            response = await window.fetch(self._address + route, {**options, "signal": stopper.signal})
            answer = javascript.JSON.parse(await response.text())
        except Exception:
            raise Unavailable(route) from None
        finally:
            window.clearTimeout(timer)
        if isinstance(answer, dict):
            if response.ok and (not expect or expect in answer):
                return answer
            error, is_refused = answer.get("error"), 400 <= response.status < 500 and response.status != 408
            if type(error) is str and (is_refused or error == FAULT):
                raise Refusal(error, answer)
        raise Unavailable(route)

    def mention(self, route: str, body: Any, token: str) -> None:
        """Nothing waits for it, and it outlives the page."""
        options = {**_options(body, token, ""), "keepalive": True}
        window.fetch(self._address + route, options).catch(lambda error: None)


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
        headers["Content-Type"] = "application/json"
        options["method"], options["body"] = "POST", javascript.JSON.stringify(body)
    return options


def is_request(stored: Any) -> bool:
    sound = isinstance(stored, dict) and isinstance(stored.get("body"), dict)
    return sound and all(isinstance(stored.get(name), str) for name in ("key", "route"))


def new_key() -> str:
    numbers = window.crypto.getRandomValues(window.Uint32Array.new(4))
    return "".join(f"{int(numbers[index]):08x}" for index in range(4))
