"""Players, and the tokens that stand for them."""

import hashlib
import hmac
import secrets

from sqlalchemy import Connection, insert

from funfair.backend import tables
from funfair.backend.service import Service
from funfair.rules.chances import new_purse
from funfair.rules.turns import Player, Refusal


class State(Player):
    won: dict[str, int]  # how often, by prize


def new_state() -> State:
    return {"purse": new_purse(), "positions": {}, "rewards": [], "won": {}}


def create(
    connection: Connection,
    campaign: str,
    now: int,
    *,
    subject: str | None = None,
    channel: str = "",
    test_until: int | None = None,
) -> str:
    # The time comes first, so that new rows go to one end of every index on a player's id.
    player = f"{now:09x}{secrets.token_hex(8)}"
    row = {"campaign": campaign, "subject": subject, "channel": channel, "test_until": test_until}
    connection.execute(insert(tables.players), {"id": player, "created_at": now, "state": new_state(), **row})
    return player


def token_for(service: Service, campaign: str, player: str) -> str:
    signature = hmac.new(service.key("token", campaign).encode(), player.encode(), hashlib.sha256)
    return f"{player}.{signature.hexdigest()[:32]}"


def player_of(service: Service, campaign: str, authorization: str) -> str:
    scheme, _, token = authorization.partition(" ")
    player = token.partition(".")[0]
    if scheme.lower() != "bearer" or not hmac.compare_digest(
        token.encode(), token_for(service, campaign, player).encode()
    ):
        raise Refusal("unauthorized")
    return player
