"""Which page is on show, and which wait hidden beneath it."""

from browser import aio, window

from funfair.player.dom import emit, find, flag, notice, reachable, root
from funfair.player.library import Library
from funfair.player.motion import pause, sleep
from funfair.player.view import View
from funfair.player.words import Words

FADE = 300
FIRST_RETRY, LONGEST_RETRY, IMPATIENT_RETRY = 500, 30_000, 1000


class Flow:
    def __init__(self, library: Library, first: View, words: Words) -> None:
        self._library = library
        self._first = first
        self._words = words
        self._mounted = [first]
        self._wanted: str | None = None
        self.current: View | None = None

    async def start(self) -> None:
        window.addEventListener("hashchange", lambda event: aio.run(self._show(self._addressed())))
        await self._show(self._addressed())

    async def go(self, page: str) -> None:
        if page != self._wanted:
            await self._show(page, remember=True)

    def refresh(self) -> None:
        for view in self._mounted:
            view.refresh()

    def _addressed(self) -> str:
        try:
            page = str(window.decodeURIComponent(window.location.hash[1:]))
        except Exception:
            return self._first.id
        return page if page in self._library else self._first.id

    async def _show(self, page: str, remember: bool = False) -> None:
        self._wanted = page
        view = self._library.ready(page)
        while view is None:
            flag(root, "data-waiting", True)
            view = await self._library.load(page)
            if view is None and self._wanted == page:
                notice(self._words("page_failed"))
                await sleep(IMPATIENT_RETRY)
            if self._wanted != page:
                return
        flag(root, "data-waiting", False)
        notice("")
        if remember:
            window.history.pushState("", "", "#" + window.encodeURIComponent(page))
        if view is not self.current:
            self._turn_to(view)

    def _turn_to(self, view: View) -> None:
        old, self.current = self.current, view
        self._mount(view)
        view.refresh()
        for other in self._mounted:
            flag(other.element, "data-current", other is view)
            flag(other.element, "data-leaving", other is old)
            flag(other.element, "data-entering", other is view and old is not None)
            reachable(other.element, other is view)
        if old is not None:
            old.leave()
            find("h1", view.element).focus({"preventScroll": True})
        view.enter()
        emit("view", {"page": view.id})
        aio.run(self._settle(view))

    async def _settle(self, view: View) -> None:
        for page in view.parcel["follows"]:
            aio.run(self._preload(page, view))
        await pause(FADE)
        if self.current is not view:
            return
        for other in list(self._mounted):
            flag(other.element, "data-leaving", False)
            flag(other.element, "data-entering", False)
            if other is not view and other.id not in view.parcel["follows"]:
                self._mounted.remove(other)
                other.element.remove()

    async def _preload(self, page: str, after: View) -> None:
        delay = FIRST_RETRY
        while self.current is after:
            view = await self._library.load(page)
            if view is not None:
                if self.current is after:
                    self._mount(view)
                return
            await sleep(delay)
            delay = min(delay * 2, LONGEST_RETRY)

    def _mount(self, view: View) -> None:
        if view not in self._mounted:
            self._mounted.append(view)
            reachable(view.element, False)
            find("main").appendChild(view.element)
            view.refresh()
