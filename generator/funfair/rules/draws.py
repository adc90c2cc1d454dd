"""A draw picks one prize, or none."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from funfair.rules.windows import Window, holds
from funfair.rules.zones import Zone

CERTAIN = 1_000_000

# Gives a whole number from 0 up to, but not including, its argument; each equally likely.
Below = Callable[[int], int]


class Share(TypedDict):
    prize: str
    odds: int  # millionths
    moments: NotRequired[bool]  # it is won at secret moments, and its odds are 0


class Period(TypedDict):
    window: Window
    odds: list[Share]


class Sure(TypedDict):
    after: int  # misses in a row
    prize: str


class NamedDraw(TypedDict):
    """A draw that many places share."""

    odds: list[Share]
    periods: list[Period]
    sure: Sure | None


def odds_at(named: NamedDraw, zone: Zone, now: int) -> list[Share]:
    """The first period that holds replaces the percentages. The draw's moments hold in every period."""
    for period in named["periods"]:
        if holds(period["window"], zone, now):
            return [share for share in named["odds"] if share.get("moments")] + period["odds"]
    return named["odds"]


def draw(shares: list[Share], below: Below) -> str | None:
    ticket = below(CERTAIN)
    for share in shares:
        if ticket < share["odds"]:
            return share["prize"]
        ticket -= share["odds"]
    return None
