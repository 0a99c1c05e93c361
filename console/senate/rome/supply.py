"""Paying legions for the cycle."""

from collections.abc import Iterator, Sequence

from msgspec import field
from msgspec.structs import replace

from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.facts.army import Supplied
from senate.rome.objections import by_our_ruling, by_the_book
from senate.rome.orders import Group, Post, options_of, rule
from senate.rome.prices import buyers, charge, usual_account
from senate.rome.references import PayerId, SenatorId, UnitId, require_legions
from senate.rome.settings import Item
from senate.rome.state import Game


class Supply(Order, frozen=True, tag="supply"):
    units: tuple[UnitId, ...]
    by: SenatorId
    account: PayerId | None = field(default=None, name="for")


@rule(Group.ECONOMY, batches=True, post=Post.TILL)
def supply(game: Game, order: Supply) -> Iterator[Outcome]:
    """Anyone may pay for a legion, once a cycle and not while it fights."""
    require_legions(game, order.units)
    yield replace(order, account=order.account or usual_account(game, order.by))
    yield Supplied(order.units, order.by)
    items = supply_items(game, order.units)
    for key in order.units:
        legion = game.units[key]
        if legion.province in game.battles:
            yield by_our_ruling("in_battle", "supply", unit=key, province=game.province_name(legion.province))
        if legion.supplied:
            yield by_the_book("already_supplied", unit=key)
        yield charge(game, items[key], order.by, order.account, province=legion.province, unit=key)


@options_of(Supply)
def supplies(game: Game, faction: str, units: Sequence[str]) -> Iterator[Supply]:
    """Each legion alone. Any of them may be paid together."""
    return (Supply((key,), by) for by in buyers(game) for key in units if _awaits_pay(game, key))


def is_roman_land(game: Game, province: str) -> bool:
    land = game.provinces[province]
    return (land.home or game.rulings.roman_land == "held") and game.is_roman(land.owner)


def near_provinces(game: Game, faction: str) -> set[str]:
    """Where a faction's legions are fed at the lower price: Roman land, and what a road links to it."""

    def carries_supplies(province: str) -> bool:
        return game.provinces[province].road and not game.enemies_in(province, faction)

    roman_land = [province for province in game.provinces if is_roman_land(game, province)]
    return {*roman_land, *game.atlas.spread(filter(carries_supplies, roman_land), carries_supplies)}


def supply_items(game: Game, units: tuple[str, ...]) -> dict[str, Item]:
    """Which of the two supply prices each legion costs where it stands."""
    legions = {key: game.units[key] for key in units}
    near = {faction: near_provinces(game, faction) for faction in {legion.faction for legion in legions.values()}}
    return {
        key: Item.SUPPLY if legion.province in near[legion.faction] else Item.SUPPLY_FAR
        for key, legion in legions.items()
    }


def payable(game: Game) -> tuple[str, ...]:
    """Rome's own unpaid legions that can still be paid."""
    return tuple(key for key, unit in game.units.items() if unit.faction == game.rome and _awaits_pay(game, key))


def _awaits_pay(game: Game, unit: str) -> bool:
    return not game.is_supplied(unit) and game.units[unit].province not in game.battles
