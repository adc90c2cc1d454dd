"""What a campaign costs if its players all choose the game that gives most away."""

import numpy as np

from funfair.campaign.model import Campaign
from funfair.errors import JobError
from funfair.forecast import costs
from funfair.forecast.figures import Audience, Dearest, Forecast
from funfair.forecast.games import GameArrays, games
from funfair.forecast.giving import fallbacks
from funfair.forecast.panel import MAX_CHANCES
from funfair.forecast.progress import Progress, part, silent
from funfair.forecast.schedule import Day, or_endless, schedule

# Each takes a whole forecast, so a rough figure picks them.
MAX_COMPARED = 3
TURNS_AVERAGED = 100


def compared(campaign: Campaign) -> int:
    """How many games are forecast alone."""
    count = sum(page.is_game for page in campaign.pages)
    return min(count, MAX_COMPARED) * (count > 1 and any(prize.cost for prize in campaign.prizes.values()))


def dearest(campaign: Campaign, shared: Forecast, progress: Progress = silent) -> Dearest | None:
    """For the audience of a forecast that shares the chances. None without costs or a choice of games."""
    if not (count := compared(campaign)):
        return None
    offered, audience = games(campaign, shared.audience.skill), shared.audience
    days = schedule(campaign, audience.days)
    offered.sort(key=lambda game: -_rough_cost(game, campaign, audience, days))
    found = []
    for number, game in enumerate(offered[:count]):
        try:
            alone = costs.forecast(
                campaign, audience, game.page, part(progress, number / count, (number + 1) / count)
            )
        except JobError:
            return Dearest(game.page, None, False)
        found.append(Dearest(game.page, alone.cost_by_day[-1].expected, alone.cost_is_exact))
    return max(found, key=lambda each: each.cost or 0)


def _rough_cost(game: GameArrays, campaign: Campaign, audience: Audience, days: list[Day]) -> float:
    """From the game's average turn, with each limit applied to the whole campaign at once."""
    present = audience.returning ** np.arange(len(days))
    chances = present @ [day.chances + day.earned * audience.tasks for day in days] * audience.uses
    most = campaign.chances.total or MAX_CHANCES
    moves, at = game.moves(np.ones(len(game.end))), [np.eye(game.size)[0]]
    while len(at) < min(chances, most, TURNS_AVERAGED):
        at.append(at[-1] @ moves)
    ways = np.mean(at, axis=0)[game.start] * game.chance
    plays = min(chances / max(1 - ways @ game.extra * audience.uses, 1 / MAX_CHANCES), most)
    drawn = (plays * ways @ game.odds + days[0].rewards.sum(0) * audience.tasks) * audience.players

    prizes = campaign.prizes.values()
    room = np.minimum(days[-1].released, or_endless([prize.per_day for prize in prizes]) * len(days))
    room = np.minimum(room, or_endless([prize.per_player for prize in prizes]) * audience.players)
    in_time = present @ [day.unexpired for day in days] / present.sum()
    room = np.minimum(room, np.where(in_time < 1 - 1e-9, drawn * in_time, np.inf))
    wins = np.minimum(drawn + np.maximum(drawn - room, 0) @ fallbacks(campaign), room)
    return float(wins @ [float(prize.cost or 0) for prize in prizes])
