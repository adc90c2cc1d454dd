"""Grants that come with a player's Nth play."""

from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field

from funfair.campaign.grant import Grant
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.values import Whole

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

MAX_MILESTONES = 50
LATEST_PLAY = 1_000_000


class Milestone(Grant):
    """What a player is given, once, with one of their plays."""

    noun: ClassVar[str] = "milestone"


Milestones = Annotated[dict[Whole, Milestone], Field(max_length=MAX_MILESTONES)]


def milestone_findings(campaign: "Campaign") -> Findings:
    if campaign.milestones and not any(page.is_game for page in campaign.pages):
        cause = "Milestones count plays, and there is no game to play."
        yield Finding(("milestones",), cause, "Add a game, or remove them.", "warning", True)
        return
    for number in campaign.milestones:
        at, total = ("milestones", number), campaign.chances.total
        if not 1 <= number <= LATEST_PLAY:
            fix = f"Plays are counted from 1, up to {LATEST_PLAY:,}."
            yield Finding(at, f"There is no play number {number:,}.", fix, on_key=True)
        elif total is not None and number > total:
            cause = f"Nobody reaches play {number:,}: a player has {total:,} at most."
            yield Finding(at, cause, 'Use a lower number, or raise "total" under "chances".', "warning", True)
