"""For a type's `model.py`."""

from funfair.campaign.draws import Draw, shares
from funfair.campaign.grant import Grant
from funfair.campaign.lot import LotPage, Slot
from funfair.campaign.model import Campaign
from funfair.campaign.page import GamePage, Page
from funfair.campaign.parts import Part
from funfair.campaign.schema import Finding, Findings, Keys, Kind, Model, Unread
from funfair.campaign.skill import SkillPage
from funfair.campaign.values import (
    Colour,
    Duration,
    Id,
    Link,
    Markdown,
    PageId,
    Picture,
    Point,
    PrizeId,
    Text,
    Whole,
    YesOrNo,
)
from funfair.campaign.widths import width_in_ems
from funfair.reading.problems import Mistake, quoted
from funfair.reading.words import plain

__all__ = [
    "Campaign",
    "Colour",
    "Draw",
    "Duration",
    "Finding",
    "Findings",
    "GamePage",
    "Grant",
    "Id",
    "Keys",
    "Kind",
    "Link",
    "LotPage",
    "Markdown",
    "Mistake",
    "Model",
    "Page",
    "PageId",
    "Part",
    "Picture",
    "Point",
    "PrizeId",
    "SkillPage",
    "Slot",
    "Text",
    "Unread",
    "Whole",
    "YesOrNo",
    "plain",
    "quoted",
    "shares",
    "width_in_ems",
]
