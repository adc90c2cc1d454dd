"""Puts campaigns into the database, beside all that has happened in them."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, select

from funfair.backend import moments, stock, tables
from funfair.backend.codes import code_lists, codes_left, entry_lists
from funfair.backend.config import CampaignConfig, campaign_config
from funfair.backend.database import Database, upsert
from funfair.backend.installed_types import mismatches_at_last_start
from funfair.backend.stock_levels import levels
from funfair.campaign.model import Campaign


def load(database: Database, campaigns: Sequence[Campaign], now: int | None = None) -> list[list[str]]:
    """Stock taken, positions and the pause stay as they are. Gives each one's notes, for whoever loads it."""
    configs = [campaign_config(campaign) for campaign in campaigns]
    # Codes come first, so that no prize is on offer before its list is whole.
    added = [_add_lists(database, each) + entry_lists.load(database, each) for each in campaigns]
    # Always in one order, or two machines could each hold a campaign that the other waits for.
    ordered = sorted(configs, key=lambda config: config["id"])
    now = int(time.time()) if now is None else now
    warnings = database.run(
        lambda connection: {each["id"]: _publish(connection, each, now) for each in ordered}
    )
    return [
        [*warnings[config["id"]], *lists, *_what_is_left(database, config)]
        for config, lists in zip(configs, added, strict=True)
    ]


def _add_lists(database: Database, campaign: Campaign) -> list[str]:
    return [
        f"{name}: {code_lists.add(database, campaign, name):,} new codes, of {prize.codes.taken}"
        for name, prize in campaign.prizes.items()
        if prize.codes
    ]


def _publish(connection: Connection, config: CampaignConfig, now: int) -> list[str]:
    warnings = _departures(connection, config)
    warnings += [f"Warning: {line}" for line in mismatches_at_last_start(connection, config)]
    new = upsert(connection, tables.campaigns).values(
        id=config["id"], revision=1, edition=config, paused=False
    )
    changes = {"revision": tables.campaigns.c.revision + 1, "edition": new.excluded.edition}
    publish = new.on_conflict_do_update(index_elements=["id"], set_=changes)
    revision = connection.scalar(publish.returning(tables.campaigns.c.revision))
    for name in config["prizes"]:
        stock.open_count(connection, config["id"], name)
    return warnings + moments.arrange(connection, config, now, is_new=revision == 1)


def _departures(connection: Connection, config: CampaignConfig) -> list[str]:
    """Wins are counted by a prize's id, so a renamed prize has all its stock again."""
    before = connection.scalar(select(tables.campaigns.c.edition).filter_by(id=config["id"]))
    return [
        f'Warning: "{prize}" has left the campaign, with {row.won:,} won. Under a new id, its stock and '
        f'limits start afresh. If you renamed it, change the id back to "{prize}" and load again.'
        for prize, row in sorted(stock.totals(connection, config["id"]).items())
        if row.won and before and prize in before["prizes"] and prize not in config["prizes"]
    ]


def _what_is_left(database: Database, config: CampaignConfig) -> list[str]:
    limits = config["limits"]
    codes_left.store_totals(database, config["id"], [name for name in limits if limits[name]["has_codes"]])
    return [
        f"{name}: {level.left:,} left, {level.won:,} won"
        for name, level in zip(limits, database.read(levels, config, now=0), strict=True)
        if level.left is not None
    ]
