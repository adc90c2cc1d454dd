"""A game's best scores by day, week or campaign, and the prizes for their ranks."""

import re
from collections import Counter
from datetime import datetime
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, TypedDict

from pydantic import Field

from funfair.campaign.grant import Grant
from funfair.campaign.schema import Finding, Findings, Kind
from funfair.campaign.short_forms import ONE_OR_MORE
from funfair.campaign.strings import strings_for
from funfair.campaign.terms import instant
from funfair.campaign.values import Model, Text
from funfair.reading.problems import Mistake, quoted
from funfair.reading.words import plain
from funfair.rules import grants
from funfair.rules.draws import Share
from funfair.rules.windows import Span

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign
    from funfair.campaign.page import Page

MAX_RANK = 1000
MAX_BANDS = 20

PeriodKind = Literal["day", "week", "campaign"]


class Band(TypedDict):
    """Ranks that get the same grant."""

    first: int
    last: int
    grant: grants.Grant


class BoardTerms(Span):
    """Its span is when its game can be played."""

    period: PeriodKind
    ranks: list[Band]  # best first
    blocked_words: list[str]
    stand_in: str  # for a name, with {number}


def read_ranks(typed: str) -> str:
    found = re.fullmatch(r"([0-9]{1,9})(?: ?[-—~] ?([0-9]{1,9}))?", plain(typed))
    if not found:
        raise Mistake(f"{quoted(typed)} is not a rank.", "Write one, such as 1, or a range, such as 2-10.")
    first, last = int(found[1]), int(found[2] or found[1])
    if last < first:
        raise Mistake(f"The ranks {quoted(typed)} run backwards.", f"Write {last}-{first}.")
    if first < 1 or last > MAX_RANK:
        cause = f"There is no prize for rank {last if first else 0:,}."
        raise Mistake(cause, f"Ranks with a prize go from 1 to {MAX_RANK:,}.")
    return str(first) if first == last else f"{first}-{last}"


Ranks = Annotated[str, Kind("ranks", lambda typed, folder: read_ranks(typed))]  # "1" or "2-10"


def bounds(ranks: str) -> tuple[int, int]:
    """The first and the last."""
    first, _, last = ranks.partition("-")
    return int(first), int(last or first)


class Rank(Grant):
    """What each player at these ranks is given, once staff have confirmed the period."""

    noun: ClassVar[str] = "rank"


