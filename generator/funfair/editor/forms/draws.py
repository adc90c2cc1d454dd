"""A draw's control: its own odds, or the name of one of the campaign's draws."""

from typing import Any, cast

from funfair.campaign.draws import MOMENTS, odds_or_moments
from funfair.campaign.named_draws import NamedDraw, Period, Sure
from funfair.campaign.schema import OrName
from funfair.editor.fields import Field, read_with
from funfair.editor.text import Value
from funfair.reading import words


def may_be_named(draw: Field) -> bool:
    return draw.shape.mark(OrName) is not None


def named(draw: Field) -> Field | None:
    """The one that it names, which may not exist."""
    name = words.name(draw.text.strip()) if may_be_named(draw) else ""
    return draw.root.child("draws").child(name) if name else None


def is_at_moments(odds: Field) -> bool:
    return read_with(odds_or_moments, odds.text) == MOMENTS


def may_have_moments(draw: Field) -> bool:
    return not (draw.parent and draw.parent.model is Period)


def percentages(draw: Field) -> dict[str, Value]:
    return {str(each.path[-1]): each.text for each in draw.children() if not is_at_moments(each)}


def own_copy(draw: Field) -> Value:
    """What a draw starts with when it stops naming another."""
    shared = named(draw)
    return (shared and shared.child("odds").value) or ""


def table(draw: Field) -> dict[str, int]:
    """As in the model. Odds that can't be read count for nothing."""
    return {str(each.path[-1]): read_with(odds_or_moments, each.text) or 0 for each in draw.children()}


def unchecked(shared: Field) -> NamedDraw:
    """Enough of its model to tell what it can give."""
    typed: list[dict[str, Any]] = [
        {"odds": table(each.child("odds"))} for each in shared.child("periods").children()
    ]
    periods = tuple(cast(Period, Period.model_construct(**each)) for each in typed)
    prize = shared.at(("sure", "prize")).text.strip()
    sure = Sure.model_construct(after=1, prize=prize) if prize else None
    return NamedDraw.model_construct(odds=table(shared.child("odds")), periods=periods, sure=sure)
