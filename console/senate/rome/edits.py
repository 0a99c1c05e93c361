"""The organiser's last word: any value set by hand, and rulings changed in mid-game."""

from collections.abc import Iterator
from typing import Any

from senate.kernel.atlas import Link
from senate.kernel.fields import fields_of
from senate.kernel.ledger import BANK
from senate.kernel.names import fold
from senate.kernel.phrases import bad_input
from senate.kernel.records import Count, Order, Positive, ShortText
from senate.kernel.resolution import find_ruling, ruling_value
from senate.kernel.rulebook import Outcome
from senate.rome.facts.army import MarchSet, Relieved, UnitNamed, UnitSet
from senate.rome.facts.cycle import CycleSet, PhaseBegan, RulingSet
from senate.rome.facts.land import BorderSet, CaptureSet, GoodsSet, ProvinceRenamed, ProvinceSet
from senate.rome.facts.money import Transferred
from senate.rome.facts.politics import QuotaSet
from senate.rome.orders import Group, rule
from senate.rome.references import FactionId, PayerId, ProvinceId, UnitId
from senate.rome.settings import Rulings
from senate.rome.state import Capture, Game, March, Phase

UNSET = "none"


class Edit(Order, frozen=True):
    by_hand = True


class SetProvince(Edit, frozen=True, tag="set_province"):
    province: ProvinceId
    name: ShortText | None = None
    owner: FactionId | None = None
    home: bool | None = None
    level: Count | None = None
    road: bool | None = None
    fort: bool | None = None
    goods: ShortText | None = None
    producing: bool | None = None
    built: bool | None = None
    raised: bool | None = None
    bounty_paid: bool | None = None
    captured_in: Count | None = None
    """The cycle of its capture; 0 for never."""


class SetUnit(Edit, frozen=True, tag="set_unit"):
    unit: UnitId
    name: ShortText | None = None
    province: ProvinceId | None = None
    faction: FactionId | None = None
    supplied: bool | None = None
    steps: Count | None = None
    spent: bool | None = None


class SetGame(Edit, frozen=True, tag="set_game"):
    cycle: Positive | None = None
    phase: Phase | None = None
    quota: Count | None = None


class SetBalance(Edit, frozen=True, tag="set_balance"):
    private = True

    account: PayerId
    amount: int
    reason: ShortText | None = None


class SetBorder(Edit, frozen=True, tag="border"):
    province: ProvinceId
    other: ProvinceId
    link: Link
    length: Positive = 1


class SetRuling(Edit, frozen=True, tag="ruling"):
    name: ShortText
    value: ShortText


@rule(Group.EDITS)
def set_province(game: Game, order: SetProvince) -> Iterator[Outcome]:
    _require_a_value(order)
    land = game.provinces[order.province]
    if order.level is not None and order.level < game.rulings.lowest_level:
        raise bad_input("rome-input-level-too-low", level=game.rulings.lowest_level)
    if order.name:
        yield ProvinceRenamed(order.province, order.name, game.province_name(order.province))
    for field in ("owner", "home", "level", "road", "fort", "producing", "built", "raised", "bounty_paid"):
        if (value := getattr(order, field)) is not None:
            yield ProvinceSet(order.province, field, value)
    if order.goods:
        yield GoodsSet(order.province, order.goods)
    if order.captured_in is not None:
        changes_hands = order.owner not in (None, land.owner)
        from_romans = game.is_roman(land.owner) if changes_hands else bool(land.capture and land.capture.from_romans)
        yield CaptureSet(order.province, Capture(order.captured_in, from_romans) if order.captured_in else None)


@rule(Group.EDITS)
def set_unit(game: Game, order: SetUnit) -> Iterator[Outcome]:
    _require_a_value(order)
    unit = game.units[order.unit]
    if order.name:
        yield UnitNamed(order.unit, order.name)
    for field in ("province", "faction", "supplied"):
        if (value := getattr(order, field)) is not None:
            yield UnitSet(order.unit, field, value)
    if unit.commander and order.faction and not game.is_roman(order.faction):
        yield Relieved((order.unit,))
    if order.steps is not None or order.spent is not None:
        steps = unit.march.steps if order.steps is None else order.steps
        spent = unit.march.spent if order.spent is None else order.spent
        yield MarchSet(order.unit, March(steps, unit.march.off_road and steps > 0, spent))


@rule(Group.EDITS)
def set_game(game: Game, order: SetGame) -> Iterator[Outcome]:
    _require_a_value(order)
    if order.cycle is not None:
        yield CycleSet(order.cycle)
    if order.phase is not None:
        yield PhaseBegan(order.phase)
    if order.quota is not None:
        yield QuotaSet(order.quota)


@rule(Group.EDITS, batches=True)
def set_balance(game: Game, order: SetBalance) -> Iterator[Outcome]:
    change = order.amount - game.balances.get(order.account, 0)
    source, target = (BANK, order.account) if change >= 0 else (order.account, BANK)
    yield Transferred(source, target, abs(change), order.reason)


@rule(Group.EDITS)
def set_border(game: Game, order: SetBorder) -> Iterator[Outcome]:
    if order.province == order.other:
        raise bad_input("rome-input-same-province")
    yield BorderSet(order.province, order.other, order.link, order.length)


@rule(Group.EDITS, batches=True)
def set_ruling(game: Game, order: SetRuling) -> Iterator[Outcome]:
    field = find_ruling(Rulings, order.name)
    value: Any = None
    if field.default is not None or fold(order.value) != UNSET:
        value = ruling_value(field, order.value)
    yield RulingSet(field.key, value)
    if field.key == "lowest_level":
        yield from (ProvinceSet(key, "level", value) for key, land in game.provinces.items() if land.level < value)


def _require_a_value(order: Edit) -> None:
    optional = [field for field in fields_of(type(order)) if not field.required and field.key != "override"]
    if all(getattr(order, field.attribute) is None for field in optional):
        raise bad_input("rome-input-nothing-to-set", keys=tuple(field.key for field in optional))
