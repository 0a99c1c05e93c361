"""Where on a sheet each list starts."""

import re

from senate.kernel.names import fold
from senate.scenario import limits
from senate.scenario.sheets.cast_columns import has_personal_names, lists_people
from senate.scenario.sheets.cast_heading import holds_data, names_a_roman
from senate.scenario.sheets.grids import Grid, cell_of
from senate.scenario.sheets.headers import HEADER_DEPTH, Header, readings
from senate.scenario.sheets.vocabulary import Kind, means

COMMENT = re.compile(r"(#|//|\* )(?![A-Z=/]+\d?[!?]?$)")


def heads_its_list(grid: Grid, start: int, header: Header, hint: Kind | None) -> bool:
    """A known word or two may also be a title, somebody's answer, or a Region among a form's questions."""
    titles = grid.rows[start][1]
    if header.kind is Kind.SENATORS:
        as_full = sum(sum(map(bool, cells)) >= sum(map(bool, titles)) for _, cells in grid.rows[:start])
        return len(header.columns) > 1 and as_full < 2 and not names_a_roman(titles)
    if header.kind is hint or len(header.columns) > 2:
        return True
    rows = grid.rows[start + 1 :]
    return not (lists_people(titles, rows) or has_personal_names(titles, header, rows))


def as_chosen(grid: Grid, starts: list[tuple[int, Header]]) -> list[tuple[int, Header]]:
    """The organiser's layout stands for every list of people on the sheet. Other lists keep their headers."""
    if grid.layout is None:
        return starts
    top = next((index for index, (number, _) in enumerate(grid.rows) if number == grid.layout.heading), -1)
    others = [(at, one) for at, one in starts if one.kind is not Kind.SENATORS and len(one.columns) > 1]
    others = [(at, one) for at, one in others if at not in (top, top + 1)]
    return sorted([*others, (top, Header(Kind.SENATORS, grid.layout.columns))], key=lambda start: start[0])


def first_header(grid: Grid, hint: Kind | None, kind: Kind | None) -> tuple[int, Header] | None:
    lone: tuple[int, Header] | None = None
    for index, (_, cells) in enumerate(grid.rows[:HEADER_DEPTH]):
        if COMMENT.match(cells[0]) and sum(map(bool, cells)) == 1:
            continue
        options = [header for header in readings(cells, hint) if kind in (None, header.kind)]
        if not options or holds_data(cells) or (len(options) > 1 and options[0].weight == options[1].weight):
            continue
        if len(options[0].columns) > 1:
            return index, options[0]
        if lone is None or (index == lone[0] + 1 and options[0].kind is lone[1].kind):
            lone, hint = (index, options[0]), hint or options[0].kind
    return lone


def later_headers(grid: Grid, first: int, ids: list[int]) -> list[tuple[int, Header]]:
    """Lists that stand under the first, each after an empty row or a title."""
    found: list[tuple[int, Header]] = []
    again = list(map(fold, grid.rows[first][1]))
    for index in range(first + 2, len(grid.rows)):
        if index - (found[-1][0] if found else first) > limits.THINGS + limits.PROBLEMS:
            break
        (above, before), (number, cells) = grid.rows[index - 1], grid.rows[index]
        filled = sum(map(bool, cells))
        if any(cell_of(cells, column) and not means(cells[column], "id") for column in ids):
            continue
        if filled > 1 and (above + 1 < number or sum(map(bool, before)) == 1):
            header = next(iter(readings(cells)), None)
            if header and header.kind is Kind.SENATORS and not found and list(map(fold, cells)) == again:
                continue
            if header and len(header.columns) > max(1, filled / 2) and not holds_data(cells):
                found.append((index, header))
    return found
