"""Reads a file or a paste. A file's kind is told by its content, since extensions often lie."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from senate.kernel.phrases import BadInput, Parameter, Phrase, bad_input
from senate.scenario import limits
from senate.scenario.decoding import decoded_by_guess
from senate.scenario.saving import is_game_file
from senate.scenario.sheets.grids import Grid, Progress, filled_rows, too_large, unheard, within_limits
from senate.scenario.sheets.headers import HEADER_DEPTH, header_likeness
from senate.scenario.sheets.shapes import in_columns, side_by_side
from senate.scenario.sheets.survey import CARRIED_SHEET

_SEPARATORS = "\t;,|"
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FILES = {".toml": "sheets-is-scenario", ".json": "scenario-is-log"}
_DECLARED = re.compile(r'\s*+"?sep=(.)"?[;,\t]*+\n', re.IGNORECASE)
_LINE = re.compile(r"[^\n]+\n?|\n")
_BINARY = re.compile(rb"[\x01-\x08]")
_WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f\s«»„“”‘’–—…№•·])+")
_RUSSIAN = re.compile(r"[А-ЯЁ]+|(?:[А-ЯЁ]?[а-яё]+){1,2}+")
_TABLE_WEIGHT = 1.5
"""Rows that all split alike outweigh a lone word that might be a header."""
_WIDEST_RECORD = 200_000
"""In separators, those within quotes included. A spreadsheet pads a row with 16,383 at most."""


def read_files(paths: Iterable[Path], progress: Progress = unheard) -> list[Grid]:
    """Raises `BadInput` naming every file that can't be read."""
    grids: list[Grid] = []
    problems: list[Phrase] = []
    for path in dict.fromkeys(paths):
        try:
            grids += read_file(path, progress)
        except BadInput as problem:
            problems += problem.phrases
    if problems:
        raise BadInput(*problems)
    return grids


def read_file(path: Path, progress: Progress = unheard) -> list[Grid]:
    name = path.name.encode(errors="replace").decode()
    if is_game_file(path):
        raise bad_input("sheets-not-a-spreadsheet", file=name)
    data = limits.read_limited(path)
    if data.startswith(_WORKBOOK_MARKS):
        from senate.scenario.sheets.workbooks import read_workbook

        grids = read_workbook(data, name, progress)
        if any(grid.sheet == CARRIED_SHEET for grid in grids):
            return grids
        return [table for grid in grids for table in side_by_side(in_columns(grid))]
    if other := _OTHER_FILES.get(path.suffix.lower()):
        raise bad_input(other, path=name)
    if len(data) > limits.TEXT_BYTES:
        raise too_large(name)
    text, guessed = decoded_by_guess(data)
    is_text = not _BINARY.search(data[:1000]) and not data.startswith(b"%PDF")
    if text is None and is_text and (nul := data.find(b"\0")) >= 0:
        raise bad_input("sheets-nul", file=name, line=str(data.count(b"\n", 0, nul) + 1))
    del data
    if text is None and is_text:
        raise bad_input("sheets-encoding-unknown", file=name)
    if text is None or text.lstrip()[:20].lower().startswith(("<?xml", "<html", "<!doctype", "<table", "%pdf")):
        raise bad_input("sheets-not-a-spreadsheet", file=name)
    return side_by_side(replace(read_text(text, name, progress), doubtful_word=_doubtful_word(text) if guessed else ""))


def _doubtful_word(text: str) -> str:
    """The first that is plainly neither Russian nor ASCII."""
    words = map(re.Match.group, _WORD.finditer(text[:200_000]))
    return next((word[:40] for word in words if not (word.isascii() or _RUSSIAN.fullmatch(word))), "")


def read_paste(text: str, progress: Progress = unheard) -> list[Grid]:
    return side_by_side(read_text(text, progress=progress))


def read_text(text: str, file: str = "", progress: Progress = unheard) -> Grid:
    """Takes the separator under which the first rows look most like a header."""
    where = Grid(file, "", []).where
    if limits.is_too_long(text):
        raise too_large(where)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > limits.LINES:
        raise too_large(where)
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        # A tie goes to the tab, so a comma in a lone column of names stays in the name.
        separator = max(_SEPARATORS, key=lambda candidate: _likeness(text[:200_000], candidate))
    # Counting keeps nothing, so a sheet that is too large is refused before it can fill the memory.
    for _ in within_limits(_records(text, separator, where), where, progress):
        pass
    widths: set[int] = set()

    def measured() -> Iterator[tuple[int, list[str]]]:
        for number, row in _records(text, separator, where):
            widths.add(len(row))
            yield number, row

    rows = filled_rows(measured(), where, progress)
    return in_columns(Grid(file, "", rows, separator, ragged=len(widths - {0, 1}) > 1))


def _likeness(text: str, separator: str) -> float:
    """With no header to go by, a separator counts by the rows that it splits alike."""
    rows: list[list[str]] = []
    with suppress(BadInput):
        rows.extend(row[: limits.COLUMNS] for _, row in islice(_records(text, separator, ""), HEADER_DEPTH) if row)
    headed = [weight + 0.01 * (len(row) > 1) for row in rows if (weight := header_likeness(row))]
    body = rows[next((index for index, row in enumerate(rows[: len(rows) // 2]) if len(row) > 1), 0) :]
    ((width, alike),) = Counter(map(len, body)).most_common(1) or [(0, 0)]
    # A comma may also stand within a name, as no other separator does.
    splits = sum(len(row) > 1 for row in body) / max(len(body), 1) > (0.7 if separator == "," else 0.3)
    is_table = width > 2 and alike >= 0.8 * len(rows)
    return max(headed, default=0.001 * splits * (1 + (separator != ","))) + _TABLE_WEIGHT * is_table


def _records(text: str, separator: str, where: Parameter) -> Iterator[tuple[int, list[str]]]:
    ran_out, separators = False, 0

    def lines() -> Iterator[str]:
        nonlocal ran_out, separators
        for line in map(re.Match.group, _LINE.finditer(text)):
            separators += line.count(separator)
            if separators > _WIDEST_RECORD:
                raise too_large(where)
            yield line
        ran_out = True

    number = 0
    try:
        # The strict reader would also refuse a nickname in quotes, so an open quote is told by reading past the end.
        for number, row in enumerate(csv.reader(lines(), delimiter=separator, skipinitialspace=True), 1):
            if ran_out:
                raise bad_input("sheets-open-quote", where=where, row=str(number))
            separators = 0
            yield number, row
    except (csv.Error, ValueError) as error:
        raise bad_input("sheets-open-quote", where=where, row=str(number + 1)) from error
