"""What the phone needs for pages that are not always open."""

from typing import Any

from funfair.campaign.model import Campaign
from funfair.campaign.page import Page


def plan(campaign: Campaign) -> dict[str, Any] | None:
    """By page. Dated rewards alone need the service too, which keeps their page up with the clock."""
    windows = campaign.windows()
    return (
        {page.id: _plan(page, campaign) for page in campaign.pages if page.id in windows} if windows else None
    )


def _plan(page: Page, campaign: Campaign) -> dict[str, Any]:
    following = campaign.after(page)
    return {
        "next": following if following in page.exits(following) else None,
        "outlasts": page.id in campaign.claim_forms,
        "unfinished": "rounds" if page.is_game else page.unfinished,
    }
