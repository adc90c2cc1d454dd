"""Draws that have a name, so that many places share one. Only these have periods and a sure win."""

from datetime import datetime
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, create_model

from funfair.campaign.draws import MOMENTS, OddsByPrize, listed
from funfair.campaign.schema import Finding, Findings, Model
from funfair.campaign.terms import instant
from funfair.campaign.values import End, PrizeId, Start, Text, Whole
from funfair.rules import draws
from funfair.rules.draws import Share
from funfair.rules.windows import Window

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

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

    @property
    def shares(self) -> list[Share]:
        """Its percentages. It may repeat the draw's moments, which hold anyway."""
        return [share for share in listed(self.odds) if not share.get("moments")]

    def covers(self, other: "Period") -> bool:
        begins = self.starts is None or (other.starts is not None and self.starts <= other.starts)
        return begins and (self.until is None or (other.until is not None and other.until <= self.until))

    def check_dates(self, campaign: "Campaign") -> Findings:
        starts, until = self.starts, self.until
        if not (starts or until):
            yield Finding((), "This period has no dates.", 'Add "from", "until" or both.', on_key=True)
        elif starts and until and until <= starts:
            fix = f"It starts on {starts:%Y-%m-%d at %H:%M}."
            yield Finding(("until",), "This period ends before it starts.", fix)
        elif starts and campaign.ends and campaign.ends <= starts:
            yield Finding(("from",), "This is after the campaign's end.", "Check the date.", "warning")
        elif until and campaign.starts and until <= campaign.starts:
            yield Finding(("until",), "This is before the campaign's start.", "Check the date.", "warning")

    def check_odds(self, campaign: "Campaign") -> Findings:
        if "odds" not in self.model_fields_set:
            cause = "This period has no odds, so no percentage applies while it lasts."
            yield Finding((), cause, 'Add "odds", like {coupon: 50%}.', "warning", on_key=True)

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
    """What players see it called: on the rules sheet, and on a cell or a reward that has no name."""
    odds: OddsByPrize = Field(default_factory=dict)
    """Prizes and their odds, or `moments`. It gives one at most, and the share left over wins nothing."""
    periods: Annotated[tuple[Period, ...], Field(max_length=MAX_PERIODS)] = ()
    """Times with other odds. The first that holds replaces the percentages in `odds`."""
    sure: Sure | None = None
    """A prize that is certain after some misses in a row."""

    @property
    def periods_overlap(self) -> bool:
        spans = sorted((each.starts or datetime.min, each.until or datetime.max) for each in self.periods)
        return any(later[0] < earlier[1] for earlier, later in pairwise(spans))

    def tables(self) -> list[list[Share]]:
        """The usual odds, then each period's. Its moments hold in all of them."""
        moments = {name: odds for name, odds in self.odds.items() if odds == MOMENTS}
        return [listed(self.odds), *(listed(moments) + each.shares for each in self.periods)]

    def check_periods(self, campaign: "Campaign") -> Findings:
        for index, period in enumerate(self.periods):
            if any(other.covers(period) and (other.starts or other.until) for other in self.periods[:index]):
                cause = "This period never applies: an earlier one in the list holds for all of its time."
                yield Finding(("periods", index), cause, "Move it above that one.", "warning", on_key=True)

    def check_prizes(self, campaign: "Campaign") -> Findings:
        if not ("odds" in self.model_fields_set or self.periods or self.sure):
            fix = 'Add "odds", like {coupon: 20%}.'
            yield Finding((), "Nothing can be won in this draw.", fix, "warning", on_key=True)

    def for_rules(self, timezone: str) -> draws.NamedDraw:
        return {
            "odds": listed(self.odds),
            "periods": [{"window": each.window(timezone), "odds": each.shares} for each in self.periods],
            "sure": {"after": self.sure.after, "prize": self.sure.prize} if self.sure else None,
        }
