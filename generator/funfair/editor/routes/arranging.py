"""Changes to a page's layout. The path leads to the page, and each is one step to undo."""

from collections.abc import Callable
from typing import Annotated, Literal

import pydantic
from fastapi import APIRouter

from funfair.campaign.layout import MAX_LAYERS, MAX_LENGTH, SIDES
from funfair.editor.arrangement import Box, Item, can_be_arranged, layers_of, parts_of, picture_size, width_of
from funfair.editor.fields import Field, whole
from funfair.editor.routes import TheView
from funfair.editor.text import Value, edits
from funfair.editor.text.typed import values
from funfair.editor.type_editor import Change
from funfair.editor.view import Panes, View
from funfair.errors import JobError

Offset = Annotated[int, pydantic.Field(ge=-MAX_LENGTH, le=MAX_LENGTH)]
Length = Annotated[int, pydantic.Field(ge=1, le=MAX_LENGTH)]
Sides = tuple[Offset, Offset, Length, Length]
Key = str | int  # a part's name, or a layer's number
# Of the layout's width.
NEW_SIZES = {"text": (0.7, 0.12), "button": (0.5, 0.14), "image": (0.6, 0.6)}
NEW_LETTERS, COPY_SHIFT = 0.064, 0.03

router = APIRouter(prefix="/do")


class Placed(pydantic.BaseModel):
    key: Key
    box: Sides
    letters: Annotated[float, pydantic.Field(gt=0, le=1000)] = 1
    """How many times larger a layer's letters become."""


class Placing(Change):
    boxes: tuple[Placed, ...] = ()


class Adding(Change):
    kind: Literal["text", "button", "image"]
    middle: tuple[Offset, Offset]


class Choosing(Change):
    keys: Annotated[list[Key], pydantic.Field(min_length=1)]


def _page(change: Change, view: View) -> Field:
    page = view.field(change.path)
    if not can_be_arranged(page):
        raise JobError(view.words("form_gone"))
    return page


def _items(page: Field, keys: list[Key], view: View) -> list[Item]:
    """From back to front."""
    found = [item for item in (*parts_of(page), *layers_of(page)) if item.key in keys]
    if len(found) < len(set(keys)):
        raise JobError(view.words("form_gone"))
    return found


def _written(box: Box) -> dict[str, Value]:
    return {side: str(number) for side, number in zip(SIDES, box, strict=True)}


def _with_box(text: str, item: Item, box: Box, letters: float = 1) -> str:
    size = None if item.part else whole(item.field.child("size").text)
    if size and letters != 1:
        text = edits.put(text, (*item.field.path, "size"), str(max(1, round(size * letters))))
    return edits.put(text, item.sides.path, _written(box))


def _without(text: str, field: Field) -> str:
    return edits.remove(text, Field.top(values(text)).at(field.path).emptied.path)


def _choosing(change: Change, view: View, edit: Callable[[str], str], keys: list[int]) -> Panes:
    """These layers are then selected."""
    select = (*change.path, "layout", "layers", keys[-1]) if keys else change.path
    return view.change(change.revision, edit, select) | {"chosen": keys}


def _check_room(page: Field, more: int, view: View) -> None:
    if len(layers_of(page)) + more > MAX_LAYERS:
        raise JobError(view.words("form_full", most=MAX_LAYERS))


@router.post("/place")
def place(change: Placing, view: TheView) -> Panes:
    page, wanted = _page(change, view), {each.key: each for each in change.boxes}
    items = _items(page, list(wanted), view)

    def edit(text: str) -> str:
        for item in items:
            text = _with_box(text, item, wanted[item.key].box, wanted[item.key].letters)
        return text

    return view.change(
        change.revision, edit, notice="" if page.child("layout").value else view.words("arrange_begun")
    )


@router.post("/use-mock-up")
def use_mock_up(change: Placing, view: TheView) -> Panes:
    """`boxes` are where the parts are now. Like the layout's own, they are scaled to the new picture."""
    page, folder = _page(change, view), view.workspace.folder
    layout, (across, down) = page.child("layout"), _size(change, view)
    stated = whole(layout.child("width").text)
    scale, bottom = (1, round(down * stated / across)) if stated else (across / width_of(page, folder), down)
    boxes = {item.key: item.box for item in (*parts_of(page), *layers_of(page)) if item.box}
    boxes |= {each.key: each.box for each in change.boxes}
    # On a page's first picture they shrink, about its middle, until all are on it.
    lowest = max([1, *(y + height for _, y, _, height in boxes.values())])
    fitting = scale if layout.child("image").text else min(scale, bottom / lowest)
    margin = round(width_of(page, folder) * (scale - fitting) / 2)
    items = _items(page, list(boxes), view)

    def edit(text: str) -> str:
        text = edits.put(text, (*layout.path, "image"), str(change.value))
        for item in items:
            text = _with_box(text, item, _scaled(boxes[item.key], fitting, margin), fitting)
        return text

    return view.change(change.revision, edit, page.path, view.words("arrange_mock_up_used"))


