"""A legion's loyalty to its commander."""

from collections.abc import Iterable, Iterator

from senate.kernel.phrases import bad_input
from senate.kernel.records import Order, ShortText
from senate.kernel.rulebook import Outcome
from senate.rome.facts.army import LoyaltyCause, LoyaltyChanged
from senate.rome.orders import Group, rule
from senate.rome.references import UnitId, require_legions
from senate.rome.state import Game


class AdjustLoyalty(Order, frozen=True, tag="loyalty"):
    private = True

    unit: UnitId
    change: int
    reason: ShortText


class SetLoyalty(Order, frozen=True, tag="set_loyalty"):
    by_hand = True
    private = True

    units: tuple[UnitId, ...]
    value: int
    reason: ShortText | None = None


@rule(Group.WAR)
def adjust_loyalty(game: Game, order: AdjustLoyalty) -> Iterator[Outcome]:
    yield _adjusted(game, order.unit, order.change, order.reason)


@rule(Group.EDITS, batches=True)
def set_loyalty(game: Game, order: SetLoyalty) -> Iterator[Outcome]:
    require_legions(game, order.units)
    yield from (_adjusted(game, key, order.value - game.units[key].loyalty, order.reason) for key in order.units)


def _adjusted(game: Game, key: str, change: int, reason: str | None) -> LoyaltyChanged:
    require_legions(game, (key,))
    legion = game.units[key]
    if legion.commander is None:
        raise bad_input("rome-input-loyal-to-nobody", unit=key)
    return LoyaltyChanged(key, legion.commander, change, legion.loyalty + change, "organisers", reason)


def sway(game: Game, units: Iterable[str], change: int, cause: LoyaltyCause) -> Iterator[LoyaltyChanged]:
    """Moves the loyalty of those among `units` that have a commander."""
    for key in units if change else ():
        unit = game.units[key]
        if unit.commander is not None:
            yield LoyaltyChanged(key, unit.commander, change, unit.loyalty + change, cause)
