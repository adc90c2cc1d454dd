"""Makes a task's list of entry codes, as `funfair codes` does."""

from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter

from funfair.campaign.schema import Kind
from funfair.editor import uploads
from funfair.editor.routes import TheView
from funfair.editor.routes.changes import followed_up
from funfair.editor.text import edits
from funfair.editor.type_editor import Change
from funfair.editor.view import Panes, View
from funfair.errors import JobError
from funfair.making_codes import write_codes
from funfair.reading.problems import Mistake

router = APIRouter()


@router.post("/do/make-codes")
def make_codes(change: Change, view: TheView) -> Panes:
    """No file is replaced, since its codes may be on packs already."""

    def edit(text: str) -> str:
        field = view.field(change.path)
        kind = field.shape.mark(Kind)
        if kind is None or kind.name != "code list" or change.path[0] != "tasks":
            raise JobError(view.words("file_no_place"))
        if type(change.value) is not int:
            raise JobError(view.words("codes_how_many"))
        name = _made(view, str(change.path[1]), change.value, kind)
        return followed_up(field, edits.put(text, change.path, name))

    return view.change(change.revision, edit)


def _made(view: View, task: str, count: int, kind: Kind) -> str:
    folder, address = view.workspace.folder, view.top.at(("url",)).text
    try:
        with TemporaryDirectory(prefix=".upload-", dir=folder) as temporary:
            path = Path(temporary, uploads.safe_name(task + ".csv"))
            write_codes(path, count, link=address or None)
            return uploads.keep(path, kind, folder)
    except OSError as error:
        raise JobError(view.words("file_not_saved", why=error.strerror)) from None
    except Mistake as mistake:
        raise JobError(str(mistake)) from None
