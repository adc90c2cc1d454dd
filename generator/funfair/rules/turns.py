"""One turn of any game: spend a chance, make the game's move, draw, award."""

from collections.abc import Callable
from typing import Any, TypedDict

from funfair.rules import chances
from funfair.rules.chances import Purse, Terms
from funfair.rules.prizes import Below, Prize, Share, Win, award, draw, new_win


class Refusal(Exception):
    """The turn did not happen, and nothing was spent."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Move(TypedDict):
    """What a game makes of one chance."""

    shown: dict[str, int]  # what its view needs. A `position` is kept for the next turn
    draw: list[Share]
    extra: int


class Game(TypedDict):
    page: str
    setup: Any
    move: Callable[[Any, int, Below], Move]  # (setup, position, below)


class Player(TypedDict):
    purse: Purse
    positions: dict[str, int]


class Turn(TypedDict):
    shown: dict[str, int]
    extra: int
    win: Win | None
    missed: str | None  # why a draw gave nothing: `luck` or `limit`


def play(
    terms: Terms,
    prizes: dict[str, Prize],
    game: Game,
    player: Player,
    now: int,
    below: Below,
    claim: Callable[[str], bool],
) -> tuple[Player, Turn]:
    """`claim` says whether this player can be given a prize, under its limits."""
    reason = chances.refusal(terms, player["purse"], now)
    if reason:
        raise Refusal(reason)
    page, positions = game["page"], player["positions"].copy()
    move = game["move"](game["setup"], positions.get(page, 0), below)
    if "position" in move["shown"]:
        positions[page] = move["shown"]["position"]

    turn: Turn = {"shown": move["shown"], "extra": move["extra"], "win": None, "missed": None}
    if move["draw"]:
        drawn = draw(move["draw"], below)
        given = None if drawn is None else award(drawn, prizes, claim)
        if given is None:
            turn["missed"] = "luck" if drawn is None else "limit"
        else:
            turn["win"] = new_win(given, prizes[given], page, now, below)
    purse = chances.earn(chances.spend(terms, player["purse"], now), move["extra"])
    return {"purse": purse, "positions": positions}, turn
