"""What the dashboard can do about a line or a person. Each reaches every worker when it commits."""

from sqlalchemy import ColumnElement, Connection, delete, select, update

from funfair.backend.database import upsert
from funfair.backend.rooms import bounds, seating
from funfair.backend.rooms.guests import LIVE, announce_guest
from funfair.backend.rooms.notices import announce
from funfair.backend.rooms.reading import Rows
from funfair.backend.tables import chat_lines, games, guests, sanctions, seats


def remove_line(connection: Connection, campaign: str, line: int) -> None:
    _unsay(connection, chat_lines.c.campaign == campaign, chat_lines.c.id == line)


def mute(connection: Connection, campaign: str, player: str) -> None:
    """They can still play."""
    _impose(connection, campaign, player, "muted")


def remove(connection: Connection, campaign: str, player: str) -> None:
    """Their name and lines go, a bot takes their seat, and they can't come back."""
    _impose(connection, campaign, player, "removed")
    unseat(connection, player)
    _unname(connection, player)
    _unsay(connection, chat_lines.c.player == player)


def unseat(connection: Connection, player: str) -> None:
    """For somebody who can't come back, so that nobody waits for their turns."""
    for guest in _lock(connection, player):
        seating.get_up(connection, guest)
        connection.execute(update(guests).filter_by(id=guest.id).values(game=None, socket=""))
        announce_guest(connection, guest)


def lift(connection: Connection, campaign: str, player: str) -> None:
    """Undoes `mute` and `remove`. Removed lines stay removed."""
    connection.execute(delete(sanctions).filter_by(campaign=campaign, player=player))


def forget(connection: Connection, player: str) -> None:
    """For an erasure, which lifts no sanction."""
    _lock(connection, player)
    _unname(connection, player)
    _unsay(connection, chat_lines.c.player == player)
    connection.execute(delete(chat_lines).filter_by(player=player))
    connection.execute(update(sanctions).filter_by(player=player).values(name=""))


def _lock(connection: Connection, player: str) -> Rows:
    theirs = select(guests).filter_by(player=player).order_by(guests.c.page)
    found = connection.execute(theirs.with_for_update()).all()
    sat_at = select(games.c.id).where(games.c.id.in_(select(seats.c.game).filter_by(player=player)))
    connection.execute(sat_at.where(games.c.status.in_(LIVE)).order_by(games.c.id).with_for_update())
    return found


def _impose(connection: Connection, campaign: str, player: str, kind: str) -> None:
    found = _lock(connection, player)
    said_as = select(chat_lines.c.name).filter_by(player=player).order_by(chat_lines.c.id.desc()).limit(1)
    name = next((guest.name for guest in found if guest.name), None) or connection.scalar(said_as) or ""
    row = {"player": player, "kind": kind, "campaign": campaign, "name": name, "at": int(bounds.now())}
    connection.execute(upsert(connection, sanctions).on_conflict_do_nothing(), row)
    for guest in found:
        announce_guest(connection, guest)


def _unname(connection: Connection, player: str) -> None:
    nameless = update(guests).filter_by(player=player).values(name=None, folded=None)
    for guest in connection.execute(nameless.returning(guests)).all():
        announce_guest(connection, guest)
    unnamed = update(seats).filter_by(player=player).values(name="")
    for game in connection.scalars(unnamed.returning(seats.c.game)).all():
        announce(connection, "table", game)


def _unsay(connection: Connection, *which: ColumnElement[bool]) -> None:
    line = chat_lines.c
    removed = update(chat_lines).where(*which).values(removed=True)
    for place in set(connection.execute(removed.returning(line.campaign, line.page, line.game))):
        announce(connection, "chat", *place)
