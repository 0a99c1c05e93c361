"""A hidden sheet in which an exported workbook carries the rest of its position: shapes, picture, rulings, cycle.

The visible lists are applied over it, so a workbook comes back whole, with whatever was changed in it.
"""

import base64
import zlib

from senate.kernel.phrases import BadInput, bad_input
from senate.rome.state import Game
from senate.scenario import limits
from senate.scenario.files import parse_document, read_scenario, scenario_text
from senate.scenario.sheets.grids import Grid
from senate.scenario.sheets.survey import CARRIED_SHEET

SHEET = CARRIED_SHEET
_CELL_LENGTH = 30_000
_PREFIX = "z"
"""Keeps a spreadsheet from reading a cell as a number or a formula."""


def carried_cells(game: Game) -> list[str]:
    text = base64.b64encode(zlib.compress(scenario_text("rome", game).encode(errors="replace"))).decode()
    return [_PREFIX + text[start : start + _CELL_LENGTH] for start in range(0, len(text), _CELL_LENGTH)]


def carried_game(grid: Grid) -> Game:
    try:
        packed = base64.b64decode("".join(cells[0].removeprefix(_PREFIX) for _, cells in grid.rows))
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(packed, limits.FILE_BYTES).decode()
        if not unpacker.eof:
            raise ValueError("cut short, or beyond the limit")
    except (ValueError, zlib.error) as error:
        raise bad_input("sheets-workbook-damaged", file=grid.file) from error
    try:
        game: Game = read_scenario(parse_document(text), "rome").state
    except BadInput as error:
        raise BadInput(*bad_input("sheets-workbook-damaged", file=grid.file).phrases, *error.phrases) from error
    return game
