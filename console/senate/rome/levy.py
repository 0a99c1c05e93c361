"""Raising legions, and the organisers' placing of any unit."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec import field
from msgspec.structs import replace

from senate.kernel.names import fold
from senate.kernel.phrases import Refusal
from senate.kernel.records import NewId, Order, ShortText
from senate.kernel.rulebook import Outcome
from senate.rome.battle.sides import latecomers
from senate.rome.building import held_by_rome
from senate.rome.cycle import only_in
from senate.rome.facts.army import LegionRaised, Mustered
from senate.rome.objections import by_the_book
from senate.rome.orders import Group, Post, options_of, rule, unopposed
from senate.rome.prices import charge, usual_account
from senate.rome.references import FactionId, PayerId, ProvinceId, SenatorId, require_unused
from senate.rome.senators import give_command
from senate.rome.settings import Item
from senate.rome.state import AEDILE, Game, Phase

_NUMERALS = (
    *((1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L")),
    *((40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)


class Raise(Order, frozen=True, tag="raise"):
    province: ProvinceId
    by: SenatorId
    account: PayerId | None = field(default=None, name="for")
    unit: NewId | None = None
    commander: SenatorId | None = None
    name: ShortText | None = None


class Muster(Order, frozen=True, tag="muster"):
    by_hand = True

    faction: FactionId
    province: ProvinceId
    unit: NewId | None = None
    name: ShortText | None = None


@rule(Group.ECONOMY, batches=True, post=Post.TILL)
def raise_legion(game: Game, order: Raise) -> Iterator[Outcome]:
    """An aedile levies a legion in a home province, within the Senate's quota."""
    unit = order.unit or unused_id(game, game.rome)
    require_unused(game, "unit", unit)
    yield replace(order, unit=unit, account=order.account or usual_account(game, order.by))
    yield from only_in(game, Phase.ECONOMY)
    yield from obstacles(game, order.province)
    yield from latecomers(game, order.province, game.rome)
    if not game.holds_office(order.by, AEDILE):
        yield by_the_book("not_aedile", senator=game.senators[order.by].name)
    if game.quota < 1:
        yield by_the_book("no_quota")
    land, item = game.provinces[order.province], levy_item(game, order.province)
    level, producing = (land.level - 1, land.producing) if item is Item.LEGION else (land.level, False)
    yield LegionRaised(unit, game.rome, order.province, level, producing, max(game.quota - 1, 0), order.name)
    if order.commander:
        yield from give_command(game, (unit,), order.commander)
    yield charge(game, item, order.by, order.account, province=order.province, unit=unit)


@options_of(Raise)
def levies(game: Game, faction: str, units: Sequence[str]) -> Iterator[Raise]:
    sites = [key for key, land in game.provinces.items() if land.owner == faction == game.rome]
    orders = (Raise(province, by) for by in game.holders(AEDILE) for province in sites)
    return (order for order in orders if unopposed(raise_legion(game, order)))


@rule(Group.FACTIONS)
def muster(game: Game, order: Muster) -> Iterator[Outcome]:
    unit = order.unit or unused_id(game, order.faction)
    require_unused(game, "unit", unit)
    yield replace(order, unit=unit)
    yield from latecomers(game, order.province, order.faction)
    yield Mustered(unit, order.faction, order.province, order.name)


def obstacles(game: Game, province: str) -> Iterator[Refusal]:
    """What the province itself has against a levy."""
    if game.provinces[province].raised:
        yield by_the_book("already_raised", province=game.province_name(province))
    yield from held_by_rome(game, province)
    if not game.provinces[province].home:
        yield by_the_book("not_home", province=game.province_name(province))


def levy_item(game: Game, province: str) -> Item:
    return Item.LEGION if game.provinces[province].level > game.rulings.lowest_level else Item.LEGION_LOWEST


def unused_id(game: Game, faction: str) -> str:
    """The first numeral, or for barbarians the first initial and number, that no unit has ever had."""
    used = {fold(key) for key in (*game.units, *game.disbanded)}
    candidates = (numeral(n) if game.is_roman(faction) else f"{faction[0]}{n}" for n in count(1))
    return next(candidate for candidate in candidates if fold(candidate) not in used)


def numeral(number: int) -> str:
    letters = ""
    for value, symbol in _NUMERALS:
        times, number = divmod(number, value)
        letters += symbol * times
    return letters
