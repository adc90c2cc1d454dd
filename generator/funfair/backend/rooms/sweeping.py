"""Clears away what people have left behind. Any worker may, and skips what another has locked."""

from typing import Any

from sqlalchemy import Connection, Select, and_, delete, exists, or_, select, update

from funfair.backend.rooms import bounds, playing, reading, seating
from funfair.backend.rooms.guests import LIVE, announce_guest
from funfair.backend.rooms.reading import Rows
from funfair.backend.tables import chat_lines, games, guests, moves, notices, seats

BATCH = 200
NOTICES_KEPT = 300


def _some(connection: Connection, query: Select[Any]) -> Rows:
    return connection.execute(query.limit(BATCH).with_for_update(skip_locked=True)).all()


def lapsed(connection: Connection, now: int) -> None:
    for guest in _some(connection, select(guests).where(guests.c.socket != "", guests.c.here_until < now)):
        connection.execute(update(guests).filter_by(id=guest.id).values(socket=""))
        announce_guest(connection, guest)


def _deserted(connection: Connection, now: int) -> None:
    attended = exists().where(
        seats.c.game == games.c.id, reading.SITS_THERE, guests.c.here_until > now - bounds.DESERTED_KEPT
    )
    never_started = and_(games.c.status == "open", games.c.touched_at < now - bounds.OPEN_KEPT)
    for game in _some(connection, select(games).where(games.c.status.in_(LIVE), never_started | ~attended)):
        playing.abandon(connection, game)


def _gone(connection: Connection, now: int) -> None:
    in_a_game = exists().where(reading.SITS_THERE, games.c.id == seats.c.game, games.c.status == "playing")
    long_gone = guests.c.here_until < now - bounds.NAME_KEPT
    for guest in _some(connection, select(guests).where(long_gone, ~in_a_game)):
        seating.get_up(connection, guest)
        connection.execute(delete(guests).filter_by(id=guest.id))
        announce_guest(connection, guest)


def _finished(connection: Connection, now: int) -> None:
    """A game that was played to its end keeps all that is needed to replay it."""
    old = select(games.c.id, games.c.status).where(
        games.c.cleared_at.is_(None),
        games.c.status.not_in(LIVE),
        games.c.touched_at < now - bounds.FINISHED_KEPT,
    )
    for game in _some(connection, old):
        if game.status == "over":
            connection.execute(update(moves).filter_by(game=game.id).values(told=None))
            connection.execute(update(games).filter_by(id=game.id).values(cleared_at=now))
        else:
            connection.execute(delete(moves).filter_by(game=game.id))
            connection.execute(delete(seats).filter_by(game=game.id))
            connection.execute(delete(games).filter_by(id=game.id))


def _old_lines(connection: Connection, now: int) -> None:
    line = chat_lines.c
    table_stands = exists().where(games.c.id == line.game, games.c.cleared_at.is_(None))
    old = or_(
        and_(line.game.is_(None), line.at < now - bounds.LOBBY_CHAT_KEPT),
        and_(line.game.is_not(None), ~table_stands),
    )
    connection.execute(
        delete(chat_lines).where(line.id.in_(select(line.id).where(old).with_for_update(skip_locked=True)))
    )
    connection.execute(delete(notices).where(notices.c.at < now - NOTICES_KEPT))


# Each is a transaction of its own.
STEPS = [lapsed, _deserted, _gone, _finished, _old_lines]


def has_work(connection: Connection) -> bool:
    uncleared = select(games.c.id).where(games.c.cleared_at.is_(None))
    queries = select(guests.c.id), select(chat_lines.c.id), uncleared
    return any(connection.execute(query.limit(1)).first() for query in queries)
