"""Typing on the preview. What is typed is saved as any field's value is."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from funfair.campaign.schema import Keys
from funfair.editor.forms import names, prose
from funfair.editor.routes import TheView
from funfair.editor.shown_words import source_of

router = APIRouter()


class Clicked(BaseModel):
    page: str
    mark: Keys = ()
    action: str = ""
    """Of the button that the words are on."""
    texts: Annotated[list[str], Field(min_length=1, max_length=12)]


@router.post("/source")
def source(clicked: Clicked, view: TheView) -> dict[str, object]:
    """Empty for words that nobody wrote, such as a count."""
    page = next(
        (each for each in view.top.child("pages").children() if names.id_of(each) == clicked.page), None
    )
    found = page and source_of(clicked.texts, view.top.nearest(clicked.mark), clicked.action, page, view)
    if not found:
        return {}
    document = prose.document(found.field, view.workspace.folder)
    return {
        "path": found.field.path,
        "level": found.level,
        "value": found.text,
        "html": prose.rendered(found.text) if found.field.kind.startswith("Markdown") else None,
        "document": document and {"name": found.field.text, "revision": document.revision},
    }
