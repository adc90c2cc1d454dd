"""Apart from draws.py, which every game's page loads, since none of them needs this."""

from collections.abc import Mapping, Sequence

from funfair.rules.draws import CERTAIN, NamedDraw, Share


def odds_of_nothing(shares: list[Share]) -> int:
    return CERTAIN - sum(share["odds"] for share in shares)


def prizes_of(draw: list[Share] | str, named: dict[str, NamedDraw]) -> list[str]:
    """All that it can pick at some time: by its odds, a period's, a moment or a sure win."""
    if not isinstance(draw, str):
        return [share["prize"] for share in draw if share["odds"] or share.get("moments")]
    found, sure = named[draw], named[draw]["sure"]
    shares = [*found["odds"], *[share for period in found["periods"] for share in period["odds"]]]
    return [*prizes_of(shares, named), *([sure["prize"]] if sure else [])]


def within(misses: dict[str, int], bounds: Mapping[str, Sequence[int]]) -> dict[str, int]:
    """For a rehearsal: runs of misses, each brought between the fewest and the most that it may be."""
    moved = {name: max(each[0], min(each[1], misses.get(name, 0))) for name, each in bounds.items()}
    return {**misses, **moved}
