"""A place in the campaign: what the model allows there, and what the file says."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Literal, TypeVar, get_args, get_origin

from pydantic.fields import FieldInfo

from funfair.campaign.model import Campaign
from funfair.campaign.schema import Keys, Kind, Model, Shape, Types
from funfair.editor import known_types
from funfair.editor.text import Value
from funfair.editor.text.typed import child as value_under
from funfair.editor.type_editor import TypeEditor
from funfair.reading import numbers
from funfair.reading.problems import Mistake

T = TypeVar("T")
Place = tuple[int, int]


def read_with(read: Callable[[str], T], typed: str) -> T | None:
    """None if it is faulty, as it is while it is being typed."""
    with suppress(Mistake):
        return read(typed)
    return None


def whole(typed: str) -> int | None:
    return read_with(numbers.whole, typed)


@dataclass(frozen=True)
class Field:
    path: Keys
    shape: Shape
    value: "Value | None"  # None if the file leaves it out
    parent: "Field | None" = None

    @classmethod
    def top(cls, values: "dict[str, Value] | None") -> "Field":
        return cls((), Shape.of(Campaign), values)

    @property
    def model(self) -> type[Model] | None:
        """The one that its `type` chooses, if it has several."""
        return self.types.get(self.type_name, self.shape.model)

    @property
    def types(self) -> Types:
        """The models that its `type` chooses between."""
        return known_types.of(self.shape.model) if self.shape.model else {}

    @property
    def type_name(self) -> str:
        named = self.value.get("type") if isinstance(self.value, dict) else None
        return named.lower() if isinstance(named, str) else ""

    @property
    def root(self) -> "Field":
        """The whole campaign."""
        return self.parent.root if self.parent else self

    @property
    def page(self) -> "Field | None":
        """The page that it is, or is in."""
        if len(self.path) > 2 and self.parent:
            return self.parent.page
        return self if len(self.path) == 2 and self.path[0] == "pages" else None

    @property
    def editor(self) -> TypeEditor:
        """Of its page's type."""
        return known_types.editor_of(self.page.type_name if self.page else "")

    @property
    def info(self) -> FieldInfo | None:
        """Its default, if it is a key of a model."""
        owner = self.parent and self.parent.model
        return owner.model_fields[str(self.path[-1])] if owner else None

    @property
    def is_list(self) -> bool:
        return get_origin(self.shape.base) is tuple

    @property
    def is_mapping(self) -> bool:
        return get_origin(self.shape.base) is dict

    @property
    def kind(self) -> str:
        """The name of a single value's kind, such as "colour"."""
        kind = self.shape.mark(Kind)
        return kind.name if kind else ""

    @property
    def choices(self) -> tuple[str, ...]:
        return get_args(self.shape.base) if get_origin(self.shape.base) is Literal else ()

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def number(self) -> int:
        """Its default in place of what is missing, half typed or out of range."""
        found, least, most = whole(self.text), self.shape.limit("ge"), self.shape.limit("le")
        if found is None or (least is not None and found < least) or (most is not None and found > most):
            return int(self.info.default) if self.info else 0
        return found

    @property
    def place(self) -> Place | None:
        """Of anything that has an `x` and a `y`."""
        x, y = whole(self.child("x").text), whole(self.child("y").text)
        return None if x is None or y is None else (x, y)

    @property
    def address(self) -> str:
        """Its path, for `data-path` and `data-select`."""
        return json.dumps(self.path)

    @property
    def emptied(self) -> "Field":
        """What to take out of the file with it, so that no optional key is left with nothing under it."""
        owner = self.parent
        if not (owner and owner.info and not owner.info.is_required() and self.value is not None):
            return self
        return owner.emptied if isinstance(owner.value, dict | list) and len(owner.value) == 1 else self

    @property
    def index(self) -> int:
        """Of an item or an entry that the file gives, among those beside it."""
        key, beside = self.path[-1], self.parent and self.parent.value
        return key if isinstance(key, int) else list(beside or ()).index(key)

    @property
    def rivals(self) -> list["Field"]:
        """The keys that can't stay beside it, or beside what holds it. Saving it takes them out."""
        if not (owner := self.parent):
            return []
        groups = [group for group in owner.model.exclusive if self.path[-1] in group] if owner.model else []
        beside = [owner.child(name) for name in dict.fromkeys(chain(*groups)) if name != self.path[-1]]
        return beside + owner.rivals

    def child(self, key: str | int) -> "Field":
        """Raises LookupError where the model has no such place."""
        if self.is_list and isinstance(key, int) and key >= 0:
            shape = self.shape.parts[0]
        elif isinstance(key, str) and (self.model or self.is_mapping):
            shape = Shape.of(self.model.model_fields[key]) if self.model else self.shape.parts[1]
        else:
            raise KeyError(key)
        return Field((*self.path, key), shape, value_under(self.value, key), self)

    def at(self, path: Keys) -> "Field":
        return self.child(path[0]).at(path[1:]) if path else self

    def children(self) -> list["Field"]:
        """Every key of a model, or what a list or a mapping holds."""
        if self.model:
            return [self.child(name) for name in self.model.model_fields]
        if self.is_list and isinstance(self.value, list):
            return [self.child(index) for index in range(len(self.value))]
        keys = self.value if self.is_mapping and isinstance(self.value, dict) else ()
        return [self.child(key) for key in keys]

    def nearest(self, path: Keys) -> "Field":
        """As far along a path as there is something to show, as after an undo."""
        try:
            child = self.child(path[0])
        except LookupError:
            return self
        return self if self.is_list and child.value is None else child.nearest(path[1:])
