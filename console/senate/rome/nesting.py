"""The orders that hold other orders. Their fields list those, so every other module is loaded first."""

import operator
import pkgutil
from collections.abc import Iterator
from functools import partial, reduce
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias, cast

from msgspec import field
from msgspec.structs import replace

import senate.rome
from senate.kernel.lots import Lots
from senate.kernel.phrases import Refusal, bad_input, phrase
from senate.kernel.records import Fact, NewId, Order, Speech
from senate.kernel.resolution import resolve
from senate.kernel.rulebook import Outcome
from senate.kernel.syntax import write_order
from senate.rome.facts.base import apply
from senate.rome.facts.sitting import MotionPut
from senate.rome.judging import in_turn, rules
from senate.rome.open_words import tell_openly
from senate.rome.orders import DECLARED, Group, Post, in_menu_order, rule
from senate.rome.references import SenatorId, directory
from senate.rome.sitting import carried_by_motions, question_id
from senate.rome.sitting_state import Majority
from senate.rome.state import Game

tell_openly("rome-remark", "item-refused")

# Found rather than listed, so that a new order is one file. All are inside this package, which import-linter checks.
MODULES = [
    import_module(module.name)
    for module in pkgutil.walk_packages(senate.rome.__path__, "senate.rome.")
    if module.name not in (__name__, "senate.rome.options", "senate.rome.posts", "senate.rome.rulebook")
]

if TYPE_CHECKING:
    Batchable: TypeAlias = Order
    Decreed: TypeAlias = Order
else:
    Batchable = reduce(operator.or_, (order for order in in_menu_order() if DECLARED[order].batches))
    Decreed = reduce(operator.or_, (order for order in in_menu_order() if order in carried_by_motions().values()))


class _AsItsItems:
    """A batch is by hand if anything in it is. The kind of order itself is not."""

    def __get__(self, batch: "Batch | None", kind: type) -> bool:
        return batch is not None and any(item.by_hand for item in batch.items)


class Batch(Order, frozen=True, tag="batch"):
    """Several orders as one entry, all or none: a basket at the till, or an edit of the roster."""

    by_hand = cast("bool", _AsItsItems())

    items: tuple[Batchable, ...] = field(name="item")


class Motion(Order, frozen=True, tag="motion", kw_only=True):
    id: NewId | None = None
    text: Speech
    by: SenatorId | None = None
    items: tuple[Decreed, ...] = field(default=(), name="item")
    majority: Majority = "simple"


@rule(Group.ECONOMY, nests=True)
def batch(game: Game, order: Batch, lots: Lots) -> Iterator[Outcome]:
    if completed := (yield from in_turn(game, order.items, lots)):
        yield replace(order, items=completed)


@rule(Group.SITTING, nests=True, post=Post.CHAIR)
def put_motion(game: Game, order: Motion) -> Iterator[Outcome]:
    """Its items are tried now, so that a slip shows before the vote, and judged only when it passes."""
    key, items = question_id(game, order.id, "m"), []
    for item in order.items:
        if item.override:
            raise bad_input("rome-input-override-the-close")
        items.append(resolve(item, partial(directory, game)))
        outcomes = list(rules(game, items[-1], Lots()))
        yield from (phrase("rome-remark-item-refused", why=one.why) for one in outcomes if isinstance(one, Refusal))
        game = reduce(apply, (one for one in outcomes if isinstance(one, Fact)), game)
    yield replace(order, id=key, items=tuple(items))
    yield MotionPut(key, order.text, order.by, order.majority, tuple(map(write_order, items)))
