"""The wins that are older than those in the state. They are fetched when wanted, and never stored."""

from typing import Any

from browser import aio, window

from funfair.player.app import App
from funfair.player.dom import Element, attribute, enable, find, find_all, flag
from funfair.player.network import Unavailable
from funfair.player.referee import is_count, is_win
from funfair.player.remote.account import Account, Replaced
from funfair.player.remote.busy import when_not_busy
from funfair.player.remote.connection import Answer
from funfair.player.remote.notice import notice
from funfair.player.remote.state import KnownState
from funfair.rules.prizes import Win
from funfair.rules.turns import Refusal

BUTTON = ".veil.wins [data-action=earlier]"


class EarlierWins:
    def __init__(self, app: App, account: Account, state: KnownState) -> None:
        self._app = app
        self._account = account
        self._state = state
        self._token = ""  # of the player whose wins and searches these are
        self._wins: dict[str, Win] = {}
        self._searches: list[Any] = []
        app.actions["earlier"] = lambda button: aio.run(self._list_more(button))
        app.watchers.append(self.offer)

    @property
    def _before(self) -> int | None:
        before = (self._state.state() or {}).get("earlier")
        return before if is_count(before) else None

    def offer(self) -> None:
        button = find(BUTTON)
        if button is not None and not button.hasAttribute("data-before"):
            flag(button, "hidden", self._before is None)

    async def _list_more(self, button: Element) -> None:
        enable(button, False)
        page = await self._fetch(f"before={attribute(button, 'data-before') or self._before}")
        enable(button, True)
        if page is None:
            return
        cards, added = find("[data-slot=cards]", button.closest(".veil")), []
        listed = [attribute(card, "data-listed") for card in find_all("[data-listed]", cards)]
        for win in page["wins"][::-1]:
            if win["id"] not in listed:
                added.append(cards.appendChild(self._app.prizes.card(win)))
                added[-1].setAttribute("data-listed", win["id"])
        if added:
            # Reading goes on from here, and the button may be about to go.
            added[0].setAttribute("tabindex", "-1")
            added[0].focus()
        button.setAttribute("data-before", page["earlier"] or "")
        flag(button, "hidden", not page["earlier"])

    def known(self, prizes: list[str], search: bool, wanted: str | None) -> list[Win]:
        """Those of these prizes. A search is for `wanted` or any unclaimed one, and ends in a refresh."""
        token = self._account.part("token", str)
        if token != self._token:
            self._token, self._wins, self._searches = token, {}, []
        is_new = wanted not in self._wins and [prizes, wanted] not in self._searches
        if search and prizes and is_new and self._before is not None:
            self._searches.append([prizes, wanted])
            aio.run(self._search(prizes, wanted))
        return [win for win in self._wins.values() if win["prize"] in prizes]

    async def _search(self, prizes: list[str], wanted: str | None) -> None:
        before, claims = self._before, (self._state.state() or {}).get("claims", [])
        while before:
            page = await self._fetch(f"before={before}&prizes={window.encodeURIComponent(','.join(prizes))}")
            if page is None:
                return
            ids = [
                win["id"] for win in page["wins"] if wanted or not (win["id"] in claims or win["redeemed_at"])
            ]
            before = None if (wanted in ids if wanted else ids) else page["earlier"]
        self._app.refresh()

    async def _fetch(self, query: str) -> Answer | None:
        try:
            page = await when_not_busy(lambda: self._account.ask("wins?" + query, expect="wins"))
        except Replaced:
            return None
        except Unavailable:
            notice.tell("no_earlier_wins")
            return None
        except Refusal as refusal:
            notice.tell(refusal.reason, otherwise="error")
            return None
        self.known([], False, None)
        self._wins.update({win["id"]: win for win in page["wins"] if is_win(win)})
        return page
