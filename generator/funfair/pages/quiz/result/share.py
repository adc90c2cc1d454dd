"""The nickname, the poster's dialog, and passing a result on."""

from typing import Any, TypedDict

from browser import document, window

from funfair.kit.view import Element, View, copy_of, find
from funfair.player.dom import emit
from funfair.player.network import Unavailable
from funfair.player.poster.dialog import fill
from funfair.player.poster.drawing import fetch_pictures
from funfair.player.poster.wrapping import letters
from funfair.player.sharing import IN_WECHAT, share


class Shown(TypedDict):
    """The result on show."""

    id: str
    title: str
    text: str  # this player's wording
    score: str  # such as "4 of 5 right", or empty
    portrait: str  # an address
    invitation: str  # its shared page, beside this one


class SharingView(View):
    def prepare(self) -> None:
        self._shown: Shown | None = None
        self._title = ""
        self._field = find("[data-nickname]", self.element)
        if self._field is not None:
            self._field.addEventListener("input", self._keep_name)
            self._field.addEventListener("keydown", self._key)

    def offer(self, shown: Shown) -> None:
        self._shown, self._title = shown, str(document.title)
        if self._field is not None:
            self._field.value = self.app.storage.part("nickname", str)
        fetch_pictures(self.data["poster"], shown["portrait"])
        if IN_WECHAT:
            self._pose()
            window.addEventListener("popstate", self._pose_again)

    def leave(self) -> None:
        if IN_WECHAT and self._shown is not None:
            document.title = self._title
            window.removeEventListener("popstate", self._pose_again)
        self._shown = None

    async def act(self, action: str, button: Element) -> None:
        if self._shown is not None and action == "poster":
            await self._show_poster(self._shown)
        elif self._shown is not None and action == "share":
            method = await self._share(self._shown)
            if method is not None:
                self._emit("share", {"method": method})
        else:
            await super().act(action, button)

    def _name(self) -> str:
        if self._field is None:
            return ""
        typed = " ".join(str(self._field.value).split())
        return "".join(letters(typed)[: int(self._field.maxLength)])

    def _keep_name(self, event: Any) -> None:
        self.app.storage.write({"nickname": self._name()})

    def _key(self, event: Any) -> None:
        # In a Chinese keyboard, Enter first confirms the characters.
        if event.key == "Enter" and not event.isComposing:
            self._field.blur()

    async def _show_poster(self, shown: Shown) -> None:
        dialog, name = copy_of("poster"), self._name()
        self.app.dialogs.show(dialog)
        whose = self.words("poster_name", name=name) if name else self.words("poster_anonymous")
        design, inviter = self.data["poster"], self.app.inviter
        if inviter is not None:
            try:
                design = {**design, "qr": await inviter.qr_code()}
            except Unavailable:
                dialog.setAttribute("data-state", "failed")
                return
        texts = {"nickname": whose, "title": shown["title"], "score": shown["score"], "text": shown["text"]}
        if await fill(dialog, design, shown["portrait"], texts):
            self._emit("poster", {})

    async def _share(self, shown: Shown) -> str | None:
        link = self._invitation(shown, self.data["folder"] or window.location.href)
        return await share(
            self.app.dialogs, link, self._title, self.words("share_text", result=shown["title"])
        )

    def _invitation(self, shown: Shown, folder: str) -> str:
        link = str(window.URL.new(shown["invitation"], folder).href)
        return link if self.app.inviter is None else self.app.inviter.personal(link)

    def _pose(self) -> None:
        """WeChat's menu shares the page's address and title, so they become the invitation's.

        The entry keeps its state. That tells the invitation to return to the game.
        """
        if self._shown is None or self.app.history.page != self.id:
            return
        invitation = self._invitation(self._shown, window.location.href)
        address = invitation + "#" + window.encodeURIComponent(self.id)
        window.history.replaceState(window.history.state, "", address)
        document.title = self.words("share_text", result=self._shown["title"])

    def _pose_again(self, event: Any) -> None:
        """Back can lead to this same page under its real address, once the flow has had its turn."""
        window.setTimeout(self._pose, 0)

    def _emit(self, name: str, details: dict[str, str]) -> None:
        if self._shown is not None:
            emit(name, {"page": self.id, "result": self._shown["id"], **details})
