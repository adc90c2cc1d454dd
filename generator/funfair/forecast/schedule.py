"""What each day of a campaign gives: chances to its players, and stock to its prizes."""

from dataclasses import dataclass

import numpy as np

from funfair.campaign import terms
from funfair.campaign.model import Campaign
from funfair.campaign.prize import Prize
from funfair.campaign.tasks import tasks
from funfair.forecast import USUAL_PLAYERS
from funfair.forecast.games import Floats, odds_by_prize
from funfair.rules import stock, wallet
from funfair.rules.tasks import next_reward, status
from funfair.rules.zones import day_of, day_start


@dataclass(frozen=True)
class Day:
    chances: int
    earned: int
    """By those who do the tasks and earn the rewards."""
    rewards: Floats
    """The odds of each reward that they earn today."""
    released: Floats
    """Of each prize, the most that can have been won by tonight."""
    unexpired: Floats
    """Of each prize, the share of today's hours of play that come before it expires."""


def length(campaign: Campaign) -> int | None:
    """How many calendar days it is open on, if it has both dates."""
    rules = terms.terms(campaign)
    if rules["starts"] is None or rules["ends"] is None:
        return None
    return day_of(rules["zone"], rules["ends"] - 1) - day_of(rules["zone"], rules["starts"]) + 1


def supply(prize: Prize) -> int | None:
    counts = (prize.stock, len(prize.codes.lines) if prize.codes else None)
    return min((count for count in counts if count is not None), default=None)


def expiry(prize: Prize, campaign: Campaign) -> int | None:
    """If it comes before the end. With no start, there is no telling how far off it is."""
    if campaign.starts is None or not prize.expires_during(campaign):
        return None
    return terms.instant(prize.expires, campaign.timezone)


def or_endless(limits: list[int | None]) -> Floats:
    return np.array([np.inf if limit is None else limit for limit in limits], dtype=float)


def schedule(campaign: Campaign, days: int) -> list[Day]:
    """Pages' rewards are earned on the first day, and each task is done once a day while it is open."""
    # The total is kept player by player. With no start, there is no telling how far off the end is.
    rules: wallet.Terms = {**terms.terms(campaign), "total": None}
    if rules["starts"] is None:
        rules["ends"] = None
    first = day_of(rules["zone"], rules["starts"] or 0)
    limits, to_do = terms.limits(campaign).values(), tasks(campaign)
    supplies = or_endless([supply(prize) for prize in campaign.prizes.values()])
    expiries = or_endless([expiry(prize, campaign) for prize in campaign.prizes.values()])
    given: dict[str, list[str]] = {task["id"]: [] for task in to_do}
    found = []
    for day in range(first, first + days):
        now = day_start(rules["zone"], day)
        rewards = [reward for page in campaign.pages if day == first for reward in page.rewards()]
        earned = sum(each["extra"] for each in rewards)
        for task in to_do:
            if status(task, given[task["id"]], day) == "open":
                reward = next_reward(task, given[task["id"]], day)
                given[task["id"]].append(reward["id"])
                earned += reward["extra"]
        released = or_endless([stock.released(each, rules, now) for each in limits])
        odds = odds_by_prize([each["draw"] for each in rewards], campaign)
        opens = max(now, rules["starts"] or now)
        closes = min(day_start(rules["zone"], day + 1), rules["ends"] or np.inf)
        unexpired = ((expiries - opens) / max(closes - opens, 1)).clip(0, 1)
        daily = wallet.left(rules, wallet.new_wallet(), now)
        found.append(Day(daily, earned, odds, np.minimum(released, supplies), unexpired))
    return found


def has_play(campaign: Campaign) -> bool:
    gives = (task.for_rules().get(key) for task in campaign.tasks.values() for key in ("draw", "points"))
    return any(page.is_game or page.rewards() for page in campaign.pages) or any(gives)


def has_tasks(campaign: Campaign) -> bool:
    """Or rewards on pages, which `Audience.tasks` covers too. Doors, offers, friends and codes are apart."""
    dated = {each.reward for page in campaign.pages for each in page.dates()}
    rewards = (reward for page in campaign.pages for reward in page.rewards())
    has_rewards = any("price" not in each and each["id"] not in dated for each in rewards)
    return has_rewards or any(task.type not in ("invite", "code") for task in campaign.tasks.values())


def settings(campaign: Campaign) -> list[str]:
    """Of the audience's `invited`, `codes`, `spends` and `saves_for`, those that change its figures."""
    types = {task.type for task in campaign.tasks.values()}
    prices = [each["price"] for page in campaign.pages for each in page.rewards() if "price" in each]
    applying = {
        "invited": "invite" in types,
        "codes": "code" in types,
        "spends": prices,
        "saves_for": sum(not price["cards"] for price in prices) > 1,
    }
    return [name for name, applies in applying.items() if applies]


def usual_players(campaign: Campaign) -> int:
    return (campaign.backend and campaign.backend.expected_players) or USUAL_PLAYERS
