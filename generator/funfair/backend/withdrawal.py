"""Ending a player's token on every device that holds it."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection, func, select, update

from funfair.backend.handover import is_anonymous
from funfair.backend.rooms import sanctions
from funfair.backend.rooms.notices import announce
from funfair.backend.tables import players, wins


def owner(connection: Connection, campaign: str, player: str) -> str | None:
    """The member that they signed in as, or else the player, if there is one."""
    query = select(func.coalesce(players.c.member, players.c.id)).filter_by(campaign=campaign, id=player)
    found: str | None = connection.scalar(query)
    return found


def can_sign_in(connection: Connection, player: str) -> bool:
    row = connection.execute(select(players).filter_by(id=player)).one()
    return row.test_until is None and not is_anonymous(connection, row)


def withdraw_token(connection: Connection, player: str) -> bool:
    """With those of the anonymous players that they were, whose stored answers hold the same codes.

    Gives whether they are a member, who can get a new one.
    """
    # `member` names only the last of those who signed in on a phone.
    won_as = select(wins.c.won_as).filter_by(player=player).where(wins.c.won_as.is_not(None))
    before = connection.scalars(select(players.c.id).filter_by(member=player).union(won_as)).all()
    everyone = [*before, player]
    # A member keeps their seat, since they can sign in again.
    is_member = can_sign_in(connection, player)
    end_tokens(connection, everyone, unseat=before if is_member else everyone)
    return is_member


def end_tokens(connection: Connection, whose: Sequence[str], unseat: Sequence[str]) -> None:
    # Before the players' locks, as at the tables.
    for player in sorted(unseat):
        sanctions.unseat(connection, player)
    for player in sorted(whose):
        # Random, as a count would start again after a restore, and bring a withdrawn token back.
        connection.execute(update(players).filter_by(id=player).values(token_salt=secrets.token_hex(8)))
        announce(connection, "player", player)
