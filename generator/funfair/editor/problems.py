"""What is wrong with the campaign, each at the field that can put it right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from funfair.campaign.load import FILE_NAME, Loaded
from funfair.campaign.schema import Keys
from funfair.editor import known_types
from funfair.editor.fields import Field
from funfair.editor.forms import layout, names
from funfair.editor.words import Words
from funfair.reading.problems import Problem, Severity
from funfair.studio.texts import clipped

# Advice on typing YAML, which a form has no use for.
TYPING_ADVICE = re.compile(r", or remove its dash|(?<=twice): first on line \d+| Add \"id: .* at the top\.")
MISSING = re.compile(r'"\w+" is missing( from ".*")?\. Add it: ')
WHICH_PART = re.compile(r"Say which after the file's name: .*")
LONGEST_STEP = 40


@dataclass(frozen=True)
class FieldProblem:
    path: Keys
    severity: Severity
    message: str
    found: Problem | None = None
    """With its line, unless the build found it."""

    def place(self, top: Field, words: Words) -> str:
        """The way to the field, as the forms label it."""
        fields = (top.at(self.path[:end]) for end in range(1, len(self.path) + 1))
        steps = (_named(each, words) for each in fields if _is_telling(each, each.path == self.path))
        return " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} ".join(steps)


class Problems(list[FieldProblem]):
    """Errors come first."""

    def __init__(self, top: Field, loaded: Loaded, build_failure: str = "") -> None:
        found = [
            FieldProblem(_canonical(top, problem.keys), problem.severity, _plain(problem), problem)
            for problem in (*loaded.problems, *known_types.faults())
        ]
        if build_failure and loaded.campaign:
            found.append(FieldProblem(next(_naming(top, build_failure), ()), "error", build_failure))
        super().__init__(sorted(found, key=lambda problem: problem.severity != "error"))

    def at(self, path: Keys) -> list[FieldProblem]:
        return [problem for problem in self if problem.path == tuple(path)]

    def under(self, path: Keys) -> list[FieldProblem]:
        """Those at the path too."""
        return [problem for problem in self if problem.path[: len(path)] == tuple(path)]


def _canonical(field: Field, keys: Keys) -> Keys:
    """The checks know a mapping's key by its meaning, such as the number 3, and a form by its text."""
    for key in keys:
        try:
            field = field.child(key if field.is_list else str(key))
        except LookupError:
            break
    return field.path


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


def _plain(problem: Problem) -> str:
    if problem.file.lower() != FILE_NAME:
        return f"{problem.file}, line {problem.line}: {problem.message}"
    message = WHICH_PART.sub("Choose the one that holds the codes.", problem.message)
    return TYPING_ADVICE.sub("", MISSING.sub("This is needed. ", message))


def _naming(field: Field, failure: str) -> Iterator[Keys]:
    """The fields whose file a failed build speaks of."""
    name = re.fullmatch(r"(?:.*[/\\])?([^/\\]+\.[a-zA-Z]\w+)", field.text[:300])
    if name and re.search(rf"(?<![\w-]){re.escape(name[1])}\b", failure):
        yield field.path
    for child in field.children():
        if child.value:
            yield from _naming(child, failure)
