"""The process that `workbooks` starts: a workbook on standard input, its cells on standard output."""

import io
import sys
from collections.abc import Collection
from contextlib import suppress
from datetime import date, time

import msgspec

from senate.scenario import limits
from senate.scenario.sheets.grids import Marks
from senate.scenario.sheets.survey import (
    CARRIED_SHEET,
    UNCALCULATED,
    Faults,
    Findings,
    Locked,
    Span,
    TooLarge,
    survey,
    text_allowed,
)

__all__ = ["UNCALCULATED", "Faults", "Reply", "Request", "Sheet", "reply_to", "serve"]

_MEMORY = 230 * limits.MEGABYTE
_MEMORY_PER_BYTE = 6


class Request(msgspec.Struct):
    data: bytes
    reports: tuple[str, ...] = ()
    """The names of an exported workbook's sheets that hold no list."""


class Sheet(msgspec.Struct):
    name: str
    hidden: bool
    rows: list[tuple[int, list[str]]]
    marks: Marks = Marks()


class Reply(msgspec.Struct):
    sheets: list[Sheet] = []
    fault: str = ""


def reply_to(data: bytes, reports: Collection[str] = ()) -> Reply:
    import python_calamine as calamine

    try:
        surveyed = survey(data, reports) if data.startswith(b"PK") else {}
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        unread = reports if CARRIED_SHEET in book.sheet_names else ()
        sheets: list[Sheet] = []
        cells, text = 0, 0.0
        for about in book.sheets_metadata:
            if about.typ != calamine.SheetTypeEnum.WorkSheet or about.name in unread:
                continue
            found = surveyed.get(about.name, Findings())
            try:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=True)
                merged = sheet.merged_cell_ranges
            except calamine.MergedCellsNotSupported:
                # An .ods file, whose merged cells the survey has found.
                sheet, merged = book.get_sheet_by_name(about.name, load_merged_cells=False), found.merged
            bottom, right = sheet.end or (0, 0)
            cells += (bottom + 1) * (right + 1)
            if cells > limits.CELLS or sum(min(end[0], bottom) - min(top[0], bottom) for top, end in merged) > cells:
                raise TooLarge
            rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            _mend(rows, found.faults, merged)
            filled = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
            text += sum(sum(map(len, row)) for _, row in filled) / text_allowed(about.name)
            if text > 1 or len(filled) > limits.ROWS:
                raise TooLarge
            sheets.append(
                Sheet(
                    about.name, about.visible != calamine.SheetVisibleEnum.Visible, filled, _marks(rows, found, merged)
                )
            )
    except (TooLarge, MemoryError):
        return Reply(fault="too-large")
    except (Locked, calamine.PasswordError):
        return Reply(fault="locked")
    except calamine.CalamineError as error:
        if "limit exceeded" in str(error):
            return Reply(fault="too-large")
        return Reply(fault="locked" if "EncryptedPackage".encode("utf-16-le") in data else "damaged")
    return Reply(sheets)


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return value.isoformat() if isinstance(value, date | time) else str(value)


def _mend(rows: list[list[str]], faults: Faults, merged: list[Span]) -> None:
    """The reader leaves errors blank, and a value merged down several rows in the first alone."""
    for (row, column), text in faults.items():
        rows.extend([] for _ in range(row + 1 - len(rows)))
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text
    for (top, left), (bottom, _) in merged:
        for cells in rows[top + 1 : bottom + 1]:
            if left < min(len(cells), len(rows[top])) and any(cells):
                cells[left] = rows[top][left]


def _marks(rows: list[list[str]], found: Findings, merged: list[Span]) -> Marks:
    return Marks(
        frozenset(row + 1 for span in found.hidden_rows for row in range(span.start, min(span.stop, len(rows)))),
        frozenset(column for span in found.hidden_columns[: limits.COLUMNS] for column in span[: limits.COLUMNS]),
        frozenset(top + 1 for (top, left), (_, right) in merged if right > left),
    )


def _cap_memory(size: int) -> None:
    """For what the survey can't foresee, as in the binary formats. Windows has no such cap."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (size, size))


def serve() -> None:
    # A windowed build has the pipes but no `sys.stdin`.
    with open(0, "rb", closefd=False) as asked, open(1, "wb", closefd=False) as answer:
        request = msgspec.msgpack.decode(asked.read(), type=Request)
        _cap_memory(_MEMORY + _MEMORY_PER_BYTE * len(request.data))
        answer.write(msgspec.msgpack.encode(reply_to(request.data, request.reports)))


if __name__ == "__main__":
    serve()
