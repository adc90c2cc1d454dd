"""The draws that a campaign makes. These play the games, so it must have no errors."""

from funfair.campaign import odds
from funfair.campaign.draws import variants
from funfair.campaign.leaderboards import rank_draws
from funfair.campaign.model import Campaign
from funfair.campaign.openings import ALWAYS
from funfair.campaign.page import Page
from funfair.campaign.tasks import task_rewards
from funfair.rules.draws import Share
from funfair.rules.windows import Window


def draws_on(page: Page, campaign: Campaign) -> list[list[Share] | str]:
    """Its game's, and its rewards'. Text names one of the campaign's draws."""
    played = odds.of(page, campaign).draws if page.is_game else []
    return [*played, *(reward["draw"] for reward in page.rewards() if reward["draw"])]


def every_draw(campaign: Campaign) -> list[list[Share] | str]:
    found = [draw for page in campaign.pages for draw in draws_on(page, campaign)]
    found += [reward["draw"] for reward in task_rewards(campaign)]
    found += [milestone.shares for milestone in campaign.milestones.values()]
    return [draw for draw in (*found, *rank_draws(campaign)) if draw]


def draw_times(campaign: Campaign) -> list[tuple[list[Share] | str, list[Window]]]:
    """Each use of a draw, with the times when it can be had."""
    listed, found = campaign.windows(), []
    of_games: list[Window] = []
    for page in campaign.pages:
        times = listed.get(page.id, [ALWAYS])
        found += [(reward["draw"], listed.get(reward["id"], times)) for reward in page.rewards()]
        if page.is_game:
            found += [(draw, times) for draw in odds.of(page, campaign).draws]
            of_games += times
    found += [(reward["draw"], [ALWAYS]) for reward in task_rewards(campaign)]
    return found + [(milestone.shares, of_games) for milestone in campaign.milestones.values()]


def given_by_odds(campaign: Campaign) -> set[str]:
    """The prizes that are given other than at moments: by a percentage, for sure or as a fallback."""
    tables = [table for draw in every_draw(campaign) for table in variants(draw, campaign)]
    picked = {share["prize"] for table in tables for share in table if share["odds"]}
    return picked | {campaign.prizes[name].fallback or name for name in picked}


def named_in_use(campaign: Campaign) -> list[str]:
    """In the campaign's order."""
    used = every_draw(campaign) if campaign.draws else []
    return [name for name in campaign.draws if name in used]
