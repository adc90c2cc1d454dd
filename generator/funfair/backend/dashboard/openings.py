"""Which pages are open now, and how many players have opened each door."""

from typing import NamedTuple

from sqlalchemy import Connection, distinct, func, select

from funfair.backend.config import CampaignConfig
from funfair.backend.tables import answers, players
from funfair.rules.openings import opening


class Opening(NamedTuple):
    name: str  # a page's id, or a door's number
    opens: int | None  # now if it is open, and none if it never will be
    people: int = 0


def dated_rewards(config: CampaignConfig) -> list[str]:
    return [name for name in config["rewards"] if name in config["terms"].get("windows", {})]


def count(connection: Connection, config: CampaignConfig) -> dict[str, int]:
    """People, by the id of a door's reward."""
    if not (names := dated_rewards(config)):
        return {}
    rows = connection.execute(
        select(answers.c.page, func.count(distinct(func.coalesce(players.c.member, players.c.id))))
        .join_from(answers, players, players.c.id == answers.c.player)
        .where(answers.c.campaign == config["id"], answers.c.kind == "reward", answers.c.page.in_(names))
        .group_by(answers.c.page)
    )
    return {row[0]: row[1] for row in rows}


def pages(config: CampaignConfig, now: int) -> list[Opening]:
    windows = config["terms"].get("windows", {})
    return [Opening(page, _opens(config, page, now)) for page in config["pages"] if page in windows]


def doors(counts: dict[str, int], config: CampaignConfig, now: int) -> dict[str, list[Opening]]:
    """By page."""
    found: dict[str, list[Opening]] = {}
    for name in dated_rewards(config):
        door = Opening(name.rpartition(":")[2], _opens(config, name, now), counts.get(name, 0))
        found.setdefault(config["rewards"][name]["page"], []).append(door)
    return found


def _opens(config: CampaignConfig, name: str, now: int) -> int | None:
    terms = config["terms"]
    if name in config["forms"] and config["forms"][name]["prizes"]:
        # A prize can be claimed after the end.
        return opening(terms["windows"][name], terms["zone"], now)
    return opening(terms["windows"][name], terms["zone"], max(now, terms["starts"] or 0), terms["ends"])
