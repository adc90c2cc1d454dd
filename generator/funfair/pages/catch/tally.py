"""What taps are worth. The phone counts with this as the player taps, and the referee again from the log."""

from typing import Any

from funfair.pages.catch.fall import HEIGHT, WIDTH, Thing, fall

# How far from a thing's middle a tap still gets it. What costs points must be hit more squarely.
REACH_X, REACH_Y = 110, 135
COSTLY_X, COSTLY_Y = 70, 85
# Each run of this many catches raises the bonus by a step.
RUN, MOST_STEPS = 5, 2
# A finger that lands twice keeps its combo.
BOUNCE = 200
# A phone logs only a catch or the miss that ends a combo: two taps a thing at most, which fit in one input.
MOST_THINGS = 360
MOST_TAPS = 800
MOST_IN_A_SECOND = 30


def bonus(setup: Any, combo: int) -> int:
    """Added to the catch that makes the combo this long. Any thing earns the same, so order is no luck."""
    return int(min(combo // RUN, MOST_STEPS) * setup["bonus"])


def perfect(setup: Any) -> int:
    good = [kind for kind in setup["things"] if kind["worth"] > 0]
    combos = range(1, sum(kind["count"] for kind in good) + 1)
    return int(sum(kind["worth"] * kind["count"] for kind in good) + sum(bonus(setup, n) for n in combos))


class Tally:
    def __init__(self, setup: Any, seed: int) -> None:
        self.things = fall(setup, seed)
        self.taps: list[list[int]] = []
        self.now = 0  # the last moment asked about
        self.score = 0
        self.combo = 0
        self.longest = 0
        self.waits: list[int] = []  # from the start of each good thing to its catch
        self._setup = setup
        self._started = 0
        self._air: list[Thing] = []
        self._caught_at = -BOUNCE

    def replay(self, taps: Any) -> bool:
        """Counts a log up to its first impossible tap, and says whether it had none."""
        if not isinstance(taps, list):
            return False
        for tap in taps:
            if not isinstance(tap, list) or len(tap) != 3:
                return False
            ms, x, y = tap
            if not (type(ms) is int and type(x) is int and type(y) is int and self.allows(ms, x, y)):
                return False
            self.count(tap, self.under(ms, x, y))
        return True

    def in_air(self, ms: int) -> list[Thing]:
        """Those not yet caught. Time only goes forward."""
        air, things = [thing for thing in self._air if thing.ends > ms], self.things
        while self._started < len(things) and things[self._started].starts <= ms:
            if things[self._started].ends > ms:
                air.append(things[self._started])
            self._started += 1
        self._air, self.now = air, ms
        return air

    def allows(self, ms: int, x: int, y: int) -> bool:
        """Whether this could be the next tap."""
        taps = self.taps
        return (
            0 <= x <= WIDTH
            and 0 <= y <= HEIGHT
            and (taps[-1][0] if taps else 0) <= ms <= self._setup["duration"]
            and len(taps) < MOST_TAPS
            and (len(taps) < MOST_IN_A_SECOND or ms - taps[-MOST_IN_A_SECOND][0] >= 1000)
        )

    def under(self, ms: int, x: int, y: int) -> Thing | None:
        """The nearest within reach, and of two as near the earlier."""
        found, least = None, 0
        for thing in self.in_air(ms):
            across = abs(thing.x - x)
            if across <= (REACH_X if thing.worth > 0 else COSTLY_X):
                down = abs(thing.y(ms) - y)
                distance = across * across + down * down
                if down <= (REACH_Y if thing.worth > 0 else COSTLY_Y) and (found is None or distance < least):
                    found, least = thing, distance
        return found

    def breaks_combo(self, ms: int) -> bool:
        """Whether a miss would."""
        return self.combo > 0 and ms - self._caught_at >= BOUNCE

    def count(self, tap: list[int], thing: Thing | None) -> int:
        """Takes a tap, with what was `under` it, and gives its points."""
        self.taps.append(tap)
        if thing is None:
            if self.breaks_combo(tap[0]):
                self.combo = 0
            return 0
        self._air.remove(thing)
        points = thing.worth
        if points > 0:
            self.combo, self._caught_at = self.combo + 1, tap[0]
            self.longest = max(self.longest, self.combo)
            self.waits.append(tap[0] - thing.starts)
            points += bonus(self._setup, self.combo)
        else:
            self.combo = 0
        self.score = max(0, self.score + points)
        return points
