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


@rule(Group.WAR)
def adjust_loyalty(game: Game, order: AdjustLoyalty) -> Iterator[Outcome]:
    require_legions(game, (order.unit,))
    legion = game.units[order.unit]
    if legion.commander is None:
        raise bad_input("rome-input-loyal-to-nobody", unit=order.unit)
    loyalty = legion.loyalty + order.change
    yield LoyaltyChanged(order.unit, legion.commander, order.change, loyalty, "organisers", order.reason)


def sway(game: Game, units: Iterable[str], change: int, cause: LoyaltyCause) -> Iterator[LoyaltyChanged]:
    """Moves the loyalty of those among `units` that have a commander."""
    for key in units if change else ():
        unit = game.units[key]
        if unit.commander is not None:
            yield LoyaltyChanged(key, unit.commander, change, unit.loyalty + change, cause)
