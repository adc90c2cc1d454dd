"""The page types of the campaign that is being edited, read once for each request.

A campaign's own types can change between two requests. Every reading of its text needs them.
"""

from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from funfair.campaign.outside import type_faults
from funfair.campaign.page import Page
from funfair.campaign.page_types import PageType, page_types
from funfair.campaign.schema import Model, Types
from funfair.editor.type_editor import TypeEditor
from funfair.reading.problems import Problem

PLAIN = TypeEditor()


@dataclass
class KnownTypes:
    folder: Path | None = None

    @cached_property
    def pages(self) -> dict[str, PageType]:
        return page_types(self.folder)

    @cached_property
    def models(self) -> Types:
        return Page.types(self.folder)

    @cached_property
    def editors(self) -> dict[str, TypeEditor | Problem]:
        """By the type's name. The types of one folder share theirs."""
        return {name: _editor(each.declaration) for name, each in self.pages.items()}


in_request: ContextVar[KnownTypes] = ContextVar("known_types")
_INSTALLED = KnownTypes()


@cache
def _editor(declaration: ModuleType) -> TypeEditor | Problem:
    """A type that is edited gets a new declaration, and so a new editor."""
    if not find_spec(name := f"{declaration.__name__}.editor"):
        return PLAIN
    try:
        module = import_module(name)
        kind = getattr(module, "Editor", None)
        if not (isinstance(kind, type) and issubclass(kind, TypeEditor)):
            cause, fix = "There is no editor in this file.", 'Write "class Editor(TypeEditor):".'
            raise type_faults.TypeFault(Path(str(module.__file__)), 1, cause, fix)
        return kind()
    except Exception as error:
        if (fault := type_faults.problem(error)) is None:
            raise
        return replace(fault, severity="warning")


def current() -> KnownTypes:
    return in_request.get(_INSTALLED)


def of(model: type[Model]) -> Types:
    """The models that its `type` key chooses between."""
    return current().models if issubclass(model, Page) else model.types(current().folder)


def editors() -> list[TypeEditor]:
    return [each for each in dict.fromkeys(current().editors.values()) if isinstance(each, TypeEditor)]


def editor_of(type: str) -> TypeEditor:
    """A type whose editor has a mistake still has its form."""
    found = current().editors.get(type)
    return found if isinstance(found, TypeEditor) else PLAIN


def faults() -> list[Problem]:
    """The mistakes in the types' editors."""
    return [each for each in dict.fromkeys(current().editors.values()) if isinstance(each, Problem)]
