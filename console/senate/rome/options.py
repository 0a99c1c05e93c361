"""The rules' own list of legal orders. Each order states its options beside its rule."""

from collections.abc import Iterator, Sequence
from typing import TypeVar, cast

import senate.rome.nesting  # noqa: F401  (it loads every rule)
from senate.kernel.records import Order
from senate.rome.judging import accepts
from senate.rome.orders import OPTIONS
from senate.rome.state import Game

Kind = TypeVar("Kind", bound=Order)


def legal_orders(game: Game, faction: str) -> list[Order]:
    """All that a faction could order now. Each is accepted by itself; giving one may rule out others."""
    return [order for kind in OPTIONS for order in options(game, faction, kind)]


def options(game: Game, faction: str, kind: type[Kind], units: Sequence[str] | None = None) -> list[Kind]:
    """The legal orders of one kind, for all of the faction's units or for some."""
    if units is None:
        units = [key for key, unit in game.units.items() if unit.faction == faction]
    found = cast("Iterator[Kind]", OPTIONS[kind](game, faction, units))
    may_lack_funds = game.rulings.enforce_funds and game.is_roman(faction)
    return [order for order in found if not may_lack_funds or accepts(game, order)]
