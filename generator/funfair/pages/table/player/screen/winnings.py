"""Holds a reward back until the ranking has been read. No wait suits everybody, so it takes a tap."""

from typing import Any

from browser import window

from funfair.kit.view import Element, Turn, View, copy_of, find, flag


class Winnings:
    def __init__(self, page: View, ranking: Element) -> None:
        self._page, self._ranking = page, ranking
        self._unread = False
        self._waiting: list[Any] = []

    def hold(self) -> None:
        self._unread = True

    def release(self) -> None:
        self._unread = False
        flag(self._ranking, "data-due", False)
        while self._waiting:
            self._waiting.pop(0)()

    async def announce(self, turn: Turn, deed: str) -> None:
        """While anything waits here, the ranking's only button is the one that ends the wait."""
        app, heading = self._page.app, self._page.words("table_for_" + deed)
        tell = app.results.hold(turn, heading)
        app.keep_snapshot()
        app.refresh()
        if self._unread and self._ranking.getClientRects().length:
            flag(self._ranking, "data-due", True)
            await window.Promise.new(lambda resolve, reject: self._waiting.append(resolve))
        tell()
        if turn["extra"]:
            veil = copy_of("table-earned", self._page.element)
            find("h2", veil).textContent = heading
            find("h3", veil).textContent = app.words("extra_chances", count=turn["extra"])
            app.dialogs.queue(lambda: app.dialogs.show(veil))
