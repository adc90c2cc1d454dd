"""Adding, copying and moving the items of a list or a mapping."""

from itertools import count
from typing import Literal

from fastapi import APIRouter

from funfair.campaign.schema import Keys
from funfair.editor import known_types
from funfair.editor.fields import Field
from funfair.editor.forms import blanks, layout, names, ranks
from funfair.editor.routes import TheView
from funfair.editor.text import edits
from funfair.editor.text.typed import values
from funfair.editor.type_editor import Change
from funfair.editor.view import Panes, View
from funfair.errors import JobError
from funfair.reading import numbers

router = APIRouter(prefix="/do")


@router.post("/add")
def add(change: Change, view: TheView) -> Panes:
    """The value is a type for a list, and a name for a mapping. A list's new item follows the open one."""
    owner, given = view.field(change.path), str(change.value or "").strip()
    _check_room(owner, view)
    if owner.is_mapping:
        item = owner.child(_key(owner, given, view))
        made = blanks.blank(item, view.campaign_words, given if item.model else "")
        select = item.path if item.model else None
        return view.change(change.revision, lambda text: edits.put(text, item.path, made), select)
    item = layout.item_of(owner)
    types = item.types
    if types and given not in types:
        raise JobError(view.words("form_gone"))
    here = open_index(owner, view)
    path = (*owner.path, here + 1) if here is not None and types else item.path
    if here is None and owner.path == ("pages",):
        path = (*owner.path, known_types.editor_of(given).place_for(given, owner.children()))
    missing = max(1, (owner.shape.limit("min_length") or 0) - len(owner.children()))
    new = blanks.new_items(owner, 1 if types else missing, view.campaign_words, given if types else "")

    def edit(text: str) -> str:
        for each in reversed(new):
            text = edits.insert(text, path, each)
        return text

    return view.change(change.revision, edit, path)


def _check_room(owner: Field | None, view: View, wanted: int = 1) -> None:
    if not (owner and (owner.is_list or owner.is_mapping)):
        raise JobError(view.words("form_gone"))
    most = owner.shape.limit("max_length")
    if most is not None and len(owner.children()) + wanted > most:
        raise JobError(view.words("form_full", most=most))


def _key(owner: Field, name: str, view: View) -> str:
    taken = [names.id_of(each) for each in owner.children()]
    if layout.is_by_rank(owner):
        return ranks.free(owner, name, view.words)
    if not name:
        raise JobError(view.words("form_needs_name"))
    if not layout.is_numbered(owner) and layout.has_rows(owner):
        return blanks.fresh_id(name, taken)
    key = str(numbers.whole(name)) if layout.is_numbered(owner) else name
    if key in taken:
        raise JobError(view.words("form_id_taken", id=key))
    return key


def open_index(owner: Field, view: View) -> int | None:
    below = view.aimed.path[len(owner.path) :] if view.form.is_within(owner.path) else ()
    return below[0] if below and isinstance(below[0], int) else None


def _item(path: Keys, view: View) -> tuple[Field, Field]:
    item = view.field(path)
    if item.parent is None or item.value is None:
        raise JobError(view.words("form_gone"))
    return item.parent, item


class Several(Change):
    paths: tuple[Keys, ...] = ()
    """In place of `path`: items of one list or mapping."""


def chosen(change: Several, view: View) -> tuple[Field, list[Field]]:
    """In their order."""
    found = [_item(path, view) for path in dict.fromkeys(change.paths or [change.path])]
    if len({owner.path for owner, _ in found}) > 1:
        raise JobError(view.words("form_gone"))
    return found[0][0], sorted((item for _, item in found), key=lambda item: item.index)


@router.post("/duplicate")
def duplicate(change: Several, view: TheView) -> Panes:
    """One copy is opened. Of several, each follows its original."""
    owner, items = chosen(change, view)
    _check_room(owner, view, len(items))
    text, copy = view.text, owner.path
    for item in reversed(items) if owner.is_list else items:
        text, copy = _duplicated(text, Field.top(values(text)).at(item.path), view)
    if items[1:]:
        return view.change(
            change.revision, lambda _: text, notice=view.words("form_copied_several", count=len(items))
        )
    return view.change(
        change.revision, lambda _: text, copy, view.words("form_copied", name=view.form.title(items[0]))
    )


def _duplicated(text: str, item: Field, view: View) -> tuple[str, Keys]:
    owner = item.parent
    assert owner
    place, old, taken = item.path[-1], names.id_of(item), blanks.ids_near(item)
    if layout.is_by_rank(owner):
        new = ranks.free(owner, ranks.following(owner), view.words)
    elif layout.is_numbered(owner) and old.isdecimal():
        new = next(str(number) for number in count(int(old)) if str(number) not in taken)
    else:
        new = blanks.fresh_id(stem, taken) if (stem := old or blanks.id_stem(item)) else ""
    copy = (*owner.path, place + 1 if isinstance(place, int) else new)
    text = edits.duplicate(text, item.path, new if owner.is_mapping else None)
    for key in item.editor.not_copied.get(item.model, ()) if item.model else ():
        if item.child(key).value:
            text = edits.remove(text, (*copy, key))
    return edits.put(text, (*copy, "id"), new) if owner.is_list and new else text, copy


class Moving(Change):
    by: int | None = None
    """In place of a value, so that steps add up however fast they come."""


@router.post("/move")
def move(change: Moving, view: TheView) -> Panes:
    """The value is the index that the item will have. The selection stays on what it was on."""
    owner, item = _item(change.path, view)
    index = change.value if change.by is None else item.index + change.by
    if not (layout.has_order(owner) and type(index) is int):
        raise JobError(view.words("form_gone"))
    order = list(range(len(owner.children())))
    if index not in order or index == item.index:
        return view.panes()
    order.insert(index, order.pop(item.index))
    here = open_index(owner, view)
    select = None if here is None else (*owner.path, order.index(here), *view.aimed.path[len(item.path) :])
    return view.change(change.revision, lambda text: edits.move(text, item.path, index), select)


class MovingSeveral(Several):
    by: Literal[-1, 1] | None = None


@router.post("/move-several")
def move_several(change: MovingSeveral, view: TheView) -> Panes:
    """Each by a step, as far as there is room. Or all together into the gap before the index in `value`."""
    owner, items = chosen(change, view)
    if not (layout.has_order(owner) and (change.by or type(change.value) is int)):
        raise JobError(view.words("form_gone"))
    now, moved = list(range(len(owner.children()))), [item.index for item in items]
    order = list(now)
    if change.by:
        for index in moved[:: -change.by]:
            if (beside := index + change.by) in now and order[beside] not in moved:
                order[index], order[beside] = order[beside], order[index]
    else:
        order.sort(key=lambda index: 1 if index in moved else 0 if index < change.value else 2)
    text, keys = view.text, [each.path[-1] for each in owner.children()]
    # Only the chosen ones are moved: those that go down last first, then those that go up.
    down = [index for index in reversed(moved) if order.index(index) > index]
    for index in down + [index for index in moved if order.index(index) < index]:
        key = now.index(index) if owner.is_list else keys[index]
        text = edits.move(text, (*owner.path, key), order.index(index))
        now.insert(order.index(index), now.pop(now.index(index)))
    here = open_index(owner, view)
    select = (
        None if here is None else (*owner.path, order.index(here), *view.aimed.path[len(owner.path) + 1 :])
    )
    places = [(*owner.path, order.index(index) if owner.is_list else keys[index]) for index in moved]
    return view.change(change.revision, lambda _: text, select) | {"moved": places}
