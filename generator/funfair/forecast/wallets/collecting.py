"""Sets of cards, offers and points: a chain's figure where it is the better one, and else the panel's."""

import numpy as np

from funfair.forecast.crowds import Crowds
from funfair.forecast.figures import OfferForecast, PointsForecast, Range, SetForecast
from funfair.forecast.games import Floats, odds_by_prize
from funfair.forecast.giving import Giving
from funfair.forecast.ledger import ranges
from funfair.forecast.wallets.exact import Exact, Known
from funfair.forecast.wallets.panel import Panel, Played
from funfair.forecast.wallets.plan import Earning, Today, about
from funfair.forecast.wallets.unspent import most_it_buys
from funfair.rules.offers import sure_prize
from funfair.rules.turns import grant_of

# With fewer complete sets than this in the panel, even a chain that only estimates is nearer the truth.
RARE = 50


class Collecting:
    def __init__(self, panel: Panel, exact: Exact, crowds: Crowds) -> None:
        self.panel, self.exact, self.crowds, self.plan = panel, exact, crowds, panel.plan
        self.offers, sets = self.plan.offers, len(exact.needs)
        sure = [offer["draw"] if sure_prize(offer) else [] for offer in self.offers]
        self.promised = odds_by_prize(sure, self.plan.campaign)  # by offer and prize
        self.complete = np.zeros((panel.size, sets))
        self.completed, self.expected = np.zeros((crowds.runs, sets)), np.zeros(sets)
        self.by_day: list[list[Range]] = []
        # By offer, for one player: what they have taken, and what they will as soon as it can be had.
        self.taken, self.waiting = np.zeros((2, len(self.offers)))
        self.points: float | None = 0  # given outright, while a chain knows

    def bought(self, day: Today, played: Played) -> list[Earning]:
        """What the average player who came took."""
        taken = (played.taken - played.missed).mean(0) / max(day.present, 1 / self.panel.size)
        kinds = self.plan.kinds
        return [
            Earning(None, grant_of(self.offers[n]), hours, dict.fromkeys(kinds, about(taken[n])))
            for n, hours in day.offers.items()
            if taken[n]
        ]

    def ask(self, day: Today, played: Played, known: Known) -> Floats:
        """By crowd and prize, what one player asks of the offers today."""
        crowds, spends = self.crowds, self.plan.audience.spends
        self.points = None if self.points is None or known.points is None else self.points + known.points
        seen = crowds.mean(played.taken)
        asked, self._followed = seen.copy(), np.zeros(len(self.offers), dtype=bool)
        ready = {n: known.saved for n in self.exact.saving if known.saved is not None}
        for n, share in (ready | self._complete_sets(known)).items():
            self._followed[n] = True
            self.waiting[n] += share * spends
            again = 0 if n in ready else crowds.mean(played.again[:, n])
            asked[:, n] = self.waiting[n] * (n in day.offers) + again
        self._asked, odds = asked.mean(0), np.zeros_like(self.promised)
        for n, hours in day.offers.items():
            times, tables = zip(*hours.tables(self.offers[n]["draw"], self.plan.rules), strict=True)
            odds[n] = np.array(times) @ odds_by_prize(tables, self.plan.campaign)
        found = crowds.mean(played.bought + played.taken @ self.promised) + (asked - seen) @ odds
        return np.maximum(found, 0)

    def promises(self) -> Floats:
        """By prize, the part of that for which no fallback stands in."""
        promised: Floats = self._asked @ self.promised
        return promised

    def settle(self, day: Today, granted: Floats) -> None:
        """`granted` is the share of each prize's claims that its stock allowed."""
        served = 1 - self.promised @ (1 - granted)
        self.taken += self._asked * served
        is_open = np.isin(np.arange(len(self.offers)), list(day.offers))
        self.waiting *= (1 - served * is_open) * self._followed * self.plan.audience.returning

    def _complete_sets(self, known: Known) -> dict[int, float]:
        """Gives those who can now take an offer for the first time, where a chain tells."""
        crowds, before, ready = self.crowds, self.complete, {}
        if not self.exact.needs:
            return {}
        self.complete = np.array([self.panel.have_had(cards) for cards, _ in self.exact.needs]).T
        mean = crowds.mean(self.complete - before)
        for n, share in known.sets.items():
            offer, is_rare = self.exact.needs[n][1], self.complete[:, n].sum() < RARE
            if is_rare or self.exact.trusts_set(n):
                mean[:, n] = share
                if offer is not None and self.exact.sources.stands_alone(offer):
                    points = self.offers[offer]["price"]["points"]
                    if is_rare or not points:
                        ready[offer] = share * np.mean(self.panel.points() + self.panel.spent >= points)
        counted = crowds.count("sets", self.complete - before, mean)
        self.completed, self.expected = self.completed + counted.runs, self.expected + counted.expected
        self.by_day.append(ranges(np.minimum(self.completed, crowds.players), self.expected))
        return ready

    def sets(self, giving: Giving) -> list[SetForecast]:
        found, names = [], list(self.plan.campaign.prizes)
        for n, (cards, _) in enumerate(self.exact.needs):
            # There are no more sets than the scarcest card allows.
            most = min(giving.won[:, names.index(card)].max() // copies for card, copies in cards.items())
            most = most if cards.keys() & self.exact.sources.stocked else np.inf
            by_day = [Range(*(min(each, most) for each in vars(day[n]).values())) for day in self.by_day]
            offer = next(
                (
                    each["id"]
                    for each in self.offers
                    if sorted(each["price"]["cards"]) == sorted(cards.elements())
                ),
                None,
            )
            if cards.total() > 1:
                found.append(SetForecast(list(cards.elements()), offer, by_day, self.exact.holds_for_set(n)))
        return found

    def takings(self, giving: Giving) -> dict[str, OfferForecast]:
        won = np.where(self.promised.any(1), self.promised @ giving.expected, np.inf)
        taken = np.minimum(self.taken * self.crowds.players, won).tolist()
        return {
            offer["id"]: OfferForecast(offer, taken[n], self.exact.holds_for_offer(n))
            for n, offer in enumerate(self.offers)
        }

    def balance(self, giving: Giving, cost_of_a_play: float) -> PointsForecast | None:
        campaign, crowds, exact = self.plan.campaign, self.crowds, self.exact
        worth = {name: prize.points or 0 for name, prize in campaign.prizes.items()}
        from_offers = self.taken @ [offer.get("points", 0) for offer in self.offers]
        if not (
            any(worth.values()) or from_offers or any(each.get("points") for each in exact.sources.grants)
        ):
            return None
        held = self.panel.points()
        totals = np.array([held + self.panel.spent, held]).T
        mean, seen = crowds.mean(totals), totals.mean(0)
        # A rare prize of many points is known better from the wins than from the panel's wallets.
        outright = (
            seen[0] - self.panel.from_prizes(worth) if self.points is None else self.points + from_offers
        )
        earned = outright + giving.expected @ list(worth.values()) / crowds.players
        spent = self.taken @ [offer["price"]["points"] for offer in self.offers]
        priced = [n for n, offer in enumerate(self.offers) if offer["price"]["points"] or offer.get("points")]
        is_earned = (
            exact.holds and not from_offers and all(exact.holds_for(name) for name in worth if worth[name])
        )
        is_spent = all(map(exact.holds_for_offer, priced))
        unspent = earned - spent if is_spent or not seen[0] else earned * seen[1] / seen[0]
        mean = (mean - seen) * [not is_earned, not (is_earned and is_spent)] + [earned, max(unspent, 0)]
        counted = crowds.count("points", totals, np.maximum(mean, 0))
        both = ranges(counted.runs, np.array([earned, max(unspent, 0)]) * crowds.players)
        cost = most_it_buys(both[1].expected, self.plan, giving.expected, self.taken, cost_of_a_play)
        return PointsForecast(both[0], both[1], cost, is_earned, is_earned and is_spent)
