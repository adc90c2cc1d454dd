"""Tasks, each of which earns a grant. A player's list of rewards is the whole record of them."""

from typing import NotRequired, TypedDict

from funfair.rules import turns
from funfair.rules.draws import Share
from funfair.rules.grants import Occasion
from funfair.rules.turns import Player, Refusal, Reward, Turn
from funfair.rules.zones import day_of

PREFIX = "task:"


class Task(TypedDict):
    id: str
    type: str
    chances: int
    limit: int | None
    page: str | None  # where the task is done
    draw: NotRequired[list[Share] | str]
    points: NotRequired[int]


def _numbers(task: Task, given: list[str]) -> list[int]:
    """A check-in is numbered by its day, and any other task by its count."""
    start = PREFIX + task["id"] + ":"
    ends = [each.rpartition(":")[2] for each in given if isinstance(each, str) and each.startswith(start)]
    return [int(end) for end in ends if end.isdigit()]


def times_done(task: Task, given: list[str]) -> int:
    return len(_numbers(task, given))


def status(task: Task, given: list[str], day: int) -> str:
    """`open`, `tomorrow` or `done`."""
    numbers = _numbers(task, given)
    if task["limit"] is not None and len(numbers) >= task["limit"]:
        return "done"
    # Later days count too, so that a clock set back earns nothing.
    return "tomorrow" if task["type"] == "check_in" and numbers and max(numbers) >= day else "open"


def reward_of(task: Task, number: int = 1) -> Reward:
    """Its `page`, which a win repeats, names the task."""
    page, draw = PREFIX + task["id"], task.get("draw", [])
    reward: Reward = {"id": f"{page}:{number}", "page": page, "draw": draw, "extra": task["chances"]}
    if "points" in task:
        reward["points"] = task["points"]
    return reward


def next_reward(task: Task, given: list[str], day: int) -> Reward:
    if status(task, given, day) != "open":
        raise Refusal("already_given")
    number = day if task["type"] == "check_in" else max([0, *_numbers(task, given)]) + 1
    return reward_of(task, number)


def complete(task: Task, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
    day = day_of(occasion["terms"]["zone"], occasion["now"])
    return turns.give(next_reward(task, player["rewards"], day), player, occasion)
