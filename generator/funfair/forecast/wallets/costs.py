"""Plays the days through: the panel first, then the chains, and then every crowd under the stock."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

import numpy as np

from funfair.campaign.model import Campaign
from funfair.forecast.crowds import Crowds
from funfair.forecast.figures import Audience, Forecast, RaffleForecast
from funfair.forecast.games import Floats, GameArrays
from funfair.forecast.giving import Giving
from funfair.forecast.ledger import SEED, Ledger, sizes
from funfair.forecast.schedule import or_endless, supply
from funfair.forecast.wallets.collecting import Collecting
from funfair.forecast.wallets.effects import Limits
from funfair.forecast.wallets.exact import Exact
from funfair.forecast.wallets.moments import Moments
from funfair.forecast.wallets.panel import Panel, Played
from funfair.forecast.wallets.plan import Plan, Today, first_second
from funfair.forecast.wallets.points import points
from funfair.forecast.wallets.ranks import Ranks, rewarding
from funfair.forecast.wallets.sources import Sources
from funfair.rules.zones import day_of

# The panel has as many players as take about this many turns, since each goes through the real rules.
TURNS, SMALLEST_PANEL = 120_000, 200
# A forecast of one game alone gives only an expected cost, and there are several of them.
WORK_ALONE = 0.25


def applies(campaign: Campaign, games: list[GameArrays]) -> bool:
    """Whether it has anything that a forecast of chances, draws and stock alone would miss."""
    rewards = [reward for page in campaign.pages for reward in page.rewards()]
    grants = [grant for game in games for way in game.found.all_ways for grant in way.grants]
    draws = [each.get("draw") or [] for each in (*rewards, *grants)]
    return bool(
        campaign.draws
        or campaign.milestones
        or campaign.raffles
        or rewarding(campaign)
        or campaign.windows()
        or any(prize.is_in_wallet for prize in campaign.prizes.values())
        or any(task.type in ("invite", "code") for task in campaign.tasks.values())
        or any(task.for_rules().get(key) for task in campaign.tasks.values() for key in ("draw", "points"))
        or any(each.get("points") or "price" in each for each in (*rewards, *grants))
        or any(share.get("moments") for draw in draws if not isinstance(draw, str) for share in draw)
    )


def forecast(
    campaign: Campaign,
    audience: Audience,
    games: list[GameArrays],
    only: str | None,
    tell: Callable[[int], None],
) -> Forecast:
    """`tell` hears of each day as it begins."""
    run = Run(Plan(campaign, audience, [game.page for game in games], only), games, WORK_ALONE if only else 1)
    for day in run.plan.days:
        tell(day.number)
        run.play(day)
    return run.figures()


class Run:
    def __init__(self, plan: Plan, games: list[GameArrays], work: float) -> None:
        campaign, self.names = plan.campaign, list(plan.campaign.prizes)
        self.plan, self.games, self.players = plan, games, plan.audience.players
        runs, most = sizes(len(plan.days), len(self.names))
        size = int(np.clip(TURNS * work / max(_turns(plan), 1), SMALLEST_PANEL, most))
        self.panel, self.sources = Panel(plan, games, size, SEED), Sources(plan, games)
        self.crowds = Crowds(self.players, runs, size, np.random.default_rng(SEED))
        self.giving, self.exact = Giving(campaign, self.crowds), Exact(plan, games, self.sources, work)
        self.ledger = Ledger(campaign, [day.limits for day in plan.days], self.giving)
        self.collecting = Collecting(self.panel, self.exact, self.crowds)
        self.moments = {
            self.names.index(name): Moments(name, plan, self.crowds) for name in self.sources.timed
        }
        self.taken = [np.zeros(len(game.end)) for game in games]
        self.reached = dict.fromkeys(sorted(campaign.milestones), 0.0)
        self.days_played = np.zeros(size)  # with those on which they only opened a door
        self.raffled: dict[str, Floats] = {}
        self.ranks = {
            page: Ranks(page, board, plan, self.crowds, self.giving)
            for page, board in rewarding(campaign).items()
        }

    def play(self, day: Today) -> None:
        crowds, giving, scale = self.crowds, self.giving, self.panel.size / self.players
        room = giving.room(day.limits)
        due = {
            each.name: np.minimum(each.waiting(day.closes), room[:, column]).mean() * scale
            for column, each in self.moments.items()
        }
        before = self.panel.plays()
        # Rounded up, so that the panel still meets a prize of which its share is less than one.
        played = self.panel.play(day, np.ceil(np.sort(room, axis=0)[crowds.runs // 2] * scale), due)
        moment = self._win_moments(played, room)
        limits = Limits(self._granted(day, played), moment)
        known = self.exact.next_day(day, limits, self.collecting.bought(day, played))

        drawn = crowds.mean(played.odds)
        if known.draws is not None:
            drawn = np.where(np.isin(self.names, list(self.sources.lost)), drawn, known.draws)
        mean = drawn + self.collecting.ask(day, played, known)
        sold = self.collecting.promises()
        may_fall_back = 1 - np.divide(sold, mean.mean(0), out=np.zeros_like(sold), where=sold > 0).clip(0, 1)
        self.collecting.settle(
            day, giving.give_day(day.limits, played.drawn, mean, known.wins, may_fall_back)
        )
        self.collecting.hold_to_cards(giving)

        self.taken = [
            so_far + ways for so_far, ways in zip(self.taken, known.ways or played.ways, strict=True)
        ]
        after = self.panel.plays()
        at_a_door = self.panel.coming(day) * any(each.is_door for each in day.earnings)
        self.days_played += (after > before) | (np.arange(self.panel.size) < at_a_door)
        for n in self.reached:
            seen = float(np.mean((before < n) & (after >= n)))
            self.reached[n] += seen if known.reached is None else known.reached.get(n, 0)
        for ranks in self.ranks.values():
            ranks.after(day, after - before)
        if day is self.plan.days[-1]:
            self._hold_raffles()
        self.ledger.close_day()

    def figures(self) -> Forecast:
        plan, campaign, exact = self.plan, self.plan.campaign, self.exact
        holds = [self._holds_for(name) for name in self.names]
        found = self.ledger.forecast(plan.audience, self.games, self.taken, exact.holds, holds)
        in_play = self.giving.expected - sum(self._raffle_wins(name) for name in campaign.raffles)
        in_play = in_play - sum(each.wins for each in self.ranks.values())
        in_play = in_play * ~np.isin(
            self.names, [*self.sources.timed, *(self.sources.sold - self.sources.drawn)]
        )
        cost_of_a_play = in_play @ self.ledger.costs / (found.plays or np.inf)
        first, times = first_second(campaign), dict.fromkeys(campaign.tasks, 0.0)
        for day in plan.days:
            for each in (each for each in day.earnings if each.task):
                times[each.task or ""] += self.players * day.present * plan.times(each)
        ranks = {page: each.figures(self.ledger.costs) for page, each in self.ranks.items()}
        return replace(
            found,
            sets=self.collecting.sets(self.giving),
            offers=self.collecting.takings(self.giving),
            points=points(self.panel, exact, self.giving, self.collecting.taken, cost_of_a_play, ranks),
            milestones={n: share * self.players for n, share in self.reached.items()},
            tasks=times,
            raffles={name: self._raffle(name, found.plays) for name in campaign.raffles},
            ranks=ranks,
            panel=self.panel.size,
            short_lists=plan.short_lists,
            first_date=None
            if first is None
            else date(1970, 1, 1) + timedelta(day_of(plan.rules["zone"], first)),
        )

    def _win_moments(self, played: Played, room: Floats) -> Floats:
        """Gives the share of each prize's tries that won."""
        shares = np.zeros(len(self.names))
        for column, moments in self.moments.items():
            tries = played.tries.get(moments.name, [])
            won = moments.win(tries, room[:, column])
            self.giving.add(column, won)
            shares[column] = min(1, won.mean() / self.players * self.panel.size / max(len(tries), 1))
        return shares

    def _granted(self, day: Today, played: Played) -> Floats:
        """The share of each prize's claims that stock will allow today, before the crowds make them."""
        room = self.giving.room(day.limits)
        wanted = (played.odds + played.bought - played.drawn).mean(0) + played.asked
        wanted = np.maximum(wanted + played.taken.mean(0) @ self.collecting.promised, 0)
        claims = self.crowds.luck.poisson(wanted * self.players, room.shape)
        shares = np.divide(
            np.minimum(claims, room).sum(0), claims.sum(0), out=(room > 0).mean(0), where=claims.any(0)
        )
        granted: Floats = shares * day.limits.unexpired
        return granted

    def _entered(self, kind: str) -> Floats:
        """A 1 for each of the panel who has an entry."""
        return np.minimum(self.panel.plays() if kind == "per_play" else self.days_played, 1)

    def _hold_raffles(self) -> None:
        supplies = or_endless([supply(prize) for prize in self.plan.campaign.prizes.values()])
        for name, raffle in self.plan.campaign.raffles.items():
            column = self.names.index(raffle.prize)
            left = supplies[column] - self.giving.won[:, column]
            entrants = self.crowds.copies @ self._entered(raffle.entries)
            self.raffled[name] = np.minimum(np.minimum(entrants, raffle.winners), left)
            self.giving.add(column, self.raffled[name])

    def _raffle_wins(self, name: str) -> Floats:
        prize = self.plan.campaign.raffles[name].prize
        wins: Floats = np.isin(self.names, [prize]) * self.raffled[name].mean()
        return wins

    def _raffle(self, name: str, plays: float) -> RaffleForecast:
        kind = self.plan.campaign.raffles[name].entries
        entrants = self.players * self._entered(kind).mean()
        entries = {
            "per_play": plays,
            "per_day": self.players * self.days_played.mean(),
            "per_player": entrants,
        }
        exact = kind == "per_play" and self.exact.holds
        return RaffleForecast(float(entries[kind]), float(entrants), float(self.raffled[name].mean()), exact)

    def _holds_for(self, name: str) -> bool:
        raffles = {key: each for key, each in self.plan.campaign.raffles.items() if each.prize == name}
        if not all((self.raffled[key] == each.winners).all() for key, each in raffles.items()):
            return False
        ranks = [each for each in self.ranks.values() if each.wins[self.names.index(name)]]
        if not all(each.is_sure for each in ranks):
            return False
        is_not_played_for = bool(raffles or ranks) and name not in self.sources.drawn | self.sources.sold
        return is_not_played_for or self.exact.holds_for(name)


def _turns(plan: Plan) -> float:
    """Roughly, of the average player. The chances that games give are left out."""
    plays = other = 0.0
    for day in plan.days:
        earned = sum(plan.times(each) * each.grant.get("chances", 0) for each in day.earnings)
        plays += day.present * (day.limits.chances * bool(day.games) + earned)
        other += day.present * (sum(map(plan.times, day.earnings)) + bool(day.offers)) + 0.1
    return min(plays, plan.rules["total"] or plays) + other
