"""Weapons held in an arsenal: firing one, the defence that stops it, and handing one over."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from senate.forum.facts import Armed, CellsFreed, CellsTaken, CellsWasted, Razed, Struck
from senate.forum.policies import Outcomes, Table, impossible, refuse
from senate.forum.world import Works, World
from senate.kernel.atlas import Point
from senate.kernel.phrases import Phrase, bad_input, phrase


@dataclass(frozen=True)
class Warhead:
    size: int
    effect: Literal["capture", "free", "waste"]
    stopped_by: str | None
    spares: frozenset[Works] = frozenset({Works.PORT})


def weapon_name(weapon: str) -> Phrase:
    return phrase(f"forum-weapon-{weapon}")


def fire(table: Table, state: str, weapon: str, warhead: Warhead, cells: Sequence[str]) -> Outcomes:
    """Any victim's defence fires by itself and stops the whole strike. Both weapons are then spent."""
    world = table.world
    if not cells:
        yield impossible("no_cells")
        return
    if len(cells) > warhead.size:
        yield refuse("too_many_cells", weapon=weapon_name(weapon), limit=warhead.size)
    if wasted := [cell for cell in cells if cell in world.wasteland]:
        yield refuse("wasteland", cells=world.cell_names(wasted))
    victims = [owner for owner in dict.fromkeys(map(world.owners.get, cells)) if owner and owner != state]
    for victim in victims:
        yield from table.policies.hostility(table, state, victim)
    yield from draw_weapon(world, state, weapon, "used")
    defender = next((victim for victim in victims if warhead.stopped_by in world.realms[victim].arsenal), None)
    yield Struck(state, weapon, len(cells), blocked=defender is not None)
    if defender and warhead.stopped_by:
        yield Armed(defender, warhead.stopped_by, -1, "used")
        return
    for cell in cells:
        doomed = (building for building in world.buildings.get(cell, ()) if building.kind not in warhead.spares)
        yield from (Razed(state, cell, building.kind, "destroyed") for building in doomed)
    if warhead.effect == "capture":
        yield CellsTaken(state, tuple(cells), "landing")
    else:
        yield CellsFreed(tuple(cells)) if warhead.effect == "free" else CellsWasted(tuple(cells))


def draw_weapon(world: World, state: str, weapon: str, why: Literal["given", "used"]) -> Outcomes:
    if weapon in world.realms[state].arsenal:
        yield Armed(state, weapon, -1, why)
    else:
        yield refuse("no_weapon", state=world.name(state), weapon=weapon_name(weapon))


def target_area(world: World, against: str | None, toward: str | None) -> tuple[Sequence[str], Point | None]:
    """The cells that a strike is meant for, and their middle: the victim's within the place named, if it has any."""
    if against is None and toward is None:
        raise bad_input("forum-input-no-target")
    place = world.cells_of(toward) if toward else ()
    theirs = world.holdings[against] if against else []
    cells = [cell for cell in place if world.owners.get(cell) == against] if against and place else []
    cells = cells or theirs or [cell for cell in place if cell not in world.wasteland]
    if not cells:
        return (), None
    return cells, world.board.positions[world.board.nearest(cells, world.board.centre(place or cells))]
