"""When windows next open or shut."""

from funfair.rules.windows import Window, holds
from funfair.rules.zones import DAY, Zone

# Hours that the clocks skip on one day come again on the next.
DAYS_AHEAD = 3


def is_open(windows: list[Window] | None, zone: Zone, now: int) -> bool:
    """What has no list of windows is always open."""
    return windows is None or any(holds(window, zone, now) for window in windows)


def opening(windows: list[Window], zone: Zone, now: int, before: int | None = None) -> int | None:
    """The first second, from now on and short of `before`, at which one of them holds."""
    first = before
    for window in windows:
        for moment in [now, *_edges(window, zone, now)]:
            if (first is None or moment < first) and holds(window, zone, moment):
                first = moment
    return None if first == before else first


def next_edge(windows: list[Window], zone: Zone, now: int) -> int | None:
    """Until this second, none of them opens or shuts."""
    edges = [moment for window in windows for moment in _edges(window, zone, now)]
    return min(edges) if edges else None


def _edges(window: Window, zone: Zone, now: int) -> list[int]:
    """The coming seconds at which it may change: its dates, its hours, and a change of the clocks."""
    edges = [window["starts"] or 0, window["ends"] or 0]
    if "hours" in window and (window["ends"] is None or now < window["ends"]):
        start = max(now, window["starts"] or 0)
        offsets = [zone[0][1]]
        for since, ahead in zone:
            if since <= start:
                offsets = [ahead]
            elif since <= start + DAYS_AHEAD * DAY:
                offsets.append(ahead)
                edges.append(since)
            else:
                break
        for ahead in offsets:
            today = (start + ahead) // DAY
            for day in range(today, today + DAYS_AHEAD):
                edges += [day * DAY + second - ahead for second in window["hours"]]
    return [moment for moment in edges if moment > now]
