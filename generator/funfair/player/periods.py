"""Keeps the prizes on show, and the rules sheet, true to the period that each named draw is in."""

from browser import window

from funfair.player.app import LONGEST_WAIT, App
from funfair.player.dom import Element, attribute, find, find_all, flag, json_in
from funfair.rules.windows import holds


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        plan = json_in("periods")
        self._prizes: dict[str, list[list[str]]] = plan["draws"]  # at the usual odds, then in each period
        self._pages: dict[str, dict[str, list[str]]] = plan["pages"]
        self._timer = 0
        app.watchers.append(self._show)
        # A page that is mounted later is marked before it is painted.
        window.MutationObserver.new(lambda *_: self._show()).observe(find("main"), {"childList": True})

    def _show(self) -> None:
        now = self._app.referee.standing()["now"]
        current = {name: self._period(name, now) for name in self._prizes}
        for page in find_all("[data-page]"):
            # A turn that was decided in the last period must not stop on a stamp.
            if attribute(page, "data-page") in self._pages and not page.hasAttribute("data-turn"):
                self._mark(page, current)
        sheet = find('template[data-template="rules"]')
        for table in find_all("[data-period]") + (
            [] if sheet is None else find_all("[data-period]", sheet.content)
        ):
            name = attribute(table, "data-draw")
            flag(table, "data-now", str(current[name]) == attribute(table, "data-period"))
        self._wake_at_next_change(now)

    def _period(self, name: str, now: int) -> int:
        """From 1, or 0 for the usual odds."""
        terms = self._app.terms
        for index, period in enumerate(terms["draws"][name]["periods"]):
            if holds(period["window"], terms["zone"], now):
                return index + 1
        return 0

    def _mark(self, page: Element, current: dict[str, int]) -> None:
        uses = self._pages[attribute(page, "data-page")]
        ever = [prize for name in uses["draws"] for prizes in self._prizes[name] for prize in prizes]
        now = uses["always"] + [
            prize for name in uses["draws"] for prize in self._prizes[name][current[name]]
        ]
        flag(page, "data-special", any(current[name] for name in uses["draws"]))
        for offer in find_all("[data-offers]", page):
            prizes = attribute(offer, "data-offers").split()
            flag(offer, "data-resting", all(prize in ever and prize not in now for prize in prizes))

    def _wake_at_next_change(self, now: int) -> None:
        """The app's own clock calls back before a distant one."""
        window.clearTimeout(self._timer)
        spans = [
            period["window"] for name in self._prizes for period in self._app.terms["draws"][name]["periods"]
        ]
        edges = [edge for span in spans for edge in (span["starts"], span["ends"]) if edge]
        waits = [edge - now for edge in edges if 0 < edge - now <= LONGEST_WAIT]
        if waits:
            self._timer = window.setTimeout(
                lambda: self._show(), 1000 * min(waits) - window.Date.now() % 1000
            )
