"""Sets, points, offers, milestones, tasks and raffles, as lines for a terminal."""

from collections.abc import Iterator

from funfair.campaign.model import Campaign
from funfair.forecast.figures import Forecast, PointsForecast, SetForecast
from funfair.forecast.report.wallets import Wallets
from funfair.forecast.writing import columns, figure, likely, money
from funfair.reading.problems import printable

DAYS_SHOWN = 8


def parts(campaign: Campaign, forecast: Forecast, said: Wallets) -> Iterator[list[str]]:
    for each in forecast.sets:
        yield list(_set(each, forecast.audience.players))
    if forecast.points:
        yield list(_points(forecast.points, campaign))
    offers = [
        [name.removeprefix("offer:"), said.price(each.offer["price"]), _about(each.taken, each.exact)]
        for name, each in forecast.offers.items()
    ]
    yield _table(["offer", "price", "taken"], offers, words=2)
    reached = [[f"play {n:,}", _about(players, forecast.exact)] for n, players in forecast.milestones.items()]
    yield _table(["milestone", "players"], reached)
    yield _table(["task", "times rewarded"], [[name, figure(n)] for name, n in forecast.tasks.items()])
    raffles = [
        [name, _about(each.entries, each.exact), _about(each.entrants, False), figure(each.winners)]
        for name, each in forecast.raffles.items()
    ]
    yield _table(["raffle", "entries", "entrants", "winners"], raffles)


def _set(found: SetForecast, players: int) -> Iterator[str]:
    name, expected = printable(", ".join(found.cards)), found.players.expected
    if not expected:
        yield f"No player is expected to complete the set of {name}."
        return
    count = _about(expected, found.exact)
    yield f"The set of {name}: {count} of the players complete it ({figure(100 * expected / players)}%)."
    yield f"Half of them have it by day {found.day_of(0.5)}, and nine in ten by day {found.day_of(0.9)}."
    days = len(found.by_day)
    rows = [
        [str(day), _about(found.by_day[day - 1].expected, found.exact), likely(found.by_day[day - 1])]
        for day in reversed(range(days, 0, -days // DAYS_SHOWN))
    ]
    yield from columns([["by day", "players", "likely range"], *rows], words=0)


def _points(points: PointsForecast, campaign: Campaign) -> Iterator[str]:
    earned, spent = _about(points.earned.expected, points.earned_is_exact), _about(points.spent, points.exact)
    unspent = f"{_about(points.unspent.expected, points.exact)} not yet spent ({likely(points.unspent)})"
    yield f"Points: {earned} earned, {spent} spent, and {unspent}."
    if points.unspent_cost is not None:
        cost = f"{money(points.unspent_cost)} {printable(campaign.currency or '')}".strip()
        yield f"Those not yet spent could cost up to {cost} more. The expected cost leaves that out."


def _table(heads: list[str], rows: list[list[str]], words: int = 1) -> list[str]:
    return list(columns([heads, *(list(map(printable, row)) for row in rows)], words)) if rows else []


def _about(number: float, exact: bool) -> str:
    return "~" * (not exact) + (figure(number) or "0")
