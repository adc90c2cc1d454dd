"""What a view may ask of a referee."""

from typing import Protocol, TypedDict

from funfair.rules.prizes import Win
from funfair.rules.turns import Game, Reward, Turn


class Standing(TypedDict):
    season: str
    chances: int
    renews: int | None
    positions: dict[str, int]


class Referee(Protocol):
    async def play(self, game: Game) -> Turn:
        """Decides a turn and stores it, or raises Refusal."""

    async def reward(self, reward: Reward) -> Turn:
        """The same for a reward, which costs no chance."""

    def standing(self) -> Standing: ...

    def wins(self) -> list[Win]: ...

    def unseen(self) -> list[Win]:
        """Wins that were stored but never shown, as after a reload in mid-turn."""

    def seen(self, win: Win) -> None: ...
