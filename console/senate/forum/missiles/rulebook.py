"""Missiles, put together from its policies."""

from collections.abc import Iterable
from typing import ClassVar

from senate.forum.assembly import assemble
from senate.forum.facts import GameEnded
from senate.forum.income import regions, whole_regions
from senate.forum.missiles import dice, salvo
from senate.forum.policies import Outcomes, Policies, Saving, Seafaring, Table
from senate.forum.world import World

MOST_SAVED = 5


class MissilesWorld(World, frozen=True):
    game: ClassVar[str] = "missiles"


def _radiation(world: World, state: str, _: int = 0) -> int:
    """Each irradiated territory takes a point from its region's income, down to nothing."""
    held = whole_regions(world, state)
    return -sum(min(region.bonus, len(world.wasteland.intersection(region.cells))) for region in held)


def _standing(world: World, state: str) -> int:
    return len(world.holdings[state]) + regions(world, state) + _radiation(world, state)


def _seas_opened(world: World, cell: str) -> Iterable[str]:
    return world.board.shores.get(cell, ()) if cell in world.board.ports else ()


def _last_survivor(table: Table) -> Outcomes:
    world = table.world
    if len(world.living) <= 1 < len(world.realms):
        yield GameEnded(tuple(world.living), decided=bool(world.living))


POLICIES = Policies(
    roll=dice.roll_two_dice,
    saving=Saving(deposit=lambda saved, fresh: min(saved + fresh, MOST_SAVED)),
    income={"regions": regions, "radiation": _radiation},
    sea=Seafaring(_seas_opened, lambda world, sea: world.board.seas[sea].coast),
    aftermath=(salvo.unlock,),
    closing=(_last_survivor,),
    standing=_standing,
    features=frozenset({"ports"}),
    rules={salvo.Launch: salvo.launch},
)
RULEBOOK = assemble(MissilesWorld, POLICIES)
