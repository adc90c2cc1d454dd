"""What a game of skill gives for a score."""

from typing import Any, TypedDict

from funfair.rules.grants import Grant
from funfair.rules.turns import Step


class Tier(TypedDict):
    min: int
    grant: Grant


def tiers_reached(setup: Any, score: int) -> int:
    """How many. A setup lists them from the lowest."""
    return len([tier for tier in setup["scores"] if tier["min"] <= score])


def finish(setup: Any, score: int) -> Step:
    """A round's last step, with the grant of the highest tier reached. No score is below 0."""
    score = max(0, score)
    reached = tiers_reached(setup, score)
    return {
        "over": True,
        "score": score,
        "grants": [setup["scores"][reached - 1]["grant"]] if reached else [],
    }
