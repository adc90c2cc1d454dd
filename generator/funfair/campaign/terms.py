"""A campaign's dates, chances, prizes and forms, in the plain form that the rules take."""

import hashlib
import json
from datetime import datetime
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NotRequired, TypedDict
from zoneinfo import ZoneInfo

from funfair.rules.draws import NamedDraw
from funfair.rules.form import Field
from funfair.rules.prizes import Prize
from funfair.rules.stock import Limits
from funfair.rules.turns import Reward
from funfair.rules.wallet import Terms
from funfair.rules.zones import DAY, Zone

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign
    from funfair.campaign.page import Page

# Fixed, because the build never reads the clock.
FIRST_YEAR, LAST_YEAR = 2024, 2070


class Form(TypedDict):
    fields: list[Field]
    rules: str  # a hash of the fields, words and all
    required: bool
    prizes: list[str]  # that it claims
    roles: NotRequired[dict[str, str]]  # by field: name, phone, email or address, for lists and parcels


def terms(campaign: "Campaign") -> Terms:
    found: Terms = {
        "per_day": campaign.chances.per_day,
        "total": campaign.chances.total,
        "starts": instant(campaign.starts, campaign.timezone),
        "ends": instant(campaign.ends, campaign.timezone),
        "zone": offset_changes(campaign.timezone),
    }
    if campaign.milestones:
        found["milestones"] = {str(n): each.for_rules() for n, each in sorted(campaign.milestones.items())}
    if windows := campaign.windows():
        found["windows"] = windows
    if campaign.draws:
        found["draws"] = named_draws(campaign)
    return found


def named_draws(campaign: "Campaign") -> dict[str, NamedDraw]:
    return {name: draw.for_rules(campaign.timezone) for name, draw in campaign.draws.items()}


def prizes(campaign: "Campaign") -> dict[str, Prize]:
    found: dict[str, Prize] = {
        prize_id: {
            "name": prize.name,
            "code": prize.code,
            "link": prize.link,
            "per_player": prize.per_player,
            "fallback": prize.fallback,
            "expires": instant(prize.expires, campaign.timezone),
        }
        for prize_id, prize in campaign.prizes.items()
    }
    for prize_id, prize in campaign.prizes.items():
        if prize.points:
            found[prize_id]["points"] = prize.points
        if prize.card:
            found[prize_id]["card"] = True
    return found


def limits(campaign: "Campaign") -> dict[str, Limits]:
    return {
        prize_id: {
            "stock": prize.stock,
            "per_day": prize.per_day,
            "even_release": prize.even_release,
            "has_codes": prize.codes is not None,
        }
        for prize_id, prize in campaign.prizes.items()
    }


def forms(campaign: "Campaign") -> dict[str, Form]:
    return {page.id: form for page in campaign.pages if (form := page.form(campaign))}


def rules_hash(rules: object) -> str:
    """A page and a backend that agree on it judge alike."""
    return hashlib.sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()[:12]


def game_hash(page: "Page", campaign: "Campaign") -> str:
    """By it, a built page and a backend know that they have the same game."""
    setup, version = page.setup(campaign), page.page_type().version
    shared = {key: value for key, value in terms(campaign).items() if key in ("draws", "milestones")}
    setup = {"setup": setup, **shared} if shared else setup
    # Pages from before types had versions send the hash of the setup alone.
    return rules_hash(setup if version == 1 else {"setup": setup, "version": version})


def reward_hash(reward: Reward, rules: Terms) -> str:
    """The same, for a reward. It covers the draw that the reward names."""
    name = reward["draw"]
    return rules_hash({**reward, "named": rules["draws"][name]} if isinstance(name, str) else reward)


def instant(local: datetime | None, timezone: str) -> int | None:
    return None if local is None else int(local.replace(tzinfo=_zone(timezone)).timestamp())


@cache
def offset_changes(timezone: str) -> Zone:
    zone = _zone(timezone)

    def offset(second: int) -> int:
        ahead = datetime.fromtimestamp(second, zone).utcoffset()
        return int(ahead.total_seconds()) if ahead else 0

    first, last = (int(datetime(year, 1, 1, tzinfo=zone).timestamp()) for year in (FIRST_YEAR, LAST_YEAR + 1))
    changes = [[first, offset(first)]]
    for after in range(first, last, DAY):
        if offset(after) != changes[-1][1]:
            before = after - DAY
            while after - before > 1:
                middle = (before + after) // 2
                before, after = (middle, after) if offset(middle) == changes[-1][1] else (before, middle)
            changes.append([after, offset(after)])
    return changes


@cache
def _zone(timezone: str) -> ZoneInfo:
    """From tzdata and never the system's database, so that every machine builds the same bytes."""
    with files("tzdata.zoneinfo").joinpath(*timezone.split("/")).open("rb") as file:
        return ZoneInfo.from_file(file, key=timezone)
