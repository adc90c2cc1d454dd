"""Calls to a provider. They wait on the event loop, so a slow one takes no thread that a play needs."""

import asyncio
import json
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

import httpx

from funfair.backend.logs import log
from funfair.backend.webhooks.client import address_and_proxy, words_for
from funfair.rules.turns import Refusal

# Seconds for all of a request's calls. A page gives up after 8.
TIMEOUT = 6.0
MOST_BYTES = 500_000
# Requests that wait for one provider, in each worker.
MOST_WAITING = 200

_waiting: dict[str, int] = {}


class Fault(Exception):
    """The provider is down, or wrong, or set up wrongly. Its words are safe to log."""


@asynccontextmanager
async def asking(provider: str, campaign: str) -> AsyncIterator[None]:
    """Bounds the calls within it. The log gets the cause of a fault, and the player only a refusal."""
    _waiting[provider] = _waiting.get(provider, 0) + 1
    try:
        if _waiting[provider] > MOST_WAITING:
            raise Fault("too many calls are waiting for it")
        async with asyncio.timeout(TIMEOUT):
            yield
    except (Fault, TimeoutError) as fault:
        log.warning("%s failed for %s: %s.", provider, campaign, str(fault) or "timed out")
        raise Refusal("provider_down") from None
    finally:
        _waiting[provider] -= 1


async def fetch(
    url: str, body: str | None = None, headers: dict[str, str] | None = None
) -> tuple[int, dict[str, Any]]:
    """The status and the JSON object, whatever type it is sent as. With a body it is a POST."""
    # Not before it is needed, as it takes a while to import.
    import aiohttp

    method, data = "GET" if body is None else "POST", b""
    try:
        address, proxy = address_and_proxy(url)
        async with aiohttp.request(
            method,
            address,
            data=body,
            headers={"Accept": "application/json", "User-Agent": "Funfair", **(headers or {})},
            proxy=proxy,
            ssl=_trusted(),
            allow_redirects=False,
        ) as answer:
            async for chunk in answer.content.iter_chunked(65_536):
                if len(data := data + chunk) > MOST_BYTES:
                    raise Fault("its answer is too long")
    except (aiohttp.ClientError, httpx.InvalidURL, OSError, ValueError) as error:
        # Their own words may quote the address, and WeChat's holds the secret.
        raise Fault(words_for(error)) from None
    try:
        found = json.loads(data)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Fault(f"status {answer.status}, and no JSON object")
    return answer.status, found


def text_in(answer: dict[str, Any], name: str) -> str:
    value = answer.get(name)
    if not (isinstance(value, str) and value and value.isprintable()):
        raise Fault(f'its answer has no "{name}"')
    return value


@cache
def _trusted() -> ssl.SSLContext:
    return httpx.create_ssl_context()
