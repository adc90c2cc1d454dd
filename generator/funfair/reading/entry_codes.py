"""Lists of the codes that players enter, such as those printed on packs."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from math import prod
from pathlib import Path

from funfair.reading import codes
from funfair.reading.code_list import CodeList
from funfair.reading.codes import MAX_LISTED
from funfair.reading.known_codes import UnreadLines
from funfair.reading.problems import Source, Span, quoted

# A list is guessable if fewer tries than this find one of its codes.
SAFE = 1_000_000
SAMPLE = 20_000
MAKE_THEM = 'Make a list that nobody can guess with "funfair codes", or in the editor.'

# Spaces, what copying leaves unseen, and every dash. A Japanese keyboard gives U+30FC for one.
_IGNORED = re.compile(
    r"[\s\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\-\u2010-\u2015\u2043\u2212\u2500\u2e3a\u30fc]"
)

Doubt = tuple[int, str, str]


def folded(typed: str) -> str:
    """Without case, width, spaces or dashes. Turkish keyboards have two more forms of I."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", typed)).upper().replace("\u0130", "I")


def read(typed: str, folder: Path) -> CodeList:
    """As for a prize, without the codes that a player could not tell from an earlier one."""
    listed = codes.read(typed, folder)
    if isinstance(listed.lines, UnreadLines):
        # Its warnings were kept with it.
        return listed
    first: dict[str, str] = {}
    twins = {code: each for code in listed.lines if (each := first.setdefault(folded(code), code)) != code}
    doubts = [*_about_twins(twins, listed.lines)]
    if cause := _why_guessable(list(islice(first, SAMPLE)), len(first)):
        doubts.append((next(iter(listed.lines.values())), f"These codes can be guessed: {cause}.", MAKE_THEM))
    found = (Source(listed.name).problem(Span(line), cause, fix, "warning") for line, cause, fix in doubts)
    lines = {code: listed.lines[code] for code in first.values()} if twins else listed.lines
    return replace(listed, lines=lines, warnings=(*listed.warnings, *found))


def in_both(one: CodeList, other: CodeList) -> list[tuple[str, int, int]]:
    """Each such code of the first list, with its line in each."""
    if one.is_known_apart_from(other):
        return []
    theirs = {folded(code): line for code, line in other.lines.items()}
    return [(code, line, at) for code, line in one.lines.items() if (at := theirs.get(folded(code)))]


def _about_twins(twins: dict[str, str], lines: Mapping[str, int]) -> Iterator[Doubt]:
    fix = "Only one of them can be used. Replace the other before they are printed."
    for code, earlier in islice(twins.items(), MAX_LISTED):
        both = f"{quoted(code)} on line {lines[code]} and {quoted(earlier)} on line {lines[earlier]}"
        yield lines[code], f"{both} are one code, since case, spaces and dashes don't count.", fix
    if more := [lines[code] for code in islice(twins, MAX_LISTED, None)]:
        yield more[0], f"There are {len(more):,} more such pairs, on {codes.listed_lines(more)}.", fix


def _why_guessable(sample: list[str], count: int) -> str | None:
    """For somebody who has seen a few packs."""
    # Two characters, since a serial number may end in a check digit.
    if len({code[:-2] for code in sample}) < 0.7 * len(sample):
        return "many differ only in their last characters, as serial numbers do"
    by_length: dict[int, list[str]] = {}
    for code in sample:
        by_length.setdefault(len(code), []).append(code)
    tries = min(_possible(alike) * len(sample) // (count * len(alike)) for alike in by_length.values())
    return f"about 1 guess in {max(1, tries):,} would be right" if tries < SAFE else None


def _possible(alike: list[str]) -> int:
    """How many codes have their pattern. A few codes show only some of the characters that a place has."""

    def choices(seen: set[str]) -> int:
        if len(alike) > 500 or len(seen) == 1 < len(alike):
            return len(seen)
        return 10 * any(map(str.isdigit, seen)) + 26 * (not all(map(str.isdigit, seen)))

    return prod(choices(set(place)) for place in zip(*alike, strict=True))
