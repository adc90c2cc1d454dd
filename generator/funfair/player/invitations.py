"""A player's personal link: passing it on, arriving by one, and hearing that a friend has played."""

from typing import Any

from browser import aio, window

from funfair.player import network
from funfair.player.app import App
from funfair.player.backend import backend_of
from funfair.player.dom import Element, copy_of, emit, feature, find, find_all, flag, given, json_in
from funfair.player.friends import Friends
from funfair.player.network import Unavailable
from funfair.player.remote.account import Replaced
from funfair.player.sharing import IN_WECHAT, share
from funfair.player.view import loaded
from funfair.rules.turns import Refusal

POSTER = "funfair.player.poster.dialog"
LONGEST_CODE = 64


class Service:
    def __init__(self, app: App) -> None:
        self._app, self._backend = app, backend_of(app.referee)
        self._plan: dict[str, Any] = json_in("invitations")
        # Taken now, since a page may put another address in the bar.
        self._address: str = self._plan["address"] or window.location.origin + window.location.pathname
        self._key = f"funfair:{self._plan['campaign']}:invite"
        self._friends = Friends(app, self._plan["task"])
        self._qr_codes: dict[str, Any] = {}  # by link
        self._has_script = False
        self._introduce()
        app.inviter = self
        app.actions["invite"] = lambda button: aio.run(self._open())
        app.actions["invite-share"] = lambda button: aio.run(self._share())
        app.actions["invite-poster"] = lambda button: aio.run(self._show_poster())
        app.watchers.append(lambda: self._changed())
        if IN_WECHAT:
            # Each move through the history may have put the plain address back.
            for name in ("funfair:event", "popstate", "click"):
                window.addEventListener(name, lambda event: window.setTimeout(lambda: self._pose(), 0))

    @property
    def _code(self) -> str:
        code = self._app.referee.record.part("state", dict).get("invite")
        return code if isinstance(code, str) else ""

    @property
    def link(self) -> str:
        return self.personal(self._address)

    def personal(self, address: str) -> str:
        link = window.URL.new(address)
        if self._code:
            link.searchParams.set("invite", self._code)
        return str(link.href)

    async def qr_code(self) -> Any:
        if not self._code:
            await self._app.referee.sync()
        link = self.link
        if self._code and link not in self._qr_codes:
            try:
                self._qr_codes[link] = await self._backend.ask("qr", {"link": link})
            except (Refusal, Replaced):
                raise Unavailable("qr") from None
        if link not in self._qr_codes:
            raise Unavailable("qr")
        self._friends.expect()
        return self._qr_codes[link]

    def _introduce(self) -> None:
        """The code that this visit, or an earlier one, came with goes with the request for a token."""
        code = feature(window, "funfairInvite") or _stored("getItem", self._key)
        if code and code != self._app.storage.part("invite", str):
            self._backend.introduction["invite"] = str(code)[:LONGEST_CODE]

    def _changed(self) -> None:
        if not self._code:
            return
        # Whoever else signs in on this phone came by no link.
        self._backend.introduction.pop("invite", None)
        if self._app.storage.part("invite", str) != self._code:
            self._app.storage.write({"invite": self._code})
        _stored("removeItem", self._key)
        if IN_WECHAT:
            self._pose()
        self._friends.greet()
        self._count()

    def _pose(self) -> None:
        """WeChat's menu shares the page's address, so that is always a personal link."""
        address = self.personal(window.location.href)
        if address != window.location.href:
            window.history.replaceState(window.history.state, "", address)

    async def _open(self) -> None:
        veil = copy_of("invite")
        self._app.dialogs.show(veil)
        self._count()
        await self._app.referee.sync()
        try:
            code = await self.qr_code()
        except Unavailable:
            veil.setAttribute("data-state", "failed")
            return
        find(".qr svg", veil).setAttribute("viewBox", f"0 0 {code['dots']} {code['dots']}")
        find(".qr path", veil).setAttribute("d", code["path"])
        veil.setAttribute("data-state", "ready")

    def _count(self) -> None:
        veil: Element = find(".veil.invite")
        if veil is None:
            return
        count, most = self._friends.count(), self._plan["limit"]
        flag(veil, "data-linked", bool(self._code))
        flag(veil, "data-full", count >= most)
        find("[data-invite]", veil).textContent = self.link if self._code else ""
        find("[data-slot=count]", veil).textContent = self._app.words("invite_count", count=count, most=most)
        for number, seat in enumerate(find_all(".seats i", veil)):
            flag(seat, "data-taken", number < count)

    async def _share(self) -> None:
        title = self._plan["title"]
        self._friends.expect()
        method = await share(self._app.dialogs, self.link, title, self._app.words("invite_text", title=title))
        if method is not None:
            self._emit("share", {"method": method})

    async def _show_poster(self) -> None:
        dialog, plan = copy_of("poster"), self._plan
        self._app.dialogs.show(dialog)
        try:
            if not self._has_script:
                await network.in_time(network.attach(plan["script"]))
                self._has_script = True
            design = {**plan["poster"], "qr": await self.qr_code()}
        except Unavailable:
            dialog.setAttribute("data-state", "failed")
            return
        if await loaded(POSTER).fill(dialog, design, plan["picture"], plan["texts"]):
            self._emit("poster", {})

    def _emit(self, name: str, details: dict[str, str]) -> None:
        page = self._app.flow.current
        emit(name, {"page": page and page.id, "task": self._plan["task"], **details})


def _stored(method: str, key: str) -> Any:
    """Where invite.js put the code, unless storage is blocked."""
    try:
        return given(getattr(window.localStorage, method)(key))
    except Exception:
        return None
