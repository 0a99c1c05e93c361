"""Looks through a zipped workbook's XML before the reader is let at it.

The reader lays out every cell up to the farthest and copies a shared text into each cell that shows it, so a small
file could fill the memory. It also leaves errors and uncalculated formulas blank, which only the XML tells apart.
"""

import html
import io
import re
import zipfile
from collections.abc import Collection, Iterator
from operator import itemgetter
from xml.etree import ElementTree

from msgspec import Struct

from senate.scenario import limits

UNCALCULATED = "#="
"""Stands for a formula that was saved without its result."""
CARRIED_SHEET = "senate-position"

Faults = dict[tuple[int, int], str]
Span = tuple[tuple[int, int], tuple[int, int]]


class Findings(Struct):
    """What the reader doesn't tell of a sheet. Rows and columns count from 0."""

    faults: Faults = {}
    merged: list[Span] = []
    hidden_rows: list[range] = []
    hidden_columns: list[range] = []


_MOST_PARTS = 10_000
_MOST_ODS_CELLS = limits.TAGS // 6
_XLSX_CELL = re.compile(rb"<(?:\w++:)?c\s([^<>]*+)(?<!/)>((?:[^<]++|<(?!/?(?:\w++:)?c[\s/>]))*+)")
_XLSX_FILLED = re.compile(rb"""\sr=["']([A-Z]{1,4})(\d{1,9})["'][^<>]{0,200}+(?<!/)>""")
_XLSX_ADDRESS = re.compile(rb"""\br=["']([A-Z]{1,4})(\d{1,9})["']""")
_XLSX_VALUE = re.compile(rb"<(?:\w+:)?(?:v|is)(?:\s[^<>/]*)?>(?!</)([^<]*)")
_XLSX_FORMULA = re.compile(rb"<(?:\w++:)?f[\s>]")
_XLSX_SHARED = re.compile(rb"""t=["']s["'][^<>]{0,200}+>\s*+<(?:\w++:)?v>(\d{1,9})<""")
_XLSX_STRING = re.compile(rb"<(?:\w++:)?si[\s/>]")
_XLSX_HIDDEN = re.compile(rb"""<(?:\w++:)?(row|col)(?=[^<>]{0,400}\shidden=["'](?:1|true))(\s[^<>]*+)>""")
_XLSX_PLACE = re.compile(rb"""\s(?:r|min|max)=["'](\d{1,9})""")
_ODS_TAG = re.compile(rb"<table:(table|table-column|table-row|table-cell|covered-table-cell)(\s[^<>]*+)?/?>")
_ODS_NAME = re.compile(rb'table:name="([^"]*)"')
_ODS_ERROR = re.compile(rb"<text:p>(#[^<]{1,30})<")
_ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,12})""")
_ODS_SPAN = re.compile(rb"""number-(rows|columns)-spanned=["'](\d{1,7})""")
_ODS_HIDDEN = re.compile(rb"""visibility=["'](?:collapse|filter)""")
_ODS_SPACES = re.compile(rb"""text:c=["'](\d{1,12})""")


class TooLarge(Exception):
    pass


class Locked(Exception):
    pass


def text_allowed(sheet: str) -> int:
    """An exported position may hold a picture."""
    return limits.UNPACKED_BYTES if sheet == CARRIED_SHEET else limits.TEXT_BYTES


def survey(data: bytes, reports: Collection[str]) -> dict[str, Findings]:
    """By sheet. An exported workbook's `reports` grow with its log, but are never read or counted."""
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise TooLarge
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        sheets = dict(_xlsx_sheets(archive))
        read = {name: part for name, part in sheets.items() if CARRIED_SHEET not in sheets or name not in reports}
        parts = _unpacked(archive, set(sheets.values()) - set(read.values()))
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise Locked
    if "content.xml" in parts:
        return _survey_ods(parts["content.xml"])
    if len(set(read.values())) < len(read):
        raise zipfile.BadZipFile
    strings = next((xml for name, xml in parts.items() if name.lower() == "xl/sharedstrings.xml"), b"")
    lengths = list(map(len, _XLSX_STRING.split(strings)[1:]))
    pages = {name: parts[part] for name, part in read.items() if part in parts}
    cells = sum(map(_area, pages.values()))
    shared = {name: _shared_text(xml, lengths) for name, xml in pages.items()}
    if cells > limits.CELLS or sum(size / text_allowed(name) for name, size in shared.items()) > 1:
        raise TooLarge
    return {name: _xlsx_findings(xml) for name, xml in pages.items()}


def _unpacked(archive: zipfile.ZipFile, skipped: Collection[str]) -> dict[str, bytes]:
    entries = [entry for entry in archive.infolist() if entry.filename not in skipped]
    if sum(entry.file_size for entry in entries) > limits.UNPACKED_BYTES:
        raise TooLarge
    parts = {entry.filename: _part(archive, entry) for entry in entries}
    if sum(xml.count(b"<") for xml in parts.values()) > limits.TAGS:
        raise TooLarge
    return parts


