"""How one power sees the map: whose land it wants, what threatens its own, and how far things are."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import heappop, heappush

from msgspec import Struct

from senate.rome.battle.checkers import count
from senate.rome.battle.retreat import refuges
from senate.rome.plunder import structures
from senate.rome.routes import STEPS_BY_SEA
from senate.rome.state import Game, Temper

ALARM_STEPS = 2
"""An enemy this near threatens a province. At a full turn's march, one legion would threaten a whole nation."""
WORTH_OF_THE_TARGET = 10


class Aim(Struct, frozen=True):
    temper: Temper
    target: str | None = None


class Outlook:
    """All factions are enemies by the rules, but a power leaves its neighbours alone unless a target says otherwise."""

    def __init__(self, game: Game, faction: str, aims: Mapping[str, Aim]) -> None:
        self.faction, self.temper, self.target = faction, aims[faction].temper, aims[faction].target
        if self.temper == "invading" and self.target and self.is_friendly(game, self.target):
            # An invasion ends at its target, which is how the organiser limits it.
            self.temper = "guarding"
        targets = {key: aim.target for key, aim in aims.items() if aim.target and aim.temper != "passive"}
        holders = {key: game.provinces[target].owner for key, target in targets.items()}
        rivals = {*filter(game.is_roman, game.factions), holders.get(faction)}
        rivals |= {key for key, holder in holders.items() if holder == faction}
        self.foes = {key for key in rivals if key and game.are_enemies(faction, key)}
        intruders = (key for key, aim in aims.items() if aim.temper == "invading" and self.temper != "invading")
        self._conquerors = self.foes | {key for key in intruders if game.are_enemies(faction, key)}

    def is_friendly(self, game: Game, province: str) -> bool:
        return not game.are_enemies(self.faction, game.provinces[province].owner)

    def wants(self, game: Game, province: str) -> bool:
        land = game.provinces[province]
        if self.temper != "guarding" and (land.owner is None or land.owner in self.foes):
            return True
        if province == self.target:
            return not self.is_friendly(game, province)
        if self.is_friendly(game, province):
            return False
        # A province doesn't remember its owners, so any barbarian land conquered on the border counts as lost.
        lost = land.capture and not (land.home or land.capture.from_romans) and land.owner in self._conquerors
        return bool(lost) and any(self._holds(game, other) for other, _ in legs(game, province))

    def may_enter(self, game: Game, province: str) -> bool:
        """Entering takes it, which would start a war with a neighbour."""
        return self.is_friendly(game, province) or self.wants(game, province)

    def burns(self, game: Game, province: str) -> bool:
        """Raiders plunder, but not what adjoins their own country, which they have more likely won back."""
        if self.temper != "raiding" or game.provinces[province].home:
            return self.temper == "raiding"
        around = (game.provinces[other] for other in game.atlas.neighbours[province])
        return not any(land.owner == self.faction and not land.home for land in around)

    def worth(self, game: Game, province: str) -> int:
        return 1 + sum(structures(game, province).values()) + WORTH_OF_THE_TARGET * (province == self.target)

    def threats(self, game: Game) -> dict[str, list[str]]:
        """For each of its provinces that has any, the foe's units within easy reach. Its own units screen the rear."""
        found: dict[str, list[str]] = {}
        for camp, units in game.garrisons.items():
            if foes := [key for key in units if game.units[key].faction in self.foes]:
                for province in distances(game, [camp], lambda key: key not in game.garrisons, ALARM_STEPS):
                    if game.provinces[province].owner == self.faction and province != camp:
                        found.setdefault(province, []).extend(foes)
        return found

    def danger(self, game: Game) -> Counter[str]:
        """For each province, how many of the foe's units stand next to it."""
        near: Counter[str] = Counter()
        for unit in game.units.values():
            if unit.faction in self.foes:
                near.update(other for other, _ in legs(game, unit.province))
        return near

    def odds(self, game: Game, province: str, units: list[str]) -> tuple[int, int]:
        """The checkers of both sides, were these units there. Unpaid legions with a way out would take it."""
        foes = [
            key for key in game.enemies_in(province, self.faction) if game.is_supplied(key) or not refuges(game, key)
        ]
        ours, theirs = (
            count(game, province, "attacker", units, len(foes)),
            count(game, province, "defender", foes, len(units)),
        )
        return ours.pieces, theirs.pieces

    def _holds(self, game: Game, province: str) -> bool:
        units = game.garrisons.get(province, ())
        return self.faction in (game.provinces[province].owner, *(game.units[key].faction for key in units))


def legs(game: Game, province: str) -> Iterator[tuple[str, int]]:
    """Each way out, with the steps that it takes."""
    by_land = game.atlas.neighbours[province]
    yield from ((other, 1) for other in by_land)
    yield from ((other, STEPS_BY_SEA) for other in game.atlas.overseas[province] if other not in by_land)


def distances(
    game: Game, starts: Iterable[str], passable: Callable[[str], bool], most: float = float("inf")
) -> dict[str, int]:
    """Steps to every province in reach, nearest first. One that isn't `passable` is reached, but not crossed."""
    found: dict[str, int] = {}
    queue = sorted((0, start) for start in starts)
    while queue:
        steps, here = heappop(queue)
        if here not in found:
            found[here] = steps
            for there, more in legs(game, here) if steps < most and (not steps or passable(here)) else ():
                if there not in found and steps + more <= most:
                    heappush(queue, (steps + more, there))
    return found
