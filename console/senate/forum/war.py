"""War: both sides stake points, and the higher stake spends the difference on the other's cells."""

from msgspec.structs import replace

from senate.forum.advance import Advance
from senate.forum.expansion import corridor_warning
from senate.forum.facts import CellsTaken, Fought, Reason, Staked
from senate.forum.orders import Attack
from senate.forum.policies import Outcomes, Table, impossible
from senate.forum.purse import land_budget, pay_for_land
from senate.forum.world import World
from senate.kernel.phrases import phrase


def attack(table: Table, order: Attack) -> Outcomes:
    world, state, against = table.world, order.state, order.against
    budget = land_budget(table, state, savings=order.savings or order.points is not None)
    points = order.points if order.points and order.override else min(order.points or budget, budget)
    if not points:
        yield impossible("penniless", state=world.name(state))
        return
    yield replace(order, points=points)
    if points < (order.points or 0):
        yield phrase("forum-remark-smaller-stake", asked=order.points or 0, staked=points)
    yield from table.policies.hostility(table, state, against)
    if not _advance(table, state, against, 0).has_access():
        yield phrase("forum-remark-no-front", state=world.name(against))
    yield from pay_for_land(table, state, points, Reason.STAKE)
    yield Staked(state, against, points, order.toward, order.cells, order.only, order.by_sea)


def staked(world: World, state: str, against: str) -> int:
    return sum(stake.points for stake in world.stakes if (stake.state, stake.against) == (state, against))


def fight_wars(table: Table) -> Outcomes:
    """In the order in which each war's first stake was posted. Both stakes are spent whatever comes of it."""
    while table.world.stakes:
        world = table.world
        winner, loser = world.stakes[0].state, world.stakes[0].against
        if staked(world, winner, loser) < staked(world, loser, winner):
            winner, loser = loser, winner
        stake, counter = staked(world, winner, loser), staked(world, loser, winner)
        cells = _spoils(table, winner, loser, stake - counter)
        yield Fought(winner, loser, stake, counter, len(cells))
        if cells:
            yield CellsTaken(winner, cells, "war")
            yield from corridor_warning(table, world.holdings[winner], cells)


def _spoils(table: Table, winner: str, loser: str, margin: int) -> tuple[str, ...]:
    world = table.world
    stakes = [stake for stake in world.stakes if (stake.state, stake.against) == (winner, loser)]
    advance = _advance(table, winner, loser, margin)
    advance.take_listed(cell for stake in stakes for cell in stake.cells)
    if not any(stake.only for stake in stakes):
        toward = next((stake.toward for stake in stakes if stake.toward), None)
        aim = world.cells_of(toward) if toward else ()
        advance.fill(None, aim, by_sea=any(stake.by_sea for stake in stakes))
    return tuple(advance.cells)


def _advance(table: Table, state: str, against: str, budget: int) -> Advance:
    owners = table.world.owners
    return Advance(table, state, lambda cell: owners.get(cell) == against, budget)
