"""A Rome position's units and roads, grouped as a map shows them."""

from msgspec import Struct

from senate.kernel.atlas import Line
from senate.rome.state import Game


class Stack(Struct, frozen=True):
    """One faction's units in one province."""

    faction: str
    units: tuple[str, ...]
    roman: bool

    def label(self, most_named: int) -> str:
        return " ".join(self.units) if len(self.units) <= most_named else f"×{len(self.units)}"


def stacks(game: Game, province: str) -> list[Stack]:
    by_faction: dict[str, list[str]] = {}
    for unit in game.garrisons.get(province, ()):
        by_faction.setdefault(game.units[unit].faction, []).append(unit)
    return [Stack(faction, tuple(units), game.is_roman(faction)) for faction, units in by_faction.items()]


def roads(game: Game) -> list[Line]:
    """Between the centres of neighbours that both have one."""
    paved = {key: game.atlas.places[key].position for key, land in game.provinces.items() if land.road}
    return [
        (at, paved[other]) for key, at in paved.items() for other in game.atlas.neighbours[key] if key < other in paved
    ]
