"""A sheet as rows of tidy text, whatever it came from."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from senate.kernel.marks import unheaped
from senate.kernel.phrases import Parameter, bad_input, phrase
from senate.scenario import limits

Progress = Callable[[float], None]
"""Hears how far the work has come, from 0 to 1. It cancels the work by raising."""

Row = tuple[int, list[str]]
"""A row's number as the spreadsheet shows it, and its cells."""

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\u202a\u202c"))
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]|_x000D_")
_KEPT_AS_TEXT = re.compile(r'="(.*)"|\'([-+=@\d].*)')


class Layout(Struct, frozen=True):
    """Which column of a table of people is which."""

    columns: dict[str, list[int]]
    heading: int = 0
    """The number of the heading's row, or 0. The people stand under it."""


class Marks(Struct, frozen=True):
    """What a workbook shows of a sheet besides its text. Rows go by number, and columns count from 0."""

    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    banners: frozenset[int] = frozenset()
    """Rows with a cell that is merged across columns."""


class Grid(Struct, frozen=True):
    file: str
    """Empty for a paste."""
    sheet: str
    """Empty where the file has no sheets."""
    rows: list[Row]
    """Only those that hold something."""
    separator: str = ""
    hidden: bool = False
    ragged: bool = False
    """Its rows differ in length, so a person typed it: a spreadsheet pads them."""
    marks: Marks = Marks()
    doubtful_word: str = ""
    """One that a wrong guess of the encoding may have spoiled."""
    layout: Layout | None = None
    """The organiser's word, which no header overrules."""

    @property
    def where(self) -> Parameter:
        if self.sheet:
            return phrase("sheets-where-sheet", file=self.file, sheet=self.sheet)
        return self.file or phrase("sheets-where-paste")


def unheard(_: float) -> None:
    """The `Progress` of work that nobody watches."""


def cell_of(cells: Sequence[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def filled_rows(rows: Iterable[tuple[int, Sequence[str]]], where: Parameter, progress: Progress = unheard) -> list[Row]:
    """Tidies every cell and drops the empty rows, within the limits."""
    kept: list[Row] = []
    for number, raw in within_limits(rows, where, progress):
        row = [tidy(cell) if cell else "" for cell in raw]
        while row and not row[-1]:
            row.pop()
        if row:
            kept.append((number, row))
    return kept


def within_limits(
    rows: Iterable[tuple[int, Sequence[str]]], where: Parameter, progress: Progress
) -> Iterator[tuple[int, Sequence[str]]]:
    """The rows that hold something, without the blank cells that pad them."""
    filled = cells = 0
    for count, (number, raw) in enumerate(rows):
        if count % 2000 == 0:
            progress(0.2)
        if not "".join(raw).strip():
            continue
        width = min(len(raw), limits.COLUMNS)
        if len(raw) > width and "".join(raw[width:]).strip():
            raise too_large(where)
        while not raw[width - 1].strip():
            width -= 1
        filled, cells = filled + 1, cells + width
        if filled > limits.ROWS or cells > limits.CELLS:
            raise too_large(where)
        yield number, raw[:width]


def too_large(where: Parameter) -> Exception:
    most = {"rows": limits.ROWS, "columns": limits.COLUMNS, "cells": limits.CELLS}
    sizes = {"megabytes": limits.UNPACKED_BYTES // limits.MEGABYTE, "text": limits.TEXT_BYTES // limits.MEGABYTE}
    return bad_input("sheets-too-large", where=where, **most, **sizes)


def tidy(cell: str) -> str:
    plain = cell[:1] not in " ='" and cell[-1] != " " and "  " not in cell and "_x" not in cell
    if plain and len(cell) <= limits.NAME_LENGTH and cell.isprintable() and unicodedata.is_normalized("NFC", cell):
        return cell
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", unheaped(cell.translate(_INVISIBLE)).encode(errors="replace").decode())
    cell = _CONTROLS.sub("", cell)
    cell = "\n".join(filter(None, (" ".join(line.split()) for line in cell.splitlines())))
    wrapped = _KEPT_AS_TEXT.fullmatch(cell)
    return (wrapped[1] or wrapped[2] or "") if wrapped else cell


def file_title(file: str) -> str:
    return Path(file).stem
