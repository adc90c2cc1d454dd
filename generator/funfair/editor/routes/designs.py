"""Taking in a PSD, and making it a page's layout."""

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool

from funfair.campaign.page import Page
from funfair.campaign.schema import Keys
from funfair.editor import designs, uploads
from funfair.editor.fields import Field
from funfair.editor.routes import TheView, path_from
from funfair.editor.routes.files import received
from funfair.editor.view import Panes, View
from funfair.errors import JobError
from funfair.reading.problems import Mistake, printable

router = APIRouter()


class Accepted(designs.Imported):
    revision: str
    path: Keys


@router.post("/psd")
async def read(request: Request, view: TheView, path: str, name: str) -> designs.Imported:
    """Keeps its pictures, and not the PSD. `use-psd` then changes the campaign."""
    page, folder = _page(view, path), view.workspace.folder
    stored = uploads.safe_name(name).removesuffix(".png")
    try:
        async with received(request, view, stored, uploads.MAX_BYTES) as file:
            return await run_in_threadpool(designs.imported, file, page, folder, view.words)
    except Mistake as mistake:
        raise JobError(view.words("file_refused", name=printable(name), why=mistake)) from None


@router.post("/do/use-psd")
def use(accepted: Accepted, view: TheView) -> Panes:
    page, keys = _page(view, accepted.path).path, accepted.model_dump()["keys"]
    return view.change(
        accepted.revision, lambda text: designs.applied(text, page, keys), page, accepted.notice
    )


def _page(view: View, path: str | Keys) -> Field:
    try:
        page = view.top.at((path_from(path) if isinstance(path, str) else path)[:2])
    except (LookupError, ValueError):
        page = view.top
    if not (page.value and page.model and issubclass(page.model, Page)):
        raise JobError(view.words("psd_no_page"))
    return page
