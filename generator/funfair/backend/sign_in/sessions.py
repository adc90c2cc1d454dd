"""One sign-in on one device. Its token says when it ends, so a session that is running needs no row."""

import secrets

from funfair.backend.config import CampaignConfig

DAY = 86_400


def new(config: CampaignConfig, now: int) -> str:
    """None where sign-ins last for good."""
    days = config["sign_in"]["session_days"] if "sign_in" in config else None
    return f"{now + days * DAY}-{secrets.token_hex(4)}" if days else ""


def has_expired(session: str, now: int) -> bool:
    return bool(session) and int(session.partition("-")[0]) <= now
