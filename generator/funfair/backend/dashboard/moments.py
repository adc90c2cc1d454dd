"""A campaign's winning moments as rows of text, headings first."""

from sqlalchemy import Connection, func, select

from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard.rendering import local
from funfair.backend.dashboard.sheets import Rows
from funfair.backend.tables import moments, players


def listed(connection: Connection, config: CampaignConfig) -> Rows:
    """The caller sees to it that they are no longer secret."""
    zone, prizes = config["timezone"], config["prizes"]
    yield [f"Moment ({zone})", "Prize id", "Prize", "Outcome", f"Won ({zone})", "Win", "Player"]
    # One who has signed in since is given as the member, as their wins are.
    person = func.coalesce(players.c.member, players.c.id).label("person")
    for row in connection.execute(
        select(moments, person)
        .select_from(moments)
        .outerjoin(players, players.c.id == moments.c.player)
        .where(moments.c.campaign == config["id"])
        .order_by(moments.c.at, moments.c.id)
    ):
        yield [
            local(row.at, zone).isoformat(" "),
            row.prize,
            prizes[row.prize]["name"] if row.prize in prizes else row.prize,
            "won" if row.player else "not won" if row.closed_at is None else "set aside",
            local(row.closed_at, zone).isoformat(" ") if row.player else "",
            row.win or "",
            row.person or "",
        ]
