"""Draws that have a name, so that many places share one. Only these have periods and a sure win."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, create_model

from funfair.campaign.draws import MOMENTS, OddsByPrize, listed
from funfair.campaign.schema import Model
from funfair.campaign.terms import instant
from funfair.campaign.values import End, PrizeId, Start, Text, Whole
from funfair.rules import draws
from funfair.rules.draws import Share
from funfair.rules.windows import Window

MAX_DRAWS, MAX_PERIODS = 100, 100

if TYPE_CHECKING:
    _From = Model
else:
    # `from` is a word of Python's own, so a class can't declare it.
    _first: dict[str, Any] = {"from": (Start | None, Field(None, description="Its first day or minute."))}
    _From = create_model("_From", __base__=Model, **_first)


class Period(_From):
    """A time when a draw has other odds."""

    until: End | None = None
    """Its last day or minute."""
    odds: OddsByPrize = Field(default_factory=dict)
    """The odds while it holds, in place of all the draw's percentages."""

    @property
    def starts(self) -> datetime | None:
        first: datetime | None = getattr(self, "from")
        return first

    def window(self, timezone: str) -> Window:
        return {"starts": instant(self.starts, timezone), "ends": instant(self.until, timezone)}


class Sure(Model):
    """A win for a player who keeps missing."""

    after: Annotated[Whole, Field(ge=1, le=1000)]
    """How many misses in a row come before it."""
    prize: PrizeId
    """What the next use of the draw then gives."""


class NamedDraw(Model):
    """A draw that many places share. They name it as their `draw`."""

    name: Text | None = None
    """What the rules sheet calls it."""
    odds: OddsByPrize = Field(default_factory=dict)
    """Prizes and their odds, or `moments`. It gives one at most, and the share left over wins nothing."""
    periods: Annotated[tuple[Period, ...], Field(max_length=MAX_PERIODS)] = ()
    """Times with other odds. The first that holds replaces the percentages in `odds`."""
    sure: Sure | None = None
    """A prize that is certain after some misses in a row."""

    def tables(self) -> list[list[Share]]:
        """The usual odds, then each period's. Its moments hold in all of them."""
        moments = {name: odds for name, odds in self.odds.items() if odds == MOMENTS}
        return [listed(self.odds), *(listed(moments) + listed(each.odds) for each in self.periods)]

    def for_rules(self, timezone: str) -> draws.NamedDraw:
        return {
            "odds": listed(self.odds),
            "periods": [
                {"window": each.window(timezone), "odds": listed(each.odds)} for each in self.periods
            ],
            "sure": {"after": self.sure.after, "prize": self.sure.prize} if self.sure else None,
        }
