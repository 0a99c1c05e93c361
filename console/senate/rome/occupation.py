"""Taking the enemy province that a unit already stands in."""

from collections.abc import Iterator, Sequence

from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.capture import capture
from senate.rome.objections import by_our_ruling
from senate.rome.open_words import tell_openly
from senate.rome.orders import Group, Post, options_of, rule, unopposed
from senate.rome.readiness import unable_to_march
from senate.rome.references import UnitId
from senate.rome.state import Game

tell_openly("rome-refusal", "nothing_to_occupy")


class Occupy(Order, frozen=True, tag="occupy"):
    unit: UnitId


@rule(Group.WAR, post=Post.MAP)
def occupy(game: Game, order: Occupy) -> Iterator[Outcome]:
    province = game.units[order.unit].province
    yield from unable_to_march(game, order.unit)
    if not on_enemy_land(game, order.unit):
        yield by_our_ruling("nothing_to_occupy", unit=order.unit, province=game.province_name(province))
    yield from capture(game, province, [order.unit])


@options_of(Occupy)
def occupations(game: Game, faction: str, units: Sequence[str]) -> Iterator[Occupy]:
    return (Occupy(unit) for unit in units if on_enemy_land(game, unit) and unopposed(occupy(game, Occupy(unit))))


def on_enemy_land(game: Game, unit: str) -> bool:
    return game.are_enemies(game.units[unit].faction, game.provinces[game.units[unit].province].owner)
