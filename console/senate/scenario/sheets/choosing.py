"""The organiser's word on a table's columns, as the command line asks for it and takes it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from senate.kernel.names import fold
from senate.kernel.phrases import Phrase, bad_input, phrase
from senate.scenario.sheets.grids import Grid, Layout, cell_of, column_letters
from senate.scenario.sheets.headers import meaning_in_cast
from senate.scenario.sheets.listings import Listing, guess_for
from senate.scenario.sheets.reading import listings_in
from senate.scenario.sheets.remarks import Guess, Remarks, TooManyProblems
from senate.scenario.sheets.survey import CARRIED_SHEET
from senate.scenario.sheets.vocabulary import COLUMNS, LISTING, TICKED, Kind

MEANINGS = (*COLUMNS[Kind.SENATORS], *TICKED[Kind.SENATORS])
SPREAD = LISTING | {"senator", "player"}
"""What several columns may hold between them."""

_ROWS_SHOWN = 4
_LONGEST_SHOWN = 28


def with_layout(grids: Sequence[Grid], chosen: Grid, layout: Layout) -> list[Grid]:
    return [replace(grid, layout=layout) if grid is chosen else grid for grid in grids]


def laid_out_as_before(grids: Sequence[Grid], before: Sequence[Grid]) -> list[Grid]:
    """A file that is read again keeps the organiser's word, as long as its heading is where and what it was."""

    def top(grid: Grid, layout: Layout) -> object:
        return grid.file, grid.sheet, dict(grid.rows).get(layout.heading) or grid.rows[:1]

    told = [(top(grid, grid.layout), grid.layout) for grid in before if grid.layout]
    return [replace(grid, layout=next((one for was, one in told if top(grid, one) == was), None)) for grid in grids]


def likeliest_cast(grids: Sequence[Grid], listings: Sequence[Listing]) -> Guess:
    casts = [listing for listing in listings if listing.kind is Kind.SENATORS]
    if casts:
        return Guess(casts[0].grid, Layout(casts[0].columns, casts[0].heading))
    unread = [grid for grid in choosable(grids) if not any(listing.grid is grid for listing in listings)]
    return guess_for((unread or choosable(grids))[0])


def next_to_lay_out(grids: Sequence[Grid], kind: Kind | None = None) -> Grid | None:
    """The first sheet in doubt; failing that, the first with senators, or the first of all."""
    remarks, found = Remarks(), []
    with suppress(TooManyProblems):
        found = listings_in([grid for grid in grids if grid.sheet != CARRIED_SHEET], remarks, kind, exported=False)
    casts = (listing.grid for listing in found if listing.kind is Kind.SENATORS)
    likely = (*(guess.grid for guess in remarks.doubts), *casts, *choosable(grids))
    return next((grid for grid in likely if not grid.layout), likely[0] if likely else None)


def choosable(grids: Sequence[Grid]) -> list[Grid]:
    return [grid for grid in grids if grid.rows and grid.sheet != CARRIED_SHEET]


def first_rows(guess: Guess) -> Iterator[Phrase]:
    """A line for each column, since a form's are too many to stand side by side; then the flag that settles it."""
    grid, layout = guess.grid, guess.layout
    start = next((index for index, (number, _) in enumerate(grid.rows) if number == layout.heading), 0)
    rows = grid.rows[start : start + _ROWS_SHOWN]
    yield phrase("sheets-first-rows", where=grid.where, rows=tuple(str(number) for number, _ in rows))
    for index in range(max(len(cells) for _, cells in rows)):
        if any(cells := [_short(cell_of(cells, index)) for _, cells in rows]):
            yield phrase("sheets-first-cells", column=column_letters(index), cells=" | ".join(cells))
    if not guess.knows_heading:
        number, cells = rows[0]
        yield phrase("sheets-heading-in-doubt", row=str(number), text=_short(next(filter(None, cells))))
    pairs = [(_key(meaning), "+".join(map(column_letters, at))) for meaning, at in layout.columns.items()]
    flag = ",".join(f"{key}={value}" for key, value in (*(pairs or [("name", "A")]), ("heading", layout.heading)))
    yield phrase("sheets-say-columns", flag=f"--columns {flag}", meanings=tuple(map(_key, MEANINGS)))


def as_told(grids: Sequence[Grid], flag: str, asked: Grid | None) -> list[Grid]:
    """Lays out the `asked` sheet, or the one that `flag` names, as `name=B,player=C+D,heading=1` says."""
    told: dict[str, str] = {}
    for pair in flag.split(","):
        key, _, value = (part.strip() for part in pair.partition("="))
        meaning = fold(key) if fold(key) in ("sheet", "heading") else meaning_in_cast(key)
        if not value or meaning is None or meaning in told:
            raise bad_input("sheets-bad-columns", word=pair[:60], meanings=tuple(map(_key, MEANINGS)))
        told[meaning] = value
    if sheet := told.pop("sheet", None):
        asked = next((grid for grid in grids if fold(sheet) in (fold(grid.sheet), fold(grid.file))), None)
    if asked is None or not asked.rows:
        raise bad_input("sheets-no-such-sheet", sheets=tuple(grid.sheet or grid.file for grid in grids[:20]))
    heading = _heading(asked, told.pop("heading", None))
    letters = {column_letters(index): index for index in range(max(len(cells) for _, cells in asked.rows))}
    columns: dict[str, list[int]] = {}
    for meaning, value in told.items():
        for letter in value.upper().split("+"):
            if letter not in letters or (meaning in columns and meaning not in SPREAD):
                raise bad_input("sheets-no-such-column", where=asked.where, word=f"{_key(meaning)}={value[:20]}")
            columns.setdefault(meaning, []).append(letters.pop(letter))
    if "senator" not in columns:
        raise bad_input("sheets-needs-names")
    return with_layout(grids, asked, Layout(columns, heading))


def _heading(grid: Grid, told: str | None) -> int:
    if told is None:
        if not (guess := guess_for(grid)).knows_heading:
            raise bad_input("sheets-say-heading", where=grid.where, row=str(guess.layout.heading or grid.rows[0][0]))
        return guess.layout.heading
    if not re.fullmatch("[0-9]{1,7}", told) or int(told) not in (0, *(number for number, _ in grid.rows)):
        raise bad_input("sheets-say-heading", where=grid.where, row=str(grid.rows[0][0]))
    return int(told)


def _key(meaning: str) -> str:
    return "name" if meaning == "senator" else meaning


def _short(cell: str) -> str:
    line = " ".join(cell[: 2 * _LONGEST_SHOWN].split())
    return line if len(line) <= _LONGEST_SHOWN else line[: _LONGEST_SHOWN - 1] + "…"
