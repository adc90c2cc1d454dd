"""What a page needs for its sign-in sheet."""

from typing import Any

from funfair.campaign.model import Campaign
from funfair.campaign.settings.sign_in import CODE_SECONDS, CODE_TRIES


def plan(campaign: Campaign) -> dict[str, Any] | None:
    if campaign.backend is None or not campaign.sign_in_ways:
        return None
    settings = campaign.backend.sign_in
    return {"required": settings.required, "url": settings.url, "seconds": CODE_SECONDS, "tries": CODE_TRIES}
