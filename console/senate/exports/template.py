"""The workbook that organisers fill in: a small game that imports as it stands."""

from senate.exports.lists import price_rows
from senate.exports.sheet_writer import Sheet, Value, workbook_bytes
from senate.language import Words
from senate.rome.settings import PUBLISHED_PRICES
from senate.scenario.sheets.vocabulary import COLUMNS, Kind, label

_GUIDE_LINES = 11


def template_bytes(words: Words) -> bytes:
    guide = [[words(f"sheets-guide-{line}")] for line in range(1, _GUIDE_LINES + 1)]
    return workbook_bytes(
        [
            Sheet(label(words, "not-a-list"), [words("sheets-guide-title")], guide),
            *(_example(words, kind) for kind in Kind),
        ]
    )


def _example(words: Words, kind: Kind) -> Sheet:
    # A stipend has no example: left in by oversight, it would be paid all through the game.
    example = "" if kind is Kind.STIPENDS else words(f"sheets-example-{kind}")
    rows = [list(map(_value, line.split(";"))) for line in example.splitlines()]
    if kind is Kind.PRICES:
        rows[:0] = ([*row[:-1]] for row in price_rows(PUBLISHED_PRICES, words))
    return Sheet(label(words, kind), [label(words, column) for column in COLUMNS[kind] if column != "id"], rows)


def _value(text: str) -> Value:
    return int(text) if text.strip().isdigit() else text.strip()
