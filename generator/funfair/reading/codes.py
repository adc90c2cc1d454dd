"""Lists of unique codes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from funfair.errors import JobError
from funfair.reading import files, known_codes
from funfair.reading.code_list import CodeList
from funfair.reading.decoding import SAVE_AS_UTF8
from funfair.reading.files import File
from funfair.reading.problems import Mistake, Source, Span, printable, quoted, suggest
from funfair.reading.spreadsheets.code_column import (
    DATE,
    SAMPLE,
    WORDS,
    Column,
    Undecided,
    column,
    heading_row,
    is_numbering,
)
from funfair.reading.spreadsheets.rows import SPLIT_IT, Number, Ruined, Sheet, letter
from funfair.reading.spreadsheets.sheets import sheets

MAX_CODES, MAX_LENGTH, MAX_LISTED = 2_000_000, 300, 10

AS_TEXT = "Get the list again from its source, and use it unopened or import its column as Text."
MANGLED = re.compile(rf"{DATE.pattern}|\d(?:[.,]\d+)?[Ee]\+\d+|#(?:N/A|[A-Z/0]+[!?]|#+)|=.*")
NO_CODE = re.compile(
    r"(?i:(?:sub|grand )?total|sum|count|n/a|nan|null|none|codes?)|合计|总计"
    r"|[-=_*`~]+|```.*|\*\*.+\*\*|.*</\w+>.*"
)
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\ud800-\udfff\ufeff\ufffd]")


def without_sheet(typed: str) -> tuple[str, str | None]:
    """A file's name, and the part of it that is meant: `a.xlsx#March`, `a.csv#B` or `a.xlsx#March#B`."""
    named = re.fullmatch(r"(.*\.(?:xls[xm]?|[ct]sv|txt))#(.+)", typed, re.IGNORECASE)
    return (named[1], named[2]) if named else (typed, None)


def read(typed: str, folder: Path) -> CodeList:
    name, part = without_sheet(typed)
    file, recall = files.find(name, folder), known_codes.recall.get()
    if recall is None or (digest := known_codes.digest(file, part)) is None:
        return code_list(file, part)

    def parse() -> CodeList:
        found = code_list(file, part)
        if known_codes.digest(file, part) != digest:
            raise JobError(f"{quoted(file.name)} changed while it was being read. Try again.")
        return replace(found, digest=digest)

    if (known := recall(digest)) is None:
        return parse()
    lines = known_codes.UnreadLines(known, lambda: parse().lines)
    return CodeList(file.name, file.path, lines, known.taken, known.warnings, digest)


def code_list(file: File, part: str | None = None) -> CodeList:
    try:
        sheet, found = _located([*map(_clipped, sheets(file.path))], part)
        _refuse_faults(found.cells)
    except Undecided as doubt:
        ways = " or ".join(f'"{file.name}#{choice}"' for choice in doubt.choices)
        fix = f"Say which after the file's name: {ways}."
        raise Undecided(f"In {quoted(file.name)}: {doubt.cause}", doubt.choices, printable(fix)) from None
    except Mistake as mistake:
        raise Mistake(f"In {quoted(file.name)}: {mistake.cause}", mistake.suggestion) from None
    cells, doubts = found.cells, list(_doubts(found, sheet))
    if len(cells) > 1 and is_numbering([cell for _, cell in cells[:SAMPLE]]):
        cause = f"Column {letter(found.index)} is read as the codes, but it seems to number the rows."
        doubts.append((cells[0][0], cause, "Anyone could guess such codes. Check the file and the column."))
    if all(cell.endswith(".0") and cell[:-2].isdecimal() for _, cell in cells):
        cause = f"These codes were saved as numbers: {quoted(cells[0][1])} is read without its .0."
        doubts.append(
            (cells[0][0], cause, f"Any leading zeros are lost. If they had some: {AS_TEXT.lower()}")
        )
        cells = [(line, cell[:-2]) for line, cell in cells]
    lines: dict[str, int] = {}
    repeats = [(line, cell) for line, cell in cells if lines.setdefault(str(cell), line) != line]
    for line, cell in repeats[:MAX_LISTED]:
        doubts.append(
            (line, f"{quoted(cell)} on line {line} repeats line {lines[cell]}.", "It is given only once.")
        )
    if more := [line for line, _ in repeats[MAX_LISTED:]]:
        doubts.append(
            (
                more[0],
                f"There are {len(more):,} more repeats, on {listed_lines(more)}.",
                "Each is given once.",
            )
        )
    warnings = tuple(
        Source(file.name).problem(Span(line), cause, fix, "warning") for line, cause, fix in doubts
    )
    return CodeList(file.name, file.path, lines, printable(_taken(file, sheet, found, len(lines))), warnings)


def _clipped(sheet: Sheet) -> Sheet:
    """The patterns that tell codes from words take minutes over a huge cell, which can't be a code anyway."""
    if max(map(len, chain.from_iterable(cells for _, cells in sheet.rows))) <= MAX_LENGTH:
        return sheet
    rows = [
        (line, tuple(cell if len(cell) <= MAX_LENGTH else cell[: MAX_LENGTH + 1] for cell in cells))
        for line, cells in sheet.rows
    ]
    return replace(sheet, rows=rows)


def _located(found: list[Sheet], part: str | None) -> tuple[Sheet, Column]:
    if not found:
        raise Mistake(
            "There are no codes.", "Put one on each line. Formulas need to be saved by Excel first."
        )
    sheet, wanted = _named_sheet(found, part) if part else (_likely_sheet(found), None)
    try:
        return sheet, column(sheet.rows, wanted)
    except Undecided as doubt:
        prefix = f"{sheet.name}#" if sheet.name else ""
        raise Undecided(doubt.cause, {prefix + way: cells for way, cells in doubt.choices.items()}) from None


