"""The position on which a computer player tries its orders out."""

from collections.abc import Iterable
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.lots import Lots
from senate.kernel.phrases import Phrase, Refusal, phrase
from senate.kernel.records import Fact, Order
from senate.rome.battle.retreat import Retreat
from senate.rome.facts.base import apply
from senate.rome.judging import rules
from senate.rome.movement import Move
from senate.rome.occupation import Occupy
from senate.rome.plunder import Plunder
from senate.rome.state import Game


class Step(Struct, frozen=True):
    faction: str
    order: Order
    reason: Phrase
    units: tuple[str, ...]
    route: tuple[str, ...]
    """Where they stand when it is given, and each province that they enter."""
    battle: str | None = None
    """The province whose battle it opens or joins."""
    takes: tuple[str, ...] = ()
    """The provinces that change hands by it."""

    def explained(self, game: Game) -> Phrase:
        """Its reason, and all the land that it takes, unless that is just the province which the reason names."""
        names = tuple(map(game.province_name, self.takes))
        if names in ((), (self.reason.parameters.get("province"),)):
            return self.reason
        return phrase("computer-and-takes", reason=self.reason, provinces=names)


def after(game: Game, orders: Iterable[Order]) -> Game | None:
    """What the orders leave, unless the rules refuse one."""
    for order in orders:
        outcomes = list(rules(game, order, Lots()))
        if any(isinstance(outcome, Refusal) for outcome in outcomes):
            return None
        game = reduce(apply, (outcome for outcome in outcomes if isinstance(outcome, Fact)), game)
    return game


class Table:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps: list[Step] = []
        self.claimed: dict[str, str] = {}
        """Who means to attack each province, so that two enemies don't both wait for it."""

    def give(self, order: Move | Retreat | Plunder | Occupy, reason: Phrase, battle: str | None = None) -> None:
        units = order.units if isinstance(order, Move) else (order.unit,)
        path = order.path if isinstance(order, Move) else (order.to,) if isinstance(order, Retreat) else ()
        leader = self.game.units[units[0]]
        if game := after(self.game, [order]):
            takes = tuple(key for key in path if game.provinces[key].owner != self.game.provinces[key].owner)
            step = Step(leader.faction, order, reason, units, (leader.province, *path), battle, takes)
            if isinstance(order, Move) and self.steps and _side_by_side(self.steps[-1], step):
                first = self.steps.pop()
                together = (*first.units, *units)
                step = replace(first, order=Move(together, path), units=together)
            self.steps.append(step)
            self.game = game


def _side_by_side(one: Step, other: Step) -> bool:
    return (one.faction, one.route, one.reason) == (other.faction, other.route, other.reason)
