"""The position that an import builds up, and the matching of rows to the things already in it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec.structs import replace

from senate.kernel.ledger import BANK
from senate.kernel.names import Name, fold, fresh_id
from senate.rome.state import STATE, Faction, Game
from senate.scenario import limits
from senate.scenario.departures import without_strangers
from senate.scenario.directory import Directory
from senate.scenario.map_checks import is_id
from senate.scenario.rome_format import ROME, balanced
from senate.scenario.sheets.cells import Cells, exactly, is_blank
from senate.scenario.sheets.remarks import Remarks
from senate.scenario.sheets.vocabulary import COLUMNS, means, one_alphabet

Value = TypeVar("Value")


class Draft:
    def __init__(self, base: Game, remarks: Remarks) -> None:
        self.base = base
        self.remarks = remarks
        self.atlas = base.atlas
        self.provinces = dict(base.provinces)
        self.factions = dict(base.factions)
        self.senators = dict(base.senators)
        self.units = dict(base.units)
        self.prices = dict(base.prices)
        self.balances = dict(base.balances)
        self.wares = dict(base.wares)
        self.stipends = dict(base.stipends)
        self._factions = Directory({key: faction.name for key, faction in self.factions.items()})
        if not any(faction.kind == "roman" for faction in self.factions.values()):
            self._add_faction(Faction(ROME, "roman"))
        self.rome = next(key for key, faction in self.factions.items() if faction.kind == "roman")

    def is_roman(self, faction: str | None) -> bool:
        return faction in self.factions and self.factions[faction].kind == "roman"

    def faction(self, row: Cells, column: str) -> str | None:
        """The faction that a cell names. Any new name but Rome's founds a barbarian one."""
        typed = row.text(column)
        if typed and exactly(typed, self._factions):
            return row.resolve(column, typed, self._factions, "faction")
        if is_blank(typed) or means(typed, "nobody"):
            return None
        if means(typed, "rome"):
            return self.rome
        if len(self.factions) < limits.PROBLEMS and (alike := self._factions.nearest(typed, likeness=66)):
            row.note(column, "sheets-faction-alike", word=typed, guess=alike)
        return self._add_faction(Faction(Name(typed)))

    def game(self) -> Game:
        def known(things: Mapping[str, Value], among: Mapping[str, object], *also: str) -> dict[str, Value]:
            return {key: value for key, value in things.items() if key in among or key in also}

        accounts = (*self.senators, STATE, BANK, None)
        units = {
            key: replace(
                unit,
                loyalties=known(unit.loyalties, self.senators, ""),
                paid_by=unit.paid_by if unit.paid_by is None or unit.paid_by in accounts else None,
            )
            for key, unit in self.units.items()
        }
        game = replace(
            self.base,
            atlas=self.atlas,
            provinces=self.provinces,
            factions={
                key: faction if faction.leader in self.senators else replace(faction, leader=None)
                for key, faction in self.factions.items()
            },
            senators=self.senators,
            units=units,
            prices=self.prices,
            wares=self.wares,
            stipends=self.stipends,
            balances=balanced(known(self.balances, self.senators, STATE, BANK)),
            battles=known(self.base.battles, self.provinces),
            battles_opened=known(self.base.battles_opened, self.provinces),
            attacks=tuple(a for a in self.base.attacks if a.origin in self.provinces and a.target in self.provinces),
        )
        return without_strangers(game)

    def _add_faction(self, faction: Faction) -> str:
        key = fresh_id(faction.name.text, self.factions)
        self.factions[key] = faction
        self._factions.add(key, faction.name)
        return key


def identified(
    rows: list[Cells],
    existing: Mapping[str, Name],
    *,
    reserved: tuple[str, ...] = (),
    id_as_typed: bool = False,
    people: bool = False,
) -> Iterator[tuple[str, Name, Cells]]:
    """Each row with its thing's id and name. A row whose id or name is known speaks of the known thing.

    `people` are also known under another list's id or with their names in another order, and a later list updates them.
    """
    known = Directory(existing)
    ids = [row.exported_as or row.text("id") for row in rows]
    # A column of row numbers is often headed "Id", and numbers would make poor ids for named things.
    if all(key.isdigit() and key not in existing for key in ids if key):
        ids = [""] * len(rows)
    taken = {*existing, *reserved, *ids}
    seen: dict[str, Cells] = {}
    namesakes = _Namesakes(existing if people else {}, rows, ids)
    for row, given in zip(rows, ids, strict=True):
        column = COLUMNS[row.listing.kind][0]
        typed = row.text(column) or given
        if not typed:
            if not row.raw(column):
                row.problem(column, "sheets-nameless")
            continue
        if given and (not is_id(given) or fold(given) in reserved):
            key = "scenario-reserved-id" if is_id(given) else "scenario-bad-id"
            row.problem("id", key, word=given, limit=limits.ID_LENGTH)
            continue
        found = [given] if given else exactly(typed, known)
        if people and not (found and found[0] in known.names) and (same := namesakes.match(typed, row)):
            found, given = [same], ""
        if len(found) > 1:
            row.resolve(column, typed, known, "other")
            continue
        as_typed = id_as_typed and is_id(typed) and typed not in taken
        key = found[0] if found else typed if as_typed else fresh_id(typed, taken)
        earlier = seen.get(key)
        if earlier and people and earlier.listing.grid is not row.listing.grid:
            seen[key] = row
            yield key, existing.get(key, known.names[key]), row
            continue
        if earlier:
            if earlier.filled() == row.filled():
                row.note(column, "sheets-row-repeated", row=str(earlier.number))
            else:
                row.problem(column, "sheets-listed-twice", word=given or typed, row=str(earlier.number))
            continue
        stands = key in existing and (not given or column in row.unedited)
        name = existing[key] if stands else renamed(existing.get(key), typed)
        if key not in existing:
            known.add(key, name)
            namesakes.add(key, name)
        taken.add(key)
        seen[key] = row
        yield key, name, row


class _Namesakes:
    """Finds a person by the words of his name, if no other row of the same list could be he."""

    def __init__(self, existing: Mapping[str, Name], rows: list[Cells], ids: list[str]) -> None:
        self._keys: dict[tuple[str, ...], set[str]] = {}
        self._rows = Counter((id(row.listing), self._words(row.raw("senator"))) for row in rows)
        self._ids = {(id(row.listing), key) for row, key in zip(rows, ids, strict=True)}
        for key, name in existing.items():
            self.add(key, name)

    def add(self, key: str, name: Name) -> None:
        for text in name.spellings():
            self._keys.setdefault(self._words(text), set()).add(key)

    def match(self, typed: str, row: Cells) -> str | None:
        words, listing = self._words(typed), id(row.listing)
        keys = [key for key in self._keys.get(words, ()) if (listing, key) not in self._ids]
        return keys[0] if words and len(keys) == 1 and self._rows[listing, words] == 1 else None

    @staticmethod
    def _words(text: str) -> tuple[str, ...]:
        return tuple(sorted(re.findall(r"\w+", one_alphabet(fold(text[: limits.NAME_LENGTH])))))


def renamed(name: Name | None, typed: str) -> Name:
    """Keeps a name's translations, unless the sheet calls the thing something new."""
    return name if name and fold(typed) in map(fold, name.spellings()) else Name(typed)
