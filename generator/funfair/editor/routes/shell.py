"""The editor's page, what it is made of, and the steps back and forth."""

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from funfair.build.site import digest
from funfair.campaign.schema import Keys
from funfair.editor import following, type_routes
from funfair.editor.draft import Conflict
from funfair.editor.fields import Field
from funfair.editor.forms import prose
from funfair.editor.guard import has_token
from funfair.editor.routes import TheView, TheWords, TheWorkspace
from funfair.editor.routes.starters import gallery
from funfair.editor.text.typed import values
from funfair.editor.type_editor import Change
from funfair.editor.view import Panes, View
from funfair.resources import ASSETS

router = APIRouter()


def _files(kind: str, suffix: str) -> list[str]:
    common = sorted((ASSETS / "editor" / kind).glob(f"*{suffix}"))
    return [*(f"/static/{kind}/{file.name}" for file in common), *type_routes.files(suffix)]


def _invited(request: Request, words: TheWords) -> None:
    """So that a page which could save nothing says so before anything is typed."""
    if not has_token(request):
        raise HTTPException(401, words("shell_locked_help"))


@router.get("/")
def page(workspace: TheWorkspace, words: TheWords) -> HTMLResponse:
    if not workspace.has_campaign:
        return HTMLResponse(gallery(workspace, words))
    files = {"scripts": _files("scripts", ".js"), "styles": _files("styles", ".css")}
    return HTMLResponse(View(workspace, words, ()).render("shell", **files))


@router.get("/panes", dependencies=[Depends(_invited)])
def panes(view: TheView) -> Panes:
    return view.panes()


@router.get("/pulse", dependencies=[Depends(_invited)])
def pulse(workspace: TheWorkspace) -> dict[str, str]:
    """Changes when the panes are out of date."""
    text, revision = workspace.draft.read() if workspace.has_campaign else ("", "")
    rules = prose.document(Field.top(values(text)).child("rules"), workspace.folder)
    errors = digest(workspace.preview.state.errors + workspace.preview.state.types)
    return {"revision": revision, "errors": errors, "rules": rules.revision if rules else ""}


class Comparing(BaseModel):
    revision: str
    before: str
    """The text that the paths belong to. The page keeps it, so it outlasts a restart of the editor."""
    paths: list[Keys]


@router.post("/compare")
def compare(asked: Comparing, view: TheView) -> list[dict[str, object]]:
    """Where each place now is, and what the file says there."""
    if asked.revision != view.revision:
        raise Conflict
    old = Field.top(values(asked.before))
    return [_compared(old, view.top, path) for path in asked.paths]


def _compared(old: Field, new: Field, path: Keys) -> dict[str, object]:
    is_known = old.value is not None
    old = old if is_known else new
    found = following.followed(old, new, path)
    return {
        "path": found and found.path,
        "selection": following.selection(old, new, path),
        "value": found and found.text,
        "untouched": bool(is_known and found and following.is_untouched(old.at(path), found)),
    }


@router.post("/do/undo")
def undo(change: Change, view: TheView) -> Panes:
    view.workspace.draft.undo(change.revision)
    return view.anew().panes()


@router.post("/do/redo")
def redo(change: Change, view: TheView) -> Panes:
    view.workspace.draft.redo(change.revision)
    return view.anew().panes()
