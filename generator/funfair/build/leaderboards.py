"""What a page needs of the campaign's leaderboards."""

from funfair.campaign.leaderboards import Leaderboard, boards_of
from funfair.campaign.model import Campaign


def shown(campaign: Campaign) -> dict[str, Leaderboard]:
    """By page. There are none without a backend."""
    return boards_of(campaign) if campaign.backend else {}


def plan(campaign: Campaign) -> dict[str, dict[str, str]] | None:
    periods: dict[str, str] = {page: board.period for page, board in shown(campaign).items()}
    cards = {card: campaign.prizes[card].name for card in campaign.cards}
    return {"periods": periods, "cards": cards} if periods else None
