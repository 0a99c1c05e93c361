"""Turns a list that was laid out for the eye into tables with a row for each person."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from senate.scenario import limits
from senate.scenario.sheets.cast_heading import speaks_of_a_list
from senate.scenario.sheets.contents import GROUP_NAME, Contents, Sort, sort_of
from senate.scenario.sheets.grids import Grid, cell_of
from senate.scenario.sheets.headers import header_likeness, meaning_in_cast
from senate.scenario.sheets.vocabulary import plain

_DEPTH = 10
_PAIRS = tuple(map(re.compile, (r"(.*?[^\W\d].*?) [-–—=] (.+)", r"([^()]+) \(([^()]+)\)", r"([^:]+): (.+)")))


def in_columns(grid: Grid) -> Grid:
    """Names in one line become a column, and lines such as "character — player" become two."""
    if len(grid.rows) == 1 and _is_line_of_names(grid.rows[0][1], grid.separator):
        return replace(grid, rows=[(number, [cell]) for number, cell in enumerate(grid.rows[0][1], 1)])
    if len(grid.rows) > 2 * limits.THINGS or any(any(cells[:-1]) for _, cells in grid.rows):
        return grid
    for pattern in _PAIRS:
        pairs = [len(cells[-1]) <= limits.NAME_LENGTH and pattern.fullmatch(cells[-1]) for _, cells in grid.rows]
        if sum(map(bool, pairs)) > max(len(pairs) / 2, 1):
            cut = zip(grid.rows, pairs, strict=True)
            return replace(
                grid, rows=[(n, [*cells[:-1], *pair.groups()] if pair else cells) for (n, cells), pair in cut]
            )
    return grid


def side_by_side(grid: Grid) -> list[Grid]:
    """A grid for each of the casts that stand abreast. Every cell keeps its address, for the messages."""
    starts = next(filter(None, (_starts(grid, index) for index in range(min(len(grid.rows), _DEPTH)))), None)
    if not starts or len(grid.rows) > limits.THINGS:
        return [grid]
    return [
        replace(grid, rows=[(n, _trimmed([""] * a + cells[a:b])) for n, cells in grid.rows if any(cells[a:b])])
        for a, b in pairwise([0, *starts[1:], limits.COLUMNS])
    ]


def _is_line_of_names(cells: Sequence[str], separator: str) -> bool:
    if len(cells) < 3 or any(sort_of(cell) is not Sort.NAME for cell in cells) or header_likeness(cells):
        return False
    return Contents(cells).familiar > 0.7 or (separator == "," and len(cells) > 3)


def _starts(grid: Grid, index: int) -> list[int]:
    """Where each table begins, if this row repeats a cast's header, or names a party over each column of Romans."""
    cells = grid.rows[index][1]
    filled = [n for n, cell in enumerate(cells) if cell]
    titles = [plain(cells[n]) for n in filled]
    if len(titles) < 2:
        return []
    if titles[0] in titles[1:]:
        width = titles.index(titles[0], 1)
        repeats = titles == titles[:width] * (len(titles) // width) and (width > 1 or filled[1] > filled[0] + 1)
        of_people = any(meaning_in_cast(title) in ("senator", "player") for title in titles[:width])
        return filled[::width] if repeats and of_people else []
    if not all(GROUP_NAME.fullmatch(title) and not speaks_of_a_list(title) for title in titles):
        return []
    below = (Contents([cell_of(row, n) for _, row in grid.rows[index + 1 : index + 30]]) for n in filled)
    return filled if not header_likeness(cells) and all(column.familiar >= 0.5 for column in below) else []


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max(index for index, cell in enumerate(cells) if cell) + 1]
