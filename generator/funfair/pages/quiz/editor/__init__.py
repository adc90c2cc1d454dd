"""A quiz in the editor: its scores, its traits, its results and its spreadsheet."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from funfair.editor.text.typed import values
from funfair.kit.editor import Campaign, Field, Keys, Mark, TypeEditor, View, edits
from funfair.pages.quiz.editor import importing, scores, shares
from funfair.pages.quiz.editor.traits import Traits, is_trait
from funfair.pages.quiz.question.model import Option, QuestionPage
from funfair.pages.quiz.steps import with_quiz


class Editor(TypeEditor):
    actions: ClassVar = {"add-trait": scores.add_trait}
    queries: ClassVar = {"shares": shares.shares}
    importers: ClassVar = {"questions": importing}
    sections = ("results",)
    targets: ClassVar = {"result": scores.results_in, "result list": scores.lists_in}
    id_stems: ClassVar = {Option: "answer"}
    not_copied: ClassVar = {Option: ("saved_as",)}

    def __init__(self) -> None:
        self._traits = Traits()

    def marks(self, page: object, here: Keys, campaign: Campaign) -> Iterator[Mark]:
        if isinstance(page, QuestionPage):
            yield from ((f'[data-option="{n}"]', (*here, "options", n)) for n in range(len(page.options)))

    def place_for(self, type: str, pages: list[Field]) -> int:
        return importing.place_for_question(pages) if type == "question" else len(pages)

    def panels(self, view: View) -> Iterable[str]:
        return filter(None, [scores.panel(view)])

    def retyped(self, field: Field, typed: str, began: str) -> str | None:
        is_named = is_trait(field.path) and field.value is not None
        return self._traits.retyped(began, field.path, typed) if is_named else None

    def changed(self, field: Field, text: str) -> str:
        """An answer with no id is saved by its words, so those are noted when they change."""
        old = field.parent
        if not (old and old.model is Option and field.path[-1] in ("text", "image")) or old.child("id").text:
            return text
        new, noted = Field.top(values(text)).at(old.path), old.child("saved_as")
        before, after = scores.words_of(old), scores.words_of(new)
        if new.value is None or before == after:
            return text
        if noted.text:
            return edits.remove(text, noted.path) if noted.text == after else text
        return edits.put(text, noted.path, before) if before else text

    def gives(self, path: Keys, is_key: bool) -> Keys | None:
        match path:
            case ("results", _) if is_key:
                return ("result list",)
            case ("results", _, int(), "id"):
                return ("result",)
        return self.refers(path, is_key)

    def refers(self, path: Keys, is_key: bool) -> Keys | None:
        is_score = is_key and path[-4:-3] == ("options",) and path[-2] == "scores"
        return ("trait",) if is_score or is_trait(path) else None

    def results(self, campaign: Campaign) -> dict[str, Keys]:
        return {result.id: at for at, result in with_quiz(campaign).placed_results()}
