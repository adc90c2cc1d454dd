"""What is wrong with the campaign, each at the field that can put it right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from funfair.campaign.load import FILE_NAME, Loaded
from funfair.campaign.schema import Keys
from funfair.editor import known_types
from funfair.editor.fields import Field
from funfair.editor.forms import layout, names
from funfair.editor.plain.fixes import Fix, fixes, needed_key
from funfair.editor.plain.terms import Terms
from funfair.editor.words import Words
from funfair.reading.problems import Problem, Severity
from funfair.studio.texts import clipped

LONGEST_STEP = 40


@dataclass(frozen=True)
class FieldProblem:
    path: Keys
    severity: Severity
    message: str
    found: Problem | None = None
    """With its line, unless the build found it."""
    fixes: tuple[Fix, ...] = ()

    @property
    def stops_shipping(self) -> bool:
        return (self.found or self).severity == "error"

    def place(self, top: Field, words: Words) -> str:
        """The way to the field, as the forms label it."""
        fields = (top.at(self.path[:end]) for end in range(1, len(self.path) + 1))
        steps = (_named(each, words) for each in fields if _is_telling(each, each.path == self.path))
        return " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} ".join(steps)


class Problems(list[FieldProblem]):
    """Errors come first."""

    def __init__(
        self,
        top: Field,
        loaded: Loaded,
        build_failure: str = "",
        words: Words | None = None,
        rehearsed: Loaded | None = None,
    ) -> None:
        """`rehearsed` is the campaign as the preview has it. Errors that it lacks wait for the backend."""
        terms, rehearsed = Terms(top, words or Words("en")), rehearsed or loaded
        found = [_told(problem, terms) for problem in (*rehearsed.problems, *known_types.faults())]
        now = {(problem.keys, problem.message) for problem in rehearsed.problems}
        for problem in loaded.problems:
            if problem.severity == "error" and (problem.keys, problem.message) not in now:
                told = _told(problem, terms)
                message = terms.words("problem_waits", problem=told.message)
                found.append(replace(told, severity="warning", message=message))
        if build_failure and rehearsed.campaign:
            field = top.at(next(_naming(top, build_failure), ()))
            found.append(FieldProblem(field.path, "error", terms.told(build_failure, field)))
        super().__init__(sorted(found, key=lambda problem: problem.severity != "error"))

    def at(self, path: Keys) -> list[FieldProblem]:
        return [problem for problem in self if problem.path == tuple(path)]

    def under(self, path: Keys) -> list[FieldProblem]:
        """Those at the path too."""
        return [problem for problem in self if problem.path[: len(path)] == tuple(path)]


def _told(problem: Problem, terms: Terms) -> FieldProblem:
    field = field_at(terms.top, problem.keys)
    if problem.file.lower() != FILE_NAME:
        message = terms.words(
            "problem_in_file", file=problem.file, line=problem.line, problem=problem.message
        )
        return FieldProblem(field.path, problem.severity, message, problem)
    field = _mending(problem, field)
    message = terms.told(problem.message, field)
    return FieldProblem(field.path, problem.severity, message, problem, tuple(fixes(problem, field, terms)))


def _mending(problem: Problem, field: Field) -> Field:
    """The file has no line for a key that is left out, so a check points beside it. A form has its field."""
    if field.parent and layout.is_settled(field) and field.text.lower() in field.parent.types:
        field = field.parent
    if problem.suggestion.startswith('Add "id: '):
        return field.root.child("id")
    needed = needed_key(problem, field)
    return needed if needed and needed.parent is field and needed.value is None else field


def field_at(field: Field, keys: Keys) -> Field:
    """The checks know a mapping's key by its meaning, such as the number 3, and a form by its text."""
    for key in keys:
        try:
            field = field.child(key if field.is_list else str(key))
        except LookupError:
            break
    return field


def _is_telling(field: Field, is_last: bool) -> bool:
    """An item's name says more than the list that holds it, or than its id."""
    if layout.has_rows(field):
        return is_last or (len(field.path) == 1 and field.path != ("pages",))
    return not (field.info and field.path[1:] and field.path[-1] == "id" and field.text)


def _named(field: Field, words: Words) -> str:
    key = field.path[-1]
    if field.info or field.model:
        return clipped(names.title(field, words), LONGEST_STEP)
    return clipped(field.text, LONGEST_STEP) or str(key + 1) if isinstance(key, int) else key


def _naming(field: Field, failure: str) -> Iterator[Keys]:
    """The fields whose file a failed build speaks of."""
    name = re.fullmatch(r"(?:.*[/\\])?([^/\\]+\.[a-zA-Z]\w+)", field.text[:300])
    if name and re.search(rf"(?<![\w-]){re.escape(name[1])}\b", failure):
        yield field.path
    for child in field.children():
        if child.value:
            yield from _naming(child, failure)
