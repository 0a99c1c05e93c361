"""What a forum map shows of a turn: colours, signs and names. The posted map, the export and the window share it."""

from typing import Literal, NamedTuple

from senate.forum import colours
from senate.forum.world import Works, World
from senate.reports.forum.standings import rulebook_of

Sign = Literal["city", "large_city", "port", "factory", "base", "lab", "wasteland"]


class Mark(NamedTuple):
    sign: Sign
    upgrades: int = 0
    idle: bool = False

    @property
    def key(self) -> str:
        """Its name in the catalogue."""
        return f"forum-works-{self.sign}" if self.sign in tuple(Works) else f"forum-legend-{self.sign}"


def cell_colours(world: World) -> dict[str, str]:
    """Neutral cells are left out."""
    held = {cell: world.realms[state].colour for cell, state in world.owners.items()}
    return held | dict.fromkeys(world.wasteland, colours.WASTELAND)


def realm_names(world: World) -> list[tuple[str, str, int]]:
    """Each landed realm's name, with its `heartland`."""
    return [(world.name(state), *heart) for state in world.living if (heart := heartland(world, state))]


def marks_by_cell(world: World) -> dict[str, list[Mark]]:
    """Of the board's own features, only those that count in this game. Wasteland has none."""
    board, features = world.board, rulebook_of(world).policies.features
    placed: list[tuple[str, Mark]] = []
    if "cities" in features:
        placed += [(cell, Mark("large_city" if city.large else "city")) for cell, city in board.cities.items()]
    if "factories" in features:
        placed += [(cell, Mark("factory")) for cell in board.factories]
    if "ports" in features:
        placed += [(cell, Mark("port")) for cell in board.ports]
    marks: dict[str, list[Mark]] = {cell: [Mark("wasteland")] for cell in world.wasteland}
    for cell, mark in placed:
        if cell not in world.wasteland:
            marks.setdefault(cell, []).append(mark)
    for cell, standing in world.buildings.items():
        marks.setdefault(cell, []).extend(Mark(one.kind.value, one.upgrades, one.mothballed) for one in standing)
    return marks


def heartland(world: World, state: str) -> tuple[str, int] | None:
    """The cell on which to write a realm's name, and the size of the stretch of land around it."""
    left, largest = dict.fromkeys(world.holdings[state]), list[str]()
    while len(left) > len(largest):
        stretch = list(world.atlas.spread([next(iter(left))], left.__contains__))
        largest = max(largest, stretch, key=len)
        for cell in stretch:
            del left[cell]
    return (world.board.nearest(largest, world.board.centre(largest)), len(largest)) if largest else None
