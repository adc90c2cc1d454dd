"""When a player may play, and how often."""

from typing import TypedDict

from funfair.rules.zones import Zone, day_of, day_start


class Terms(TypedDict):
    per_day: int
    total: int | None
    starts: int | None  # the first second of play
    ends: int | None  # the first second after it
    zone: Zone


class Purse(TypedDict):
    day: int  # the latest day played on, so that a clock set back renews nothing
    used: int  # of that day's chances
    earned: int  # extra chances in hand
    plays: int  # in the whole campaign


def new_purse() -> Purse:
    return {"day": 0, "used": 0, "earned": 0, "plays": 0}


def season(terms: Terms, now: int) -> str:
    """`not_started`, `open` or `ended`."""
    if terms["starts"] is not None and now < terms["starts"]:
        return "not_started"
    if terms["ends"] is not None and now >= terms["ends"]:
        return "ended"
    return "open"


def renewed(terms: Terms, purse: Purse, now: int) -> Purse:
    today = day_of(terms["zone"], now)
    if today <= purse["day"]:
        return purse
    return {"day": today, "used": 0, "earned": purse["earned"], "plays": purse["plays"]}


def left(terms: Terms, purse: Purse, now: int) -> int:
    if season(terms, now) == "ended":
        return 0
    purse = renewed(terms, purse, now)
    chances = max(0, terms["per_day"] - purse["used"]) + purse["earned"]
    if terms["total"] is None:
        return chances
    return max(0, min(chances, terms["total"] - purse["plays"]))


def next_renewal(terms: Terms, purse: Purse, now: int) -> int | None:
    """When new chances arrive, if they ever do."""
    if terms["per_day"] == 0 or (terms["total"] is not None and purse["plays"] >= terms["total"]):
        return None
    midnight = day_start(terms["zone"], renewed(terms, purse, now)["day"] + 1)
    return None if season(terms, midnight) == "ended" else midnight


def refusal(terms: Terms, purse: Purse, now: int) -> str | None:
    """Why the player can't play now, if they can't."""
    when = season(terms, now)
    if when != "open":
        return when
    return None if left(terms, purse, now) else "no_chances"


def spend(terms: Terms, purse: Purse, now: int) -> Purse:
    """The day's chances lapse, so they go before earned ones."""
    purse = renewed(terms, purse, now).copy()
    if purse["used"] < terms["per_day"]:
        purse["used"] += 1
    else:
        purse["earned"] -= 1
    purse["plays"] += 1
    return purse


def earn(purse: Purse, extra: int) -> Purse:
    purse = purse.copy()
    purse["earned"] += extra
    return purse