def _size(change: Change, view: View) -> tuple[int, int]:
    size = picture_size(str(change.value or ""), view.workspace.folder)
    if size is None:
        raise JobError(view.words("file_missing"))
    return size


def _scaled(box: Box, scale: float, margin: int = 0) -> Box:
    x, y, width, height = (round(side * scale) for side in box)
    return x + margin, y, max(1, width), max(1, height)


@router.post("/add-layer")
def add_layer(change: Adding, view: TheView) -> Panes:
    """The value is a picture's name. The layer goes in front."""
    page = _page(change, view)
    _check_room(page, 1, view)
    across, layers = width_of(page, view.workspace.folder), layers_of(page)
    width, height = (round(across * share) for share in NEW_SIZES[change.kind])
    if change.kind == "image":
        own, content = _size(change, view), str(change.value)
        width, height = _scaled((0, 0, *own), min(1, width / own[0], height / own[1]))[2:]
    else:
        content = view.campaign_words(f"arrange_new_{change.kind}")
    x, y = max(0, min(across - width, change.middle[0] - width // 2)), max(0, change.middle[1] - height // 2)
    while (x, y, width, height) in [layer.box for layer in layers]:
        y += height
    new: dict[str, Value] = {change.kind: content, "box": _written((x, y, width, height))}
    if change.kind == "text":
        new["size"] = str(round(across * NEW_LETTERS))
    path = (*page.path, "layout", "layers", len(layers))
    return _choosing(change, view, lambda text: edits.insert(text, path, new), [len(layers)])


@router.post("/copy-layers")
def copy_layers(change: Choosing, view: TheView) -> Panes:
    page = _page(change, view)
    layers = [item for item in _items(page, change.keys, view) if not item.part]
    _check_room(page, len(layers), view)
    shift = round(COPY_SHIFT * width_of(page, view.workspace.folder))

    def edit(text: str) -> str:
        for layer in reversed(layers):
            text = edits.duplicate(text, layer.field.path)
            if layer.box:
                x, y, width, height = layer.box
                path = (*layer.field.path[:-1], layer.field.index + 1, "box")
                text = edits.put(text, path, _written((x + shift, y + shift, width, height)))
        return text

    return _choosing(
        change, view, edit, [each.field.index + before + 1 for before, each in enumerate(layers)]
    )


@router.post("/order-layers")
def order_layers(change: Choosing, view: TheView) -> Panes:
    """The value is `forward` or `backward`. The parts count as one layer, which the others can pass."""
    page = _page(change, view)
    layers, step = layers_of(page), 1 if change.value == "forward" else -1
    moved = [item for item in _items(page, change.keys, view) if not item.part]
    behind, front = ([each for each in layers if each.is_behind is side] for side in (True, False))
    stack: list[Item | None] = [*behind, *([None] if parts_of(page) else []), *front]
    for layer in sorted(moved, key=lambda each: -step * stack.index(each)):
        here = stack.index(layer)
        if 0 <= here + step < len(stack) and stack[here + step] not in moved:
            stack[here], stack[here + step] = stack[here + step], layer
    wanted = [each for each in stack if each]

    def edit(text: str) -> str:
        for layer in moved if None in stack else ():
            path, is_behind = (*layer.field.path, "behind"), stack.index(layer) < stack.index(None)
            text = edits.put(text, path, "yes") if is_behind else edits.remove(text, path)
        order = list(layers)
        for index, layer in enumerate(wanted):
            if (now := order.index(layer)) != index:
                text = edits.move(text, (*layer.field.path[:-1], now), index)
                order.insert(index, order.pop(now))
        return text

    return _choosing(change, view, edit, [wanted.index(layer) for layer in moved])


def _shown(text: str, item: Item, is_shown: bool, view: View) -> str:
    """A part keeps its box while it is hidden."""
    if is_shown:
        return _without(text, item.field.child("shown") if item.box or not item.part else item.field)
    if item.is_needed:
        raise JobError(view.words("arrange_needed", name=item.name(view.words)))
    if item.field.value:
        return edits.put(text, (*item.field.path, "shown"), "no")
    return edits.put(text, item.field.path, "no")


@router.post("/show-items")
def show_items(change: Choosing, view: TheView) -> Panes:
    """The value is whether they are shown."""
    items = _items(_page(change, view), change.keys, view)

    def edit(text: str) -> str:
        for item in items:
            text = _shown(text, item, bool(change.value), view)
        return text

    return view.change(change.revision, edit)


@router.post("/remove-items")
def remove_items(change: Choosing, view: TheView) -> Panes:
    """Deletes layers and hides parts. Among several, a part that is needed stays."""
    items = _items(_page(change, view), change.keys, view)
    items = [item for item in items if not item.is_needed] or items

    def edit(text: str) -> str:
        for item in reversed(items):
            text = _shown(text, item, False, view) if item.part else _without(text, item.field)
        return text

    return _choosing(change, view, edit, [])