class Leaderboard(Model):
    """Each player's best score in a period. The earlier wins a tie. It needs a backend."""

    bare_text = "period"
    rarely_used = ("blocked_words",)

    period: PeriodKind = "campaign"
    """How often it starts again. Days are the campaign's, and weeks begin on Monday."""
    ranks: Annotated[dict[Ranks, Rank], Field(max_length=MAX_BANDS)] = Field(default_factory=dict)
    """Prizes for each period, by a rank such as `1` or a range such as `2-10`, up to rank 1,000."""
    blocked_words: Annotated[tuple[Text, ...], Field(max_length=1000), ONE_OR_MORE] = ()
    """Words to keep out of names."""

    @property
    def bands(self) -> list[tuple[int, int, Rank]]:
        """The first rank, the last and what each gets, best first."""
        return [(*bounds(key), self.ranks[key]) for key in sorted(self.ranks, key=bounds)]

    def page(self, campaign: "Campaign") -> "Page":
        return next(page for page in campaign.pages if vars(page).get("leaderboard") is self)

    def dates(self, campaign: "Campaign") -> tuple[datetime | None, datetime | None]:
        """When its game can first be played, and when no longer."""
        page = self.page(campaign)
        starts, ends = filter(None, (campaign.starts, page.opens)), filter(None, (campaign.ends, page.closes))
        return max(starts, default=None), min(ends, default=None)

    def periods_in(self, first_day: int, last_day: int) -> int:
        """How many periods these days touch. Days count from 1 January 1970, a Thursday."""
        weeks = (last_day + 3) // 7 - (first_day + 3) // 7 + 1
        return {"day": last_day - first_day + 1, "week": weeks, "campaign": 1}[self.period]

    def periods(self, campaign: "Campaign") -> int | None:
        """How many there will be. None if that takes a date that the campaign lacks."""
        starts, ends = self.dates(campaign)
        if not (starts and ends):
            return 1 if self.period == "campaign" else None
        epoch = datetime(1970, 1, 1)
        last = ends - epoch - datetime.resolution
        return max(0, self.periods_in((starts - epoch).days, last.days))

    def terms(self, campaign: "Campaign") -> BoardTerms:
        starts, ends = self.dates(campaign)
        return {
            "period": self.period,
            "starts": instant(starts, campaign.timezone),
            "ends": instant(ends, campaign.timezone),
            "ranks": [{"first": a, "last": b, "grant": rank.for_rules()} for a, b, rank in self.bands],
            "blocked_words": list(self.blocked_words),
            "stand_in": strings_for(campaign)("ranks_stand_in"),
        }

    def check_backend(self, campaign: "Campaign") -> Findings:
        if campaign.backend is None:
            cause = "A leaderboard needs a backend: one phone can't know what others have scored."
            lost = ", and nobody gets a prize by rank" if self.ranks else ""
            fix = f'Add "backend: {{url: ...}}". Without it players see only their personal best{lost}.'
            yield Finding((), cause, fix, "warning", True)

    def check_overlap(self, campaign: "Campaign") -> Findings:
        for before, after in pairwise(sorted(self.ranks, key=bounds)):
            first, last = bounds(after)[0], bounds(before)[1]
            if first <= last:
                cause = f'Rank {first} is in both "{before}" and "{after}".'
                yield Finding(("ranks", after), cause, "Give each rank one prize.", on_key=True)

    def check_end(self, campaign: "Campaign") -> Findings:
        if self.ranks and self.period == "campaign" and not self.dates(campaign)[1]:
            cause = "This period never ends, so its prizes can't be given."
            fix = 'Give the campaign its "ends", or write "period: week".'
            yield Finding(("ranks",), cause, fix, "warning", True)

    def check_prizes(self, campaign: "Campaign") -> Findings:
        ends, periods = self.dates(campaign)[1], self.periods(campaign)
        each = Counter[str]()
        for first, last, rank in self.bands:
            each[rank.prize or ""] += last - first + 1
        for name, key in {rank.prize: key for key, rank in self.ranks.items() if rank.prize}.items():
            if (prize := campaign.prizes.get(name)) is None:
                continue
            at, needed = ("ranks", key, "prize"), each[name] * (periods or 1)
            why = f" ({each[name]:,} in each of {periods:,} {self.period}s)" if needed > each[name] else ""
            if prize.expires and ends and prize.expires <= ends:
                cause = f'"{name}" expires by the end of the last period, and can\'t be given after that.'
                yield Finding(at, cause, 'Give it a later "expires".', "warning")
            elif prize.stock is not None and prize.stock < needed:
                cause = f'The ranks need {needed:,} of "{name}"{why}, and its stock is {prize.stock:,}.'
                yield Finding(at, cause, 'Raise its "stock", or give it to fewer ranks.', "warning")
            elif prize.codes and len(prize.codes.lines) < needed:
                listed = len(prize.codes.lines)
                cause = f'The ranks need {needed:,} codes of "{name}"{why}, and its list has {listed:,}.'
                yield Finding(at, cause, "Add more before you confirm the periods.", "warning")

    def check_chances(self, campaign: "Campaign") -> Findings:
        for key, rank in self.ranks.items() if self.period == "campaign" else ():
            if rank.chances and campaign.ends and self.dates(campaign)[1] == campaign.ends:
                cause = "These chances come after the campaign has ended, when nobody can spend them."
                yield Finding(("ranks", key, "chances"), cause, "Give a prize.", "warning")


def boards_of(campaign: "Campaign") -> dict[str, Leaderboard]:
    """By page."""
    found = {page.id: getattr(page, "leaderboard", None) for page in campaign.pages}
    return {page: board for page, board in found.items() if isinstance(board, Leaderboard)}


def rank_draws(campaign: "Campaign") -> list[list[Share] | str]:
    ranks = (rank for board in boards_of(campaign).values() for rank in board.ranks.values())
    return [rank.shares for rank in ranks if rank.shares]


def ranks_share_stock(campaign: "Campaign", won_in_play: set[str]) -> Findings:
    boards = boards_of(campaign)
    for index, page in enumerate(campaign.pages):
        for key, rank in boards[page.id].ranks.items() if page.id in boards else ():
            prize = campaign.prizes.get(rank.prize or "")
            if prize and rank.prize in won_in_play and (prize.stock is not None or prize.codes):
                at = ("pages", index, "leaderboard", "ranks", key, "prize")
                cause = f'"{rank.prize}" can also be won in play, so it may be gone before the period ends.'
                yield Finding(at, cause, "Give this rank a prize of its own.", "warning")
