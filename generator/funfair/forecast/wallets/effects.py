"""What a grant does to the part of a wallet that a chain follows: runs of misses, and one counter."""

from dataclasses import dataclass
from functools import reduce
from math import prod

import numpy as np

from funfair.forecast.games import Floats, odds_by_prize
from funfair.forecast.giving import fallbacks
from funfair.forecast.wallets.counters import Counter, Move
from funfair.forecast.wallets.plan import Hours, Plan
from funfair.rules.draws import Share
from funfair.rules.grants import Grant
from funfair.rules.misses import prizes_of

# A tally has a column for the draws of each prize, and then these.
POINTS, SCORE = -2, -1


@dataclass(frozen=True)
class Limits:
    """By prize, what stock does to the average player on one day."""

    granted: Floats
    """The share of the claims that it allows."""
    moment: Floats
    """The share of the uses of a draw with its moments that win one."""


@dataclass(frozen=True)
class Effect:
    moves: Floats | None
    """From each state to each. None if all stay as they are."""
    tally: Floats
    """What is expected from each state. The points are those given outright."""
    chances: int = 0

    def then(self, other: "Effect") -> "Effect":
        if self.moves is None:
            return Effect(other.moves, self.tally + other.tally, self.chances + other.chances)
        moves = self.moves if other.moves is None else self.moves @ other.moves
        return Effect(moves, self.tally + self.moves @ other.tally, self.chances + other.chances)


class Effects:
    def __init__(self, plan: Plan, counter: Counter) -> None:
        self.plan, self.counter = plan, counter
        self.named, self.names = plan.rules.get("draws", {}), list(plan.campaign.prizes)
        self.fallbacks = fallbacks(plan.campaign)
        self.misses = {
            name: draw["sure"]["after"] + 1
            for name, draw in self.named.items()
            if draw["sure"] and self.matters({"draw": name})
        }
        self.size = prod(self.misses.values()) * counter.size

    def matters(self, grant: Grant) -> bool:
        """Everything does, to a chain with no counter."""
        counter, prizes = self.counter, self.plan.campaign.prizes
        if not counter.prizes and not counter.counts_points:
            return True
        drawn = prizes_of(grant.get("draw", []), self.named)
        can_give = {*drawn, *(prizes[name].fallback for name in drawn)}
        has_points = counter.counts_points and grant.get("points")
        return bool(grant.get("chances") or has_points or can_give & set(counter.prizes))

    def of(self, grants: list[Grant], hours: Hours, limits: Limits) -> Effect:
        effects = [Effect(None, self._tally(), sum(grant.get("chances", 0) for grant in grants))]
        for grant in grants:
            if (draw := grant.get("draw")) and self.matters({"draw": draw}):
                effects.append(self._draw(draw, hours, limits))
            if points := grant.get("points"):
                effects.append(self._points(points))
        return reduce(Effect.then, effects)

    def _tally(self) -> Floats:
        return np.zeros((self.size, len(self.names) + 2))

    def _points(self, points: int) -> Effect:
        tally, runs = self._tally(), self.size // self.counter.size
        tally[:, POINTS] = points
        if not self.counter.counts_points:
            return Effect(None, tally)
        moves, score = self._matrix(self.counter.points(points))
        tally[:, SCORE] = np.tile(score, runs)
        return Effect(_jointly(np.eye(runs), moves), tally)

    def _draw(self, draw: list[Share] | str, hours: Hours, limits: Limits) -> Effect:
        """As `rules.grants` has it: a moment, then a sure win that can be given, and then the odds."""
        times, tables = zip(*hours.tables(draw, self.plan.rules), strict=True)
        odds = np.array(times) @ odds_by_prize(tables, self.plan.campaign)
        timed = [share["prize"] for share in tables[0] if share.get("moments")]
        moment = limits.moment * np.isin(self.names, timed)
        moment /= max(1, moment.sum())
        # For a player who is owed nothing, and for one who is owed the sure win.
        picks, name = [odds], draw if isinstance(draw, str) and draw in self.misses else ""
        if name and (sure := self.named[name]["sure"]):
            owed = np.eye(len(odds))[self.names.index(sure["prize"])]
            picks.append(owed + (1 - self._given(owed, limits).sum()) * odds)
        moves, tally, misses = np.zeros((self.size, self.size)), self._tally(), self.misses.get(name, 1)
        for is_owed, picked in enumerate(each * (1 - moment.sum()) for each in picks):
            given = moment + self._given(picked, limits)
            hit, score = self._hit(given)
            counts = np.arange(misses)
            holds = ((counts == misses - 1) == is_owed) | (misses == 1)
            reset, missed = np.zeros((2, misses, misses))
            reset[counts, 0] = holds
            missed[counts, np.minimum(counts + 1, misses - 1)] = holds * (1 - given.sum())
            reset = self._among_runs(name, reset)
            moves += np.kron(reset, hit) + np.kron(self._among_runs(name, missed), np.eye(len(hit)))
            tally[:, :POINTS] += np.repeat(reset.sum(1), len(hit))[:, None] * picked
            tally[:, SCORE] += np.kron(reset.sum(1), score)
        return Effect(moves if self.size > 1 else None, tally)

    def _given(self, picked: Floats, limits: Limits) -> Floats:
        given: Floats = (picked + picked * (1 - limits.granted) @ self.fallbacks) * limits.granted
        return given

    def _hit(self, given: Floats) -> tuple[Floats, Floats]:
        """How the counter moves and scores, over all the ways of giving a prize."""
        moves, score = np.eye(self.counter.size) * given.sum(), np.zeros(self.counter.size)
        for name in self.counter.prizes:
            chance = given[self.names.index(name)]
            moved, scored = self._matrix(self.counter.prize(name))
            moves += chance * (moved - np.eye(len(moved)))
            score += chance * scored
        return moves, score

    def _matrix(self, move: Move) -> tuple[Floats, Floats]:
        return np.eye(self.counter.size)[move[0]], move[1]

    def _among_runs(self, name: str, moves: Floats) -> Floats:
        """The other draws' runs of misses stay as they are."""
        parts = [moves if each == name else np.eye(size) for each, size in self.misses.items()]
        return reduce(_jointly, parts, np.eye(1) if name else moves)


def _jointly(one: Floats, other: Floats) -> Floats:
    """The moves of two parts of a state, as moves of the whole."""
    return np.asarray(np.kron(one, other), dtype=np.float64)
