"""Finds the lists on a sheet: the header of each, and the rows under it that are data."""

import re
from contextlib import suppress

from msgspec import Struct

from senate.scenario import limits
from senate.scenario.sheets.cast_columns import cast_columns, could_be_things, lists_people
from senate.scenario.sheets.cast_heading import heading_in
from senate.scenario.sheets.contents import name_in
from senate.scenario.sheets.grids import Grid, Layout, Row, cell_of, column_letters, file_title
from senate.scenario.sheets.headers import Header, kind_named
from senate.scenario.sheets.nobodies import nobodies
from senate.scenario.sheets.remarks import Guess, Remarks, Spot, TooManyProblems
from senate.scenario.sheets.starts import COMMENT, as_chosen, first_header, heads_its_list, later_headers
from senate.scenario.sheets.vocabulary import COLUMNS, Kind, hints_at, means, named
from senate.scenario.table import shown

__all__ = ["Listing", "cell_of", "guess_for", "listings_of"]

_RULE = re.compile(r"[-=_:+ ]*|```\w*")


class Listing(Struct, frozen=True):
    grid: Grid
    kind: Kind
    titles: list[str]
    """The header's cells as typed; none if there is no header."""
    columns: dict[str, list[int]]
    rows: list[Row]
    heading: int = 0
    """The number of the header's row."""

    def spot(self, row: int, column: int) -> Spot:
        return Spot(self.grid, row, column, self.titles[column] if column < len(self.titles) else "")


def listings_of(
    grid: Grid,
    remarks: Remarks,
    kind: Kind | None = None,
    *,
    exported: bool = False,
    among_others: bool = False,
    cast_only: bool = False,
) -> list[Listing]:
    """`kind` is the organiser's word for what the sheet holds. With it, a header is not needed.

    In an `exported` workbook a row with an id is data, whatever its name looks like. `among_others`, a sheet must
    say that it lists senators: bare names may be the organisers', or the waiting list. `cast_only` is for
    where nothing else is expected.
    """
    if not grid.rows:
        return []
    hint = kind or kind_named(grid.sheet) or kind_named(file_title(grid.file))
    first = first_header(grid, hint, kind)
    if first is None and kind not in (None, Kind.SENATORS) and not grid.layout:
        remarks.note(None, "sheets-no-header-assumed", where=grid.where)
        columns = {column: [index] for index, column in enumerate(COLUMNS[kind]) if column != "id"}
        return [Listing(grid, kind, [], columns, grid.rows)]
    vouched, knows_heading = kind is Kind.SENATORS, True
    if first is None or not (exported or heads_its_list(grid, *first, hint)):
        top, knows_heading = heading_in(grid.rows, vouched=vouched)
        first = top, Header(Kind.SENATORS, {})
    ids = first[1].columns.get("id", []) if exported else []
    starts = as_chosen(grid, [first, *later_headers(grid, first[0], ids)])
    listings: list[Listing] = []
    for (start, header), end in zip(starts, [start for start, _ in starts[1:]] + [len(grid.rows)], strict=True):
        number, titles = grid.rows[start] if start >= 0 else (0, [])
        if header.kind is Kind.SENATORS and not grid.layout and not (exported and header.columns):
            rows = [row for row in grid.rows[start + 1 : end] if row[1] != titles]
            header, sure = cast_columns(titles, rows, vouched=vouched)
            says_so = hint is Kind.SENATORS or any(hints_at(title, "character") for title in titles)
            likely = says_so or bool(titles and lists_people(titles, rows))
            if among_others and not (says_so or (titles and len(header.columns) > bool(header.guessed))):
                sure = False
            if sure and not (likely or cast_only) and could_be_things(titles, header, rows):
                sure = False
            if not (sure and knows_heading):
                remarks.doubts.append(Guess(grid, Layout(header.columns, number), knows_heading, likely))
                continue
        listings.append(_listing(grid, header, start, end, remarks, exported))
    for number, cells in grid.rows[: max(starts[0][0], 0)] if listings else ():
        if sum(map(bool, cells)) > max(2, len(listings[0].columns) / 2):
            remarks.note(Spot(grid, number), "sheets-above-header")
    return listings


def guess_for(grid: Grid) -> Guess:
    """How the sheet would be read as a table of people, whether or not that is certain."""
    remarks = Remarks()
    with suppress(TooManyProblems):
        for listing in listings_of(grid, remarks):
            if listing.kind is Kind.SENATORS:
                return Guess(grid, Layout(listing.columns, listing.heading))
    if remarks.doubts:
        return remarks.doubts[0]
    top, knows_heading = heading_in(grid.rows)
    number, titles = grid.rows[top] if top >= 0 else (0, [])
    return Guess(grid, Layout(cast_columns(titles, grid.rows[top + 1 :])[0].columns, number), knows_heading, False)


