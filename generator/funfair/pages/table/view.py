"""The table game's page: its start screen, then a session on the game's screen."""

from typing import Any

from browser import aio

from funfair.kit.view import Element, View, copy_of, enable, find, flag
from funfair.pages.table.player.alone import Alone, new_match
from funfair.pages.table.player.alone_record import Match, Record
from funfair.pages.table.player.alone_rewards import Rewards
from funfair.pages.table.player.screen import Screen
from funfair.pages.table.player.session import Seat
from funfair.pages.table.player.start import Start
from funfair.player import network
from funfair.player.dom import emit, notice
from funfair.player.view import loaded

VISIT = "funfair.pages.table.player.lobby.visit"


class Page(View):
    def prepare(self) -> None:
        self._record = Record(self.app.storage, self.id)
        self._start = Start(self)
        self._screen = Screen(self)
        self._rewards = Rewards(self, self._record, self._screen.winnings)
        self._session: Alone | None = None
        self._next_seats: list[Seat] = []  # of the game that waits for the stored one to be given up
        self._visit: Any = None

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
            aio.run(self._open_lobby())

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
            aio.run(self._open_lobby())
        elif self._screen.coach.act(action):
            self.app.dialogs.close()
        elif not self._start.change(action, button):
            await super().act(action, button)

    def _is_open(self) -> bool:
        return self.app.referee.standing()["season"] == "open"

    async def _open_lobby(self) -> None:
        if self._visit is None:
            if self.element.hasAttribute("data-in-lobby"):
                return  # its script is on its way
            flag(self.element, "data-in-lobby", True)
            notice("")
            try:
                await network.in_time(network.attach(self.built["later"][VISIT]))
            except network.Unavailable:
                notice(self.words("table_lobby_no_other"))
                return
            finally:
                flag(self.element, "data-in-lobby", False)
            self._visit = loaded(VISIT).Visit(self, self._screen)
        self._visit.open()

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
            own = next(each for each in self.data["by_seats"] if each["seats"] == len(seats))
            settings: Any = {**self.data["shared"], **own}
            match = new_match(settings, self.data["looks"], seats)
            self._record.begin(match)
            bots = len([seat for seat in seats if seat["bot"]])
            emit("table_start", {"page": self.id, "seats": len(seats), "bots": bots})
            if self.app.referee.backend:
                self.app.referee.backend.count_game(match["id"])
            self._sit(match)

    def _sit(self, match: Match) -> None:
        if self._session is not None:
            self._session.run(False)
        self._session = Alone(self._record, match, self._ended, self._stand_up)
        self._screen.show(self._session, self._stand_up, lambda: self._offer(match["seats"]))
        self.app.history.opened("table:" + self.id, 1, self._stand_up, self.id)
        self.app.keep_snapshot()
        self.refresh()

    def _stand_up(self) -> None:
        """Back to the start screen. The game stays stored."""
        if self._session is not None:
            self._session.run(False)
            self._session = None
            self._screen.hide()
            self.app.history.opened("table:" + self.id, 0, self._stand_up)
            self.app.keep_snapshot()
            self.refresh()
            find("[data-action=play]", self.element).focus()

    def _ended(self, won: bool) -> None:
        emit("table_end", {"page": self.id, "outcome": "won" if won else "lost"})
        self.app.keep_snapshot()
        aio.run(self._rewards.claim())
