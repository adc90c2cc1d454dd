"""The message at the top of the screen that says why the backend gave nothing."""

from browser import window

from funfair.player.dom import attribute, copy_of, find, root

# These stay until they stop being true.
LASTING = ("busy", "offline", "offline_turn", "paused", "stale", "sign_in_required", "test_over")
READING_TIME = 6000


class Notice:
    def __init__(self) -> None:
        self._element = find("#refusal")
        self._timer = 0
        self.unspoken: list[str] = []  # reasons that something else explains

    @property
    def reason(self) -> str:
        return attribute(self._element, "data-refusal")

    def tell(self, reason: str, otherwise: str = "") -> None:
        """`otherwise` is told if there are no words for the reason."""
        if reason in self.unspoken:
            return
        words = copy_of("refusal:" + reason) if reason.replace("_", "").isalpha() else None
        if words is None:
            if otherwise:
                self.tell(otherwise)
            return
        if self.reason != reason:
            self.clear()
            self._element.setAttribute("data-refusal", reason)
            self._element.appendChild(words)
        window.clearTimeout(self._timer)
        if reason not in LASTING:
            self._timer = window.setTimeout(lambda: self._lapse(), READING_TIME)

    def _lapse(self) -> None:
        self.clear()
        if root.hasAttribute("data-paused"):
            self.tell("paused")

    def clear(self, *only: str) -> None:
        if not only or self.reason in only:
            window.clearTimeout(self._timer)
            self._element.textContent = ""
            self._element.removeAttribute("data-refusal")


notice = Notice()
