"""What a worker knows of how an address is doing, and what it logs of that."""

import logging
from collections.abc import Callable

from funfair.backend.webhooks.client import Fault

# Calls at once to one address, from one worker. Each success adds one, and a failure halves them.
AT_FIRST = 8
AT_MOST = 64
# Failures in a row.
DOWN_AFTER = 8
# In seconds.
PROBE_EVERY = 10

log = logging.getLogger("funfair.backend.webhooks")


class Condition:
    def __init__(self, name: str, now: Callable[[], int], most: int = AT_MOST, may_rest: bool = True) -> None:
        self.name, self.now, self.most, self.may_rest = name, now, most, may_rest
        self.at_once = AT_FIRST
        self.down = False
        self.probe_at = 0
        self._in_a_row = 0

    @property
    def resting(self) -> bool:
        return self.down and self.now() < self.probe_at

    def called(self, fault: Fault | None) -> None:
        if self.down:
            # It began before the address went down. Only a probe brings that back.
            return
        if fault is not None:
            self._log(fault)
        if fault is None or not fault.of_address:
            self._in_a_row, self.at_once = 0, min(self.at_once + 1, self.most)
            return
        self._in_a_row, self.at_once = self._in_a_row + 1, max(self.at_once // 2, AT_FIRST)
        if self._in_a_row >= DOWN_AFTER and self.may_rest:
            self.down, self.probe_at = True, self.now() + PROBE_EVERY
            log.warning(
                "%s wait: the receiver is down (%s). It is tried every %d s.",
                self.name,
                fault.words,
                PROBE_EVERY,
                extra={"cause": "webhook_down"},
            )

    def probed(self, fault: Fault | None) -> None:
        self.probe_at = self.now() + PROBE_EVERY
        if fault is not None:
            self._log(fault)
        if fault is None or not fault.of_address:
            self.down, self._in_a_row = False, 0
            log.info("%s go on: the receiver answers again.", self.name)

    def gave_up(self, count: int, why: str = "after 24 hours") -> None:
        if count:
            log.warning(
                '%s: %d given up %s. "funfair backend resend" sends them again.',
                self.name,
                count,
                why,
                extra={"subject": self.name, "cause": "webhook_given_up", "count": count},
            )

    def _log(self, fault: Fault) -> None:
        """It names no event, so the log counts it instead of repeating it. Tries may be far apart."""
        extra = {"cause": "webhook_failed", "quiet": 60}
        log.warning("%s: a call failed (%s).", self.name, fault.words, extra=extra)
