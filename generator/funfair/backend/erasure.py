"""Forgetting who a player is, while keeping what they did."""

from sqlalchemy import Connection, delete, select, update

from funfair.backend.database import upsert
from funfair.backend.leaderboards import entries, names
from funfair.backend.rooms import sanctions
from funfair.backend.service import Service
from funfair.backend.tables import (
    answers,
    entry_codes,
    erased,
    invitations,
    leads,
    outbox,
    players,
    raffle_places,
)


def erase(service: Service, connection: Connection, player: str) -> None:
    """With the anonymous players that they were before they signed in."""
    for each in (*connection.scalars(select(players.c.id).filter_by(member=player)).all(), player):
        _erase(service, connection, each)


def expire(service: Service, connection: Connection, player: str, since: int) -> bool:
    """After the campaign's end, unless they have sent a form `since`. Their entries stay, without a name,
    for a raffle or a leaderboard that is still to be decided.
    """
    recent = select(leads.c.id).filter_by(player=player).where(leads.c.at > since).limit(1)
    if connection.scalar(recent):
        return False
    # A form that was on its way has arrived by the time the lock is had.
    with connection.begin_nested() as erasing:
        _erase(service, connection, player, withdraws=False)
        if is_late := bool(connection.scalar(recent)):
            erasing.rollback()
    return not is_late


def _erase(service: Service, connection: Connection, player: str, *, withdraws: bool = True) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA secure_delete=ON")
    # Before the player's lock, as at the tables.
    sanctions.forget(connection, player)
    # With the lock, a form that is on its way is either erased too or comes wholly after.
    row = connection.execute(select(players).filter_by(id=player).with_for_update()).one()
    if row.subject is not None:
        new = upsert(connection, erased).values(mark=_mark(service, row.campaign, row.subject), player=player)
        connection.execute(new.on_conflict_do_nothing())
        connection.execute(update(players).filter_by(id=player).values(subject=None, email=None))
    connection.execute(update(leads).filter_by(player=player).values(fields={}, consents={}))
    connection.execute(update(entry_codes).filter_by(player=player).values(player=None))
    # The invitation itself stays, so that nobody is counted again.
    connection.execute(update(invitations).filter_by(friend=player).values(network=None))
    connection.execute(delete(outbox).filter_by(player=player))
    # A round's state and views may hold what was typed into it.
    state = {name: value for name, value in row.state.items() if name != "rounds"}
    connection.execute(update(players).filter_by(id=player).values(state=state))
    if withdraws:
        connection.execute(update(players).filter_by(id=player).values(erased_at=service.now()))
        entries.forget(connection, player)
    connection.execute(update(raffle_places).filter_by(player=player).values(note=None))
    names.forget(connection, player)
    # A form's row holds a hash of what was typed. The keys stay, so that no request is carried out twice.
    typed = update(answers).filter_by(player=player).where(answers.c.kind.in_(["form", "action", "test"]))
    connection.execute(typed.values(request="", answer={}))


def recall(service: Service, connection: Connection, campaign: str, subject: str) -> str | None:
    """An erased player whom the host site names again is the same player, so erasure resets no limit."""
    mark = _mark(service, campaign, subject)
    player: str | None = connection.scalar(select(erased.c.player).filter_by(mark=mark))
    if player is not None:
        connection.execute(update(players).filter_by(id=player).values(subject=subject))
    return player


def _mark(service: Service, campaign: str, subject: str) -> str:
    return service.sign("erased", campaign, subject)
