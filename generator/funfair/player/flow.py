"""Which page is on show, and which wait hidden beneath it."""

from collections.abc import Callable
from typing import Any

from browser import aio, document, window

from funfair.player.dom import emit, find, flag, notice, reachable, root
from funfair.player.history import History
from funfair.player.motion import sleep
from funfair.player.page_loader import PageLoader
from funfair.player.retry import Retry
from funfair.player.view import View
from funfair.player.words import Words

# The player is waiting for this page, so the delay does not grow.
IMPATIENT_RETRY = 1000


class Flow:
    def __init__(self, loader: PageLoader, first: View, history: History, words: Words) -> None:
        self.history = history
        self.current: View | None = None
        # Given the page that an address asks for, or None, says which to show. None is the first.
        self.redirect: Callable[[str | None], str | None] = lambda page: page
        # Gives the screen that takes a page's place, while that page is shut.
        self.stand_in: Callable[[str], View | None] = lambda page: None
        self.loader = loader
        self._first = first
        self._words = words
        self._mounted: list[View] = []
        self._wanted: str | None = None
        self._previous = ""
        self._turns = 0

    async def start(self) -> None:
        document.addEventListener("visibilitychange", lambda event: self._tab_changed())
        self._mount(self._first)
        await self._follow_entry(None)
        aio.run(self._first.load())

    def has(self, page: str | None) -> bool:
        return page is not None and page in self.loader

    async def go(self, page: str, replace: bool = False, note: dict[str, str] | None = None) -> None:
        """The `note` stays with the page's entry in the history."""
        if page != self._wanted or note:
            allowed = self.redirect(page) or page
            record = self.history.replace if replace or allowed == self.history.page else self.history.push
            await self._show(allowed, lambda: record(allowed, note or {}))

    async def back_to(self, pages: list[str]) -> None:
        """To whichever of these the player came from, or else the first. It is a step back, as by Back."""
        behind = [page for page in [*self.history.trail[:-1], self._previous] if page in pages]
        page = behind[-1] if behind else pages[0]
        allowed = self.redirect(page) or page
        if allowed != self._wanted:
            await self._show(allowed, lambda: self.history.return_to(allowed, self._is_closed))

    async def show_again(self) -> None:
        """The page on show has opened or shut."""
        if self.current is not None and self.current.id == self._wanted:
            await self._show(self.current.id, lambda: None)

    def refresh(self) -> None:
        for view in self._mounted:
            view.refresh()

    def _is_closed(self, page: str) -> bool:
        return not self.has(page) or self.redirect(page) != page

    def follow(self, direction: int) -> None:
        """The player has gone to another entry of the history."""
        page, here = self.history.page or "", self._wanted
        if direction and here and (self.redirect(page) == here or (direction < 0 and self._is_closed(page))):
            self.history.pass_over(here, direction)
        else:
            aio.run(self._follow_entry(self._first.id))

    async def _follow_entry(self, otherwise: str | None) -> None:
        asked = self.history.page if self.has(self.history.page) else otherwise
        page = self.redirect(asked) or self._first.id
        if page == (self.history.page if self.history.trail else asked or self._first.id):
            await self._show(page, lambda: self.history.stay(page))
        else:
            await self._show(page, lambda: self.history.replace(page, {}))

    async def _show(self, page: str, record: Callable[[], Any]) -> None:
        self._wanted = page
        view = self.stand_in(page) or self.loader.ready(page)
        while view is None:
            flag(root, "data-waiting", True)
            view = await self.loader.load(page)
            if view is None and self._wanted == page:
                if self.loader.outdated and self.current is not None:
                    break
                notice(self._words("page_failed"))
                await sleep(IMPATIENT_RETRY)
            if self._wanted != page:
                return
        # Not a coroutine of the history's: most pages must turn within the tap.
        moving = record()
        while moving is not None:
            await moving
            if self._wanted != page:
                return
            moving = record()
        if view is None:
            # The new entry page knows the new names. It has no current page, so this can't loop.
            window.location.reload()
            return
        flag(root, "data-waiting", False)
        notice("")
        if view is not self.current:
            self._turn_to(view)

    def _turn_to(self, view: View) -> None:
        old, self.current = self.current, view
        self._turns += 1
        if not self._mount(view):
            view.refresh()
        for other in self._mounted:
            flag(other.element, "data-current", other is view)
            flag(other.element, "data-leaving", other is old)
            flag(other.element, "data-entering", False)
            reachable(other.element, other is view)
        if old is not None:
            self._previous = old.id
            old.run(False)
            old.leave()
            flag(root, "data-turned", True)
            view.element.setAttribute("data-entering", view.built["transition"])
        view.run(not document.hidden)
        emit("view", {"page": view.id})
        view.enter()
        aio.run(self._settle(view, old is not None))

    async def _settle(self, view: View, turned: bool) -> None:
        turn = self._turns
        if turned:
            await view.transition()
        if turn != self._turns:
            return
        for other in list(self._mounted):
            flag(other.element, "data-leaving", False)
            flag(other.element, "data-entering", False)
            if other is not view and other.id not in view.built["follows"]:
                self._mounted.remove(other)
                other.unmount()
        if turned and find("[role=dialog]") is None:
            # A type's own markup may have no heading, or one that takes no focus.
            heading = find("h1", view.element)
            start = view.element if heading is None else heading
            start.tabIndex = -1
            start.focus({"preventScroll": True})
        view.arrive()
        # Only now, so that a transition has the phone to itself.
        for page in view.built["follows"]:
            aio.run(self._preload(page, turn))
        if view.built["moves_on_after"] and view.built["next"] is not None:
            await sleep(view.built["moves_on_after"])
            if turn == self._turns:
                # In its place in the history, or Back would land here and be sent forward again.
                await self.go(view.built["next"], replace=True)

    async def _preload(self, page: str, turn: int) -> None:
        retry = Retry(500, 30_000)
        while turn == self._turns:
            view = await self.loader.load(page)
            if view is not None:
                if turn == self._turns:
                    self._mount(self.stand_in(page) or view)
                return
            await sleep(retry.delay())

    def _mount(self, view: View) -> bool:
        if view in self._mounted:
            return False
        self._mounted.append(view)
        if not view.element.isConnected:
            reachable(view.element, False)
            find("main").appendChild(view.element)
        view.mount()
        return True

    def _tab_changed(self) -> None:
        if self.current is not None:
            self.current.run(not document.hidden)
