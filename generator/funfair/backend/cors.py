"""Which sites' pages may read a campaign's answers."""

from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from funfair.backend.config import CampaignConfig
from funfair.backend.refusals import Headers
from funfair.backend.service import Service
from funfair.rules.turns import Refusal

PREFLIGHT = [
    (b"access-control-allow-methods", b"GET, POST"),
    (b"access-control-allow-headers", b"Authorization, Content-Type, Idempotency-Key"),
    (b"access-control-max-age", b"86400"),
]
VARY = b"vary", b"Origin"
EXPOSED = b"access-control-expose-headers", b"Retry-After"
ANY_ORIGIN = [VARY, (b"access-control-allow-origin", b"*"), EXPOSED]


async def headers_for(service: Service, campaign: str, origin: str | None) -> Headers:
    """By the config as this worker last read it, which spares a play a query and lets a page read a 503."""
    if origin is None:
        return [VARY]
    config = service.last_config(campaign)
    # An origin that is not known may have been loaded a moment ago.
    if config is None or not _is_listed(config, origin):
        with suppress(Refusal, SQLAlchemyError):
            config = await service.queue.run(lambda: service.database.read(service.config, campaign))
    # With no config there is only a 404 or a 503 to read, and any page may.
    if config is None or not config["gate"]["origins"]:
        return ANY_ORIGIN
    allowed = b"access-control-allow-origin", origin.encode("latin-1")
    return [VARY, allowed, EXPOSED] if _is_listed(config, origin) else [VARY]


async def allows(service: Service, campaign: str, origin: str | None) -> bool:
    return origin is None or await headers_for(service, campaign, origin) != [VARY]


def _is_listed(config: CampaignConfig, origin: str) -> bool:
    return origin in config["gate"]["origins"] or not config["gate"]["origins"]
