"""Writes formatted workbooks. Whatever is text stays text, even if it looks like a formula."""

import io
import math
import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import Struct
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter

from senate.scenario.sheets.grids import Progress, unheard
from senate.scenario.sheets.written import as_cell

Value = str | int | datetime | None

_WIDEST = 55
_SLACK = 1.15
"""A column's width counts digits, and letters run wider."""
_LINE_POINTS, _MOST_LINES = 15, 25
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
"""A spreadsheet reads `_x0041_` as "A", unless its first underscore is itself escaped."""


class Sheet(Struct, frozen=True):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Value]]
    hidden: bool = False


class _FromMemory(ExcelWriter):
    """The library would pass each sheet through a temporary file, and can't clear up after a full disk."""

    _archive: ZipFile

    def write_worksheet(self, ws: Any) -> None:
        ws.close()
        ws._drawing, ws._rels = SpreadsheetDrawing(), ws._writer._rels
        self._archive.writestr(ws.path[1:], ws._writer.out.getvalue())
        self.manifest.append(ws)


def workbook_bytes(sheets: Sequence[Sheet], progress: Progress = unheard) -> bytes:
    book = Workbook(write_only=True)
    book.properties.creator = "Senate console"
    for style in _styles():
        book.add_named_style(style)
    total, done = sum(len(sheet.rows) for sheet in sheets), 0
    output = io.BytesIO()
    try:
        for sheet in sheets:
            page = book.create_sheet(sheet.title)
            _lay_out(page, sheet)
            page._writer = WorksheetWriter(page, io.BytesIO())
            page._writer.write_top()
            if sheet.header:
                page.append([_cell(page, title, "Header") for title in sheet.header])
            for row in sheet.rows:
                if done % 200 == 0:
                    progress(done / total)
                page.append([_cell(page, value) for value in row])
                done += 1
    finally:
        # Saving is also what closes the library's open sheets after a cancellation.
        _FromMemory(book, ZipFile(output, "w", ZIP_DEFLATED)).save()
    return output.getvalue()


def _styles() -> list[NamedStyle]:
    font, top = Font(name="Calibri", size=11), Alignment(vertical="top", wrap_text=True)
    heading = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
    return [
        NamedStyle("Header", heading, PatternFill("solid", fgColor="7A2028"), alignment=top),
        # The text format keeps a name from becoming a formula or a date when its cell is edited.
        NamedStyle("Words", font, alignment=top, number_format="@"),
        NamedStyle("Figure", font, alignment=Alignment("right", "top", indent=2), number_format="0"),
        NamedStyle("Moment", font, alignment=top, number_format="yyyy-mm-dd hh:mm:ss"),
    ]


def _lay_out(page: Any, sheet: Sheet) -> None:
    widths = [_width(sheet, index) for index in range(len(sheet.header))]
    for index, width in enumerate(widths, 1):
        page.column_dimensions[get_column_letter(index)].width = width
    # LibreOffice doesn't heighten a row for its wrapped text when it opens a file.
    for number, row in enumerate(sheet.rows if widths else (), 2):
        lines = max(_lines(value, width) for value, width in zip(row, widths, strict=True))
        if lines > 1:
            page.row_dimensions[number].height = min(lines, _MOST_LINES) * _LINE_POINTS
    if len(sheet.header) > 1:
        page.freeze_panes = "B2"
        page.auto_filter.ref = f"A1:{get_column_letter(len(sheet.header))}{len(sheet.rows) + 1}"
        page.print_title_rows = "1:1"
    page.page_setup.orientation = "landscape"
    page.page_setup.fitToHeight = 0
    page.sheet_properties.pageSetUpPr.fitToPage = True
    if sheet.hidden:
        page.sheet_state = "veryHidden"


def _lines(value: Value, width: float) -> int:
    return sum(math.ceil(len(line) * _SLACK / width) or 1 for line in str(value or "").split("\n"))


def _width(sheet: Sheet, index: int) -> float:
    longest = max((len(str(row[index] or "")) for row in sheet.rows[:500]), default=0)
    widest = _WIDEST if len(sheet.header) > 1 else 1.8 * _WIDEST
    return max(len(sheet.header[index]) + 5, min(longest * _SLACK + 2, widest))


def _cell(page: Any, value: Value, style: str = "Words") -> Any:
    if value is None or value == "":
        return None
    if isinstance(value, str):
        cell = WriteOnlyCell(page, _LIKE_AN_ESCAPE.sub("_x005F_", as_cell(value)))
        cell.data_type = "s"
    else:
        cell, style = WriteOnlyCell(page, value), "Figure" if isinstance(value, int) else "Moment"
    cell.style = style
    return cell
