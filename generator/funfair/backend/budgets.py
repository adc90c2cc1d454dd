"""What the prizes given so far have cost, beside the forecast that was stored with the campaign."""

import json
from dataclasses import dataclass
from typing import TypedDict

from sqlalchemy import Connection, select

from funfair.backend import stock
from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert
from funfair.backend.tables import settings
from funfair.rules.prizes import is_in_wallet

FORMAT = 1

Range = list[float]  # low, expected and high


class Planned(TypedDict):
    format: int
    basis: str  # a hash of all that it was worked out from
    players: int
    plays: float
    first_day: int | None
    cost_by_day: list[Range]  # running totals
    wins: dict[str, float]


@dataclass
class Line:
    name: str
    won: int
    each: float | None
    expected: float | None  # wins

    @property
    def cost(self) -> float:
        return self.won * (self.each or 0)


@dataclass
class Spending:
    currency: str
    lines: list[Line]
    planned: Planned | None
    by_today: Range | None

    @property
    def so_far(self) -> float:
        return sum(line.cost for line in self.lines)


def planned(connection: Connection, campaign: str) -> Planned | None:
    text = connection.scalar(select(settings.c.value).filter_by(name=f"forecast:{campaign}"))
    found: Planned | None = json.loads(text or "null")
    return found if found and found["format"] == FORMAT else None


def store(connection: Connection, campaign: str, forecast: Planned | None) -> None:
    new = upsert(connection, settings).values(name=f"forecast:{campaign}", value=json.dumps(forecast))
    connection.execute(new.on_conflict_do_update(index_elements=["name"], set_={"value": new.excluded.value}))


def spending(connection: Connection, config: CampaignConfig, today: int) -> Spending | None:
    """At the costs that are loaded now. None if no prize has one."""
    if "costs" not in config:
        return None
    plan, totals = planned(connection, config["id"]), stock.totals(connection, config["id"])
    lines = [
        Line(
            prize["name"],
            totals[name].won if name in totals else 0,
            config["costs"].get(name),
            plan["wins"].get(name) if plan else None,
        )
        for name, prize in config["prizes"].items()
        if name in config["costs"] or not is_in_wallet(prize)
    ]
    by_today = None
    if plan and plan["first_day"] is not None and 0 <= today - plan["first_day"] < len(plan["cost_by_day"]):
        by_today = plan["cost_by_day"][today - plan["first_day"]]
    return Spending(config.get("currency") or "", lines, plan, by_today)
