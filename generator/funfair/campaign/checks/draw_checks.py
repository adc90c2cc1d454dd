"""Named draws and winning moments that won't do what they seem to."""

from funfair.campaign.draw_uses import draw_times, given_by_odds, named_in_use
from funfair.campaign.draws import drawn
from funfair.campaign.model import Campaign
from funfair.campaign.moments import moment_prizes
from funfair.campaign.openings import ALWAYS, meets
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.terms import instant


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
    if (used or at_moments) and campaign.windows():
        yield from _periods_while_shut(campaign, used)
        yield from _moments_after_closing(campaign, at_moments)


def _periods_while_shut(campaign: Campaign, used: list[str]) -> Findings:
    """A page that is never open, and a period outside the campaign, have warnings of their own."""
    uses = draw_times(campaign)
    for name in used:
        times = [window for draw, listed in uses if draw == name for window in listed]
        for index, period in enumerate(
            campaign.draws[name].periods if meets(campaign, times, ALWAYS) else ()
        ):
            window = period.window(campaign.timezone)
            if meets(campaign, [ALWAYS], window) and not meets(campaign, times, window):
                cause = "This period never applies: all that uses this draw is shut while it lasts."
                fix = "Change its dates, or the opening times."
                yield Finding(("draws", name, "periods", index), cause, fix, "warning", on_key=True)


def _moments_after_closing(campaign: Campaign, at_moments: list[str]) -> Findings:
    starts, ends = (instant(each, campaign.timezone) for each in (campaign.starts, campaign.ends))
    uses = draw_times(campaign)
    for name in at_moments if starts and ends else ():
        assert starts and ends
        times = [window for draw, listed in uses if name in drawn(draw, campaign) for window in listed]
        last = max((window["ends"] or ends for window in times), default=ends)
        stock = campaign.prizes[name].stock or 0
        if starts < last and (lost := stock * (ends - last) // (ends - starts)) > 0:
            cause = (
                f'About {lost:,} of the {stock:,} winning moments of "{name}" can\'t be won: '
                "they come after the last page or door that gives it has closed."
            )
            fix = 'Moments are spread until the campaign\'s "ends". Keep one open until then, or end sooner.'
            yield Finding(("prizes", name, "stock"), cause, fix, "warning")
