"""How far a march goes: the steps that each leg takes, and the routes that fit in a turn."""

from collections import deque

from msgspec import Struct

from senate.rome.battle.sides import third_side
from senate.rome.state import Game, March

STEPS = 3
STEPS_ON_ROADS = 5
STEPS_BY_SEA = 2


class Route(Struct, frozen=True):
    path: tuple[str, ...]
    """The provinces entered."""
    marches: tuple[March, ...]
    """The distinct states in which the stack's units arrive."""
    sea_length: int = 0

    @property
    def steps(self) -> int:
        """Used in this turn by the unit that has come furthest."""
        return max(march.steps for march in self.marches)

    @property
    def steps_left(self) -> int:
        return min([allowance(march) - march.steps for march in self.marches])


def stepped(game: Game, march: March, here: str, there: str) -> March:
    """A march after one more leg."""
    if _sea_length(game, here, there) is not None:
        return March(march.steps + STEPS_BY_SEA, True, march.spent)
    starts_off_road = march.steps == 0 and game.rulings.road_at_start and not game.provinces[here].road
    return March(march.steps + 1, march.off_road or starts_off_road or not game.provinces[there].road, march.spent)


def allowance(march: March) -> int:
    return STEPS if march.off_road else STEPS_ON_ROADS


def routes_within_a_turn(game: Game, start: str, faction: str, marches: tuple[March, ...]) -> dict[str, Route]:
    """By the map and the enemy alone, whether or not anyone is there or able to march.

    To each province: the route with the lowest fare, and of those the one that leaves most steps.
    """
    best: dict[str, Route] = {}
    cheapest: dict[tuple[str, tuple[March, ...]], int] = {}
    queue = deque([(start, Route((), marches))])
    while queue:
        here, so_far = queue.popleft()
        for there in exits(game, here):
            if there == start:
                continue
            arrived = tuple([stepped(game, march, here, there) for march in so_far.marches])
            sailed = so_far.sea_length + (_sea_length(game, here, there) or 0)
            if cheapest.get((there, arrived), sailed + 1) <= sailed:
                continue
            cheapest[there, arrived] = sailed
            route = Route((*so_far.path, there), arrived, sailed)
            if (steps_left := route.steps_left) < 0:
                continue
            if there not in best or _preference(route) < _preference(best[there]):
                best[there] = route
            if steps_left and not game.enemies_in(there, faction) and not any(third_side(game, there, faction)):
                queue.append((there, route))
    return best


def exits(game: Game, province: str) -> tuple[str, ...]:
    return (*game.atlas.neighbours[province], *game.atlas.overseas[province])


def _sea_length(game: Game, here: str, there: str) -> int | None:
    """Where land joins the two as well, the unit walks."""
    lane = game.atlas.overseas[here].get(there)
    return lane.length if lane and there not in game.atlas.neighbours[here] else None


def _preference(route: Route) -> tuple[int, int, int]:
    return route.sea_length, -route.steps_left, len(route.path)
