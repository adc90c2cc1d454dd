"""The way into the lobby. Only this comes with the page: the rest is fetched when somebody goes in."""

from typing import Any

from browser import aio

from funfair.kit.view import Element, flag
from funfair.player import network
from funfair.player.app import App
from funfair.player.dom import notice
from funfair.player.view import loaded

VISIT = "funfair.pages.table.player.lobby.visit"


class Lobby:
    def __init__(self, app: App, element: Element, data: Any, screen: Any, later: dict[str, str]) -> None:
        self._app, self._page, self._data, self._screen = app, element, data, screen
        self._later = later
        self._visit: Any = None

    def open(self) -> None:
        if self._visit is not None:
            self._visit.open()
        elif not self._page.hasAttribute("data-in-lobby"):
            flag(self._page, "data-in-lobby", True)
            aio.run(self._fetch())

    async def _fetch(self) -> None:
        notice("")
        try:
            await network.in_time(network.attach(self._later[VISIT]))
        except network.Unavailable:
            notice(self._data["words"]("table_lobby_no_other"))
            return
        finally:
            flag(self._page, "data-in-lobby", False)
        self._visit = loaded(VISIT).Visit(self._app, self._page, self._data, self._screen)
        self._visit.open()
