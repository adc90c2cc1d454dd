"""The sheet's buttons for OpenID Connect and WeChat. providers.js and signed-in.html do the travelling."""

from typing import Any

import javascript
from browser import aio, window

from funfair.player import sign_in
from funfair.player.app import App
from funfair.player.clipboard import copy_text_of
from funfair.player.dom import Element, attribute, enable, find
from funfair.player.network import Unavailable
from funfair.rules.turns import Refusal


class Service:
    def __init__(self, app: App) -> None:
        self._app, self._sign_in = app, app.service(sign_in.Service)
        self._ask = self._sign_in.account.connection.ask
        self._browser = window.funfairProviders
        self._failure = str(self._browser.failure)
        self._begun: dict[str, Any] = {}  # of the sign-in in a window of its own
        app.actions["sign-in-oidc"] = lambda button: self._to_provider(button)
        app.actions["sign-in-wechat"] = lambda button: self._to_wechat()
        app.actions["copy-for-wechat"] = lambda button: aio.run(self._copy_link(button))
        app.watchers.append(lambda: self._tell_of_return())

    def _tell_of_return(self) -> None:
        """Back can lead a member through the provider again, which is no failure of theirs."""
        failure, self._failure = self._failure, ""
        if failure and not self._sign_in.is_member:
            self._fail(failure)

    def _fail(self, why: str) -> None:
        words = self._app.words
        if why == "declined":
            self._sign_in.open()
        else:
            self._sign_in.fail(words("sign_in_provider_down" if why == "down" else "sign_in_lapsed"))

    def _way_back(self) -> str:
        page = self._app.flow.current
        place = "" if page is None else "#" + str(window.encodeURIComponent(page.id))
        return self._sign_in.return_address() + place

    def _to_wechat(self) -> None:
        if not self._browser.toWeChat(self._way_back(), False):
            self._fail("refused")

    async def _copy_link(self, button: Element) -> None:
        holder = find(".to-wechat [data-link]")
        holder.textContent = self._sign_in.return_address()
        if await copy_text_of(holder):
            button.textContent = attribute(button, "data-copied")

    def _to_provider(self, button: Element) -> None:
        """A provider won't be framed, and without storage this page would not know its own sign-in again."""
        stays = bool(self._browser.isFramed) or not self._browser.keep("{}")
        if stays and not self._browser.popUp(lambda text: aio.run(self._finish(text))):
            self._sign_in.fail(self._app.words("sign_in_pop_up"))
            return
        enable(button, False)
        aio.run(self._begin(button, stays))

    async def _begin(self, button: Element, stays: bool) -> None:
        return_to = str(self._browser.returnTo)
        try:
            begun = await self._ask("departures", {"return_to": return_to}, expect="address")
        except (Refusal, Unavailable):
            self._browser.close()
            if button.isConnected:
                self._fail("down")
            return
        finally:
            enable(button, True)
        if stays:
            self._begun = {"state": begun["state"], "secret": begun["secret"], "return_to": return_to}
            self._browser.send(begun["address"])
        elif button.isConnected:
            trip = {"way": "oidc", "state": begun["state"], "secret": begun["secret"], "returnTo": return_to}
            self._browser.keep(javascript.JSON.stringify({**trip, "back": self._way_back()}))
            window.location.assign(begun["address"])

    async def _finish(self, text: str) -> None:
        given, begun = javascript.JSON.parse(text), self._begun
        self._begun = {}
        if not given["code"] or given["state"] != begun.get("state"):
            self._fail(given["refusal"])
            return
        try:
            proof = await self._ask("proofs", {"way": "oidc", "code": given["code"], **begun}, expect="jwt")
            await self._sign_in.enter({"jwt": proof["jwt"]})
        except Refusal:
            self._fail("refused")
        except Unavailable:
            self._fail("down")
