"""Puts the Rome game together from the orders and facts that this package's modules declare."""

import operator
import pkgutil
from collections.abc import Iterator
from functools import reduce
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias

from msgspec import field
from msgspec.structs import replace

import senate.rome
from senate.kernel.lots import LotDrawn, Lots
from senate.kernel.records import Fact, Order
from senate.kernel.rulebook import Outcome, Rulebook
from senate.rome.battle.lots import CHANCES
from senate.rome.facts.base import apply
from senate.rome.facts.cycle import PhaseBegan
from senate.rome.invariants import faults
from senate.rome.judging import in_turn
from senate.rome.judging import rules as rules
from senate.rome.objections import PRECEDENCE
from senate.rome.orders import DECLARED, Group, rule
from senate.rome.references import directory
from senate.rome.state import Game

# Found rather than listed, so that a new order is one file. All are inside this package, which import-linter checks.
_MODULES = [
    import_module(module.name)
    for module in pkgutil.walk_packages(senate.rome.__path__, "senate.rome.")
    if module.name != __name__
]


def _in_menu_order() -> list[type[Order]]:
    def place(order: type[Order]) -> tuple[int, int, str]:
        return list(Group).index(DECLARED[order].group), order.__module__.count("."), order.__module__

    return sorted(DECLARED, key=place)


if TYPE_CHECKING:
    Batchable: TypeAlias = Order
else:
    Batchable = reduce(operator.or_, (order for order in _in_menu_order() if DECLARED[order].batches))


class Batch(Order, frozen=True, tag="batch"):
    """Several orders as one entry, all or none: a basket at the till, or a sitting of the Senate."""

    items: tuple[Batchable, ...] = field(name="item")


@rule(Group.ECONOMY, nests=True)
def _batch(game: Game, order: Batch, lots: Lots) -> Iterator[Outcome]:
    if completed := (yield from in_turn(game, order.items, lots)):
        yield replace(order, items=completed)


RULES = {order: one.judge for order, one in DECLARED.items() if not one.takes_lots}
RULES_WITH_LOTS = {order: one.judge for order, one in DECLARED.items() if one.takes_lots}
FACTS = tuple(
    fact
    for module in _MODULES
    for fact in vars(module).values()
    if isinstance(fact, type) and issubclass(fact, Fact) and fact.__module__ == module.__name__
    if str(fact.__struct_config__.tag).startswith("rome.")
)
RULEBOOK = Rulebook(
    name="rome",
    state_type=Game,
    orders=tuple(_in_menu_order()),
    facts=(*FACTS, LotDrawn),
    rules=rules,
    apply=apply,
    directory=directory,
    faults=faults,
    precedence=PRECEDENCE,
    milestones=(PhaseBegan,),
    chances=CHANCES,
)
