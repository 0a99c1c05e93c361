"""Reads a cast list by itself, for a game under way."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.rome.state import Game
from senate.scenario.sheets import carried
from senate.scenario.sheets.cast import CastRow, cast_rows
from senate.scenario.sheets.draft import Draft
from senate.scenario.sheets.grids import Progress, unheard
from senate.scenario.sheets.listings import listings_of
from senate.scenario.sheets.reading import in_reading_order, listings_in, rows_of
from senate.scenario.sheets.remarks import Remarks, TooManyProblems
from senate.scenario.sheets.sources import read_file, read_text
from senate.scenario.sheets.vocabulary import Kind


class Cast(Struct, frozen=True):
    rows: list[CastRow]
    notes: list[Phrase]


def read_cast(source: Path | str, game: Game, progress: Progress = unheard) -> Cast:
    """From a file, or from pasted text. Its other lists are passed over. Raises `BadInput` naming every bad cell."""
    read = read_file(source, progress) if isinstance(source, Path) else [read_text(source, progress=progress)]
    grids = [grid for grid in read if grid.sheet != carried.SHEET]
    exported, remarks = len(grids) < len(read), Remarks()
    rows: list[CastRow] = []
    with suppress(TooManyProblems):
        # A lone sheet with no telling header can only be the cast.
        headless = len(grids) == 1 and not listings_of(grids[0], Remarks())
        listings = listings_in(grids, remarks, Kind.SENATORS if headless else None, exported)
        cells = rows_of(listings, Kind.SENATORS, remarks, game if exported else None, progress)
        rows += cast_rows(Draft(game, remarks), cells or [])
        if not rows and not remarks.problems:
            remarks.problem(None, "sheets-no-cast")
    if remarks.problems:
        problems = in_reading_order(remarks.problems, grids)
        raise BadInput(phrase("sheets-nothing-imported"), *(problem.phrase for problem in problems))
    return Cast(rows, [note.phrase for note in remarks.notes])
