"""The places that give an id, and those that name it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from funfair.campaign.schema import Keys, Kind, OrName, Refers, Shape
from funfair.editor import known_types
from funfair.editor.text import Value
from funfair.editor.text.typed import TOP, inner, key_shape
from funfair.reading import markdown, words

LINK = re.compile(r"(\]\(\s*<?#|^ *\[[^\]\n]+\]: *<?#)([^\s()<>]+)", re.MULTILINE)
WHOLE_LINK = re.compile(r"\[([^\[\]]*)\]\(\s*<?#([^\s()<>]+)[^()]*\)")
DEFINITION = re.compile(r"^() *\[[^\]\n]+\]: *<?#([^\s()<>]+).*", re.MULTILINE)


@dataclass(frozen=True)
class Mention:
    path: Keys
    text: str
    shape: Shape | None
    is_key: bool = False

    @property
    def name(self) -> str:
        """Curly quotes round an id are read as quotes."""
        return words.name(self.text.strip().strip("“”„‘’"))

    @property
    def is_markdown(self) -> bool:
        kind = self.shape and self.shape.mark(Kind)
        return bool(kind and kind.name == "Markdown")

    @cached_property
    def gives(self) -> Keys | None:
        """If it gives an id, the family in which that must be unique."""
        match self.path:
            case ("prizes", _) if self.is_key:
                return ("prize",)
            case ("draws", _) if self.is_key:
                return ("draw",)
            case ("pages", int(), "id"):
                return ("page",)
        for editor in known_types.editors():
            if family := editor.gives(self.path, self.is_key):
                return family
        kind = self.shape and self.shape.mark(Kind)
        if not kind or kind.name != "id":
            return None
        return self.path[:-1] if self.is_key else self.path[:-2] if self.path[-1] == "id" else None

    @cached_property
    def refers(self) -> Keys | None:
        """The family of the id that it names."""
        if self.shape and (mark := self.shape.mark(Refers)):
            return ("page",) if mark.noun.endswith("page") else (mark.noun,)
        families = (editor.refers(self.path, self.is_key) for editor in known_types.editors())
        return next(filter(None, families), None)

    @property
    def is_shared(self) -> bool:
        """Whether its id has no home: each mention both gives it and names it."""
        return self.gives is not None and self.gives == self.refers

    def names(self, given: "Mention") -> bool:
        if self.is_markdown:
            linked = given.gives == ("page",) and "#" in self.text
            return linked and given.name in markdown.linked_pages(self.text)
        return self.name == given.name and self.refers == given.gives

    def renamed(self, old: str, new: str) -> str:
        return relinked(self.text, old, new) if self.is_markdown else new


def relinked(text: str, old: str, new: str) -> str:
    """Markdown, with its links to one page leading to another."""
    return LINK.sub(lambda link: link[1] + new if words.name(unquote(link[2])) == old else link[0], text)


def unlinked(text: str, pages: Collection[str]) -> str:
    """Markdown, with only the words of its links to these pages."""
    for kind in (WHOLE_LINK, DEFINITION):
        text = kind.sub(lambda link: link[1] if words.name(unquote(link[2])) in pages else link[0], text)
    return text


def mentions(value: Value, shape: Shape | None = TOP, path: Keys = ()) -> Iterator[Mention]:
    """Every text, and every key that the user chooses."""
    if isinstance(value, str):
        named = shape and shape.mark(OrName)
        yield Mention(path, value, named.shape if named else shape)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from mentions(item, inner(shape, value, index), (*path, index))
    else:
        for key, each in value.items():
            if keys := key_shape(shape):
                yield Mention((*path, key), key, keys, is_key=True)
            yield from mentions(each, inner(shape, value, key), (*path, key))
