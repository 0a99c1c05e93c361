"""A Roman faction's turn: it drives off invaders, retakes and guards its land, and then expands if it may."""

from collections import Counter
from collections.abc import Iterator, Sequence

from senate.kernel.records import Order
from senate.players.attacks import CLEAR_LEAD, assault
from senate.players.curia import Position, army_of, treasury
from senate.players.outlook import ALARM_STEPS, distances, legs
from senate.rome.battle.checkers import UNITS_ON_FULL_BOARD
from senate.rome.movement import Move, reachable
from senate.rome.occupation import Occupy
from senate.rome.options import options
from senate.rome.prices import charge
from senate.rome.readiness import unable_to_march
from senate.rome.routes import STEPS, Route
from senate.rome.settings import Item
from senate.rome.state import AEDILE, STATE, Game, March

FAR = 10**6


class Campaign:
    """Like the Senate's functions, it reads the position afresh after each order."""

    def __init__(self, now: Position, faction: str, *, expands: bool) -> None:
        self._now, self._faction, self._expands = now, faction, expands
        self._free = [key for key in army_of(self.game, faction) if not any(unable_to_march(self.game, key))]
        self._routes: dict[tuple[str, March], dict[str, Route]] = {}

    @property
    def game(self) -> Game:
        return self._now()

    def orders(self) -> Iterator[Order]:
        for unit in self._free:
            if self._is_lost(self.game.units[unit].province) or self._expands:
                yield from options(self.game, self._faction, Occupy, [unit])
        held = [key for key, land in self.game.provinces.items() if land.owner == self._faction or land.home]
        border = distances(self.game, held, lambda _: True, ALARM_STEPS)
        yield from self._attack([key for key, steps in border.items() if not steps], lead=0)
        yield from self._retake()
        yield from self._hold_the_capital()
        if self._expands:
            yield from self._attack(list(border), CLEAR_LEAD)
        yield from self._guard()
        yield from self._advance()

    def _attack(self, provinces: Sequence[str], lead: int) -> Iterator[Order]:
        for province in sorted(provinces, key=lambda key: not self.game.provinces[key].home):
            game = self.game
            if not game.enemies_in(province, self._faction) or province in game.battles:
                continue
            routes = {unit: route for unit in self._free if (route := self._ways(unit).get(province))}
            found = assault(game, self._faction, province, {unit: one.path for unit, one in routes.items()}, lead)
            if found and self._can_pay([(unit, routes[unit]) for move in found.moves for unit in move.units]):
                for move in found.moves:
                    yield self._march(move.units, routes[move.units[0]])

    def _retake(self) -> Iterator[Order]:
        for province in list(filter(self._is_lost, self.game.provinces)):
            if self._is_lost(province) and self._is_open(province):
                yield from self._send(province, 1)

    def _hold_the_capital(self) -> Iterator[Order]:
        """The first home province keeps a legion while any enemy is within a march of it."""
        game = self.game
        capital = next(filter(self._is_home, game.provinces), None)
        near = distances(game, [capital], lambda _: True, STEPS) if capital else {}
        if capital and any(game.enemies_in(key, self._faction) for key in near):
            yield from self._man(capital, 1)

    def _guard(self) -> Iterator[Order]:
        """As many legions as there are enemies next door. In a war of conquest, only home provinces get any."""
        for province, foes in self._danger().most_common():
            if self._is_home(province) or not self._expands:
                yield from self._man(province, min(foes, UNITS_ON_FULL_BOARD))

    def _man(self, province: str, legions: int) -> Iterator[Order]:
        if self.game.provinces[province].owner == self._faction and self._is_open(province):
            there = [key for key in self.game.garrisons.get(province, ()) if self.game.is_supplied(key)]
            there.sort(key=self._free.__contains__)
            self._free = [unit for unit in self._free if unit not in there[:legions]]
            yield from self._send(province, legions - len(there))

    def _advance(self) -> Iterator[Order]:
        """Each stack makes for lost land or, in a war of conquest, takes one province, unless outnumbered there."""
        danger = self._danger()
        for camp, march in dict.fromkeys(map(self._stack_of, self._free)):
            game = self.game
            party = [unit for unit in self._free if self._stack_of(unit) == (camp, march)]
            goals = [key for key in game.provinces if self._is_lost(key) or (self._expands and self._is_foreign(key))]
            field = distances(game, goals or filter(self._is_home, game.provinces), lambda _: True)
            ways = {
                end: route
                for end, route in self._ways(party[0]).items()
                if self._is_open(end) and danger[end] <= len(party) and field.get(end, FAR) < field.get(camp, FAR)
                if self._can_pay([(unit, route) for unit in party])
            }
            if ways:
                end = min(ways, key=lambda key: (field[key], ways[key].sea_length, -game.provinces[key].level))
                yield self._march(party, ways[end])

    def _send(self, province: str, legions: int) -> Iterator[Order]:
        for _ in range(legions):
            ways = {unit: route for unit in self._free if (route := self._ways(unit).get(province))}
            unit = min(ways, key=lambda key: (ways[key].sea_length, len(ways[key].path)), default=None)
            if unit and self._can_pay([(unit, ways[unit])]):
                yield self._march([unit], ways[unit])

    def _ways(self, unit: str) -> dict[str, Route]:
        """Those that conquer nothing before their last province, nor there in time of peace."""
        stack = self._stack_of(unit)
        if stack not in self._routes:
            self._routes[stack] = reachable(self.game, (unit,))
        return {
            end: route
            for end, route in self._routes[stack].items()
            if not any(map(self._is_foreign, route.path[:-1] if self._expands else route.path))
        }

    def _stack_of(self, unit: str) -> tuple[str, March]:
        return self.game.units[unit].province, self.game.units[unit].march

    def _march(self, units: Sequence[str], route: Route) -> Move:
        self._free = [unit for unit in self._free if unit not in units]
        return Move(tuple(units), route.path, *self._payer(units[0]))

    def _payer(self, unit: str) -> tuple[str | None, str | None]:
        """The treasury pays Rome's fares while it has the money."""
        game = self.game
        if self._faction == game.rome and treasury(game) >= game.prices[Item.SEA]:
            return game.holders(AEDILE)[0], STATE
        return game.units[unit].commander, game.units[unit].commander

    def _can_pay(self, voyages: Sequence[tuple[str, Route]]) -> bool:
        fares: Counter[str] = Counter()
        for unit, route in voyages:
            fare = charge(self.game, Item.SEA, *self._payer(unit), quantity=route.sea_length)
            fares[fare.source] += fare.amount
        return all(fare <= max(self.game.balances.get(account, 0), 0) for account, fare in fares.items())

    def _danger(self) -> Counter[str]:
        game = self.game
        foes = (unit for unit in game.units.values() if game.are_enemies(self._faction, unit.faction))
        return Counter(other for unit in foes for other, _ in legs(game, unit.province))

    def _is_open(self, province: str) -> bool:
        return province not in self.game.battles and not self.game.enemies_in(province, self._faction)

    def _is_home(self, province: str) -> bool:
        return self.game.provinces[province].home

    def _is_lost(self, province: str) -> bool:
        game = self.game
        land = game.provinces[province]
        was_ours = land.home or bool(land.capture and land.capture.from_romans)
        return was_ours and game.are_enemies(self._faction, land.owner)

    def _is_foreign(self, province: str) -> bool:
        game = self.game
        return game.are_enemies(self._faction, game.provinces[province].owner) and not self._is_lost(province)
