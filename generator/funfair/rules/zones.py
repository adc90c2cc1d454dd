"""Calendar days in a time zone. Times are Unix seconds, and days count from 1 January 1970."""

DAY = 86_400

# [[from this second, seconds ahead of UTC], ...] in order. The first offset also holds before its start.
Zone = list[list[int]]


def local(zone: Zone, now: int) -> int:
    """What the clock on the wall shows, as if it were UTC."""
    offset = zone[0][1]
    for since, ahead in zone:
        if since > now:
            break
        offset = ahead
    return now + offset


def day_of(zone: Zone, now: int) -> int:
    return local(zone, now) // DAY


def day_start(zone: Zone, day: int) -> int:
    """The first second of a day. Where the clocks skip midnight, that is the moment they change."""
    start = day * DAY - zone[0][1]
    for since, ahead in zone[1:]:
        if start < since:
            break
        start = max(since, day * DAY - ahead)
    return start