def _named_sheet(found: list[Sheet], part: str) -> tuple[Sheet, str | None]:
    """With the column that is named after it. A sheet's own name may hold a `#`."""
    by_name = {sheet.name.casefold(): sheet for sheet in found if sheet.name}
    name, _, wanted = part.rpartition("#")
    if part.casefold() in by_name:
        return by_name[part.casefold()], None
    if name.casefold() in by_name:
        return by_name[name.casefold()], wanted.strip()
    if len(found) == 1:
        return found[0], part.strip()
    names = [sheet.name for sheet in found if sheet.name]
    raise Mistake(
        f"There is no sheet {quoted(name or part)} with anything on it.", suggest(name or part, names)
    )


def _likely_sheet(found: list[Sheet]) -> Sheet:
    likely = [sheet for sheet in found if _holds_codes(sheet)] or found
    if len(likely) > 1:
        choices = {str(sheet.name): ", ".join(sheet.rows[-1][1][:3]) for sheet in likely[:MAX_LISTED]}
        raise Undecided(f"The codes could be on the sheet {' or '.join(map(quoted, choices))}.", choices)
    return likely[0]


def _holds_codes(sheet: Sheet) -> bool:
    headed, top = heading_row(sheet.rows), sheet.rows[:100]
    bare = sum(len(row) == 1 and not WORDS.search(row[0]) and not row[0].istitle() for _, row in top)
    numbered = sum(any(re.fullmatch(r"(?=.*\d)[\w-]{4,}", cell) for cell in row) for _, row in top)
    return 2 * max(bare, numbered) > len(top) or (headed is not None and numbered > 0)


def _refuse_faults(cells: list[tuple[int, str]]) -> None:
    if not cells:
        raise Mistake("There is a heading, but no codes.", "Put one on each line below it.")
    if len(cells) > MAX_CODES:
        raise Mistake(f"There are over {MAX_CODES:,} codes.", SPLIT_IT)
    in_words = 2 * sum(bool(WORDS.search(cell)) for _, cell in cells[:1000]) > len(cells[:1000])
    for line, cell in cells:
        if len(cell) > MAX_LENGTH:
            fault, fix = f"is over {MAX_LENGTH} characters long", "Put one code on each line."
        elif isinstance(cell, Ruined) or MANGLED.fullmatch(cell):
            fault, fix = "is a number, date or formula that a spreadsheet made of a code", AS_TEXT
        elif UNPRINTABLE.search(cell):
            fault, fix = "holds a line break, or an invisible or damaged character", "Type it again."
        elif NO_CODE.fullmatch(cell) or (not in_words and _is_remark(cell)):
            fault, fix = "does not look like a code", "Delete the line."
        else:
            continue
        raise Mistake(f"{quoted(cell)} on line {line} {fault}.", fix)


def _is_remark(cell: str) -> bool:
    return not (cell.isascii() and cell.isalnum()) and WORDS.search(cell) is not None


def _doubts(found: Column, sheet: Sheet) -> Iterator[tuple[int, str, str]]:
    cells = found.cells
    if found.gaps:
        cause = f"Column {letter(found.index)} has no code on {listed_lines(found.gaps)}."
        yield found.gaps[0], cause, "Add the codes, or delete those lines."
    for line, cell in found.strays[:1]:
        cause = f"{quoted(cell)} looks like a code, but only column {letter(found.index)} is read."
        yield line, cause, "Put every code in that column, or give the other column a heading."
    longest = max(len(cell) for _, cell in cells)
    for line, cell in [each for each in cells if isinstance(each[1], Number) and len(each[1]) < longest][:1]:
        cause = f"{quoted(cell)} is stored as a number and is shorter than others, so it may have lost zeros."
        yield line, cause, f"If so, give the column the format {'0' * longest}. If not, save it as CSV."
    long = [(line, cell) for line, cell in cells if len(cell) > 15 and cell.isdecimal()]
    if len(long) > 2 and not any(cell[15:].strip("0") for _, cell in long):
        yield (
            long[0][0],
            "Every long code has only zeros after its 15th digit, as Excel leaves them.",
            AS_TEXT,
        )
    joined = [each for each in cells[:1000] if re.search("[ ,;|，、]", each[1])]
    for line, cell in [each for each in joined if not re.fullmatch(r"\w{3,5}( \w{3,5})+", each[1])][:1]:
        yield (
            line,
            f"{quoted(cell)} is read as one code.",
            "If it is several values, separate them with commas.",
        )
    if sheet.guessed_encoding:
        for line, cell in [each for each in cells if not each[1].isascii()][:1]:
            yield line, f"This file was read as {sheet.guessed_encoding}. Check {quoted(cell)}.", SAVE_AS_UTF8


def listed_lines(numbers: Sequence[int]) -> str:
    listed = ", ".join(map(str, numbers[:MAX_LISTED])) + ("…" if numbers[MAX_LISTED:] else "")
    return f"line{'s' * (len(numbers) > 1)} {listed}"


def _taken(file: File, sheet: Sheet, found: Column, count: int) -> str:
    place = f'{file.name}, sheet "{sheet.name}"' if sheet.name else file.name
    heading = f"under {quoted(found.heading)}" if found.heading else "with no heading"
    span = f"lines {found.cells[0][0]} to {found.cells[-1][0]}"
    skipped = f" Not codes: {listed_lines(found.skipped)}." if found.skipped else ""
    counted = f"{count:,} code{'s' * (count > 1)}"
    return f"{counted} in {place}, column {letter(found.index)} {heading}, {span}.{skipped}"
