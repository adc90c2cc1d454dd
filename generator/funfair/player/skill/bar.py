"""The score, the time and the combo. Each is written only when it changes: a game asks at every frame."""

from funfair.player.dom import Element, find, flag
from funfair.player.motion import animate

LAST_SECONDS = 5
BUMP = [{"transform": "scale(1.3)"}, {"transform": "none"}]


class Bar:
    def __init__(self, page: Element) -> None:
        self._bar = find(".skill-bar", page)
        self._score, self._time = find("[data-score]", page), find("[data-time]", page)
        self._track, self._combo = find(".skill-track i", page), find(".skill-combo", page)
        self._so_far = find(".skill-so-far b", page)
        self._shown = {"score": 0, "time": -1, "combo": 0}

    def clear(self) -> None:
        self.score(0)
        self.time(0, 0)
        self.combo(0)

    def _changes(self, name: str, value: int) -> bool:
        before, self._shown[name] = self._shown[name], value
        return before != value

    def score(self, score: int) -> None:
        if self._changes("score", score):
            self._score.textContent = self._so_far.textContent = str(score)
            animate(self._score, BUMP, 180)

    def time(self, milliseconds: int, of: int) -> None:
        seconds = max(0, int(milliseconds + (999 if of else 0)) // 1000)
        if self._changes("time", seconds):
            self._time.textContent = f"{seconds // 60}:{seconds % 60:02}"
            flag(self._bar, "data-timed", of > 0)
            flag(self._bar, "data-hurry", of > 0 and seconds <= LAST_SECONDS)
            # A transition takes it there in the coming second.
            left = min(1, max(0, seconds - 1) * 1000 / max(1, of - 1000)) if of else 1
            self._track.style.transform = f"scaleX({left})"

    def combo(self, count: int) -> None:
        if self._changes("combo", count):
            self._combo.setAttribute("data-combo", str(count) if count > 1 else "")
            if count > 1:
                animate(self._combo, BUMP, 180)
