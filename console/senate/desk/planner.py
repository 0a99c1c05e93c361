"""The campaign planner: the quickest and the cheapest way for a stack, turn by turn, with fares and supply."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from senate.desk.bill import purchases
from senate.kernel.atlas import Link
from senate.rome.cycle import phases
from senate.rome.facts.base import with_province, with_units
from senate.rome.facts.money import Bought
from senate.rome.movement import Move
from senate.rome.prices import charge
from senate.rome.reach import routes_within_a_turn
from senate.rome.routes import STEPS, STEPS_BY_SEA, STEPS_ON_ROADS
from senate.rome.rulebook import RULEBOOK
from senate.rome.settings import Item
from senate.rome.state import UNMOVED, Game
from senate.rome.supply import is_roman_land, near_provinces, supply_items

Path = tuple[str, ...]


class Stage(Struct, frozen=True):
    """One turn, which is one cycle."""

    cycle: int
    start: str
    path: Path
    """Empty if the stack waits for the next cycle."""
    supply: tuple[Bought, ...] = ()
    fares: tuple[Bought, ...] = ()
    bounty: int = 0
    enemies: tuple[str, ...] = ()
    """Met where the turn ends. The rest of the plan takes it that they are beaten."""

    @property
    def cost(self) -> int:
        return sum(bought.amount for bought in (*self.supply, *self.fares))


class Campaign(Struct, frozen=True):
    stages: tuple[Stage, ...]

    @property
    def cost(self) -> int:
        return sum(stage.cost for stage in self.stages)


class Plans(Struct, frozen=True):
    quickest: Campaign
    cheapest: Campaign
    fighting: Campaign | None = None
    """Through enemies that the other two march round, if that is quicker still."""


class _Effort(NamedTuple):
    battles: int = 0
    """On the way, not at the goal."""
    turns: int = 0
    coins: int = 0
    steps: int = 0


def _by(*fields: str) -> Callable[[tuple[int, ...]], tuple[int, ...]]:
    return itemgetter(*map(_Effort._fields.index, fields))


def stacks(game: Game, units: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The units that can march together, since they stand together."""
    found: dict[tuple[str, str], list[str]] = {}
    for key in units:
        found.setdefault((game.units[key].province, game.units[key].faction), []).append(key)
    return [tuple(stack) for stack in found.values()]


def plan(game: Game, stack: tuple[str, ...], goal: str, payer: str | None = None) -> Plans | None:
    """`None` if no way leads there. With no payer, each legion's commander pays."""
    leader = game.units[stack[0]]
    order = phases(game)
    if order.index(game.phase) > order.index(game.turn_of(leader.faction)):
        game = _next_cycle(game, stack)
    search = _Search(game, stack, goal, payer)
    quickest = search.best(_by("battles", "turns", "coins", "steps"))
    cheapest = search.best(_by("battles", "coins", "turns", "steps"))
    if quickest is None or cheapest is None:
        return None
    first = Campaign(tuple(_played(game, stack, quickest, payer)))
    second = first if cheapest == quickest else Campaign(tuple(_played(game, stack, cheapest, payer)))
    direct = search.best(_by("turns", "battles", "coins", "steps")) or quickest
    fighting = Campaign(tuple(_played(game, stack, direct, payer))) if len(direct) < len(quickest) else None
    return Plans(first, second if second.cost < first.cost else first, fighting)


def fewest_turns(game: Game, start: str, goal: str) -> tuple[Path, ...] | None:
    """For a fresh legion of Rome's, which beats whatever it meets."""
    ways: dict[str, tuple[Path, ...]] = {start: ()}
    reached = [start]
    for here in reached:
        if goal in ways:
            break
        for there, route in routes_within_a_turn(game, here, game.rome, (UNMOVED,)).items():
            if there not in ways:
                ways[there] = (*ways[here], route.path)
                reached.append(there)
    return ways.get(goal)


