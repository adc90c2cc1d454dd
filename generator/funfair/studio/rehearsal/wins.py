"""Only in the preview's backend: undoing wins, so that they can be rehearsed again."""

from sqlalchemy import Connection, delete, select, update

from funfair.backend import tables
from funfair.backend.routes import Call
from funfair.backend.transaction import open_player


def take_back(connection: Connection, call: Call, page: str) -> None:
    """This page's wins go back into stock."""
    wins, campaign = tables.wins, call.campaign
    earlier = delete(wins).filter_by(campaign=campaign, page=page).returning(wins)
    for win in connection.execute(earlier).all():
        winner = open_player(call.service, connection, win.player, lock=True, calling=False)
        winner.state["won"][win.prize] -= 1
        winner.save()
        lane = update(tables.stock).filter_by(campaign=campaign, prize=win.prize)
        counted = select(tables.stock.c.lane).filter_by(campaign=campaign, prize=win.prize)
        first = connection.scalar(counted.where(tables.stock.c.won > 0))
        connection.execute(lane.filter_by(lane=first).values(won=tables.stock.c.won - 1))
        connection.execute(
            update(tables.codes).filter_by(campaign=campaign, code=win.code).values(given=False)
        )
