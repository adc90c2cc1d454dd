"""Which sites' pages may read a campaign's answers."""

from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from funfair.backend.refusals import Headers
from funfair.backend.service import Service
from funfair.rules.turns import Refusal

FRESH_SECONDS = 5
PREFLIGHT = [
    (b"access-control-allow-methods", b"GET, POST"),
    (b"access-control-allow-headers", b"Authorization, Content-Type, Idempotency-Key"),
    (b"access-control-max-age", b"86400"),
]
VARY = b"vary", b"Origin"
EXPOSED = b"access-control-expose-headers", b"Retry-After"
ANY_ORIGIN = [VARY, (b"access-control-allow-origin", b"*"), EXPOSED]


class Origins:
    """Remembers each campaign's, which spares a play a query and lets a page read a 503."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self._known: dict[str, tuple[float, list[str]]] = {}

    async def headers(self, campaign: str, origin: str | None) -> Headers:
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
                origins = await self.service.queue.run(lambda: self._read(campaign))
                self._known[campaign] = now, origins
        if origins and origin not in origins:
            return [VARY]
        return (
            [VARY, (b"access-control-allow-origin", origin.encode("latin-1")), EXPOSED]
            if origins
            else ANY_ORIGIN
        )

    async def allows(self, campaign: str, origin: str | None) -> bool:
        return origin is None or await self.headers(campaign, origin) != [VARY]

    def _read(self, campaign: str) -> list[str]:
        config = self.service.database.read(self.service.config, campaign)
        return config["gate"]["origins"]
