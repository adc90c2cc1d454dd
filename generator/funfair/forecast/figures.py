"""What a forecast assumes, and what it finds."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from funfair.campaign.skills import Mix
from funfair.rules.turns import Reward

if TYPE_CHECKING:
    from funfair.forecast.type_reports import TypeReport


@dataclass(frozen=True)
class Audience:
    """Everybody arrives on the first day. Shares go from 0 to 1."""

    players: int
    days: int
    returning: float = 1
    """Of one day's players, the share that comes back the next. The others never do."""
    uses: float = 1
    """The share of their chances that players use."""
    tasks: float = 1
    """The share of players who do the tasks and earn the pages' rewards."""
    skill: int | Mix | None = None
    """From 0 to 100, of the bots that play rounds. A forecast's own audience has the usual one for None."""
    invited: float = 1
    """The share of the players who came by another's invitation."""
    codes: float = 1
    """The entry codes that a player enters on each day that they come, on average."""
    spends: float = 1
    """The share of players who take offers."""
    saves_for: str = "any"
    """The offer that they save their points for: `any`, `cheapest` or `dearest`."""


@dataclass(frozen=True)
class Range:
    """Nine campaigns in ten end between `low` and `high`."""

    low: float
    expected: float
    high: float


@dataclass(frozen=True)
class PrizeForecast:
    wins_by_day: list[Range]
    """Running totals at the end of each day."""
    exact: bool
    """Whether the expected wins were worked out, rather than simulated. A range is always simulated."""
    unit_cost: float | None
    supply: int | None
    """Its stock, or its codes if those are fewer."""
    runs_out_chance: float
    runs_out_day: int | None
    """Counted from 1: the middle one, among the campaigns in which it runs out."""
    expires_day: int | None = None
    """Counted from 1: the first on which some or all of its draws come too late."""
    in_wallet: bool = False
    """Points and cards cost nothing until they are spent."""

    @property
    def wins(self) -> Range:
        return self.wins_by_day[-1]


@dataclass(frozen=True)
class Positions:
    """Where a game's plays end, by the `position` that its steps show. One that none reaches is left out."""

    by_play: list[dict[int, float]]
    """The chance of ending there on the first play, the second and so on."""
    stops: dict[int, float]
    """How often one player is expected to end there in the whole campaign, extra chances included."""
    bonuses: dict[str, float] = field(default_factory=dict)
    """How often one player is expected to get a grant that has a `why`, by that."""


@dataclass(frozen=True)
class SetForecast:
    """The cards of an offer's price, or all the cards."""

    cards: list[str]
    offer: str | None
    by_day: list[Range]
    """The players who have been given every one by the end of each day."""
    exact: bool

    @property
    def players(self) -> Range:
        return self.by_day[-1]

    def day_of(self, share: float) -> int | None:
        """Counted from 1: the day by which this share of those who complete it have done so."""
        enough = share * self.players.expected * (1 - 1e-9)
        days = (number for number, day in enumerate(self.by_day, 1) if day.expected >= enough)
        return next(days) if enough > 0 else None


@dataclass(frozen=True)
class OfferForecast:
    offer: Reward
    taken: float
    exact: bool


@dataclass(frozen=True)
class PointsForecast:
    earned: Range
    unspent: Range
    """At the end, in all wallets."""
    unspent_cost: float | None
    """The most that the expected unspent points can buy. None if nothing that points buy has a cost."""
    earned_is_exact: bool
    exact: bool

    @property
    def spent(self) -> float:
        return max(0, self.earned.expected - self.unspent.expected)


@dataclass(frozen=True)
class RaffleForecast:
    entries: float
    entrants: float
    winners: float
    exact: bool
    """Of the entries."""


@dataclass(frozen=True)
class BotForecast:
    skill: int
    share: float
    """Of the players."""
    score: Range
    tiers: list[float]
    """The share of its rounds that reach no tier, then the lowest and no other, and so on."""


@dataclass(frozen=True)
class ScoresForecast:
    mins: list[int]
    rounds: list[float]
    """Of all players: those that reach no tier, and then each tier's."""
    bots: list[BotForecast]

    @property
    def shares(self) -> list[float]:
        return [each / (sum(self.rounds) or 1) for each in self.rounds]


@dataclass(frozen=True)
class RanksForecast:
    periods: int
    winners: dict[str, float]
    """By the key under `ranks`, in all periods together."""
    cost: float
    points: float
    """Given outright, in all periods together, as are the chances."""
    chances: float
    exact: bool


@dataclass(frozen=True)
class Dearest:
    """The game that costs most if it gets every chance."""

    page: str
    cost: float | None
    """Expected, for the whole campaign. None if its extra chances go on too long to tell."""
    exact: bool


@dataclass(frozen=True)
class Forecast:
    audience: Audience
    plays: float
    """Expected, by all players together."""
    prizes: dict[str, PrizeForecast]
    cost_by_day: list[Range]
    """Running totals, of the prizes that have a cost. Empty if none has."""
    positions: dict[str, Positions]
    """By page, for every game."""
    exact: bool = True
    """Whether the plays and the `stops` were worked out, rather than simulated."""
    samples: dict[str, int] = field(default_factory=dict)
    """By page, for games with too many ways to count: the number of plays that their odds come from."""
    rounds: list[str] = field(default_factory=list)
    """The pages that bots played."""
    scores: dict[str, ScoresForecast] = field(default_factory=dict)
    """By page, for games of skill."""
    dearest: Dearest | None = None
    """Found by a call of its own, since it takes several forecasts."""
    reports: list["TypeReport"] = field(default_factory=list)
    """What page types add. Likewise, since some take seconds."""

    # Only a campaign that is forecast with wallets has the rest.
    panel: int | None = None
    """The number of players who were simulated."""
    sets: list[SetForecast] = field(default_factory=list)
    offers: dict[str, OfferForecast] = field(default_factory=dict)
    """By the id of its reward."""
    points: PointsForecast | None = None
    milestones: dict[int, float] = field(default_factory=dict)
    """The players who reach each. They are as exact as the plays."""
    tasks: dict[str, float] = field(default_factory=dict)
    """How often each is rewarded."""
    raffles: dict[str, RaffleForecast] = field(default_factory=dict)
    ranks: dict[str, RanksForecast] = field(default_factory=dict)
    """By page."""
    short_lists: list[str] = field(default_factory=list)
    """The tasks whose entry codes are all used before the end."""
    first_date: date | None = None
    """Of the first day, if the campaign has any date."""

    @property
    def cost_is_exact(self) -> bool:
        return all(prize.exact for prize in self.prizes.values() if prize.unit_cost)

    @property
    def left_out(self) -> list[str]:
        """The prizes that can be won but have no cost, other than points and cards."""
        uncosted = (each for each in self.prizes.items() if each[1].unit_cost is None)
        return [name for name, prize in uncosted if prize.wins.expected and not prize.in_wallet]
