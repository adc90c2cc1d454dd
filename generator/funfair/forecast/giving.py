"""Hands out each day's draws to every crowd, under the prizes' limits."""

import numpy as np

from funfair.campaign import terms
from funfair.campaign.model import Campaign
from funfair.forecast.crowds import Counts, Crowds
from funfair.forecast.games import Floats
from funfair.forecast.schedule import Day, expiry, or_endless
from funfair.rules.prizes import award

PARTS_OF_A_DAY = 24


def fallbacks(campaign: Campaign) -> Floats:
    """A 1 in a prize's row and another's column, if the first can be refused and then gives the second."""
    prizes, names = terms.prizes(campaign), list(campaign.prizes)
    table = np.zeros((len(names), len(names)))
    for row, name in enumerate(names):
        instead = award(name, prizes, name.__ne__)
        prize = campaign.prizes[name]
        if instead is not None and (prize.is_limited or expiry(prize, campaign) is not None):
            table[row, names.index(instead)] = 1
    return table


class Giving:
    """Stock is kept for each crowd, and the limits for each player are kept in the panel."""

    def __init__(self, campaign: Campaign, crowds: Crowds) -> None:
        self.crowds, self.fallbacks = crowds, fallbacks(campaign)
        self.every_fallback = self.fallbacks
        self.links = self.fallbacks.any(0) & self.fallbacks.any(1)  # fallbacks with one of their own
        self.caps = or_endless([prize.per_day for prize in campaign.prizes.values()])
        self.per_player = or_endless([prize.per_player for prize in campaign.prizes.values()])
        runs, panel = crowds.copies.shape
        self.won = np.zeros((runs, len(self.caps)))
        self.expected = np.zeros(len(self.caps))
        self.allowed = np.tile(self.per_player, (panel, 1))
        self.ran_short = np.zeros(len(self.caps), dtype=bool)

    def room(self, day: Day) -> Floats:
        """By crowd and prize, the most that can be won today."""
        return np.maximum(
            np.minimum(self._most(day) - self.won, np.where(day.unexpired > 0, self.caps, 0)), 0
        )

    def add(self, prize: int, wins: Floats) -> None:
        """Each crowd's wins that no percentage gave."""
        self.won[:, prize] += wins
        self.expected[prize] += wins.mean()

    def give_day(
        self,
        day: Day,
        drawn: Floats,
        mean: Floats,
        exact_wins: dict[int, float],
        may_fall_back: Floats | None = None,
    ) -> Floats:
        """`drawn` is by the panel and `mean` by one player. `exact_wins` hold until stock runs short.

        `may_fall_back` is a share of each prize's draws. Gives the share of its claims that were granted.
        """
        crowds, most, room = self.crowds, self._most(day), self.room(day)
        if may_fall_back is not None:
            self.fallbacks = self.every_fallback * may_fall_back[:, None]
        # Players come in any order, so those who come late miss out on every prize that is short.
        arrivals = crowds.luck.random((len(drawn), 1))
        claims = self._claims(drawn, arrivals, room.mean(0) / crowds.players)
        mean_claims = mean * crowds.share(claims, drawn)
        for prize, wins in exact_wins.items():
            if not self.ran_short[prize]:
                mean_claims[:, prize] = wins
        claimed = crowds.count("claims", claims, mean_claims)
        barred = crowds.count("barred", drawn - claims, np.maximum(mean - mean_claims, 0))

        room_for_draws = self._room_for_draws(room, claimed.runs, barred.runs)
        first = _within(claimed, np.minimum(room_for_draws, self._in_time(claimed, day)))
        given = claims * (arrivals < _share_given(first, claimed))

        passed_on = (drawn - given) @ self.fallbacks
        second_claims = np.minimum(passed_on, self.allowed - given)
        taken = crowds.share(second_claims, passed_on)
        offered = Counts(
            crowds.some((claimed.runs + barred.runs - first.runs) @ self.fallbacks, taken),
            (claimed.expected + barred.expected - first.expected) @ self.fallbacks * taken.mean(0),
        )
        second = _within(offered, np.minimum(room - first.runs, self._in_time(offered, day)))

        self.allowed -= given + second_claims * (arrivals < _share_given(second, offered))
        self.won = self.won + first.runs + second.runs
        self.expected = np.minimum(self.expected + first.expected + second.expected, most)
        self.expected = np.where((self.won >= day.released).all(0), day.released, self.expected)
        self.ran_short |= (_share_given(first, claimed) < 0.99) & (self.won >= day.released).any(0)
        self.ran_short |= (first.runs >= self.caps).mean(0) > 0.01
        granted: Floats = (room > 0).mean(0)
        np.divide(first.expected, claimed.expected, out=granted, where=claimed.expected > 0)
        return granted.clip(0, 1)

    def _most(self, day: Day) -> Floats:
        return np.minimum(day.released, self.per_player * self.crowds.players)

    def _in_time(self, wanted: Counts, day: Day) -> Floats:
        """How many come before an expiry in the middle of the day, if play is spread evenly over it."""
        most = np.full_like(wanted.runs, np.inf)
        today = (day.unexpired > 0) & (day.unexpired < 1)
        if today.any():
            most[:, today] = self.crowds.some(wanted.runs[:, today], day.unexpired[today])
        return most

    def _claims(self, drawn: Floats, arrivals: Floats, room: Floats) -> Floats:
        """The draws that each player's limits let through, where wins passed on may have come first."""
        claims = np.minimum(drawn, self.allowed)
        contested = self.links & np.isfinite(self.per_player)
        if contested.any():
            passed_on = (drawn - claims * (arrivals * claims.mean(0) < room)) @ self.fallbacks
            over = contested & (drawn + passed_on > self.allowed)
            own, others, allowed = (each[over].astype(np.int64) for each in (drawn, passed_on, self.allowed))
            claims[over] = self.crowds.luck.hypergeometric(own, others, allowed)
        return claims

    def _room_for_draws(self, room: Floats, claimed: Floats, barred: Floats) -> Floats:
        """A fallback's own draws compete all day with those passed on to it, and the losers fall back too."""
        contested = self.links & np.isfinite(room[0])
        if not contested.any():
            return room
        left, lost, still_allowed = room, np.zeros_like(room), (self.allowed > 0).mean(0)
        for _ in range(PARTS_OF_A_DAY):
            own = np.minimum(claimed / PARTS_OF_A_DAY, left)
            passed_on = ((claimed + barred) / PARTS_OF_A_DAY - own) @ self.fallbacks * still_allowed
            second = np.minimum(passed_on, left - own)
            left, lost = left - own - second, lost + second
        kept: Floats = room - np.round(lost) * contested
        return kept


def _within(wanted: Counts, room: Floats) -> Counts:
    runs = np.minimum(wanted.runs, room)
    # What the crowds missed of the true mean counts only in those that had room for it.
    missed = (wanted.expected - wanted.runs.mean(0)) * (wanted.runs < room).mean(0)
    never_short = (wanted.runs <= room).all(0) & (room > 0).all(0)
    return Counts(runs, np.where(never_short, wanted.expected, np.maximum(runs.mean(0) + missed, 0)))


def _share_given(given: Counts, wanted: Counts) -> Floats:
    asked = wanted.runs.sum(0)
    share: Floats = np.divide(given.runs.sum(0), asked, out=np.ones_like(asked), where=asked > 0)
    return share
