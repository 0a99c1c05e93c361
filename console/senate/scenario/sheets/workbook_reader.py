"""The process that `workbooks` starts: a workbook on standard input, its cells on standard output."""

import html
import io
import re
import zipfile
from collections.abc import Iterator
from datetime import date, time
from xml.etree import ElementTree

import msgspec

from senate.scenario import limits

UNCALCULATED = "#="
"""Stands for a formula that was saved without its result."""

_XLSX_CELL = re.compile(rb"<(?:\w+:)?c\s([^<>]*[^/<>])>(.{0,40000}?)</(?:\w+:)?c>", re.DOTALL)
_XLSX_ADDRESS = re.compile(rb"""\br=["']([A-Z]{1,4})(\d{1,9})["']""")
_XLSX_VALUE = re.compile(rb"<(?:\w+:)?(?:v|is)(?:\s[^<>/]*)?>(?!</)([^<]*)")
_XLSX_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>]")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*)?/?>")
_ODS_NAME = re.compile(rb'table:name="([^"]*)"')
_ODS_ERROR = re.compile(rb"<text:p>(#[^<]{1,30})<")
_ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,12})""")

Faults = dict[tuple[int, int], str]


class Sheet(msgspec.Struct):
    name: str
    hidden: bool
    rows: list[tuple[int, list[str]]]


class Reply(msgspec.Struct):
    sheets: list[Sheet] = []
    fault: str = ""


class _TooLarge(Exception):
    pass


def reply_to(data: bytes) -> Reply:
    import python_calamine as calamine

    try:
        faults = _survey(data) if data.startswith(b"PK") else {}
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets: list[Sheet] = []
        cells = 0
        for about in book.sheets_metadata:
            if about.typ != calamine.SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_name(about.name)
            bottom, right = sheet.end or (0, 0)
            cells += (bottom + 1) * (right + 1)
            if cells > limits.CELLS:
                raise _TooLarge
            rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            _mend(rows, faults.get(about.name, {}), sheet.merged_cell_ranges or [])
            filled = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
            sheets.append(Sheet(about.name, about.visible != calamine.SheetVisibleEnum.Visible, filled))
    except _TooLarge:
        return Reply(fault="too-large")
    except calamine.PasswordError:
        return Reply(fault="locked")
    except calamine.CalamineError:
        return Reply(fault="locked" if "EncryptedPackage".encode("utf-16-le") in data else "damaged")
    return Reply(sheets)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return value.isoformat() if isinstance(value, date | time) else str(value)


def _mend(rows: list[list[str]], faults: Faults, merged: list[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """The reader leaves errors blank, and a value merged down several rows in the first alone."""
    for (row, column), text in faults.items():
        if row < len(rows):
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = text
    for (top, left), (bottom, _) in merged:
        for cells in rows[top + 1 : bottom + 1]:
            if left < min(len(cells), len(rows[top])) and any(cells):
                cells[left] = rows[top][left]


def _survey(data: bytes) -> dict[str, Faults]:
    """Refuses a small file that would fill the memory: the reader lays out every cell up to the farthest."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.namelist()
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            raise _TooLarge
        # Python stops at a part's declared size and fails its checksum, so a part that lies about it ends here.
        if archive.testzip():
            raise zipfile.BadZipFile
        if "content.xml" in parts:
            return _survey_ods(archive.read("content.xml"))
        if "xl/_rels/workbook.xml.rels" not in parts or "xl/workbook.xml" not in parts:
            return {}
        return {name: _survey_xlsx(archive.read(part)) for name, part in _xlsx_sheets(archive) if part in parts}


def _xlsx_sheets(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        target = next((targets.get(value, "") for key, value in sheet.items() if key.endswith("}id")), "")
        yield sheet.get("name", ""), "xl/" + target.lstrip("/").removeprefix("xl/")


def _survey_xlsx(xml: bytes) -> Faults:
    faults: Faults = {}
    height = width = 0
    for cell in _XLSX_CELL.finditer(xml):
        if not (address := _XLSX_ADDRESS.search(cell[1])):
            continue
        row, column = int(address[2]), 0
        for letter in address[1]:
            column = column * 26 + letter - ord("A") + 1
        height, width = max(height, row), max(width, column)
        if height * width > limits.CELLS:
            raise _TooLarge
        value = _XLSX_VALUE.search(cell[2])
        if value and b't="e"' in cell[1]:
            faults[row - 1, column - 1] = value[1].decode(errors="replace")
        elif not value and b't="str"' not in cell[1] and _XLSX_FORMULA.search(cell[2]):
            faults[row - 1, column - 1] = UNCALCULATED
    return faults


def _survey_ods(xml: bytes) -> dict[str, Faults]:
    sheets: dict[str, Faults] = {}
    faults: Faults = {}
    earlier = row = column = height = width = 0
    for tag in _ODS_TAG.finditer(xml):
        repeated = _ODS_REPEAT.search(tag[2] or b"")
        count = int(repeated[1]) if repeated else 1
        if tag[1] == b"table":
            earlier, row, height, width = earlier + height * width, 0, 0, 0
            name = _ODS_NAME.search(tag[2] or b"")
            faults = sheets.setdefault(html.unescape(name[1].decode(errors="replace")) if name else "", {})
        elif tag[1] == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in (tag[2] or b""):
                height, width = row, max(width, column)
            if b'value-type="error"' in (tag[2] or b""):
                shown = _ODS_ERROR.match(xml, tag.end())
                faults[row - 1, column - count] = shown[1].decode(errors="replace") if shown else "#VALUE!"
        if earlier + height * width > limits.CELLS:
            raise _TooLarge
    return sheets


def serve() -> None:
    # A windowed build has the pipes but no `sys.stdin`.
    with open(0, "rb", closefd=False) as request, open(1, "wb", closefd=False) as answer:
        answer.write(msgspec.msgpack.encode(reply_to(request.read())))


if __name__ == "__main__":
    serve()
