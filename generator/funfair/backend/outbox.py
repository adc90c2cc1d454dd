"""Webhooks wait here, written in the transaction that caused them."""

import secrets
from typing import TYPE_CHECKING, Any

from sqlalchemy import insert

from funfair.backend import tables

if TYPE_CHECKING:
    from funfair.backend.sitting import Sitting


def post(sitting: "Sitting", kind: str, data: dict[str, Any]) -> None:
    if sitting.is_test or not sitting.edition["webhooks"]:
        return
    campaign = sitting.edition["id"]
    who = {"id": sitting.player, "subject": sitting.subject, "channel": sitting.channel}
    event = {
        "id": secrets.token_hex(16),
        "type": kind,
        "campaign": campaign,
        "at": sitting.now,
        "player": who,
        kind: data,
    }
    row = {"campaign": campaign, "player": sitting.player, "event": event, "tries": 0, "due": sitting.now}
    sitting.connection.execute(
        insert(tables.outbox), [{**row, "url": url} for url in sitting.edition["webhooks"]]
    )
