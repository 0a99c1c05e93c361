"""Who must leave a battle, and where they may go."""

from collections.abc import Iterator

from senate.kernel.phrases import Refusal
from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.battle.sides import losing_side, third_side, units_of
from senate.rome.facts.war import Retreated
from senate.rome.objections import by_our_ruling, by_the_book
from senate.rome.orders import Group, rule
from senate.rome.references import ProvinceId, UnitId
from senate.rome.state import Battle, Game


class Retreat(Order, frozen=True, tag="retreat"):
    unit: UnitId
    to: ProvinceId


@rule(Group.WAR, batches=True)
def retreat(game: Game, order: Retreat) -> Iterator[Outcome]:
    battle = game.battles.get(game.units[order.unit].province)
    if battle is None or order.unit not in retreats_owed(game, battle):
        yield by_our_ruling("bad_retreat", "lots" if battle and battle.lots_owed else "not_owed", unit=order.unit)
    yield from obstacles(game, order.unit, order.to)
    yield Retreated(order.unit, order.to)


def obstacles(game: Game, key: str, to: str) -> Iterator[Refusal]:
    """A retreat crosses one land border, to where no enemy stands and none attacked from in this turn."""
    unit, name = game.units[key], game.province_name(to)
    if to not in game.atlas.neighbours[unit.province]:
        yield by_our_ruling("bad_retreat", "far", province=name)
    if game.enemies_in(to, unit.faction):
        yield by_the_book("bad_retreat", "enemy", province=name)
    if any(attack.origin == to and game.are_enemies(attack.faction, unit.faction) for attack in game.attacks):
        yield by_the_book("bad_retreat", "attacked", province=name)
    yield from third_side(game, to, unit.faction)


def refuges(game: Game, unit: str) -> tuple[str, ...]:
    neighbours = game.atlas.neighbours[game.units[unit].province]
    return tuple(province for province in neighbours if not any(obstacles(game, unit, province)))


def retreats_owed(game: Game, battle: Battle) -> dict[str, tuple[str, ...]]:
    """Before play, the unpaid defenders who can leave; once the lots are drawn, all the losers."""
    if battle.pieces is None:
        unpaid = (key for key in units_of(game, battle, "defender") if not game.is_supplied(key))
        return {key: options for key in unpaid if (options := refuges(game, key))}
    if battle.winner is None or battle.lots_owed:
        return {}
    return {key: refuges(game, key) for key in units_of(game, battle, losing_side(battle))}
