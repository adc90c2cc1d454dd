"""Where each key and value stands in the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, tee
from typing import Any, Literal

from ruamel.yaml import events
from ruamel.yaml.error import YAMLError

from funfair.reading.files import CONTROL, SOFT_BREAK
from funfair.reading.problems import Source
from funfair.reading.yaml import typos
from funfair.reading.yaml.nodes import Entries, Node
from funfair.reading.yaml.tree import Refused, Tree

ANCHOR_OR_TAG = re.compile(r"(?:[&!][^\s,\[\]{}]*\s*)*")
DASH = re.compile(r"(?:\s|#.*\n|[&!]\S*\s)*-")
COLON = re.compile(r"\s*:")


@dataclass
class Piece:
    kind: Literal["text", "alias", "list", "mapping"]
    start: int
    end: int
    style: str = ""
    """A text's quote or block sign, or the bracket that opens a list or a mapping."""
    text: str = ""
    members: "list[Member]" = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return self.kind in ("list", "mapping") and not self.style


@dataclass
class Member:
    """An entry of a mapping, or an item of a list."""

    start: int
    gap: int
    """Just after its colon or dash."""
    key: Piece | None
    value: Piece
    in_brackets: bool

    @property
    def end(self) -> int:
        return self.value.end


@dataclass(frozen=True)
class Layout:
    root: Entries
    top: Member
    """Holds the whole campaign."""
    count: int
    """Of values, as the limit counts them."""
    has_aliases: bool


def survey(text: str) -> Layout | str:
    """Or why there is none. It reads as `document.parse` does, but repairs nothing."""
    source = Source("", text)
    plain = typos.with_plain_spaces(SOFT_BREAK.sub(" ", CONTROL.sub(" ", text.removesuffix("\x1a"))))
    if problem := next(typos.indentation_problems(plain, source), None):
        return problem.message
    root: Node | None = None
    try:
        tree = Tree(plain, source)
        tree.events, rest = tee(tree.events)
        root = tree.root()
    except Refused as refusal:
        return refusal.problem.message
    except (YAMLError, ValueError, OverflowError, AssertionError):
        pass
    if not isinstance(root, Entries):
        return "It is not valid YAML."
    first = next(event for event in rest if isinstance(event, events.MappingStartEvent))
    piece = _Survey(text, plain, rest).piece(first)
    top = Member(piece.start, piece.start, None, piece, in_brackets=bool(piece.style))
    return Layout(root, top, tree.values, bool(tree.aliases))


class _Survey:
    def __init__(self, text: str, plain: str, rest: Iterator[events.Event]) -> None:
        self.text = text
        self.rest = rest
        # The parser was given blank lines without their spaces.
        pairs = zip(text.split("\n"), plain.split("\n"), strict=True)
        self.shifts = [0, *accumulate(len(typed) - len(parsed) for typed, parsed in pairs)]

    def at(self, mark: Any) -> int:
        return int(mark.index + self.shifts[mark.line])

    def after(self, pattern: re.Pattern[str], start: int) -> int:
        found = pattern.match(self.text, start)
        return found.end() if found else start

    def piece(self, event: events.Event) -> Piece:
        start, end = self.at(event.start_mark), self.at(event.end_mark)
        if isinstance(event, events.AliasEvent):
            return Piece("alias", start, end)
        if isinstance(event, events.ScalarEvent):
            end = start + len(self.text[start:end].rstrip(" \t\n"))
            start = min(self.after(ANCHOR_OR_TAG, start), end)
            return Piece("text", start, end, event.style or "", event.value)
        is_list = isinstance(event, events.SequenceStartEvent)
        piece = Piece("list" if is_list else "mapping", start, start)
        if getattr(event, "flow_style", False):
            piece.start, piece.style = self.after(ANCHOR_OR_TAG, start), "[" if is_list else "{"
        while not isinstance(event := next(self.rest), events.CollectionEndEvent):
            piece.members.append(self.member(piece, event))
            piece.end = piece.members[-1].end
        if piece.style:
            piece.end = self.at(event.end_mark)
        else:
            piece.start = piece.members[0].start
        return piece

    def member(self, parent: Piece, event: events.Event) -> Member:
        key = None
        start = gap = self.at(event.start_mark)
        if parent.kind == "mapping":
            key = self.piece(event)
            gap, event = self.after(COLON, key.end), next(self.rest)
        elif parent.is_block:
            gap = self.after(DASH, parent.end)
            start = gap - 1
        value = self.piece(event)
        if value.start == value.end and not getattr(event, "anchor", None):
            # The parser places an empty value on the next line.
            value.start = value.end = gap
        return Member(start, gap, key, value, in_brackets=bool(parent.style))
