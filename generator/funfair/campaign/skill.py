"""Games in which a score, and not luck alone, decides what a player gets."""

import json
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field

from funfair.campaign import bot_scores
from funfair.campaign.grant import Grant
from funfair.campaign.leaderboards import Leaderboard
from funfair.campaign.page import GamePage
from funfair.campaign.parts import SKILL_PARTS
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.values import Whole, YesOrNo

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

BEST_SKILL = 100


class Tier(Grant):
    """What a round gives for reaching a score."""

    noun: ClassVar[str] = "tier"

    min: Annotated[Whole, Field(ge=0, le=1_000_000_000)]
    """The lowest score that earns it."""


class SkillPage(GamePage):
    """A game of rounds that end in a score. Its rules end each with `finish`."""

    is_skill = True
    layout_parts = SKILL_PARTS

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

    def check_something_is_won(self, campaign: "Campaign") -> Findings:
        if not self.model_fields_set & {"scores", "leaderboard"}:
            fix = 'Add "scores", like [{min: 100, prize: coupon}].'
            yield Finding(("type",), "Nothing can be won in this game.", fix, "warning")

    def check_tiers_are_reached(self, campaign: "Campaign") -> Findings:
        if not self.scores:
            return
        scores, top = self._best_bots_scores(campaign), self.top_score(campaign)
        for index, tier in enumerate(self.scores):
            if top is not None and tier.min > top:
                cause = f"Nobody can reach {tier.min:,}: perfect play scores {top:,} at most."
            elif tier.min > scores[-1]:
                cause = f"Hardly anybody will reach {tier.min:,}: the best bot scored {scores[-1]:,} at most."
            else:
                continue
            fix = f"Lower it. A very good player scores about {scores[len(scores) // 2]:,}."
            yield Finding(("scores", index, "min"), cause, fix, "warning")

    def check_chances_end(self, campaign: "Campaign") -> Findings:
        if campaign.chances.total or not any(tier.chances for tier in self.scores):
            return
        scores = self._best_bots_scores(campaign)
        reached = [[tier for tier in self.tiers if tier.min <= score][-1:] for score in scores]
        if sum(tier.chances for each in reached for tier in each) >= len(scores):
            index = max(index for index, tier in enumerate(self.scores) if tier.chances)
            cause = "A good player wins back every chance that they spend, and can play for ever."
            fix = 'Set "total" under "chances", or give chances only below the top tier.'
            yield Finding(("scores", index, "chances"), cause, fix, "warning")

    def _best_bots_scores(self, campaign: "Campaign") -> list[int]:
        setup = json.dumps(self.setup(campaign))
        rounds = bot_scores.played(self.id, self.game_rules(), setup, BEST_SKILL, bot_scores.ROUGHLY)
        return [each.score for each in rounds]
