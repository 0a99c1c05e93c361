"""Gifts of land, transfers of rolls, and alliances that take a turn to leave."""

import math

from msgspec.structs import replace

from senate.forum.diplomacy import both, send_points
from senate.forum.facts import AllianceEnded, CellId, CellsTaken, LandGiven, NoticeGiven, PlaceId
from senate.forum.orders import Amount, Dealing, Leave, Send
from senate.forum.policies import Outcomes, Table, impossible, refuse
from senate.forum.world import World, partners
from senate.kernel.phrases import bad_input

GIFT_COOLDOWN = 3


class Gift(Dealing, frozen=True, tag="gift"):
    count: Amount | None = None
    toward: PlaceId | None = None
    cells: tuple[CellId, ...] = ()


def gift(table: Table, order: Gift) -> Outcomes:
    """At most half of the giver's land, and once in three turns between any two realms, whichever way it goes."""
    world = table.world
    held = world.holdings[order.state]
    cells = tuple(dict.fromkeys(order.cells)) or _nearest_cells(world, order)
    if not cells:
        yield impossible("no_cells")
        return
    yield replace(order, cells=cells, count=None)
    if foreign := [cell for cell in cells if world.owners.get(cell) != order.state]:
        yield refuse("not_own", state=world.name(order.state), cells=world.cell_names(foreign))
    if len(cells) > len(held) // 2:
        yield refuse("gift_too_large", limit=len(held) // 2)
    for one, other, turn in world.gifts:
        if {one, other} == {order.state, order.other} and world.turn < turn + GIFT_COOLDOWN:
            yield refuse("gift_too_soon", turn=turn + GIFT_COOLDOWN)
    yield LandGiven(order.state, order.other, len(cells))
    yield CellsTaken(order.other, cells, "gift")


def _nearest_cells(world: World, order: Gift) -> tuple[str, ...]:
    """The giver's cells in the place named, or anywhere, from the receiver's side inward. The capital only by name."""
    if order.count is None and order.toward is None:
        raise bad_input("input-missing-keys", verb="gift", keys=("count",))
    board = world.board
    place = world.cells_of(order.toward) if order.toward else world.holdings[order.state]
    kept = None if order.toward and len(place) == 1 else world.realms[order.state].capital
    own = [cell for cell in place if world.owners.get(cell) == order.state and cell != kept]
    if not own:
        return ()
    edge = board.positions[board.nearest(own, board.centre(world.holdings[order.other] or own))]
    return tuple(sorted(own, key=lambda cell: (math.dist(board.positions[cell], edge), cell))[: order.count])


def send(table: Table, order: Send) -> Outcomes:
    yield from send_points(table, order, order.points)


def leave(table: Table, order: Leave) -> Outcomes:
    world = table.world
    if order.other not in world.allies(order.state):
        yield impossible("not_allied", **both(world, order))
    elif order.other not in partners(world.leaving, order.state):
        yield NoticeGiven(order.state, order.other)


def end_alliances(table: Table) -> Outcomes:
    for state, other in table.world.leaving:
        yield AllianceEnded(state, other)
