"""Wars declared and ended, alliances, transfers of points and merging, for the games that have diplomacy."""

from typing import Literal

from senate.forum import facts
from senate.forum.facts import Reason
from senate.forum.orders import Ally, Dealing, Declare, Merge, Peace, Send
from senate.forum.policies import Outcomes, Table, impossible, refuse
from senate.forum.purse import debit, earn, forfeit, pay
from senate.forum.war import staked
from senate.forum.world import World
from senate.kernel.phrases import phrase

MOST_ALLIES = 2


def both(world: World, order: Dealing) -> dict[str, str]:
    """The two names, as a refusal's parameters."""
    return {"state": world.name(order.state), "other": world.name(order.other)}


def open_war(table: Table, state: str, other: str) -> Outcomes:
    """An attack is a declaration of war. Nobody attacks an ally."""
    world = table.world
    if other in world.allies(state):
        yield refuse("allied", state=world.name(state), other=world.name(other))
        yield facts.AllianceEnded(state, other)
    if other not in world.enemies(state):
        yield facts.WarDeclared(state, other)


def declare(table: Table, order: Declare) -> Outcomes:
    if order.other in table.world.enemies(order.state):
        yield phrase("forum-refusal-at_war", **both(table.world, order))
    yield from table.policies.hostility(table, order.state, order.other)


def peace(table: Table, order: Peace) -> Outcomes:
    if order.other not in table.world.enemies(order.state):
        yield impossible("not_at_war", **both(table.world, order))
    elif order.offer and not _offered(table.world, "peace", order):
        yield facts.Offered(order.state, order.other, "peace")
    else:
        yield from make_peace(table, order.state, order.other)


def ally(table: Table, order: Ally) -> Outcomes:
    world = table.world
    if order.other in world.allies(order.state):
        yield impossible("allied", **both(world, order))
        return
    for state in (order.state, order.other):
        if len(world.allies(state)) >= MOST_ALLIES:
            yield refuse("too_many_allies", state=world.name(state), limit=MOST_ALLIES)
    at_war = order.other in world.enemies(order.state)
    if at_war:
        yield refuse("at_war", **both(world, order))
    if order.offer and not _offered(world, "alliance", order):
        yield facts.Offered(order.state, order.other, "alliance")
        return
    if at_war:
        yield from make_peace(table, order.state, order.other)
    yield facts.Allied(order.state, order.other)


def send_points(table: Table, order: Dealing, points: int | None) -> Outcomes:
    """Half is lost on the way. With no sum named, this turn's points are all sent."""
    sent = points or table.world.fresh(order.state)
    if isinstance(order, Send) and order.roll_only and not points:
        throw = table.world.throws.get(order.state)
        sent = min(sent, throw.points if throw else 0)
    if not sent:
        yield impossible("penniless", state=table.world.name(order.state))
        return
    yield facts.PointsSent(order.state, order.other, sent, sent // 2)
    yield from pay(table, order.state, sent, Reason.TRANSFER) if points else debit(order.state, sent, Reason.TRANSFER)
    yield from earn(order.other, sent // 2, Reason.RECEIVED)


def merge(table: Table, order: Merge) -> Outcomes:
    """One realm takes over another's land, points, weapons and wars, and still rolls only once a turn."""
    state, heir = order.state, order.other
    for enemy in table.world.enemies(state):
        world = table.world
        if enemy == heir or enemy in world.allies(heir):
            yield from make_peace(table, state, enemy)
        elif enemy not in world.enemies(heir):
            yield facts.WarDeclared(heir, enemy) if (state, enemy) in world.wars else facts.WarDeclared(enemy, heir)
    world = table.world
    yield facts.CellsTaken(heir, tuple(world.holdings[state]), "merger")
    yield from forfeit(table, state, Reason.TRANSFER)
    yield from earn(heir, world.fresh(state), Reason.RECEIVED)
    yield from earn(heir, world.saved(state), Reason.RECEIVED, saved=True)
    for weapon, count in world.realms[state].arsenal.items():
        yield facts.Armed(heir, weapon, count, "gained")
    yield facts.Merged(state, heir)


def make_peace(table: Table, state: str, other: str) -> Outcomes:
    """What either side had staked this turn goes back to it."""
    for one, two in ((state, other), (other, state)):
        yield from earn(one, staked(table.world, one, two), Reason.REFUND)
    yield facts.PeaceMade(state, other)


def _offered(world: World, pact: Literal["alliance", "peace"], order: Dealing) -> bool:
    return any(
        (offer.pact, offer.state, offer.other) == (pact, order.other, order.state) for offer in world.open_offers
    )
