"""What a player holds: chances, points and cards. It is stored as `purse`."""

from typing import TYPE_CHECKING, NotRequired, TypedDict

from funfair.rules.draws import NamedDraw
from funfair.rules.windows import Window, season
from funfair.rules.zones import Zone, day_of, day_start

if TYPE_CHECKING:
    from funfair.rules.grants import Grant


class Terms(TypedDict):
    """What holds for the whole campaign: how chances come, when it is open, and what its games share."""

    per_day: int
    total: int | None
    starts: int | None  # the first second of play
    ends: int | None  # the first second after it
    zone: Zone
    windows: NotRequired[dict[str, list[Window]]]  # a listed page or reward is open while one holds
    draws: NotRequired[dict[str, NamedDraw]]
    milestones: NotRequired[dict[str, "Grant"]]  # by the number of the play


class Wallet(TypedDict):
    day: int  # the latest day played on, so that a clock set back renews nothing
    used: int  # of that day's chances
    earned: int  # extra chances in hand
    plays: int  # in the whole campaign
    points: NotRequired[int]
    cards: NotRequired[dict[str, int]]  # in hand, by prize
    misses: NotRequired[dict[str, int]]  # in a row, by named draw with a sure win
    got: NotRequired[dict[str, int]]  # how often each prize that makes no win, and each offer, was given


def new_wallet() -> Wallet:
    return {"day": 0, "used": 0, "earned": 0, "plays": 0}


def renewed(terms: Terms, wallet: Wallet, now: int) -> Wallet:
    today = day_of(terms["zone"], now)
    return wallet if today <= wallet["day"] else {**wallet, "day": today, "used": 0}


def left(terms: Terms, wallet: Wallet, now: int) -> int:
    if season(terms, now) == "ended":
        return 0
    wallet = renewed(terms, wallet, now)
    chances = max(0, terms["per_day"] - wallet["used"]) + wallet["earned"]
    if terms["total"] is None:
        return chances
    return max(0, min(chances, terms["total"] - wallet["plays"]))


def next_renewal(terms: Terms, wallet: Wallet, now: int) -> int | None:
    """When new chances arrive, if they ever do."""
    if terms["per_day"] == 0 or (terms["total"] is not None and wallet["plays"] >= terms["total"]):
        return None
    midnight = day_start(terms["zone"], renewed(terms, wallet, now)["day"] + 1)
    return None if season(terms, midnight) == "ended" else midnight


def spend(terms: Terms, wallet: Wallet, now: int) -> Wallet:
    """The day's chances lapse, so they go before earned ones."""
    wallet = renewed(terms, wallet, now)
    wallet = {**wallet, "plays": wallet["plays"] + 1}
    return {**wallet, "used": wallet["used"] + 1} if wallet["used"] < terms["per_day"] else earn(wallet, -1)


def earn(wallet: Wallet, extra: int) -> Wallet:
    return {**wallet, "earned": wallet["earned"] + extra}


def with_points(wallet: Wallet, more: int) -> Wallet:
    return {**wallet, "points": wallet.get("points", 0) + more} if more else wallet


def counted(counts: dict[str, int], name: str, more: int) -> dict[str, int]:
    """A count of 0 is left out."""
    changed = {**counts, name: counts.get(name, 0) + more}
    return {each: count for each, count in changed.items() if count}
