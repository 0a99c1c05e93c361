"""What happens to legions and barbarian units."""

from typing import Literal

from msgspec.structs import replace

from senate.kernel.audience import Secret
from senate.kernel.names import Name
from senate.rome.facts.base import NewsFact, OpenFact, RomeFact, with_province, with_units, without
from senate.rome.references import FactionId, ProvinceId, SenatorId, UnitId
from senate.rome.state import Attack, Game, March, Unit

LoyaltyCause = Literal["victory", "defeat", "capture", "plunder", "unpaid", "organisers"]


def _with_new_unit(game: Game, key: str, unit: Unit) -> Game:
    return replace(game, units={**game.units, key: unit}, disbanded=tuple(old for old in game.disbanded if old != key))


class LegionRaised(NewsFact, frozen=True, tag="rome.legion_raised"):
    unit: UnitId
    faction: FactionId
    province: ProvinceId
    level: int
    producing: bool
    quota: int
    name: str | None = None

    def applied_to(self, game: Game) -> Game:
        game = with_province(game, self.province, level=self.level, producing=self.producing, raised=True)
        legion = Unit(self.faction, self.province, Name(self.name) if self.name else None)
        return replace(_with_new_unit(game, self.unit, legion), quota=self.quota)


class Mustered(NewsFact, frozen=True, tag="rome.mustered"):
    unit: UnitId
    faction: FactionId
    province: ProvinceId
    name: str | None = None

    def applied_to(self, game: Game) -> Game:
        unit = Unit(self.faction, self.province, Name(self.name) if self.name else None)
        return _with_new_unit(game, self.unit, unit)


class Disbanded(NewsFact, frozen=True, tag="rome.disbanded"):
    unit: UnitId
    cause: Literal["lot", "cornered", "decree"]

    def applied_to(self, game: Game) -> Game:
        battles = {
            key: replace(battle, lots_owed=tuple(unit for unit in battle.lots_owed if unit != self.unit))
            for key, battle in game.battles.items()
        }
        units = without(game.units, self.unit)
        return replace(game, units=units, battles=battles, disbanded=(*game.disbanded, self.unit))


class Assigned(NewsFact, frozen=True, tag="rome.assigned"):
    on_the_map = False

    units: tuple[UnitId, ...]
    commander: SenatorId

    def applied_to(self, game: Game) -> Game:
        return with_units(game, self.units, commander=self.commander)


class Relieved(OpenFact, frozen=True, tag="rome.relieved"):
    on_the_map = False

    units: tuple[UnitId, ...]

    def applied_to(self, game: Game) -> Game:
        return with_units(game, self.units, commander=None)


class Supplied(OpenFact, frozen=True, tag="rome.supplied"):
    on_the_map = False

    units: tuple[UnitId, ...]
    by: SenatorId

    def applied_to(self, game: Game) -> Game:
        return with_units(game, self.units, supplied=True, paid_by=self.by)


class LoyaltyChanged(RomeFact, frozen=True, tag="rome.loyalty_changed"):
    unit: UnitId
    commander: SenatorId
    change: int
    loyalty: int
    cause: LoyaltyCause
    reason: Secret[str | None] = None

    def applied_to(self, game: Game) -> Game:
        loyalties = {**game.units[self.unit].loyalties, self.commander: self.loyalty}
        return with_units(game, [self.unit], loyalties=loyalties)


class Marched(OpenFact, frozen=True, tag="rome.marched"):
    units: tuple[UnitId, ...]
    path: tuple[ProvinceId, ...]
    marches: tuple[March, ...]
    """One for each unit."""
    attacks: tuple[Attack, ...] = ()

    def applied_to(self, game: Game) -> Game:
        moved = {
            key: replace(game.units[key], province=self.path[-1], march=march)
            for key, march in zip(self.units, self.marches, strict=True)
        }
        return replace(game, units={**game.units, **moved}, attacks=(*game.attacks, *self.attacks))


class MarchSet(OpenFact, frozen=True, tag="rome.march_set"):
    on_the_map = False

    unit: UnitId
    march: March

    def applied_to(self, game: Game) -> Game:
        return with_units(game, [self.unit], march=self.march)


class UnitSet(OpenFact, frozen=True, tag="rome.unit_set"):
    """One value set by hand."""

    unit: UnitId
    field: Literal["province", "faction", "supplied"]
    value: bool | str

    def applied_to(self, game: Game) -> Game:
        if self.field == "supplied":
            return with_units(game, [self.unit], supplied=self.value, paid_by=None)
        return with_units(game, [self.unit], **{self.field: self.value})


class UnitNamed(OpenFact, frozen=True, tag="rome.unit_named"):
    on_the_map = False

    unit: UnitId
    name: str

    def applied_to(self, game: Game) -> Game:
        return with_units(game, [self.unit], name=Name(self.name))
