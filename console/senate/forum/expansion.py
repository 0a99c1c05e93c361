"""Taking neutral land, a point a cell."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from senate.forum.advance import COMPASS, Advance
from senate.forum.corridors import is_neck
from senate.forum.facts import CellsTaken, Reason
from senate.forum.orders import Expand
from senate.forum.policies import Outcomes, Table, impossible, refuse
from senate.forum.purse import land_budget, pay_for_land
from senate.forum.world import World
from senate.kernel.phrases import phrase
from senate.kernel.records import LARGEST_NUMBER


def expand(table: Table, order: Expand) -> Outcomes:
    world, state = table.world, order.state
    budget = land_budget(table, state, savings=order.savings or order.count is not None)
    advance = Advance(table, state, world.is_neutral, LARGEST_NUMBER)
    cells = [cell for cell in dict.fromkeys(order.cells) if world.owners.get(cell) != state]
    named = order.cells or (world.cells_of(order.toward) if order.toward and order.only else ())
    if named and not (order.count or cells) and not any(map(world.is_neutral, named)):
        yield impossible("none_left")
        return
    yield from _listed_checks(world, cells, advance.take_listed(cells))
    if not order.cells or (order.count or 0) > len(cells):
        listed = len(advance.cells)
        advance.budget = LARGEST_NUMBER if order.override and order.count else max(0, budget - listed - advance.tolls)
        yield from _fill(table, order, advance)
        cells += advance.cells[listed:]
    if not cells:
        yield impossible("nothing_to_take" if budget else "penniless", state=world.name(state))
        return
    # The log keeps the very cells, so that amending an earlier entry can't quietly redraw a posted map.
    taken = tuple(dict.fromkeys(cells))
    yield replace(order, cells=taken, count=None, only=False)
    if advance.tolls:
        yield phrase("forum-remark-crossing", toll=advance.tolls)
    yield from pay_for_land(table, state, advance.tolls, Reason.CROSSING)
    yield from pay_for_land(table, state, len(cells), Reason.LAND)
    yield CellsTaken(state, taken, "expansion")
    yield from corridor_warning(table, world.holdings[state], cells)


def _listed_checks(world: World, cells: list[str], out_of_reach: list[str]) -> Outcomes:
    if wasted := [cell for cell in cells if cell in world.wasteland]:
        yield refuse("wasteland", cells=world.cell_names(wasted))
    if owned := [cell for cell in cells if cell in world.owners]:
        yield refuse("not_neutral", cells=world.cell_names(owned))
    if out_of_reach:
        yield refuse("no_access", cells=world.cell_names(out_of_reach))


def _fill(table: Table, order: Expand, advance: Advance) -> Outcomes:
    world = table.world
    aim = world.cells_of(order.toward) if order.toward else ()
    reached = advance.fill(order.count, aim, order.heading, by_sea=order.by_sea, only=order.only)
    if not advance.cells:
        return
    if order.toward and not reached:
        yield refuse("no_way", place=world.place_name(order.toward))
    elif order.toward and order.toward in world.board.landmarks and len(aim) > 1 and _spills_over(advance, aim):
        yield phrase("forum-remark-overflow", place=world.place_name(order.toward))
    elif order.heading and not order.toward and not _heads(world, order, advance.cells):
        yield phrase("forum-remark-other-way")
    if order.count and len(advance.cells) < order.count:
        yield phrase("forum-remark-fewer", asked=order.count, taken=len(advance.cells))


def _heads(world: World, order: Expand, cells: list[str]) -> bool:
    """Whether the cells lie, on the whole, the way that was asked."""
    assert order.heading
    (dx, dy), (x, y) = COMPASS[order.heading], world.board.centre(cells)
    from_x, from_y = world.board.centre(world.holdings[order.state])
    return (x - from_x) * dx + (y - from_y) * dy > 0


def _spills_over(advance: Advance, aim: tuple[str, ...]) -> bool:
    """Whether the advance has got to its aim and found too little left there."""
    arrived = not advance.reach.footholds.isdisjoint(aim)
    return (
        arrived and advance.cells[-1] not in aim and not any(map(advance.is_open, advance.reach.free.intersection(aim)))
    )


def corridor_warning(table: Table, home: Iterable[str], cells: Sequence[str]) -> Outcomes:
    """Only where there was neutral land to widen it with."""
    world = table.world
    if table.policies.corridor > 1:
        held = {*home, *cells}
        roomy = (cell for cell in cells if any(map(world.is_neutral, world.atlas.neighbours[cell])))
        if thin := [cell for cell in roomy if is_neck(world.atlas, held, cell)]:
            yield phrase("forum-remark-corridor", cells=world.cell_names(thin[:5]))
