"""What one player can expect, worked out exactly: a Markov chain that follows part of the wallet too."""

from dataclasses import dataclass
from math import prod

import numpy as np
from numpy.typing import NDArray

from funfair.forecast.chain import MAX_POSITIONS, NEGLIGIBLE, TooLarge
from funfair.forecast.games import Floats, GameArrays
from funfair.forecast.wallets.counters import Counter
from funfair.forecast.wallets.effects import Effect, Effects, Limits
from funfair.forecast.wallets.plan import Earning, Hours, Kind, Plan, Today
from funfair.rules.grants import Grant

MAX_WALLETS = 800  # runs of misses, times the counter's states
MAX_STATES = 5_000_000
# Work is counted in multiplications. These are what a move, and each state in it, cost besides.
MOVE_WORK, STATE_WORK = 100_000, 60


@dataclass
class Expected:
    """On one day, for one of the players who came on the first."""

    tally: Floats
    turns: Floats
    """Those taken from each combination of positions."""
    reached: dict[int, float]
    """By milestone."""


@dataclass(frozen=True)
class Outcome:
    """The ways of a game that give the same grants."""

    grants: list[Grant]
    ends: NDArray[np.intp]
    moves: Floats
    """To each of those ends, from each position."""


class Chain:
    """Its states are in an array by: all games' positions, chances in hand, plays so far, and wallet."""

    def __init__(self, plan: Plan, games: list[GameArrays], counter: Counter, work: float) -> None:
        self.plan, self.games, self.work, self.effects = plan, games, work, Effects(plan, counter)
        self.positions = prod(game.size for game in games)
        self.total = plan.rules["total"]
        listed = plan.rules.get("milestones", {}).items()
        self.milestones = {int(number): grant for number, grant in listed if self.effects.matters(grant)}
        self.most_plays = self.total or max(self.milestones, default=0)  # higher counts are kept as this
        self.is_lost = self.positions > MAX_POSITIONS or self.effects.size > MAX_WALLETS
        self.outcomes: list[list[Outcome]] = []
        self.resting: dict[Kind, tuple[Floats, int]] = {}  # each with the plays at which its array begins

    def next_day(self, day: Today, limits: Limits, bought: list[Earning]) -> Expected | None:
        """None, once the work allowed is used up."""
        try:
            return None if self.is_lost else self._day(day, limits, bought)
        except TooLarge:
            self.is_lost = True
            return None

    def ways(self, day: Today, expected: Expected) -> list[Floats]:
        """For each game, how often each of its ways is taken."""
        turns, found = expected.turns.reshape([game.size for game in self.games]), []
        for n, game in enumerate(self.games):
            starts = np.moveaxis(turns, n, 0).reshape(game.size, -1).sum(1)
            found.append(starts[game.start] * game.chance * (n in day.games) / max(len(day.games), 1))
        return found

    def _day(self, day: Today, limits: Limits, bought: list[Earning]) -> Expected:
        if not self.resting:
            self.outcomes = [self._outcomes(n) for n in range(len(self.games))]
            start = np.zeros((self.positions, 1, 1, self.effects.size))
            start[0, 0, 0, 0] = 1
            self.resting = {kind: (start * share, 0) for kind, share in self.plan.kinds.items()}
        self._found = Expected(np.zeros(len(self.effects.names) + 2), np.zeros(self.positions), {})
        if day.present < NEGLIGIBLE:
            return self._found
        self._limits, self._games = limits, day.games
        self._reaching: dict[int, Effect] = {}
        self._turn = [
            (each, self._effect(each.grants, hours))
            for n, hours in day.games.items()
            for each in self.outcomes[n]
        ]
        earnings = [each for each in [*day.earnings, *bought] if self.effects.matters(each.grant)]
        effects = [self._effect([each.grant], each.hours) for each in earnings]
        for kind, (states, fewest) in self.resting.items():
            for earning, effect in zip(earnings, effects, strict=True):
                states = self._earn(states, effect, earning.counts[kind])
            if day.games:
                self._fits(states, self.plan.rules["per_day"])
                states, fewest = self._play(_added(None, states, hand=self.plan.rules["per_day"]), fewest)
            self.resting[kind] = states, fewest
        found = self._found
        reached = {number: share * day.present for number, share in found.reached.items()}
        return Expected(found.tally * day.present, found.turns * day.present, reached)

    def _outcomes(self, index: int) -> list[Outcome]:
        game, alike = self.games[index], dict[str, list[int]]()
        counted = [[each for each in way.grants if self.effects.matters(each)] for way in game.found.all_ways]
        for number, grants in enumerate(counted):
            alike.setdefault(repr(grants), []).append(number)
        self._spend(len(alike), self.positions**2, 0)
        before, after = (
            prod(each.size for each in part) for part in (self.games[:index], self.games[index + 1 :])
        )
        found = []
        for numbers in alike.values():
            own = game.moves(np.isin(np.arange(len(counted)), numbers).astype(float))
            moves = np.kron(np.kron(np.eye(before), own), np.eye(after)).T
            ends = np.flatnonzero(moves.any(1))
            found.append(Outcome(counted[numbers[0]], ends, moves[ends]))
        return found

    def _effect(self, grants: list[Grant], hours: Hours) -> Effect:
        self._spend(len(grants), self.effects.size**2, self.effects.size * (len(grants) > 1))
        return self.effects.of(grants, hours, self._limits)

    def _earn(self, states: Floats, effect: Effect, counts: tuple[float, ...]) -> Floats:
        after, left = None, 1.0
        for times, chance in enumerate(counts):
            if times:
                states = self._apply(states, effect, left)
            if chance:
                self._fits(states, times * effect.chances)
                after = _added(after, states * chance, hand=times * effect.chances)
            left -= chance
        assert after is not None
        return _trimmed(after)

    def _play(self, states: Floats, fewest: int) -> tuple[Floats, int]:
        """Until no chance is left."""
        resting, uses = None, self.plan.audience.uses
        while True:
            if self.total and states.shape[2] > self.total - fewest:
                done = states[:, :, self.total - fewest :].sum(1, keepdims=True)
                resting = _added(resting, done, plays=self.total - fewest)
                states = states[:, :, : self.total - fewest]
            resting, states = _added(resting, states[:, :1]), states[:, 1:]
            if not (states := _trimmed(states)).size:
                break
            played = self._reach(self._step(states * uses), fewest)
            states = (
                _added(states * (1 - uses), played, plays=1) if uses < 1 else _added(None, played, plays=1)
            )
            last = self.most_plays - fewest
            if not self.total and states.shape[2] > last + 1:
                states[:, :, last] += states[:, :, last + 1]
                states = states[:, :, : last + 1]
        passed = int(np.argmax(resting.sum((0, 1, 3)) > NEGLIGIBLE))
        return resting[:, :, passed:], fewest + passed

    def _step(self, states: Floats) -> Floats:
        """One turn of a game picked at random among those that are open."""
        self._found.turns += states.sum((1, 2, 3))
        positions, hands, plays, wallets = states.shape
        most = max(effect.chances for _, effect in self._turn)
        self._fits(states, most)
        after, flat = np.zeros((positions, hands + most, plays, wallets)), states.reshape(positions, -1)
        flat = flat / len(self._games)
        for outcome, effect in self._turn:
            self._spend(1, len(outcome.ends) * flat.shape[1], positions)
            moved = (outcome.moves @ flat).reshape(-1, hands, plays, wallets)
            after[outcome.ends, effect.chances : effect.chances + hands] += self._apply(moved, effect)
        return after

    def _reach(self, states: Floats, fewest: int) -> Floats:
        """Gives the milestones. `states` counts the plays before the one just made."""
        for number, grant in self.milestones.items():
            at = number - 1 - fewest
            if 0 <= at < states.shape[2]:
                if number not in self._reaching:
                    self._reaching[number] = self._in_any_game(grant)
                effect, there = self._reaching[number], states[:, :, at : at + 1].copy()
                self._found.reached[number] = self._found.reached.get(number, 0) + float(there.sum())
                states[:, :, at] = 0
                self._fits(states, effect.chances)
                states = _added(states, self._apply(there, effect), hand=effect.chances, plays=at)
        return states

    def _in_any_game(self, grant: Grant) -> Effect:
        each = [self._effect([grant], hours) for hours in self._games.values()]
        moves = None if each[0].moves is None else np.mean([np.array(one.moves) for one in each], axis=0)
        return Effect(moves, np.mean([one.tally for one in each], axis=0), each[0].chances)

    def _apply(self, states: Floats, effect: Effect, share: float = 1) -> Floats:
        """Leaves the chances to the caller. `share` of the states' players are tallied."""
        flat = states.reshape(-1, states.shape[-1])
        self._spend(1, flat.size, 0 if effect.moves is None else flat.shape[1])
        self._found.tally += share * flat.sum(0) @ effect.tally
        return states if effect.moves is None else (flat @ effect.moves).reshape(states.shape)

    def _fits(self, states: Floats, chances: int) -> None:
        if states.size + chances * states[:, 0].size > MAX_STATES:
            raise TooLarge

    def _spend(self, moves: int, states: int, each: int) -> None:
        self.work -= moves * (MOVE_WORK + states * (each + STATE_WORK))
        if self.work < 0:
            raise TooLarge


def _added(whole: Floats | None, part: Floats, hand: int = 0, plays: int = 0) -> Floats:
    """With the part moved on by so many chances and plays. The whole grows to hold it, or is changed."""
    positions, hands, counts, wallets = part.shape
    shape = positions, hand + hands, plays + counts, wallets
    if whole is None:
        whole = np.zeros(shape)
    elif (short := np.maximum(np.subtract(shape, whole.shape), 0)).any():
        whole = np.pad(whole, [(0, each) for each in short])
    whole[:, hand : hand + hands, plays : plays + counts] += part
    return whole


def _trimmed(states: Floats) -> Floats:
    """Without the hands and plays that are too large to be reached."""
    hands, plays = np.nonzero(states.sum((0, 3)) > NEGLIGIBLE)
    return states[:, : int(hands.max(initial=-1)) + 1, : int(plays.max(initial=-1)) + 1]
