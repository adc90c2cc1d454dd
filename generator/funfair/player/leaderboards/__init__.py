"""Leaderboards on the phone. The backend is asked only when a board is opened, or a round has ended."""

from typing import Any

from browser import aio, window

from funfair.player.app import App
from funfair.player.backend import Answer, backend_of
from funfair.player.dom import Element, attribute, copy_of, emit, find, find_all, flag, json_in
from funfair.player.leaderboards.naming import Naming
from funfair.player.leaderboards.news import News
from funfair.player.leaderboards.sheet import Sheet, hint
from funfair.player.network import Unavailable
from funfair.player.remote.account import Replaced
from funfair.rules.turns import Refusal

TICK = 1000  # while a board is open


class Service:
    def __init__(self, app: App) -> None:
        self._app, self._backend = app, backend_of(app.referee)
        data = json_in("leaderboards")
        self._periods: dict[str, str] = data["periods"]  # by page
        self._known: dict[str, Answer] = {}  # by page
        self._asked: dict[str, int] = {}  # how often, so that a slow answer can't replace a newer one
        self._sheet: Sheet | None = None
        self._timer = 0
        self._naming = Naming(app, self._renamed)
        self._news = News(app, data["cards"])
        app.actions["leaderboard"] = lambda button: self.open(attribute(button, "data-board"))
        app.actions["leaderboard-tab"] = lambda button: self._turn_to(attribute(button, "data-tab"))
        app.actions["leaderboard-retry"] = lambda button: self._retry()
        app.actions["leaderboard-name"] = self._ask_name
        app.watchers.append(self._keep_time)
        window.addEventListener("funfair:event", lambda event: self._heard(event.detail))

    def open(self, page: str, tab: str = "now") -> None:
        veil = copy_of("leaderboard:" + page)
        self._sheet = Sheet(self._app, veil, page)
        self._sheet.turn_to(tab)
        self._sheet.show(self._known.get(page))
        self._app.dialogs.show(veil)
        emit("leaderboard", {"page": page})
        aio.run(self._fetch(page))
        self._timer = window.setTimeout(lambda: self._keep_time(), TICK)

    def _turn_to(self, tab: str) -> None:
        if self._sheet is not None:
            self._sheet.turn_to(tab)

    def _retry(self) -> None:
        if self._sheet is not None:
            self._sheet.show(None)
            aio.run(self._fetch(self._sheet.page))

    def _heard(self, event: Any) -> None:
        if event.name == "score" and event.page in self._periods:
            # What is known is from before this round.
            self._known.pop(event.page, None)
            self._show(event.page)
            aio.run(self._fetch(event.page, is_result=True))
        elif event.name == "view" and event.page in self._known:
            self._show(event.page)

    def _keep_time(self) -> None:
        """A rank lasts only as long as its period."""
        now, sheet = self._app.referee.standing()["now"], self._sheet
        is_open = sheet is not None and sheet.element.isConnected
        for page, board in list(self._known.items()):
            if board["ends"] and board["now"] < board["ends"] <= now:
                del self._known[page]
                self._show(page)
                if sheet is not None and is_open and sheet.page == page:
                    aio.run(self._fetch(page))
        window.clearTimeout(self._timer)
        if sheet is not None and is_open:
            sheet.keep_time()
            self._timer = window.setTimeout(lambda: self._keep_time(), TICK)

    async def _fetch(self, page: str, is_result: bool = False) -> None:
        asked = self._asked[page] = self._asked.get(page, 0) + 1
        try:
            board = await self._ask("leaderboards/" + window.encodeURIComponent(page))
        except (Refusal, Replaced, Unavailable):
            board = {}
        if asked != self._asked[page]:
            return
        if "top" not in board:
            if self._sheet is not None and self._sheet.page == page and page not in self._known:
                self._sheet.fail()
            return
        self._known[page] = board
        self._show(page)
        if is_result and board.get("you"):
            emit("rank", {"page": page, **board["you"]})
        await self._news.look_for(page, board)

    async def _ask(self, route: str) -> Answer:
        try:
            return await self._backend.ask(route, None)
        except Refusal as refusal:
            if refusal.reason != "sign_in_required":
                raise
        return await self._backend.ask_as_nobody(route)

    def _show(self, page: str) -> None:
        board, words = self._known.get(page), self._app.words
        own = board and board.get("you")
        if self._sheet is not None and self._sheet.page == page:
            self._sheet.show(board)
        for badge in find_all(f'.ranks-button[data-board="{page}"] [data-own-rank]'):
            flag(badge, "hidden", not own)
            badge.textContent = words("rank_badge", rank=own["rank"]) if own else ""
        for line in find_all(f'[data-rank-of="{page}"]'):
            place = words("rank_in_" + self._periods[page], rank=own["rank"]) if own else words("leaderboard")
            find("[data-slot=place]", line).textContent = place
            find("[data-slot=hint]", line).textContent = hint(self._app, board) if board else ""
            flag(find(".rank-sign", line), "hidden", not (board and own and not board.get("named")))

    def _ask_name(self, button: Element) -> None:
        page = attribute(button, "data-board")
        board = self._known.get(page, {})
        self._naming.open(page, board.get("name") or "", bool(board.get("named")))

    def _renamed(self, page: str, name: str, is_waiting: bool) -> None:
        for each, board in self._known.items():
            board.update(name=name, named=True)
            for period in (board, board.get("last") or {}):
                if period.get("you") and period["you"]["rank"] <= len(period["top"]):
                    period["top"][period["you"]["rank"] - 1]["name"] = name
            self._show(each)
        if is_waiting:
            self.open(page)
