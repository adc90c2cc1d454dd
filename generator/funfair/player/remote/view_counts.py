"""Tells the backend which pages were seen, the player's result, and games begun on the phone alone."""

from typing import Any

from browser import document, window

from funfair.player.remote.account import Account

GATHERING = 2000
MOST_GAMES = 20  # that the backend takes at once


class ViewCounts:
    def __init__(self, account: Account) -> None:
        self._account = account
        self._seen: list[str] = []
        self._pages: list[str] = []
        self._result: str | None = None
        self._games: list[int] = []
        self._timer = 0
        window.addEventListener("funfair:event", lambda event: self._note(event.detail))
        window.addEventListener("pagehide", lambda event: self._send())
        document.addEventListener("visibilitychange", lambda event: self._send())

    def _note(self, detail: Any) -> None:
        if detail.name == "result":
            self._result = detail.result
        elif detail.name == "view" and detail.page not in self._seen:
            self._seen.append(detail.page)
            self._pages.append(detail.page)
        self.send_soon()

    def count_game(self, game: int) -> None:
        self._games = [*self._games, game][-MOST_GAMES:]
        self.send_soon()

    def send_soon(self) -> None:
        if not self._timer and (self._pages or self._result or self._games):
            self._timer = window.setTimeout(lambda: self._send(), GATHERING)

    def _send(self) -> None:
        window.clearTimeout(self._timer)
        self._timer = 0
        token = self._account.part("token", str)
        if token and window.navigator.onLine and (self._pages or self._result or self._games):
            seen = {"pages": self._pages, "result": self._result, "games": self._games}
            self._account.connection.mention("views", seen, token)
            self._pages, self._result, self._games = [], None, []
