"""Ports, factories, military bases and research centres. None can be moved, and a port can't be got rid of."""

from collections.abc import Iterable

from msgspec.structs import replace

from senate.forum.facts import Built, Mothballed, PlaceId, Razed, Reason, Upgraded
from senate.forum.gdp.settings import rulings_of
from senate.forum.orders import Move
from senate.forum.policies import Outcomes, Seafaring, Table, impossible, refuse
from senate.forum.purse import earn, pay
from senate.forum.world import Building, Works, World
from senate.kernel.phrases import Phrase, phrase

PORT_PRICE = 15
LAB_PRICE = 40
PRICE_STEP = 5
PLAIN_UPGRADES = 3
MOST_UPGRADES = 6
ZONE_PRICE = 3


class Build(Move, frozen=True, tag="build"):
    what: Works
    at: PlaceId | None = None


class Upgrade(Move, frozen=True, tag="upgrade"):
    at: PlaceId | None = None


class Disposal(Move, frozen=True):
    what: Works
    at: PlaceId | None = None


class Sell(Disposal, frozen=True, tag="sell"):
    pass


class Mothball(Disposal, frozen=True, tag="mothball"):
    pass


class Reopen(Disposal, frozen=True, tag="reopen"):
    pass


class Demolish(Disposal, frozen=True, tag="demolish"):
    pass


def works_name(kind: Works) -> Phrase:
    return phrase(f"forum-works-{kind}")


def build(table: Table, order: Build) -> Outcomes:
    world, state, what = table.world, order.state, order.what
    cells = world.cells_of(order.at) if order.at else world.holdings[state]
    vacant = [cell for cell in cells if world.building(cell, what) is None]
    if not vacant:
        yield impossible("built_already", what=works_name(what))
        return
    lawful = [cell for cell in vacant if next(_site_checks(world, state, what, cell), None) is None]
    choice = [cell for cell in lawful if cell in world.owners] or lawful or vacant
    bare = [cell for cell in choice if cell not in world.buildings]
    cell = world.board.nearest(bare or choice, world.board.centre(cells))
    price = price_of(world, state, what)
    yield replace(order, at=cell)
    yield from _site_checks(world, state, what, cell)
    yield from pay(table, state, price, Reason.BUILDING)
    yield Built(state, cell, what, price)


def price_of(world: World, state: str, what: Works) -> int:
    rulings = rulings_of(world)
    if what is not Works.FACTORY:
        return {Works.PORT: PORT_PRICE, Works.BASE: rulings.base_price, Works.LAB: LAB_PRICE}[what]
    earlier = {
        "own_builds": world.realms[state].factories_built,
        "factories_held": len(world.sites(state, what)),
        "all_builds": sum(realm.factories_built for realm in world.realms.values()),
    }
    return PRICE_STEP * (earlier[rulings.factory_price_by] + 1)


def _site_checks(world: World, state: str, what: Works, cell: str) -> Outcomes:
    """A realm builds on its own land. Once it has a port, it may also build the far one on a neutral coast."""
    far_port = what is Works.PORT and world.is_neutral(cell) and bool(world.sites(state, Works.PORT))
    if world.owners.get(cell) != state and not far_port:
        yield refuse("not_own", state=world.name(state), cells=world.cell_names([cell]))
    if what is Works.PORT and cell not in world.board.shores:
        yield refuse("inland", cells=world.cell_names([cell]))


def upgrade(table: Table, order: Upgrade) -> Outcomes:
    """With no factory named, the one whose next upgrade is cheapest."""
    world = table.world
    factories = _sites(world, order.state, Works.FACTORY, order.at)
    if not factories:
        yield impossible("no_building", state=world.name(order.state), what=works_name(Works.FACTORY))
        return
    limit = MOST_UPGRADES if world.runs(order.state, Works.LAB) else PLAIN_UPGRADES
    prices = {cell: _upgrade_price(world, factory.upgrades + 1) for cell, factory in factories.items()}
    cell = min(
        factories, key=lambda cell: (factories[cell].upgrades >= limit, factories[cell].mothballed, prices[cell])
    )
    yield replace(order, at=cell)
    if factories[cell].upgrades >= limit:
        yield refuse("upgrade_limit", limit=limit)
    yield from pay(table, order.state, prices[cell], Reason.BUILDING)
    yield Upgraded(order.state, cell, factories[cell].upgrades + 1, prices[cell])


def _upgrade_price(world: World, level: int) -> int:
    if level <= PLAIN_UPGRADES:
        return PRICE_STEP * level
    return rulings_of(world).fourth_upgrade_price + PRICE_STEP * (level - PLAIN_UPGRADES - 1)


def dispose(table: Table, order: Disposal) -> Outcomes:
    """Sells a building for half of all that it cost, pulls it down, or stops or restarts it for nothing."""
    world, state, what = table.world, order.state, order.what
    sites = _sites(world, state, what, order.at)
    if isinstance(order, Mothball | Reopen):
        sites = {cell: building for cell, building in sites.items() if building.mothballed == isinstance(order, Reopen)}
    if len(sites) != 1:
        yield impossible("which_building" if sites else "no_building", state=world.name(state), what=works_name(what))
        return
    ((cell, building),) = sites.items()
    yield replace(order, at=cell)
    if what is Works.PORT:
        yield refuse("port_stays")
    if isinstance(order, Mothball | Reopen):
        yield Mothballed(state, cell, what, idle=isinstance(order, Mothball))
    elif isinstance(order, Sell):
        yield Razed(state, cell, what, "sold")
        yield from earn(state, building.invested // 2, Reason.SALE, saved=True)
    else:
        yield Razed(state, cell, what, "destroyed")


def _sites(world: World, state: str, what: Works, place: str | None) -> dict[str, Building]:
    sites = world.sites(state, what)
    within = set(world.cells_of(place)) if place else sites.keys()
    return {cell: building for cell, building in sites.items() if cell in within}


def factory_output(world: World, state: str, _: int) -> int:
    return sum(1 + factory.upgrades for factory in world.sites(state, Works.FACTORY).values() if not factory.mothballed)


def price_in_war(world: World, cell: str) -> int:
    """A base's zone is its own cell and its owner's cells next to it. Zones don't stack."""
    owner = world.owners.get(cell)
    around = (cell, *world.board.atlas.neighbours[cell])
    guarded = owner and any(world.owners.get(near) == owner and _works(world, near, Works.BASE) for near in around)
    return ZONE_PRICE if guarded else 1


def _works(world: World, cell: str, kind: Works) -> bool:
    building = world.building(cell, kind) if cell in world.buildings else None
    return building is not None and not building.mothballed


def _waters(world: World, cell: str) -> Iterable[str]:
    return ("ports",) if _works(world, cell, Works.PORT) else ()


def _harbours(world: World, _: str) -> Iterable[str]:
    return (cell for cell in world.buildings if _works(world, cell, Works.PORT))


PORT_TO_PORT = Seafaring(_waters, _harbours)
