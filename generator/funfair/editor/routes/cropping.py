"""Cropping a picture. The original stays in the folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter
from pydantic import BaseModel

from funfair.build import fonts
from funfair.campaign.layout import SIDES, Layer
from funfair.campaign.schema import Keys, Kind
from funfair.editor import uploads
from funfair.editor.arrangement import Item
from funfair.editor.cropping import Box, Crop, can_crop
from funfair.editor.fields import Field
from funfair.editor.routes import TheView, path_from
from funfair.editor.routes.changes import followed_up
from funfair.editor.text import edits
from funfair.editor.type_editor import Change
from funfair.editor.view import Panes, View
from funfair.errors import JobError
from funfair.reading.images import pictures

router = APIRouter()


class Asked(BaseModel):
    source: str
    box: Box


@router.get("/crop")
def dialog(view: TheView, path: str) -> dict[str, str]:
    field, _ = _picture_field(view, path)
    return {"html": view.render("crop", crop=Crop.behind(field.text, view.workspace.folder))}


@router.post("/crop")
def crop(asked: Asked, view: TheView, path: str) -> dict[str, str]:
    """Keeps the part and gives its name, as an upload does."""
    folder, (_, kind) = view.workspace.folder, _picture_field(view, path)
    wanted = Crop(Crop.whole(asked.source, folder).source, asked.box)
    if not wanted.is_inside:
        raise JobError(view.words("crop_outside"))
    if wanted.is_whole:
        return {"name": wanted.source.name}
    has_text = pictures.notes(wanted.source.path).letters
    with fonts.lettering(view.loaded.campaign if has_text else None, view.workspace.cache):
        name, data = wanted.cut()
    with TemporaryDirectory(prefix=".upload-", dir=folder) as temporary:
        arrived = Path(temporary, uploads.safe_name(name))
        arrived.write_bytes(data)
        return {"name": uploads.keep(arrived, kind, folder)}


@router.post("/do/use-crop")
def use_crop(change: Change, view: TheView) -> Panes:
    """A layer's box closes in on the part, which stays where it was on the page."""
    (field, _), name = _picture_field(view, change.path), str(change.value or "")
    earlier, part = (Crop.behind(each, view.workspace.folder) for each in (field.text, name))
    layer = Item(field.parent) if field.parent and field.parent.model is Layer else None

    def edit(text: str) -> str:
        if layer and layer.box and part.source.name == earlier.source.name and part.box != earlier.box:
            sides = map(str, part.placed(earlier, layer.box))
            text = edits.put(text, layer.sides.path, dict(zip(SIDES, sides, strict=True)))
        return followed_up(field, edits.put(text, field.path, name))

    return view.change(change.revision, edit)


def _picture_field(view: View, path: str | Keys) -> tuple[Field, Kind]:
    field = view.field(path_from(path) if isinstance(path, str) else path)
    kind = field.shape.mark(Kind)
    if kind is None or not field.text or not can_crop(field):
        raise JobError(view.words("crop_no_picture"))
    return field, kind
