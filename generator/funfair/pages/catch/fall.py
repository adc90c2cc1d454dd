"""Where everything is at each millisecond of a round, from its seed alone.

All of it is whole numbers in one field, so no screen or frame rate changes it.
"""

from typing import Any

WIDTH, HEIGHT = 1000, 1700
LANES = 5
# A thing's middle starts this far above the field, and ends as far below it.
BEYOND = 130
# The last thing starts this long before the end, so that it can be caught.
LAST_CALL = 1200


class Luck:
    """Park and Miller's generator, whose products stay exact in a browser."""

    def __init__(self, seed: int) -> None:
        self._last = seed % 2147483646 + 1

    def below(self, limit: int) -> int:
        self._last = self._last * 48271 % 2147483647
        return self._last % limit


class Thing:
    def __init__(self, kind: int, worth: int, lane: int, x: int, starts: int, takes: int) -> None:
        self.kind = kind  # its place in the setup's `things`
        self.worth = worth
        self.lane = lane
        self.x = x
        self.starts = starts
        self.ends = starts + takes
        self.takes = takes

    def y(self, ms: int) -> int:
        return (ms - self.starts) * (HEIGHT + 2 * BEYOND) // self.takes - BEYOND


def middle(lane: int) -> int:
    return 140 + lane * 180


def fall(setup: Any, seed: int) -> list[Thing]:
    """In the order in which they start. Every seed has the same things, so no round is worth more."""
    luck, kinds = Luck(seed), setup["things"]
    order = _mixed([kind["count"] for kind in kinds], luck)
    count, span = len(order), setup["duration"] - LAST_CALL
    lanes = list(range(LANES))
    things = []
    for number, kind in enumerate(order):
        # One of the three lanes that have waited longest, so that things seldom hide each other.
        lane = lanes.pop(luck.below(3))
        lanes.append(lane)
        # No thing is within reach of the left edge, where the phone logs a miss.
        x = middle(lane) + luck.below(51) - 25
        # The rain thickens: the gaps at the end are 0.6 of those at the start.
        starts = span * number * (5 * count - number) // (4 * count * count)
        takes = kinds[kind]["takes"] * (92 + 16 * luck.below(2)) // 100
        things.append(Thing(kind, kinds[kind]["worth"], lane, x, starts, takes))
    return things


def _mixed(counts: list[int], luck: Luck) -> list[int]:
    """Each kind is spread over the whole round: its nth falls somewhere in the nth part."""
    places = [
        (number * 1000 + luck.below(1000)) * 1000 // count * 100 + kind
        for kind, count in enumerate(counts)
        for number in range(count)
    ]
    return [place % 100 for place in sorted(places)]
