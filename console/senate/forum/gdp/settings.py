"""The GDP game's roll table and our rulings on it."""

from typing import ClassVar, Literal

from senate.forum.settings import RollTable, Worth
from senate.forum.world import World


class GdpRulings(RollTable, frozen=True):
    roll_low: Worth = 3
    roll_middle: Worth = 6
    roll_high: Worth = 10
    roll_zero: Worth = 15
    roll_double: Worth = 20
    roll_double_double: Worth = 30
    roll_triple: Worth = 50
    roll_double_triple: Worth = 70
    roll_quadruple: Worth = 90
    roll_quintuple: Worth = 120
    roll_run3: Worth = 20
    roll_run4: Worth = 50
    roll_run5: Worth = 90
    base_price: Worth = 30
    """The rulebook gives none."""
    factory_price_by: Literal["own_builds", "factories_held", "all_builds"] = "own_builds"
    fourth_upgrade_price: Worth = 10
    weariness_for: Literal["declarer", "both_sides"] = "declarer"
    reparations_lose_half: bool = True


class GdpWorld(World, frozen=True):
    game: ClassVar[str] = "gdp"

    rulings: GdpRulings = GdpRulings()


def rulings_of(world: World) -> GdpRulings:
    assert isinstance(world, GdpWorld)
    return world.rulings
