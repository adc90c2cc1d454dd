"""Shows a countdown in the place of a shut page, and opens and shuts pages as the referee's clock goes."""

from typing import Any

from browser import aio, window

from funfair.player.app import App
from funfair.player.dom import attribute, copy_of, find, find_all, flag, json_in
from funfair.player.view import View
from funfair.rules.openings import is_open, next_edge, opening
from funfair.rules.zones import DAY, local

# The referee's seconds don't begin when the phone's do.
GLANCE = 250
# A phone that sleeps stops its timers.
LONGEST_WAIT = 30
IN_USE = "[data-turn], [data-new-result]"


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        self._pages: dict[str, Any] = json_in("openings")
        self._screens: dict[str, ShutPage] = {}
        self._timer = 0
        self._steady: list[Any] = [None, 0, 0]  # for these windows, nothing changes from a second to another
        self._turning = False
        app.flow.stand_in = self._stand_in
        app.watchers.append(self._follow)
        window.addEventListener("funfair:event", lambda event: self._look_in(0))

    def _stand_in(self, page: str) -> "ShutPage | None":
        app = self._app
        if page not in self._pages or holds_now(app, page) or self._is_unfinished(page):
            return None
        if page not in self._screens:
            self._screens[page] = ShutPage(app, page, self._pages[page])
        return self._screens[page]

    def _is_unfinished(self, page: str) -> bool:
        """A player may finish the turn, the round or the shared game that they are in."""
        app, current = self._app, self._app.flow.current
        if current is not None and current.id == page and current.element.matches(IN_USE):
            return True
        backend, part = app.referee.backend, self._pages[page]["unfinished"]
        if part == "rounds" and backend is not None:
            return page in backend.state.get(part, {})
        return bool(part and app.storage.part(part, dict).get(page))

    def _look_in(self, milliseconds: int) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(lambda: self._look(), milliseconds)

    def _look(self) -> None:
        if self._steady[1] <= self._app.referee.standing()["now"] < self._steady[2]:
            self._follow()
        else:
            self._app.refresh()

    def _follow(self) -> None:
        app, current = self._app, self._app.flow.current
        now, windows = app.referee.standing()["now"], app.terms.get("windows", {})
        if self._steady[0] is not windows or not self._steady[1] <= now < self._steady[2]:
            edge = next_edge([each for listed in windows.values() for each in listed], app.terms["zone"], now)
            self._steady = [windows, now, edge or now + DAY]
        wait = min(self._steady[2] - now - 1, LONGEST_WAIT)
        if current is not None and current.id in self._pages:
            screen = app.flow.stand_in(current.id)
            if screen is current:
                current.refresh()
            elif screen is not None or isinstance(current, ShutPage):
                aio.run(self._turn())
            if not holds_now(app, current.id):
                wait = 0
        self._look_in(max(GLANCE, 1000 * wait))

    async def _turn(self) -> None:
        if not self._turning:
            self._turning = True
            try:
                await self._app.flow.show_again()
            finally:
                self._turning = False


class ShutPage(View):
    def __init__(self, app: App, page: str, plan: dict[str, Any]) -> None:
        # The boot script may have shown it already.
        element = find(f'[data-shut][data-page="{page}"]')
        built: Any = {
            "id": page,
            "data": plan,
            "next": plan["next"],
            "words": {},
            "layers": [],
            "follows": [],
            "transition": "fade",
            "moves_on_after": None,
        }
        super().__init__(app, copy_of("shut:" + page) if element is None else element, built)
        self._drawn = 0

    def enter(self) -> None:
        flow, onward = self.app.flow, find("[data-action=next]", self.element)
        if onward is not None:
            # A quiz leads back to its first unanswered question.
            flag(onward, "hidden", flow.redirect(self.data["next"]) == self.id)
        back, behind = find("[data-previous]", self.element), self.app.history.trail[:-1]
        if back is not None:
            back.setAttribute("data-to", "".join(behind[-1:]))
            flag(back, "hidden", not behind)
        # Now, so that nobody waits for it when it opens.
        aio.run(flow.loader.load(self.id))

    def refresh(self) -> None:
        terms, now = self.app.terms, self.app.referee.standing()["now"]
        if now == self._drawn or holds_now(self.app, self.id):
            return
        self._drawn = now
        before = None if self.data["outlasts"] else terms["ends"]
        opens = opening(terms["windows"][self.id], terms["zone"], now, before)
        self.element.setAttribute("data-shut", "for-good" if opens is None else "for-now")
        if opens is None:
            return
        find("[data-opens-at]", self.element).textContent = zoned_time(self.app, opens)
        wait = opens - now
        figures = (wait // DAY, wait // 3600 % 24, wait // 60 % 60, wait % 60)
        for element, figure in zip(find_all("[data-figure]", self.element), figures, strict=True):
            element.textContent = f"{figure:02}"
            label = element.nextElementSibling
            label.textContent = attribute(label, "data-one" if figure == 1 else "data-other")


def holds_now(app: App, name: str) -> bool:
    """Whether that page or reward is open, by the referee's clock."""
    return is_open(app.terms.get("windows", {}).get(name), app.terms["zone"], app.referee.standing()["now"])


def zoned_time(app: App, second: int) -> str:
    """On the campaign's wall clock, which is the one that its posters and its rules name."""
    date, words = window.Date.new(1000 * local(app.terms["zone"], second)), app.words
    month = words("months").split()[date.getUTCMonth()]
    day = words("date", day=date.getUTCDate(), month=month, year=date.getUTCFullYear())
    return words("date_time", date=day, clock=date.toISOString()[11:16])
