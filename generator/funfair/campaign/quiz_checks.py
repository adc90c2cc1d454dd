"""What must hold across a campaign's pages, questions and results."""

from typing import TYPE_CHECKING

from funfair.campaign.schema import Findings

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


def findings(campaign: "Campaign") -> Findings:
    yield from ()
