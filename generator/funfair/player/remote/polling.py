"""Keeps asking while the screen shows what somebody else can change: a pause, or whether a win is used."""

from collections.abc import Awaitable, Callable
from typing import Any

from browser import aio, document, window

from funfair.player.app import App
from funfair.player.dom import attribute, find_all
from funfair.player.motion import sleep
from funfair.player.network import Unavailable
from funfair.player.remote.cards import ON_SHOW
from funfair.player.remote.notice import notice
from funfair.player.remote.state import KnownState
from funfair.player.retry import Retry

# Most cards have been closed by then, and cost the backend nothing.
FIRST_LOOK, FIRST_SPREAD = 10_000, 2000
MAY_BE_UNDONE = 180  # seconds: as long as a till can, and time for one more look


class Polling:
    def __init__(self, app: App, state: KnownState, look: Callable[[], Awaitable[None]]) -> None:
        self._app = app
        self._state = state
        self._look = look
        self._is_watching_pause = False
        self._timer, self._retry = 0, Retry(15_000, 30_000)

    async def watch_pause(self) -> None:
        if self._is_watching_pause:
            return
        self._is_watching_pause, retry = True, Retry(5000, 12_000)
        try:
            await sleep(retry.delay())
            while self._state.standing()["paused"] or notice.reason == "paused":
                if not document.hidden:
                    await self._look()
                await sleep(retry.delay())
        finally:
            self._is_watching_pause = False

    def watch_cards(self) -> None:
        """Each new card starts the wait afresh."""
        self._retry.reset()
        self._look_in(FIRST_LOOK + FIRST_SPREAD * window.Math.random())

    def _look_in(self, milliseconds: float) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(lambda: aio.run(self._look_at_cards()), milliseconds)

    async def _look_at_cards(self) -> None:
        long_ago = self._state.now() - MAY_BE_UNDONE
        wins: list[Any] = self._state.wins()
        settled = [win["id"] for win in wins if 0 < (win.get("redeemed_at") or 0) < long_ago]
        shown = [attribute(button, "data-win") for button in find_all(ON_SHOW)]
        watched = [each for each in shown if each not in settled]
        if not watched:
            return
        self._look_in(self._retry.delay())
        if document.hidden:
            return
        if len(watched) > 1:
            await self._look()
            return
        try:
            await self._state.update_win(watched[0])
        except Unavailable:
            return
        self._app.refresh()
