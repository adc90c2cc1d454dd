"""What a campaign will give away, and what that will cost."""

from dataclasses import replace

import numpy as np

from funfair.campaign.model import Campaign
from funfair.campaign.skills import USUAL_MIX
from funfair.campaign.whole_play import USUAL_SKILL
from funfair.forecast.crowds import Crowds
from funfair.forecast.exact import Exact
from funfair.forecast.figures import Audience, Forecast
from funfair.forecast.games import games
from funfair.forecast.giving import Giving
from funfair.forecast.ledger import SEED, Ledger, sizes
from funfair.forecast.panel import Panel
from funfair.forecast.progress import Progress, Stage, silent
from funfair.forecast.schedule import length, schedule
from funfair.forecast.wallets import costs as wallets


def forecast(
    campaign: Campaign, audience: Audience, only: str | None = None, progress: Progress = silent
) -> Forecast:
    """The forecast's own audience has no more days than the campaign. Endless chances raise a `JobError`.

    The games share the chances evenly, unless `only` names the page that gets them all.
    """
    audience = replace(audience, days=min(audience.days, length(campaign) or audience.days))
    if audience.skill is None:
        has_scores = any(page.is_skill for page in campaign.pages)
        audience = replace(audience, skill=USUAL_MIX if has_scores else USUAL_SKILL)

    def tell(day: int) -> None:
        stage = Stage("alone" if only else "day", only or "", day + 1, audience.days)
        progress(stage, day / audience.days)

    every = games(campaign, audience.skill, lambda page: progress(Stage("odds", page), 0))
    if wallets.applies(campaign, every):
        return wallets.forecast(campaign, audience, every, only, tell)
    offered = [game for game in every if only in (None, game.page)]
    days, luck = schedule(campaign, audience.days), np.random.default_rng(SEED)
    runs, size = sizes(len(days), len(campaign.prizes))
    panel = Panel(offered, audience, campaign.chances.total, size, luck)
    crowds = Crowds(audience.players, runs if campaign.prizes else 1, size, luck)
    giving, exact = Giving(campaign, crowds), Exact(campaign, offered, days, audience)
    ledger, taken = Ledger(campaign, days, giving), [np.zeros(len(game.end)) for game in offered]
    for number, day in enumerate(days):
        tell(number)
        played = panel.play(number, day)
        known = exact.next_day(day)
        mean = known.draws if known else crowds.mean(played.odds)
        giving.give_day(day, played.drawn, mean, known.wins if known else {})
        taken = [so_far + today for so_far, today in zip(taken, (known or played).ways, strict=True)]
        ledger.close_day()
    holds = [exact.holds_for(column) for column in range(len(campaign.prizes))]
    return ledger.forecast(audience, offered, taken, exact.holds, holds)
