"""Puts a campaign into the database, beside all that has happened in it."""

from sqlalchemy import Connection, select

from funfair.backend import stock, tables
from funfair.backend.code_adding import add_codes
from funfair.backend.config import campaign_config
from funfair.backend.database import upsert
from funfair.backend.installed_types import mismatches_at_last_start
from funfair.backend.stock_levels import levels
from funfair.campaign.model import Campaign


def load(connection: Connection, campaign: Campaign) -> list[str]:
    """Stock taken, positions and the pause stay as they are. Gives notes for whoever loads it."""
    loaded = campaign_config(campaign)
    notes = _departures(connection, campaign)
    notes += [f"Warning: {line}" for line in mismatches_at_last_start(connection, loaded)]
    new = upsert(connection, tables.campaigns).values(
        id=campaign.id, revision=1, edition=loaded, paused=False
    )
    changes = {"revision": tables.campaigns.c.revision + 1, "edition": new.excluded.edition}
    connection.execute(new.on_conflict_do_update(index_elements=["id"], set_=changes))
    for name, prize in campaign.prizes.items():
        stock.open_count(connection, campaign.id, name)
        if prize.codes:
            added = add_codes(connection, campaign.id, name, prize.codes.codes)
            notes.append(f"{name}: {added:,} new codes, of {prize.codes.taken}")
    for name, level in zip(loaded["limits"], levels(connection, loaded, now=0), strict=True):
        if level.left is not None:
            notes.append(f"{name}: {level.left:,} left, {level.won:,} won")
    return notes


def _departures(connection: Connection, campaign: Campaign) -> list[str]:
    """Wins are counted by a prize's id, so a renamed prize has all its stock again."""
    before = connection.scalar(select(tables.campaigns.c.edition).filter_by(id=campaign.id))
    return [
        f'Warning: "{row.prize}" has left the campaign, with {row.won:,} won. Under a new id, its stock and '
        f'limits start afresh. If you renamed it, change the id back to "{row.prize}" and load again.'
        for row in sorted(stock.totals(connection, campaign.id).values())
        if row.won and before and row.prize in before["prizes"] and row.prize not in campaign.prizes
    ]
