"""What the pages are told of named draws and winning moments."""

from dataclasses import dataclass
from typing import Any

from funfair.campaign.draw_uses import draws_on, given_by_odds, named_in_use
from funfair.campaign.draws import variants, winnable
from funfair.campaign.model import Campaign
from funfair.campaign.moments import moment_prizes
from funfair.campaign.strings import strings_for


@dataclass(frozen=True)
class DrawRules:
    """For the rules sheet."""

    names: dict[str, str]  # of the named draws that are in use, by id
    at_moments: list[str]
    only_at_moments: list[str]


def draw_rules(campaign: Campaign) -> DrawRules:
    used, at_moments = named_in_use(campaign), moment_prizes(campaign)
    unnamed = [name for name in used if not campaign.draws[name].name]

    def title(name: str) -> str:
        number = f" {unnamed.index(name) + 1}" if name in unnamed and unnamed[1:] else ""
        return campaign.draws[name].name or strings_for(campaign)("draw_name") + number

    by_odds = given_by_odds(campaign) if at_moments else set()
    only = [name for name in at_moments if name not in by_odds]
    return DrawRules({name: title(name) for name in used}, at_moments, only)


def periods_plan(campaign: Campaign) -> dict[str, Any] | None:
    """For player/periods.py."""
    if not campaign.has_periods:
        return None
    timed = {name: _prizes_by_period(name, campaign) for name, draw in campaign.draws.items() if draw.periods}
    pages = {}
    for page in campaign.pages:
        draws = draws_on(page, campaign)
        if named := [name for name in timed if name in draws]:
            always = {prize for draw in draws if draw not in named for prize in winnable(draw, campaign)}
            pages[page.id] = {"draws": named, "always": sorted(always)}
    return {"draws": timed, "pages": pages}


def _prizes_by_period(name: str, campaign: Campaign) -> list[list[str]]:
    """What can be won at the usual odds, and then in each period."""
    tables, count = variants(name, campaign), 1 + len(campaign.draws[name].periods)
    sure = [prize for table in tables[count:] for prize in winnable(table, campaign)]
    return [sorted({*winnable(table, campaign), *sure}) for table in tables[:count]]
