"""Finds the heading of a table of people, whatever its words."""

import re
from collections.abc import Iterator, Sequence
from statistics import median_low

from senate.kernel.names import fold
from senate.scenario.sheets.contents import CONTACTS, NEVER_WORDS, Contents, Sort, is_personal, name_in, sort_of
from senate.scenario.sheets.grids import Row, cell_of
from senate.scenario.sheets.headers import meaning_in_cast
from senate.scenario.sheets.vocabulary import hints_at, plain, without_hints

_DEPTH = 10
_BODY = 60
_HEADING_WORDS = ("name", "character", "player", "list")
_UNLIKE_A_NAME = re.compile(r"[:?\d]|([ыи]|[^uaio]s)$", re.IGNORECASE)
"""A label's punctuation, or a plural."""
_PLURAL = re.compile(r"(ие|ые) |\w{4}([ыи]|[^uaio]s)$|\d|:", re.IGNORECASE)


def holds_data(cells: Sequence[str]) -> bool:
    """A form's question may quote a date or a link, but no heading is only that."""
    return any(sort_of(cell) in CONTACTS for cell in cells) or sort_of(cell_of(cells, 0)) is Sort.DATE


def names_a_roman(cells: Sequence[str]) -> bool:
    return any(hints_at(cell, "roman") and len(cell.split()) < 4 for cell in cells)


def heading_in(rows: Sequence[Row], *, vouched: bool = False) -> tuple[int, bool]:
    """The heading's place among the rows, or -1, and whether that is certain.

    If the organiser has `vouched` that these are senators, a first row need only look like the rest.
    """
    widths = [sum(map(bool, cells)) for _, cells in rows[:_BODY]]
    narrowest = min(median_low(widths[len(widths) // 2 :]), 2)
    likeness: dict[int, int] = {}
    for index, (_, cells) in enumerate(rows[:_DEPTH]):
        if widths[index] < narrowest:
            continue
        if len(likeness) > 2 or (holds_data(cells) and (any(likeness.values()) or widths[index] >= max(widths) - 1)):
            break
        likeness[index] = (
            0 if holds_data(cells) or names_a_roman(cells) else sum(_heads(cells, rows[index + 1 : _BODY]))
        )
    if any(likeness.values()):
        best = max(likeness, key=lambda index: (widths[index] * bool(likeness[index]), likeness[index], index))
        if widths[best] > 1:
            best = max(likeness, key=lambda index: (likeness[index], -index))
        as_wide = [rows[index][1] for index in range(best) if widths[index] >= widths[best]]
        return best, not (any(map(_is_someone, as_wide)) or (as_wide and likeness[best] < widths[best]))
    top = next((index for index, width in enumerate(widths) if width >= narrowest), 0)
    if not all(_is_someone(cells) or is_heading(cells[0]) for _, cells in rows[:top]):
        return top - 1, False
    cells = rows[top][1]
    if (
        len(rows) == top + 1
        or _is_someone(cells)
        or any(sort_of(cell) in {*NEVER_WORDS, Sort.OFFICE} for cell in cells)
    ):
        # A heading may have capitals too, and only its plural tells it from a name.
        return -1, vouched or len(rows) == top + 1 or widths[top] > 1 or not _PLURAL.search(name_in(cells[-1]))
    fits = all(_fits(cell, _below(rows[top + 1 : _BODY], index)) for index, cell in enumerate(cells) if cell)
    return (-1, vouched) if fits else (top, False)


def _heads(cells: Sequence[str], rows: Sequence[Row]) -> Iterator[bool]:
    """Whether each cell is a word over figures or contacts, or a heading's word over words of another kind."""
    rows = [row for row in rows if list(map(fold, row[1])) != list(map(fold, cells))]
    for index, cell in enumerate(cells):
        below = _below(rows, index)
        if sort_of(cell) in (Sort.NAME, Sort.PROSE) and cell not in below.cells:
            worded = _is_label(cell) and 2 * sum(map(_is_label, below.cells[2:])) <= len(below.cells[2:])
            twin = below.cells and plain(below.cells[0]).rstrip("0123456789") == plain(cell).rstrip("0123456789")
            yield (worded and not twin) or below.sort in (*NEVER_WORDS, Sort.FLAG)


def _below(rows: Sequence[Row], column: int) -> Contents:
    return Contents([cell_of(cells, column) for _, cells in rows])


def _fits(cell: str, below: Contents) -> bool:
    words = cell.split()
    if _UNLIKE_A_NAME.search(cell) and not any(map(_UNLIKE_A_NAME.search, below.cells)):
        return False
    if below.capitalised and words[-1].islower():
        return False
    return len(words) >= min((len(one.split()) for one in below.cells), default=0)


def _is_someone(cells: Sequence[str]) -> bool:
    return all(is_personal(cell) and not _is_label(cell) for cell in cells if cell)


def _is_label(cell: str) -> bool:
    return not hints_at(cell, "roman") and (speaks_of_a_list(cell) or meaning_in_cast(cell) is not None)


def speaks_of_a_list(cell: str) -> bool:
    return any(hints_at(cell, word) for word in _HEADING_WORDS)


def is_heading(cell: str) -> bool:
    """Wholly of a heading's words, unlike "Senator Palpatine" or "Player 1"."""
    return speaks_of_a_list(cell) and not without_hints(cell, *_HEADING_WORDS, "filler")
