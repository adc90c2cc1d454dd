"""What page types add to the editor's server: changes, queries, scripts and styles."""

from pathlib import Path
from typing import Annotated, Any, get_type_hints

from fastapi import APIRouter, Body, HTTPException, Response

from funfair.build.serving import content_type
from funfair.editor import known_types
from funfair.editor.routes import TheView
from funfair.editor.type_editor import Change
from funfair.resources import ASSETS

# Styles for the page in the phone while clicks select, and not for the editor itself.
PREVIEW_STYLES = "preview.css"

router = APIRouter()


def _folders() -> dict[str, Path]:
    """Where types keep their scripts and styles, by the name of the type's folder."""
    homes = (Path(each.declaration.__path__[0]) for each in known_types.current().pages.values())
    return {home.name: home / "editor" for home in homes}


def files(suffix: str) -> dict[str, Path]:
    """By address."""
    return {
        f"/types/{name}/{file.name}": file
        for name, folder in _folders().items()
        for file in sorted(folder.glob(f"*{suffix}"))
        if file.name != PREVIEW_STYLES
    }


@router.post("/do/{name}")
def act(name: str, body: Annotated[dict[str, Any], Body()], view: TheView) -> Any:
    """Where two types have an action of one name, the page that is changed decides."""
    own = view.top.nearest(Change.model_validate(body).path).editor
    for editor in (own, *known_types.editors()):
        if action := editor.actions.get(name):
            return action(get_type_hints(action)["change"].model_validate(body), view.seen_by(editor))
    raise HTTPException(404)


@router.get("/query/{name}")
def query(name: str, view: TheView) -> Any:
    for editor in known_types.editors():
        if name in editor.queries:
            return editor.queries[name](view.seen_by(editor))
    raise HTTPException(404)


@router.get("/types/{folder}/{name}")
def file(folder: str, name: str) -> Response:
    found = (files(".js") | files(".css")).get(f"/types/{folder}/{name}")
    if found is None:
        raise HTTPException(404)
    return Response(found.read_bytes(), media_type=content_type(name))


@router.get("/preview.css")
def preview_styles() -> Response:
    folders = [ASSETS / "editor", *_folders().values()]
    found = [each / PREVIEW_STYLES for each in folders if (each / PREVIEW_STYLES).is_file()]
    return Response(b"".join(map(Path.read_bytes, found)), media_type="text/css")
