"""Daily opening hours, from what was typed."""

import re
from dataclasses import dataclass

from funfair.reading.problems import Mistake, quoted
from funfair.reading.words import plain
from funfair.rules.zones import DAY

HALF_DAY = DAY // 2
EXAMPLE = 'Write them like "09:00-17:30".'
BETWEEN = re.compile(r"[-\u2010-\u2015~〜ー至到]+|to|until|till")
CLOCK = re.compile(r"(\d\d?)(?:[:.h点时](\d\d)分?(?::(\d\d))?|([h点时]))?(?:([ap])\.?m\.?)?")


@dataclass(frozen=True)
class DailyHours:
    """In seconds of the wall clock. They pass midnight if `after` is the smaller."""

    first: int
    after: int


def hours(typed: str) -> DailyHours:
    parts = BETWEEN.split("".join(plain(typed).lower().split()))
    clocks = [clock for part in parts if (clock := CLOCK.fullmatch(part))]
    if len(parts) != 2 or len(clocks) != 2:
        raise Mistake(f"{quoted(typed)} is not one stretch of the day.", EXAMPLE)
    first, after = (_second(clock) for clock in clocks)
    opening, closing = clocks
    is_unclear = [not clock[5] and 1 <= int(clock[1]) <= 12 and clock[1][0] != "0" for clock in clocks]
    if closing[5] and is_unclear[0]:
        # "8-9pm" and "9-5pm" each mean the shorter stretch.
        first = min(first, first + HALF_DAY, key=lambda second: (after - second) % DAY or DAY)
    elif is_unclear[1] and (opening[5] or (is_unclear[0] and not (closing[2] or closing[4]))):
        raise Mistake(f"{quoted(typed)} could be in the morning or in the evening.", EXAMPLE)
    # People write the day's end as 23:59, and a page must not shut for that one minute.
    after = DAY if after in (0, DAY - 60, DAY - 1) else after
    if first == after or first == _second(closing):
        raise Mistake("These hours end when they begin.", 'For the whole day, leave "hours" out.')
    return DailyHours(first % DAY, after)


def _second(clock: re.Match[str]) -> int:
    hour, minute, second = (int(part or 0) for part in clock.group(1, 2, 3))
    if minute > 59 or second > 59 or (hour, minute, second) > (24, 0, 0) or (clock[5] and hour > 12):
        raise Mistake(f"The clock has no {quoted(clock[0])}.", "Times go from 00:00 to 24:00.")
    if clock[5]:
        hour = hour % 12 + (12 if clock[5] == "p" else 0)
    return hour * 3600 + minute * 60 + second
