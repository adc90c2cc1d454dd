"""Winning moments, in every crowd."""

import numpy as np

from funfair.forecast.crowds import Crowds
from funfair.forecast.games import Floats
from funfair.forecast.wallets.plan import Plan

PARTS_OF_A_DAY = 24
# So many moments in a row have a place of their own in their part of the campaign.
PLACES = 64


class Moments:
    """The campaign is cut into as many parts as the prize has stock, and each has one moment."""

    def __init__(self, name: str, plan: Plan, crowds: Crowds) -> None:
        self.name, self.crowds = name, crowds
        self.stock = plan.campaign.prizes[name].stock or 0
        self.starts, self.ends = plan.rules["starts"] or 0, plan.rules["ends"] or np.inf
        self.places = crowds.luck.random((crowds.runs, PLACES))
        self.won = np.zeros(crowds.runs)

    def waiting(self, now: Floats | int) -> Floats:
        """In each crowd, those that have passed and are not won."""
        passed = self.stock * (np.zeros(self.crowds.runs) + now - self.starts) / (self.ends - self.starts)
        whole = np.floor(passed)
        places = self.places[np.arange(self.crowds.runs), whole.astype(int) % PLACES]
        waiting: Floats = np.maximum(whole + (places < passed - whole) - self.won, 0)
        return waiting

    def win(self, tries: list[tuple[int, int]], room: Floats) -> Floats:
        """Each crowd's wins today. A moment needs a use of its draw after it, and a use wins one at most."""
        crowds, before = self.crowds, self.won
        if not tries:
            return np.zeros(crowds.runs)
        rows, times = np.array(tries).T
        by_player = np.bincount(rows, minlength=crowds.copies.shape[1])
        uses = (crowds.copies @ by_player).astype(np.int64)
        # The parts have equal shares of the panel's uses, so hours in which nothing is open take none.
        parts = crowds.luck.multinomial(uses, np.full(PARTS_OF_A_DAY, 1 / PARTS_OF_A_DAY))
        times = np.sort(times)
        for number, used in enumerate(parts.T):
            last = (number + crowds.luck.random(crowds.runs) ** (1 / np.maximum(used, 1))) / PARTS_OF_A_DAY
            now = times[np.minimum(last * len(times), len(times) - 1).astype(int)]
            self.won = np.minimum(self.won + np.minimum(used, self.waiting(now)), before + room)
        return self.won - before
