"""Taking a marketer's file into the campaign's folder."""

import filecmp
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from funfair.campaign.schema import Kind
from funfair.campaign.settings import verification
from funfair.reading import files, stylesheet
from funfair.reading.images import pictures
from funfair.reading.problems import Mistake, quoted
from funfair.reading.spreadsheets import sheets
from funfair.reading.spreadsheets.code_column import Undecided
from funfair.reading.words import DEVICE_NAME
from funfair.studio.type_files import is_among_types

PRIVATE = "private"
MAX_BYTES = 500_000_000
MAX_STEM = 50  # of up to four bytes each, where a name may have 255


@dataclass(frozen=True)
class FileKind:
    """What may be uploaded for one kind of key, and where it is kept."""

    name: str
    folder: str
    max_bytes: int
    suffixes: tuple[str, ...]
    """Those that are offered. The content decides whether a file is taken."""


TEXT_BYTES = files.MAX_TEXT_BYTES
PICTURES = FileKind("picture", "art", pictures.MAX_BYTES, pictures.SUFFIXES)
PROOFS = FileKind("proof", "verification", verification.MAX_BYTES, verification.SUFFIXES)
FILE_KINDS = {
    "picture": PICTURES,
    "video": FileKind("video", "media", MAX_BYTES, (".mp4", ".mov", ".m4v", ".webm", ".mkv")),
    "sound": FileKind("sound", "media", MAX_BYTES, (".mp3", ".m4a", ".aac", ".wav", ".ogg", ".flac")),
    "font": FileKind("font", "fonts", stylesheet.MAX_FONT_BYTES, (*stylesheet.FONT_SUFFIXES, ".ttc")),
    "code list": FileKind("codes", PRIVATE, sheets.MAX_BYTES, (".csv", ".tsv", ".txt", ".xlsx", ".xls")),
    "public key file": FileKind("key", PRIVATE, TEXT_BYTES, (".pem", ".pub")),
    "file": PROOFS,
    # At the top, because the pictures that they name are looked for from there.
    "CSS file": FileKind("styles", "", TEXT_BYTES, (".css",)),
    "Markdown file": FileKind("text", "", TEXT_BYTES, (".md", ".txt")),
    "script address or .js file": FileKind("script", "", TEXT_BYTES, (".js",)),
}


def safe_name(given: str) -> str:
    """One that every system can store, and that needs no quotes."""
    name = PurePosixPath(unicodedata.normalize("NFC", given).replace("\\", "/")).name
    parts = re.fullmatch(r"(.*)(\.[A-Za-z0-9]{1,8})", name)
    stem, suffix = parts.groups() if parts else (name, "")
    kept = "".join(char if char == "_" or unicodedata.category(char)[0] in "LMN" else " " for char in stem)
    stem = "-".join(kept.split())[:MAX_STEM] or "file"
    is_device = DEVICE_NAME.fullmatch(unicodedata.normalize("NFKC", stem))
    return stem + "-file" * bool(is_device) + suffix.lower()


def name_for(given: str, file_kind: FileKind) -> str:
    if file_kind is not PROOFS:
        name = safe_name(given)
        # Or it could pass for the campaign's own file, or for code.
        return name + file_kind.suffixes[0] if name.endswith((".yaml", ".yml", ".py", ".pyc")) else name
    is_plain = verification.PLAIN_NAME.fullmatch(given) and len(given.encode()) < 255
    if not is_plain or DEVICE_NAME.fullmatch(given.partition(".")[0]):
        raise Mistake(f"{quoted(given)} is not the name of a verification file.", verification.AS_GIVEN)
    return given


def keep(arrived: Path, kind: Kind, folder: Path) -> str:
    """Gives its name in the campaign. The same file is kept once, and no other is replaced."""
    file_kind = FILE_KINDS[kind.name]
    read = None
    # The list is sound, and its control then asks where the codes are.
    with suppress(Undecided):
        read = kind.read(arrived.name, arrived.parent)
    if isinstance(read, files.TextFile) and (not read.text.strip() or files.CONTROL.search(read.text)):
        raise Mistake("It is empty, or is not plain text.", f"Save it as a {file_kind.suffixes[0]} file.")
    numbers = count(1)
    while True:
        place = _place(folder, PurePosixPath(file_kind.folder, _numbered(arrived, next(numbers), file_kind)))
        try:
            place.touch(exist_ok=False)
        except FileExistsError:
            if place.is_symlink() or not filecmp.cmp(arrived, place, shallow=False):
                continue
        else:
            arrived.replace(place)
        return place.relative_to(folder).as_posix()


def _numbered(file: Path, number: int, file_kind: FileKind) -> str:
    if number == 1:
        return file.name
    return f"{number}/{file.name}" if file_kind is PROOFS else f"{file.stem}-{number}{file.suffix}"


def _place(folder: Path, name: PurePosixPath) -> Path:
    """Names that differ only in case or composition are one name, as on Windows and macOS."""
    place = folder
    for part in name.parts:
        if not place.resolve().is_relative_to(folder.resolve()):
            cause = f"{quoted(place.name)} is a link that leads outside the campaign's folder."
            raise Mistake(cause, "Put an ordinary folder in its place.")
        place.mkdir(exist_ok=True)
        alike = {unicodedata.normalize("NFC", entry.name).casefold(): entry for entry in place.iterdir()}
        place = alike.get(part.casefold(), place / part)
        if is_among_types(place, folder):
            cause = f"{quoted(str(name))} would be among the campaign's page types, which are code."
            raise Mistake(cause, f"Rename it, or put an ordinary folder in place of {quoted(part)}.")
    return place
