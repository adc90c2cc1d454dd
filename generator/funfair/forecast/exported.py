"""A forecast as `--json` gives it."""

from typing import Any

from funfair.campaign.model import Campaign
from funfair.forecast import scores_text
from funfair.forecast.figures import Dearest, Forecast, PointsForecast, PrizeForecast, Range, SetForecast
from funfair.forecast.schedule import has_play, settings


def as_json(campaign: Campaign, forecast: Forecast) -> dict[str, Any]:
    found = {key: each for report in forecast.reports for key, each in report.as_json().items()}
    if not has_play(campaign):
        return found
    cost = forecast.cost_by_day[-1] if forecast.cost_by_day else None
    applying = ["players", "days", "returning", "uses", "tasks", *["skill"][: len(forecast.rounds)]]
    applying += settings(campaign)
    audience = {name: each for name, each in vars(forecast.audience).items() if name in applying}
    if isinstance(audience.get("skill"), tuple):
        audience["skill"] = {str(skill): float(share) for skill, share in audience["skill"]}
    return (
        found
        | _wallets(forecast)
        | scores_text.as_json(forecast)
        | _applying(
            audience=audience,
            plays={"expected": _rounded(forecast.plays), "exact": forecast.exact},
            cost=cost and _range(cost) | {"exact": forecast.cost_is_exact},
            left_out=(cost and forecast.left_out) or None,
            dearest_game=forecast.dearest and _dearest(forecast.dearest),
            prizes={name: _prize(prize) for name, prize in forecast.prizes.items()} or None,
            sampled_games=forecast.samples or None,
        )
    )


def _wallets(forecast: Forecast) -> dict[str, Any]:
    offers = {
        name: {"taken": _rounded(each.taken), "exact": each.exact} for name, each in forecast.offers.items()
    }
    reached = {
        str(n): {"players": _rounded(each), "exact": forecast.exact}
        for n, each in forecast.milestones.items()
    }
    raffles = {
        name: {key: _rounded(getattr(each, key)) for key in ("entries", "entrants", "winners")}
        | {"exact": each.exact}
        for name, each in forecast.raffles.items()
    }
    tasks = {
        name: {"rewarded": _rounded(times)}
        | ({"codes_run_out": True} if name in forecast.short_lists else {})
        for name, times in forecast.tasks.items()
    }
    return _applying(
        simulated_players=forecast.panel,
        sets=list(map(_set, forecast.sets)) or None,
        points=forecast.points and _points(forecast.points),
        offers=offers or None,
        milestones=reached or None,
        tasks=tasks or None,
        raffles=raffles or None,
    )


def _set(found: SetForecast) -> dict[str, Any]:
    return _applying(
        cards=found.cards,
        offer=found.offer,
        **_range(found.players),
        exact=found.exact,
        half_by_day=found.day_of(0.5),
        by_day=list(map(_range, found.by_day)),
    )


def _points(points: PointsForecast) -> dict[str, Any]:
    return _applying(
        earned=_range(points.earned) | {"exact": points.earned_is_exact},
        spent={"expected": _rounded(points.spent), "exact": points.exact},
        unspent=_range(points.unspent) | {"exact": points.exact},
        unspent_cost=points.unspent_cost and _rounded(points.unspent_cost),
    )


def _dearest(game: Dearest) -> dict[str, Any]:
    return {"page": game.page, "cost": game.cost and _rounded(game.cost), "exact": game.exact}


def _prize(prize: PrizeForecast) -> dict[str, Any]:
    return _range(prize.wins) | _applying(
        exact=prize.exact,
        cost=None if prize.unit_cost is None else _rounded(prize.unit_cost * prize.wins.expected),
        supply=prize.supply,
        runs_out_chance=None if prize.supply is None else round(prize.runs_out_chance, 3),
        runs_out_day=prize.runs_out_day,
        expires_day=prize.expires_day,
    )


def _range(figures: Range) -> dict[str, Any]:
    return {name: _rounded(getattr(figures, name)) for name in ("expected", "low", "high")}


def _rounded(number: float) -> float:
    return float(f"{number:.10g}")


def _applying(**keys: object) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value is not None}
