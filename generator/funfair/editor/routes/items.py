"""Adding, copying, moving and deleting the items of a list or a mapping."""

from itertools import count

from fastapi import APIRouter

from funfair.campaign.schema import Keys
from funfair.editor import known_types
from funfair.editor.fields import Field
from funfair.editor.forms import blanks, layout, names, ranks
from funfair.editor.routes import TheView
from funfair.editor.text import edits, ids
from funfair.editor.type_editor import Change
from funfair.editor.view import Panes, View
from funfair.errors import JobError
from funfair.reading import numbers

MOST_PLACES_NAMED = 4

router = APIRouter(prefix="/do")


@router.post("/add")
def add(change: Change, view: TheView) -> Panes:
    """The value is a type for a list, and a name for a mapping. A list's new item follows the open one."""
    owner, given = view.field(change.path), str(change.value or "").strip()
    _check_room(owner, view)
    if owner.is_mapping:
        item = owner.child(_key(owner, given, view))
        made = blanks.blank(item, view.words, given if item.model else "")
        select = item.path if item.model else None
        return view.change(change.revision, lambda text: edits.put(text, item.path, made), select)
    item = layout.item_of(owner)
    types = item.types
    if types and given not in types:
        raise JobError(view.words("form_gone"))
    here = _open_index(owner, view)
    path = (*owner.path, here + 1) if here is not None and types else item.path
    if here is None and owner.path == ("pages",):
        path = (*owner.path, known_types.editor_of(given).place_for(given, owner.children()))
    missing = max(1, (owner.shape.limit("min_length") or 0) - len(owner.children()))
    new = blanks.new_items(owner, 1 if types else missing, view.words, given if types else "")

    def edit(text: str) -> str:
        for each in reversed(new):
            text = edits.insert(text, path, each)
        return text

    return view.change(change.revision, edit, path)


def _check_room(owner: Field | None, view: View) -> None:
    if not (owner and (owner.is_list or owner.is_mapping)):
        raise JobError(view.words("form_gone"))
    most = owner.shape.limit("max_length")
    if most is not None and len(owner.children()) >= most:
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


def _open_index(owner: Field, view: View) -> int | None:
    below = view.aimed.path[len(owner.path) :] if view.form.is_within(owner.path) else ()
    return below[0] if below and isinstance(below[0], int) else None


def _item(path: Keys, view: View) -> tuple[Field, Field]:
    item = view.field(path)
    if item.parent is None or item.value is None:
        raise JobError(view.words("form_gone"))
    return item.parent, item


@router.post("/duplicate")
def duplicate(change: Change, view: TheView) -> Panes:
    owner, item = _item(change.path, view)
    _check_room(owner, view)
    place, old, taken = item.path[-1], names.id_of(item), blanks.ids_near(item)
    if layout.is_by_rank(owner):
        new = ranks.free(owner, ranks.following(owner), view.words)
    elif layout.is_numbered(owner) and old.isdecimal():
        new = next(str(number) for number in count(int(old)) if str(number) not in taken)
    else:
        new = blanks.fresh_id(stem, taken) if (stem := old or blanks.id_stem(item)) else ""
    copy = (*owner.path, place + 1 if isinstance(place, int) else new)

    def edit(text: str) -> str:
        text = edits.duplicate(text, item.path, new if owner.is_mapping else None)
        for key in item.editor.not_copied.get(item.model, ()) if item.model else ():
            if item.child(key).value:
                text = edits.remove(text, (*copy, key))
        return edits.put(text, (*copy, "id"), new) if owner.is_list and new else text

    return view.change(change.revision, edit, copy, view.words("form_copied", name=view.form.title(item)))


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
    here = _open_index(owner, view)
    select = None if here is None else (*owner.path, order.index(here), *view.aimed.path[len(item.path) :])
    return view.change(change.revision, lambda text: edits.move(text, item.path, index), select)


@router.post("/delete")
def delete(change: Change, view: TheView) -> Panes:
    """Also a key that the model does not know."""
    owner, words = view.field(change.path[:-1]), view.words
    if change.path and change.path[-1] in layout.unknown_keys(owner):
        notice = words("form_deleted", name=change.path[-1])
        return view.change(change.revision, lambda text: edits.remove(text, change.path), notice=notice)
    owner, item = _item(change.path, view)
    notice = words("form_deleted", name=view.form.title(item) if item.model or item.info else item.text)
    naming = ids.references(view.text, item.path) if layout.has_form(item) else []
    places = list(dict.fromkeys(view.form.place(view.top.nearest(each)) for each in naming))
    if places:
        listed = "; ".join(places[:MOST_PLACES_NAMED]) + ("…" if places[MOST_PLACES_NAMED:] else "")
        notice += " " + words("form_still_named", places=listed)
    select = _after_deleting(owner, item, view)
    return view.change(change.revision, lambda text: edits.remove(text, item.emptied.path), select, notice)


def _after_deleting(owner: Field, item: Field, view: View) -> Keys | None:
    here, place = _open_index(owner, view), item.path[-1]
    if here is not None and isinstance(place, int) and here > place:
        return (*owner.path, here - 1, *view.aimed.path[len(item.path) :])
    if not view.form.is_within(item.path):
        return None
    if owner.path == ("pages",) and here is not None:
        return ("pages", max(0, min(here, len(owner.children()) - 2)))
    is_inner_list = owner.info and len(owner.path) > 1
    return layout.form_for(owner.parent if is_inner_list and owner.parent else owner).path
