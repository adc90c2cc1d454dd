from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field

from funfair.campaign.draws import Draw, shares
from funfair.campaign.schema import Finding, Findings, Model
from funfair.campaign.values import PrizeId, Whole
from funfair.rules import grants
from funfair.rules.draws import Share
from funfair.rules.turns import Reward

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


class Grant(Model):
    """What a player is given."""

    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("prize", "draw"),)
    noun: ClassVar[str] = "reward"
    """What messages call it."""
    may_be_empty: ClassVar[bool] = False

    prize: PrizeId | None = None
    """The prize that it always gives."""
    draw: Draw = Field(default_factory=dict)
    """Prizes and their odds, or a named draw. It gives one at most, and the share left over wins nothing."""
    chances: Annotated[Whole, Field(ge=0, le=100)] = 0
    """Extra chances that it gives, for the campaign's games."""
    points: Annotated[Whole, Field(ge=0, le=1_000_000)] = 0
    """Points that it pays into the player's wallet."""

    @property
    def is_empty(self) -> bool:
        return not (self.prize or self.draw or self.chances or self.points)

    @property
    def shares(self) -> list[Share] | str:
        return shares(self.prize, self.draw)

    def for_rules(self) -> grants.Grant:
        """For a game's `setup`."""
        grant: grants.Grant = {"draw": self.shares, "chances": self.chances}
        return {**grant, "points": self.points} if self.points else grant

    def as_reward(self, reward_id: str, page_id: str) -> Reward:
        """For `Page.rewards`."""
        reward: Reward = {"id": reward_id, "page": page_id, "draw": self.shares, "extra": self.chances}
        return {**reward, "points": self.points} if self.points else reward

    def unproved_prizes(self, campaign: "Campaign", deed: str) -> Findings:
        """For a grant that a backend gives on the phone's word."""
        if campaign.backend is None:
            return
        drawn = campaign.drawn(self.shares)
        fallbacks = [campaign.prizes[name].fallback for name in drawn if name in campaign.prizes]
        for name in dict.fromkeys([*drawn, *fallbacks]):
            prize = campaign.prizes.get(name or "")
            if prize and (prize.stock is not None or prize.codes):
                signs_in = campaign.backend.sign_in.required
                risk = "any account can claim" if signs_in else "a script could take every"
                cause = f'Only the phone says that {deed}, so {risk} "{name}".'
                fix = 'Give "chances", or a prize without stock or codes.'
                yield Finding((), cause, fix, "warning", on_key=True)

    def check_grant(self, campaign: "Campaign") -> Findings:
        if self.prize and self.draw:
            cause = f'A {self.noun} takes "prize" or "draw", not both.'
            yield Finding(("draw",), cause, "Keep one.", on_key=True)
        elif self.is_empty and not self.may_be_empty:
            fix = 'Add "prize", "draw", "chances" or "points".'
            yield Finding((), f"This {self.noun} gives nothing.", fix, on_key=True)
        elif self.chances and not any(page.is_game for page in campaign.pages):
            cause = "There is no game to spend these chances on."
            yield Finding(("chances",), cause, "Add one, or give a prize.", "warning")
