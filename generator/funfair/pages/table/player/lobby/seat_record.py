"""What the phone remembers of the table that it is at, so that a reload loses neither seat nor prize."""

from typing import Any

from browser import aio

from funfair.kit.view import Turn, View
from funfair.pages.table.player.lobby.socket import Message
from funfair.pages.table.player.screen.winnings import Winnings
from funfair.player.backend import backend_of
from funfair.player.referee import is_win


class SeatRecord:
    """It is in the record at `lobby`, by page. A page that finds one opens the lobby by itself."""

    def __init__(self, page: View, winnings: Winnings) -> None:
        self._app, self._page, self._winnings = page.app, page.id, winnings
        self._told: list[str] = []  # on this visit, which may outlast the record

    def take(self) -> None:
        """It lists the wins and rewards that the player knows of. Any other has come from the table."""
        if self._known() is None:
            self._write([win["id"] for win in self._app.referee.wins()])

    def give_up(self) -> None:
        if self._known() is not None:
            self._write(None)

    async def reward(self, reward: Message) -> None:
        """The backend repeats it to a phone that rejoins."""
        referee = self._app.referee
        if self._is_news(reward["win"]["id"] if is_win(reward["win"]) else reward["id"]):
            turn = backend_of(referee).turn_of(reward)
            aio.run(self._winnings.announce(turn, reward["id"].rpartition(":")[2]))
        await referee.sync()

    async def catch_up(self) -> None:
        """Shows what was won while the phone was away, even if the table has been cleared since."""
        known = self._known()
        if known is not None:
            await self._app.referee.sync()
            for win in self._app.referee.wins():
                if win["page"] == self._page and win["id"] not in known and self._is_news(win["id"]):
                    turn: Turn = {"shown": {}, "extra": 0, "win": win, "missed": None}
                    aio.run(self._winnings.announce(turn, "playing"))

    def _is_news(self, name: str) -> bool:
        """It is news only once."""
        known = self._known()
        if name in self._told or name in (known or []):
            return False
        self._told.append(name)
        if known is not None:
            self._write([*known, name])
        return True

    def _known(self) -> list[Any] | None:
        kept = self._app.storage.part("lobby", dict).get(self._page)
        known = kept.get("known") if isinstance(kept, dict) else None
        return known if isinstance(known, list) else None

    def _write(self, known: list[Any] | None) -> None:
        kept = None if known is None else {"known": known}
        self._app.storage.write({"lobby": {**self._app.storage.part("lobby", dict), self._page: kept}})
