"""Spreadsheets: a template, a preview, and the import."""

import io
import json
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from funfair.editor.importing import importers
from funfair.editor.importing.plan import Edit, carried_out
from funfair.editor.importing.table import MAX_BYTES, Faults, Table
from funfair.editor.routes import TheView, TheWords, download
from funfair.editor.routes.files import received
from funfair.editor.view import Panes, View
from funfair.errors import JobError
from funfair.reading.problems import Mistake, printable
from funfair.reading.spreadsheets.rows import letter

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

router = APIRouter()


def _known(what: str, words: TheWords) -> str:
    if what not in importers():
        raise JobError(words("form_gone"))
    return what


What = Annotated[str, Depends(_known)]


class Accepted(BaseModel):
    revision: str
    planned_on: str
    edits: list[Edit]


@router.get("/import/{what}.xlsx")
def template(kind: What, words: TheWords) -> Response:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book, data = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    for line in words(f"import_{kind}_template").splitlines():
        sheet.append([cell or None for cell in line.split("|")])
    for index, column in enumerate(sheet.columns):
        # As text, or Excel would make a date of 1/2 and drop the zeros of 007.
        dimension = sheet.column_dimensions[letter(index)]
        dimension.width, dimension.number_format = 24, "@"
        for cell in column:
            cell.number_format, cell.font = "@", Font(bold=cell.row == 1)
    book.save(data)
    return download(words(f"import_{kind}_name") + ".xlsx", data.getvalue(), XLSX)


@router.post("/import/{what}")
async def preview(request: Request, view: TheView, kind: What, name: str) -> dict[str, str]:
    """Changes nothing, and keeps no copy of the file."""
    try:
        async with received(request, view, "sheet", MAX_BYTES) as path:
            return {"html": await run_in_threadpool(_preview, view, kind, path, name)}
    except Mistake as mistake:
        raise JobError(view.words("file_refused", name=printable(name), why=mistake)) from None


@router.post("/do/import")
def accept(accepted: Accepted, view: TheView) -> Panes:
    if accepted.planned_on != accepted.revision:
        raise JobError(view.words("import_stale"))
    notice = view.words("import_done")
    return view.change(accepted.revision, lambda text: carried_out(text, accepted.edits), notice=notice)


def _preview(view: View, what: str, path: Path, name: str) -> str:
    reader = importers()[what]
    try:
        table = Table(path, name, view.words, reader.heading, reader.NEEDED)
        entries = reader.plan(table, view.top)
        if table.faults:
            raise Faults(*table.faults)
    except Faults as faults:
        return view.render("import_preview", file=printable(name), faults=faults.args)
    edits = [edit.model_dump() for entry in entries for edit in entry.edits]
    # Jinja's tojson would sort the keys, and they are written to the file in this order.
    accepted = json.dumps({"planned_on": view.revision, "edits": edits}) if edits else ""
    return view.render(
        "import_preview", file=table.name, faults=(), entries=entries, notes=table.notes, accepted=accepted
    )
