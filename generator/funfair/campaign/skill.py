"""Games in which a score, and not luck alone, decides what a player gets."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field

from funfair.campaign.grant import Grant
from funfair.campaign.leaderboards import Leaderboard
from funfair.campaign.page import GamePage
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.values import Whole, YesOrNo

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


class Tier(Grant):
    """What a round gives for reaching a score."""

    noun: ClassVar[str] = "tier"

    min: Annotated[Whole, Field(ge=0, le=1_000_000_000)]
    """The lowest score that earns it."""


class SkillPage(GamePage):
    """A game of rounds that end in a score. Its rules end each with `finish`."""

    is_skill = True

    scores: Annotated[tuple[Tier, ...], Field(max_length=8)] = ()
    """What a round gives, by its score. Only the highest tier reached counts."""
    leaderboard: Leaderboard | None = None
    """Ranks each player's best score, and can give prizes by rank. It needs a backend."""
    sounds: YesOrNo = True
    """Whether it makes sounds, which a player can mute."""

    @property
    def tiers(self) -> list[Tier]:
        """From the lowest."""
        return sorted(self.scores, key=lambda tier: tier.min)

    def setup(self, campaign: "Campaign") -> dict[str, Any]:
        """A type adds its own keys to these."""
        return {"scores": [{"min": tier.min, "grant": tier.for_rules()} for tier in self.tiers]}

    def top_score(self, campaign: "Campaign") -> int | None:
        """A score that not even perfect play can pass, if the type knows one."""
        return None

    def check_tiers_differ(self, campaign: "Campaign") -> Findings:
        for index, tier in enumerate(self.scores):
            if any(earlier.min == tier.min for earlier in self.scores[:index]):
                cause = f"Two tiers start at {tier.min:,}, and a round earns only one."
                yield Finding(
                    ("scores", index, "min"), cause, "Change one, or put all that they give in one."
                )
