"""A position as the four lists that an import reads, so that an exported workbook can be edited and brought back."""

from collections.abc import Iterable, Mapping

from senate.kernel.names import Name
from senate.language import Words
from senate.reports.exports.sheet_writer import Sheet, Value
from senate.rome.settings import Item
from senate.rome.state import AEDILE, CONSUL, Game
from senate.scenario.directory import Directory
from senate.scenario.sheets import carried
from senate.scenario.sheets.vocabulary import COLUMNS, Kind, label


def position_sheets(game: Game, words: Words) -> list[Sheet]:
    provinces = _callings(game.atlas.names, words)
    factions = _callings({key: faction.name for key, faction in game.factions.items()}, words)
    senators = _callings({key: senator.name for key, senator in game.senators.items()}, words)
    flag = {True: label(words, "yes"), False: label(words, "no")}
    offices = {office: label(words, office) for office in (AEDILE, CONSUL)}
    atlas = game.atlas

    def listed(keys: Iterable[str]) -> str:
        return ", ".join(provinces[key] for key in keys)

    lands: list[list[Value]] = [
        [
            words.say(atlas.names[key]),
            factions.get(land.owner),
            land.level,
            flag[land.road],
            flag[land.fort],
            listed(atlas.neighbours[key]),
            listed(atlas.beyond_mountains[key]),
            ", ".join(f"{provinces[other]} ({route.length})" for other, route in atlas.overseas[key].items()),
            words.say(land.goods or ""),
            flag[land.home],
            key,
        ]
        for key, land in game.provinces.items()
    ]
    people: list[list[Value]] = [
        [words.say(man.name), ", ".join(offices.get(o, o) for o in man.offices), game.balances.get(key, 0), key]
        for key, man in game.senators.items()
    ]
    units: list[list[Value]] = [
        [
            words.say(unit.name or key),
            provinces[unit.province],
            senators.get(unit.commander),
            factions[unit.faction],
            unit.loyalty if game.is_legion(key) or unit.loyalty else None,
            flag[unit.supplied] if game.is_legion(key) or unit.supplied else None,
            key,
        ]
        for key, unit in game.units.items()
    ]
    return [
        _sheet(Kind.PROVINCES, lands, words),
        _sheet(Kind.LEGIONS, units, words),
        _sheet(Kind.SENATORS, people, words),
        prices_sheet(game.prices, words),
    ]


def prices_sheet(prices: Mapping[Item, int], words: Words) -> Sheet:
    return _sheet(Kind.PRICES, [[words(f"item-{item}"), price] for item, price in prices.items()], words)


def carried_sheet(game: Game) -> Sheet:
    return Sheet(carried.SHEET, [], [[cell] for cell in carried.carried_cells(game)], hidden=True)


def _sheet(kind: Kind, rows: list[list[Value]], words: Words) -> Sheet:
    return Sheet(label(words, kind), [label(words, column) for column in COLUMNS[kind]], rows)


def _callings(names: Mapping[str, Name], words: Words) -> dict[str | None, str]:
    """How other rows refer to each thing: by name, or by id where the name would be misread."""
    known = Directory(names)
    said = {key: words.say(name) for key, name in names.items()}
    return {key: text if known.named(text) == [key] and text.isprintable() else key for key, text in said.items()}
