"""The shops' screens that staff have enrolled, and the players that they make.

A manager adds one and is shown a code. The device sends that code with a key of its own making, so a lost
answer can be asked for again. Only the key's hash is kept.
"""

import hashlib
import hmac
import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from funfair.backend import limits, players, tables
from funfair.backend.config import CampaignConfig
from funfair.backend.service import Service
from funfair.backend.tables import kiosks
from funfair.rules.turns import Refusal

# No two of them look alike.
LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 8
CODE_LASTS = 3600
SHOPPERS_AN_HOUR = 600
NOT_ENROLLED = {"message": "This device is not enrolled as a kiosk, or was withdrawn.", "kiosk": True}


def add(connection: Connection, campaign: str, name: str, now: int) -> None:
    lapsed = kiosks.c.enrolled_at.is_(None), kiosks.c.added_at <= now - CODE_LASTS
    connection.execute(delete(kiosks).filter_by(campaign=campaign).where(*lapsed))
    row = {"id": secrets.token_hex(8), "campaign": campaign, "name": name, "added_at": now, "shoppers": 0}
    connection.execute(insert(kiosks), row)


def listed(connection: Connection, campaign: str) -> Sequence[Row[Any]]:
    query = select(kiosks).filter_by(campaign=campaign).order_by(kiosks.c.added_at.desc(), kiosks.c.name)
    return connection.execute(query).all()


def code_of(service: Service, kiosk: Row[Any]) -> str | None:
    """While it is waiting for its device."""
    if kiosk.enrolled_at is not None or service.now() >= kiosk.added_at + CODE_LASTS:
        return None
    digest = bytes.fromhex(service.sign("kiosk", kiosk.campaign, kiosk.id))
    return "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:CODE_LENGTH])


def enrol(service: Service, connection: Connection, campaign: str, typed: str, key: str) -> str | None:
    """Gives the kiosk's name, or None for a code that is wrong, old or used."""
    wanted = "".join(filter(str.isalnum, typed)).upper().encode(errors="replace")
    waiting = select(kiosks).filter_by(campaign=campaign, enrolled_at=None).with_for_update()
    for kiosk in connection.execute(waiting).all():
        code = code_of(service, kiosk)
        if code and hmac.compare_digest(code.encode(), wanted):
            enrolled = {"key": _digest(key), "enrolled_at": service.now()}
            connection.execute(update(kiosks).filter_by(id=kiosk.id).values(enrolled))
            return str(kiosk.name)
    return None


def name_of(connection: Connection, campaign: str, key: str) -> str | None:
    name: str | None = connection.scalar(select(kiosks.c.name).filter_by(campaign=campaign, key=_digest(key)))
    return name


def withdraw(connection: Connection, campaign: str, kiosk: str) -> str | None:
    """Its players' tokens end with it. Their wins stay. Gives its name."""
    gone = delete(kiosks).filter_by(campaign=campaign, id=kiosk).returning(kiosks.c.name)
    name: str | None = connection.scalar(gone)
    return name


def new_shopper(
    service: Service, connection: Connection, config: CampaignConfig, key: str, channel: str
) -> str:
    """A player who needs no sign-in, within the kiosk's own limit in place of the network's."""
    campaign, now = config["id"], service.now()
    counted = update(kiosks).filter_by(campaign=campaign, key=_digest(key))
    counted = counted.values(shoppers=kiosks.c.shoppers + 1, used_at=now)
    kiosk = "rehearsal" if service.is_preview else connection.scalar(counted.returning(kiosks.c.id))
    if kiosk is None or not config.get("kiosks"):
        raise Refusal("unauthorized", NOT_ENROLLED)
    count, until = service.limiter.count(connection, f"kiosk {kiosk}", limits.HOUR, now)
    if count > SHOPPERS_AN_HOUR:
        raise Refusal("rate_limited", {"retry_after": until - now})
    player = players.create(connection, campaign, now, channel=channel or "kiosk")
    connection.execute(update(tables.players).filter_by(id=player).values(kiosk=kiosk))
    return player


def needs_enrolled(service: Service, connection: Connection, kiosk: str) -> None:
    if not service.is_preview and connection.scalar(select(kiosks.c.id).filter_by(id=kiosk)) is None:
        raise Refusal("unauthorized", NOT_ENROLLED)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
