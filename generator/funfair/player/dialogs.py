"""One modal dialog at a time. Not <dialog>, which iOS lacks before 15.4."""

from collections.abc import Callable
from typing import Any

from browser import document, window

from funfair.player.dom import Element, find, find_all, given, reachable
from funfair.player.history import History


class Dialogs:
    def __init__(self, history: History) -> None:
        self._history = history
        self._open: Element = None
        self._opener: Element = None
        self._is_news = self._is_postponed = False
        self._queue: list[Callable[[], None]] = []
        self._waiting: list[Any] = []
        document.addEventListener("keydown", self._key)
        document.addEventListener("click", self._hold_shield)

    def show(self, veil: Element) -> None:
        """One that the player asked for. It takes the place of another such, but waits behind news."""
        if self._is_news:
            self.queue(lambda: self.show(veil))
            return
        if self._open is not None:
            self._open.remove()
        elif self._opener is None:
            self._opener = given(document.activeElement)
        self._open = veil
        document.body.appendChild(veil)
        # The dialog itself, not a button: a key still held from the turn must not close it unread.
        find("[role=dialog]", veil).focus()
        reachable(find("main"), False)
        self._count()

    def queue(self, present: Callable[[], None]) -> None:
        """For news, which nothing may replace unread. `present` calls `show`, once its turn has come."""
        self._queue.append(present)
        self._present()
        self._count()

    def postpone(self, on: bool) -> None:
        """Meanwhile news waits, as while the player claims the last win."""
        self._is_postponed = on
        self._present()
        self._count()

    @property
    def has_news(self) -> bool:
        return bool(self._queue)

    def close(self) -> None:
        if self._open is None:
            return
        self._open.remove()
        self._open, self._is_news = None, False
        self._present()
        if self._open is not None:
            return
        reachable(find("main"), True)
        if self._opener is not None:
            self._opener.focus()
        self._opener = None
        self._count()
        while self._waiting:
            self._waiting.pop(0)()

    def dismiss(self) -> None:
        """Closes one that the player asked for, and leaves news."""
        if not self._is_news:
            self.close()

    def _present(self) -> None:
        if self._open is None and self._queue and not self._is_postponed:
            self._queue.pop(0)()
            self._is_news = True

    def _count(self) -> None:
        waiting = 0 if self._is_postponed else len(self._queue)
        self._history.opened("dialog", waiting + (0 if self._open is None else 1), self.close)

    async def closed(self) -> None:
        """Waits until no dialog is open."""
        while self._open is not None:
            await window.Promise.new(lambda resolve, reject: self._waiting.append(resolve))

    def _hold_shield(self, event: Any) -> None:
        """A dialog that opens by itself takes no taps until the player has stopped tapping."""
        if event.target.matches(".veil"):
            for animation in event.target.getAnimations({"subtree": True}):
                if getattr(animation, "animationName", "") == "shield":
                    animation.currentTime = 0

    def _key(self, event: Any) -> None:
        if self._open is None:
            return
        if event.key == "Escape" and not event.repeat:
            self.close()
        elif event.key == "Tab":
            event.preventDefault()
            found = find_all('a[href], button, [tabindex="0"]:not(:disabled)', self._open)
            stops = [stop for stop in found if stop.getClientRects().length]
            if event.shiftKey:
                stops.reverse()
            at = [index for index, stop in enumerate(stops) if stop.matches(":focus")]
            stops[(at[0] + 1) % len(stops) if at else 0].focus()
