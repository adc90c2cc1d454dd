"""Keeps a log from repeating itself: a line is said once, then counted each minute, until it stops."""

import copy
import logging
import traceback
from collections.abc import Hashable
from dataclasses import dataclass

# In seconds.
SUMMARY_EVERY, SHORTEST_QUIET = 60, 10
# One place in the code gets this many different lines at a time. Its others are counted as one.
MOST_VARIANTS = 10


@dataclass
class Series:
    latest: logging.LogRecord
    said_at: float
    seen_at: float
    total: int
    unsaid: int = 0
    # So long a silence means that it is over. It grows with the gaps, or a slow series would keep ending.
    quiet: float = SHORTEST_QUIET
    is_over: bool = False


class Repeats:
    """Lines are the same if their text is. A record may have these extras.

    - `subject` is compared in place of its text.
    - `count` says for how many times it stands.
    - `quiet` is the seconds of silence after which it is over, if they are more than usual.
    """

    def __init__(self) -> None:
        self._places: dict[tuple[str, int], dict[Hashable, Series]] = {}

    def is_new(self, record: logging.LogRecord, now: float) -> bool:
        variants = self._places.setdefault((record.pathname, record.lineno), {})
        key: Hashable = getattr(record, "subject", None) or record.getMessage(), _fault(record)
        if key not in variants and len(variants) >= MOST_VARIANTS:
            key = None
        count, kept = getattr(record, "count", 1), copy.copy(record)
        # A traceback would keep its request in memory.
        kept.exc_info = kept.exc_text = None
        series = variants.get(key)
        if series is None:
            variants[key] = Series(kept, now, now, count, quiet=getattr(record, "quiet", SHORTEST_QUIET))
            return True
        quiet = min(max(series.quiet, 3 * (now - series.seen_at)), SUMMARY_EVERY)
        if series.is_over:
            variants[key] = Series(kept, now, now, count, quiet=quiet)
            return True
        series.latest, series.seen_at, series.quiet = kept, now, quiet
        series.total += count
        series.unsaid += count
        return False

    def summaries(self, now: float, *, closing: bool = False) -> list[logging.LogRecord]:
        """Those that are due. When the log is closing, all that has not been said."""
        due = []
        for variants in self._places.values():
            for key, series in list(variants.items()):
                silence = now - series.seen_at
                if silence >= series.quiet and series.total > 1 and not series.is_over:
                    words = f"Over, after {series.total:,} in all and none for {silence:.0f} s"
                    due.append(_summary(series, "over", series.total, words, now))
                    series.is_over = True
                elif series.unsaid and (closing or now - series.said_at >= SUMMARY_EVERY):
                    words = f"{series.unsaid:,} more in {now - series.said_at:.0f} s"
                    due.append(_summary(series, "more", series.unsaid, words, now))
                if silence >= SUMMARY_EVERY:
                    del variants[key]
        return due


def _summary(series: Series, repeat: str, count: int, words: str, now: float) -> logging.LogRecord:
    series.unsaid, series.said_at = 0, now
    latest = series.latest
    level = logging.INFO if repeat == "over" else latest.levelno
    record = logging.LogRecord(latest.name, level, "", 0, "%s: %s", (words, latest.getMessage()), None)
    vars(record).update(repeat=repeat, count=count, cause=getattr(latest, "cause", None))
    return record


def _fault(record: logging.LogRecord) -> Hashable:
    if not record.exc_info:
        return None
    kind, _, frames = record.exc_info
    return str(kind), tuple((frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(frames))
