"""The organisers' own rows in the price table: a temple, games, a bribe."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from senate.kernel.ledger import BANK
from senate.kernel.names import Name, fold
from senate.kernel.phrases import bad_input
from senate.kernel.records import Count, NewId, Order, ShortText, Within
from senate.kernel.rulebook import Outcome
from senate.rome.facts.money import WareBought, WareSet, WareUnlisted
from senate.rome.orders import Group, Post, rule
from senate.rome.prices import discounted, gets_discount, usual_account
from senate.rome.references import PayerId, ProvinceId, SenatorId, WareId
from senate.rome.settings import Item
from senate.rome.state import AEDILE, Game, Ware

MOST_AT_ONCE = 1000


class SetWare(Order, frozen=True, tag="ware"):
    """Given again, it changes what it names and keeps the rest."""

    id: NewId
    name: ShortText | None = None
    amount: Count | None = None
    discount: bool | None = None


class Unlist(Order, frozen=True, tag="unlist"):
    ware: WareId


class Buy(Order, frozen=True, tag="buy"):
    ware: WareId
    by: SenatorId
    account: PayerId | None = field(default=None, name="for")
    province: ProvinceId | None = None
    count: Annotated[int, Within(1, MOST_AT_ONCE)] = 1


@rule(Group.ECONOMY, batches=True)
def set_ware(game: Game, order: SetWare) -> Iterator[Outcome]:
    if fold(order.id) in tuple(Item):
        raise bad_input("rome-input-id-taken", word=order.id)
    key = next((key for key in game.wares if fold(key) == fold(order.id)), order.id)
    if key not in game.wares and order.amount is None:
        raise bad_input("input-missing-keys", verb="ware", keys=("amount",))
    was = game.wares.get(key) or Ware(Name(key), 0)
    name = was.name if order.name in (None, *was.name.spellings()) else Name(order.name or key)
    yield replace(order, id=key)
    yield WareSet(
        key,
        name,
        was.price if order.amount is None else order.amount,
        was.discount if order.discount is None else order.discount,
    )


@rule(Group.ECONOMY, batches=True)
def unlist(game: Game, order: Unlist) -> Iterator[Outcome]:
    yield WareUnlisted(order.ware)


@rule(Group.ECONOMY, batches=True, post=Post.TILL)
def buy(game: Game, order: Buy) -> Iterator[Outcome]:
    """Each piece costs what the price sheet says, so a count is no cheaper than so many purchases."""
    ware, account = game.wares[order.ware], order.account or usual_account(game, order.by)
    cheaper = ware.discount and gets_discount(game, order.by, account)
    yield replace(order, account=account)
    yield WareBought(
        *(account, BANK, (ware_aedile_price(ware) if cheaper else ware.price) * order.count, "ware", ware.price),
        quantity=order.count,
        discounted=cheaper,
        by=order.by,
        by_aedile=game.holds_office(order.by, AEDILE),
        province=order.province,
        ware=order.ware,
    )


def ware_aedile_price(ware: Ware) -> int:
    return discounted(ware.price) if ware.discount else ware.price
