"""Plunder, by a legion or by barbarians."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from senate.kernel.ledger import BANK
from senate.kernel.phrases import Refusal
from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.facts.army import MarchSet
from senate.rome.facts.land import Plundered
from senate.rome.facts.money import PaidOut
from senate.rome.loyalty import sway
from senate.rome.objections import by_our_ruling, by_the_book
from senate.rome.orders import Group, Post, options_of, rule, unopposed
from senate.rome.readiness import unable_to_act, unable_to_march
from senate.rome.references import UnitId
from senate.rome.settings import Item
from senate.rome.state import STATE, Game

PLUNDER_DIVISOR = 3


class Plunder(Order, frozen=True, tag="plunder"):
    unit: UnitId


@rule(Group.WAR, post=Post.MAP)
def plunder(game: Game, order: Plunder) -> Iterator[Outcome]:
    unit = game.units[order.unit]
    level = min(game.provinces[unit.province].level, game.rulings.lowest_level)
    yield from obstacles(game, unit.province, unit.faction)
    yield Plundered(unit.province, order.unit, unit.faction, level)
    if not game.is_legion(order.unit):
        yield from unable_to_act(game, order.unit)
        return
    yield from unable_to_march(game, order.unit)
    if unit.march.steps:
        yield by_our_ruling("already_moved", unit=order.unit)
    yield MarchSet(order.unit, replace(unit.march, spent=True))
    if amount := loot(game, unit.province):
        yield PaidOut(BANK, unit.commander or STATE, amount, "plunder", unit.province, worth(game, unit.province))
    yield from sway(game, [order.unit], game.rulings.loyalty_plunder, "plunder")


@options_of(Plunder)
def plunderings(game: Game, faction: str, units: Sequence[str]) -> Iterator[Plunder]:
    return (order for order in map(Plunder, units) if unopposed(plunder(game, order)))


def obstacles(game: Game, province: str, faction: str) -> Iterator[Refusal]:
    """What the province itself has against being plundered by a faction in this cycle."""
    land, name = game.provinces[province], game.province_name(province)
    if not game.is_roman(faction):
        taken_from_rome = land.home or (land.capture is not None and land.capture.from_romans)
        if not taken_from_rome or game.is_roman(land.owner) or game.are_enemies(faction, land.owner):
            yield by_the_book("not_plunderable", "barbarians", province=name)
    elif land.capture is None or land.owner != faction:
        yield by_the_book("not_plunderable", province=name)
    elif land.capture.cycle >= game.cycle:
        yield by_the_book("not_plunderable", "early", province=name, cycle=land.capture.cycle + 1)
    elif land.capture.cycle < game.cycle - 1 and game.rulings.plunder_window == "next_cycle":
        yield by_our_ruling("not_plunderable", "late", province=name, cycle=land.capture.cycle + 1)
    if not any(structures(game, province).values()):
        yield by_the_book("nothing_to_plunder", province=name)


def structures(game: Game, province: str) -> dict[Item, int]:
    """How many of each there are to destroy; each level above the lowest counts as one."""
    land = game.provinces[province]
    levels = max(land.level - game.rulings.lowest_level, 0)
    return {Item.LEVEL: levels, Item.ROAD: int(land.road), Item.FORT: int(land.fort)}


def worth(game: Game, province: str) -> int:
    return sum(game.prices[item] * number for item, number in structures(game, province).items())


def loot(game: Game, province: str) -> int:
    return worth(game, province) // PLUNDER_DIVISOR
