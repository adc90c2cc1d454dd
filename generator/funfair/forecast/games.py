"""Every way that a play can go, in every game of a campaign, as arrays."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from funfair.campaign import odds
from funfair.campaign.draws import variants
from funfair.campaign.model import Campaign
from funfair.campaign.skills import Mix
from funfair.forecast.figures import Positions
from funfair.rules.draws import CERTAIN, Share

Floats = NDArray[np.float64]

PLAYS_SHOWN = 12


def odds_by_prize(draws: Sequence[list[Share] | str], campaign: Campaign) -> Floats:
    """A row for each draw, and a column for each prize."""
    columns = {name: column for column, name in enumerate(campaign.prizes)}
    table = np.zeros((len(draws), len(columns)))
    for row, draw in enumerate(draws):
        for share in variants(draw, campaign)[0]:
            table[row, columns[share["prize"]]] += share["odds"] / CERTAIN
    return table


class GameArrays:
    """Each array has one entry for each way, in order of `start`. Positions are numbered without gaps."""

    def __init__(self, found: odds.Odds, campaign: Campaign) -> None:
        ways, self.found = found.all_ways, found
        self.page, self.size = found.game["page"], len(found.ways)
        numbers = {position: number for number, position in enumerate(found.ways)}
        self.start = np.array([numbers[start] for start, each in found.ways.items() for _ in each])
        self.end = np.array([numbers[way.position] for way in ways])
        self.chance = np.array([float(way.chance) for way in ways])
        self.extra = np.array([way.chances for way in ways])
        distinct = {repr(draw): draw for way in ways for draw in way.draws}
        rows = {key: row for row, key in enumerate(distinct, 1)}
        self._draws = odds_by_prize([[], *distinct.values()], campaign)
        self._made = np.zeros((len(ways), max(1, *(len(way.draws) for way in ways))), dtype=np.intp)
        for number, way in enumerate(ways):
            self._made[number, : len(way.draws)] = [rows[repr(draw)] for draw in way.draws]
        every = np.arange(len(ways))
        # By prize: how often a way is expected to draw it, and whether any way can draw it twice.
        self.odds: Floats = reduce(np.add, self.draws(every))
        self.repeats = reduce(np.add, map(np.sign, self.draws(every))).max(0) > 1

    def draws(self, ways: NDArray[np.intp]) -> Iterator[Floats]:
        """The odds of these ways' first draws, then of their second ones, and so on."""
        return (self._draws[rows] for rows in self._made[ways].T)

    def moves(self, weights: Floats) -> Floats:
        """The chance of going from each position to each, with every way counted by its weight."""
        table = np.zeros((self.size, self.size))
        np.add.at(table, (self.start, self.end), self.chance * weights)
        return table

    def positions(self, taken: Floats) -> Positions:
        """`taken` is how often one player takes each way."""
        moves = self.moves(np.ones(len(self.end)))
        rows = [moves[0]]
        while len(rows) < PLAYS_SHOWN:
            rows.append(rows[-1] @ moves)
        by_play = [dict(zip(self.found.ways, row.tolist(), strict=True)) for row in rows]
        stops = np.bincount(self.end, taken, self.size).tolist()
        bonuses: dict[str, float] = {}
        for way, times in zip(self.found.all_ways, taken.tolist(), strict=True):
            for why in (grant["why"] for grant in way.grants if "why" in grant):
                bonuses[why] = bonuses.get(why, 0) + times
        return Positions(by_play, dict(zip(self.found.ways, stops, strict=True)), bonuses)


def games(
    campaign: Campaign, skill: int | Mix | None, tell: Callable[[str], None] = lambda page: None
) -> list[GameArrays]:
    found = []
    for page in (page for page in campaign.pages if page.is_game):
        tell(page.id)
        found.append(GameArrays(odds.of(page, campaign, skill), campaign))
    return found
