"""A page type that needs more than its template has a `plan.py`, with a function `plan`."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from funfair.build.page_assets import PageAssets
from funfair.build.site import Site
from funfair.campaign import long_run, odds
from funfair.campaign.draws import winnable
from funfair.campaign.outside.type_checks import fault_at, needs_function
from funfair.campaign.page import Page
from funfair.campaign.skill import SkillPage
from funfair.rules.draws import Share


@dataclass(frozen=True)
class OddsTable:
    """A table on the rules sheet."""

    title: str
    shares: list[Share] | str  # text names one of the campaign's draws
    rounded: bool = False
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Plan:
    values: dict[str, Any] = field(default_factory=dict)  # for the template
    data: Any = None  # for the view
    draws: list[OddsTable] | None = None  # for the rules sheet. A game's come from its odds if left out
    later: list[str] = field(default_factory=list)  # modules that the view fetches only when it needs them
    notes: list[str] = field(default_factory=list)  # sentences for the rules sheet, under the page's name


def plan(page: Page, site: Site, assets: PageAssets) -> Plan:
    site = site.seen_by(page.page_type())
    own = _own_plan(page, site, assets)
    if not page.is_game:
        return own
    campaign, found = site.campaign, odds.of(page, site.campaign)
    prizes = dict.fromkeys(name for draw in found.draws for name in winnable(draw, campaign))
    values = {"offered": [campaign.prizes[name] for name in prizes], **own.values}
    if isinstance(page, SkillPage):
        own = _with_tiers(own, page, site)
    return replace(own, values=values, draws=_each_turn(found, site) if own.draws is None else own.draws)


def average_odds(page: Page, site: Site, title: str) -> list[OddsTable]:
    """What a turn gives in the long run. Where players can end up on separate circuits there is no table."""
    found = odds.of(page, site.campaign)
    has_one = found.per_play and len(long_run.circuits(found.ways)) == 1
    return [OddsTable(title, found.per_play, rounded=True, notes=_left_out(found, site))] if has_one else []


def _own_plan(page: Page, site: Site, assets: PageAssets) -> Plan:
    if (module := page.page_type().part("plan")) is None:
        return Plan()
    needs_function(module, "plan", ("page", "site", "assets"))
    own = module.plan(page, site, assets)
    if not isinstance(own, Plan):
        fix = "Return a Plan from funfair.kit.plan."
        raise fault_at(module.plan, f"This returns {type(own).__name__}, not a Plan.", fix)
    try:
        json.dumps(own.data)
    except (TypeError, ValueError) as error:
        fix = "Use only text, numbers, lists and dicts in it."
        raise fault_at(module.plan, f"The plan's data can't be sent to the view: {error}.", fix) from None
    return own


def _with_tiers(own: Plan, page: SkillPage, site: Site) -> Plan:
    """What a score gives is exact, where an average over bots would be a guess about the reader."""
    words = site.words
    notes = [words("skill_rule_tier", score=tier.min, reward=words.grant(tier)) for tier in page.tiers]
    notes += [words("skill_rule_highest")] * (len(notes) > 1) + [words("skill_rule_round")]
    draws = [
        OddsTable(words("skill_rule_from", score=tier.min), tier.shares) for tier in page.tiers if tier.draw
    ]
    return replace(own, draws=draws if own.draws is None else own.draws, notes=[*own.notes, *notes])


def _each_turn(found: odds.Odds, site: Site) -> list[OddsTable]:
    words, prizes = site.words, site.campaign.prizes
    if not found.draws:
        return []
    if found.is_complete and not (found.is_rounded or found.wins_several):
        return [OddsTable(words("each_turn"), found.draws[0])]
    notes = [words("odds_by_choices")] if found.is_round else []
    notes += [] if found.is_exact else [words("odds_sampled")]
    notes += [words("odds_several")] if found.wins_several else []
    counted = {share["prize"] for share in found.per_play}
    notes += [words("odds_also", prize=prizes[name].name) for name in found.prizes if name not in counted]
    return [OddsTable(words("each_turn"), found.per_play, rounded=True, notes=notes + _left_out(found, site))]


def _left_out(found: odds.Odds, site: Site) -> list[str]:
    """Says so if an average of percentages is not the whole story."""
    named = [found.named[draw] for draw in found.draws if isinstance(draw, str)]
    has_moments = any(share.get("moments") for draw in found.draws for share in found.usual(draw))
    varies = has_moments or any(each["periods"] or each["sure"] for each in named)
    return [site.words("odds_usual_only")] if varies else []
