"""A block of cells as spreadsheets put it on the clipboard."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = r"(?!-\d+$)[=+@-]"


def write_block(rows: Iterable[Iterable[str]]) -> str:
    """What a spreadsheet would take for a formula is marked as text."""
    text = io.StringIO()
    guarded = (["'" * bool(re.match(_FORMULA, cell)) + cell for cell in row] for row in rows)
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(guarded)
    return text.getvalue()


def read_block(text: str) -> list[list[str]]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        rows = list(csv.reader(io.StringIO(text), "excel-tab", strict=True))
    except csv.Error:
        # Excel leaves a cell such as `"Wolf" Ivanov` unquoted.
        rows = [line.split("\t") for line in text.removesuffix("\n").split("\n")]
    return [[re.sub(f"^'(?={_FORMULA})", "", cell) for cell in row or [""]] for row in rows]
