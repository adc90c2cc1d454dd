"""What is open on each day, and what players earn on it outside the games."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, pairwise
from math import exp, inf
from typing import NamedTuple

from funfair.campaign import terms
from funfair.campaign.model import Campaign
from funfair.campaign.tasks import tasks
from funfair.forecast import MAX_DAYS, USUAL_DAYS
from funfair.forecast.figures import Audience
from funfair.forecast.schedule import Day, length, schedule
from funfair.rules import tasks as task_rules
from funfair.rules.draws import Share, odds_at
from funfair.rules.grants import Grant
from funfair.rules.openings import is_open, next_edge
from funfair.rules.turns import Reward, grant_of
from funfair.rules.wallet import Terms
from funfair.rules.windows import Window
from funfair.rules.zones import DAY, day_of, day_start

Counts = tuple[float, ...]  # the chance that something happens no times, once, twice and so on


class Kind(NamedTuple):
    """What a player keeps to from day to day."""

    does_tasks: bool
    more_codes: bool  # they enter the daily number of codes rounded up, and the others rounded down


@dataclass(frozen=True)
class Hours:
    """The parts of one day in which something is open. No period begins or ends inside a part."""

    parts: tuple[tuple[int, int], ...]

    @cached_property
    def length(self) -> int:
        return sum(end - start for start, end in self.parts)

    def at(self, share: float) -> int:
        """The second by which this share of them has passed."""
        left = int(share * self.length)
        for start, end in self.parts:
            if left < end - start:
                break
            left -= end - start
        return start + left

    def tables(self, draw: list[Share] | str, rules: Terms) -> list[tuple[float, list[Share]]]:
        """The odds that a draw has in them, each with its share of the time."""
        if not isinstance(draw, str):
            return [(1, draw)]
        named, zone = rules["draws"][draw], rules["zone"]
        return [((end - start) / self.length, odds_at(named, zone, start)) for start, end in self.parts]


@dataclass(frozen=True)
class Earning:
    """A task, a door or another reward of a page."""

    task: str | None
    grant: Grant
    hours: Hours
    counts: dict[Kind, Counts]
    is_door: bool = False


@dataclass(frozen=True)
class Today:
    number: int  # from 0
    limits: Day
    present: float  # the share of the players who come
    games: dict[int, Hours]  # those that are open, by their place in the list
    offers: dict[int, Hours]
    earnings: list[Earning]
    closes: int  # its first second after play
    is_last: bool  # of the campaign, so that nothing is worth saving up


@dataclass
class Plan:
    campaign: Campaign
    audience: Audience
    pages: list[str]  # of the games
    only: str | None = None  # the game that gets every chance on the days when it is open
    short_lists: list[str] = field(default_factory=list)
    """The tasks whose codes are all entered before the end."""

    def __post_init__(self) -> None:
        campaign, audience = self.campaign, self.audience
        self.rules = _terms(campaign, audience.days)
        self.offers = [each for page in campaign.pages for each in page.rewards() if "price" in each]
        extra = audience.codes % 1 * any(task.type == "code" for task in campaign.tasks.values())
        self.kinds = {
            Kind(does_tasks, more_codes): share * codes
            for does_tasks, share in ((True, audience.tasks), (False, 1 - audience.tasks))
            for more_codes, codes in ((True, extra), (False, 1 - extra))
            if share * codes
        }
        self._given: list[str] = []
        self._entered = dict.fromkeys(campaign.tasks, 0.0)
        self.days = list(self._days())

    def times(self, earning: Earning) -> float:
        """For one of the players who come that day."""
        return sum(self.kinds[kind] * mean(counts) for kind, counts in earning.counts.items())

    def _days(self) -> Iterator[Today]:
        rules, zone = self.rules, self.rules["zone"]
        first, ends = day_of(zone, rules["starts"] or 0), rules["ends"] or inf
        for number, limits in enumerate(schedule(self.campaign, self.audience.days)):
            midnight = day_start(zone, first + number + 1)
            opens = max(day_start(zone, first + number), rules["starts"] or 0)
            whole = _cut(rules, opens, int(min(midnight, ends)))
            games = {n: hours for n, page in enumerate(self.pages) if (hours := self._open(whole, page))}
            games = {n: hours for n, hours in games.items() if self.pages[n] == self.only} or games
            offers = {n: self._open(whole, each["page"], each["id"]) for n, each in enumerate(self.offers)}
            earnings = [*self._rewards(whole), *self._tasks(whole, number, first + number, bool(games))]
            yield Today(
                number,
                limits,
                self.audience.returning**number,
                games,
                {n: hours for n, hours in offers.items() if hours},
                [each for each in earnings if self.times(each)],
                int(min(midnight, ends)),
                midnight >= ends,
            )

    def _open(self, whole: Hours, page: str | None, reward: str = "") -> Hours | None:
        listed = self.rules.get("windows", {})
        windows = listed.get(reward if reward in listed else page or "")
        parts = tuple(part for part in whole.parts if is_open(windows, self.rules["zone"], part[0]))
        return Hours(parts) if parts else None

    def _rewards(self, whole: Hours) -> Iterator[Earning]:
        """Each on the first day that it can be had. One with a date, like a door, goes to all who come."""
        for page in self.campaign.pages:
            dated = {each.reward for each in page.dates()}
            for reward in page.rewards():
                name = reward["id"]
                is_due = "price" not in reward and name not in self._given
                if is_due and (hours := self._open(whole, page.id, name)):
                    self._given.append(name)
                    counts = {kind: exactly(name in dated or kind.does_tasks) for kind in self.kinds}
                    yield Earning(None, grant_of(reward), hours, counts, name in dated)

    def _tasks(self, whole: Hours, number: int, day: int, can_play: bool) -> Iterator[Earning]:
        for task in tasks(self.campaign):
            hours = self._open(whole, task["page"])
            if hours is None or task_rules.status(task, self._given, day) != "open":
                continue
            reward: Reward = task_rules.next_reward(task, self._given, day)
            if task["type"] == "code":
                counts = self._codes(task, number)
            elif task["type"] == "invite":
                # A friend counts at their first play, and all players have theirs on the same day.
                if not can_play or self._entered[task["id"]]:
                    continue
                self._entered[task["id"]] = 1
                counts = dict.fromkeys(self.kinds, _poisson(self.audience.invited, task["limit"] or 1))
            else:
                self._given.append(reward["id"])
                counts = {kind: exactly(kind.does_tasks) for kind in self.kinds}
            yield Earning(task["id"], grant_of(reward), hours, counts)

    def _codes(self, task: task_rules.Task, number: int) -> dict[Kind, Counts]:
        """Up to each player's limit, and until the list is used up."""
        audience, name, times = self.audience, task["id"], {}
        for kind in self.kinds:
            daily = int(audience.codes) + kind.more_codes
            times[kind] = int(max(0, min(daily, (task["limit"] or inf) - daily * number)))
        wanted = audience.players * audience.returning**number
        wanted *= sum(self.kinds[kind] * each for kind, each in times.items())
        listed = self.campaign.tasks[name].codes
        entered = min(wanted, (len(listed.lines) if listed else inf) - self._entered[name])
        self._entered[name] += entered
        if entered < wanted and name not in self.short_lists:
            self.short_lists.append(name)
        return {kind: about(each * entered / wanted if wanted else 0) for kind, each in times.items()}


