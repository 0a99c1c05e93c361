"""The Rome game's keys in a scenario file. Whatever a position holds can be written and read back."""

from collections.abc import Iterator
from typing import Any, get_args

import msgspec

from senate.kernel.fields import LONGEST_TEXT
from senate.kernel.ledger import BANK
from senate.kernel.names import Name
from senate.kernel.phrases import phrase
from senate.kernel.records import LARGEST_NUMBER
from senate.rome.battle.checkers import FULL_BOARD
from senate.rome.settings import PUBLISHED_PRICES, Item, Rulings
from senate.rome.state import (
    STATE,
    USUAL_TEMPER,
    Attack,
    Battle,
    Capture,
    Faction,
    Game,
    March,
    Phase,
    Province,
    Senator,
    Temper,
    Turn,
    Unit,
    Winner,
)
from senate.scenario.atlas_format import read_atlas, with_geometry, write_atlas, write_place
from senate.scenario.directory import Directory
from senate.scenario.findings import Finding
from senate.scenario.hall_format import detail_keys, hall_keys, with_details, with_hall
from senate.scenario.offices import office_alike, office_as_kept
from senate.scenario.rome_checks import rome_findings
from senate.scenario.table import Table, present, shown, spelled

ROME = Name("Rome", {"ru": "Рим"})
_TOTAL = 2**62
"""Balances and loyalties add up in play, so they may pass the largest number that one order can give."""


def read(root: Table, game: str) -> Game:
    reader = _Reader(root)
    return with_hall(reader.game(), root, reader.known["senator"])


