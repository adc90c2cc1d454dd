"""The running totals of wins and cost, and the forecast that they come to."""

import numpy as np

from funfair.campaign.model import Campaign
from funfair.campaign.skills import as_mix
from funfair.forecast.figures import Audience, Forecast, PrizeForecast, Range
from funfair.forecast.games import Floats, GameArrays
from funfair.forecast.giving import Giving
from funfair.forecast.schedule import Day, or_endless, supply
from funfair.forecast.scores import scores

SEED = 0
RUNS, PANEL = 600, 2000
# Days times prizes, past which both are halved.
LONG = 500


def sizes(days: int, prizes: int) -> tuple[int, int]:
    """The number of crowds, and of players in the panel."""
    return (RUNS, PANEL) if days * prizes <= LONG else (RUNS // 2, PANEL // 2)


class Ledger:
    def __init__(self, campaign: Campaign, days: list[Day], giving: Giving) -> None:
        self.prizes, self.days, self.giving = campaign.prizes, days, giving
        self.costs = np.array([float(prize.cost or 0) for prize in self.prizes.values()])
        self.supplies = or_endless([supply(prize) for prize in self.prizes.values()])
        self.days_in_stock = np.zeros(giving.won.shape, dtype=int)
        self.wins: list[list[Range]] = []
        self.spent: list[Range] = []

    def close_day(self) -> None:
        won, expected, costs = self.giving.won, self.giving.expected, self.costs[:, None]
        self.days_in_stock += won < self.supplies
        self.wins.append(ranges(won, expected))
        self.spent += ranges(won @ costs, expected @ costs)

    def forecast(
        self, audience: Audience, games: list[GameArrays], taken: list[Floats], exact: bool, holds: list[bool]
    ) -> Forecast:
        """`taken` is how often one player takes each way of each game, and `holds` which prizes are exact."""
        found, days = {}, self.days
        for column, (name, prize) in enumerate(self.prizes.items()):
            in_stock = self.days_in_stock[:, column]
            last_days = np.sort(in_stock[in_stock < len(days)]) + 1
            found[name] = PrizeForecast(
                [today[column] for today in self.wins],
                holds[column],
                None if prize.cost is None else float(prize.cost),
                supply(prize),
                len(last_days) / len(in_stock),
                int(last_days[len(last_days) // 2]) if len(last_days) else None,
                next((number for number, day in enumerate(days, 1) if day.unexpired[column] < 1), None),
                prize.is_in_wallet,
            )
        return Forecast(
            audience,
            audience.players * float(sum(ways.sum() for ways in taken)),
            found,
            self.spent if any(prize.cost is not None for prize in self.prizes.values()) else [],
            {game.page: game.positions(ways) for game, ways in zip(games, taken, strict=True)},
            exact,
            {game.page: game.found.sample for game in games if game.found.sample},
            [game.page for game in games if game.found.is_round],
            {
                game.page: scores(game, as_mix(audience.skill or 0), ways * audience.players)
                for game, ways in zip(games, taken, strict=True)
                if game.found.scores
            },
        )


def ranges(runs: Floats, expected: Floats) -> list[Range]:
    ordered, tail = np.sort(runs, axis=0), len(runs) // 20
    columns = ordered[tail].tolist(), expected.tolist(), ordered[-1 - tail].tolist()
    return [Range(*each) for each in zip(*columns, strict=True)]
