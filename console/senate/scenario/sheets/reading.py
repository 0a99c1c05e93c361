"""From sheets to the rows of each list."""

from collections.abc import Sequence

from senate.kernel.phrases import phrase
from senate.rome.state import Game
from senate.scenario import limits
from senate.scenario.sheets.cells import Cells
from senate.scenario.sheets.grids import Grid, Progress
from senate.scenario.sheets.listings import Listing, cell_of, listings_of
from senate.scenario.sheets.remarks import Remark, Remarks, TooManyProblems
from senate.scenario.sheets.vocabulary import Kind, hints_at, means
from senate.scenario.sheets.written import unedited


def in_reading_order(remarks: list[Remark], grids: Sequence[Grid]) -> list[Remark]:
    order = {id(grid): number for number, grid in enumerate(grids)}

    def position(remark: Remark) -> tuple[int, ...]:
        spot = remark.spot
        return (order[id(spot.grid)], spot.row, spot.column or 0) if spot else (len(order),)

    return sorted(remarks, key=position)


def listings_in(
    grids: Sequence[Grid], remarks: Remarks, kind: Kind | None, exported: bool, *, cast_only: bool = False
) -> list[Listing]:
    found: list[Listing] = []
    for file in dict.fromkeys(grid.file for grid in grids):
        found += _listings_in_file([grid for grid in grids if grid.file == file], remarks, kind, exported, cast_only)
    if not grids:
        remarks.problem(None, "sheets-no-rows", where=phrase("sheets-where-paste"))
    return found


def _listings_in_file(
    grids: Sequence[Grid], remarks: Remarks, kind: Kind | None, exported: bool, cast_only: bool
) -> list[Listing]:
    """Of the sheets that may be a cast, the organiser is asked about the likeliest, unless another surely is one."""
    found: list[Listing] = []
    unread: list[Grid] = []
    earlier, chosen = len(remarks.doubts), {grid.sheet for grid in grids if grid.layout}
    filled = sum(bool(grid.rows) and not grid.hidden for grid in grids)
    for grid in grids:
        if grid.doubtful_word:
            remarks.note(None, "sheets-encoding-guessed", where=grid.where, word=grid.doubtful_word)
        if not grid.rows or (means(grid.sheet, "not-a-list") and not grid.layout):
            continue
        if grid.hidden and not grid.layout:
            remarks.note(None, "sheets-hidden-skipped", where=grid.where)
            continue
        listings = listings_of(grid, remarks, kind, exported=exported, among_others=filled > 1, cast_only=cast_only)
        found += [one for one in listings if one.kind is not Kind.SENATORS or grid.sheet in chosen or not chosen]
        unread += [] if listings else [grid]
    if not (exported or chosen):
        found = _without_other_people(found, remarks)
    doubts, remarks.doubts[earlier:] = remarks.doubts[earlier:], []
    casts = [one for one in found if one.kind is Kind.SENATORS and one.rows]
    needed = not (casts if cast_only else found)
    sheets = {one.grid.sheet for one in casts}
    doubts = [one for one in doubts if (not casts and (one.likely or needed)) or one.grid.sheet in sheets]
    where = Grid(grids[0].file, "", []).where
    asked = max(doubts, key=lambda one: (one.likely, len(one.grid.rows)), default=None)
    if asked and len(asked.grid.rows) > limits.THINGS + limits.PROBLEMS:
        remarks.problem(None, "sheets-too-many", where=asked.grid.where, limit=limits.THINGS)
    elif asked:
        remarks.doubts.append(asked)
        key = "unsure" if asked.likely or cast_only else "unsure-kind"
        remarks.problem(None, f"sheets-{key}", where=asked.grid.where)
    elif not found and unread and not remarks.problems:
        remarks.problem(None, "sheets-no-header", where=where)
    elif not any(listing.rows or exported for listing in found) and not remarks.problems:
        remarks.problem(None, "sheets-no-rows", where=where)
    for grid in unread:
        if grid.sheet and not (asked and asked.grid.sheet == grid.sheet):
            remarks.note(None, "sheets-sheet-skipped", where=grid.where)
    return [listing for listing in found if listing.rows or exported]


def _without_other_people(found: list[Listing], remarks: Remarks) -> list[Listing]:
    """Beside a sheet of characters, one of mere names is the players' or the organisers'."""

    def rank(cast: Listing) -> int:
        title = cell_of(cast.titles, cast.columns["senator"][0])
        if hints_at(title, "character") or cast.columns.keys() & {"offices", "coins", "governs", "brief"}:
            return 2
        return 0 if hints_at(cast.grid.sheet, "staff") else 1 + hints_at(cast.grid.sheet, "character")

    casts = [one for one in found if one.kind is Kind.SENATORS and one.rows]
    best = max(map(rank, casts), default=0)
    kept = {one.grid.sheet for one in casts if rank(one) == best}
    others = {one.grid.sheet: one.grid for one in casts if one.grid.sheet not in kept}
    for grid in others.values():
        remarks.note(None, "sheets-others-skipped", where=grid.where)
    return [one for one in found if one.kind is not Kind.SENATORS or one.grid.sheet not in others]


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
