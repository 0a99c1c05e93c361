"""Who must leave a battle, and where they may go."""

from collections.abc import Iterable, Iterator, Sequence

from senate.kernel.phrases import Refusal
from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.battle.sides import losing_side, third_side, units_of
from senate.rome.facts.war import Retreated
from senate.rome.objections import by_our_ruling, by_the_book
from senate.rome.orders import Group, Post, options_of, rule
from senate.rome.references import ProvinceId, UnitId
from senate.rome.state import Battle, Game


class Retreat(Order, frozen=True, tag="retreat"):
    unit: UnitId
    to: ProvinceId


@rule(Group.WAR, batches=True, post=Post.BATTLES)
def retreat(game: Game, order: Retreat) -> Iterator[Outcome]:
    battle = game.battles.get(game.units[order.unit].province)
    if battle is None or order.unit not in retreats_owed(game, battle):
        yield by_our_ruling("bad_retreat", "lots" if battle and battle.lots_owed else "not_owed", unit=order.unit)
    yield from obstacles(game, order.unit, order.to)
    yield Retreated(order.unit, order.to)


@options_of(Retreat)
def retreats(game: Game, faction: str, units: Sequence[str]) -> Iterator[Retreat]:
    for battle in game.battles.values():
        for unit, ways in retreats_owed(game, battle).items():
            yield from (Retreat(unit, to) for to in ways if unit in units)


def obstacles(game: Game, key: str, to: str) -> Iterator[Refusal]:
    """A retreat crosses one land border or, where that is allowed and there is no way by land, one sea route."""
    here = game.units[key].province
    if to not in game.atlas.neighbours[here]:
        if not (game.rulings.retreat_by_sea and to in game.atlas.overseas[here]):
            yield by_our_ruling("bad_retreat", "far", province=game.province_name(to))
        elif by_land := _safe(game, key, game.atlas.neighbours[here]):
            yield by_our_ruling("bad_retreat", "by_land", provinces=tuple(map(game.province_name, by_land)))
    yield from _dangers(game, key, to)


def refuges(game: Game, unit: str) -> tuple[str, ...]:
    here = game.units[unit].province
    overseas = game.atlas.overseas[here] if game.rulings.retreat_by_sea else ()
    return _safe(game, unit, game.atlas.neighbours[here]) or _safe(game, unit, overseas)


def _safe(game: Game, unit: str, provinces: Iterable[str]) -> tuple[str, ...]:
    return tuple(province for province in provinces if not any(_dangers(game, unit, province)))


def _dangers(game: Game, key: str, to: str) -> Iterator[Refusal]:
    """No enemy may stand there, or have attacked from there in this turn."""
    unit, name = game.units[key], game.province_name(to)
    if game.enemies_in(to, unit.faction):
        yield by_the_book("bad_retreat", "enemy", province=name)
    if any(attack.origin == to and game.are_enemies(attack.faction, unit.faction) for attack in game.attacks):
        yield by_the_book("bad_retreat", "attacked", province=name)
    yield from third_side(game, to, unit.faction)


def retreats_owed(game: Game, battle: Battle) -> dict[str, tuple[str, ...]]:
    """Before play, the unpaid defenders who can leave; once the lots are drawn, all the losers."""
    if battle.pieces is None:
        unpaid = (key for key in units_of(game, battle, "defender") if not game.is_supplied(key))
        return {key: options for key in unpaid if (options := refuges(game, key))}
    if battle.winner is None or battle.lots_owed:
        return {}
    return {key: refuges(game, key) for key in units_of(game, battle, losing_side(battle))}
