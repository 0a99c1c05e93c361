"""The eight weapons: four bought at a military base, four at a research centre."""

import math
from typing import Literal

from msgspec.structs import replace

from senate.forum.diplomacy import both
from senate.forum.facts import Armed, CellId, PlaceId, Reason, StateId
from senate.forum.gdp.buildings import works_name
from senate.forum.orders import Dealing, Move
from senate.forum.policies import Outcomes, Table, refuse
from senate.forum.purse import pay
from senate.forum.strikes import Warhead, draw_weapon, fire, target_area
from senate.forum.world import Works, World

Offensive = Literal["landing", "veterans", "airstrike", "nuke", "thermonuke", "antimatter"]
Weapon = Literal["landing", "veterans", "airstrike", "air_defence", "nuke", "thermonuke", "antimatter", "shield"]

CATALOGUE: dict[Weapon, tuple[int, Works]] = {
    "landing": (45, Works.BASE),
    "veterans": (60, Works.BASE),
    "airstrike": (45, Works.BASE),
    "air_defence": (45, Works.BASE),
    "nuke": (90, Works.LAB),
    "thermonuke": (120, Works.LAB),
    "antimatter": (250, Works.LAB),
    "shield": (105, Works.LAB),
}
WARHEADS: dict[Offensive, Warhead] = {
    "landing": Warhead(5, "capture", "air_defence"),
    "veterans": Warhead(5, "capture", "air_defence", frozenset({Works.PORT, Works.FACTORY, Works.BASE})),
    "airstrike": Warhead(5, "free", "air_defence"),
    "nuke": Warhead(15, "waste", "shield"),
    "thermonuke": Warhead(30, "waste", "shield"),
    "antimatter": Warhead(50, "free", None),
}


class Buy(Move, frozen=True, tag="buy"):
    weapon: Weapon


class Strike(Move, frozen=True, tag="strike"):
    weapon: Offensive
    against: StateId | None = None
    toward: PlaceId | None = None
    cells: tuple[CellId, ...] = ()


class HandOver(Dealing, frozen=True, tag="hand_over"):
    weapon: Weapon


def buy(table: Table, order: Buy) -> Outcomes:
    price, needs = CATALOGUE[order.weapon]
    if not table.world.runs(order.state, needs):
        yield refuse("not_working", state=table.world.name(order.state), what=works_name(needs))
    yield from pay(table, order.state, price, Reason.WEAPON)
    yield Armed(order.state, order.weapon, 1, "gained")


def strike(table: Table, order: Strike) -> Outcomes:
    """A landing takes any cells at all; the other weapons fall on one enemy's."""
    world, warhead = table.world, WARHEADS[order.weapon]
    cells = tuple(dict.fromkeys(order.cells)) or _footprint(world, order, warhead)
    yield replace(order, cells=cells)
    owners = {world.owners.get(cell) for cell in cells}
    if order.state in owners:
        yield refuse("own_cells")
    elif warhead.effect != "capture" and (None in owners or len(owners) > 1):
        yield refuse("one_enemy")
    yield from fire(table, order.state, order.weapon, warhead, cells)


def _footprint(world: World, order: Strike, warhead: Warhead) -> tuple[str, ...]:
    """The cells nearest the middle of the target that have the same owner as that middle."""
    cells, middle = target_area(world, order.against, order.toward)
    foreign = [cell for cell in cells if world.owners.get(cell) != order.state]
    if warhead.effect != "capture":
        foreign = [cell for cell in foreign if cell in world.owners]
    if middle is None or not foreign:
        return ()
    victim = world.owners.get(world.board.nearest(foreign, middle))
    pool = world.holdings[victim] if victim else filter(world.is_neutral, world.board.positions)
    inside, positions = set(foreign), world.board.positions
    ranked = sorted(pool, key=lambda cell: (cell not in inside, math.dist(positions[cell], middle), cell))
    return tuple(ranked[: warhead.size])


def hand_over(table: Table, order: HandOver) -> Outcomes:
    """To an ally only, and the sender pays the weapon's price again."""
    world = table.world
    if order.other not in world.allies(order.state):
        yield refuse("not_allied", **both(world, order))
    if order.weapon == "antimatter":
        yield refuse("antimatter_stays")
    yield from draw_weapon(world, order.state, order.weapon, "given")
    yield from pay(table, order.state, CATALOGUE[order.weapon][0], Reason.WEAPON)
    yield Armed(order.other, order.weapon, 1, "gained")
