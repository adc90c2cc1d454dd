"""A panel of simulated players, who show how much one player's luck differs from another's."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from funfair.errors import JobError
from funfair.forecast.figures import Audience
from funfair.forecast.games import Floats, GameArrays
from funfair.forecast.schedule import Day

MAX_A_DAY = 3_000
MAX_CHANCES = 40_000

Whole = NDArray[np.intp]


@dataclass(frozen=True)
class Played:
    """One day. The tables have a row for each player, and a column for each prize."""

    drawn: Floats
    odds: Floats
    """The sum of the odds that they faced, which tells of a rare prize even if nobody drew it."""
    ways: list[Floats]
    """For each game, how often the average player took each of its ways."""


class Panel:
    def __init__(
        self,
        games: list[GameArrays],
        audience: Audience,
        total: int | None,
        size: int,
        luck: np.random.Generator,
    ) -> None:
        self.games, self.audience, self.size, self.luck = games, audience, size, luck
        self.total = np.inf if total is None else total
        # Spread evenly, so that the panel has the audience's shares and not a sample of them.
        self.return_threshold = (np.arange(size) + 0.5) / size
        self.does_tasks = luck.permutation(self.return_threshold) < audience.tasks
        self.positions = np.zeros((len(games), size), dtype=np.intp)
        self.plays = np.zeros(size)
        self.turns = 0
        self.edges = [way_edges(game) for game in games]

    def play(self, number: int, day: Day) -> Played:
        shape = self.size, len(day.released)
        played = Played(np.zeros(shape), np.zeros(shape), [np.zeros(len(game.end)) for game in self.games])
        present = self.return_threshold < self.audience.returning**number
        earners = np.flatnonzero(present & self.does_tasks)
        for odds in day.rewards:
            self._draw(earners, np.tile(odds, (len(earners), 1)), played)
        hands = np.where(present, day.chances + day.earned * self.does_tasks, 0)
        given, turns = int(hands.max()), 0
        while self.games and len(players := np.flatnonzero((hands > 0) & (self.plays < self.total))):
            turns += 1
            check_turns(turns, self.turns + turns, given, self.total)
            hands[players] -= 1
            players = players[self.luck.random(len(players)) < self.audience.uses]
            self.plays[players] += 1
            picked = self.luck.integers(len(self.games), size=len(players))
            for index in np.unique(picked):
                theirs = players[picked == index]
                hands[theirs] += self._turn(index, theirs, played)
        self.turns += turns
        return played

    def _turn(self, index: int, players: Whole, played: Played) -> Whole:
        """Gives the extra chances."""
        game, positions = self.games[index], self.positions[index]
        ways = np.searchsorted(self.edges[index], positions[players] + self.luck.random(len(players)))
        positions[players] = game.end[ways]
        played.ways[index] += np.bincount(ways, minlength=len(game.end)) / self.size
        for odds in game.draws(ways):
            self._draw(players, odds, played)
        extra: Whole = game.extra[ways]
        return extra

    def _draw(self, players: Whole, odds: Floats, played: Played) -> None:
        prizes = (odds.cumsum(1) <= self.luck.random((len(players), 1))).sum(1)
        won = prizes < odds.shape[1]
        played.drawn[players[won], prizes[won]] += 1
        played.odds[players] += odds


def check_turns(today: int, in_all: int, given: int, total: float) -> None:
    """Of one player, who was `given` so many chances today outside the games."""
    if today > MAX_A_DAY and given * 2 <= MAX_A_DAY:
        raise JobError(
            "The extra chances never end, or hardly, so there is no telling the cost: a player can go on "
            f'for over {MAX_A_DAY:,} turns in a day. Give fewer of them, or a low "total" in "chances".'
        )
    if max(today, min(given, total)) > MAX_A_DAY or in_all > MAX_CHANCES:
        raise JobError(
            f"A forecast follows a player for {MAX_A_DAY:,} chances a day and {MAX_CHANCES:,} in all. "
            'This campaign gives more: try fewer days, or lower "per_day" or "total" in "chances".'
        )


def way_edges(game: GameArrays) -> Floats:
    """A position's ways divide the numbers from it up to the next position, each by its chance."""
    edges = game.start.astype(float)
    for start in np.unique(game.start):
        running = game.chance[game.start == start].cumsum()
        edges[game.start == start] += running / running[-1]
    return edges
