"""A draw, for any page that holds one."""

from funfair.campaign.numbers import percent
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.values import Odds, PrizeId
from funfair.rules.prizes import CERTAIN, Share

Draw = dict[PrizeId, Odds]


def shares(prize: str | None, draw: Draw) -> list[Share]:
    """A sure prize is a draw that can't fail."""
    return [{"prize": name, "odds": odds} for name, odds in ({prize: CERTAIN} if prize else draw).items()]


def draw_findings(draw: Draw) -> Findings:
    total = sum(draw.values())
    if total > CERTAIN:
        cause = f"These odds add up to {percent(total)}, which is over 100%."
        yield Finding(("draw",), cause, f"Take {percent(total - CERTAIN)} off them.", on_key=True)
