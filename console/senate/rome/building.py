"""Levels, roads and forts."""

from collections.abc import Iterator, Sequence

from msgspec import field
from msgspec.structs import replace

from senate.kernel.phrases import Refusal
from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.cycle import only_in
from senate.rome.facts.land import Built, Structure
from senate.rome.objections import by_our_ruling, by_the_book
from senate.rome.orders import Group, Post, options_of, rule, unopposed
from senate.rome.prices import buyers, charge, usual_account
from senate.rome.references import PayerId, ProvinceId, SenatorId
from senate.rome.settings import Item
from senate.rome.state import Game, Phase

STRUCTURES: tuple[Structure, ...] = ("level", "road", "fort")


class Build(Order, frozen=True, tag="build"):
    what: Structure
    province: ProvinceId
    by: SenatorId
    account: PayerId | None = field(default=None, name="for")


@rule(Group.ECONOMY, batches=True, post=Post.TILL)
def build(game: Game, order: Build) -> Iterator[Outcome]:
    """One structure a province an economic turn, on land that Rome holds."""
    yield replace(order, account=order.account or usual_account(game, order.by))
    yield from only_in(game, Phase.ECONOMY)
    yield from obstacles(game, order.province, order.what)
    yield Built(order.province, order.what, game.provinces[order.province].level + (order.what == "level"))
    yield charge(game, Item(order.what), order.by, order.account, province=order.province)


@options_of(Build)
def buildings(game: Game, faction: str, units: Sequence[str]) -> Iterator[Build]:
    if faction == game.rome and unopposed(only_in(game, Phase.ECONOMY)):
        held = (key for key, land in game.provinces.items() if land.owner == faction)
        sites = [(what, key) for key in held for what in buildable(game, key)]
        yield from (Build(what, province, by) for by in buyers(game) for what, province in sites)


def obstacles(game: Game, province: str, what: Structure) -> Iterator[Refusal]:
    """What the province itself has against a structure, whoever builds it and whenever."""
    land, name, highest = game.provinces[province], game.province_name(province), game.rulings.max_level
    if land.built:
        yield by_the_book("already_built", province=name)
    yield from held_by_rome(game, province)
    if (what == "road" and land.road) or (what == "fort" and land.fort):
        yield by_our_ruling("already_has", province=name, what=what)
    if what == "level" and highest is not None and land.level >= highest:
        yield by_our_ruling("max_level", province=name, level=highest)


def buildable(game: Game, province: str) -> tuple[Structure, ...]:
    return tuple(what for what in STRUCTURES if not any(obstacles(game, province, what)))


def held_by_rome(game: Game, province: str) -> Iterator[Refusal]:
    if game.provinces[province].owner != game.rome:
        yield by_our_ruling("not_owner", province=game.province_name(province))
