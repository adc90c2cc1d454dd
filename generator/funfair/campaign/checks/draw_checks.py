"""Named draws and winning moments that won't do what they seem to."""

from funfair.campaign.draw_uses import given_by_odds, named_in_use
from funfair.campaign.model import Campaign
from funfair.campaign.moments import moment_prizes
from funfair.campaign.schema import Finding, Findings


def findings(campaign: Campaign) -> Findings:
    at_moments, used = moment_prizes(campaign), named_in_use(campaign)
    for name in campaign.draws:
        if name not in used:
            fix = f'Write "draw: {name}" in a game, a cell or a reward, or remove it.'
            yield Finding(("draws", name), f'Nothing uses the draw "{name}".', fix, "warning", on_key=True)
    by_odds = given_by_odds(campaign) if at_moments else set()
    for name in at_moments:
        if name in by_odds:
            cause = f'"{name}" is also given in another way, so its last winning moments may find none left.'
            fix = "Make it two prizes, each with its own stock."
            yield Finding(("prizes", name, "stock"), cause, fix, "warning")
