"""Writes a list of entry codes that nobody can guess, for the printer."""

import csv
import re
import secrets
from collections.abc import Iterator
from pathlib import Path

from funfair.errors import JobError
from funfair.reading.codes import MAX_CODES
from funfair.reading.spreadsheets.sheets import MAX_BYTES

# None looks like another. With no vowel and a letter first, no code is a word, a date or a number to Excel.
LETTERS = "CDFHJKMNPRTWXY"
CHARACTERS = LETTERS + "34679"
LENGTH, GROUP = 12, 4
# The fewest guesses that it may take to find one code.
TRIES = 100_000_000


def write_codes(path: Path, count: int, length: int = LENGTH, link: str | None = None) -> None:
    """With `link`, the campaign's address, a second column has what each pack's QR code should hold."""
    if not 1 <= count <= MAX_CODES:
        raise JobError(f"A list holds 1 to {MAX_CODES:,} codes.")
    if length < (least := shortest(count)):
        raise JobError(f"{count:,} codes of {length} characters could be guessed. They need {least} or more.")
    before, after = _around_a_code(link) if link else ("", "")
    each = length + length // GROUP + 2 + (len(f'"{before}{after}",'.encode()) + length if link else 0)
    if count * each > MAX_BYTES:
        raise JobError(
            f"A campaign could not read a file that large. Make at most {MAX_BYTES // each:,} codes."
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(0o600, exist_ok=False)
    except FileExistsError:
        raise JobError(
            f"{path} exists, and its codes may be on packs already. Choose another name."
        ) from None
    try:
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["code", "link"] if link else ["code"])
            for code in _fresh(count, length):
                printed = "-".join(code[start : start + GROUP] for start in range(0, length, GROUP))
                writer.writerow([printed, before + code + after] if link else [printed])
    except BaseException:
        # Half a list must not go to the printer.
        path.unlink()
        raise


def shortest(count: int) -> int:
    return next(length for length in range(1, 99) if _possible(length) >= count * TRIES)


def _possible(length: int) -> int:
    return int(len(LETTERS) * len(CHARACTERS) ** (length - 1))


def _fresh(count: int, length: int) -> Iterator[str]:
    taken: set[int] = set()
    while len(taken) < count:
        if (number := secrets.randbelow(_possible(length))) not in taken:
            taken.add(number)
            rest = ""
            for _ in range(length - 1):
                number, digit = divmod(number, len(CHARACTERS))
                rest += CHARACTERS[digit]
            yield LETTERS[number] + rest


def _around_a_code(link: str) -> tuple[str, str]:
    address, mark, fragment = link.partition("#")
    if not re.fullmatch(r"https?://[^\s/?]+\S*", address) or re.search(r"[?&]code=", address):
        raise JobError('Give the campaign\'s address with no "code" in it, like https://example.com/fair/.')
    return address.rstrip("?&") + ("&" if "?" in address.rstrip("?") else "?") + "code=", mark + fragment
