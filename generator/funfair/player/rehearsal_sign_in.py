"""Only in the preview: the sheet shows the code, and the ways that leave the page stay on it."""

from typing import Any

from browser import aio, window

from funfair.player import sign_in
from funfair.player.app import App
from funfair.player.dom import attribute, find, given, root

ASKED = "funfair-rehearsal-asked"
LEAVING = "[data-action=sign-in-url], [data-action=sign-in-oidc], [data-action=sign-in-wechat]"


class Service:
    def __init__(self, app: App) -> None:
        self._app, self._sign_in = app, app.service(sign_in.Service)
        self._sign_in.sheet.on_sent = lambda: aio.run(self._show_code())
        window.addEventListener("click", self._tapped, True)

    async def _ask(self, body: dict[str, str]) -> Any:
        return await self._sign_in.account.connection.ask("rehearsal-sign-in", body)

    def _tapped(self, event: Any) -> None:
        """The preview's backend lets anyone play, so that scenes can be set. A tab is asked once."""
        if given(event.target.closest(LEAVING)) is not None:
            event.stopPropagation()
            aio.run(self._pretend())
        elif given(event.target.closest("[data-action=sign-out]")) is not None:
            window.sessionStorage.removeItem(ASKED)
        elif given(event.target.closest("[data-action=play]")) is not None and self._is_due():
            window.sessionStorage.setItem(ASKED, "1")
            event.stopPropagation()
            self._sign_in.open()

    def _is_due(self) -> bool:
        is_visitor = self._sign_in.plan["required"] and not self._sign_in.is_member
        is_kiosk = attribute(root, "data-kiosk") == "on"
        return bool(is_visitor and not is_kiosk and not given(window.sessionStorage.getItem(ASKED)))

    async def _pretend(self) -> None:
        await self._sign_in.enter({"jwt": (await self._ask({}))["jwt"]})

    async def _show_code(self) -> None:
        code = (await self._ask({}))["code"]
        place = find(".veil.sign-in .rehearsed")
        if place is not None:
            place.textContent = self._app.words("sign_in_rehearsed", code=code)
