"""Rendered markup as a tree that can be searched and cut. What isn't changed stays as it was written."""

from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from re import finditer, sub
from xml.etree import ElementTree

from cssselect2 import ElementWrapper  # type: ignore[import-untyped]

VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    opening: str
    parent: "Element | None" = None
    children: "list[Element | str]" = field(default_factory=list)
    closing: str = ""

    @property
    def inner(self) -> str:
        return "".join(map(str, self.children))

    def __str__(self) -> str:
        return self.opening + self.inner + self.closing

    @property
    def elements(self) -> "list[Element]":
        return [child for child in self.children if isinstance(child, Element)]

    @property
    def text(self) -> str:
        return " ".join(unescape(sub("<[^>]*>", " ", self.inner)).split())

    def add(self, attribute: str) -> None:
        at = len(self.tag) + 1
        self.opening = f"{self.opening[:at]} {attribute}{self.opening[at:]}"

    def replace(self, *others: "Element | str") -> None:
        """With nothing, it is taken out."""
        assert self.parent
        at = self.parent.children.index(self)
        self.parent.children[at : at + 1] = others
        self.parent = None


class Tree(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.root = self._open = Element("main", {}, "")
        self._html, self._done = str(html), 0
        self._lines = [0, *(found.end() for found in finditer("\n", self._html))]
        self.feed(self._html)
        self._take(len(self._html), 0)
        self._elements: dict[ElementTree.Element, Element] = {}
        self._searched = ElementWrapper.from_html_root(self._mirror(self.root))

    def find(self, selector: str) -> list[Element]:
        """Among the elements as they were read, less what templates hold."""
        return [self._elements[found.etree_element] for found in self._searched.query_all(selector)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_startendtag(tag, attrs)
        if tag not in VOID:
            self._open = self._open.elements[-1]

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        opening = self._take(self._position(), len(self.get_starttag_text() or ""))
        attributes = {name: value or "" for name, value in attrs}
        self._open.children.append(Element(tag, attributes, opening, self._open))

    def handle_endtag(self, tag: str) -> None:
        ended = self._open
        while ended.parent and ended.tag != tag:
            ended = ended.parent
        if ended.parent:
            at = self._position()
            ended.closing = self._take(at, self._html.index(">", at) + 1 - at)
            self._open = ended.parent

    def _position(self) -> int:
        line, column = self.getpos()
        return self._lines[line - 1] + column

    def _take(self, at: int, length: int) -> str:
        """A tag. The text before it goes to the element that is open."""
        if at > self._done:
            self._open.children.append(self._html[self._done : at])
        self._done = at + length
        return self._html[at : self._done]

    def _mirror(self, element: Element) -> ElementTree.Element:
        mirror = ElementTree.Element(element.tag, element.attributes)
        mirror.extend(self._mirror(child) for child in element.elements if element.tag != "template")
        self._elements[mirror] = element
        return mirror
