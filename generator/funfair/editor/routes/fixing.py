"""The buttons under a problem."""

from fastapi import APIRouter

from funfair.editor.routes import TheView
from funfair.editor.type_editor import Change
from funfair.editor.view import Panes
from funfair.errors import JobError

router = APIRouter(prefix="/do")


@router.post("/fix")
def fix(change: Change, view: TheView) -> Panes:
    """The path is the problem's and the value is the label, so a fix is made only while it is due."""
    offered = (each for problem in view.problems.at(change.path) for each in problem.fixes)
    edit = next((each.edit for each in offered if each.label == change.value), None)
    if edit is None:
        raise JobError(view.words("fix_gone"))
    return view.change(change.revision, edit, notice=view.words("fix_done"))
