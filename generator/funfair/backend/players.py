"""Players, and the tokens that stand for them."""

import hmac
import secrets
from typing import Any, NamedTuple, NotRequired

from sqlalchemy import Connection, bindparam, select, update

from funfair.backend import tables
from funfair.backend.database import upsert_in
from funfair.backend.service import Service
from funfair.backend.sign_in import sessions
from funfair.backend.statements import Statement
from funfair.rules.turns import Player, Refusal
from funfair.rules.wallet import new_wallet

_THIS = tables.players.c.id == bindparam("player")
_SALT = Statement(select(tables.players.c.token_salt).where(_THIS))
# These take what people and host sites have typed.
_NEW = {
    dialect: upsert_in(dialect, tables.players).on_conflict_do_nothing(index_elements=["campaign", "subject"])
    for dialect in ("sqlite", "postgresql")
}
_FIRST_VISIT = update(tables.players).where(_THIS, ~tables.players.c.visited)
_NAMED = select(tables.players.c.id).filter_by(campaign=bindparam("campaign"), subject=bindparam("subject"))


class State(Player):
    won: dict[str, int]  # how often, by prize
    forms: list[str]  # the pages that they have sent
    claims: list[str]  # the wins that have been claimed
    spent: NotRequired[int]  # points
    invited: NotRequired[bool]  # they came by a personal link, and have yet to play
    handed: NotRequired[dict[str, Any]]  # an anonymous player's `got` and `rewards` when they last signed in
    gifts: NotRequired[list[dict[str, Any]]]  # the latest points and cards from the team's server
    wallets: NotRequired[int]  # how many a member has taken over
    signed_out: NotRequired[list[str]]  # sessions that were ended before their time


class Token(NamedTuple):
    """One whose signature is right. Only the player's row tells whether it has been withdrawn."""

    player: str
    salt: str = ""
    session: str = ""


def new_state() -> State:
    return {"purse": new_wallet(), "positions": {}, "rewards": [], "won": {}, "forms": [], "claims": []}


def create(
    connection: Connection,
    campaign: str,
    now: int,
    *,
    subject: str | None = None,
    channel: str = "",
    test_until: int | None = None,
    visited: bool = True,
) -> str:
    # The time comes first, so that new rows go to one end of every index on a player's id.
    player = f"{now:09x}{secrets.token_hex(8)}"
    row = {"campaign": campaign, "subject": subject, "channel": channel, "test_until": test_until}
    new = _NEW[connection.dialect.name]
    connection.execute(
        new, {"id": player, "created_at": now, "visited": visited, "state": new_state(), **row}
    )
    # Another device may have signed in as the same subject a moment ago.
    return (subject and named(connection, campaign, subject)) or player


def note_visit(connection: Connection, player: str, now: int, channel: str) -> None:
    """The first visit of somebody whom only the shop had named."""
    visit = {"visited": True, "channel": channel, "created_at": now}
    connection.execute(_FIRST_VISIT, {"player": player, **visit})


def named(connection: Connection, campaign: str, subject: str) -> str | None:
    player: str | None = connection.scalar(_NAMED, {"campaign": campaign, "subject": subject})
    return player


def current_token(connection: Connection, player: str) -> Token:
    return Token(player, _SALT.rows(connection, {"player": player})[0].token_salt)


def token_for(service: Service, campaign: str, player: str, salt: str = "", session: str = "") -> str:
    signed = f"{player}.{salt}.{session}".rstrip(".")
    return f"{signed}.{service.sign('token', campaign, signed)[:32]}"


def read_token(service: Service, campaign: str, authorization: str) -> Token:
    scheme, _, given = authorization.partition(" ")
    token = Token(*given.rpartition(".")[0].split(".", 2))
    is_signed = hmac.compare_digest(given.encode(), token_for(service, campaign, *token).encode())
    if scheme.lower() != "bearer" or not is_signed or sessions.has_expired(token.session, service.now()):
        raise Refusal("unauthorized")
    return token
