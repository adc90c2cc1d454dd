"""Signs an event and posts it."""

import asyncio
import json
import socket
import ssl
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.request import getproxies, proxy_bypass

import httpx

from funfair.backend import keys
from funfair.backend.config import CampaignConfig
from funfair.backend.service import Service

if TYPE_CHECKING:
    from aiohttp import ClientResponse, ClientSession
    from yarl import URL

# In seconds.
TIMEOUT = 10.0
BODY_TIMEOUT = 0.5
# Shorter than most servers keep an idle connection, or a call would now and then meet a closed one.
KEEP_ALIVE = 4.0
BODY_BYTES = 65_536
# With these a receiver turns down one event, which says nothing of the next.
ABOUT_THE_EVENT = (400, 409, 413, 422)
WORDS = {
    TimeoutError: "timed out",
    ConnectionRefusedError: "connection refused",
    ConnectionResetError: "connection lost",
    socket.gaierror: "unknown host",
    ssl.SSLCertVerificationError: "certificate not trusted",
    ssl.SSLError: "TLS failed",
}


class Fault(NamedTuple):
    words: str  # safe to log
    of_address: bool = True
    is_final: bool = False  # no later try can go better


class Client:
    def __init__(self, service: Service) -> None:
        self.service = service
        self._session: ClientSession | None = None
        self._route = cache(address_and_proxy)

    async def post(self, config: CampaignConfig, url: str, event: dict[str, Any]) -> Fault | None:
        body, timestamp = json.dumps(event, separators=(",", ":")).encode(), str(self.service.now())
        headers = {
            "Content-Type": "application/json",
            "User-Agent": "Funfair",
            "Funfair-Event": event["id"],
            "Funfair-Timestamp": timestamp,
        }
        try:
            session = self._session = self._session or _session()
            address, proxy = self._route(url)
            # One limit on the whole try, which a trickle can't stretch.
            deadline = asyncio.get_running_loop().time() + TIMEOUT
            for signed in keys.webhook_signatures(self.service, config, timestamp, body):
                headers["Funfair-Signature"] = signed
                async with asyncio.timeout_at(deadline):
                    answer = await session.post(
                        address, data=body, headers=headers, proxy=proxy, allow_redirects=False
                    )
                await _finish(answer)
                # While a key is rotated, the receiver may have either.
                if not 400 <= answer.status < 500 or answer.status == 429:
                    break
        except Exception as error:
            return Fault(words_for(error))
        status = answer.status
        return None if 200 <= status < 300 else Fault(f"status {status}", status not in ABOUT_THE_EVENT)

    async def close(self) -> None:
        if self._session is not None:
            await self._session.close()


async def _finish(answer: "ClientResponse") -> None:
    """The body is of no interest, but the connection can only be used again once it has been read."""
    async with answer:
        if not answer.content.is_eof():
            with suppress(Exception):
                async with asyncio.timeout(BODY_TIMEOUT):
                    await answer.content.readexactly(BODY_BYTES)


def words_for(error: Exception) -> str:
    """Its own message may quote the address."""
    found = (
        words for kind, words in WORDS.items() if isinstance(error.__cause__, kind) or isinstance(error, kind)
    )
    return next(found, type(error).__name__)


def _session() -> "ClientSession":
    """Not before it is needed, as it takes a while to import and reads every root certificate."""
    import aiohttp

    # httpx has root certificates also where Python has none, and honours SSL_CERT_FILE.
    connector = aiohttp.TCPConnector(limit=0, ssl=httpx.create_ssl_context(), keepalive_timeout=KEEP_ALIVE)
    return aiohttp.ClientSession(
        connector=connector,
        timeout=aiohttp.ClientTimeout(),
        cookie_jar=aiohttp.DummyCookieJar(),
        auto_decompress=False,
    )


def address_and_proxy(url: str) -> tuple["URL", str | None]:
    """aiohttp would look for the proxy on a thread, at every call."""
    from yarl import URL

    # It would also undo escapes such as %2F, which a signed address needs as they are.
    address = URL(str(httpx.URL(url)), encoded=True)
    proxies = {} if proxy_bypass(f"{address.raw_host}:{address.port}") else getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    return address, f"http://{proxy}" if proxy and "://" not in proxy else proxy
