"""Interface text, and times as the phone's own clock shows them."""

from browser import window


class Words:
    def __init__(self, strings: dict[str, str]) -> None:
        self._strings = strings

    def __call__(self, name: str, /, **values: object) -> str:
        first, *rest = self._strings[name].split("{")
        for part in rest:
            key, brace, after = part.partition("}")
            first += str(values[key]) + after if brace and key in values else "{" + part
        return first

    def time(self, second: int) -> str:
        # Not Intl, which is slow to start and throws when navigator.language is invalid.
        date = window.Date.new(second * 1000)
        return self(
            "clock_time",
            clock=f"{date.getHours():02}:{date.getMinutes():02}",
            day=date.getDate(),
            month=self._strings["months"].split()[date.getMonth()],
        )


def now() -> int:
    return int(window.Date.now()) // 1000
