"""Which sites' pages may read a campaign's answers."""

from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool

from funfair.backend.service import Service
from funfair.rules.turns import Refusal

FRESH_SECONDS = 5
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key",
    "Access-Control-Max-Age": "86400",
}
VARY = b"vary", b"Origin"


class Origins:
    """Remembers each campaign's, which spares a play a query and lets a page read a 503."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self._known: dict[str, tuple[float, list[str]]] = {}

    async def headers(self, campaign: str, origin: str | None) -> list[tuple[bytes, bytes]]:
        if origin is None:
            return [VARY]
        now = self.service.clock()
        read_at, origins = self._known.get(campaign, (None, []))
        # An origin that is not known may have been loaded a moment ago.
        if read_at is None or abs(now - read_at) > FRESH_SECONDS or (origins and origin not in origins):
            if read_at is not None:
                # Other requests go on with the old list meanwhile.
                self._known[campaign] = now, origins
            # With no list at all there is only a 404 or a 503 to read, and any page may.
            with suppress(Refusal, SQLAlchemyError):
                origins = await run_in_threadpool(self._read, campaign)
                self._known[campaign] = now, origins
        if origins and origin not in origins:
            return [VARY]
        return [
            VARY,
            (b"access-control-allow-origin", origin.encode("latin-1") if origins else b"*"),
            (b"access-control-expose-headers", b"Retry-After"),
        ]

    async def allows(self, campaign: str, origin: str | None) -> bool:
        return origin is None or await self.headers(campaign, origin) != [VARY]

    def _read(self, campaign: str) -> list[str]:
        config = self.service.database.read(self.service.config, campaign)
        return config["gate"]["origins"]