def _listing(grid: Grid, header: Header, start: int, end: int, remarks: Remarks, exported: bool) -> Listing:
    number, titles = grid.rows[start] if start >= 0 else (0, [])
    if end - start > limits.THINGS + limits.PROBLEMS:
        # It will be refused for its length, whichever rows are remarks.
        return Listing(grid, header.kind, titles, header.columns, grid.rows[start + 1 : end][: limits.THINGS + 1])
    listing = Listing(grid, header.kind, titles, header.columns, [], number)
    ids = header.columns.get("id", []) if exported else []
    rows = grid.rows[start + 1 : end]
    carried = {row[0] for row in rows if row[1] != titles and any(cell_of(row[1], index) for index in ids)}
    listing.rows.extend(row for row in rows if row[0] in carried or _is_data(listing, row, remarks))
    if header.kind is Kind.SENATORS:
        listing.rows[:] = _people(listing, carried, remarks)
        _note_whose_names(listing, remarks)
    _note_hidden(listing, remarks)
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


def _people(listing: Listing, carried: set[int], remarks: Remarks) -> list[Row]:
    """The rows that are somebody, each with a bare name. `carried` ones are an export's own, and stand as they are."""
    names, people = listing.columns["senator"], []
    typed = [row for row in listing.rows if row[0] not in carried]
    skipped = dict(nobodies(listing.grid, listing.titles, listing.columns, typed))
    for number, cells in listing.rows:
        if why := skipped.get(number):
            remarks.note(listing.spot(number, names[0]), why.key, **why.parameters)
        else:
            bare = () if number in carried else names
            people.append((number, [name_in(cell) if index in bare else cell for index, cell in enumerate(cells)]))
    if listing.rows and not people:
        remarks.problem(listing.spot(listing.rows[0][0], names[0]), "sheets-no-names")
    return people


def _note_whose_names(listing: Listing, remarks: Remarks) -> None:
    index = listing.columns["senator"][0]
    title = cell_of(listing.titles, index)
    if listing.grid.layout or not listing.rows:
        return
    if not listing.titles:
        first = shown(cell_of(listing.rows[0][1], index))
        remarks.note(None, "sheets-all-senators", where=listing.grid.where, text=first)
    elif means(title, "player") or (hints_at(title, "player") and not hints_at(title, "character")):
        remarks.note(listing.spot(listing.heading, index), "sheets-players-as-senators")


def _note_hidden(listing: Listing, remarks: Remarks) -> None:
    marks, names = listing.grid.marks, listing.columns[COLUMNS[listing.kind][0]][0]
    for number, cells in listing.rows if marks.hidden_rows else ():
        if number in marks.hidden_rows:
            remarks.note(Spot(listing.grid, number), "sheets-hidden-row", text=shown(cell_of(cells, names)))
    for column, indices in listing.columns.items():
        for index in sorted(marks.hidden_columns.intersection(indices)) if column != "id" else ():
            remarks.note(listing.spot(listing.heading or 1, index), "sheets-hidden-column")


def _is_data(listing: Listing, row: Row, remarks: Remarks) -> bool:
    number, cells = row
    filled = [cell for cell in cells if cell]
    key = COLUMNS[listing.kind][0]
    name = " ".join(cell_of(cells, index) for index in listing.columns[key]).strip()
    if cells == listing.titles or all(map(_RULE.fullmatch, filled)):
        return False
    if len(filled) == 1 and any(means(filled[0], kind) for kind in Kind):
        return False
    numbered = cells[0][1:].isdigit() or (listing.kind is Kind.SENATORS and cells[0][1:2].isdigit())
    remark = (COMMENT.match(cells[0]) and not numbered) or (len(filled) == 1 and not name)
    if remark or means(name or filled[0], "total"):
        remarks.note(Spot(listing.grid, number), "sheets-row-skipped", text=shown(filled[0]))
        return False
    # A list typed without quotes shifts every later cell, and shows only as a row longer than the header.
    if listing.grid.separator in (",", ";") and len(cells) > len(listing.titles) > 0 and listing.grid.ragged:
        spot = listing.spot(number, len(cells) - 1)
        remarks.problem(spot, "sheets-row-too-long", separator=listing.grid.separator)
    return True
