"""Hegemony's roll table and our rulings on it."""

from typing import ClassVar

from senate.forum.settings import RollTable, Worth
from senate.forum.world import World


class HegemonyRulings(RollTable, frozen=True):
    roll_low: Worth = 5
    roll_middle: Worth = 10
    roll_high: Worth = 15
    roll_zero: Worth = 20
    roll_double: Worth = 30
    roll_double_double: Worth = 60
    roll_triple: Worth = 60
    roll_double_triple: Worth = 90
    roll_quadruple: Worth = 120
    roll_quintuple: Worth = 120
    roll_run3: Worth = 30
    roll_run4: Worth = 60
    roll_run5: Worth = 120
    wasteland_spoils_region: bool = False


class HegemonyWorld(World, frozen=True):
    game: ClassVar[str] = "hegemony"

    rulings: HegemonyRulings = HegemonyRulings()


def rulings_of(world: World) -> HegemonyRulings:
    assert isinstance(world, HegemonyWorld)
    return world.rulings
