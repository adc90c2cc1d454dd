"""The nickname, the poster's dialog, and passing a result on."""

from typing import Any

from browser import document, window

from funfair.kit.view import Element, View, attribute, copy_of, find, flag
from funfair.pages.quiz.result.poster import Shown, draw, fetch_pictures
from funfair.pages.quiz.result.wrapping import letters
from funfair.player.clipboard import copy_text_of
from funfair.player.dom import emit, feature

AGENT = str(window.navigator.userAgent)
FRAMED = bool(getattr(feature(window.location, "ancestorOrigins"), "length", 0))
# Its menu shares the outermost page, so in an iframe a link is copied as anywhere else.
IN_WECHAT = "MicroMessenger" in AGENT and not FRAMED
# These views ignore a download, or leave the page for it.
NO_DOWNLOADS = ("MicroMessenger", "; wv)", "Instagram", "FBAN", "FBAV", " Line/", " QQ/", "Weibo")
# The player closed the sheet, or tapped again while it was opening.
DECLINED = ("AbortError", "InvalidStateError")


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
        fetch_pictures(self.data["poster"], shown)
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
        dialog, name = copy_of("poster", self.element), self._name()
        self.app.dialogs.show(dialog)
        whose = self.words("poster_name", name=name) if name else self.words("poster_anonymous")
        try:
            address = await draw(self.data["poster"], shown, whose)
        except Exception as error:
            # A picture did not arrive, or the phone refused a canvas. The next tap tries again.
            window.console.warn(f"No poster: {error!r}")
            dialog.setAttribute("data-state", "failed")
            return
        picture = document.createElement("img")
        picture.src, picture.alt = address, f"{whose}: {shown['title']}"
        flag(picture, "data-poster", True)
        find("[data-slot=poster]", dialog).appendChild(picture)
        save = find("a[download]", dialog)
        if any(mark in AGENT for mark in NO_DOWNLOADS):
            save.remove()
        else:
            save.href = address
        dialog.setAttribute("data-state", "drawn")
        self._emit("poster", {})

    async def _share(self, shown: Shown) -> str | None:
        """Gives the way that was taken, or None if the player thought better of it."""
        if IN_WECHAT:
            self.app.dialogs.show(copy_of("wechat", self.element))
            return "wechat"
        link = str(window.URL.new(shown["invitation"], self.data["folder"] or window.location.href).href)
        if feature(window.navigator, "share") is not None:
            text = self.words("share_text", result=shown["title"])
            sheet = window.navigator.share({"title": self._title, "text": text, "url": link})
            refusal = await sheet.then(lambda *_: "", lambda error: str(getattr(error, "name", "Error")))
            if not refusal or refusal in DECLINED:
                return None if refusal else "sheet"
        dialog = copy_of("link", self.element)
        holder = find("[data-link]", dialog)
        holder.textContent = link
        self.app.dialogs.show(dialog)
        if await copy_text_of(holder):
            status = find("[data-copied]", dialog)
            status.textContent = attribute(status, "data-copied")
        return "link"

    def _pose(self) -> None:
        """WeChat's menu shares the page's address and title, so they become the invitation's.

        The entry keeps its state. That tells the invitation to return to the game.
        """
        if self._shown is None or self.app.history.page != self.id:
            return
        invitation = window.URL.new(self._shown["invitation"], window.location.href).href
        address = invitation + "#" + window.encodeURIComponent(self.id)
        window.history.replaceState(window.history.state, "", address)
        document.title = self.words("share_text", result=self._shown["title"])

    def _pose_again(self, event: Any) -> None:
        """Back can lead to this same page under its real address, once the flow has had its turn."""
        window.setTimeout(self._pose, 0)

    def _emit(self, name: str, details: dict[str, str]) -> None:
        if self._shown is not None:
            emit(name, {"page": self.id, "result": self._shown["id"], **details})
