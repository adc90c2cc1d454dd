"""The database, as the latest migration leaves it. Times are Unix seconds, and days are the campaign's."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Computed,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    false,
    text,
    true,
)

metadata = MetaData()


def _key(name: str) -> Column[str]:
    return Column(name, String, primary_key=True)


def _needed(name: str, kind: Any = String, default: Any = None) -> Column[Any]:
    return Column(name, kind, nullable=False, server_default=default)


def _serial() -> Column[int]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _where_set(table: str, column: str) -> Index:
    some = text(f"{column} IS NOT NULL")
    return Index(f"{table}_by_{column}", column, sqlite_where=some, postgresql_where=some)


settings = Table("settings", metadata, _key("name"), _needed("value"))

campaigns = Table(
    "campaigns",
    metadata,
    _key("id"),
    _needed("revision", Integer),  # goes up with each load or change of keys, so workers read it again
    _needed("edition", JSON),  # its CampaignConfig
    _needed("paused", Boolean),
    Column("paused_at", BigInteger),  # in milliseconds, by the tables' clock
)

# Only for a purpose whose key has been rotated. Any other's is derived from the secret.
keys = Table(
    "keys",
    metadata,
    _serial(),
    _needed("campaign"),
    _needed("purpose"),
    _needed("secret"),
    Column("until", BigInteger),  # none for the current one
)

test_links = Table(
    "test_links",
    metadata,
    _key("campaign"),
    Column("until", BigInteger, primary_key=True, autoincrement=False),
    _needed("withdrawn", Boolean),
)

players = Table(
    "players",
    metadata,
    _key("id"),
    _needed("campaign"),
    Column("subject", String),  # who they have shown themselves to be
    _needed("channel"),  # the utm_source of their first visit, or empty
    Column("test_until", BigInteger),  # only for those who came by a test link; 0 once it is withdrawn
    _needed("created_at", BigInteger),
    _needed("state", JSON),
    _needed("visited", Boolean, true()),  # not while only the shop has named them
    Column("member", String),  # the player that this anonymous one signed in as
    _needed("token_salt", String, ""),  # their token must have it. Each withdrawal makes a new one
    Column("erased_at", BigInteger),  # what they did until then is in no raffle and no list of winners
    Column("email", String),  # one that is known to be theirs, as they typed it
    Column("kiosk", String),  # that made them. They are in no raffle and on no leaderboard
    Index("players_by_subject", "campaign", "subject", unique=True),
    _where_set("players", "member"),
    _where_set("players", "test_until"),
)

# The latest codes that were sent to an address, until they are used or have expired.
sign_in_codes = Table(
    "sign_in_codes",
    metadata,
    _key("mark"),  # a keyed hash of the campaign and the address
    _key("digest"),  # another, with the code
    _needed("until", BigInteger),
    _needed("tries", Integer),
    Index("sign_in_codes_by_time", "until"),
)

# Whose subject was erased, by a keyed hash of it.
erased = Table("erased", metadata, _key("mark"), _needed("player"))

# One for each new player who came by a personal link. `status` goes from waiting to due at their first play,
# then to untold with the inviter's reward, and to rewarded once that was shown. Or else it ends as unrewarded
# (past the limit), as known (they signed in as an earlier player) or as own (they signed in as the inviter).
invitations = Table(
    "invitations",
    metadata,
    _key("friend"),
    _needed("campaign"),
    _needed("inviter"),
    _needed("at", BigInteger),
    _needed("status"),
    _needed("test", Boolean),
    Column("network", String),  # a keyed hash of the friend's address, which differs for each inviter
    Column("played_at", BigInteger),
    Column("number", Integer),  # of the inviter's rewards, from 1
    Column("turn", JSON),  # what that gave
    Index("invitations_by_inviter", "inviter", "status"),
)

# Every request that was carried out under an Idempotency-Key.
answers = Table(
    "answers",
    metadata,
    _key("player"),
    _key("key"),
    _needed("request"),  # a hash
    _needed("answer", JSON),
    _needed("campaign"),
    _needed("kind"),  # play, action, reward or form; for a tester, test
    _needed("day", Integer),
    Column("page", String),  # of a play, or a reward's id
    Column("number", Integer),  # of plays that the player had then made, which orders those of one second
)

# A prize's wins are counted on many rows, so that its winners don't wait for each other.
stock = Table(
    "stock",
    metadata,
    _key("campaign"),
    _key("prize"),
    Column("lane", Integer, primary_key=True, autoincrement=False, server_default="0"),
    _needed("won", Integer),
    _needed("day", Integer),
    _needed("won_that_day", Integer),
)

moments = Table(
    "moments",
    metadata,
    _serial(),
    _needed("campaign"),
    _needed("prize"),
    _needed("at", BigInteger),  # a secret until the campaign ends
    Column("closed_at", BigInteger),  # when it was won, or with no player, set aside after a restore
    Column("player", String),
    Column("win", String),  # none for a prize that is paid into the wallet
    Index(
        "moments_waiting",
        *("campaign", "prize", "at"),
        sqlite_where=text("closed_at IS NULL"),
        postgresql_where=text("closed_at IS NULL"),
    ),
)

codes = Table(
    "codes",
    metadata,
    _serial(),
    _needed("campaign"),
    _needed("code"),
    _needed("prize"),
    _needed("given", Boolean),
    Column("set_aside", Integer),  # after which restore, as set_aside.py tells. It counts as given
    Index("codes_once", "campaign", "code", unique=True),
    Index("codes_left", "campaign", "prize", "given", "id"),
)

# The lists whose codes are all stored, so that they need not be read again. A task's is under `task:<id>`.
code_lists = Table(
    "code_lists", metadata, _key("campaign"), _key("prize"), _key("digest"), _needed("facts", JSON)
)

_USED = text("used_at IS NOT NULL")
# The codes that players enter for a task. One that was used stays, whatever becomes of its list.
entry_codes = Table(
    "entry_codes",
    metadata,
    _key("campaign"),
    _key("code"),  # folded
    _needed("task"),
    Column("used_at", BigInteger),
    Column("player", String),  # who used it, until they are erased
    _where_set("entry_codes", "player"),
    Index(
        "entry_codes_used",
        "campaign",
        "task",
        "player",
        "used_at",
        sqlite_where=_USED,
        postgresql_where=_USED,
    ),
    sqlite_with_rowid=False,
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
    Column("won_as", String),  # the anonymous player who won it, and then signed in
    _needed("over_limit", Boolean, false()),  # which took them past `per_player`
    Column("redeemed_by", String),  # the dashboard's form that did it
    Column("redeemer", String),  # the name of the account that did it
    _needed("mailed", Boolean, false()),  # its voucher has been put in the outbox
    Index("wins_in_order", "player", "number"),
    Index("wins_by_code", "campaign", "code"),
    Index("wins_by_time", "campaign", "at"),
)

# A raffle has a row from its close.
raffles = Table(
    "raffles",
    metadata,
    _key("campaign"),
    _key("raffle"),
    _needed("terms", JSON),  # as they were then
    _needed("source"),  # of the seed
    _needed("closed_at", BigInteger),
    _needed("entries", BigInteger),
    _needed("entrants", BigInteger),
    Column("digest", String),  # of entries.csv
    Column("seed", String),
    Column("drawn_at", BigInteger),
)

raffle_entrants = Table(
    "raffle_entrants",
    metadata,
    _key("campaign"),
    _key("raffle"),
    _key("player"),
    _needed("entries", Integer),
    sqlite_with_rowid=False,
)

raffle_places = Table(
    "raffle_places",
    metadata,
    _key("campaign"),
    _key("raffle"),
    Column("place", Integer, primary_key=True, autoincrement=False),  # from 1: winners, then reserves
    _needed("entry"),
    _needed("player"),  # at the close
    Column("win", String),  # that they were given. Passing it on deletes it
    Column("pass_number", Integer),  # from 1. This and the rest only once it was passed on
    Column("passed_at", BigInteger),
    Column("passed_to", String),  # an entry, or none if no reserve was left
    Column("why", String),  # unclaimed, erased or duplicate
    Column("note", String),  # by staff. It is not published
    Index("raffle_places_by_player", "player"),
)

# One period of a page's leaderboard, from its first score.
boards = Table(
    "boards",
    metadata,
    _serial(),
    _needed("campaign"),
    _needed("page"),
    _needed("period"),  # 2027-11-08, 2027-W45 or campaign
    _needed("size", Integer),  # of all its blocks
    Column("confirmed_at", BigInteger),
    Index("boards_once", "campaign", "page", "period", unique=True),
)

SCORE_STEP = 2**33  # more than any id in `scores`
_FLAGGED = text("signs IS NOT NULL")
# Each player's best on a board. A better one is a new row, so ids are in the order of arrival.
scores = Table(
    "scores",
    metadata,
    _serial(),
    _needed("board", BigInteger),
    _needed("player"),
    _needed("score", BigInteger),
    Column("position", BigInteger, Computed(f"id - score * {SCORE_STEP}", persisted=True)),  # lowest is best
    _needed("at", BigInteger),
    _needed("took", BigInteger),  # milliseconds, from the round's beginning
    Column("signs", String),  # that no person played it, one a line
    _needed("removed", Boolean),  # by staff
    Index("scores_once", "player", "board", unique=True),
    Index("scores_in_order", "board", "removed", "position"),
    Index("scores_flagged", "board", "removed", "position", sqlite_where=_FLAGGED, postgresql_where=_FLAGGED),
    sqlite_autoincrement=True,
)

# What ranks are counted from, as leaderboards/ranking.py tells.
score_blocks = Table(
    "score_blocks",
    metadata,
    Column("board", BigInteger, primary_key=True, autoincrement=False),
    Column("start", BigInteger, primary_key=True, autoincrement=False),  # a position
    _needed("size", Integer),  # of entries up to the next block, without those in `score_changes`
    sqlite_with_rowid=False,
)

score_changes = Table(
    "score_changes",
    metadata,
    _serial(),
    _needed("board", BigInteger),
    _needed("position", BigInteger),
    _needed("step", Integer),  # 1 or -1
    Index("score_changes_by_board", "board"),
)

rank_prizes = Table(
    "rank_prizes",
    metadata,
    Column("board", BigInteger, primary_key=True, autoincrement=False),
    Column("rank", Integer, primary_key=True, autoincrement=False),
    _needed("player"),
    _needed("score", BigInteger),
    _needed("gave", JSON),  # wins, points, chances and cards
    Index("rank_prizes_by_player", "player"),
)

# One that staff removed keeps only its mark, so that it stays taken.
board_names = Table(
    "board_names",
    metadata,
    _key("campaign"),
    _key("mark"),  # a hash of the name, as names are compared
    Column("player", String),
    Column("name", String),
    Index("board_names_by_player", "player", unique=True),
)

_CLAIMS = text("win IS NOT NULL")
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
    _needed("by_link", Boolean, false()),  # a claim that another player sent, from the private link
    Column("corrected_at", BigInteger),  # of a claim: when staff last changed its parcel's details
    Index("leads_by_player", "player"),
    Index("leads_claiming", "campaign", "id", sqlite_where=_CLAIMS, postgresql_where=_CLAIMS),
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
    Index("outbox_by_address", "campaign", "url", "due"),
)

staff = Table(
    "staff",
    metadata,
    _serial(),
    _needed("name"),
    _needed("folded"),  # the name, without case or width
    _needed("role"),  # owner, manager or till
    _needed("campaigns", JSON),  # that it is held to; empty for all
    _needed("password"),  # a hash
    Index("staff_by_name", "folded", unique=True),
    sqlite_autoincrement=True,
)

audit_log = Table(
    "audit_log",
    metadata,
    _serial(),
    Column("campaign", String),  # none for a change to an account
    _needed("at", BigInteger),
    _needed("who"),
    _needed("action"),
    _needed("detail"),
    Index("audit_log_by_campaign", "campaign", "id"),
)

# Counts by a keyed hash of an address, for limits that all workers share.
tallies = Table("tallies", metadata, _key("name"), _needed("until", BigInteger), _needed("count", Integer))

# Who is in the lobby of a table page, or was a moment ago.
guests = Table(
    "guests",
    metadata,
    _key("id"),  # public: other players see it
    _needed("campaign"),
    _needed("page"),
    _needed("player"),
    Column("name", String),
    Column("folded", String),  # the name, without case or width
    Column("game", String),  # that they play or watch
    _needed("socket"),  # their latest, or empty while they are away
    _needed("here_until", BigInteger),  # their worker keeps putting it off
    Index("guests_by_name", "campaign", "page", "folded", unique=True),
    Index("guests_by_player", "player", "page", unique=True),
    Index("guests_by_game", "game"),
)

games = Table(
    "games",
    metadata,
    _key("id"),
    _needed("campaign"),
    _needed("page"),
    _needed("status"),  # open, playing, over or abandoned
    _needed("size", Integer),  # seats
    _needed("test", Boolean),  # only testers have sat at it
    _needed("setup", JSON),  # version, settings, looks, turn_seconds and, once it starts, deck and order
    Column("state", JSON),  # what its moves come to, with the deck
    _needed("number", Integer),  # of moves
    Column("due", BigInteger),  # in milliseconds: when a bot takes over this turn
    _needed("created_at", BigInteger),
    _needed("touched_at", BigInteger),  # by a person
    Column("cleared_at", BigInteger),  # when its chat and messages were swept
    Index("games_by_clearing", "cleared_at"),
    Index("games_by_status", "status", "campaign", "page"),
)

seats = Table(
    "seats",
    metadata,
    _key("game"),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player", String),  # none for a bot's own
    _needed("name"),
    _needed("bot", Boolean),  # also while one stands in
    Column("rewards", JSON),  # as the player is told of them
    Index("seats_by_player", "player"),
)

# A row for each person in each table game that began. It outlives an abandoned game.
table_plays = Table(
    "table_plays",
    metadata,
    _key("player"),
    _key("game"),
    _needed("campaign"),
    _needed("day", Integer),
    Column("at", BigInteger),
)

moves = Table(
    "moves",
    metadata,
    _key("game"),
    Column("number", Integer, primary_key=True, autoincrement=False),  # from 1
    _needed("seat", Integer),
    _needed("move", JSON),
    _needed("by_bot", Boolean),
    Column("told", String),  # the message for the table, until the game has been cleared away
)

chat_lines = Table(
    "chat_lines",
    metadata,
    _serial(),
    _needed("campaign"),
    _needed("page"),
    Column("game", String),  # none in the lobby
    _needed("player"),
    _needed("guest"),
    _needed("name"),
    _needed("text"),
    _needed("at", BigInteger),
    _needed("removed", Boolean),
    Index("chat_lines_by_place", "campaign", "page", "game", "id"),
    Index("chat_lines_by_player", "player", "at"),
    sqlite_autoincrement=True,
)

kiosks = Table(
    "kiosks",
    metadata,
    _key("id"),
    _needed("campaign"),
    _needed("name"),
    _needed("added_at", BigInteger),
    Column("key", String),  # the hash of its device's
    Column("enrolled_at", BigInteger),
    Column("used_at", BigInteger),
    _needed("shoppers", Integer),
    Index("kiosks_by_key", "campaign", "key", unique=True),
)

sanctions = Table(
    "sanctions",
    metadata,
    _key("player"),
    _key("kind"),  # muted or removed
    _needed("campaign"),
    _needed("name"),  # that they had
    _needed("at", BigInteger),
)

# What has changed, for the other workers. PostgreSQL has NOTIFY instead.
notices = Table(
    "notices", metadata, _serial(), _needed("topic"), _needed("at", BigInteger), sqlite_autoincrement=True
)
