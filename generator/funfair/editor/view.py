"""The campaign as it is now, for one request."""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from funfair.build.rendering import template
from funfair.campaign.load import Loaded, for_rehearsal, load
from funfair.campaign.schema import Keys
from funfair.editor import following, known_types, panels
from funfair.editor.fields import Field
from funfair.editor.forms.form import Form
from funfair.editor.forms.layout import form_for
from funfair.editor.problems import Problems
from funfair.editor.relinking import Relinking
from funfair.editor.stored import StoredFiles
from funfair.editor.text.typed import values
from funfair.editor.type_editor import TypeEditor
from funfair.editor.words import Words
from funfair.editor.workspace import Workspace
from funfair.errors import JobError

Panes = dict[str, Any]
PANES = ("pages", "form", "status")


class View:
    def __init__(self, workspace: Workspace, words: Words, at: Keys) -> None:
        self.workspace = workspace
        self.words = self._all_words = words
        self.text, self.revision = workspace.draft.read()
        self.top = Field.top(values(self.text))
        self.aimed = self.top.nearest(at)  # may be one key of the form that is shown
        self.selected = form_for(self.aimed)
        self.form = Form(self)

    def seen_by(self, editor: TypeEditor) -> "View":
        """With its type's own words, whose names another type may use too."""
        own, pages = copy(self), known_types.current().pages
        page_type = next((pages[name] for name in pages if known_types.editor_of(name) is editor), None)
        own.words = self._all_words.of(page_type) if page_type else self._all_words
        return own

    @property
    def campaign_words(self) -> Words:
        """For what the editor makes up and players read: in their language, and not the tab's."""
        return Words(self.top.child("language").text or "en")

    def field(self, path: Keys) -> Field:
        try:
            return self.top.at(path)
        except LookupError:
            raise JobError(self.words("form_gone")) from None

    @cached_property
    def loaded(self) -> Loaded:
        return load(self.workspace.draft.path)

    @cached_property
    def rehearsed(self) -> Loaded:
        """As the preview has it."""
        return for_rehearsal(self.loaded)

    @cached_property
    def problems(self) -> Problems:
        failure = self.workspace.preview.state.failure
        return Problems(self.top, self.loaded, failure, self._all_words, self.rehearsed)

    @cached_property
    def files(self) -> StoredFiles:
        return StoredFiles(self)

    def render(self, name: str | Path, **given: object) -> Markup:
        """One of the editor's templates by its name, or a page type's by its file."""
        found = template(name if isinstance(name, Path) else f"editor/{name}.html")
        usual = {"view": self, "words": self.words, "form": self.form}
        return Markup(found.render(usual | given, parts=template("editor/forms/parts.html").module))

    def panels(self) -> list[Markup]:
        added = [html for editor in known_types.editors() for html in editor.panels(self.seen_by(editor))]
        every = (panels.layers(self), *added, panels.forecast(self), panels.spreadsheet(self))
        return [Markup(html) for html in every if html]

    def panes(self, notice: str = "") -> Panes:
        """The answer to a look or a change. Each pane goes into the element of that id."""
        drawn = {name: self.form.view.render(name) for name in PANES}
        return {
            "revision": self.revision,
            "text": None if self.top.value is None else self.text,
            "at": self.aimed.path,
            "panes": drawn,
            "notice": notice,
        }

    def anew(self, select: Keys | None = None) -> "View":
        """After a change. Without `select`, the selection stays on its item."""
        if select is None:
            now = Field.top(values(self.workspace.draft.read()[0]))
            select = following.selection(self.top, now, self.aimed.path)
        return View(self.workspace, self._all_words, select)

    def change(
        self,
        revision: str,
        edit: Callable[[str], str],
        select: Keys | None = None,
        notice: str = "",
        typing: object = None,
        relinking: Relinking | None = None,
    ) -> Panes:
        self.workspace.draft.change(revision, edit, typing, relinking)
        stays = select is None and typing is not None
        return self.anew(self.aimed.path if stays else select).panes(notice)
