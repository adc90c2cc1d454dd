"""The card that WeChat's menu shares: the campaign's, a personal link's, or that of the result on show."""

from typing import Any

import javascript
from browser import aio, document, window

from funfair.player import network
from funfair.player.app import App
from funfair.player.backend import backend_of
from funfair.player.dom import Element, attribute, find, json_in, root
from funfair.player.network import Unavailable
from funfair.player.sharing import AGENT
from funfair.rules.turns import Refusal

MENUS = ["updateAppMessageShareData", "updateTimelineShareData"]
# In milliseconds. After a failure the menu shares the plain address meanwhile.
SETTLE, TRY_AGAIN, MOST_TRIES = 50, 15_000, 4


class Service:
    def __init__(self, app: App) -> None:
        if attribute(root, "data-wechat") != "yes":
            return
        self._app, self._plan = app, json_in("wechat_cards")
        self._backend: Any = backend_of(app.referee)
        self._path = str(window.location.pathname)
        self._address: str = self._plan["address"] or window.location.origin + self._path
        self._cards = {self._path: _card_in(document)}  # by the path of the page that describes each
        # An iPhone is said to check the address first opened, and Android the present one.
        self._signs_opened = "iPhone" in AGENT or "iPad" in AGENT
        self._signed, self._offered = "", ""
        self._has_script = self._is_busy = self._has_swapped = False
        self._timer = self._failures = 0
        app.watchers.append(lambda: self._soon(SETTLE))
        for name in ("funfair:event", "popstate", "click"):
            window.addEventListener(name, lambda event: self._soon(SETTLE))

    def _soon(self, delay: int) -> None:
        if not self._timer and self._failures < MOST_TRIES:
            self._timer = window.setTimeout(lambda: aio.run(self._update()), delay)

    async def _update(self) -> None:
        self._timer = 0
        if self._is_busy or not root.hasAttribute("data-ready"):
            self._soon(10 * SETTLE)
            return
        self._is_busy = True
        try:
            await self._sign()
            card = javascript.JSON.stringify(await self._card())
            if card != self._offered:
                self._offered = card
                window.wx.ready(lambda *_: self._offer())
        except (Refusal, Unavailable):
            self._failures += 1
            self._soon(TRY_AGAIN)
        finally:
            self._is_busy = False

    def _offer(self) -> None:
        for menu in MENUS:
            getattr(window.wx, menu)(window.JSON.parse(self._offered))

    async def _sign(self) -> None:
        if not self._has_script:
            await network.in_time(window.Promise.new(self._load_script))
            self._has_script = True
        address = str(window.funfairProviders.opened if self._signs_opened else window.location.href)
        address = address.partition("#")[0]
        if address != self._signed:
            signed = await self._backend.ask_as_nobody("wechat-signatures", {"address": address})
            self._signed, self._offered = address, ""
            window.wx.error(lambda *_: self._refused())
            window.wx.config(window.JSON.parse(javascript.JSON.stringify({**signed, "jsApiList": MENUS})))

    def _refused(self) -> None:
        """Versions differ in which address they check, so the other gets one try."""
        if not self._has_swapped:
            self._has_swapped, self._signs_opened, self._signed = True, not self._signs_opened, ""
            self._soon(SETTLE)

    def _load_script(self, resolve: Any, reject: Any) -> None:
        """Not as our own are loaded, since its server need not allow CORS."""
        script = document.createElement("script")
        script.onload, script.onerror, script.src = resolve, reject, self._plan["script"]
        document.head.appendChild(script)

    async def _card(self) -> dict[str, str]:
        """A result puts its shared page in the address bar, and that page describes itself."""
        path, inviter = str(window.location.pathname), self._app.inviter
        if path not in self._cards:
            response = await network.in_time(window.fetch(path))
            if not response.ok:
                raise Unavailable(path)
            text = await network.in_time(response.text())
            # Only its tags: the policy would report its styles.
            tags = text.partition("<script")[0]
            self._cards[path] = _card_in(window.DOMParser.new().parseFromString(tags, "text/html"))
        card = self._cards[path]
        if path != self._path:
            link = str(window.URL.new(path.rpartition("/")[2], self._address).href)
            return {**card, "link": link if inviter is None else inviter.personal(link)}
        link = "" if inviter is None else inviter.link
        if "invite=" in link:
            return {**card, "link": link, "title": self._app.words("invite_text", title=self._plan["title"])}
        return {**card, "link": self._address}


def _card_in(page: Element) -> dict[str, str]:
    def told(name: str) -> str:
        tag = find(f'meta[property="og:{name}"]', page)
        return "" if tag is None else attribute(tag, "content")

    picture = str(window.URL.new(told("image"), window.location.href).href)
    return {"title": told("title"), "desc": told("description"), "imgUrl": picture}
