"""A power's units: which are still free in this turn, and where they can go."""

from collections.abc import Sequence

from senate.players.outlook import Outlook, distances
from senate.players.table import Table
from senate.rome.movement import Move
from senate.rome.options import options
from senate.rome.state import UNMOVED, Game

Path = tuple[str, ...]


class Army:
    def __init__(self, table: Table, outlook: Outlook) -> None:
        self.table, self.outlook, self.temper = table, outlook, outlook.temper
        self.army = [key for key, unit in self.game.units.items() if unit.faction == outlook.faction]
        self.free = [
            key
            for key in self.army
            if self.game.units[key].march == UNMOVED and self.game.units[key].province not in self.game.battles
        ]
        self._paths: dict[str, dict[str, Path]] = {}

    @property
    def game(self) -> Game:
        return self.table.game

    def _legal_paths(self, unit: str) -> dict[str, Path]:
        start = self.game.units[unit].province
        if start not in self._paths:
            listed = options(self.game, self.outlook.faction, Move, [unit])
            self._paths[start] = {move.path[-1]: move.path for move in listed}
        return self._paths[start]

    def _ways(self, unit: str) -> dict[str, Path]:
        """By where each ends, the legal marches that leave its neighbours in peace on the way."""
        may_enter, game = self.outlook.may_enter, self.game
        return {
            end: path for end, path in self._legal_paths(unit).items() if all(may_enter(game, key) for key in path[:-1])
        }

    def _open_ways(self, unit: str, trespass: bool = False) -> list[Path]:
        """Those that end in no battle."""
        game, outlook = self.game, self.outlook
        return [
            path
            for end, path in (self._legal_paths(unit) if trespass else self._ways(unit)).items()
            if end not in game.battles and not game.enemies_in(end, outlook.faction)
            if trespass or outlook.may_enter(game, end)
        ]

    def _stacks(self) -> list[list[str]]:
        stacks: dict[str, list[str]] = {}
        for unit in self.free:
            stacks.setdefault(self.game.units[unit].province, []).append(unit)
        return list(stacks.values())

    def _engage(self, units: Sequence[str]) -> None:
        self.free = [unit for unit in self.free if unit not in units]

    def _surroundings(self, camps: Sequence[str] = ()) -> dict[str, int]:
        """The friendly land that its free units can roam, and all that borders it, nearest first."""
        game, camps = self.game, camps or [self.game.units[unit].province for unit in self.free]
        return distances(game, camps, lambda key: self.outlook.is_friendly(game, key))

    def _field(self, goal: str) -> tuple[dict[str, int], bool]:
        """Steps to a province, and whether that is through a neighbour's land, as invaders go with no other way."""
        game = self.game
        field = distances(game, [goal], lambda key: self.outlook.may_enter(game, key))
        if self.temper != "invading" or any(game.units[unit].province in field for unit in self.army):
            return field, False
        return distances(game, [goal], self._is_clear), True

    def _is_clear(self, province: str) -> bool:
        """Of the units of any neighbour with whom it has no quarrel."""
        units = self.game.enemies_in(province, self.outlook.faction)
        return all(self.game.units[key].faction in self.outlook.foes for key in units)
