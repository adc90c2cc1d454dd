"""Tells the page around the iframe how tall to make it, and what happens in it."""

from typing import Any

import javascript
from browser import document, window

from funfair.player.app import App
from funfair.player.dom import feature, find, json_in, root

VERSION = 1
# A page fills whatever height it gets, so it asks for a phone's shape.
SHAPE, SHORTEST, TALLEST = 1.85, 600, 720
# Parts of a page grow with the frame, so an overflow may never quite go away.
MOST_GROWTHS, ROOM = 6, 24
# A new height can bring or remove the parent's scrollbar, which must not count as a new width.
SCROLLBAR = 40
SETTLE = 150


class Service:
    def __init__(self, app: App) -> None:
        if feature(window, "funfairTell") is None:
            return
        plan = json_in("embed")
        self._campaign = plan["campaign"]
        # Where the browser names the parent, the others are left out: each would log an error.
        around = feature(window.location, "ancestorOrigins")
        known = "null" if around is None else around.item(0)
        self._origins = [origin for origin in plan["origins"] if known in ("null", origin)]
        self._width = self._height = self._told = self._growths = self._timer = 0
        app.history.is_borrowed = True
        window.addEventListener("funfair:event", lambda event: self._happened(event.detail))
        window.addEventListener("resize", lambda event: self._measure_soon())
        document.addEventListener("click", lambda event: self._measure_soon())
        watcher = window.MutationObserver.new(lambda *_: self._reveal_dialog())
        watcher.observe(document.body, {"childList": True})
        if root.hasAttribute("data-consent"):
            self._tell("consent", {})

    def _happened(self, detail: Any) -> None:
        event = javascript.JSON.parse(window.JSON.stringify(detail))
        if not root.hasAttribute("data-test"):
            self._tell("event", {"event": event})
        if event["name"] == "view":
            self._width = 0
        self._measure_soon()

    def _reveal_dialog(self) -> None:
        if find("[role=dialog]") is not None:
            self._tell("dialog", {})

    def _measure_soon(self) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(lambda: self._measure(), SETTLE)

    def _measure(self) -> None:
        """For one page at one width, the height only grows, and only so often."""
        width = int(window.innerWidth)
        if not width:
            return
        if not self._width or abs(width - self._width) > SCROLLBAR:
            self._width, self._growths = width, 0
            self._height = max(SHORTEST, min(TALLEST, int(width * SHAPE)))
        scroll = find("[data-current] .scroll")
        overflow = 0 if scroll is None else int(scroll.scrollHeight - scroll.clientHeight)
        # A page's own content fills the frame however tall it is, so blocks below it scroll inside.
        opening = find("[data-current] .opening")
        if opening is not None:
            overflow = int(opening.offsetHeight - scroll.clientHeight)
        needed = int(window.innerHeight) + overflow
        if overflow > 0 and needed > self._height and self._growths < MOST_GROWTHS:
            self._height = needed + ROOM
            self._growths += 1
        if self._height != self._told:
            self._told = self._height
            self._tell("height", {"height": self._height})

    def _tell(self, kind: str, details: dict[str, Any]) -> None:
        message = {"funfair": VERSION, "campaign": self._campaign, "type": kind, **details}
        for origin in self._origins:
            window.funfairTell(javascript.JSON.stringify(message), origin)
