"""A round is one seed and one input: the log of taps, which is played again here."""

from typing import Any

from funfair.kit.rules import Context, Refusal, Step, finish
from funfair.pages.catch.fall import HEIGHT, WIDTH, Luck, fall
from funfair.pages.catch.tally import Tally

SEEDS = 2147483646
LASTS = 24 * 60 * 60 * 1000
# Signs of a program mean nothing in fewer catches than this.
TELLING = 20


def start(setup: Any, context: Context) -> Step:
    return {"state": {"seed": context.below(SEEDS)}, "lasts": LASTS}


def view(setup: Any, state: Any) -> Any:
    return state


def act(setup: Any, state: Any, input: Any, context: Context) -> Step:
    if not isinstance(input, dict) or context.elapsed < setup["duration"]:
        raise Refusal("bad_input")
    tally = Tally(setup, state["seed"])
    if not tally.replay(input.get("taps")):
        raise Refusal("bad_input")
    step = finish(setup, tally.score)
    step["state"] = {"seed": state["seed"], "caught": len(tally.waits), "combo": tally.longest}
    step["signs"] = _signs(tally)
    return step


def _signs(tally: Tally) -> list[str]:
    """Keys and reduced motion tap a thing's very middle, so aim tells nothing. Timing does."""
    waits = sorted(tally.waits)
    count, signs = len(waits), []
    if count >= TELLING:
        if waits[count // 2] < 250:
            signs.append(f"Half of the catches came within {waits[count // 2]} ms of a thing's start.")
        spread = waits[count * 3 // 4] - waits[count // 4]
        if spread < 30:
            signs.append(f"Half of the catches took the same time, to within {spread} ms.")
        if count * 1000 > 8 * (tally.taps[-1][0] - tally.taps[0][0]) and tally.longest == count:
            signs.append("Over 8 catches a second, without one miss.")
    return signs


def bot(setup: Any, view: Any, skill: int, context: Context) -> Any:
    """One finger, which goes for each thing in turn. Skill makes it quicker, truer and less often fooled."""
    luck, duration = Luck(context.below(SEEDS)), setup["duration"]
    pace, reaction = 750 - 6 * skill, 900 - 5 * skill
    aim, fooled = 700 + 29 * skill // 10, 250 - 2 * skill
    taps, free = [], 0
    for thing in fall(setup, view["seed"]):
        if thing.worth < 0 and luck.below(1000) >= fooled:
            continue
        ms = max(free, thing.starts + reaction + luck.below(200))
        y = thing.y(ms)
        # Once it lags behind, it lets the cheapest things go.
        if ms <= duration and y <= (HEIGHT // 3 if thing.worth == setup["bonus"] and ms == free else HEIGHT):
            wide = 0 if luck.below(1000) < aim else 180
            x = thing.x + (wide if thing.x < WIDTH // 2 else -wide) + luck.below(61) - 30
            taps.append([ms, x, max(0, y)])
            free = ms + pace * (70 + luck.below(61)) // 100
    context.wait(duration)
    return {"taps": taps}
