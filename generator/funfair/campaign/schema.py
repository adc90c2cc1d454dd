"""What a model can say about itself: how its values are read, what they refer to, what must hold."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Self,
    TypeVar,
    TypeVarTuple,
    Union,
    get_args,
    get_origin,
)

from pydantic import BaseModel, ConfigDict
from pydantic.fields import FieldInfo

from funfair.reading.problems import Problem, Severity

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

T = TypeVar("T")
Given = TypeVarTuple("Given")
Keys = tuple[str | int, ...]
Types = Mapping[str, type["Model"]]


class Unread(Exception):
    """This value has a problem already, so nothing can be concluded from it."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    bare_text: ClassVar[str | None] = None
    """The key that is meant when text stands in place of the model."""
    bare_list: ClassVar[tuple[str, ...]] = ()
    """The keys that are meant when a list stands in its place."""
    secret_in: ClassVar[str | None] = None
    """The variable of the backend's environment that has its secret, for those who type it here."""
    rarely_used: ClassVar[tuple[str, ...]] = ()
    """The keys that the editor puts under "More", with those of its base classes."""
    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = ()
    """Groups of keys that exclude each other. Setting one in the editor clears the rest."""
    display_keys: ClassVar[tuple[str, ...]] = ()
    """Keys whose text is set in the campaign's font, beyond those with names like `title` and `label`."""
    only_for_types: ClassVar[tuple[tuple[str, tuple[str, ...]], ...]] = ()
    """Keys, each with the values of `type` that use it. The editor hides it from the others while empty."""
    first_keys: ClassVar[tuple[str, ...]] = ()
    """Its own keys that come before those of its base classes, in the manual and in the editor."""

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        fields = cls.__pydantic_fields__
        cls.__pydantic_fields__ = {name: fields[name] for name in (*cls.first_keys, *fields)}

    @classmethod
    def bare_key(cls, text: str) -> str | None:
        """Another key than `bare_text`, if this text means one."""
        return None

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        """The keys that have no use beside those given, which the editor hides while they are empty.

        `given` has the text of each key that is set or has a choice by default. A "no" is left out.
        """
        return {name for name, types in cls.only_for_types if given.get("type") not in types}

    @classmethod
    def extended(cls) -> type[Self]:
        """With the keys and checks that page types add to it. See `Extensible`."""
        return cls

    @classmethod
    def types(cls, folder: Path | None = None) -> Types:
        """The models that the `type` key chooses between, in the campaign in this folder."""
        return {}

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            # A campaign with errors is put together without its faulty values, only to be checked.
            if name in type(self).model_fields:
                raise Unread(name)
            return super().__getattr__(name)


@dataclass(frozen=True)
class Finding:
    """What a check found, at the keys that lead there from its model."""

    at: Keys
    cause: str
    suggestion: str = ""
    severity: Severity = "error"
    on_key: bool = False


Findings = Iterator[Finding]


def repeated_ids(items: Iterable[Any], key: str, noun: str) -> Findings:
    """Among the list under a key. An id may be left out."""
    seen = set()
    for index, item in enumerate(items):
        with suppress(Unread):
            if item.id and item.id in seen:
                cause = f'An earlier {noun} is also called "{item.id}".'
                yield Finding((key, index, "id"), cause, f"Give each {noun} an id of its own.")
            seen.add(item.id)


def within(model: Model) -> Iterator[tuple[Model, str, object]]:
    """Every sound value, however deep, with the model and the key that hold it or its list."""
    for key, value in vars(model).items():
        for each in _items(value):
            yield model, key, each
            if isinstance(each, Model):
                yield from within(each)


def _items(value: object) -> Iterator[object]:
    if isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _items(each)
    else:
        yield value


def found_by(
    checks: Iterable[Callable[[*Given], Findings]], *given: *Given, most: int | None = None
) -> Findings:
    """A faulty value stops only the checks that need it. `most` is for each check."""
    for check in checks:
        with suppress(Unread):
            yield from islice(check(*given), most)


@dataclass(frozen=True)
class Kind:
    """Says how typed text becomes a value, given the campaign's folder."""

    name: str
    read: Callable[[str, Path], object]
    inspect: Callable[[Any, Path], Iterable[Problem | Finding]] | None = None
    """Finds problems inside a value that has been read."""
    is_prose: bool = False
    """Curly quotes round it may be part of it."""
    is_name: bool = False
    """Other values refer to it, so it still counts when it is badly spelt."""
    stand_in: object = None
    """Takes the place of a faulty value, so that the list that holds it can still be checked."""


@dataclass(frozen=True)
class Refers:
    """Marks an id that must be among some names in the campaign."""

    noun: str
    names: Callable[["Campaign"], Iterable[str]]


@dataclass(frozen=True)
class Checked:
    """Marks a list or a mapping that has a check of its own, wherever it stands."""

    findings: Callable[[Any], Findings]


@dataclass(frozen=True)
class OrName:
    """Marks a mapping for which the id of a shared one may stand. It is written `dict[...] | SomeId`."""

    shape: "Shape"


@dataclass(frozen=True)
class Shape:
    """An annotation taken apart."""

    base: Any
    marks: tuple[object, ...] = ()

    @classmethod
    def of(cls, annotation: Any, marks: Iterable[object] = ()) -> "Shape":
        if isinstance(annotation, FieldInfo):
            return cls.of(annotation.annotation, annotation.metadata)
        arguments = get_args(annotation)
        if get_origin(annotation) is Annotated:
            more = [mark for each in arguments[1:] for mark in getattr(each, "metadata", [each])]
            return cls.of(arguments[0], [*marks, *more])
        if get_origin(annotation) in (Union, UnionType):
            given, *others = (argument for argument in arguments if argument is not NoneType)
            if not others:
                return cls.of(given, marks)
            (name,) = map(cls.of, others)
            if not name.mark(Refers):
                raise ValueError("Only an id can stand in place of another kind of value.")
            return cls.of(given, [*marks, OrName(name)])
        return cls(annotation, tuple(marks))

    @cached_property
    def model(self) -> type[Model] | None:
        is_model = isinstance(self.base, type) and issubclass(self.base, Model)
        return self.base.extended() if is_model else None

    @cached_property
    def parts(self) -> list["Shape"]:
        """A list's item, or a mapping's key and value."""
        return [Shape.of(argument) for argument in get_args(self.base) if argument is not ...]

    def mark(self, wanted: type[T]) -> T | None:
        return next((mark for mark in self.marks if isinstance(mark, wanted)), None)

    def limit(self, name: str) -> int | None:
        """One of pydantic's `ge`, `le`, `min_length` and `max_length`."""
        return next((getattr(mark, name) for mark in self.marks if hasattr(mark, name)), None)
