"""For a type's `plan.py`."""

from funfair.build.frame import FRAME, TALLEST_RING
from funfair.build.page_assets import PageAssets
from funfair.build.plans import OddsTable, Plan, average_odds
from funfair.build.site import Site
from funfair.campaign.palette import READABLE, contrast
from funfair.campaign.wording import longest_word_in_ems
from funfair.rules.ring import ring

__all__ = [
    "FRAME",
    "READABLE",
    "TALLEST_RING",
    "OddsTable",
    "PageAssets",
    "Plan",
    "Site",
    "average_odds",
    "contrast",
    "longest_word_in_ems",
    "ring",
]
