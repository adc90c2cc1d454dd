"""The ways that a play can go: all of them if they can be counted within a bound, and else a sample."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from math import prod
from random import Random
from typing import Any, NamedTuple

from funfair.rules.draws import Below, Share
from funfair.rules.grants import Grant

# Counts of calls to `start` and `act`, since a clock would make the figures vary.
COUNTED_STEPS, SAMPLED_STEPS = 10_000, 40_000
MOST_POSITIONS = 250
# Counting gives up at a play that takes more random numbers than this.
COUNTED_NUMBERS = 40
SEED = 0

Numbers = tuple[tuple[int, int], ...]  # for each call of `below`, its limit and what it gave


class Played(NamedTuple):
    """All that one chance led to, before its draws."""

    position: int  # afterwards. A game that keeps none stays at 0
    shown: dict[str, Any]  # by the last step
    grants: list[Grant]
    steps: int
    score: int = 0  # the last that a step gave
    state: Any = None  # likewise


class Way(NamedTuple):
    chance: Fraction
    position: int
    shown: dict[str, Any]
    grants: list[Grant]
    numbers: Numbers  # that make it go so

    @property
    def draws(self) -> list[list[Share] | str]:
        """Text names one of the campaign's draws."""
        return [grant["draw"] for grant in self.grants if grant.get("draw")]

    @property
    def chances(self) -> int:
        return sum(grant.get("chances", 0) for grant in self.grants)


Play = Callable[[int, Below], Played]  # from a position
Ways = dict[int, list[Way]]  # by the position before the play. Every way ends at one of these


class _TooMany(BaseException):
    """Not an `Exception`, which a game's own code might catch."""


def counted(play: Play) -> Ways | None:
    """From position 0, and from every position that play can lead to. None if there are too many."""
    found: Ways = {0: []}
    positions, steps = [0], 0
    for position in positions:
        script: list[int] | None = []
        while script is not None:
            try:
                played, numbers = _following(script, play, position)
            except _TooMany:
                return None
            steps += played.steps
            if played.position not in found:
                found[played.position] = []
                positions.append(played.position)
            if steps > COUNTED_STEPS or len(found) > MOST_POSITIONS:
                return None
            chance = Fraction(1, prod(limit for limit, _ in numbers))
            found[position].append(Way(chance, played.position, played.shown, played.grants, numbers))
            script = _next_script(numbers)
    return dict(sorted(found.items()))


def _following(script: list[int], play: Play, position: int) -> tuple[Played, Numbers]:
    """After the script's numbers come zeros."""
    numbers: list[tuple[int, int]] = []

    def below(limit: int) -> int:
        if limit > COUNTED_STEPS or len(numbers) == COUNTED_NUMBERS:
            raise _TooMany
        numbers.append((limit, script[len(numbers)] if len(numbers) < len(script) else 0))
        return numbers[-1][1]

    return play(position, below), tuple(numbers)


def _next_script(numbers: Numbers) -> list[int] | None:
    """The last number that can go up by one does, and those after it are dropped."""
    for index, (limit, number) in reversed(list(enumerate(numbers))):
        if number + 1 < limit:
            return [each for _, each in numbers[:index]] + [number + 1]
    return None


def sampled(play: Play) -> tuple[Ways, int]:
    """Also gives the number of plays. Each position gets its turn, and plays that end alike are one way."""
    luck, positions, steps = Random(SEED), [0], 0
    first: dict[int, dict[str, Way]] = {}
    times: dict[int, Counter[str]] = {}
    numbers: list[tuple[int, int]] = []

    def below(limit: int) -> int:
        numbers.append((limit, luck.randrange(limit)))
        return numbers[-1][1]

    while steps < SAMPLED_STEPS:
        for position in positions:
            numbers.clear()
            played = play(position, below)
            # A long shuffle takes as long as several steps.
            steps += played.steps + len(numbers) // 20
            end = played.position
            if end not in positions:
                if len(positions) < MOST_POSITIONS:
                    positions.append(end)
                else:
                    end = position
            key = repr((end, played.grants))
            times.setdefault(position, Counter())[key] += 1
            if times[position][key] == 1:
                way = Way(Fraction(), end, played.shown, played.grants, tuple(numbers))
                first.setdefault(position, {})[key] = way
    totals = {position: each.total() for position, each in times.items()}
    ways = {
        at: [way._replace(chance=Fraction(times[at][key], totals[at])) for key, way in first[at].items()]
        for at in sorted(first)
    }
    return ways, sum(totals.values())
