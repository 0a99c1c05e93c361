"""The passing of time, and what the organisers note or rule along the way."""

from msgspec.structs import replace

from senate.rome.facts.base import NewsFact, OpenFact, RomeFact, with_units
from senate.rome.state import UNMOVED, Game, Phase, Turn


class CycleBegan(OpenFact, frozen=True, tag="rome.cycle_began"):
    """Clears supply, the quota, the per-province limits and "no goods"."""

    cycle: int
    first: Turn

    def applied_to(self, game: Game) -> Game:
        provinces = {
            key: replace(province, built=False, raised=False, producing=True)
            for key, province in game.provinces.items()
            if province.built or province.raised or not province.producing
        }
        paid = [key for key, unit in game.units.items() if unit.supplied]
        return replace(
            with_units(game, paid, supplied=False, paid_by=None),
            cycle=self.cycle,
            first=self.first,
            first_next_cycle=None,
            quota=0,
            provinces={**game.provinces, **provinces},
        )


class PhaseBegan(OpenFact, frozen=True, tag="rome.phase_began"):
    """Gives every unit a fresh turn."""

    on_the_map = False

    phase: Phase

    def applied_to(self, game: Game) -> Game:
        moved = [key for key, unit in game.units.items() if unit.march != UNMOVED]
        attacks = tuple(attack for attack in game.attacks if attack.target in game.battles)
        return replace(with_units(game, moved, march=UNMOVED), phase=self.phase, attacks=attacks)


class InitiativeSet(NewsFact, frozen=True, tag="rome.initiative_set"):
    on_the_map = False

    first: Turn
    from_next_cycle: bool

    def applied_to(self, game: Game) -> Game:
        if self.from_next_cycle:
            return replace(game, first_next_cycle=self.first)
        return replace(game, first=self.first, first_next_cycle=None)


class CycleSet(OpenFact, frozen=True, tag="rome.cycle_set"):
    cycle: int

    def applied_to(self, game: Game) -> Game:
        return replace(game, cycle=self.cycle)


class Noted(RomeFact, frozen=True, tag="rome.noted"):
    text: str

    def applied_to(self, game: Game) -> Game:
        return game


class RulingSet(NewsFact, frozen=True, tag="rome.ruling_set"):
    on_the_map = False

    name: str
    value: bool | int | str | None

    def applied_to(self, game: Game) -> Game:
        return replace(game, rulings=replace(game.rulings, **{self.name: self.value}))
