"""Reads a cast list by itself, for a game under way."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.rome.state import Game
from senate.scenario.sheets import carried
from senate.scenario.sheets.cast import CastRow, cast_rows
from senate.scenario.sheets.draft import Draft
from senate.scenario.sheets.grids import Grid, Progress, unheard
from senate.scenario.sheets.listings import Listing, guess_for
from senate.scenario.sheets.nobodies import why_nobody
from senate.scenario.sheets.reading import in_reading_order, listings_in, rows_of
from senate.scenario.sheets.remarks import Guess, Remarks, TooManyProblems
from senate.scenario.sheets.sources import read_file, read_paste, read_text
from senate.scenario.sheets.vocabulary import Kind


class Cast(Struct, frozen=True):
    rows: list[CastRow]
    notes: list[Phrase]
    listings: Sequence[Listing] = ()


class Unsure(BadInput):
    """The organiser must say which column is which."""

    def __init__(self, guess: Guess, *phrases: Phrase) -> None:
        super().__init__(*phrases)
        self.guess = guess


def read_cast(source: Path | str, game: Game, progress: Progress = unheard) -> Cast:
    """From a file, or from pasted text."""
    return cast_in(read_source(source, progress), game, progress)


def is_plain_block(text: str) -> bool:
    """Whether pasted rows begin with nobody but senators: no heading, total or address stands in the first column."""
    grid = read_text(text)
    if not grid.rows:
        return True
    nobody = any(why_nobody(cells[0], cells, ()) for _, cells in grid.rows)
    return not (nobody or guess_for(grid).layout.heading)


def read_source(source: Path | str, progress: Progress = unheard) -> list[Grid]:
    return read_file(source, progress) if isinstance(source, Path) else read_paste(source, progress)


def cast_in(read: Sequence[Grid], game: Game, progress: Progress = unheard) -> Cast:
    """Other lists are passed over. Raises `Unsure`, or `BadInput` naming every bad cell."""
    grids = [grid for grid in read if grid.sheet != carried.SHEET]
    exported, remarks = len(grids) < len(read), Remarks()
    rows: list[CastRow] = []
    with suppress(TooManyProblems):
        listings = listings_in(grids, remarks, None, exported, cast_only=True)
        cells = rows_of(listings, Kind.SENATORS, remarks, game if exported else None, progress)
        rows += cast_rows(Draft(game, remarks), cells or [], keep_unlisted=True)
        if not rows and not remarks.problems:
            remarks.problem(None, "sheets-no-cast")
    if remarks.problems:
        said = phrase("sheets-nothing-imported"), *(one.phrase for one in in_reading_order(remarks.problems, grids))
        raise Unsure(remarks.doubts[0], *said) if remarks.doubts else BadInput(*said)
    return Cast(rows, [note.phrase for note in remarks.notes], listings)
