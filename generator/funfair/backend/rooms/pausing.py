"""Pausing a campaign, which stops the clock at its tables. A second call changes nothing."""

from typing import Any

from sqlalchemy import Connection, Row, select, update

from funfair.backend.rooms import bounds
from funfair.backend.rooms.notices import announce
from funfair.backend.rooms.reading import Rows
from funfair.backend.tables import campaigns, games


def pause(connection: Connection, campaign: str) -> bool:
    """Whether it was running."""
    running = update(campaigns).filter_by(id=campaign, paused=False)
    if not connection.execute(running.values(paused=True, paused_at=int(bounds.now() * 1000))).rowcount:
        return False
    for game in _under_way(connection, campaign):
        announce(connection, "table", game.id)
    return True


def resume(connection: Connection, campaign: str) -> bool:
    """Whether it was paused. Each turn gets back the time that it had."""
    held = connection.execute(select(campaigns).filter_by(id=campaign, paused=True).with_for_update()).first()
    if held is None:
        return False
    connection.execute(update(campaigns).filter_by(id=campaign).values(paused=False, paused_at=None))
    for game in _under_way(connection, campaign):
        if game.due is not None:
            due = int(bounds.now() * 1000) + _time_left(game, held.paused_at)
            connection.execute(update(games).filter_by(id=game.id).values(due=due))
        announce(connection, "table", game.id)
    return True


def _time_left(game: Row[Any], paused_at: int | None) -> int:
    """In milliseconds. A timer that was not running, or a pause of unknown age, leaves a whole turn."""
    whole = int(game.setup["turn_seconds"] * 1000)
    if paused_at is None or game.due <= paused_at:
        return whole
    return min(whole, int(game.due) - paused_at)


def _under_way(connection: Connection, campaign: str) -> Rows:
    """Testers play through a pause."""
    query = select(*games.c["id", "due", "setup"]).filter_by(campaign=campaign, status="playing", test=False)
    return connection.execute(query.order_by(games.c.id).with_for_update()).all()
