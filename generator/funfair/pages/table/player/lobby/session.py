"""A game that the backend runs."""

from collections.abc import Callable
from typing import Any

from browser import window

from funfair.pages.table.player.lobby.socket import Message, Socket
from funfair.pages.table.player.session import Played, Seat
from funfair.pages.table.rules.state import Move, Settings, State
from funfair.player.words import Words
from funfair.rules.turns import Refusal


class RemoteSession:
    def __init__(self, socket: Socket, table: Message, words: Words) -> None:
        self.id = table["id"]
        self.settings: Settings = table["settings"]
        self.looks: Any = table["looks"]
        self.state: State = table["state"]
        self.seats: list[Seat] = []
        self.deadline: float | None = None
        self.on_change: Callable[[Played | None], None] = lambda played: None
        self._socket = socket
        self._words = words
        self._number = 0
        self._seat: int | None = None
        self._asked: Message | None = None  # the move that has had no answer
        self._answer: Any = None
        self.adopt(table)

    async def move(self, move: Move) -> None:
        if self._asked is not None:
            raise Refusal("not_your_turn")
        self._asked = {"table": self.id, "number": self._number, "move": move}
        answer = window.Promise.new(lambda resolve, reject: setattr(self, "_answer", resolve))
        # With no connection it waits for `adopt`.
        self._socket.send("move", **self._asked)
        reason = await answer
        if reason:
            raise Refusal(reason)

    def adopt(self, table: Message) -> None:
        """The whole table, as on rejoining."""
        self._seat = table["seat"]
        self._take_seats(table["seats"])
        self._advance(table, None)
        if self._asked is not None:
            # Under its old number, so it counts once even if the first is still on its way.
            self._socket.send("move", **self._asked)

    def reseat(self, message: Message) -> None:
        self._take_seats(message["seats"])
        self._set_timer(message["seconds_left"])
        self.on_change(None)

    def moved(self, message: Message) -> None:
        if message["number"] == self._number + 1:
            self._advance(
                message, {"seat": message["seat"], "move": message["move"], "events": message["events"]}
            )
        elif message["number"] > self._number:
            # One went missing. Rejoining brings the whole table.
            self._socket.open()

    def settle(self, refusal: str) -> None:
        if self._asked is not None:
            self._asked = None
            self._answer(refusal)

    def _take_seats(self, seats: list[Any]) -> None:
        self.seats = [
            {
                "name": seat["name"] or self._words("table_lobby_bot", number=number + 1),
                "bot": seat["bot"],
                "mine": number == self._seat,
                "away": seat["away"],
            }
            for number, seat in enumerate(seats)
        ]

    def _advance(self, message: Message, played: Played | None) -> None:
        self.state, self._number = message["state"], message["number"]
        self._set_timer(message["seconds_left"])
        if self._asked is not None and self._number > self._asked["number"]:
            overtaken = played is not None and played["move"] != self._asked["move"]
            self.settle("not_your_turn" if overtaken else "")
        self.on_change(played)

    def _set_timer(self, seconds: float | None) -> None:
        self.deadline = None if seconds is None else window.performance.now() + 1000 * seconds
