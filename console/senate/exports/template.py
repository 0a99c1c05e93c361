"""The workbook that organisers fill in: a small game that imports as it stands."""

from senate.exports.lists import prices_sheet
from senate.exports.sheet_writer import Sheet, Value, workbook_bytes
from senate.language import Words
from senate.rome.settings import PUBLISHED_PRICES
from senate.scenario.sheets.vocabulary import COLUMNS, Kind, label

_GUIDE_LINES = 8


def template_bytes(words: Words) -> bytes:
    guide = [[words(f"sheets-guide-{line}")] for line in range(1, _GUIDE_LINES + 1)]
    return workbook_bytes(
        [
            Sheet(label(words, "not-a-list"), [words("sheets-guide-title")], guide),
            *(_example(words, kind) for kind in (Kind.PROVINCES, Kind.SENATORS, Kind.LEGIONS)),
            prices_sheet(PUBLISHED_PRICES, words),
        ]
    )


def _example(words: Words, kind: Kind) -> Sheet:
    rows = [list(map(_value, line.split(";"))) for line in words(f"sheets-example-{kind}").splitlines()]
    return Sheet(label(words, kind), [label(words, column) for column in COLUMNS[kind] if column != "id"], rows)


def _value(text: str) -> Value:
    return int(text) if text.strip().isdigit() else text.strip()
