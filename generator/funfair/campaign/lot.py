"""Games that are one draw, shown as a stop on one of several slots."""

from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import Field

from funfair.campaign.draws import Draw, drawn, outcomes, shares, variants, winnable
from funfair.campaign.page import GamePage
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.strings import strings_for
from funfair.campaign.values import Colour, Model, Picture, PrizeId, Text
from funfair.rules import lots
from funfair.rules.lots import Lot

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


class Slot(Model):
    """A segment or a cell that a game can stop on. It only shows an outcome: the odds are in `draw`."""

    bare_text = "prize"

    prize: PrizeId | None = None
    """The prize that it shows. Without one, it stands for winning nothing."""
    label: Text | None = None
    """Words in place of the prize's name."""
    image: Picture | None = None
    """A picture in place of the prize's."""
    colour: Colour | None = None
    """Its colour, in place of the theme's."""

    def words(self, campaign: "Campaign") -> str:
        if self.label:
            return self.label
        return campaign.prizes[self.prize].name if self.prize else strings_for(campaign)("no_win_slot")


class LotPage(GamePage):
    """A game of one draw, which stops on a slot that shows the outcome. It needs no `rules.py`."""

    slots_key: ClassVar[str | None] = None
    """The key under which a marketer may list the slots."""

    draw: Draw = Field(default_factory=dict)
    """Prizes and their odds, or a named draw. A turn gives one at most. The share left over wins nothing."""

    @classmethod
    def rules_module(cls) -> str:
        return lots.__name__

    @classmethod
    def game_rules(cls) -> Any:
        return lots

    def outcomes(self, campaign: "Campaign") -> list[str | None]:
        return outcomes(shares(None, self.draw), campaign)

    def slots(self, campaign: "Campaign") -> list[Slot]:
        listed = getattr(self, self.slots_key) if self.slots_key else ()
        return list(listed or ()) or [Slot(prize=prize) for prize in self.arranged(self.outcomes(campaign))]

    def arranged(self, outcomes: list[str | None]) -> list[str | None]:
        """The slots when none are listed. Each outcome is among them, and nothing else is."""
        return outcomes

    def setup(self, campaign: "Campaign") -> Lot:
        return {"draw": shares(None, self.draw), "slots": [slot.prize for slot in self.slots(campaign)]}

    def check_odds(self, campaign: "Campaign") -> Findings:
        if "draw" not in self.model_fields_set:
            fix = 'Add "draw", like {coupon: 20%}.'
            yield Finding(("type",), "Nothing can be won in this game.", fix, "warning")

    def check_slots_match_the_draw(self, campaign: "Campaign") -> Findings:
        key = self.slots_key
        if not key or not getattr(self, key):
            return
        shown, possible = [slot.prize for slot in getattr(self, key)], self.outcomes(campaign)
        for prize in possible:
            if prize is None and None not in shown:
                why = "A turn can win nothing, by its odds or once a limit is reached"
                fix = "Add one like {label: Try again}."
                yield Finding((key,), f"{why}, but none of the {key} shows that.", fix, on_key=True)
            elif prize not in shown:
                is_drawn = prize in drawn(shares(None, self.draw), campaign)
                how = "can be won" if is_drawn else "can be given as a fallback"
                cause = f'"{prize}" {how}, but none of the {key} shows it.'
                yield Finding((key,), cause, f'Add "{prize}" to them.', on_key=True)
        given = winnable(shares(None, self.draw), campaign)
        for number, prize in enumerate(shown):
            if prize in campaign.prizes and prize not in given:
                cause = f'Players see "{prize}" here, but this game never gives it.'
                yield Finding((key, number), cause, 'Give it odds in "draw", or remove it.', "warning")

    def check_slots_outlast_an_expiry(self, campaign: "Campaign") -> Findings:
        if not self.slots_key:
            return
        listed = [slot.prize for slot in getattr(self, self.slots_key) or ()]
        shown = [*listed, *self.outcomes(campaign)]
        every = (share for each in variants(shares(None, self.draw), campaign) for share in each)
        for name in dict.fromkeys(share["prize"] for share in every if share["odds"]):
            prize = campaign.prizes.get(name)
            # With no `ends`, only a fallback shows that play is meant to outlast the prize.
            is_outlasted = prize and prize.expires_during(campaign) and (campaign.ends or prize.fallback)
            if prize and is_outlasted and prize.fallback not in shown:
                instead = f'"{prize.fallback}"' if prize.fallback else "nothing"
                cause = f"Once expired, it gives {instead}, but the game has nowhere to stop for it."
                yield Finding(
                    ("draw", name), cause, f'List "{self.slots_key}", with one that shows it.', "warning"
                )
