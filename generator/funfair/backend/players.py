"""Players, and the tokens that stand for them."""

import hmac
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from funfair.backend import tables
from funfair.backend.database import upsert
from funfair.backend.service import Service
from funfair.rules.turns import Player, Refusal
from funfair.rules.wallet import new_wallet


class State(Player):
    won: dict[str, int]  # how often, by prize
    forms: list[str]  # the pages that they have sent
    claims: list[str]  # the wins that have been claimed


class Token(NamedTuple):
    """One whose signature is right. Only the player's row tells whether it has been withdrawn."""

    player: str
    salt: str = ""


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
    new = upsert(connection, tables.players).on_conflict_do_nothing(index_elements=["campaign", "subject"])
    connection.execute(
        new, {"id": player, "created_at": now, "visited": visited, "state": new_state(), **row}
    )
    # Another device may have signed in as the same subject a moment ago.
    return (subject and named(connection, campaign, subject)) or player


def note_visit(connection: Connection, player: str, now: int, channel: str) -> None:
    """The first visit of somebody whom only the shop had named."""
    first = update(tables.players).filter_by(id=player, visited=False)
    connection.execute(first.values(visited=True, channel=channel, created_at=now))


def named(connection: Connection, campaign: str, subject: str) -> str | None:
    query = select(tables.players.c.id).filter_by(campaign=campaign, subject=subject)
    player: str | None = connection.scalar(query)
    return player


def current_token(connection: Connection, player: str) -> Token:
    return Token(player, connection.scalars(select(tables.players.c.token_salt).filter_by(id=player)).one())


def token_for(service: Service, campaign: str, player: str, salt: str = "") -> str:
    signed = f"{player}.{salt}" if salt else player
    return f"{signed}.{service.sign('token', campaign, signed)[:32]}"


def read_token(service: Service, campaign: str, authorization: str) -> Token:
    scheme, _, token = authorization.partition(" ")
    player, _, salt = token.rpartition(".")[0].partition(".")
    if scheme.lower() != "bearer" or not hmac.compare_digest(
        token.encode(), token_for(service, campaign, player, salt).encode()
    ):
        raise Refusal("unauthorized")
    return Token(player, salt)
