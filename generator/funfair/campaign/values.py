"""The kinds of value in a campaign, each converted from the text that was typed."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


@dataclass(frozen=True)
class File:
    """A file that the campaign names."""

    name: str
    path: Path


Id = str
Text = str
Markdown = str
Link = str
Colour = str  # "#rrggbb"
Whole = int
Money = Decimal
Language = str
TimeZone = str
Odds = Annotated[int, BeforeValidator(lambda text: int(Decimal(text.rstrip("%")) * 10_000))]  # millionths
Duration = int  # milliseconds
Start = datetime  # naive, in the campaign's zone: the first instant included
End = datetime  # naive, in the campaign's zone: the first instant NOT included
Picture = File
MarkdownFile = File
Stylesheet = File
