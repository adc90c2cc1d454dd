"""When a page tries again, as in player/remote/busy.py and pending.py."""

import json


class Retries:
    """Of one request."""

    def __init__(self, luck):
        self._luck, self._spread, self._longest = luck, 0, 0

    def delay_after(self, body):
        """In seconds. The body is empty if there was no answer."""
        refusal = json.loads(body or "{}")
        if refusal.get("error") == "busy":
            self._spread = min(max(1.5 * self._spread, 2), 20)
            return refusal["retry_after"] + self._spread * self._luck.random()
        self._longest = min(max(2 * self._longest, 0.3), 7)
        return self._longest * self._luck.uniform(0.5, 1)
