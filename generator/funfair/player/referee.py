"""What a view may ask of a referee."""

from typing import TYPE_CHECKING, Any, Protocol, TypedDict

from funfair.rules.prizes import Win
from funfair.rules.turns import Reward, Turn

if TYPE_CHECKING:
    from funfair.player.backend import Backend
    from funfair.rules.rounds import OpenView


class BuiltGame(TypedDict):
    """A game as the build describes it."""

    page: str
    setup: Any
    rules: str  # their module, which the page has only if the device is the referee
    version: str  # differs whenever its setup or its type's version does
    prizes: list[str]  # all that can be won, fallbacks too
    gives_more: bool  # than its prizes: chances, points or a milestone


class Standing(TypedDict):
    season: str
    chances: int
    plays: int
    points: int
    cards: dict[str, int]  # in hand, by prize
    got: dict[str, int]  # how often each card, prize of points and offer has been had
    renews: int | None
    positions: dict[str, int]
    now: int  # by the referee's clock
    known: bool  # false while the chances and positions are still to come
    gone: list[str]  # the prizes that have run out
    later: list[str]  # those of them that a later day brings back
    paused: bool  # and otherwise open


class Record(Protocol):
    """What the device keeps for the player."""

    def part(self, name: str, kind: type) -> Any: ...

    def write(self, parts: dict[str, Any]) -> None: ...


class Rounds(Protocol):
    """One page's rounds. Each step is stored before it is given, or else raises Refusal."""

    async def begin(self) -> Turn: ...

    async def act(self, round_id: str, sent: Any) -> Turn: ...

    def current(self) -> "OpenView | None": ...

    def began_here(self, round_id: str) -> bool:
        """Whether it was this device that spent the chance."""

    def best(self) -> int | None:
        """The player's highest score on the page."""


class Referee(Protocol):
    record: Record
    backend: "Backend | None"

    async def start(self) -> None:
        """Learns how the player stands, or soon stops waiting for that."""

    async def sync(self) -> None:
        """Learns what has changed elsewhere."""

    async def play(self, game: BuiltGame) -> Turn:
        """Decides a turn and stores it, or raises Refusal."""

    async def reward(self, reward: Reward) -> Turn:
        """The same for a reward, which costs no chance."""

    def rounds(self, game: BuiltGame) -> Rounds:
        """Its code comes with the game's page."""

    def standing(self) -> Standing: ...

    def wins(self) -> list[Win]:
        """With those that a link has brought here."""

    def listed(self, name: str) -> list[Any]:
        """The player's own `wins`, or the ids of their `rewards`, `forms` or `claims`."""


def with_ran_out(turn: Turn, prizes: list[str]) -> Turn:
    """The rules know only that a prize could not be given. A referee knows which were gone."""
    turn["ran_out"] = prizes
    if turn["missed"] and prizes:
        turn["missed"] = "gone"
    return turn


def wins_of(turn: Any) -> list[Win]:
    """Of a turn, or of a backend's answer."""
    return turn.get("wins") or ([turn["win"]] if turn.get("win") else [])


def is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 1 << 32


def counts(stored: Any) -> dict[str, int]:
    """Those of a stored mapping that are sound."""
    pairs = stored.items() if isinstance(stored, dict) else ()
    return {name: value for name, value in pairs if is_count(value)}


def points_in(stored: dict[str, Any]) -> int:
    points = stored.get("points")
    return points if type(points) is int and points > 0 else 0


def is_win(win: Any) -> bool:
    return (
        isinstance(win, dict)
        and is_count(win.get("at"))
        and all(isinstance(win.get(key), str) for key in ("id", "prize", "name", "page"))
        and all(key in win and (win[key] is None or isinstance(win[key], str)) for key in ("code", "link"))
    )
