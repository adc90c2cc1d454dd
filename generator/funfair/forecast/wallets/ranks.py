"""The prizes by rank, given to every crowd as each period of a leaderboard ends."""

import numpy as np

from funfair.campaign.leaderboards import Leaderboard, Rank, boards_of
from funfair.campaign.model import Campaign
from funfair.forecast.crowds import Crowds
from funfair.forecast.figures import RanksForecast
from funfair.forecast.games import Floats, odds_by_prize
from funfair.forecast.giving import Giving
from funfair.forecast.schedule import or_endless, supply
from funfair.forecast.wallets.plan import Plan, Today, first_second
from funfair.rules.zones import day_of

A_MONDAY = 4


def rewarding(campaign: Campaign) -> dict[str, Leaderboard]:
    """Without a backend there is no leaderboard."""
    return {page: board for page, board in boards_of(campaign).items() if board.ranks and campaign.backend}


class Ranks:
    """One page's. A period that the forecast's last day cuts short counts in full."""

    def __init__(self, page: str, board: Leaderboard, plan: Plan, crowds: Crowds, giving: Giving) -> None:
        self.board, self.plan, self.crowds, self.giving = board, plan, crowds, giving
        self.game, first = plan.pages.index(page), first_second(plan.campaign)
        self.first_day = A_MONDAY if first is None else day_of(plan.rules["zone"], first)
        self.supplies = or_endless([supply(prize) for prize in plan.campaign.prizes.values()])
        self.absent = np.ones(crowds.copies.shape[1])  # each player's chance of having no entry so far
        self.periods = 0
        self.winners = dict.fromkeys(board.ranks, 0.0)
        self.wins = np.zeros(len(self.supplies))
        self.is_sure = True  # every rank was filled, and got a prize that takes no luck

    def after(self, day: Today, plays: Floats) -> None:
        """`plays` are each of the panel's on that day, in any game."""
        if self.game in day.games:
            self.absent *= (1 - 1 / len(day.games)) ** plays
        today = self.first_day + day.number
        if day is self.plan.days[-1] or self.board.periods_in(today, today + 1) > 1:
            entrants = np.round(self.crowds.copies @ (1 - self.absent))
            self.absent[:] = 1
            if entrants.any():
                self.periods += 1
                for key, (first, last, rank) in zip(self._keys(), self.board.bands, strict=True):
                    winners = np.clip(entrants - first + 1, 0, last - first + 1)
                    self.winners[key] += float(winners.mean())
                    self.is_sure &= bool((entrants >= last).all()) and not rank.draw
                    self._give(rank, winners)

    def _keys(self) -> list[str]:
        return [str(first) if first == last else f"{first}-{last}" for first, last, _ in self.board.bands]

    def _give(self, rank: Rank, winners: Floats) -> None:
        campaign = self.plan.campaign
        names, odds = list(campaign.prizes), odds_by_prize([rank.shares], campaign)[0]
        for column in odds.nonzero()[0].tolist():
            drawn = self.crowds.luck.binomial(winners.astype(np.int64), min(1, odds[column])).astype(float)
            refused = drawn - self._take(column, drawn)
            if refused.any():
                self.is_sure = False
                if fallback := campaign.prizes[names[column]].fallback:
                    self._take(names.index(fallback), refused)

    def _take(self, column: int, wanted: Floats) -> Floats:
        given: Floats = np.clip(self.supplies[column] - self.giving.won[:, column], 0, wanted)
        self.giving.add(column, given)
        self.wins[column] += given.mean()
        return given

    def figures(self, costs: Floats) -> RanksForecast:
        winners = {key: self.winners[key] for key in self._keys()}
        points = sum(winners[key] * (rank.points or 0) for key, rank in self.board.ranks.items())
        chances = sum(winners[key] * (rank.chances or 0) for key, rank in self.board.ranks.items())
        return RanksForecast(self.periods, winners, float(self.wins @ costs), points, chances, self.is_sure)
