"""Which forms have been sent, and the ways to those that have not."""

from typing import TYPE_CHECKING, Any

from browser import aio

from funfair.player.dom import Element, attribute, find, json_in, notice
from funfair.rules.prizes import Win

if TYPE_CHECKING:
    from funfair.player.app import App


class Service:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._plan: dict[str, Any] = json_in("forms")
        # Sent on this visit, which the backend's last state may not show.
        self._fresh: dict[str, list[str]] = {"forms": [], "claims": []}
        self._shown: dict[str, Win] = {}
        self.chosen: Win | None = None
        self.origin: str | None = None  # the page that sent the player to a form
        self._next_usher = app.flow.usher
        app.flow.usher = self._usher
        app.actions["claim"] = self._claim
        app.prizes.extras.append(self._dress)

    def is_sent(self, page: str) -> bool:
        return page in self._known("forms")

    def is_claimed(self, win: Win) -> bool:
        # One that came by its private link says so itself.
        return win["id"] in self._known("claims") or bool(win.get("claimed") or win.get("redeemed_at"))

    def record(self, page: str, win: Win | None) -> None:
        self._fresh["forms"].append(page)
        if win is not None:
            self._fresh["claims"].append(win["id"])

    def win_for(self, prizes: list[str]) -> Win | None:
        """The one whose button was tapped, or after a reload, the first that is still to be claimed."""
        if self.chosen is not None and self.chosen["prize"] in prizes:
            return self.chosen
        wins = [win for win in self._app.referee.wins() if win["prize"] in prizes]
        return next(iter([win for win in wins if not self.is_claimed(win)] + wins), None)

    async def demand(self, page: str) -> None:
        """The backend wants this form first, whatever this phone remembers."""
        if self.is_sent(page):
            self._fresh["forms"] = []
            await self._app.services["remote"].sync()
        if page in self._plan["onward"]:
            await self._open(page)
        else:
            # The form was added after this page was built.
            notice(self._plan["outdated"])

    async def go_back(self, replace: bool = False) -> None:
        origin, self.origin = self.origin, None
        await self._app.flow.go(origin or self._plan["first"], replace=replace)

    async def _open(self, page: str) -> None:
        current = self._app.flow.current
        if current is not None and current.id != page:
            self.origin = current.id
        await self._app.flow.go(page)
        self._app.flow.refresh()

    def _known(self, kind: str) -> list[str]:
        state = self._app.services["remote"].state or {}
        stored = state.get(kind)
        return self._fresh[kind] + (stored if isinstance(stored, list) else [])

    def _usher(self, asked: str | None) -> str | None:
        """Leads past the forms that have been sent."""
        page, onward = self._next_usher(asked), self._plan["onward"]
        for _ in onward:
            here = page or self._plan["first"]
            if onward.get(here) is None or not self.is_sent(here):
                break
            page = self._next_usher(onward[here])
        return page

    def _dress(self, card: Element, win: Win) -> None:
        button = find("[data-action=claim]", card)
        if button is not None:
            self._shown[win["id"]] = win
            button.setAttribute("data-claim", win["id"])
            (button if self.is_claimed(win) else find(".claimed", card)).remove()

    def _claim(self, button: Element) -> None:
        win = self.chosen = self._shown[attribute(button, "data-claim")]
        self._app.dialogs.close()
        aio.run(self._open(self._plan["claims"][win["prize"]]))
