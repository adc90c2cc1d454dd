"""How far a forecast has got."""

from collections.abc import Callable
from typing import NamedTuple


class Stage(NamedTuple):
    name: str  # odds, day, alone or types. The report's words have "doing_" and this
    page: str = ""
    day: int = 0
    days: int = 0


Progress = Callable[[Stage, float], None]  # with the share of the work that is done


def silent(stage: Stage, done: float) -> None:
    pass


def part(progress: Progress, start: float, end: float) -> Progress:
    """For work that takes the whole from one share to another."""
    return lambda stage, done: progress(stage, start + done * (end - start))
