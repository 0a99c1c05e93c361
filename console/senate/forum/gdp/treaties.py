"""Passage, transfers, reparations and vassals, and keeping a new realm off its neighbours' doorstep."""

from senate.forum.diplomacy import both, make_peace, open_war, send_points
from senate.forum.facts import AllianceEnded, FealtySet, PassageSet, PointsSent, Reason
from senate.forum.gdp.settings import rulings_of
from senate.forum.orders import Amount, Dealing, Leave, Send
from senate.forum.policies import Outcomes, Table, impossible, refuse
from senate.forum.purse import debit, earn, pay
from senate.forum.world import World, partners


class Passage(Dealing, frozen=True, tag="passage"):
    """`state` lets `other` through its land."""

    granted: bool = True


class Reparations(Dealing, frozen=True, tag="reparations"):
    points: Amount


class Submit(Dealing, frozen=True, tag="submit"):
    """`state` becomes the vassal of `other`."""


class Release(Dealing, frozen=True, tag="release"):
    """`state` frees its vassal `other`."""


def keep_apart(world: World, cell: str, granted_by: str | None) -> Outcomes:
    """No realm is founded next to another, unless it was granted the land."""
    if granted_by and world.owners.get(cell) == granted_by:
        return
    for neighbour in dict.fromkeys(map(world.owners.get, world.board.atlas.neighbours[cell])):
        if neighbour and neighbour != granted_by:
            yield refuse("too_close", state=world.name(neighbour))


def hostility(table: Table, state: str, other: str) -> Outcomes:
    """A vassal starts no war of its own, though it may defend itself and join its lord's."""
    world = table.world
    lord = world.realms[state].lord
    if other not in world.enemies(state):
        if lord and other not in world.enemies(lord):
            yield refuse("vassal", state=world.name(state))
        if world.realms[other].lord == state:
            yield refuse("own_vassal", state=world.name(other))
    yield from open_war(table, state, other)


def leave(table: Table, order: Leave) -> Outcomes:
    if order.other in table.world.allies(order.state):
        yield AllianceEnded(order.state, order.other)
    else:
        yield impossible("not_allied", **both(table.world, order))


def passage(table: Table, order: Passage) -> Outcomes:
    if order.granted and order.other not in table.world.allies(order.state):
        yield refuse("not_allied", **both(table.world, order))
    yield PassageSet(order.state, order.other, order.granted)


def send(table: Table, order: Send) -> Outcomes:
    if order.other not in table.world.allies(order.state):
        yield refuse("not_allied", **both(table.world, order))
    yield from send_points(table, order, order.points)


def reparations(table: Table, order: Reparations) -> Outcomes:
    """The one transfer that needs no alliance: to an enemy, present or past."""
    world = table.world
    if order.other not in partners((*world.wars, *world.old_foes), order.state):
        yield refuse("never_fought", **both(world, order))
    if rulings_of(world).reparations_lose_half:
        yield from send_points(table, order, order.points)
        return
    yield PointsSent(order.state, order.other, order.points, order.points)
    yield from pay(table, order.state, order.points, Reason.TRANSFER)
    yield from earn(order.other, order.points, Reason.RECEIVED)


def submit(table: Table, order: Submit) -> Outcomes:
    world = table.world
    above: str | None = order.other
    while above and above != order.state:
        above = world.realms[above].lord
    if above:
        yield impossible("own_vassal", state=world.name(order.other))
        return
    if lord := world.realms[order.state].lord:
        yield refuse("has_lord", state=world.name(order.state), other=world.name(lord))
    if order.other in world.enemies(order.state):
        yield from make_peace(table, order.state, order.other)
    yield FealtySet(order.state, order.other, sworn=True)


def release(table: Table, order: Release) -> Outcomes:
    if table.world.realms[order.other].lord == order.state:
        yield FealtySet(order.other, order.state, sworn=False)
    else:
        yield impossible("not_vassal", **both(table.world, order))


def tribute(table: Table, state: str, before: int, after: int) -> Outcomes:
    """Half of the turn's roll and bonus goes to the lord, with no penalty. The vassal keeps the odd point."""
    if lord := table.world.realms[state].lord:
        due = min(after // 2 - before // 2, table.world.fresh(state))
        yield from debit(state, due, Reason.TRIBUTE)
        yield from earn(lord, due, Reason.TRIBUTE)
