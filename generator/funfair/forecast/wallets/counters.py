"""What a chain can follow of a player's wallet, as a few numbered states."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import prod

import numpy as np
from numpy.typing import NDArray

from funfair.forecast.games import Floats

Move = tuple[NDArray[np.intp], Floats]  # from each state: the next one, and what is scored on the way


class Counter:
    """This one follows nothing. Every counter starts in state 0."""

    size = 1
    prizes: tuple[str, ...] = ()  # those that move it
    counts_points = False

    def prize(self, name: str) -> Move:
        raise NotImplementedError

    def points(self, number: int) -> Move:
        return np.arange(self.size), np.zeros(self.size)


class Wins(Counter):
    """Scores each win of a prize, up to the limit for one player."""

    def __init__(self, name: str, limit: int) -> None:
        self.size, self.prizes = limit + 1, (name,)

    def prize(self, name: str) -> Move:
        states = np.arange(self.size)
        return np.minimum(states + 1, self.size - 1), (states < self.size - 1).astype(float)


class Cards(Counter):
    """Scores when the last card of a set comes."""

    def __init__(self, needs: Mapping[str, int]) -> None:
        self.needs, self.prizes = needs, tuple(needs)
        self.size = prod(copies + 1 for copies in needs.values())

    def prize(self, name: str) -> Move:
        states, copies = np.arange(self.size), self.needs[name]
        step = prod(self.needs[card] + 1 for card in self.prizes[: self.prizes.index(name)])
        after = states + step * (states // step % (copies + 1) < copies)
        return after, ((after == self.size - 1) & (states < after)).astype(float)


@dataclass
class Savings(Counter):
    """Scores each time that a player's points come to the price of an offer."""

    worth: Mapping[str, int]  # of the prizes that are points
    unit: int  # divides the price, and every number of points that is given
    price: int
    limit: int | None
    counts_points = True

    def __post_init__(self) -> None:
        self.prizes, self.steps = tuple(self.worth), self.price // self.unit
        self.size = self.steps if self.limit is None else self.steps * self.limit + 1

    def prize(self, name: str) -> Move:
        return self.points(self.worth[name])

    def points(self, number: int) -> Move:
        states = np.arange(self.size)
        after = states + number // self.unit
        if self.limit is None:
            return after % self.steps, (after // self.steps).astype(float)
        after = np.minimum(after, self.size - 1)
        return after, (after // self.steps - states // self.steps).astype(float)
