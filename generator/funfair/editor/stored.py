"""The files in the campaign's folder, as the editor shows them."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from funfair.build.manifest import MANIFEST
from funfair.campaign.schema import Model
from funfair.campaign.settings.verification import WELL_KNOWN
from funfair.editor.cropping import can_crop
from funfair.editor.fields import Field
from funfair.editor.uploads import FILE_KINDS, MAX_BYTES, PICTURES, PRIVATE, FileKind
from funfair.reading import codes, files
from funfair.reading.code_list import CodeList
from funfair.reading.codes import without_sheet
from funfair.reading.problems import Mistake
from funfair.reading.spreadsheets.code_column import Undecided
from funfair.studio.type_files import is_among_types

if TYPE_CHECKING:
    from funfair.editor.view import View

MAX_OFFERED = 200
THUMBNAIL = 192


@dataclass(frozen=True)
class Stored:
    name: str
    summary: str
    thumbnail: str | None


def weight(size: int) -> str:
    unit, name = next((each for each in ((10**9, "GB"), (10**6, "MB")) if size >= each[0]), (1000, "kB"))
    return f"{max(0.1, round(size / unit, 1)):g} {name}"


class StoredFiles:
    def __init__(self, view: "View") -> None:
        self.view = view

    def file_kind(self, field: Field) -> FileKind:
        return FILE_KINDS[field.kind]

    @property
    def max_bytes(self) -> int:
        return MAX_BYTES

    def can_crop(self, field: Field) -> bool:
        return can_crop(field)

    def too_large(self, max_bytes: int) -> str:
        return self.view.words("file_too_large", limit=weight(max_bytes))

    def named(self, field: Field) -> Stored | None:
        """None if it is not there."""
        with suppress(Mistake, OSError):
            file = files.find(without_sheet(field.text)[0], self.view.workspace.folder)
            return _stored(file, self.file_kind(field), *self._details(field))
        return None

    def parts(self, field: Field) -> dict[str, str]:
        """The sheets or columns that a list's codes could be in, each with its first cells."""
        if field.kind == "code list" and not self._details(field):
            with suppress(Mistake):
                try:
                    codes.read(field.text, self.view.workspace.folder)
                except Undecided as doubt:
                    return doubt.choices
        return {}

    def offered(self, field: Field) -> list[Stored]:
        """The newest first. What is private is offered only where it stays so."""
        file_kind, folder, found = self.file_kind(field), self.view.workspace.folder, []
        for parent, folders, names in os.walk(folder):
            if MANIFEST in names or is_among_types(Path(parent), folder):
                folders.clear()
                continue
            folders[:] = [name for name in folders if _is_shown(name, file_kind)]
            found += [
                files.File(path.relative_to(folder).as_posix(), path)
                for path in (Path(parent, name) for name in sorted(names) if not name.startswith("."))
                if path.suffix.lower() in file_kind.suffixes and path.is_file() and not path.is_symlink()
            ]
        found.sort(key=lambda file: -file.path.stat().st_mtime)
        return [_stored(file, file_kind) for file in found[:MAX_OFFERED]]

    def _details(self, field: Field) -> list[str]:
        """From the checked campaign, because a long list of codes is slow to read twice."""
        read: Any = self.view.rehearsed.campaign
        with suppress(LookupError, TypeError):
            for key in field.path:
                read = getattr(read, str(key)) if isinstance(read, Model) else read[key]
            if isinstance(read, files.PictureFile):
                return ["{} × {}".format(*read.size)]
            if isinstance(read, CodeList):
                return [self.view.words("file_codes", count=f"{len(read.lines):,}")]
        return []


def _is_shown(folder: str, file_kind: FileKind) -> bool:
    if folder.casefold() == PRIVATE:
        return file_kind.folder == PRIVATE
    return folder == WELL_KNOWN or not folder.startswith(".")


def _stored(file: files.File, file_kind: FileKind, *details: str) -> Stored:
    status = file.path.stat()
    query = urlencode({"name": file.name, "side": THUMBNAIL, "v": status.st_mtime_ns}, errors="replace")
    summary = " · ".join([*details, weight(status.st_size)])
    return Stored(file.name, summary, f"/picture?{query}" if file_kind is PICTURES else None)
