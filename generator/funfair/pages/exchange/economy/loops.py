"""Offers and games that, in some mix, give back on average all that they take, and more."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy

from funfair.campaign import long_run, odds
from funfair.campaign.terms import terms
from funfair.kit.model import Campaign
from funfair.rules.draws import CERTAIN, Share, odds_at
from funfair.rules.grants import Grant
from funfair.rules.offers import out_of_reach
from funfair.rules.turns import Reward, grant_of

# No prize has such an id.
POINTS, CHANCES = ":points", ":chances"
MOST_LOOPS, MOST_PERIODS = 5, 12
ROUNDING = 1e-9

Net = dict[str, float]  # what one use changes, by points, chances or prize


class Loop(NamedTuple):
    offers: list[str]  # the ids of their rewards
    games: list[str]
    gain: str  # POINTS, CHANCES or a prize


class Use(NamedTuple):
    id: str
    is_game: bool
    net: Net


def loops(campaign: Campaign) -> Iterator[Loop]:
    told: set[str] = set()
    for moment in _moments(campaign):
        uses = list(_Rates(campaign, moment).uses())
        while len(told) < MOST_LOOPS and (loop := _find([use for use in uses if use.id not in told])):
            told.add(loop.offers[0])
            yield loop


def _moments(campaign: Campaign) -> list[int | None]:
    """None for the usual odds, and then one in each period."""
    draws = terms(campaign).get("draws", {}).values()
    windows = [period["window"] for draw in draws for period in draw["periods"]]
    found = dict.fromkeys(window["starts"] or (window["ends"] or 1) - 1 for window in windows)
    return [None, *list(found)[:MOST_PERIODS]]


class _Rates:
    """What a player gets in the long run, when they have had all that is limited for each player."""

    def __init__(self, campaign: Campaign, moment: int | None) -> None:
        self._campaign, self._moment, self._terms = campaign, moment, terms(campaign)
        self._used_up = [
            name for name, prize in campaign.prizes.items() if prize.per_player or prize.stock == 0
        ]

    def uses(self) -> Iterator[Use]:
        for page in self._campaign.pages:
            for offer in filter(self._is_endless, page.rewards()):
                net = self._net([(grant_of(offer), 1)])
                net[POINTS] -= offer["price"]["points"]
                for card in offer["price"]["cards"]:
                    net[card] -= 1
                yield Use(offer["id"], False, net)
        for page in self._campaign.pages if self._campaign.chances.total is None else ():
            ways = odds.of(page, self._campaign).ways if page.is_game else {}
            for spread in long_run.circuits(ways) if ways else ():
                played = [
                    (way, share * float(way.chance)) for at, share in spread.items() for way in ways[at]
                ]
                net = self._net([(grant, share) for way, share in played for grant in way.grants])
                net[CHANCES] -= 1
                # A game that pays for itself has a warning of its own.
                if net[CHANCES] < -ROUNDING:
                    yield Use(page.id, True, net)

    def _is_endless(self, reward: Reward) -> bool:
        """So has an offer that is free."""
        if "price" not in reward or reward.get("limit") or not any(reward["price"].values()):
            return False
        prizes = {name: {"fallback": prize.fallback} for name, prize in self._campaign.prizes.items()}
        listed: Reward = {**reward, "draw": self._table(reward["draw"])}
        return not out_of_reach(listed, self._terms, 0, prizes, self._used_up)

    def _net(self, grants: list[tuple[Grant, float]]) -> Net:
        net: Net = defaultdict(float)
        for grant, share in grants:
            net[POINTS] += share * grant.get("points", 0)
            net[CHANCES] += share * grant.get("chances", 0) if self._campaign.chances.total is None else 0
            for name, often in self._prizes(grant.get("draw") or []).items():
                points = self._campaign.prizes[name].points
                net[POINTS if points else name] += share * often * (points or 1)
        return net

    def _prizes(self, draw: list[Share] | str) -> dict[str, float]:
        found: dict[str, float] = defaultdict(float)
        for share in self._table(draw):
            if name := self._given(share["prize"]):
                found[name] += share["odds"] / CERTAIN
        sure = self._terms["draws"][draw]["sure"] if isinstance(draw, str) else None
        if sure and (name := self._given(sure["prize"])):
            miss = max(0.0, 1 - sum(found.values()))
            owed = miss ** sure["after"] / sum(miss**run for run in range(sure["after"] + 1))
            found = defaultdict(float, {each: often * (1 - owed) for each, often in found.items()})
            found[name] += owed
        return found

    def _table(self, draw: list[Share] | str) -> list[Share]:
        if not isinstance(draw, str):
            return draw
        named = self._terms["draws"][draw]
        return named["odds"] if self._moment is None else odds_at(named, self._terms["zone"], self._moment)

    def _given(self, name: str) -> str | None:
        names = (name, self._campaign.prizes[name].fallback)
        return next((each for each in names if each not in self._used_up), None)


def _find(uses: list[Use]) -> Loop | None:
    names = sorted({name for use in uses for name in use.net})
    if not names:
        return None
    nets = numpy.array([[use.net.get(name, 0) for use in uses] for name in names])
    # So that a million points and one card weigh alike in the rounding.
    nets /= numpy.maximum(abs(nets).max(axis=1, keepdims=True), ROUNDING)
    spent = nets[(nets < 0).any(axis=1)]
    for gains in ([POINTS], names):
        mix = _best_mix(spent, nets[[name in gains for name in names]].sum(axis=0))
        made = [name for name, net in zip(names, nets @ mix, strict=True) if name in gains and net > ROUNDING]
        if made:
            used = [use for use, share in zip(uses, mix, strict=True) if share > ROUNDING]
            games = list(dict.fromkeys(use.id for use in used if use.is_game))
            return Loop([use.id for use in used if not use.is_game], games, made[0])
    return None


def _best_mix(nets: numpy.ndarray, gains: numpy.ndarray) -> numpy.ndarray:
    """The mix of uses that gains most while no row of `nets` loses: the simplex method, by Bland's rule."""
    rows, uses = len(nets) + 1, len(gains)
    table = numpy.zeros((rows + 1, uses + rows + 1))
    table[:-1, :uses] = numpy.vstack([-nets, numpy.ones(uses)])
    table[:-1, uses:-1] = numpy.eye(rows)
    table[-2, -1], table[-1, :uses] = 1, -gains
    basis = list(range(uses, uses + rows))
    # Rounding could defeat the rule, which otherwise always ends.
    for _ in range(50 * (rows + uses)):
        better = numpy.flatnonzero(table[-1, :-1] < -ROUNDING)
        bounds = numpy.flatnonzero(table[:-1, better[0]] > ROUNDING) if better.size else better
        if not bounds.size:
            break
        column = int(better[0])
        row = min(bounds, key=lambda at: (round(table[at, -1] / table[at, column], 12), basis[at]))
        pivot = table[row] / table[row, column]
        table -= numpy.outer(table[:, column], pivot)
        table[row], basis[row] = pivot, column
    mix = numpy.zeros(uses + rows)
    mix[basis] = table[:-1, -1]
    return mix[:uses]
