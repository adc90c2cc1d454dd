"""A pawn on a ring of cells."""

from typing import NotRequired, TypedDict

from funfair.kit.rules import Context, Grant, Share, Step

FACES = 6
# The position that is kept is the cell, plus this for each lap that is owed. No ring is as long.
A_LAP_OWED = 1000
# Without a limit, a board that leads backwards would have no end of positions for the forecast to count.
MOST_OWED = 10


class Cell(TypedDict):
    draw: list[Share] | str
    chances: int
    jump: int
    points: NotRequired[int]
    lap: NotRequired[Grant]  # only on cell 0


def cell_at(size: int, kept: int) -> int:
    """The board may have lost cells since the pawn stopped."""
    return kept % A_LAP_OWED % size


def hops(cells: list[Cell], start: int, roll: int) -> list[int]:
    return [(start + step) % len(cells) for step in range(1, roll + 1)]


def jumps(cells: list[Cell], stop: int) -> list[int]:
    """Where a pawn that stops here is sent, in order. The campaign's checks rule out a cycle."""
    reached = []
    while cells[stop]["jump"]:
        stop = (stop + cells[stop]["jump"]) % len(cells)
        reached.append(stop)
    return reached


def laps(cells: list[Cell], start: int, roll: int, owed: int) -> list[tuple[int, int]]:
    """For each hop and then each jump: the laps that it finishes, and those that are owed after it."""
    size, at = len(cells), start
    found: list[tuple[int, int]] = []
    while len(found) < roll or cells[at]["jump"]:
        passes, at = divmod(at + (1 if len(found) < roll else cells[at]["jump"]), size)
        finished, owed = max(0, passes - owed), min(MOST_OWED, max(0, owed - passes))
        found.append((finished, owed))
    return found


def start(cells: list[Cell], context: Context) -> Step:
    first = cell_at(len(cells), context.position)
    roll = context.below(FACES) + 1
    stop = (first + roll) % len(cells)
    end = [stop, *jumps(cells, stop)][-1]
    grant: Grant = {"draw": cells[end]["draw"], "chances": cells[end]["chances"]}
    if "points" in cells[end]:
        grant["points"] = cells[end]["points"]
    step: Step = {"shown": {"start": first, "roll": roll, "position": end}, "grants": [grant]}
    if "lap" in cells[0]:
        owed = context.position // A_LAP_OWED
        moves = laps(cells, first, roll, owed)
        finished = sum([count for count, _ in moves])
        lap: Grant = {**cells[0]["lap"], "why": "lap"}
        step["grants"] = [*[lap] * finished, grant]
        step["kept"] = end + A_LAP_OWED * moves[-1][1]
        step["shown"].update({"owed": owed, **({"lap": True} if finished else {})})
    return step
