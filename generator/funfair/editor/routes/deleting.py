"""Deleting items, and what names them."""

from fastapi import APIRouter

from funfair.campaign.schema import Keys
from funfair.editor.clearing import Clearing, without
from funfair.editor.fields import Field
from funfair.editor.forms import layout
from funfair.editor.routes import TheView
from funfair.editor.routes.items import Several, chosen, open_index
from funfair.editor.text import edits
from funfair.editor.view import Panes, View

MOST_PLACES_NAMED = 4

router = APIRouter(prefix="/do")


class Deleting(Several):
    asks: bool = False
    """If anything names the items, nothing is deleted, and the answer has a `question`."""
    clears: bool = False


@router.post("/delete")
def delete(change: Deleting, view: TheView) -> Panes:
    """Also a key that the model does not know."""
    words = view.words
    if change.path and change.path[-1] in layout.unknown_keys(view.field(change.path[:-1])):
        notice = words("form_deleted", name=change.path[-1])
        return view.change(change.revision, lambda text: edits.remove(text, change.path), notice=notice)
    owner, items = chosen(change, view)
    paths = [item.path for item in items]
    name = view.form.title(items[0]) if items[0].model or items[0].info else items[0].text
    notice = (
        words("form_deleted_several", count=len(items)) if items[1:] else words("form_deleted", name=name)
    )
    clearing = Clearing(view.text, view.workspace.folder, items)
    places = _places(clearing.naming, view) if layout.has_form(items[0]) else []
    if places and change.asks:
        view.workspace.draft.change(change.revision, str)  # refuses a page that is behind
        lost = _places(clearing.lost, view)
        kept = [place for place in places if place not in lost]
        html = view.render("deleting", called=name, count=len(items), places=kept, lost=lost)
        return view.panes() | {"question": {"html": html, "paths": paths}}
    select = _after_deleting(owner, items, view)
    if places and change.clears:
        notice += " " + words("form_names_cleared")
        return view.change(change.revision, lambda _: clearing.done(), select, notice)
    if places:
        listed = "; ".join(places[:MOST_PLACES_NAMED]) + ("…" if places[MOST_PLACES_NAMED:] else "")
        notice += " " + words("form_still_named", places=listed)
    return view.change(change.revision, lambda text: without(text, paths), select, notice)


def _places(fields: list[Field], view: View) -> list[str]:
    return list(dict.fromkeys(map(view.form.place, fields)))


def _after_deleting(owner: Field, items: list[Field], view: View) -> Keys | None:
    here = open_index(owner, view)
    before = 0 if here is None else sum(item.index < here for item in items)
    if not any(view.form.is_within(item.path) for item in items):
        rest = view.aimed.path[len(owner.path) + 1 :]
        return (*owner.path, here - before, *rest) if here and before else None
    if owner.path == ("pages",) and here is not None:
        return ("pages", max(0, min(here - before, len(owner.children()) - len(items) - 1)))
    is_inner_list = owner.info and len(owner.path) > 1
    return layout.form_for(owner.parent if is_inner_list and owner.parent else owner).path
