"""Sets of cards and offers: a chain's figure where it is the better one, and else the panel's."""

import numpy as np

from funfair.forecast.crowds import Crowds
from funfair.forecast.figures import OfferForecast, Range, SetForecast
from funfair.forecast.games import Floats, odds_by_prize
from funfair.forecast.giving import Giving
from funfair.forecast.ledger import ranges
from funfair.forecast.wallets.exact import Exact, Known
from funfair.forecast.wallets.panel import Panel, Played
from funfair.forecast.wallets.plan import Earning, Today, about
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
            most = float(most) if cards.keys() & self.exact.sources.stocked else np.inf
            by_day = [Range(*(min(each, most) for each in vars(day[n]).values())) for day in self.by_day]
            offer = next(
                (
                    each["id"]
                    for each in self.offers
                    if sorted(each["price"]["cards"]) == sorted(cards.elements())
                ),
                None,
            )
            if len(cards) > 1:
                found.append(SetForecast(list(cards.elements()), offer, by_day, self.exact.holds_for_set(n)))
        return found

    def takings(self, giving: Giving) -> dict[str, OfferForecast]:
        won = np.where(self.promised.any(1), self.promised @ giving.expected, np.inf)
        taken = np.minimum(self.taken * self.crowds.players, won).tolist()
        return {
            offer["id"]: OfferForecast(offer, taken[n], self.exact.holds_for_offer(n))
            for n, offer in enumerate(self.offers)
        }

    def hold_to_cards(self, giving: Giving) -> None:
        """No crowd gets more of a prize that only a set buys than its scarce cards allow."""
        names, sources = list(self.plan.campaign.prizes), self.exact.sources
        for n, offer in enumerate(self.offers):
            prize, cards = sure_prize(offer), offer["price"]["cards"]
            for card in sources.stocked.intersection(cards) if prize and sources.is_only_source(n) else ():
                won, allowed = giving.won[:, names.index(prize or "")], giving.won[:, names.index(card)]
                np.minimum(won, allowed // cards.count(card), out=won)
