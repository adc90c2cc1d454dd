"""The database, as the latest migration leaves it. Times are Unix seconds, and days are the campaign's."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, Integer, MetaData, String, Table

metadata = MetaData()


def _key(name: str) -> Column[str]:
    return Column(name, String, primary_key=True)


def _needed(name: str, kind: Any = String) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _serial() -> Column[int]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


settings = Table("settings", metadata, _key("name"), _needed("value"))

campaigns = Table(
    "campaigns",
    metadata,
    _key("id"),
    _needed("revision", Integer),  # goes up with each load, which tells the workers to read it again
    _needed("edition", JSON),
    _needed("paused", Boolean),
)

players = Table(
    "players",
    metadata,
    _key("id"),
    _needed("campaign"),
    Column("subject", String),  # who the host site says they are
    _needed("channel"),  # the utm_source of their first visit, or empty
    Column("test_until", BigInteger),  # only for those who came by a test link
    _needed("created_at", BigInteger),
    _needed("state", JSON),
    Index("players_by_subject", "campaign", "subject", unique=True),
)

# Whose subject was erased, by a keyed hash of it.
erased = Table("erased", metadata, _key("mark"), _needed("player"))

# Every request that was carried out under an Idempotency-Key.
answers = Table(
    "answers",
    metadata,
    _key("player"),
    _key("key"),
    _needed("request"),  # a hash
    _needed("answer", JSON),
    _needed("campaign"),
    _needed("kind"),  # play, reward or form; for a tester, test
    _needed("day", Integer),
)

stock = Table(
    "stock",
    metadata,
    _key("campaign"),
    _key("prize"),
    _needed("won", Integer),
    _needed("day", Integer),
    _needed("won_that_day", Integer),
)

codes = Table(
    "codes",
    metadata,
    _serial(),
    _needed("campaign"),
    _needed("code"),
    _needed("prize"),
    _needed("given", Boolean),
    Index("codes_once", "campaign", "code", unique=True),
    Index("codes_left", "campaign", "prize", "given", "id"),
)

wins = Table(
    "wins",
    metadata,
    _key("id"),
    _needed("campaign"),
    _needed("player"),
    _needed("prize"),
    _needed("name"),
    _needed("page"),
    _needed("at", BigInteger),
    _needed("day", Integer),
    _needed("number", Integer),  # of the player's wins, from 1
    Column("code", String),
    Column("link", String),
    _needed("test", Boolean),
    Column("redeemed_at", BigInteger),
    Index("wins_by_player", "player"),
    Index("wins_by_code", "campaign", "code"),
)

leads = Table(
    "leads",
    metadata,
    _serial(),
    _needed("campaign"),
    _needed("player"),
    _needed("page"),
    Column("win", String),  # that it claims
    _needed("at", BigInteger),
    _needed("fields", JSON),  # by field id; empty once erased
    _needed("consents", JSON),  # by field id: {"text": the words shown, "given": bool}
    _needed("test", Boolean),
    Index("leads_by_player", "player"),
    Index("leads_by_campaign", "campaign", "id"),
)

# The pages that each player has seen. On a result page, `result` is the latest that they got.
views = Table("views", metadata, _key("campaign"), _key("player"), _key("page"), Column("result", String))

shop_events = Table(
    "shop_events", metadata, _key("campaign"), _key("id"), _needed("request"), _needed("answer", JSON)
)

outbox = Table(
    "outbox",
    metadata,
    _serial(),
    _needed("campaign"),
    _needed("player"),
    _needed("url"),
    _needed("event", JSON),
    _needed("tries", Integer),
    Column("due", BigInteger),  # none once it has been given up
    Index("outbox_due", "due"),
)

# Counts by a keyed hash of an address, for limits that all workers share.
tallies = Table("tallies", metadata, _key("name"), _needed("until", BigInteger), _needed("count", Integer))
