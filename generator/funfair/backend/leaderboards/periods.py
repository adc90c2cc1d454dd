"""A leaderboard's days and weeks, in the campaign's time zone."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from funfair.campaign.leaderboards import BoardTerms
from funfair.rules.rounds import GRACE
from funfair.rules.zones import Zone, day_of, day_start

EPOCH = date(1970, 1, 1)
WHOLE = "campaign"
SETTLING = 10  # seconds for the last scores to be committed


class Period(NamedTuple):
    id: str  # 2027-11-08, 2027-W45 or campaign
    starts: int | None
    ends: int | None
    is_last: bool

    @property
    def settles(self) -> int | None:
        """From then on no score can be added, so it can be confirmed."""
        return None if self.ends is None else self.ends + SETTLING + (GRACE if self.is_last else 0)


def at(terms: BoardTerms, zone: Zone, now: int) -> Period:
    """Before the start it is the first, and after the end the last."""
    if terms["ends"] is not None:
        now = min(now, terms["ends"] - 1)
    day = EPOCH + timedelta(day_of(zone, max(now, terms["starts"] or now)))
    year, week, _ = day.isocalendar()
    names = {"day": day.isoformat(), "week": f"{year}-W{week:02}", "campaign": WHOLE}
    return named(terms, zone, names[terms["period"]])


def before(terms: BoardTerms, zone: Zone, period: Period) -> Period | None:
    if period.starts is None or period.starts == terms["starts"]:
        return None
    return at(terms, zone, period.starts - 1)


def named(terms: BoardTerms, zone: Zone, name: str) -> Period:
    """Its name says how long it is, so it can be read after the campaign has changed its `period`."""
    starts, ends = terms["starts"], terms["ends"]
    if name != WHOLE:
        first = (date.fromisoformat(name) - EPOCH).days
        opens, closes = day_start(zone, first), day_start(zone, first + (7 if "W" in name else 1))
        starts, ends = max(opens, starts or opens), min(closes, ends or closes)
    return Period(name, starts, ends, ends == terms["ends"])


def title(name: str) -> str:
    """For staff."""
    with suppress(ValueError):
        day = date.fromisoformat(name)
        return f"{'Week of' if 'W' in name else f'{day:%a}'} {day.day} {day:%b %Y}"
    return "Whole campaign"
