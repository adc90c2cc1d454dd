"""Fills the `winners` blocks of the page on show, and rolls a list that is longer than its room."""

from typing import Any

import javascript
from browser import aio, document, window

from funfair.player.app import App
from funfair.player.backend import backend_of
from funfair.player.dom import Element, attribute, copy_of, find, find_all
from funfair.player.referee import is_count

BLOCKS = "[data-current] [data-winners]"
# In seconds. A page that is left open asks less and less often.
FIRST_WAIT, LONGEST_WAIT = 60, 900
PAST_THE_CACHES = 12  # after a win, so that the winner finds themselves
ROLL = 3500


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        self._address = backend_of(app.referee).address + "winners"
        self._winners: list[Any] | None = None
        self._version = ""
        self._due, self._wait = 0, FIRST_WAIT
        app.watchers.append(self._look)
        window.addEventListener("funfair:event", lambda event: self._hear(event.detail.name))
        window.setInterval(lambda: self._roll(), ROLL)

    def _hear(self, name: str) -> None:
        if name == "view":
            self._look()
        elif name == "win":
            self._due = min(self._due, window.performance.now() / 1000 + PAST_THE_CACHES)

    def _look(self) -> None:
        self._show()
        now = window.performance.now() / 1000
        is_on_show = find(BLOCKS) is not None and self._app.referee.standing()["season"] == "open"
        if is_on_show and not document.hidden and now >= self._due:
            self._due, self._wait = now + self._wait, min(2 * self._wait, LONGEST_WAIT)
            aio.run(self._fetch())

    async def _fetch(self) -> None:
        """With no token and no header, so that a CDN can answer."""
        try:
            text = await (await window.fetch(self._address)).text()
            self._winners = [each for each in javascript.JSON.parse(text)["winners"] if is_count(each["at"])]
            self._version = text
        except Exception:
            self._version = self._version or "failed"
        self._show()

    def _show(self) -> None:
        for block in find_all(BLOCKS) if self._version else []:
            if getattr(block, "funfairWinners", "") != self._version:
                block.funfairWinners = self._version
                rows = find("ul", block)
                rows.textContent = ""
                for winner in self._winners or []:
                    rows.appendChild(self._row(winner, block))
                state = "failed" if self._winners is None else "listed" if self._winners else "empty"
                block.setAttribute("data-winners", state)
            # Each time, since the list may come before the backend's clock is known.
            for when in find_all("[data-at]", block):
                when.textContent = self._ago(int(attribute(when, "data-at")))

    def _row(self, winner: Any, block: Element) -> Element:
        row = copy_of("winner", block)
        for icon in find_all("[data-icon]", block.querySelector("template[data-template=icons]").content):
            if attribute(icon, "data-icon") == winner["prize"]:
                find(".icon", row).replaceWith(document.importNode(icon.firstElementChild, True))
        if winner["name"]:
            find("[data-slot=name]", row).textContent = winner["name"]
        find("[data-slot=prize]", row).textContent = winner["prize_name"]
        find("[data-slot=when]", row).setAttribute("data-at", winner["at"])
        return row

    def _ago(self, at: int) -> str:
        words, minutes = self._app.words, (self._app.referee.standing()["now"] - at) // 60
        if minutes < 60:
            return words("minutes_ago", number=minutes) if minutes > 1 else words("just_now")
        hours = minutes // 60
        return words("hours_ago", number=hours) if hours < 24 else words("days_ago", number=hours // 24)

    def _roll(self) -> None:
        if document.hidden or window.matchMedia("(prefers-reduced-motion: reduce)").matches:
            return
        for rows in find_all(BLOCKS + " ul"):
            # A tap or the keyboard's focus holds it still.
            if rows.scrollHeight > rows.clientHeight + 1 and not rows.matches(":focus, :hover"):
                self._roll_once(rows)

    def _roll_once(self, rows: Element) -> None:
        first = rows.firstElementChild
        rows.scrollTop = 0
        frames = {"marginTop": ["0", f"-{first.offsetHeight}px"], "opacity": [1, 0]}
        leaving = first.animate(frames, {"duration": 500, "easing": "ease-in-out"})
        leaving.onfinish = lambda event: first.isConnected and rows.appendChild(first)
