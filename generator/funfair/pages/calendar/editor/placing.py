"""Adding, moving and sizing the doors of a painted calendar."""

from funfair.editor.forms.controls import is_on
from funfair.kit.editor import Adding, Change, Ground, JobError, Moving, Panes, Value, View, edits, whole
from funfair.pages.calendar import layout
from funfair.pages.calendar.editor import days
from funfair.pages.calendar.layout import Place
from funfair.pages.calendar.model import MAX_DOORS

SIDES = ("x", "y", "width", "height")


def places(ground: Ground) -> list[Place]:
    """A door without a sound box is shown in the grid."""
    doors = ground.page.child("doors").children()
    cells = layout.cells_for(len(doors), is_on(ground.page.child("shuffle"))) if doors else []
    found = layout.grid(cells, ground.size) if cells else []
    for at, door in enumerate(doors):
        x, y, width, height = (whole(door.child("box").child(side).text) for side in SIDES)
        if x is not None and y is not None and width and height:
            found[at] = _inside((x, y, width, height), ground)
    return found


def add(change: Adding, view: View) -> Panes:
    ground = Ground.under(change.path, view)
    doors, before = ground.page.child("doors").children(), places(ground)
    if len(doors) >= MAX_DOORS:
        raise JobError(view.words("placing_full", most=MAX_DOORS))
    width, height = before[-1][2:] if before else (2 * change.radius, 2 * change.radius)
    box = _inside((change.to[0] - width // 2, change.to[1] - height // 2, width, height), ground)
    door = {**days.new_door(days.next_day(doors), view), "box": _written(box)}
    path = (*ground.page.path, "doors", len(doors))
    return view.change(change.revision, lambda text: edits.insert(_boxed(text, ground, {}), path, door), path)


def move(change: Moving, view: View) -> Panes:
    ground, at = _door(change, view)
    (x, y, width, height), (dx, dy) = places(ground)[at], change.by
    if change.path[4:]:
        box = x, y, min(width + dx, ground.size[0] - x), min(height + dy, ground.size[1] - y)
    else:
        box = x + dx, y + dy, width, height
    return view.change(
        change.revision,
        lambda text: _boxed(text, ground, {at: _inside(box, ground)}),
        change.path[:4],
        typing=("nudge", change.path) if change.nudge else None,
    )


def remove(change: Change, view: View) -> Panes:
    ground, _ = _door(change, view)
    return view.change(change.revision, lambda text: edits.remove(text, change.path[:4]), ground.page.path)


def _door(change: Change, view: View) -> tuple[Ground, int]:
    ground = Ground.under(change.path, view)
    match change.path[2:4]:
        case ("doors", int(at)) if 0 <= at < len(ground.page.child("doors").children()):
            return ground, at
    raise JobError(view.words("placing_gone"))


def _boxed(text: str, ground: Ground, moved: dict[int, Place]) -> str:
    """Once one door has a box all need one, so the others get the places that they had in the grid."""
    for at, (door, box) in enumerate(zip(ground.page.child("doors").children(), places(ground), strict=True)):
        if at in moved or door.child("box").value is None:
            text = edits.put(text, (*door.path, "box"), _written(moved.get(at, box)))
    return text


def _inside(box: Place, ground: Ground) -> Place:
    (x, y, width, height), (across, down) = box, ground.size
    width, height = max(1, min(width, across)), max(1, min(height, down))
    return max(0, min(x, across - width)), max(0, min(y, down - height)), width, height


def _written(box: Place) -> list[Value]:
    return [str(number) for number in box]
