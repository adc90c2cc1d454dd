"""The points and cards that players were given, hold and have spent. Testers are in no figure."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, case, func, select

from funfair.backend import stock
from funfair.backend.config import CampaignConfig
from funfair.backend.tables import players

_STATE = players.c.state


class Holding(NamedTuple):
    name: str
    held: int
    spent: int
    holders: int

    @property
    def given(self) -> int:
        return self.held + self.spent


@dataclass
class Wallets:
    holdings: list[Holding]  # points, and then each card
    full_sets: int | None  # players who hold every card, where there are several
    milestones: dict[int, int]  # how many players have made so many plays


def count_wallets(connection: Connection, config: CampaignConfig) -> Wallets | None:
    """None for a campaign that has none of them."""
    cards = {name: prize["name"] for name, prize in config["prizes"].items() if prize.get("card")}
    numbers = sorted(map(int, config["terms"].get("milestones", {})))
    if not (cards or numbers or config.get("has_points")):
        return None
    real = (players.c.campaign == config["id"], players.c.test_until.is_(None))
    # As floats, since PostgreSQL's integers end at two billion.
    points, spent = _STATE["purse", "points"].as_float(), _STATE["spent"].as_float()
    plays = _STATE["purse", "plays"].as_integer()
    sums = [func.sum(points), func.sum(spent), func.count(case((points > 0, 1)))]
    sums += [func.count(case((plays >= number, 1))) for number in numbers]
    found = [
        int(each or 0) for each in connection.execute(select(*sums).select_from(players).where(*real)).one()
    ]
    holdings = [Holding("Points", *found[:3])] if config.get("has_points") else []
    full_sets = None
    if cards:
        held, holders, full_sets = _hands(connection, real, set(cards))
        given = {name: row.won for name, row in stock.totals(connection, config["id"]).items()}
        holdings += [
            Holding(title, held[name], max(0, given.get(name, 0) - held[name]), holders[name])
            for name, title in cards.items()
        ]
    return Wallets(
        holdings, full_sets if len(cards) > 1 else None, dict(zip(numbers, found[3:], strict=True))
    )


def of_player(config: CampaignConfig, state: dict[str, Any]) -> list[tuple[str, str]]:
    """Labels and values."""
    purse, prizes = state["purse"], config["prizes"]
    found = []
    if config.get("has_points"):
        found.append(("Points", f"{purse.get('points', 0):,} held, {state.get('spent', 0):,} spent"))
    if any(prize.get("card") for prize in prizes.values()):
        held = purse.get("cards", {}).items()
        cards = [f"{prizes[name]['name'] if name in prizes else name} × {copies:,}" for name, copies in held]
        found.append(("Cards", ", ".join(cards) or "None"))
    return found


def _hands(connection: Connection, real: Any, cards: set[str]) -> tuple[Counter[str], Counter[str], int]:
    """The copies and the holders of each card, and the holders of them all."""
    hands = select(_STATE["purse", "cards"].as_string().label("hand")).where(*real).subquery()
    alike = select(hands.c.hand, func.count()).where(hands.c.hand.is_not(None)).group_by(hands.c.hand)
    held: Counter[str] = Counter()
    holders: Counter[str] = Counter()
    full_sets = 0
    for text, people in connection.execute(alike.execution_options(yield_per=1000)):
        hand = json.loads(text)
        held.update({name: copies * people for name, copies in hand.items()})
        holders.update(dict.fromkeys(hand, people))
        full_sets += people * (cards <= hand.keys())
    return held, holders, full_sets
