"""Rows of text as CSV and as an Excel workbook, piece by piece, with every cell kept as text.

openpyxl would write the whole list to a temporary file before its first byte, and refuses control characters.
"""

import codecs
import csv
import io
import re
import zipfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any
from xml.sax.saxutils import escape

from openpyxl.utils import get_column_letter

Rows = Iterator[list[str]]

BATCH = 500
SHEET_ROWS = 1_000_000  # Excel holds 1,048,576

# All that a spreadsheet runs or converts begins with something other than a letter, or is one of these words.
_CONVERTED = re.compile(
    r"[\W\d_]|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d[\d\s,:./-]*$",
    re.IGNORECASE,
)
# What XML can't carry, and text that would be taken for Excel's way of carrying it.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATION = f"{_SCHEMAS}/officeDocument/2006/relationships"
# Style 1 has number format 49, "Text", so a cell stays text when it is edited too. Style 2 is that in bold.
_STYLES = (
    f'<styleSheet {_MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>'
    '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2">'
    '<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>'
    '<cellXfs count="3"><xf xfId="0"/><xf xfId="0" numFmtId="49" applyNumberFormat="1"/>'
    '<xf xfId="0" numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)


def as_csv(rows: Rows) -> Iterator[bytes]:
    # Without the mark, Excel reads the file in the system's own encoding.
    yield codecs.BOM_UTF8
    while batch := list(islice(rows, BATCH)):
        text = io.StringIO()
        # CSV has no types. A tab in front, which does not show, makes a spreadsheet leave the cell alone.
        guarded = (["\t" + cell if _CONVERTED.match(cell) else cell for cell in row] for row in batch)
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
        yield text.getvalue().encode(errors="replace")


class _Pipe(io.RawIOBase):
    """It can't seek, so zipfile never goes back to what has been sent."""

    def __init__(self) -> None:
        self.written = b""

    def write(self, data: Any) -> int:
        self.written += data
        return len(data)

    def take(self) -> bytes:
        taken, self.written = self.written, b""
        return taken


def as_xlsx(rows: Rows) -> Iterator[bytes]:
    headings, pipe, sheets = next(rows), _Pipe(), 0
    with zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED) as book:
        while (first := list(islice(rows, 1))) or not sheets:
            sheets += 1
            with book.open(f"xl/worksheets/sheet{sheets}.xml", "w") as sheet:
                for text in _sheet(headings, chain(first, islice(rows, SHEET_ROWS - 1))):
                    sheet.write(text.encode())
                    yield pipe.take()
        for name, text in _parts(range(1, sheets + 1)).items():
            book.writestr(name, text)
    yield pipe.take()


def _sheet(headings: list[str], rows: Rows) -> Iterator[str]:
    letters = [get_column_letter(number + 1) for number in range(len(headings))]

    def line(number: int, row: list[str], style: int) -> str:
        cells = (
            f'<c r="{letter}{number}" s="{style}" t="inlineStr">'
            f'<is><t xml:space="preserve">{_xml(text)}</t></is></c>'
            for letter, text in zip(letters, row, strict=True)
            if text
        )
        return f'<row r="{number}">{"".join(cells)}</row>'

    yield (
        f'<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
        f'<cols><col min="1" max="{len(headings)}" width="26" style="1" customWidth="1"/></cols>'
        f"<sheetData>{line(1, headings, 2)}"
    )
    numbered = enumerate(rows, 2)
    while batch := list(islice(numbered, BATCH)):
        yield "".join(line(number, row, 1) for number, row in batch)
    yield "</sheetData></worksheet>"


def _xml(text: str) -> str:
    return escape(_UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text))


def _parts(sheets: range) -> dict[str, str]:
    """All of a workbook but its sheets."""
    inside = [
        *((f"worksheets/sheet{number}.xml", "worksheet") for number in sheets),
        ("styles.xml", "styles"),
    ]
    types = "".join(
        f'<Override PartName="/xl/{name}" '
        f'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml"/>'
        for name, kind in [("workbook.xml", "sheet.main"), *inside]
    )
    tabs = "".join(
        f'<sheet name="Sheet{number}" sheetId="{number}" r:id="rId{number}"/>' for number in sheets
    )
    return {
        "[Content_Types].xml": (
            f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
            f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>'
        ),
        "_rels/.rels": _relations([("xl/workbook.xml", "officeDocument")]),
        "xl/_rels/workbook.xml.rels": _relations(inside),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATION}"><sheets>{tabs}</sheets></workbook>',
        "xl/styles.xml": _STYLES,
    }


def _relations(targets: list[tuple[str, str]]) -> str:
    listed = "".join(
        f'<Relationship Id="rId{number}" Type="{_RELATION}/{kind}" Target="{name}"/>'
        for number, (name, kind) in enumerate(targets, 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{listed}</Relationships>'
