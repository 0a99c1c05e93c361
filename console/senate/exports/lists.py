"""A position as the lists that an import reads, so that an exported workbook can be edited and brought back."""

from collections.abc import Mapping, Sequence

from senate.exports.sheet_writer import Sheet, Value
from senate.language import Words
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.scenario.sheets import carried
from senate.scenario.sheets.vocabulary import COLUMNS, OPTIONAL, Kind, label
from senate.scenario.sheets.written import Written, written_rows


def position_sheets(game: Game, words: Words) -> list[Sheet]:
    rows = {kind: list(written_rows(game, kind, words).values()) for kind in Kind}
    rows[Kind.PRICES][:0] = price_rows(game.prices, words)
    kinds = (Kind.PROVINCES, Kind.LEGIONS, Kind.SENATORS, Kind.PRICES, *([Kind.STIPENDS] if game.stipends else ()))
    return [_sheet(kind, rows[kind], words) for kind in kinds]


def prices_sheet(prices: Mapping[Item, int], words: Words) -> Sheet:
    return _sheet(Kind.PRICES, price_rows(prices, words), words)


def price_rows(prices: Mapping[Item, int], words: Words) -> list[Written]:
    return [[words(f"item-{item}"), price, None, None] for item, price in prices.items()]


def carried_sheet(game: Game) -> Sheet:
    return Sheet(carried.SHEET, [], [[cell] for cell in carried.carried_cells(game)], hidden=True)


def _sheet(kind: Kind, rows: Sequence[Sequence[Value]], words: Words) -> Sheet:
    columns = {
        index: column
        for index, column in enumerate(COLUMNS[kind])
        if column not in OPTIONAL.get(kind, ()) or any(row[index] for row in rows)
    }
    header = [label(words, column) for column in columns.values()]
    return Sheet(label(words, kind), header, [[row[index] for index in columns] for row in rows])
