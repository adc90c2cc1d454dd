"""When something is open."""

from typing import NotRequired, TypedDict

from funfair.rules.zones import DAY, Zone, local


class Span(TypedDict):
    starts: int | None  # its first second
    ends: int | None  # the first second after it


class Window(Span):
    # Each day, from one second of the wall clock up to another. They pass midnight if that one is earlier.
    hours: NotRequired[list[int]]


def season(window: Span, now: int) -> str:
    """`not_started`, `open` or `ended`."""
    if window["starts"] is not None and now < window["starts"]:
        return "not_started"
    if window["ends"] is not None and now >= window["ends"]:
        return "ended"
    return "open"


def holds(window: Window, zone: Zone, now: int) -> bool:
    if season(window, now) != "open":
        return False
    if "hours" not in window:
        return True
    first, after = window["hours"]
    second = local(zone, now) % DAY
    return first <= second < after if first < after else second >= first or second < after