def exactly(times: int) -> Counts:
    return (*[0.0] * times, 1.0)


def about(times: float) -> Counts:
    """The two whole numbers next to it, with it as their mean."""
    whole, part = divmod(max(times, 0), 1)
    return (*[0.0] * int(whole), 1 - part, part) if part > 1e-12 else exactly(int(whole))


def mean(counts: Counts) -> float:
    return sum(times * chance for times, chance in enumerate(counts))


def _poisson(average: float, most: int) -> Counts:
    """Those over `most` count as that."""
    chances, chance = [], exp(-average)
    for times in count():
        if times == most or chance < 1e-14:
            break
        chances.append(chance)
        chance *= average / (times + 1)
    return (*chances, max(0, 1 - sum(chances)))


def _windows(rules: Terms) -> list[Window]:
    periods = [period["window"] for draw in rules.get("draws", {}).values() for period in draw["periods"]]
    return [*periods, *(window for listed in rules.get("windows", {}).values() for window in listed)]


def first_second(campaign: Campaign) -> int | None:
    """Without `starts`, the forecast begins with the first page, door or period that has a date."""
    rules = terms.terms(campaign)
    return rules["starts"] or min(filter(None, (each["starts"] for each in _windows(rules))), default=None)


def usual_days(campaign: Campaign) -> int:
    """All of its days. Without both dates: a week, or up to the last date that it names."""
    rules, first = terms.terms(campaign), first_second(campaign)
    if (whole := length(campaign)) or first is None:
        return min(whole or USUAL_DAYS, MAX_DAYS)
    windows: list[Window] = [*_windows(rules), {"starts": None, "ends": rules["ends"]}]
    seconds = [second for each in windows for second in (each["starts"], each["ends"] and each["ends"] - 1)]
    days = [day_of(rules["zone"], each) - day_of(rules["zone"], first) + 1 for each in seconds if each]
    return max([USUAL_DAYS, *(day for day in days if day <= MAX_DAYS)])


def _terms(campaign: Campaign, days: int) -> Terms:
    rules, starts = terms.terms(campaign), first_second(campaign)
    zone = rules["zone"]
    if starts is None:
        starts, rules["ends"] = zone[0][0], None
    # The rules go through the zone's list at every turn, so it keeps only the changes that matter.
    passed = sum(since <= starts - DAY for since, _ in zone[1:])
    coming = [each for each in zone[passed + 1 :] if each[0] < starts + (days + 2) * DAY]
    return {**rules, "starts": starts, "zone": [zone[passed], *coming]}


def _cut(rules: Terms, opens: int, closes: int) -> Hours:
    windows, edges = _windows(rules), [opens]
    while edges[-1] < closes:
        edges.append(min(next_edge(windows, rules["zone"], edges[-1]) or closes, closes))
    return Hours(tuple(pairwise(edges)))
