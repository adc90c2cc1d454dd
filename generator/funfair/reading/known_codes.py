"""Lists of codes that were read before, and need not be read again while their file stays the same."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property

from funfair.reading.files import File
from funfair.reading.problems import Problem
from funfair.reading.spreadsheets.sheets import MAX_BYTES

# Raise it whenever the same file would give other codes, other warnings or an error.
READER_VERSION = 1


@dataclass(frozen=True)
class KnownList:
    count: int
    taken: str
    warnings: tuple[Problem, ...]
    apart_from: frozenset[str]
    """The digests of lists that have none of its codes."""
    may_hold: Callable[[Iterable[str]], bool]
    """False only if it has none of these."""
    barcodes: frozenset[str] = frozenset()
    """The symbols that hold each of its codes."""


class UnreadLines(Mapping[str, int]):
    """The lines of a known list. Its file is read only if more than their number is asked for."""

    def __init__(self, known: KnownList, read: Callable[[], Mapping[str, int]]) -> None:
        self.known = known
        self._read = read

    @cached_property
    def _lines(self) -> Mapping[str, int]:
        return self._read()

    def __len__(self) -> int:
        return self.known.count

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __getitem__(self, code: str) -> int:
        return self._lines[code]


Recall = Callable[[str], KnownList | None]
recall: ContextVar[Recall | None] = ContextVar("recall", default=None)


@contextmanager
def recalling(by_digest: Recall) -> Iterator[None]:
    """Lists that are named meanwhile get a digest, and are looked up by it before they are read."""
    token = recall.set(by_digest)
    try:
        yield
    finally:
        recall.reset(token)


def digest(file: File, part: str | None) -> str | None:
    """Of its bytes and of how they are read. None for a file that the reader will refuse."""
    # The name counts because the notes and warnings hold it.
    how = json.dumps([READER_VERSION, file.name, part]).encode()
    try:
        if file.path.stat().st_size > MAX_BYTES:
            return None
        with file.path.open("rb") as stream:
            return hashlib.file_digest(stream, lambda: hashlib.sha256(how)).hexdigest()
    except OSError:
        return None
