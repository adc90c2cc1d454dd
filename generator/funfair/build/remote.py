"""What a page needs in order to reach its backend. None of it is secret."""

from typing import Any
from urllib.parse import quote

from funfair.campaign.model import Campaign
from funfair.campaign.terms import game_hash, reward_hash, terms


def plan(campaign: Campaign) -> dict[str, Any] | None:
    if campaign.backend is None:
        return None
    games = {page.id: game_hash(page, campaign) for page in campaign.pages if page.is_game}
    rules = terms(campaign)
    rewards = {name: reward_hash(reward, rules) for name, reward in campaign.claimable_rewards().items()}
    return {
        "campaign": campaign.id,
        "address": f"{campaign.backend.url.rstrip('/')}/v1/{quote(campaign.id)}/",
        "rules": games | rewards,
    }
