"""Files: taking them in, choosing among them, and showing pictures."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from funfair.build import fonts, images
from funfair.build.errors import BuildError
from funfair.build.mosaic import Box
from funfair.campaign.load import load
from funfair.campaign.schema import Keys, Kind
from funfair.editor import uploads
from funfair.editor.fields import Field
from funfair.editor.ground import Ground
from funfair.editor.routes import TheView, TheWorkspace, path_from
from funfair.editor.routes.changes import followed_up
from funfair.editor.text import edits
from funfair.editor.type_editor import Change
from funfair.editor.view import Panes, View
from funfair.errors import JobError
from funfair.reading import files
from funfair.reading.images import pictures
from funfair.reading.media import playable
from funfair.reading.problems import Mistake, printable
from funfair.studio.type_files import is_among_types

MAX_SIDE = 4096

router = APIRouter()


@router.get("/picture")
def picture(
    request: Request, workspace: TheWorkspace, name: str, side: Annotated[int, Query(ge=1)] = 256
) -> Response:
    """Always drawn anew as pixels, so that no script in an SVG and no other kind of file is ever sent."""
    side = min(side, MAX_SIDE)
    try:
        path = files.find(name, workspace.folder).path
        if is_among_types(path, workspace.folder):
            return Response(status_code=404)
        # Live text needs the campaign's font, which can change while the picture does not.
        has_text = bool(pictures.notes(path).letters)
        headers = {"ETag": '"{}-{}-{}"'.format(*playable.version(path)), "Cache-Control": "no-cache"}
        if request.headers.get("If-None-Match") == headers["ETag"] and not has_text:
            return Response(status_code=304, headers=headers)
        with fonts.lettering(load(workspace.draft.path).campaign if has_text else None, workspace.cache):
            drawn = images.picture(files.picture(name, workspace.folder).path, (side, side), workspace.cache)
    except (Mistake, BuildError):
        return Response(status_code=404)
    return Response(drawn.data, media_type="image/webp", headers=headers)


@router.get("/ground")
def ground_picture(view: TheView, part: Annotated[Box | None, Query()] = None) -> Response:
    """The selected page's picture, or a part of it in more detail."""
    ground = Ground.under(view.selected.path, view)
    has_text = any(pictures.notes(tile.path).letters for row in ground.rows for tile in row)
    with fonts.lettering(view.rehearsed.campaign if has_text else None, view.workspace.cache):
        drawn = ground.draw(part or (0, 0, *ground.size), view.workspace.cache)
    # The address holds the picture's version.
    return Response(drawn, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=86400"})


@router.get("/files")
def choices(view: TheView, path: str) -> dict[str, str]:
    return {"html": view.render("file_choices", field=_file_field(view, path)[0])}


@router.post("/upload")
async def upload(request: Request, view: TheView, path: str, name: str) -> dict[str, str]:
    """Keeps the file and gives its name. `use-file` then puts that in the campaign."""
    _, kind = _file_field(view, path)
    file_kind = uploads.FILE_KINDS[kind.name]
    try:
        async with received(request, view, uploads.name_for(name, file_kind), file_kind.max_bytes) as arrived:
            return {"name": await run_in_threadpool(uploads.keep, arrived, kind, view.workspace.folder)}
    except Mistake as mistake:
        raise JobError(view.words("file_refused", name=printable(name), why=mistake)) from None


@router.post("/do/use-file")
def use_file(change: Change, view: TheView) -> Panes:
    """Without a value, the campaign stops using its file. That stays in the folder, so undo works."""

    def edit(text: str) -> str:
        field = view.field(change.path)
        if not change.value:
            return followed_up(field, edits.remove(text, change.path))
        is_new_item = field.parent and field.parent.is_list and field.value is None
        write = edits.insert if is_new_item else edits.put
        return followed_up(field, write(text, change.path, str(change.value)))

    _file_field(view, change.path)
    return view.change(change.revision, edit)


@asynccontextmanager
async def received(request: Request, view: View, name: str, max_bytes: int) -> AsyncIterator[Path]:
    """The request's body as a file, which is gone afterwards unless it was moved."""
    too_large = Mistake(view.files.too_large(max_bytes))
    if int(request.headers.get("Content-Length", 0)) > max_bytes:
        raise too_large
    try:
        # On the disk where it will stay.
        with TemporaryDirectory(prefix=".upload-", dir=view.workspace.folder) as temporary:
            path = Path(temporary, name)
            with path.open("xb") as file:
                async for chunk in request.stream():
                    if file.tell() + len(chunk) > max_bytes:
                        raise too_large
                    await run_in_threadpool(file.write, chunk)
            yield path
    except OSError as error:
        raise Mistake(view.words("file_not_saved", why=error.strerror)) from None


def _file_field(view: View, path: str | Keys) -> tuple[Field, Kind]:
    try:
        field = view.top.at(path_from(path) if isinstance(path, str) else path)
    except (LookupError, ValueError):
        field = view.top
    kind = field.shape.mark(Kind)
    if kind is None or kind.name not in uploads.FILE_KINDS:
        raise JobError(view.words("file_no_place"))
    return field, kind
