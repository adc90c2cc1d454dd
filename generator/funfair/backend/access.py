"""The part of a config that says who is let in, from where, and how often."""

from contextlib import suppress
from typing import NotRequired, TypedDict
from urllib.parse import urlsplit

from funfair.campaign.model import Campaign

USUAL_PORTS = {"http": 80, "https": 443}


class PublicKey(TypedDict):
    algorithm: str
    pem: str


class AccessConfig(TypedDict):
    origins: list[str]  # none means any
    sign_in_required: bool
    algorithm: str
    public_key: str | None
    old_public_key: NotRequired[PublicKey | None]
    new_players_per_hour: int
    plays_per_minute: int
    wrong_codes: NotRequired[int]


def access_config(campaign: Campaign) -> AccessConfig:
    assert campaign.backend
    backend, key = campaign.backend, campaign.backend.sign_in.public_key
    old = backend.sign_in.old_public_key
    return {
        "origins": sorted({origin(each) for each in (campaign.url, *backend.origins) if each}),
        "sign_in_required": backend.sign_in.required,
        "algorithm": key.algorithm if key else "HS256",
        "public_key": key.pem if key else None,
        "old_public_key": {"algorithm": old.algorithm, "pem": old.pem} if old else None,
        "new_players_per_hour": backend.limits.new_players_per_hour,
        "plays_per_minute": backend.limits.plays_per_minute,
        "wrong_codes": backend.limits.wrong_codes,
    }


def origin(address: str) -> str:
    """As a browser spells it in the Origin header."""
    parts = urlsplit(address)
    host = parts.hostname or ""
    with suppress(UnicodeError):
        host = f"[{host}]" if ":" in host else host.encode("idna").decode()
    port = "" if parts.port in (None, USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"