def _part(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Python stops at a part's declared size and fails its checksum, so a part that lies about it ends here."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(entry) as part:
        return part.read(entry.file_size + 1)


def _xlsx_sheets(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    try:
        entries = [archive.getinfo(name) for name in ("xl/_rels/workbook.xml.rels", "xl/workbook.xml")]
    except KeyError:
        return
    if any(entry.file_size > 5 * limits.MEGABYTE for entry in entries):
        raise TooLarge
    links, book = (ElementTree.fromstring(_part(archive, entry)) for entry in entries)
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in book.iterfind(".//{*}sheet"):
        target = next((targets.get(value, "") for key, value in sheet.items() if key.endswith("}id")), "")
        yield sheet.get("name", ""), "xl/" + target.lstrip("/").removeprefix("xl/")


def _area(xml: bytes) -> int:
    filled = _XLSX_FILLED.findall(xml)
    columns, rows = (set(map(itemgetter(part), filled)) for part in (0, 1))
    if len(rows) > limits.ROWS:
        raise TooLarge
    return max(map(_column_number, columns), default=0) * max(map(int, rows), default=0)


def _shared_text(xml: bytes, lengths: list[int]) -> int:
    return sum(lengths[index] for index in map(int, _XLSX_SHARED.findall(xml)) if index < len(lengths))


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number


def _xlsx_findings(xml: bytes) -> Findings:
    found = Findings(_xlsx_faults(xml))
    for tag, attributes in _XLSX_HIDDEN.findall(xml) if b"hidden=" in xml else ():
        if ends := list(map(int, _XLSX_PLACE.findall(attributes))):
            (found.hidden_rows if tag == b"row" else found.hidden_columns).append(range(min(ends) - 1, max(ends)))
    return found


def _xlsx_faults(xml: bytes) -> Faults:
    faults: Faults = {}
    for cell in _XLSX_CELL.finditer(xml) if b't="e"' in xml or _XLSX_FORMULA.search(xml) else ():
        if not (address := _XLSX_ADDRESS.search(cell[1])):
            continue
        spot, value = (int(address[2]) - 1, _column_number(address[1]) - 1), _XLSX_VALUE.search(cell[2])
        if value and b't="e"' in cell[1]:
            faults[spot] = value[1].decode(errors="replace")
        elif not value and b't="str"' not in cell[1] and _XLSX_FORMULA.search(cell[2]):
            faults[spot] = UNCALCULATED
    return faults


def _survey_ods(xml: bytes) -> dict[str, Findings]:
    if xml.count(b"<table:") > _MOST_ODS_CELLS:
        raise TooLarge
    sheets: dict[str, Findings] = {}
    found = Findings()
    declared = earlier = row = column = height = width = text = copies = since = 0
    rows, spaced = 1, b"text:c=" in xml
    for tag in _ODS_TAG.finditer(xml + b"<table:table-cell/>"):
        if spaced:
            text += max(copies, 1) * sum(map(int, _ODS_SPACES.findall(xml, since, tag.start())))
        text += copies * (tag.start() - since) if copies > 1 else 0
        attributes, copies, since = tag[2] or b"", 0, tag.start()
        repeated = _ODS_REPEAT.search(attributes)
        count = int(repeated[1]) if repeated else 1
        if tag[1] == b"table":
            earlier, row, height, width = earlier + height * width, 0, 0, 0
            name = _ODS_NAME.search(attributes)
            found = sheets.setdefault(html.unescape(name[1].decode(errors="replace")) if name else "", Findings())
            declared = 0
        elif tag[1] == b"table-column":
            declared += count
            found.hidden_columns += [range(declared - count, declared)] if _ODS_HIDDEN.search(attributes) else []
        elif tag[1] == b"table-row":
            row, column, rows = row + count, 0, count
            found.hidden_rows += [range(row - count, row)] if _ODS_HIDDEN.search(attributes) else []
        else:
            column += count
            if b"value" in attributes or b"formula=" in attributes:
                height, width, copies = row, max(width, column), count * rows
            _note_ods_cell(found, (row - 1, column - count), tag)
        if earlier + height * width > limits.CELLS or text > limits.TEXT_BYTES:
            raise TooLarge
    return sheets


def _note_ods_cell(found: Findings, spot: tuple[int, int], tag: re.Match[bytes]) -> None:
    attributes = tag[2] or b""
    if b'value-type="error"' in attributes:
        shown = _ODS_ERROR.match(tag.string, tag.end())
        found.faults[spot] = shown[1].decode(errors="replace") if shown else "#VALUE!"
    # LibreOffice gives a formula's empty result no type, but does give it a paragraph.
    elif (
        b"formula=" in attributes
        and b"value-type" not in attributes
        and not tag.string.startswith(b"<text:p", tag.end())
    ):
        found.faults[spot] = UNCALCULATED
    if spans := {side: int(count) - 1 for side, count in _ODS_SPAN.findall(attributes)}:
        found.merged.append((spot, (spot[0] + spans.get(b"rows", 0), spot[1] + spans.get(b"columns", 0))))
