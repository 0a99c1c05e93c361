"""Senators, offices, factions and alliances."""

from typing import Literal

from msgspec.structs import replace

from senate.kernel.names import Name
from senate.rome.facts.base import NewsFact, OpenFact, with_faction, with_senator, with_units
from senate.rome.references import FactionId, SenatorId, UnitId
from senate.rome.state import Faction, Game, Senator


class SenatorEnrolled(OpenFact, frozen=True, tag="rome.senator_enrolled"):
    on_the_map = False

    senator: SenatorId
    name: str

    def applied_to(self, game: Game) -> Game:
        return replace(game, senators={**game.senators, self.senator: Senator(Name(self.name))})


class SenatorRenamed(OpenFact, frozen=True, tag="rome.senator_renamed"):
    on_the_map = False

    senator: SenatorId
    name: str
    before: Name

    def applied_to(self, game: Game) -> Game:
        return with_senator(game, self.senator, name=Name(self.name))


class SenatorRetired(OpenFact, frozen=True, tag="rome.senator_retired"):
    on_the_map = False

    senator: SenatorId
    retired: bool

    def applied_to(self, game: Game) -> Game:
        return with_senator(game, self.senator, retired=self.retired)


class Appointed(NewsFact, frozen=True, tag="rome.appointed"):
    on_the_map = False

    senator: SenatorId
    office: str

    def applied_to(self, game: Game) -> Game:
        offices = tuple(dict.fromkeys((*game.senators[self.senator].offices, self.office)))
        return with_senator(game, self.senator, offices=offices)


class Dismissed(NewsFact, frozen=True, tag="rome.dismissed"):
    on_the_map = False

    senator: SenatorId
    office: str

    def applied_to(self, game: Game) -> Game:
        offices = tuple(office for office in game.senators[self.senator].offices if office != self.office)
        return with_senator(game, self.senator, offices=offices)


class QuotaApproved(NewsFact, frozen=True, tag="rome.quota_approved"):
    on_the_map = False

    legions: int

    def applied_to(self, game: Game) -> Game:
        return replace(game, quota=game.quota + self.legions)


class QuotaSet(OpenFact, frozen=True, tag="rome.quota_set"):
    on_the_map = False

    quota: int

    def applied_to(self, game: Game) -> Game:
        return replace(game, quota=self.quota)


class FactionFounded(OpenFact, frozen=True, tag="rome.faction_founded"):
    on_the_map = False

    faction: FactionId
    name: Name
    kind: Literal["roman", "barbarian"]
    colour: str | None = None

    def applied_to(self, game: Game) -> Game:
        return replace(game, factions={**game.factions, self.faction: Faction(self.name, self.kind, self.colour)})


class FactionRestyled(OpenFact, frozen=True, tag="rome.faction_restyled"):
    faction: FactionId
    name: Name
    colour: str | None

    def applied_to(self, game: Game) -> Game:
        return with_faction(game, self.faction, name=self.name, colour=self.colour)


class Allied(NewsFact, frozen=True, tag="rome.allied"):
    on_the_map = False

    faction: FactionId
    other: FactionId

    def applied_to(self, game: Game) -> Game:
        return replace(game, alliances=(*game.alliances, (self.faction, self.other)))


class AllianceBroken(NewsFact, frozen=True, tag="rome.alliance_broken"):
    on_the_map = False

    faction: FactionId
    other: FactionId

    def applied_to(self, game: Game) -> Game:
        pair = {self.faction, self.other}
        return replace(game, alliances=tuple(allies for allies in game.alliances if set(allies) != pair))


class Rebelled(NewsFact, frozen=True, tag="rome.rebelled"):
    commander: SenatorId
    faction: FactionId
    units: tuple[UnitId, ...]

    def applied_to(self, game: Game) -> Game:
        return with_faction(with_units(game, self.units, faction=self.faction), self.faction, leader=self.commander)


class FactionMerged(NewsFact, frozen=True, tag="rome.faction_merged"):
    """All that `faction` had, in the field and in open battles, passes to `into`. Its alliances lapse."""

    faction: FactionId
    into: FactionId
    outcome: Literal["amnesty", "victory"]

    def applied_to(self, game: Game) -> Game:
        units = [key for key, unit in game.units.items() if unit.faction == self.faction]
        return replace(
            with_faction(with_units(game, units, faction=self.into), self.faction, dissolved=True),
            provinces={
                key: replace(province, owner=self.into) if province.owner == self.faction else province
                for key, province in game.provinces.items()
            },
            battles={
                key: replace(battle, attacking=self._merged(battle.attacking), defending=self._merged(battle.defending))
                for key, battle in game.battles.items()
            },
            attacks=tuple(replace(attack, faction=self._merged((attack.faction,))[0]) for attack in game.attacks),
            alliances=tuple(allies for allies in game.alliances if self.faction not in allies),
        )

    def _merged(self, factions: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.into if faction == self.faction else faction for faction in factions))
