"""Where a campaign gives prizes at winning moments, and what those need."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from funfair.campaign.draws import MOMENTS
from funfair.campaign.schema import Finding, Findings, Keys, Kind, Model, Shape

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

MAX_MOMENTS = 100_000


def moment_prizes(campaign: "Campaign") -> list[str]:
    """In the campaign's order."""
    found = {keys[-1] for keys in _places(campaign)}
    return [name for name in campaign.prizes if name in found]


def findings(campaign: "Campaign") -> Findings:
    """What a prize lacks is said once, where it first has moments."""
    seen = set()
    for keys in _places(campaign):
        name = str(keys[-1])
        if keys[0] == "draws" and keys[2] == "periods":
            if campaign.draws[str(keys[1])].odds.get(name) != MOMENTS:
                cause = "Winning moments run from the campaign's start to its end, and not for a period."
                yield Finding(keys, cause, 'Move this to the draw\'s own "odds", or give a percentage.')
        elif name in campaign.prizes and name not in seen:
            seen.add(name)
            yield from _needs(name, keys, campaign)


def _needs(name: str, keys: Keys, campaign: "Campaign") -> Findings:
    prize = campaign.prizes[name]
    if campaign.backend is None:
        cause = (
            "Winning moments need a backend: without one, anyone could read them in the built folder, "
            "and every phone would win each of them."
        )
        yield Finding(keys, cause, 'Add "backend: {url: ...}", or give a percentage.')
    if prize.stock is None:
        cause = f'There is one winning moment for each prize in stock, but "{name}" has no stock.'
        yield Finding(keys, cause, f'Add "stock" to the prize "{name}", or give a percentage.')
    elif prize.stock > MAX_MOMENTS:
        cause = f'"{name}" has a stock of {prize.stock:,}, and the limit for moments is {MAX_MOMENTS:,}.'
        yield Finding(keys, cause, 'Lower it, or give a percentage and "even_release: yes".')
    dates = {"starts": campaign.starts, "ends": campaign.ends}
    if missing := [f'"{key}"' for key, value in dates.items() if value is None]:
        cause = "Winning moments are spread from the campaign's start to its end, so they need both dates."
        yield Finding(keys, cause, f"Add {' and '.join(missing)} to the campaign, or give a percentage.")
    elif prize.expires_during(campaign):
        cause = "Its winning moments go on until the campaign ends, and none can be won after this."
        yield Finding(("prizes", name, "expires"), cause, 'Make it last at least until "ends".', "warning")
    if prize.even_release:
        cause = "Its winning moments spread the stock already. This only holds some back until the next day."
        yield Finding(("prizes", name, "even_release"), cause, "Remove it.", "warning", on_key=True)


def _places(value: object, keys: Keys = (), holder: Model | None = None, key: str = "") -> Iterator[Keys]:
    """The keys that lead to each `moments`, in a model of any type."""
    if isinstance(value, Model):
        for name, each in vars(value).items():
            if isinstance(each, Model | dict | tuple) and name in type(value).model_fields:
                yield from _places(each, (*keys, name), value, name)
    elif isinstance(value, dict | tuple):
        for at, each in value.items() if isinstance(value, dict) else enumerate(value):
            if type(each) is not int:
                yield from _places(each, (*keys, at), holder, key)
            elif each == MOMENTS and holder and _holds_odds(Shape.of(type(holder).model_fields[key])):
                yield (*keys, at)


def _holds_odds(shape: Shape) -> bool:
    kind = shape.mark(Kind)
    return kind.name == "odds" if kind else any(map(_holds_odds, shape.parts))
