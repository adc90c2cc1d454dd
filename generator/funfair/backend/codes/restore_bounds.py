"""The most wins that a prize can have had between a backup and its restore."""

from typing import Literal, NamedTuple, TypedDict

from funfair.backend.config import CampaignConfig
from funfair.rules.stock import released
from funfair.rules.zones import Zone, day_of


class Scope(TypedDict):
    """What held for a prize when the restore was first dealt with. None is no limit."""

    codes: int  # that the backup has left
    stock: int | None  # left
    per_day: int | None
    since: int | None
    until: int


class Bound(NamedTuple):
    wins: int | None
    reason: Literal["none", "closed", "stock", "per_day", "told"]


def scope(
    prize: str, backup: CampaignConfig | None, current: CampaignConfig, *, codes: int, won: int, now: int
) -> Scope:
    """Either may have been in force since the backup, so each limit is the looser of the two."""
    if prize not in current["limits"] or not current["limits"][prize]["has_codes"]:
        # Nothing says what its limits were when it left.
        return {"codes": codes, "stock": None, "per_day": None, "since": None, "until": now}
    both = [config for config in (backup, current) if config and prize in config["limits"]]
    stock = _most([released(each["limits"][prize], each["terms"], now) for each in both])
    one_zone = both[0]["timezone"] == current["timezone"]
    starts = [each["terms"]["starts"] for each in both]
    closings = [
        _most([each["terms"]["ends"] for each in both]),
        _most([each["prizes"][prize].get("expires") for each in both]),
    ]
    return {
        "codes": codes,
        "stock": None if stock is None else max(0, stock - won),
        "per_day": _most([each["limits"][prize]["per_day"] for each in both]) if one_zone else None,
        "since": None if None in starts else min(each or 0 for each in starts),
        "until": min([now, *(each - 1 for each in closings if each is not None)]),
    }


def bound(scope: Scope, zone: Zone, not_before: int | None, told: int | None) -> Bound:
    """`not_before` is a time that the backup is no older than, and `told` a limit that its owner knows."""
    since = max((each for each in (scope["since"], not_before) if each is not None), default=None)
    if since is not None and since > scope["until"]:
        return Bound(0, "closed")
    bounds = [Bound(scope["stock"], "stock"), Bound(told, "told")]
    if since is not None and scope["per_day"] is not None:
        days = day_of(zone, scope["until"]) - day_of(zone, since) + 1
        bounds.append(Bound(days * scope["per_day"], "per_day"))
    known = [each for each in bounds if each.wins is not None]
    return min(known, key=lambda each: each.wins or 0, default=Bound(None, "none"))


def _most(limits: list[int | None]) -> int | None:
    return None if None in limits else max(limit or 0 for limit in limits)
