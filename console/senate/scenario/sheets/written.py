"""A position as the rows that an export writes, and which of those cells came back unedited.

Any text can be a name, and a cell can't hold every text. So an unedited cell is not read: its source stands.
"""

import re
from collections.abc import Iterable, Mapping

from senate.kernel.names import Name
from senate.language import LANGUAGES, Words, words_for
from senate.rome.offices import office_name
from senate.rome.state import Game
from senate.scenario.directory import Directory
from senate.scenario.sheets.grids import tidy
from senate.scenario.sheets.listings import Listing, cell_of
from senate.scenario.sheets.vocabulary import COLUMNS, Kind, label

Written = list[str | int | None]
"""One row, in the order of `COLUMNS`."""

_LONGEST_CELL = 32_767
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ALWAYS_READ = ("home",)
"""Left unsaid, it would follow a change of owner."""


def as_cell(text: str) -> str:
    """As much of a text as a workbook can hold."""
    return _NOT_IN_XML.sub("", text)[:_LONGEST_CELL]


def written_rows(game: Game, kind: Kind, words: Words) -> dict[str, Written]:
    """By id. Of the prices, only the wares have ids."""
    writers = {Kind.PROVINCES: _provinces, Kind.SENATORS: _senators, Kind.LEGIONS: _legions}
    return (writers | {Kind.PRICES: _wares, Kind.STIPENDS: _stipends})[kind](game, words)


def lands_by_governor(game: Game) -> dict[str, list[str]]:
    governed: dict[str, list[str]] = {}
    for key, land in game.provinces.items():
        if land.governor:
            governed.setdefault(land.governor, []).append(key)
    return governed


def unedited(listing: Listing, game: Game) -> dict[int, tuple[str, frozenset[str]]]:
    """By row number: the id of the row's thing, and the columns that say what an export of `game` would."""
    if "id" not in listing.columns:
        return {}

    def headers_alike(words: Words) -> int:
        return sum(label(words, column) in listing.titles for column in COLUMNS[listing.kind])

    rows = written_rows(game, listing.kind, max(map(words_for, LANGUAGES), key=headers_alike))
    ids: dict[str, list[str]] = {}
    for key in rows:
        ids.setdefault(_read_back(key), []).append(key)
    found = {}
    for number, cells in listing.rows:
        said = {column: [cell_of(cells, index) for index in indices] for column, indices in listing.columns.items()}
        if keys := ids.get(said["id"][0]):
            key = keys.pop(0) if len(keys) > 1 else keys[0]
            pairs = zip(COLUMNS[listing.kind], rows[key], strict=True)
            same = {column for column, value in pairs if said.get(column) == [_read_back(value)]}
            # The loyalty shown is to the commander shown, whoever that has become.
            found[number] = key, frozenset(same - {*_ALWAYS_READ, *(() if "commander" in same else ("loyalty",))})
    return found


def _read_back(value: str | int | None) -> str:
    if isinstance(value, int):
        return f"{value:.15g}"
    return tidy(as_cell(value or ""))


def _provinces(game: Game, words: Words) -> dict[str, Written]:
    atlas, flag = game.atlas, _flags(words)
    provinces, factions = _callings(atlas.names, words), _factions(game, words)

    def listed(keys: Iterable[str]) -> str:
        return ", ".join(provinces[key] for key in keys)

    return {
        key: [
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
    }


def _senators(game: Game, words: Words) -> dict[str, Written]:
    governed = lands_by_governor(game)
    provinces = _callings(game.atlas.names, words) if governed else {}
    return {
        key: [
            words.say(man.name),
            ", ".join(words.say(office_name(office)) for office in man.offices),
            game.balances.get(key, 0),
            man.player,
            man.party,
            ", ".join(provinces[land] for land in governed.get(key, ())),
            man.notes,
            man.brief,
            key,
        ]
        for key, man in game.senators.items()
    }


def _wares(game: Game, words: Words) -> dict[str, Written]:
    flag = _flags(words)
    return {key: [words.say(one.name), one.price, flag[one.discount], key] for key, one in game.wares_on_sale.items()}


def _stipends(game: Game, words: Words) -> dict[str, Written]:
    senators = _callings({key: senator.name for key, senator in game.senators.items()}, words)
    return {
        key: [
            key,
            stipend.amount,
            ", ".join(senators[senator] for senator in stipend.senators),
            stipend.office and words.say(office_name(stipend.office)),
            stipend.party,
            label(words, stipend.source),
            key,
        ]
        for key, stipend in game.stipends.items()
    }


def _legions(game: Game, words: Words) -> dict[str, Written]:
    provinces, factions, flag = _callings(game.atlas.names, words), _factions(game, words), _flags(words)
    senators = _callings({key: senator.name for key, senator in game.senators.items()}, words)
    return {
        key: [
            words.say(unit.name or key),
            provinces.get(unit.province),
            senators.get(unit.commander),
            factions.get(unit.faction),
            unit.loyalty if game.is_legion(key) or unit.loyalty else None,
            flag[unit.supplied] if game.is_legion(key) or unit.supplied else None,
            key,
        ]
        for key, unit in game.units.items()
    }


def _flags(words: Words) -> dict[bool, str]:
    return {True: label(words, "yes"), False: label(words, "no")}


def _factions(game: Game, words: Words) -> dict[str | None, str]:
    return _callings({key: faction.name for key, faction in game.factions.items()}, words)


def _callings(names: Mapping[str, Name], words: Words) -> dict[str | None, str]:
    """How other rows refer to each thing: by name, or by id where the name would be misread."""
    known = Directory(names)
    said = {key: words.say(name) for key, name in names.items()}
    return {key: text if known.named(text) == [key] and text.isprintable() else key for key, text in said.items()}
