"""How often each offer has been taken."""

from typing import NamedTuple

from sqlalchemy import Connection, distinct, func, select

from funfair.backend.config import CampaignConfig
from funfair.backend.tables import answers, players
from funfair.rules.offers import sure_prize
from funfair.rules.turns import Price

Counts = dict[str, tuple[int, int]]  # exchanges and people, by the id of the offer's reward


class Exchanged(NamedTuple):
    page: str
    offer: str
    prize: str | None  # its name, if the offer promises one
    price: Price | None  # none if it has left the campaign
    times: int
    people: int


def count(connection: Connection, campaign: str) -> Counts:
    person = func.coalesce(players.c.member, players.c.id)
    rows = connection.execute(
        select(answers.c.page, func.count(), func.count(distinct(person)))
        .join_from(answers, players, players.c.id == answers.c.player)
        .where(answers.c.campaign == campaign, answers.c.kind == "reward", answers.c.page.like("offer:%"))
        .group_by(answers.c.page)
    )
    return {row[0]: (row[1], row[2]) for row in rows}


def listed(counts: Counts, config: CampaignConfig) -> list[Exchanged]:
    """The most taken first."""
    offers = {name: reward for name, reward in config["rewards"].items() if "price" in reward}
    found = []
    for name in dict.fromkeys([*offers, *counts]):
        offer = offers.get(name)
        prize = sure_prize(offer) if offer else None
        _, page, own = name.split(":")
        called = config["prizes"][prize]["name"] if prize else None
        found.append(
            Exchanged(page, own, called, offer["price"] if offer else None, *counts.get(name, (0, 0)))
        )
    return sorted(found, key=lambda each: -each.times)
