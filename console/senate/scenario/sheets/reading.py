"""From sheets to the rows of each list."""

from collections.abc import Sequence

from senate.kernel.phrases import phrase
from senate.rome.state import Game
from senate.scenario import limits
from senate.scenario.sheets.cells import Cells
from senate.scenario.sheets.grids import Grid, Progress
from senate.scenario.sheets.listings import Listing, cell_of, listings_of
from senate.scenario.sheets.remarks import Remark, Remarks, TooManyProblems
from senate.scenario.sheets.vocabulary import Kind, means
from senate.scenario.sheets.written import unedited


def in_reading_order(remarks: list[Remark], grids: Sequence[Grid]) -> list[Remark]:
    order = {id(grid): number for number, grid in enumerate(grids)}

    def position(remark: Remark) -> tuple[int, ...]:
        spot = remark.spot
        return (order[id(spot.grid)], spot.row, spot.column or 0) if spot else (len(order),)

    return sorted(remarks, key=position)


def listings_in(grids: Sequence[Grid], remarks: Remarks, kind: Kind | None, exported: bool) -> list[Listing]:
    found: list[Listing] = []
    headed: set[str] = set()
    for grid in grids:
        if not grid.rows or means(grid.sheet, "not-a-list"):
            continue
        if grid.hidden:
            remarks.note(None, "sheets-hidden-skipped", where=grid.where)
        elif listings := listings_of(grid, remarks, kind, exported=exported):
            headed.add(grid.file)
            found += [listing for listing in listings if listing.rows or exported]
        elif grid.sheet:
            remarks.note(None, "sheets-sheet-skipped", where=grid.where)
    for file in dict.fromkeys(grid.file for grid in grids):
        where = Grid(file, "", []).where
        if file not in headed and any(grid.rows for grid in grids if grid.file == file):
            remarks.problem(None, "sheets-no-header", where=where)
        elif not any(listing.grid.file == file for listing in found):
            remarks.problem(None, "sheets-no-rows", where=where)
    if not grids:
        remarks.problem(None, "sheets-no-rows", where=phrase("sheets-where-paste"))
    return found


def rows_of(
    listings: list[Listing], kind: Kind, remarks: Remarks, exported: Game | None, progress: Progress
) -> list[Cells] | None:
    """`None` if no list is of this kind. `exported` is the position that an exported workbook is applied to."""
    chosen = [listing for listing in listings if listing.kind is kind]
    if sum(len(listing.rows) for listing in chosen) > limits.THINGS:
        remarks.problem(None, "sheets-too-many", where=chosen[0].grid.where, limit=limits.THINGS)
        raise TooManyProblems
    rows: list[Cells] = []
    for listing in chosen:
        # A template's column that was left empty must not wipe out what was drawn in the editor.
        given = frozenset(
            column
            for column, indices in listing.columns.items()
            if exported or any(cell_of(cells, index) for _, cells in listing.rows for index in indices)
        )
        known = unedited(listing, exported) if exported else {}
        rows += (Cells(listing, row, remarks, given, progress, *known.get(row[0], ())) for row in listing.rows)
    return rows if chosen else None
