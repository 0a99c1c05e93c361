"""How the computer is to play each barbarian power. No rule depends on it."""

from collections.abc import Iterator

from senate.kernel.phrases import bad_input
from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.facts.base import RomeFact, with_faction
from senate.rome.orders import Group, rule
from senate.rome.references import FactionId, ProvinceId
from senate.rome.state import Game, Temper


class SetTemper(Order, frozen=True, tag="temper"):
    private = True

    faction: FactionId
    temper: Temper
    target: ProvinceId | None = None


class TemperSet(RomeFact, frozen=True, tag="rome.temper_set"):
    faction: FactionId
    temper: Temper
    target: ProvinceId | None

    def applied_to(self, game: Game) -> Game:
        return with_faction(game, self.faction, temper=self.temper, target=self.target)


@rule(Group.FACTIONS)
def set_temper(game: Game, order: SetTemper) -> Iterator[Outcome]:
    if game.is_roman(order.faction):
        raise bad_input("rome-input-not-barbarians", faction=game.faction_names[order.faction])
    yield TemperSet(order.faction, order.temper, order.target)
