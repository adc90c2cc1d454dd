"""What the points that are left in wallets could still cost."""

import numpy as np

from funfair.forecast.games import Floats, odds_by_prize
from funfair.forecast.schedule import or_endless, supply
from funfair.forecast.wallets.plan import Plan


def most_it_buys(
    points: float, plan: Plan, won: Floats, taken: Floats, cost_of_a_play: float
) -> float | None:
    """If all went to the offers that cost most for a point, as far as their stock and limits allow.

    `won` is by prize, and `taken` by offer for one player. None if no offer for points alone has a cost.
    """
    prizes, players = plan.campaign.prizes, plan.audience.players
    costs = np.array([float(prize.cost or 0) for prize in prizes.values()])
    each = or_endless([prize.per_player for prize in prizes.values()]) * players
    left = np.maximum(np.minimum(or_endless([supply(prize) for prize in prizes.values()]), each) - won, 0)
    odds = odds_by_prize([offer["draw"] for offer in plan.offers], plan.campaign)
    rates = {
        n: (odds[n] @ costs + offer["extra"] * cost_of_a_play) / offer["price"]["points"]
        for n, offer in enumerate(plan.offers)
        if offer["price"]["points"] and not offer["price"]["cards"]
    }
    if not any(rates.values()):
        return None
    total = 0.0
    for n in sorted(rates, key=lambda n: -rates[n]):
        price, given = plan.offers[n]["price"]["points"], odds[n] > 0
        allowed = ((plan.offers[n].get("limit") or np.inf) - taken[n]) * players
        times = max(0, min(points / price, allowed, *(left[given] / odds[n, given])))
        points, left, total = points - times * price, left - times * odds[n], total + times * price * rates[n]
    return float(total)
