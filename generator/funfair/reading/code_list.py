"""What a file of unique codes was found to hold."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from funfair.reading.files import File
from funfair.reading.known_codes import KnownList, UnreadLines
from funfair.reading.problems import Problem


@dataclass(frozen=True)
class CodeList(File):
    lines: Mapping[str, int] = field(repr=False, compare=False)
    """Each code once, in the file's order, with its line."""
    taken: str
    """What was read and what was passed over, in words."""
    warnings: tuple[Problem, ...]
    digest: str | None = field(default=None, compare=False)
    """Only where lists are recalled."""

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(self.lines)

    def holds_any(self, words: Collection[str]) -> bool:
        return (not self._known or self._known.may_hold(words)) and any(word in self.lines for word in words)

    def is_known_apart_from(self, other: "CodeList") -> bool:
        return any(a._known and b.digest in a._known.apart_from for a, b in ((self, other), (other, self)))

    def is_known_to_fit(self, barcode: str) -> bool:
        return self._known is not None and barcode in self._known.barcodes

    def shared_with(self, other: "CodeList") -> list[str]:
        """In this list's order. A known list is read only if it may have some of the other's codes."""
        if self.is_known_apart_from(other):
            return []
        at_hand, asked = sorted((self, other), key=lambda each: (bool(each._known), len(each.lines)))
        if not asked.holds_any(at_hand.lines):
            return []
        return [code for code in self.lines if code in other.lines]

    @property
    def _known(self) -> KnownList | None:
        return self.lines.known if isinstance(self.lines, UnreadLines) else None
