"""A draw, for any page that holds one: its odds in place, or the name of one of the campaign's draws."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from funfair.campaign.schema import Checked, Finding, Findings, Kind, Refers, Unread
from funfair.campaign.values import PrizeId
from funfair.reading import numbers, words
from funfair.reading.problems import Mistake, closest, quoted
from funfair.rules.draws import CERTAIN, Share
from funfair.rules.misses import odds_of_nothing

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

MOMENTS = -1
"""Stands for the odds of a prize that is won at secret moments."""


def odds_or_moments(typed: str) -> int:
    word = words.plain(typed).lower()
    if word == "moments":
        return MOMENTS
    if closest(word, ["moments"]):
        raise Mistake(f"{quoted(typed)} is not a percentage.", 'Did you mean "moments"?')
    return numbers.odds(typed)


def _over_certain(draw: dict[str, int] | str) -> Findings:
    total = 0 if isinstance(draw, str) else sum(odds for odds in draw.values() if odds != MOMENTS)
    if total > CERTAIN:
        cause = f"These odds add up to {numbers.percent(total)}, which is over 100%."
        yield Finding((), cause, f"Take {numbers.percent(total - CERTAIN)} off them.", on_key=True)


def _draw_id(typed: str, folder: Path) -> str:
    return words.name(typed)


DrawId = Annotated[str, Kind("draw id", _draw_id), Refers("draw", lambda campaign: campaign.draws)]
OddsOrMoments = Annotated[int, Kind("odds", lambda typed, folder: odds_or_moments(typed))]
OddsByPrize = Annotated[dict[PrizeId, OddsOrMoments], Checked(_over_certain)]
Draw = Annotated[dict[PrizeId, OddsOrMoments] | DrawId, Checked(_over_certain)]


def listed(odds: dict[str, int]) -> list[Share]:
    return [
        {"prize": name, "odds": 0, "moments": True} if each == MOMENTS else {"prize": name, "odds": each}
        for name, each in odds.items()
    ]


def shares(prize: str | None, draw: Draw) -> list[Share] | str:
    """As the rules take it. A sure prize is a draw that can't fail, and a name stays a name."""
    if prize:
        return listed({prize: CERTAIN})
    return draw if isinstance(draw, str) else listed(draw)


def variants(draw: list[Share] | str, campaign: "Campaign") -> list[list[Share]]:
    """Every list of shares that a draw can be: the usual one first, then its periods', then its sure win."""
    if not isinstance(draw, str):
        return [draw]
    if draw not in campaign.draws:
        raise Unread("draw")
    named = campaign.draws[draw]
    return [*named.tables(), *([listed({named.sure.prize: CERTAIN})] if named.sure else [])]


def drawn(draw: list[Share] | str, campaign: "Campaign") -> list[str]:
    """The prizes that it can pick at some time, by any of its rules. Fallbacks are not among them."""
    every = (share for each in variants(draw, campaign) for share in each)
    return list(dict.fromkeys(share["prize"] for share in every if share["odds"] or share.get("moments")))


def outcomes(draw: list[Share] | str, campaign: "Campaign") -> list[str | None]:
    """All that a draw can end in, short of an expiry, fallbacks included. None, for nothing, comes last."""
    found = [_ends(each, campaign) for each in variants(draw, campaign)]
    if isinstance(draw, str) and campaign.draws[draw].sure:
        # A sure prize that can't be given leaves the turn to the odds.
        found[-1] = [name for name in found[-1] if name]
    first = [name for name in drawn(draw, campaign) if name in campaign.prizes]
    every = dict.fromkeys([*first, *(name for each in found for name in each)])
    return sorted(every, key=lambda name: name is None)


def _ends(draw: list[Share], campaign: "Campaign") -> list[str | None]:
    """By its percentages. A moment that can't be won has no fallback: the percentages apply."""
    picked = [share["prize"] for share in draw if share["odds"] and share["prize"] in campaign.prizes]
    instead = [campaign.prizes[name].fallback for name in picked if campaign.prizes[name].is_limited]
    fallbacks = [name for name in instead if name in campaign.prizes]
    may_fail = None in instead or any(campaign.prizes[name].is_limited for name in fallbacks)
    nothing = [None] if may_fail or odds_of_nothing(draw) > 0 else []
    return [*picked, *fallbacks, *nothing]


def winnable(draw: list[Share] | str, campaign: "Campaign") -> list[str]:
    """The prizes among its outcomes, and those that stand in for one that has expired.

    A game's slots follow `outcomes` alone. They are part of the rules that a published page and its backend
    must agree on, so moving a date must not change them.
    """
    every = (share for each in variants(draw, campaign) for share in each)
    picked = [campaign.prizes.get(share["prize"]) for share in every if share["odds"]]
    later = [prize.fallback for prize in picked if prize and prize.expires_during(campaign)]
    names = dict.fromkeys([*outcomes(draw, campaign), *later])
    return [name for name in names if name and name in campaign.prizes]
