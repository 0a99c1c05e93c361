"""Finds the lists on a sheet: the header of each, and the rows under it that are data."""

import re

from msgspec import Struct
from msgspec.structs import replace

from senate.scenario import limits
from senate.scenario.sheets.grids import Grid, Row, column_letters, file_title
from senate.scenario.sheets.headers import HEADER_DEPTH, Header, kind_named, readings
from senate.scenario.sheets.remarks import Remarks, Spot
from senate.scenario.sheets.vocabulary import COLUMNS, TICKED, Kind, means, named
from senate.scenario.table import shown

_RULE = re.compile(r"[-=_:+ ]*|```\w*")
_COMMENT = re.compile(r"(#|//|\* )(?![A-Z=/]+\d?[!?]?$)")


class Listing(Struct, frozen=True):
    grid: Grid
    kind: Kind
    titles: list[str]
    """The header's cells as typed; none if there is no header."""
    columns: dict[str, list[int]]
    rows: list[Row]

    def spot(self, row: int, column: int) -> Spot:
        return Spot(self.grid, row, column, self.titles[column] if column < len(self.titles) else "")


def listings_of(grid: Grid, remarks: Remarks, kind: Kind | None = None, *, exported: bool = False) -> list[Listing]:
    """`kind` is the organiser's word for what the sheet holds. With it, a header is not needed.

    In an `exported` workbook a row with an id is data, whatever its name looks like.
    """
    hint = kind or kind_named(grid.sheet) or kind_named(file_title(grid.file))
    first = _first_header(grid, hint, kind)
    if first is None:
        if kind is None or not grid.rows:
            return []
        remarks.note(None, "sheets-no-header-assumed", where=grid.where)
        columns = {column: [index] for index, column in enumerate(COLUMNS[kind]) if column != "id"}
        return [Listing(grid, kind, [], columns, grid.rows)]
    ids = first[1].columns.get("id", []) if exported else []
    starts = [first, *_later_headers(grid, first[0], ids)]
    for number, cells in grid.rows[: first[0]]:
        if sum(map(bool, cells)) > max(2, len(first[1].columns) / 2):
            remarks.note(Spot(grid, number), "sheets-above-header")
    ends = [start for start, _ in starts[1:]] + [len(grid.rows)]
    spans = zip(starts, ends, strict=True)
    return [_listing(grid, header, start, end, remarks, exported) for (start, header), end in spans]


def _first_header(grid: Grid, hint: Kind | None, kind: Kind | None) -> tuple[int, Header] | None:
    lone: tuple[int, Header] | None = None
    for index, (_, cells) in enumerate(grid.rows[:HEADER_DEPTH]):
        if _COMMENT.match(cells[0]) and sum(map(bool, cells)) == 1:
            continue
        options = [header for header in readings(cells, hint) if kind in (None, header.kind)]
        if not options or (len(options) > 1 and options[0].weight == options[1].weight):
            continue
        if len(options[0].columns) > 1:
            return index, options[0]
        if lone is None or (index == lone[0] + 1 and options[0].kind is lone[1].kind):
            lone, hint = (index, options[0]), hint or options[0].kind
    return lone


def _later_headers(grid: Grid, first: int, ids: list[int]) -> list[tuple[int, Header]]:
    """Lists that stand under the first, each after an empty row or a title."""
    found: list[tuple[int, Header]] = []
    for index in range(first + 2, len(grid.rows)):
        if index - (found[-1][0] if found else first) > limits.THINGS + limits.PROBLEMS:
            break
        (above, before), (number, cells) = grid.rows[index - 1], grid.rows[index]
        filled = sum(map(bool, cells))
        if any(cell_of(cells, column) and not means(cells[column], "id") for column in ids):
            continue
        if filled > 1 and (above + 1 < number or sum(map(bool, before)) == 1):
            header = next(iter(readings(cells)), None)
            if header and len(header.columns) > max(1, filled / 2):
                found.append((index, header))
    return found


def _listing(grid: Grid, header: Header, start: int, end: int, remarks: Remarks, exported: bool) -> Listing:
    number, titles = grid.rows[start]
    if end - start > limits.THINGS + limits.PROBLEMS:
        # It will be refused for its length, whichever rows are remarks.
        return Listing(grid, header.kind, titles, header.columns, grid.rows[start + 1 : end][: limits.THINGS + 1])
    if header.kind is Kind.SENATORS:
        header = _as_the_cast_bears_out(header, titles, grid.rows[start + 1 : end])
        if means(titles[index := header.columns["senator"][0]], "player"):
            remarks.note(Spot(grid, number, index, titles[index]), "sheets-players-as-senators")
    listing = Listing(grid, header.kind, titles, header.columns, [])
    ids = header.columns.get("id", []) if exported else []
    for row in grid.rows[start + 1 : end]:
        if (row[1] != titles and any(cell_of(row[1], index) for index in ids)) or _is_data(listing, row, remarks):
            listing.rows.append(row)
    for column, indices in header.columns.items():
        for index in set(indices) & set(header.guessed):
            remarks.note(listing.spot(number, index), "sheets-header-guessed", column=named(column))
    for index in header.repeated:
        if any(cell_of(cells, index) for _, cells in listing.rows):
            remarks.problem(listing.spot(number, index), "sheets-header-repeated")
    used = {index for indices in header.columns.values() for index in indices} | set(header.repeated)
    filled = {index for _, cells in listing.rows for index, cell in enumerate(cells) if cell}
    if unused := tuple(shown(cell_of(titles, index)) or column_letters(index) for index in sorted(filled - used)):
        remarks.note(None, "sheets-columns-ignored", where=grid.where, columns=unused[:20])
    return listing


def _as_the_cast_bears_out(header: Header, titles: list[str], rows: list[Row]) -> Header:
    """A Role beside a Player is taken for the character, unless it turns out to hold offices."""
    columns = dict(header.columns)
    role = columns["senator"][0]
    typed = (cell_of(cells, role) for _, cells in rows)
    if means(titles[role], "role") and any(means(text, office) for text in typed for office in TICKED[Kind.SENATORS]):
        columns |= {"senator": columns.pop("player"), "offices": [role, *columns.get("offices", ())]}
    return replace(header, columns=columns)


def _is_data(listing: Listing, row: Row, remarks: Remarks) -> bool:
    number, cells = row
    filled = [cell for cell in cells if cell]
    key = COLUMNS[listing.kind][0]
    name = " ".join(cell_of(cells, index) for index in listing.columns[key]).strip()
    if cells == listing.titles or all(map(_RULE.fullmatch, filled)):
        return False
    if len(filled) == 1 and any(means(filled[0], kind) for kind in Kind):
        return False
    remark = (_COMMENT.match(cells[0]) and not cells[0][1:].isdigit()) or (len(filled) == 1 and not name)
    if remark or means(name or filled[0], "total"):
        remarks.note(Spot(listing.grid, number), "sheets-row-skipped", text=shown(filled[0]))
        return False
    # A list typed without quotes shifts every later cell, and shows only as a row longer than the header.
    if listing.grid.separator in (",", ";") and len(cells) > len(listing.titles) and listing.grid.ragged:
        spot = listing.spot(number, len(cells) - 1)
        remarks.problem(spot, "sheets-row-too-long", separator=listing.grid.separator)
    return True


def cell_of(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""
