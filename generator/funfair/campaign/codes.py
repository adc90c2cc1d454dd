"""Lists of unique codes."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from funfair.campaign import files
from funfair.campaign.files import File
from funfair.campaign.schema import Kind


@dataclass(frozen=True)
class CodeList(File):
    codes: tuple[str, ...] = field(repr=False)


def read(typed: str, folder: Path) -> CodeList:
    file = files.find(typed, folder)
    return CodeList(file.name, file.path, tuple(file.path.read_text(encoding="utf-8").split()))


Codes = Annotated[CodeList, Kind("code list", read)]
