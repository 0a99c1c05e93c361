"""Marching and sailing."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

from msgspec import field
from msgspec.structs import replace

from senate.kernel.atlas import Link
from senate.kernel.phrases import Refusal, bad_input
from senate.kernel.records import Fact, Order
from senate.kernel.rulebook import Outcome
from senate.rome.battle.sides import at_war, latecomers, third_side
from senate.rome.capture import capture
from senate.rome.facts.army import Marched
from senate.rome.facts.base import apply
from senate.rome.facts.money import Bought
from senate.rome.judging import accepts
from senate.rome.objections import by_our_ruling, by_the_book
from senate.rome.orders import Group, Post, options_of, rule, unopposed
from senate.rome.prices import charge, usual_account
from senate.rome.readiness import unable_to_march
from senate.rome.references import PayerId, ProvinceId, SenatorId, UnitId, require_distinct
from senate.rome.routes import STEPS as STEPS
from senate.rome.routes import STEPS_BY_SEA as STEPS_BY_SEA
from senate.rome.routes import STEPS_ON_ROADS as STEPS_ON_ROADS
from senate.rome.routes import Route, routes_within_a_turn, stepped
from senate.rome.routes import allowance as allowance
from senate.rome.settings import Item
from senate.rome.state import Attack, Game, March


class Move(Order, frozen=True, tag="move"):
    units: tuple[UnitId, ...]
    path: tuple[ProvinceId, ...]
    by: SenatorId | None = None
    account: PayerId | None = field(default=None, name="for")


@rule(Group.WAR, batches=True, post=Post.MAP)
def move(game: Game, order: Move) -> Iterator[Outcome]:
    require_distinct(order.units)
    factions = {game.units[key].faction for key in order.units}
    if at_war(game, factions, factions):
        raise bad_input("rome-input-enemies-together", units=order.units)
    marches, attacks = [], []
    for key in order.units:
        unit = game.units[key]
        route = (unit.province, *order.path)
        march = reduce(lambda so_far, leg: stepped(game, so_far, *leg), pairwise(route), unit.march)
        yield from unable_to_march(game, key)
        yield from _obstacles(game, unit.faction, route)
        if march.steps > allowance(march):
            yield _too_far(game, key, march, route)
        if game.enemies_in(route[-1], unit.faction):
            attacks.append(Attack(key, unit.faction, route[-2], route[-1]))
            march = replace(march, spent=True)
        marches.append(march)
    marched = Marched(order.units, order.path, tuple(marches), tuple(attacks))
    yield marched
    fares = list(_fares(game, order))
    yield from fares
    if len(payers := {fare.by for fare in fares}) == 1:
        by = payers.pop()
        yield replace(order, by=by, account=order.account or usual_account(game, by))
    yield from _captures(apply(game, marched), order)


@options_of(Move)
def moves(game: Game, faction: str, units: Sequence[str]) -> Iterator[Move]:
    """Units that stand together and have come equally far are listed as one stack. Any of them may go alone."""
    stacks: dict[tuple[str, March], list[str]] = {}
    for key in units:
        if unopposed(unable_to_march(game, key)):
            stacks.setdefault((game.units[key].province, game.units[key].march), []).append(key)
    for stack in map(tuple, stacks.values()):
        yield from (Move(stack, route.path) for route in reachable(game, stack).values())


def reachable(game: Game, units: tuple[str, ...]) -> dict[str, Route]:
    """For units that stand together: the route with the lowest fare, and of those the one that leaves most steps."""
    stack = {(game.units[key].province, game.units[key].faction) for key in units}
    if len(stack) != 1 or any(any(unable_to_march(game, key)) for key in units):
        return {}
    ((start, faction),) = stack
    best = routes_within_a_turn(game, start, faction, tuple({game.units[key].march for key in units}))
    return {province: route for province, route in best.items() if _accepted(game, units, route)}


def _obstacles(game: Game, faction: str, route: tuple[str, ...]) -> Iterator[Refusal]:
    for here, there in pairwise(route):
        link = game.atlas.link(here, there)
        if link in (Link.MOUNTAINS, Link.NONE):
            code = "mountains" if link is Link.MOUNTAINS else "not_adjacent"
            yield by_the_book(code, province=game.province_name(here), other=game.province_name(there))
        yield from third_side(game, there, faction)
    for passed in route[1:-1]:
        if game.enemies_in(passed, faction):
            yield by_the_book("blocked_by_enemy", province=game.province_name(passed))
    yield from latecomers(game, route[-1], faction)


def _too_far(game: Game, unit: str, march: March, route: tuple[str, ...]) -> Refusal:
    if not march.off_road:
        return by_the_book("too_far", "roads", unit=unit, steps=march.steps)
    if any(game.atlas.link(*leg) is Link.SEA for leg in pairwise(route)):
        return by_the_book("too_far", "sea", unit=unit, steps=march.steps)
    if roadless := [province for province in route[1:] if not game.provinces[province].road]:
        return by_the_book("too_far", unit=unit, steps=march.steps, province=game.province_name(roadless[0]))
    return by_our_ruling("too_far", "start", unit=unit, steps=march.steps)


def _fares(game: Game, order: Move) -> Iterator[Bought]:
    for key in filter(game.is_legion, order.units):
        legion = game.units[key]
        for here, there in pairwise((legion.province, *order.path)):
            if game.atlas.link(here, there) is Link.SEA:
                by, length = order.by or legion.commander, game.atlas.overseas[here][there].length
                yield charge(game, Item.SEA, by, order.account, quantity=length, province=there, unit=key)


def _captures(game: Game, order: Move) -> Iterator[Fact]:
    for province in order.path:
        if province not in game.battles:
            facts = list(capture(game, province, order.units))
            game = reduce(apply, facts, game)
            yield from facts


def _accepted(game: Game, units: tuple[str, ...], route: Route) -> bool:
    goal = route.path[-1]
    in_doubt = (
        goal in game.battles or goal in game.shared_provinces or (route.sea_length and game.rulings.enforce_funds)
    )
    return not in_doubt or accepts(game, Move(units, route.path))