class _Search:
    """A*, over the provinces where turns end. The first turn is apart: it may be paid for, or partly used."""

    def __init__(self, game: Game, stack: tuple[str, ...], goal: str, payer: str | None) -> None:
        self.game, self.stack, self.goal, self.payer = game, stack, goal, payer
        self.start, self.faction = game.units[stack[0]].province, game.units[stack[0]].faction
        self.legions = tuple(filter(game.is_legion, stack))
        self.near = near_provinces(game, self.faction)
        self._turns: dict[tuple[str, bool], list[tuple[Path, int]]] = {}
        self._fares: dict[int, int] = {}
        self._supplies = {item: self._cost(item, list(self.legions)) for item in (Item.SUPPLY, Item.SUPPLY_FAR)}
        self._hostile = {key for key in game.garrisons if key != goal and game.enemies_in(key, self.faction)}
        self._at_best = _turns_at_best(game, goal)

    def best(self, rank: Callable[[tuple[int, ...]], tuple[int, ...]]) -> tuple[Path, ...] | None:
        queue: list[tuple[tuple[int, ...], _Effort, str, tuple[Path, ...]]] = [((), _Effort(), self.start, ())]
        settled, upkeep = set(), min(self._supplies.values())
        least: dict[str, tuple[int, ...]] = {}
        while queue:
            _, effort, here, turns = heappop(queue)
            if here == self.goal:
                return turns
            if (node := (here, not turns)) in settled:
                continue
            settled.add(node)
            for path, coins in self._turns_from(*node):
                there = path[-1] if path else here
                if (there, False) not in settled and (left := self._at_best.get(there)) is not None:
                    battles, spent = effort.battles + (bool(path) and there in self._hostile), effort.coins + coins
                    steps = effort.steps + len(path)
                    hoped = rank((battles, effort.turns + 1 + left, spent + left * upkeep, steps))
                    if hoped <= least.setdefault(there, hoped):
                        least[there] = hoped
                        heappush(
                            queue, (hoped, _Effort(battles, effort.turns + 1, spent, steps), there, (*turns, path))
                        )
        return None

    def _turns_from(self, here: str, first: bool) -> list[tuple[Path, int]]:
        if (here, first) not in self._turns:
            game = self.game
            marches = {game.units[key].march for key in self.stack} if first else {UNMOVED}
            held_up = first and (here in game.battles or any(march.spent for march in marches))
            routes = {} if held_up else routes_within_a_turn(game, here, self.faction, tuple(marches))
            supply = self._supply(here, first)
            turns = [(route.path, supply + self._fare(route.sea_length)) for route in routes.values()]
            self._turns[here, first] = [*turns, ((), 0)] if first else turns
        return self._turns[here, first]

    def _supply(self, here: str, first: bool) -> int:
        taken = self.game if first else with_province(self.game, here, owner=self.faction)
        item = Item.SUPPLY if here in self.near or is_roman_land(taken, here) else Item.SUPPLY_FAR
        if not first:
            return self._supplies[item]
        return self._cost(item, [key for key in self.legions if not self.game.units[key].supplied])

    def _fare(self, sea_length: int) -> int:
        if sea_length not in self._fares:
            self._fares[sea_length] = self._cost(Item.SEA, list(self.legions), sea_length)
        return self._fares[sea_length]

    def _cost(self, item: Item, legions: list[str], quantity: int = 1) -> int:
        payers = (self.payer or self.game.units[key].commander for key in legions)
        return sum(charge(self.game, item, payer, quantity=quantity).amount for payer in payers)


def _turns_at_best(game: Game, goal: str) -> dict[str, int]:
    """From each province, if no enemy stood in the way and no step of a turn were wasted."""
    whole_turn, atlas = STEPS * STEPS_ON_ROADS, game.atlas
    found: dict[str, int] = {}
    queue = [(0, goal)]
    while queue:
        spent, there = heappop(queue)
        if there not in found:
            found[there] = -(-spent // whole_turn)
            by_land = whole_turn // (STEPS_ON_ROADS if game.provinces[there].road else STEPS)
            for starts, leg in ((atlas.neighbours, by_land), (atlas.overseas, whole_turn // STEPS * STEPS_BY_SEA)):
                for here in starts[there]:
                    if here not in found:
                        heappush(queue, (spent + leg, here))
    return found


def _played(game: Game, stack: tuple[str, ...], turns: tuple[Path, ...], payer: str | None) -> Iterator[Stage]:
    """Plays the turns through the rules, so that every figure is the one that would be charged."""
    faction = game.units[stack[0]].faction
    for path in turns:
        start = game.units[stack[0]].province
        if not path:
            yield Stage(game.cycle, start, ())
        else:
            enemies = tuple(game.enemies_in(path[-1], faction))
            unpaid = tuple(key for key in stack if not game.is_supplied(key))
            supply = tuple(
                charge(game, item, payer or game.units[key].commander, province=start, unit=key)
                for key, item in supply_items(game, unpaid).items()
            )
            game = replace(
                game, units={key: unit for key, unit in game.units.items() if key not in enemies}, battles={}
            )
            move = RULEBOOK.decide(game, Move(stack, path, payer))
            yield Stage(game.cycle, start, path, supply, tuple(purchases(move.facts)), move.payout, enemies)
            game = RULEBOOK.fold(game, move.facts)
        game = _next_cycle(game, stack)


def _next_cycle(game: Game, stack: tuple[str, ...]) -> Game:
    return with_units(replace(game, cycle=game.cycle + 1, battles={}), stack, supplied=False, march=UNMOVED)


def sea_legs(game: Game, start: str, path: Path) -> list[tuple[str, str]]:
    return [leg for leg in pairwise((start, *path)) if game.atlas.link(*leg) is Link.SEA]
