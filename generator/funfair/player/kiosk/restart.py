"""When the screen starts afresh: when idle, when the prizes have been taken, or when the shopper says so."""

from browser import document, window

from funfair.player.app import App
from funfair.player.dom import copy_of, find, find_all, flag
from funfair.player.kiosk.takeaways import Takeaways

LOOK_EVERY = 250
LONGEST_WARNING, FAREWELL = 10_000, 6000
# Somebody may walk away from a round, and a line may stay down.
LONGEST_HOLD = 120_000
DECIDING = "[data-turn], [data-sending], [data-phase=waiting]"
UNDER_WAY = DECIDING + ", [data-phase=countdown], [data-phase=playing]"


class Restart:
    def __init__(self, app: App, idle: int, takeaways: Takeaways) -> None:
        self._app = app
        self._idle = idle
        self._takeaways = takeaways
        self._device = window.funfairKiosk
        self._busy_at = 0
        self._taken = 0  # how many prizes have had their farewell
        self._farewell_at = 0
        self._warning = document.body.appendChild(copy_of("kiosk-warning"))
        app.actions["kiosk-finish"] = lambda button: self._finish()
        app.actions["kiosk-restart"] = lambda button: self._device.restart()
        app.actions["kiosk-stay"] = lambda button: self._stay()
        window.setInterval(lambda: self._look(), LOOK_EVERY)

    def _finish(self) -> None:
        if self._is_under_way(DECIDING):
            return
        if self._takeaways.waiting:
            self._app.dialogs.show(copy_of("kiosk-leave"))
        else:
            self._device.restart()

    def _stay(self) -> None:
        self._farewell_at = 0
        flag(self._warning, "hidden", True)

    def _is_under_way(self, signs: str) -> bool:
        return find(signs) is not None or bool(self._app.referee.record.part("pending", dict))

    def _look(self) -> None:
        now, touched = int(window.Date.now()), int(self._device.touched())
        if not touched:
            return
        is_busy = self._is_under_way(UNDER_WAY) or _is_film_playing()
        if is_busy and now < touched + LONGEST_HOLD:
            self._busy_at = now
        if self._takeaways.waiting or is_busy:
            self._farewell_at = 0
        elif self._takeaways.taken > self._taken and not self._app.dialogs.has_news:
            self._taken, self._farewell_at = self._takeaways.taken, now

        patience = self._idle * (2 if self._takeaways.waiting else 1)
        left = max(touched, self._busy_at) + patience - now
        if self._farewell_at:
            self._warn("taken", self._farewell_at + FAREWELL - now)
        elif left <= min(LONGEST_WARNING, self._idle // 3):
            self._warn("prize" if self._takeaways.waiting else "idle", left)
        elif now - touched > 2 * LOOK_EVERY:
            # Not under a finger, whose tap would then land on the game.
            flag(self._warning, "hidden", True)

    def _warn(self, why: str, left: int) -> None:
        if left <= 0:
            self._device.restart()
            return
        self._warning.setAttribute("data-why", why)
        find("[data-slot=left]", self._warning).textContent = str((left + 999) // 1000)
        if self._warning.hidden:
            flag(self._warning, "hidden", False)
            find("[role=alertdialog]", self._warning).focus()


def _is_film_playing() -> bool:
    return any(not (film.paused or film.loop) for film in find_all("[data-current] video"))
