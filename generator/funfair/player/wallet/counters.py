"""What a page shows of the wallet: points, cards and the bar of the next milestone."""

from typing import Any

from funfair.player.dom import Element, attribute, find, find_all, flag
from funfair.player.referee import Referee
from funfair.player.view import TEXT


def marks(page: Element, referee: Referee) -> list[list[Any]]:
    """As `View.marks` gives them, for the counters that this page has."""
    standing = referee.standing()
    found: list[list[Any]] = []
    if find("[data-points]", page) is not None:
        found.append(["[data-points]", TEXT, str(standing["points"]), None])
    for card in find_all("[data-card]", page):
        name = attribute(card, "data-card")
        found.append([f'[data-card="{name}"]', "data-count", str(standing["cards"].get(name, 0)), None])
    if find("[data-milestones]", page) is not None:
        found += _milestone_marks(page, standing["plays"], referee.listed("rewards"))
    if standing["known"]:
        return found
    for mark in found:
        flag(find(mark[0], page), "data-unknown", True)
    return []


def _milestone_marks(page: Element, plays: int, had: list[Any]) -> list[list[Any]]:
    """Somebody who has signed in may have had one already, as a visitor."""
    numbers = [int(attribute(each, "data-milestone")) for each in find_all("[data-milestone]", page)]
    ahead = [number for number in numbers if number > plays and f"milestone:{number}" not in had]
    goal = ahead[0] if ahead else numbers[-1]
    done = plays if ahead else goal
    return [
        ["[data-milestones]", "data-milestones", str(goal) if ahead else "done", None],
        ["[data-milestones] progress", "max", str(goal), None],
        ["[data-milestones] progress", "value", str(done), None],
        ["[data-played]", TEXT, f"{done}/{goal}", None],
    ]
