"""Ending a player's token on every device that holds it."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection, select, update

from funfair.backend.rooms import sanctions
from funfair.backend.rooms.notices import announce
from funfair.backend.tables import players


def withdraw_token(connection: Connection, player: str) -> None:
    """With those of the anonymous players that they were, whose stored answers hold the same codes."""
    before = connection.scalars(select(players.c.id).filter_by(member=player)).all()
    everyone = [*before, player]
    # A member keeps their seat, since they can sign in again.
    is_member = connection.scalar(select(players.c.subject).filter_by(id=player)) is not None
    end_tokens(connection, everyone, unseat=before if is_member else everyone)


def end_tokens(connection: Connection, whose: Sequence[str], unseat: Sequence[str]) -> None:
    # Before the players' locks, as at the tables.
    for player in sorted(unseat):
        sanctions.unseat(connection, player)
    for player in sorted(whose):
        # Random, as a count would start again after a restore, and bring a withdrawn token back.
        connection.execute(update(players).filter_by(id=player).values(token_salt=secrets.token_hex(8)))
        announce(connection, "player", player)
