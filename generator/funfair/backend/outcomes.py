"""What a play came to, from the answers that were stored for its steps."""

from collections.abc import Sequence
from typing import Any, TypedDict

from sqlalchemy import BigInteger, cast

from funfair.backend.tables import answers

TIME = cast(answers.c.answer["now"].as_string(), BigInteger)
ROUND = answers.c.answer["round"].as_string()
IS_DOOR = (answers.c.kind == "reward") & answers.c.page.startswith("door:")

Steps = Sequence[dict[str, Any]]


class Gave(TypedDict):
    prizes: list[str]  # their ids, with those that are paid into the wallet
    wins: list[str]  # their ids
    points: int
    chances: int


def gave(steps: Steps) -> Gave:
    total = Gave(prizes=[], wins=[], points=0, chances=0)
    for step in steps:
        wins = step.get("wins") or ([step["win"]] if step.get("win") else [])
        gifts = step.get("given", [])
        total["prizes"] += [each["prize"] for each in gifts or wins if "prize" in each]
        total["wins"] += [win["id"] for win in wins]
        total["points"] += sum(gift.get("points", 0) for gift in gifts)
        total["chances"] += step.get("extra", 0)
    return total


def score(steps: Steps) -> int | None:
    """Only a round that is over has one."""
    return next((step["score"] for step in steps if step.get("over")), None)
