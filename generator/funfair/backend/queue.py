"""Bounds a worker's work: a few threads, and a line that is never longer than they can soon clear."""

import asyncio
import contextvars
import random
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from funfair.rules.turns import Refusal

T = TypeVar("T")

# In seconds. A page gives up on a request after 8.
USUAL_WAIT, LONGEST_WAIT = 2.0, 4.0
RETRY_AFTER = (1, 2, 3)
# However slow the last calls were, this many may wait. However quick, no more than that many.
SHORTEST_LINE, LONGEST_LINE = 100, 2000


class Queue:
    def __init__(self, threads: int) -> None:
        self.threads = threads
        self.refused = 0
        self._executor = ThreadPoolExecutor(threads, "call")
        self._line: deque[float] = deque()  # when each came
        self._running: set[int] = set()
        self._duration = 0.01  # of recent calls, in seconds

    @property
    def waiting(self) -> int:
        return len(self._line)

    @property
    def running(self) -> int:
        return len(self._running)

    def is_full(self) -> bool:
        try:
            first = self._line[0]
        except IndexError:
            return False
        room = min(max(USUAL_WAIT * self.threads / self._duration, SHORTEST_LINE), LONGEST_LINE)
        # Calls that hang give no duration.
        return len(self._line) >= room or time.monotonic() - first > USUAL_WAIT

    def refuse(self) -> int:
        """Counts one, and gives its seconds to wait. They vary, so that clients come back apart."""
        self.refused += 1
        return random.choice(RETRY_AFTER)

    async def run(self, work: Callable[[], T]) -> T:
        """On a thread, with the caller's context. Once it has begun, it is never refused."""
        if self.is_full():
            raise Refusal("busy", {"retry_after": self.refuse()})
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[T] = loop.create_future()
        # Taken by the thread or by the timer, whichever comes first.
        turn = threading.Lock()

        def settle(setter: Callable[[Any], None], value: Any) -> None:
            if not outcome.cancelled():
                setter(value)

        def give_up() -> None:
            if turn.acquire(blocking=False):
                settle(outcome.set_exception, Refusal("busy", {"retry_after": self.refuse()}))

        def take_turn() -> None:
            self._line.popleft()
            if turn.acquire(blocking=False):
                try:
                    told: tuple[Any, Any] = outcome.set_result, self._timed(work)
                except BaseException as error:
                    told = outcome.set_exception, error
                # The loop may have closed, at the end of a stop's grace.
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(settle, *told)

        self._line.append(time.monotonic())
        self._executor.submit(contextvars.copy_context().run, take_turn)
        timer = loop.call_later(LONGEST_WAIT, give_up)
        try:
            return await outcome
        finally:
            timer.cancel()
            turn.acquire(blocking=False)

    def _timed(self, work: Callable[[], T]) -> T:
        began = time.monotonic()
        self._running.add(threading.get_ident())
        try:
            return work()
        finally:
            self._running.discard(threading.get_ident())
            self._duration += (time.monotonic() - began + 1e-6 - self._duration) / 100
