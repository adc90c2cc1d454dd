"""What a drawn prize turns into."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from funfair.rules.draws import Below


class Prize(TypedDict):
    name: str
    code: str | None
    link: str | None
    per_player: int | None
    fallback: str | None
    expires: NotRequired[int | None]  # the first second on which it is of no use
    points: NotRequired[int]  # this and `card` are paid into the wallet, and make no win
    card: NotRequired[bool]


class Win(TypedDict):
    id: str
    prize: str
    name: str
    page: str
    at: int
    code: str | None
    link: str | None


def award(drawn: str, prizes: dict[str, Prize], claim: Callable[[str], bool]) -> str | None:
    """The drawn prize if `claim` grants it, else its fallback, tried once."""
    if claim(drawn):
        return drawn
    fallback = prizes[drawn]["fallback"]
    return fallback if fallback is not None and claim(fallback) else None


def has_expired(prize: Prize, now: int) -> bool:
    """It then counts as run out."""
    expires = prize.get("expires")
    return expires is not None and now >= expires


def is_in_wallet(prize: Prize) -> bool:
    return bool(prize.get("points") or prize.get("card"))


def may_win(prize_id: str, prize: Prize, wins: list[Win], got: int = 0) -> bool:
    """`got` is how often it was paid into the wallet."""
    limit = prize["per_player"]
    return limit is None or got + sum(1 for win in wins if win["prize"] == prize_id) < limit


def new_win(prize_id: str, prize: Prize, page: str, now: int, below: Below) -> Win:
    """A copy, so that the win outlives changes to the prize."""
    return {
        "id": "".join(f"{below(1 << 32):08x}" for _ in range(4)),
        "prize": prize_id,
        "name": prize["name"],
        "page": page,
        "at": now,
        "code": prize["code"],
        "link": prize["link"],
    }
