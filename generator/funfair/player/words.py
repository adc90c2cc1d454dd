"""Interface text, and times as the phone's own clock shows them."""

from typing import Any

from browser import window


class Words:
    def __init__(self, messages: dict[str, Any]) -> None:
        """As build/phone_words.py writes them."""
        self.messages = messages

    def __call__(self, name: str, /, **values: object) -> str:
        parts = self.messages[name][0 if str(values.get("count")) == "1" else -1]
        return "".join([str(values.get(part, "")) if at % 2 else part for at, part in enumerate(parts)])

    def time(self, second: int) -> str:
        date = window.Date.new(second * 1000)
        return self(
            "clock_time",
            clock=date.toTimeString()[:5],
            day=date.getDate(),
            month=self("months").split()[date.getMonth()],
        )


def now() -> int:
    return int(window.Date.now()) // 1000
