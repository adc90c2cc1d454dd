"""What one worker has answered. Plain numbers with no lock: only the event loop adds to them."""

import time
from bisect import bisect_left

# In seconds. A page gives up after 8.
BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Counts:
    def __init__(self) -> None:
        # By route, status and refusal: a count for each bound, one for the rest, and the sum of seconds.
        self.answers: dict[tuple[str, int, str], list[float]] = {}
        self.served_at = float("-inf")

    def record(self, route: str, status: int, refusal: str, seconds: float) -> None:
        row = self.answers.get((route, status, refusal))
        if row is None:
            row = self.answers[route, status, refusal] = [0] * (len(BOUNDS) + 2)
        row[bisect_left(BOUNDS, seconds)] += 1
        row[-1] += seconds
        if status == 200:
            self.served_at = time.monotonic()
