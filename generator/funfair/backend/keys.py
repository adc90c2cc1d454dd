"""The keys that a campaign shares with other servers, and their rotation."""

import hashlib
import hmac
import secrets

from sqlalchemy import Connection, delete, insert, or_, select, update

from funfair.backend.config import CampaignConfig, Key
from funfair.backend.service import Service
from funfair.backend.tables import campaigns, keys


def valid(service: Service, config: CampaignConfig, purpose: str) -> list[Key]:
    """The oldest first, so the current one is last. It takes no query."""
    rotated, now = config["rotated"].get(purpose), service.now()
    if not rotated:
        return [{"secret": service.key(purpose, config["id"]), "until": None}]
    return [key for key in rotated if key["until"] is None or now < key["until"]]


def signature(key: str, timestamp: str, body: bytes) -> str:
    return hmac.new(key.encode(), timestamp.encode() + b"." + body, hashlib.sha256).hexdigest()


def webhook_signatures(service: Service, config: CampaignConfig, timestamp: str, body: bytes) -> list[str]:
    """In the order in which to try them. The oldest leads, so an untouched receiver sees no change."""
    return [signature(key["secret"], timestamp, body) for key in valid(service, config, "webhook")]


def rotate(service: Service, connection: Connection, campaign: str, purpose: str, overlap: int) -> None:
    """No earlier key outlasts `overlap` seconds, and none is given longer than it had."""
    _tell_workers(connection, campaign)
    these, now = {"campaign": campaign, "purpose": purpose}, service.now()
    if connection.scalar(select(keys.c.id).filter_by(**these).limit(1)) is None:
        connection.execute(insert(keys).values(**these, secret=service.key(purpose, campaign)))
    later = or_(keys.c.until.is_(None), keys.c.until > now + overlap)
    connection.execute(update(keys).filter_by(**these).where(later).values(until=now + overlap))
    # Deleted, so that a worker whose clock is behind refuses them too.
    connection.execute(delete(keys).filter_by(**these).where(keys.c.until <= now))
    connection.execute(insert(keys).values(**these, secret=secrets.token_hex(32)))


def end_overlap(connection: Connection, campaign: str, purpose: str) -> None:
    _tell_workers(connection, campaign)
    old = delete(keys).filter_by(campaign=campaign, purpose=purpose).where(keys.c.until.is_not(None))
    connection.execute(old)


def _tell_workers(connection: Connection, campaign: str) -> None:
    """The row's lock also makes two changes take turns."""
    connection.execute(update(campaigns).filter_by(id=campaign).values(revision=campaigns.c.revision + 1))