class _Reader:
    def __init__(self, root: Table) -> None:
        self.root = root
        self.places = root.tables("provinces")
        self.atlas = read_atlas(root, self.places)
        self.rulings = root.table("rulings").record(Rulings)
        factions = root.tables("factions")
        self.senators = {key: _senator(key, table) for key, table in root.tables("senators").items()}
        senators = Directory({key: senator.name for key, senator in self.senators.items()})
        provinces = Directory(self.atlas.names)
        self.factions = {key: _faction(key, table, senators, provinces) for key, table in factions.items()}
        self.known = {
            "province": provinces,
            "faction": Directory({key: faction.name for key, faction in self.factions.items()}),
            "senator": senators,
            "account": Directory(
                {STATE: Name(STATE), BANK: Name(BANK)} | {key: senator.name for key, senator in self.senators.items()}
            ),
        }

    def game(self) -> Game:
        root, prices = self.root, self.root.table("prices")
        units = {key: unit for key, table in root.tables("units").items() if (unit := self._unit(table))}
        self.known["unit"] = Directory.of(root.values["units"] if units else ())
        battles = {
            province: self._battle(province, table)
            for key, table in root.tables("battles").items()
            if (province := root.resolve(f"battles.{key}", key, self.known["province"], "province"))
        }
        return Game(
            name=root.name("name", ROME),
            description=root.name("description", None, LONGEST_TEXT),
            factions=self.factions,
            provinces={key: self._province(table) for key, table in self.places.items()},
            senators=self.senators,
            units=units,
            alliances=root.pairs("alliances", self.known["faction"], "faction"),
            rulings=self.rulings,
            prices={item: prices.number(item.value, PUBLISHED_PRICES[item]) for item in Item},
            balances=balanced(self._numbers(root.table("balances"), "account", -_TOTAL)),
            cycle=root.number("cycle", 1, low=1),
            phase=root.choice("phase", Phase, Phase.SENATE),
            first=root.choice("first", get_args(Turn), "romans"),
            first_next_cycle=root.choice("first_next_cycle", get_args(Turn), None),
            quota=root.number("quota", 0, high=_TOTAL),
            battles=battles,
            battles_opened=self._numbers(root.table("battles_opened"), "province", 0),
            attacks=tuple(filter(None, map(self._attack, root.rows("attacks")))),
            disbanded=root.texts("disbanded"),
            atlas=with_geometry(self.atlas, self.places),
        )

    def _one(self, table: Table, key: str, kind: str) -> str | None:
        return table.reference(key, self.known[kind], kind)

    def _needed(self, table: Table, key: str, kind: str) -> str | None:
        if key not in table or table.values[key] == "":
            table.complain(key, "scenario-missing")
        return self._one(table, key, kind)

    def _numbers(self, table: Table, kind: str, low: int) -> dict[str, int]:
        """Numbers keyed by things. The empty key is a unit's loyalty while it has no commander."""
        found: dict[str, int] = {}
        for typed in table.values:
            number = table.number(typed, 0, low, _TOTAL)
            key = "" if not typed and kind == "senator" else table.resolve(typed, typed, self.known[kind], kind)
            if key in found:
                table.complain(typed, "scenario-given-twice", word=typed)
            elif key is not None:
                found[key] = number
        return found

    def _province(self, table: Table) -> Province:
        owner = self._one(table, "owner", "faction")
        captured, from_romans = table.number("captured", None), table.flag("captured_from_romans")
        return Province(
            owner=owner,
            home=table.flag("home", owner is not None and self.factions[owner].kind == "roman"),
            level=max(table.number("level", 0), self.rulings.lowest_level),
            road=table.flag("road"),
            fort=table.flag("fort"),
            goods=table.name("goods", None),
            producing=table.flag("producing", True),
            built=table.flag("built"),
            raised=table.flag("raised"),
            capture=None if captured is None else Capture(captured, from_romans),
            bounty_paid=table.flag("bounty_paid"),
            governor=self._one(table, "governor", "senator"),
        )

    def _unit(self, table: Table) -> Unit | None:
        faction, province = self._needed(table, "faction", "faction"), self._needed(table, "province", "province")
        commander = self._one(table, "commander", "senator")
        loyalties = self._numbers(table.table("former_loyalties"), "senator", -_TOTAL)
        if "loyalty" in table:
            loyalties[commander or ""] = table.number("loyalty", 0, -_TOTAL, _TOTAL)
        unit = Unit(
            faction=faction or "",
            province=province or "",
            name=table.name("name", None),
            commander=commander,
            loyalties=loyalties,
            supplied=table.flag("supplied"),
            paid_by=self._one(table, "paid_by", "account"),
            march=table.table("march").record(March),
        )
        return unit if faction and province else None

    def _battle(self, province: str, table: Table) -> Battle:
        table.require("key", "attacking", "defending", *("pieces", "left") if "winner" in table else ())
        return Battle(
            province=province,
            key=table.text("key", ""),
            attacking=table.references("attacking", self.known["faction"], "faction"),
            defending=table.references("defending", self.known["faction"], "faction"),
            pieces=_checkers(table, "pieces"),
            winner=table.choice("winner", get_args(Winner), None),
            left=_checkers(table, "left"),
            lots_owed=table.references("lots_owed", self.known["unit"], "unit"),
        )

    def _attack(self, row: Table) -> Attack | None:
        row.require("unit")
        unit, faction = row.text("unit", ""), self._needed(row, "faction", "faction")
        origin, target = self._needed(row, "origin", "province"), self._needed(row, "target", "province")
        return Attack(unit, faction, origin, target) if faction and origin and target else None


def balanced(balances: dict[str, int]) -> dict[str, int]:
    """Opening coins come from the bank, so that all accounts sum to zero."""
    surplus = sum(balances.values())
    return balances | {BANK: balances.get(BANK, 0) - surplus} if surplus else balances


def _faction(key: str, table: Table, senators: Directory, provinces: Directory) -> Faction:
    roman = table.choice("kind", ("roman", "barbarian"), "barbarian") == "roman"
    name, leader = table.name("name", Name(key)), table.reference("leader", senators, "senator")
    temper, target = (
        table.choice("temper", get_args(Temper), USUAL_TEMPER),
        table.reference("target", provinces, "province"),
    )
    return Faction(
        name, "roman" if roman else "barbarian", table.colour(), table.flag("dissolved"), leader, temper, target
    )


