"""The forecast that the dashboard shows. The backend can't work one out, so each load leaves it one."""

from datetime import date
from importlib.metadata import version

from funfair.backend import budgets
from funfair.backend.config import campaign_config
from funfair.backend.service import Service
from funfair.campaign.model import Campaign
from funfair.campaign.terms import rules_hash
from funfair.errors import JobError
from funfair.forecast.schedule import usual_players


def store(service: Service, campaign: Campaign) -> list[str]:
    """Gives its notes. A campaign that has not changed is not forecast again."""
    config = campaign_config(campaign)
    if "costs" not in config:
        return []
    supplies = [len(prize.codes.lines) for prize in campaign.prizes.values() if prize.codes]
    basis = rules_hash([version("funfair"), config, supplies, usual_players(campaign)])
    known = service.database.read(budgets.planned, campaign.id)
    if known and known["basis"] == basis:
        return []
    try:
        service.database.write(budgets.store, campaign.id, _forecast(campaign, basis))
    except JobError as error:
        service.database.write(budgets.store, campaign.id, None)
        return [f"Warning: the dashboard has no forecast. {error}"]
    return []


def _forecast(campaign: Campaign, basis: str) -> budgets.Planned:
    from funfair.forecast.costs import forecast
    from funfair.forecast.figures import Audience
    from funfair.forecast.wallets.plan import usual_days

    found = forecast(campaign, Audience(usual_players(campaign), usual_days(campaign)))
    return {
        "format": budgets.FORMAT,
        "basis": basis,
        "players": found.audience.players,
        "plays": float(found.plays),
        "first_day": (campaign.starts.date() - date(1970, 1, 1)).days if campaign.starts else None,
        "cost_by_day": [[float(day.low), float(day.expected), float(day.high)] for day in found.cost_by_day],
        "wins": {name: float(prize.wins.expected) for name, prize in found.prizes.items()},
    }
