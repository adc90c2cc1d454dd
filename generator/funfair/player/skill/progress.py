"""How far a round has come on this phone. It is in the record at `progress`, by page."""

from typing import Any

from browser import window

from funfair.player.referee import Record, is_count


class Progress:
    def __init__(self, record: Record, page: str) -> None:
        self._record, self._page = record, page
        self._round = ""
        self._tab = str(window.Math.random())
        self._before = 0  # the clock, when it last stood still
        self._since: float | None = None

    def open(self, round_id: str) -> bool:
        """Says whether it is another round than the last."""
        if round_id == self._round:
            return False
        self._round, self._since = round_id, None
        self._read_clock()
        return True

    def get(self, name: str) -> Any:
        return self._stored().get(name)

    def put(self, parts: dict[str, Any]) -> None:
        """The clock goes with them, since a round is taken up again from both."""
        self._write({**parts, "clock": self.clock()})

    def claim(self) -> None:
        """Any other tab stops playing when it sees this."""
        self._write({"tab": self._tab})

    def is_claimed(self) -> bool:
        return self.get("tab") in (None, self._tab)

    def clock(self) -> int:
        return self._before + (0 if self._since is None else int(window.performance.now() - self._since))

    def start(self) -> None:
        self._read_clock()
        self._since = window.performance.now()

    def stop(self) -> None:
        self._before, self._since = self.clock(), None

    def _read_clock(self) -> None:
        self._before = self.get("clock") if is_count(self.get("clock")) else 0

    def _stored(self) -> dict[str, Any]:
        stored = self._record.part("progress", dict).get(self._page)
        return stored if isinstance(stored, dict) and stored.get("round") == self._round else {}

    def _write(self, parts: dict[str, Any]) -> None:
        mine = {**self._stored(), **parts, "round": self._round}
        self._record.write({"progress": {**self._record.part("progress", dict), self._page: mine}})
