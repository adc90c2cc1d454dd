"""Puts a campaign into the database, beside all that has happened in it."""

from sqlalchemy import Connection

from funfair.backend import stock, tables
from funfair.backend.database import upsert
from funfair.backend.edition import edition
from funfair.campaign.model import Campaign


def load(connection: Connection, campaign: Campaign) -> list[str]:
    """Stock taken, positions and the pause stay as they are. Gives notes for whoever loads it."""
    new = upsert(connection, tables.campaigns).values(
        id=campaign.id, revision=1, edition=edition(campaign), paused=False
    )
    changes = {"revision": tables.campaigns.c.revision + 1, "edition": new.excluded.edition}
    connection.execute(new.on_conflict_do_update(index_elements=["id"], set_=changes))
    notes = []
    for name, prize in campaign.prizes.items():
        stock.open_count(connection, campaign.id, name)
        if prize.codes:
            added = stock.add_codes(connection, campaign.id, name, prize.codes.codes)
            notes.append(f"{name}: {added:,} new codes, of {prize.codes.taken}")
    return notes
