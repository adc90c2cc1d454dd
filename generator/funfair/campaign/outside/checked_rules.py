"""Somebody else's rules, held to what the kit asks, so that a wrong answer is told at their own line."""

from collections.abc import Callable
from functools import cache, wraps
from types import ModuleType
from typing import Any

from funfair.campaign.outside.time_limit import limited
from funfair.campaign.outside.type_checks import fault_at
from funfair.reading.problems import suggest
from funfair.rules.draws import CERTAIN
from funfair.rules.grants import Grant
from funfair.rules.plain import plain
from funfair.rules.turns import Context, Step

MOST_OUTCOMES = 1 << 32  # of one number from the phone's randomness
KINDS: dict[str, type] = {
    "lasts": int,
    "signs": list,
    "shown": dict,
    "grants": list,
    "over": bool,
    "score": int,
    "chances": int,
    "points": int,
    "why": str,
}


@cache
def checked(rules: ModuleType) -> ModuleType:
    copy = ModuleType(rules.__name__)
    vars(copy).update(vars(rules))
    for name, check in (("start", _step), ("act", _step), ("view", plain), ("bot", plain)):
        if callable(function := getattr(rules, name, None)):
            setattr(copy, name, _checking(function, check))
    return copy


def _checking(function: Callable[..., Any], check: Callable[[Any], object]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any) -> Any:
        with limited():
            given = function(*(_guarded(each) if isinstance(each, Context) else each for each in arguments))
        try:
            check(given)
        except (TypeError, ValueError) as error:
            raise fault_at(function, f"What {function.__name__} gave can't be used.", str(error)) from None
        return given

    return call


def _guarded(context: Context) -> Context:
    def below(limit: int) -> int:
        if type(limit) is not int or not 1 <= limit <= MOST_OUTCOMES:
            raise ValueError(f"below takes a whole number from 1 to {MOST_OUTCOMES:,}, not {limit!r}.")
        return context.below(limit)

    guarded = Context(below, context.position, context.elapsed)
    vars(guarded).update(notes=context.notes, wait=context.wait)
    return guarded


def _step(step: Any) -> None:
    _shaped(step, "step", list(Step.__annotations__))
    plain(step)
    positions = {
        '"position" in "shown"': step.get("shown", {}).get("position", 0),
        '"kept"': step.get("kept", 0),
    }
    for name, position in positions.items():
        if type(position) is not int or position < 0:
            raise TypeError(f"{name} must be a whole number from 0.")
    signs = step.get("signs", [])
    if type(signs) is not list or not all(isinstance(sign, str) for sign in signs):
        raise TypeError('"signs" must be a list of sentences.')
    for grant in step.get("grants", []):
        _shaped(grant, "grant", list(Grant.__annotations__))
        draw = grant.get("draw", [])
        if isinstance(draw, str):
            draw = []
        if type(draw) is not list or not all(map(_is_share, draw)):
            raise TypeError('A draw is a list like [{"prize": "mug", "odds": 250_000}], in millionths.')
        if sum(share["odds"] for share in draw) > CERTAIN:
            raise ValueError(f"The odds of a draw add up to {CERTAIN:,} at most.")
        for name in ("chances", "points"):
            if grant.get(name, 0) < 0:
                raise ValueError(f"A grant can't take {name} away.")


def _shaped(value: Any, noun: str, keys: list[str]) -> None:
    if not isinstance(value, dict):
        raise TypeError(f"A {noun} is a dict with any of {', '.join(keys)}, not {value!r:.60}.")
    for key, each in value.items():
        if key not in keys:
            raise TypeError(f'A {noun} has no key "{key}". {suggest(str(key), keys)}')
        if key in KINDS and type(each) is not KINDS[key]:
            raise TypeError(f'"{key}" must be of the type {KINDS[key].__name__}, not {each!r:.60}.')


def _is_share(share: Any) -> bool:
    return (
        isinstance(share, dict)
        and isinstance(share.get("prize"), str)
        and type(share.get("odds")) is int
        and share["odds"] >= 0
    )
