"""The list of legions."""

from msgspec.structs import replace

from senate.kernel.ledger import BANK
from senate.kernel.names import Name, fresh_id
from senate.kernel.records import LARGEST_NUMBER
from senate.rome.state import CONSUL, STATE, Senator, Unit
from senate.scenario import limits
from senate.scenario.directory import Directory
from senate.scenario.sheets.cells import Cells, is_blank, look_up
from senate.scenario.sheets.draft import Draft, identified


def enlist_commanders(draft: Draft, rows: list[Cells]) -> None:
    """With no list of senators, the commanders that the legions name are the first ones."""
    known = Directory({key: senator.name for key, senator in draft.senators.items()})
    for row in rows:
        typed = row.raw("commander")[: limits.NAME_LENGTH]
        if not is_blank(typed) and not look_up(typed, known):
            key = fresh_id(typed, {*draft.senators, STATE, BANK})
            draft.senators[key] = Senator(Name(typed), (CONSUL,))
            known.add(key, Name(typed))
            row.note("commander", "sheets-commander-added", word=typed)


def apply_legions(draft: Draft, rows: list[Cells], keep_unlisted: bool) -> None:
    provinces = Directory(draft.atlas.names)
    senators = Directory({key: senator.name for key, senator in draft.senators.items()})
    # A list that names no factions is Rome's, and says nothing of the barbarians.
    all_sides = any("faction" in row for row in rows)
    units = {
        key: unit
        for key, unit in draft.units.items()
        if keep_unlisted or not (all_sides or draft.is_roman(unit.faction))
    }
    names = {key: unit.name or Name(key) for key, unit in draft.units.items()}
    for key, name, row in identified(rows, names, id_as_typed=True):
        old = draft.units.get(key, Unit(draft.rome, ""))
        province = row.one("location", provinces, "province") if "location" in row else old.province
        commander = row.one("commander", senators, "senator") if "commander" in row else old.commander
        unit = replace(
            old,
            name=old.name if "legion" in row.unedited else None if name == Name(key) else name,
            faction=(draft.faction(row, "faction") or draft.rome) if "faction" in row else old.faction,
            province=province or "",
            commander=commander,
            supplied=row.flag("supplied") if "supplied" in row else old.supplied,
        )
        if "loyalty" in row and (loyalty := row.whole("loyalty", 0, -LARGEST_NUMBER)) != unit.loyalty:
            unit = replace(unit, loyalties=unit.loyalties | {commander or "": loyalty})
        if not (unit.province or row.raw("location") or draft.is_roman(unit.faction)):
            row.problem("location", "sheets-unit-nowhere")
        units[key] = unit
    draft.units = units
