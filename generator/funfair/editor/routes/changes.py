"""Changes to one place in the campaign."""

from fastapi import APIRouter

from funfair.campaign.schema import Kind, Refers
from funfair.editor import known_types, slots
from funfair.editor.fields import Field
from funfair.editor.forms import blanks, controls, draws, layout, names, prose, ranks
from funfair.editor.relinking import Relinking
from funfair.editor.routes import TheView
from funfair.editor.text import edits, ids
from funfair.editor.type_editor import Change
from funfair.editor.view import Panes, View
from funfair.errors import JobError
from funfair.reading import markdown
from funfair.saving import is_writable

router = APIRouter(prefix="/do")


class Putting(Change):
    stays: bool = False
    """The key is kept when it is emptied, since its box would go with it."""


@router.post("/put")
def put(change: Putting, view: TheView) -> Panes:
    """An empty value takes the key out, unless it is needed or is an item of a list."""
    field = view.field(change.path)
    if not field.parent or not _is_value(change.value or ""):
        raise JobError(view.words("form_gone"))
    value = controls.as_typed(field, change.value) if isinstance(change.value, str) else change.value
    value = value or draws.own_copy(field)
    if isinstance(value, str) and (retyped := _retyped(field, value, view)):
        return view.change(change.revision, lambda text: retyped, typing=change.path)
    rivals = [rival for rival in field.rivals if rival.value] if value and value != "0" else []

    def edit(before: str) -> str:
        if value or change.stays or _keeps_its_place(field):
            text = edits.put(before, field.path, value or "")
        else:
            text = edits.remove(before, field.emptied.path)
        for rival in rivals:
            text = edits.remove(text, rival.path)
        return slots.following(field, before, followed_up(field, text))

    cleared = ", ".join(view.words.label(rival) for rival in rivals)
    notice = view.words("form_cleared", names=cleared) if rivals else ""
    return view.change(change.revision, edit, notice=notice, typing=change.path)


def _retyped(field: Field, typed: str, view: View) -> str | None:
    began = view.workspace.draft.before(field.path)
    return next(filter(None, (each.retyped(field, typed, began) for each in known_types.editors())), None)


def followed_up(field: Field, text: str) -> str:
    for editor in known_types.editors():
        text = editor.changed(field, text)
    return text


def _is_value(value: object) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return isinstance(value, str) if parts is None else all(map(_is_value, parts))


def _keeps_its_place(field: Field) -> bool:
    """So that its comment is still there when the next letter is typed."""
    if field.info:
        return field.info.is_required() and bool(field.kind) and field.emptied is field
    return bool(field.parent and field.parent.is_list and field.value is not None)


@router.post("/change-id")
def change_id(change: Change, view: TheView) -> Panes:
    """The path leads to an `id` key, or to an entry of a mapping."""
    field, words = view.field(change.path), view.words
    owner = field.parent
    shape = owner.shape.parts[0] if owner and owner.is_mapping else field.shape
    kind = shape.mark(Kind)
    if not (owner and kind) or shape.mark(Refers) is not None:
        raise JobError(words("form_gone"))
    new = str(kind.read(str(change.value or "").strip(), view.workspace.folder))
    holder = field if owner.is_mapping else owner
    if new == names.id_of(holder):
        return view.panes()
    if holder.parent and new in map(names.id_of, holder.parent.children()):
        raise JobError(words("form_id_taken", id=new))

    def edit(text: str) -> str:
        if kind.name != "id":
            return edits.rename(text, field.path, new)
        write = ids.change_id if names.id_of(holder) else edits.put
        return write(text, field.path, new)

    is_open = owner.is_mapping and view.form.is_within(field.path)
    select = (*owner.path, new) if is_open else None
    notice, relinking = words("form_id_changed", id=new), _relinking(holder, new, view)
    if relinking and not is_writable(relinking.file):
        notice += " " + words("form_id_in_rules", name=relinking.file.name, old=relinking.old, id=new)
    return view.change(change.revision, edit, select, notice, relinking=relinking)


@router.post("/change-ranks")
def change_ranks(change: Change, view: TheView) -> Panes:
    """The path leads to one of a leaderboard's prizes."""
    field = view.field(change.path)
    if not (field.parent and layout.is_by_rank(field.parent)):
        raise JobError(view.words("form_gone"))
    new = ranks.free(field.parent, str(change.value or ""), view.words, but=field)
    select = (*field.parent.path, new)
    return view.change(change.revision, lambda text: edits.rename(text, field.path, new), select)


def _relinking(holder: Field, new: str, view: View) -> Relinking | None:
    """Of two pages with one id, the links stay with the other."""
    old, pages = names.id_of(holder), view.top.child("pages").children()
    if holder.path[:-1] != ("pages",) or [names.id_of(page) for page in pages].count(old) > 1:
        return None
    rules = prose.document(view.top.child("rules"), view.workspace.folder)
    is_linked = rules and old in markdown.linked_pages(rules.text)
    return Relinking(rules.path, old, new) if rules and is_linked else None


@router.post("/share-draw")
def share_draw(change: Change, view: TheView) -> Panes:
    """Moves a draw's odds to a new named draw, which it then names."""
    field, shared = view.field(change.path), view.top.child("draws")
    odds = field.value
    if not (draws.may_be_named(field) and isinstance(odds, dict)):
        raise JobError(view.words("form_gone"))
    path = ("draws", blanks.fresh_id("draw", [names.id_of(each) for each in shared.children()]))

    def edit(text: str) -> str:
        return edits.put(edits.put(text, path, {"odds": odds}), field.path, path[1])

    return view.change(change.revision, edit, path)


def _slots(change: Change, view: View) -> slots.Slots:
    """For the fixes offered beside a draw. The path leads to the page."""
    found = slots.Slots.of(view.field(change.path))
    if not (found and found.can_change):
        raise JobError(view.words("form_gone"))
    return found


@router.post("/add-slots")
def add_slots(change: Change, view: TheView) -> Panes:
    found = _slots(change, view)
    return view.change(change.revision, lambda text: found.showing(text, found.missing))


@router.post("/remove-decoys")
def remove_decoys(change: Change, view: TheView) -> Panes:
    return view.change(change.revision, _slots(change, view).without_decoys)
