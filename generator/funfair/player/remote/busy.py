"""The wait that a backend past its capacity asks for."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from browser import window

from funfair.player.motion import sleep
from funfair.player.network import Unavailable
from funfair.player.remote.notice import notice
from funfair.player.storage import Storage

T = TypeVar("T")

# In milliseconds. A random part of the spread is added to Retry-After, and each refusal in a row widens it.
FIRST_SPREAD, WIDEST_SPREAD, WIDENING = 2000, 20_000, 1.5
LONGEST_ASKED = 600_000
# A refusal this long after the last wait is no longer in a row.
FORGOTTEN = 60_000


class Busy(Unavailable):
    """Nothing was done, and nothing will be sent for `wait` milliseconds."""

    def __init__(self, wait: float) -> None:
        super().__init__("busy")
        self.wait = wait


class Backoff:
    """It is in the record at `busy`, so that neither a reload nor another tab asks any sooner."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def check(self) -> None:
        left = self._latest()["until"] - window.Date.now()
        if left > 0:
            raise Busy(left)

    def refused(self, retry_after: Any) -> Busy:
        seconds = window.Number(retry_after)
        asked = min(1000 * seconds, LONGEST_ASKED) if seconds > 0 else 1000
        spread = min(max(self._latest()["spread"] * WIDENING, FIRST_SPREAD), WIDEST_SPREAD)
        now, wait = window.Date.now(), asked + spread * window.Math.random()
        self._storage.write({"busy": {"at": now, "until": now + wait, "spread": spread}})
        return Busy(wait)

    def got_through(self) -> None:
        """A wait that began meanwhile still holds."""
        if self._storage.part("busy", dict) and self._latest()["until"] <= window.Date.now():
            self._storage.write({"busy": None})

    def _latest(self) -> dict[str, float]:
        kept: dict[str, float] = self._storage.part("busy", dict)
        if all(isinstance(kept.get(name), (int, float)) for name in ("at", "until", "spread")):
            # The phone's clock may have been set since.
            until = min(kept["until"], kept["at"] + LONGEST_ASKED + WIDEST_SPREAD)
            if kept["at"] <= window.Date.now() < until + FORGOTTEN:
                return kept
        return {"until": 0, "spread": 0}


async def when_not_busy(ask: Callable[[], Awaitable[T]]) -> T:
    """For what the player is waiting to see."""
    try:
        while True:
            try:
                return await ask()
            except Busy as busy:
                notice.tell("busy")
                wait = busy.wait
            await sleep(wait)
    finally:
        notice.clear("busy")
