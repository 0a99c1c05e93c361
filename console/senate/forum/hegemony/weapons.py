"""Nukes and shields: rolled with 666 and 777, and handed over on a pair from each side."""

import heapq
import math
from typing import Literal

from msgspec.structs import replace

from senate.forum import rolls
from senate.forum.facts import Armed, CellId, PlaceId, StateId
from senate.forum.orders import Dealing, Move
from senate.forum.policies import Outcomes, Table, refuse
from senate.forum.strikes import Warhead, draw_weapon, fire, target_area
from senate.forum.world import Score, World

NUKE = Warhead(50, "waste", "shield")
LUCKY_DIGITS = {"6": "nuke", "7": "shield"}
AT_FOUNDING = 60
AFTER_A_PAIR = 20
FOUR_OF_THEM = 30


class Strike(Move, frozen=True, tag="strike"):
    weapon: Literal["nuke"] = "nuke"
    against: StateId | None = None
    toward: PlaceId | None = None
    cells: tuple[CellId, ...] = ()


class HandOver(Dealing, frozen=True, tag="hand_over"):
    weapon: Literal["nuke", "shield"]


def score(world: World, post: int, founding: bool) -> Score:
    """666 and 777 replace the ordinary value. A realm that is only being founded gets points instead of a weapon."""
    (digit, length), (_, before) = (*rolls.runs(post), ("", 0))[:2]
    if digit not in LUCKY_DIGITS or length < 3:
        return rolls.by_table(world, post)
    if length > 3:
        pattern, points = "quadruple", FOUR_OF_THEM
    else:
        pattern, points = ("double_triple", AFTER_A_PAIR) if before > 1 else ("triple", 0)
    return Score(pattern, AT_FOUNDING) if founding else Score(pattern, points, LUCKY_DIGITS[digit])


def strike(table: Table, order: Strike) -> Outcomes:
    world = table.world
    cells = tuple(dict.fromkeys(order.cells)) or _crater(world, order)
    yield replace(order, cells=cells)
    if cells and not _in_one_place(world, cells):
        yield refuse("scattered")
    yield from fire(table, order.state, order.weapon, NUKE, cells)


def _in_one_place(world: World, cells: tuple[str, ...]) -> bool:
    joined, pending = {cells[0]}, [cells[0]]
    while pending:
        found = {near for near in world.board.adjacent[pending.pop()] if near in cells} - joined
        joined |= found
        pending += found
    return len(joined) == len(cells)


def _crater(world: World, order: Strike) -> tuple[str, ...]:
    """Spreads from the middle of the target over the victim's land, then over neutral land, and spares the rest."""
    cells, middle = target_area(world, order.against, order.toward)
    foreign = [cell for cell in cells if world.owners.get(cell) != order.state]
    if middle is None or not foreign:
        return ()
    board = world.board
    start = board.nearest([cell for cell in foreign if cell in world.owners] or foreign, middle)
    victim = world.owners.get(start)
    crater: list[str] = []
    edge, seen = [(False, 0.0, start)], {start}
    while edge and len(crater) < NUKE.size:
        crater.append(heapq.heappop(edge)[2])
        for near in board.adjacent[crater[-1]]:
            if near not in seen and near not in world.wasteland and world.owners.get(near, victim) == victim:
                seen.add(near)
                heapq.heappush(edge, (near not in world.owners, math.dist(board.positions[near], middle), near))
    return tuple(crater)


def hand_over(table: Table, order: HandOver) -> Outcomes:
    """Both must have rolled a pair this turn. They keep those rolls' points."""
    world = table.world
    for state in (order.state, order.other):
        throw = world.throws.get(state)
        if throw is None or throw.post is None or rolls.runs(throw.post)[0][1] < 2:
            yield refuse("no_pair", state=world.name(state))
    yield from draw_weapon(world, order.state, order.weapon, "given")
    yield Armed(order.other, order.weapon, 1, "gained")
