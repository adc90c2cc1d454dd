"""A figure over the days, with its band. Lengths are hundredths of the plot, so its text keeps its size."""

from collections.abc import Sequence
from dataclasses import dataclass

from funfair.forecast.figures import Forecast, Range
from funfair.scales import scale

MOST_LABELS = 4
MOST_STOCKS = 12


@dataclass(frozen=True)
class Chart:
    line: str
    band: str
    levels: list[tuple[float, str]]
    days: list[tuple[float, int]]
    last: Range


def cost(forecast: Forecast) -> Chart | None:
    return _chart([Range(0, 0, 0), *forecast.cost_by_day]) if forecast.cost_by_day else None


def sets(forecast: Forecast) -> list[Chart]:
    return [_chart([Range(0, 0, 0), *each.by_day]) for each in forecast.sets]


def stocks(forecast: Forecast) -> dict[str, Chart]:
    """What is left, of the prizes that run out soonest."""
    never = forecast.audience.days + 1
    found: dict[str, Chart] = {}
    for name, prize in sorted(forecast.prizes.items(), key=lambda each: each[1].runs_out_day or never):
        if prize.supply and len(found) < MOST_STOCKS:
            found[name] = _chart([_left(prize.supply, won) for won in [Range(0, 0, 0), *prize.wins_by_day]])
    return found


def _left(supply: int, won: Range) -> Range:
    return Range(*(max(0, supply - each) for each in (won.high, won.expected, won.low)))


def _chart(ranges: Sequence[Range]) -> Chart:
    """From the opening, and then at the end of each day."""
    levels = scale(max(max(each.high, each.expected) for each in ranges))
    top, days = levels[-1][0], len(ranges) - 1

    def points(values: list[float]) -> list[str]:
        return [f"{100 * day / days:.2f},{100 - 100 * value / top:.2f}" for day, value in enumerate(values)]

    band = points([each.high for each in ranges]) + points([each.low for each in ranges])[::-1]
    return Chart(
        " ".join(points([each.expected for each in ranges])),
        " ".join(band),
        [(100 - 100 * value / top, label) for value, label in levels],
        [(round(100 * day / days, 2), day) for day in range(days, 0, -days // MOST_LABELS)],
        ranges[-1],
    )
