"""Whether the campaign may be heard. Everything that makes a sound shares one `sound(app)`."""

from collections.abc import Callable
from typing import Any

from browser import document, window

from funfair.player.app import App
from funfair.player.dom import find, find_all, flag, given

BUTTON = "[data-action=mute]"


class Sound:
    def __init__(self, app: App) -> None:
        self._storage = app.storage
        self._watchers: list[Callable[[], None]] = []
        self.soloist: str | None = None  # the page whose own sound keeps the music quiet
        # A tap may have come before Python did.
        self.allowed = find("[data-queued]") is not None
        app.actions["mute"] = lambda button: self.toggle()
        document.addEventListener("click", self._tapped, True)
        document.addEventListener("visibilitychange", lambda event: self._changed())
        window.addEventListener("storage", lambda event: self._changed())
        window.addEventListener("funfair:event", lambda event: self._show())
        self._show()

    @property
    def muted(self) -> bool:
        return bool(self._storage.part("muted", bool))

    @property
    def audible(self) -> bool:
        return self.allowed and not self.muted and not document.hidden

    def watch(self, watcher: Callable[[], None]) -> None:
        """Called when `audible` may have changed, and within every tap: iOS starts sound nowhere else."""
        self._watchers.append(watcher)

    def solo(self, page: str, on: bool) -> None:
        """The music rests while a page has sound of its own."""
        if on or self.soloist == page:
            self.soloist = page if on else None
            self._tell()

    def toggle(self) -> None:
        self._storage.write({"muted": not self.muted})
        self._changed()

    def _tapped(self, event: Any) -> None:
        self.allowed = True
        if given(event.target.closest(BUTTON)) is None:
            self._tell()

    def _changed(self) -> None:
        self._show()
        self._tell()

    def _tell(self) -> None:
        for watcher in self._watchers:
            watcher()

    def _show(self) -> None:
        pressed = "false" if self.muted else "true"
        for button in find_all(BUTTON):
            button.setAttribute("aria-pressed", pressed)
            flag(button, "data-unknown", False)
            flag(button, "data-late", False)


_shared: list[Sound] = []


def sound(app: App) -> Sound:
    if not _shared:
        _shared.append(Sound(app))
    return _shared[0]
