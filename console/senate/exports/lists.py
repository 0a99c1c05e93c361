"""A position as the four lists that an import reads, so that an exported workbook can be edited and brought back."""

from collections.abc import Mapping, Sequence

from senate.exports.sheet_writer import Sheet, Value
from senate.language import Words
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.scenario.sheets import carried
from senate.scenario.sheets.vocabulary import COLUMNS, Kind, label
from senate.scenario.sheets.written import written_rows


def position_sheets(game: Game, words: Words) -> list[Sheet]:
    kinds = (Kind.PROVINCES, Kind.LEGIONS, Kind.SENATORS)
    lists = [_sheet(kind, list(written_rows(game, kind, words).values()), words) for kind in kinds]
    return [*lists, prices_sheet(game.prices, words)]


def prices_sheet(prices: Mapping[Item, int], words: Words) -> Sheet:
    return _sheet(Kind.PRICES, [[words(f"item-{item}"), price] for item, price in prices.items()], words)


def carried_sheet(game: Game) -> Sheet:
    return Sheet(carried.SHEET, [], [[cell] for cell in carried.carried_cells(game)], hidden=True)


def _sheet(kind: Kind, rows: Sequence[Sequence[Value]], words: Words) -> Sheet:
    return Sheet(label(words, kind), [label(words, column) for column in COLUMNS[kind]], rows)
