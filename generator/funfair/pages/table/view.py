"""The table game's page: its start screen, then a session on the game's screen."""

from typing import Any

from browser import aio

from funfair.kit.view import Element, View, copy_of, enable, find, flag
from funfair.pages.table.player.alone import Alone, new_match
from funfair.pages.table.player.alone_record import Match, Record
from funfair.pages.table.player.alone_rewards import Rewards
from funfair.pages.table.player.coach import Coach
from funfair.pages.table.player.lobby import Lobby
from funfair.pages.table.player.screen import Screen
from funfair.pages.table.player.session import Played, Seat, Session, settings_for
from funfair.pages.table.player.start import Start
from funfair.player.app import App
from funfair.player.dom import emit


class CoachedScreen(Screen):
    """Whoever shows a game on it, here or in the lobby, gets the coach and loses the start screen."""

    def __init__(self, app: App, element: Element, data: Any) -> None:
        super().__init__(app, element, data)
        self.coach = Coach(element, app.storage, data["words"])
        self._start_screen = find(".table-start", element)

    def show(self, session: Session) -> None:
        super().show(session)
        flag(self._start_screen, "hidden", True)
        self.coach.follow(session)

    def hide(self) -> None:
        self.coach.follow(None)
        super().hide()
        flag(self._start_screen, "hidden", False)


class Page(View):
    def prepare(self) -> None:
        self.data = {**self.data, "words": self.words}
        app, element, data = self.app, self.element, self.data
        self._record = Record(app.storage, self.id)
        self._start = Start(element, self.words)
        self._screen = CoachedScreen(app, element, data)
        self._rewards = Rewards(app, element, self._record, data, self._screen.reading)
        self._session: Alone | None = None
        self._next_seats: list[Seat] = []  # of the game that waits for the stored one to be given up
        self._lobby = Lobby(app, element, data, self._screen, self.built["later"])

    def marks(self) -> list[list[Any]]:
        return [[".table-start", "data-stored", "true" if self._record.place() else "false", None]]

    def refresh(self) -> None:
        super().refresh()
        enable(find("[data-action=play]", self.element), True)
        if self._session is not None:
            self._session.run(self._running and self._is_open())
            if self._running:
                self._session.catch_up()

    def run(self, on: bool) -> None:
        super().run(on)
        self.refresh()

    def enter(self) -> None:
        aio.run(self._rewards.claim())
        seated = self.app.storage.part("lobby", dict).get(self.id)
        if seated and self.app.referee.backend and self._session is None and self._is_open():
            self._lobby.open()

    async def act(self, action: str, button: Element) -> None:
        if action == "play":
            self._play()
        elif action == "table-new":
            self._offer(self._start.against_bots())
        elif action == "table-friends":
            self.app.dialogs.show(self._start.sheet())
        elif action == "table-friends-start":
            seats = self._start.friends()
            if seats is not None:
                self._offer(seats)
        elif action == "table-give-up":
            emit("table_end", {"page": self.id, "outcome": "gave_up"})
            self._begin(self._next_seats)
        elif action == "table-help":
            self.app.dialogs.show(copy_of("table-help", self.element))
        elif action == "table-online":
            self._lobby.open()
        elif self._screen.coach.act(action):
            self.app.dialogs.close()
        elif not self._start.change(action, button):
            await super().act(action, button)

    def _is_open(self) -> bool:
        return self.app.referee.standing()["season"] == "open"

    def _play(self) -> None:
        # The boot script set these when it kept an early tap.
        flag(self.element, "data-playing", False)
        flag(self.element, "data-turn", False)
        if self._session is not None or self.element.hasAttribute("data-in-lobby") or not self._is_open():
            return
        stored, match = self._record.place(), self._record.match()
        if match is not None:
            self._sit(match)
        else:
            self._begin(self._start.against_bots())
            if stored:
                self.app.dialogs.show(copy_of("table-lost", self.element))

    def _offer(self, seats: list[Seat]) -> None:
        if self._record.place():
            self._next_seats = seats
            self.app.dialogs.show(copy_of("table-give-up", self.element))
        else:
            self._begin(seats)

    def _begin(self, seats: list[Seat]) -> None:
        self.app.dialogs.close()
        if self._is_open():
            match = new_match(settings_for(self.data, len(seats)), self.data["looks"], seats)
            self._record.begin(match)
            bots = len([seat for seat in seats if seat["bot"]])
            emit("table_start", {"page": self.id, "seats": len(seats), "bots": bots})
            if self.app.referee.backend:
                self.app.referee.backend.count_game(match["id"])
            self._sit(match)

    def _sit(self, match: Match) -> None:
        if self._session is not None:
            self._session.close()
        session = self._session = Alone(self._record, match, self._stand_up)
        self._screen.on_leave = self._stand_up
        self._screen.on_again = lambda: self._offer(session.seats)
        self._screen.show(session)
        self.app.history.opened("table:" + self.id, 1, self._stand_up, self.id)
        session.watchers.append(lambda played: self._moved(session, played))
        self.app.keep_snapshot()
        self.refresh()

    def _stand_up(self) -> None:
        """Back to the start screen. The game stays stored."""
        if self._session is not None:
            self._session.close()
            self._session = None
            self._screen.hide()
            self.app.history.opened("table:" + self.id, 0, self._stand_up)
            self.app.keep_snapshot()
            self.refresh()
            find("[data-action=play]", self.element).focus()

    def _moved(self, session: Alone, played: Played | None) -> None:
        if played is not None and session.state["phase"] == "over":
            won = not session.seats[session.state["ranking"][0]]["bot"]
            emit("table_end", {"page": self.id, "outcome": "won" if won else "lost"})
            self.app.keep_snapshot()
            aio.run(self._rewards.claim())