def _senator(key: str, table: Table) -> Senator:
    offices = dict.fromkeys(filter(None, map(office_as_kept, table.texts("offices", LONGEST_TEXT))))
    for office in offices:
        if alike := office_alike(office):
            table.warn("offices", phrase("sheets-office-alike", word=office, guess=alike))
    return with_details(Senator(table.name("name", Name(key)), tuple(offices), table.flag("retired")), table)


def _checkers(table: Table, key: str) -> tuple[int, int] | None:
    counts = table.items(key)
    if len(counts) == 2 and all(type(count) is int and 0 <= count <= LARGEST_NUMBER for count in counts):
        if key == "pieces" and max(counts) > FULL_BOARD:
            table.complain(key, "scenario-out-of-range", low=0, high=FULL_BOARD, word=shown(max(counts)))
        return counts[0], counts[1]
    if isinstance(table.values.get(key), list):
        table.complain(key, "scenario-expected-checkers", word=shown(counts))
    return None


def findings(game: str, state: Game) -> Iterator[Finding]:
    return rome_findings(state)


def write(game: str, state: Game) -> dict[str, Any]:
    return {
        **spelled("name", state.name),
        **spelled("description", state.description),
        "cycle": state.cycle,
        "phase": state.phase.value,
        "first": state.first,
        **present(
            first_next_cycle=state.first_next_cycle,
            quota=state.quota,
            alliances=state.alliances,
            disbanded=state.disbanded,
            attacks=msgspec.to_builtins(state.attacks),
        ),
        **write_atlas(state.atlas),
        "rulings": _given(state.rulings),
        "prices": {item.value: price for item, price in state.prices.items()},
        "factions": {key: _faction_keys(state, faction) for key, faction in state.factions.items()},
        **present(
            senators={key: _senator_keys(senator) for key, senator in state.senators.items()},
            balances=state.balances,
            units={key: _unit_keys(unit) for key, unit in state.units.items()},
            battles={key: _given(battle, "province") for key, battle in state.battles.items()},
            battles_opened=state.battles_opened,
        ),
        **hall_keys(state),
        "provinces": {
            key: write_place(place, **_province_keys(state, state.provinces[key]))
            for key, place in state.atlas.places.items()
        },
    }


def _given(record: msgspec.Struct, *omitted: str) -> dict[str, Any]:
    values = msgspec.structs.asdict(record)
    return {key: value for key, value in values.items() if value is not None and key not in omitted}


def _faction_keys(state: Game, faction: Faction) -> dict[str, Any]:
    keys = present(kind=faction.kind, colour=faction.colour, dissolved=faction.dissolved, leader=faction.leader)
    temper = None if faction.temper == USUAL_TEMPER else faction.temper
    # The editor may have removed the target.
    target = faction.target if faction.target in state.provinces else None
    return spelled("name", faction.name) | keys | present(temper=temper, target=target)


def _senator_keys(senator: Senator) -> dict[str, Any]:
    keys = spelled("name", senator.name) | present(offices=senator.offices, retired=senator.retired)
    return keys | detail_keys(senator)


def _province_keys(state: Game, province: Province) -> dict[str, Any]:
    keys = present(owner=province.owner) | {"level": province.level} | present(road=province.road, fort=province.fort)
    if province.home != state.is_roman(province.owner):
        keys["home"] = province.home
    if not province.producing:
        keys["producing"] = False
    if province.capture:
        keys |= {"captured": province.capture.cycle} | present(captured_from_romans=province.capture.from_romans)
    marks = present(built=province.built, raised=province.raised, bounty_paid=province.bounty_paid)
    return keys | spelled("goods", province.goods) | present(governor=province.governor) | marks


def _unit_keys(unit: Unit) -> dict[str, Any]:
    former = dict(unit.loyalties)
    keys = spelled("name", unit.name) | present(faction=unit.faction, province=unit.province, commander=unit.commander)
    if (unit.commander or "") in former:
        keys["loyalty"] = former.pop(unit.commander or "")
    march = present(**msgspec.structs.asdict(unit.march))
    return keys | present(supplied=unit.supplied, paid_by=unit.paid_by, former_loyalties=former, march=march)
