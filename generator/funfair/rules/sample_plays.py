"""A game played without a referee, by its own bot if it is a round. CPython and a browser do it alike."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from funfair.rules.draws import Below
from funfair.rules.plain import plain
from funfair.rules.turns import Context

MOST_NUMBERS = 200_000  # in one play
SAMPLED_EVENTS = 3000  # of one play, since a bot of the highest skill may never lose
SAMPLED_PAUSE = 700

Event = tuple[str, Any]  # "step", "view" or "input", and what the rules gave as that


def events(rules: Any, setup: Any, skill: int, position: int, below: Below, pause: int) -> Iterator[Event]:
    """Of one play, which may never end. A bot that doesn't `wait` takes `pause` milliseconds an input."""
    below, stored, elapsed = _bounded(below), "null", 0
    notes: dict[Any, Any] = {}
    step = rules.start(setup, Context(below, position))
    yield "step", step
    while hasattr(rules, "act"):
        stored = json.dumps(plain(step["state"])) if "state" in step else stored
        # After the last step too, as a referee does, so that a fault there shows in the check.
        view = plain(rules.view(setup, json.loads(stored)))
        yield "view", view
        if step.get("over"):
            return
        position = position_after(step, position)
        context = Context(below, position, elapsed + pause)
        context.notes = notes
        sent = plain(rules.bot(setup, view, skill, context))
        yield "input", sent
        elapsed += pause if context.waited is None else context.waited
        step = rules.act(setup, json.loads(stored), sent, Context(below, position, elapsed))
        yield "step", step


def position_after(step: Any, before: int) -> Any:
    shown = step.get("shown", {})
    return step.get("kept", shown["position"]) if "position" in shown else before


def _bounded(below: Below) -> Below:
    left = MOST_NUMBERS

    def bounded(limit: int) -> int:
        nonlocal left
        left -= 1
        if left < 0:
            raise RuntimeError(f"One play took over {MOST_NUMBERS:,} random numbers. Does this loop end?")
        return below(limit)

    return bounded


def sample(rules: Any, setup: Any, plays: int, seed: int) -> Iterator[str]:
    """A line for each event of each play. The bot has each of five skills in turn."""
    luck, position = seed % 2147483646 + 1, 0

    def below(limit: int) -> int:
        """Park and Miller's generator, whose products stay exact in any language."""
        nonlocal luck
        luck = luck * 48271 % 2147483647
        return luck % limit

    for play in range(plays):
        played = events(rules, setup, play * 25 % 125, position, below, SAMPLED_PAUSE)
        for name, value in islice(played, SAMPLED_EVENTS):
            yield f"play {play + 1}: {name} = {value!r}"
            if name == "step":
                position = position_after(value, position)


def lines(rules: Any, setup: Any, plays: int, seed: int) -> list[str]:
    """It ends at the first exception, which is its last line."""
    told = []
    try:
        for line in sample(rules, setup, plays, seed):
            told.append(line)
    except Exception as error:
        told.append(f"raised {type(error).__name__}")
    return told
