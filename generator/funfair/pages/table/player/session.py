"""What the screen asks of a game, whether it is played on this phone or on the backend."""

from collections.abc import Callable
from typing import Any, Protocol, TypedDict

from funfair.pages.table.rules.state import Event, Move, Settings, State


class Seat(TypedDict):
    name: str
    bot: bool  # also while a bot stands in
    mine: bool  # it is played from this phone
    away: bool


class Played(TypedDict):
    seat: int
    move: Move
    events: list[Event]


class Session(Protocol):
    settings: Settings
    looks: Any  # the names and places that the game began with, as `looks()` of the page's model gives them
    state: State  # without its deck
    seats: list[Seat]
    deadline: float | None  # when a bot takes over this turn, by `performance.now()`
    on_change: Callable[[Played | None], None]  # it is given the move that made the change, if one did

    async def move(self, move: Move) -> None:
        """For the seat whose turn it is. Ends once `state` shows it, or raises Refusal."""
