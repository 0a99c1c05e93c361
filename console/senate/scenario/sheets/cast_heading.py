"""Finds the heading of a table of people, whatever its words."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import median_low

from senate.kernel.names import fold
from senate.scenario.sheets.contents import (
    CONTACTS,
    NEVER_WORDS,
    Contents,
    Sort,
    is_familiar,
    is_personal,
    name_in,
    sort_of,
)
from senate.scenario.sheets.grids import Row, cell_of
from senate.scenario.sheets.headers import meaning_in_cast
from senate.scenario.sheets.vocabulary import hints_at, plain, without_hints

_DEPTH = 10
_BODY = 60
_HEADING_WORDS = ("name", "character", "player", "list")
_UNLIKE_A_NAME = re.compile(r"[:?\d]|([ыи]|[^uaio]s)$", re.IGNORECASE)
"""A label's punctuation, or a plural."""
_PLURAL = re.compile(r"(ие|ые) |\w{4}([ыи]|[^uaio]s)$|\d|:", re.IGNORECASE)
_LATIN_ENDING = re.compile(r"(ий|ия|иан|ов|ин|us|ia|[oe]r)$", re.IGNORECASE)
_TRAITS: tuple[Callable[[str], bool], ...] = (
    str.isascii,
    str.isupper,
    lambda cell: name_in(cell) == cell,
)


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
    if not all(_is_no_title(cells[-1]) or is_heading(cells[0]) for _, cells in rows[:top]):
        return top - 1, False
    cells = rows[top][1]
    if widths[top] == 1 and len(rows) > top + 1 and _is_someone(cells):
        if _stands_out(rows[top:_BODY]):
            return top, False
        if not (vouched or _is_no_title(cells[-1]) or name_in(cells[-1]) != cells[-1]):
            return -1, False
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


def _is_no_title(cell: str) -> bool:
    """A game may be called "Caesar Must Die", so one Roman word doesn't make a name."""
    words = [word for word in name_in(cell).split() if not word.islower()]
    if not (words and hints_at(words[0], "roman")):
        return is_familiar(cell)
    return 2 * sum(hints_at(word, "roman") or bool(_LATIN_ENDING.search(word)) for word in words) > len(words)


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether the first cell of a bare column, though shaped like a name, is of another kind than the rest."""
    first, rest = rows[0][1][-1], _below(rows[1:], len(rows[0][1]) - 1).cells
    gaps = [later - earlier > 1 for (earlier, _), (later, _) in pairwise(rows)]
    if len(gaps) > 1 and gaps[0] and not any(gaps[1:]):
        return True
    if not _is_no_title(first) and 2 * sum(map(is_familiar, rest)) > len(rest):
        return True
    if not _is_no_title(first) and names_a_roman([first]) and not names_a_roman(rest):
        return True
    return len(rest) > 1 and any(all(trait(cell) != trait(first) for cell in rest) for trait in _TRAITS)


def _below(rows: Sequence[Row], column: int) -> Contents:
    return Contents([cell_of(cells, column) for _, cells in rows])


def _fits(cell: str, below: Contents) -> bool:
    words = cell.split()
    if _is_no_title(cell):
        return True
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
