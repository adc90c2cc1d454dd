"""Recent real wins with masked names. A worker reads them once in a while, however many ask."""

import threading
import unicodedata
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, or_, select

from funfair.backend.config import CampaignConfig
from funfair.backend.service import Service
from funfair.backend.tables import guests, leads, players, wins
from funfair.campaign.blocks import MOST_WINNERS

KEPT = 5  # seconds
MASK = "***"
PHONE_DIGITS = 2

Winners = list[dict[str, Any]]


class _Kept:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.by_campaign: dict[str, tuple[float, Winners]] = {}


_kept: WeakKeyDictionary[Service, _Kept] = WeakKeyDictionary()


def recent(service: Service, campaign: str) -> Winners:
    kept = _kept.setdefault(service, _Kept())
    before = kept.by_campaign.get(campaign)
    if before and 0 <= service.clock() - before[0] < KEPT:
        return before[1]
    # While one thread reads, the others give the last list rather than wait.
    if not kept.lock.acquire(blocking=before is None):
        return before[1] if before else []
    try:
        if kept.by_campaign.get(campaign) is before:
            found = service.database.read(lambda each: _read(each, service.config(each, campaign)))
            kept.by_campaign[campaign] = service.clock(), found
        return kept.by_campaign[campaign][1]
    finally:
        kept.lock.release()


def masked(text: str, kind: str = "text") -> str:
    """A first letter, or a phone's last digits. The mask has one length, so it tells nothing more."""
    if kind == "phone":
        return MASK + text[-PHONE_DIGITS:]
    letters = [each for each in unicodedata.normalize("NFC", text.partition("@")[0]) if each.isalpha()]
    # One letter would be the whole name.
    return letters[0].title() + MASK if letters[1:] else ""


def _read(connection: Connection, config: CampaignConfig) -> Winners:
    query = select(*wins.c["player", "prize", "name", "at"]).filter_by(campaign=config["id"], test=False)
    query = query.join(players, players.c.id == wins.c.player)
    query = query.where(or_(players.c.erased_at.is_(None), wins.c.at > players.c.erased_at))
    rows = connection.execute(
        query.order_by(wins.c.at.desc(), wins.c.number.desc()).limit(MOST_WINNERS)
    ).all()
    names = _names(connection, config, {row.player for row in rows}) if "winners" in config else {}
    return [
        {
            "name": names.get(row.player, ""),
            "prize": row.prize,
            "prize_name": row.name,
            "at": row.at // 60 * 60,
        }
        for row in rows
    ]


def _names(connection: Connection, config: CampaignConfig, winners: set[str]) -> dict[str, str]:
    """From the best field that each has filled in, or else their name at the tables."""
    sent = select(*leads.c["player", "page", "fields"]).where(leads.c.player.in_(winners))
    typed = {(row.player, row.page): row.fields for row in connection.execute(sent.order_by(leads.c.id))}
    found = {}
    for player in winners:
        masks = (
            masked(text, kind)
            for page, field, kind in config["winners"]
            if (text := typed.get((player, page), {}).get(field))
        )
        found[player] = next(filter(None, masks), "")
    if config.get("tables"):
        for row in connection.execute(select(guests).where(guests.c.player.in_(winners))):
            found[row.player] = found[row.player] or masked(row.name or "")
    return found
