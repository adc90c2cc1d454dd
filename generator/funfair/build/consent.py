"""What a page needs in order to ask before its analytics scripts load."""

from typing import Any

from funfair.build.policy import without_analytics
from funfair.campaign.model import Campaign


def plan(campaign: Campaign, scripts: list[str]) -> dict[str, Any]:
    assert campaign.analytics
    return {
        "key": f"funfair:{campaign.id}:consent",
        "scripts": scripts,
        "hosts": campaign.analytics.host_names,
        "parents": list(campaign.embed),
        "policy": without_analytics(campaign),
    }
