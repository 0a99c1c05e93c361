"""Where a stack can go this turn, and by which path. Every route offered is one that `move` accepts."""

from collections import deque

from msgspec import Struct

from senate.kernel.atlas import Link
from senate.rome.battle.sides import third_side
from senate.rome.judging import accepts
from senate.rome.movement import Move, allowance, stepped
from senate.rome.readiness import unable_to_march
from senate.rome.state import Game, March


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
        return min(allowance(march) - march.steps for march in self.marches)


def reachable(game: Game, units: tuple[str, ...]) -> dict[str, Route]:
    """For units that stand together: the route with the lowest fare, and of those the one that leaves most steps."""
    stack = {(game.units[key].province, game.units[key].faction) for key in units}
    if len(stack) != 1 or any(any(unable_to_march(game, key)) for key in units):
        return {}
    ((start, faction),) = stack
    best = routes_within_a_turn(game, start, faction, tuple({game.units[key].march for key in units}))
    return {province: route for province, route in best.items() if _accepted(game, units, route)}


def routes_within_a_turn(game: Game, start: str, faction: str, marches: tuple[March, ...]) -> dict[str, Route]:
    """By the map and the enemy alone, whether or not anyone is there or able to march."""
    best: dict[str, Route] = {}
    cheapest: dict[tuple[str, tuple[March, ...]], int] = {}
    queue = deque([(start, Route((), marches))])
    while queue:
        here, so_far = queue.popleft()
        for there in _exits(game, here):
            by_sea = game.atlas.link(here, there) is Link.SEA
            route = Route(
                (*so_far.path, there),
                tuple(stepped(game, march, here, there) for march in so_far.marches),
                so_far.sea_length + (game.atlas.overseas[here][there].length if by_sea else 0),
            )
            known = cheapest.get((there, route.marches))
            if there == start or route.steps_left < 0 or (known is not None and known <= route.sea_length):
                continue
            cheapest[there, route.marches] = route.sea_length
            if there not in best or _preference(route) < _preference(best[there]):
                best[there] = route
            if route.steps_left and not game.enemies_in(there, faction) and not any(third_side(game, there, faction)):
                queue.append((there, route))
    return best


def likeliest_path(game: Game, start: str, goal: str, faction: str) -> tuple[str, ...]:
    """The path to try when the goal is out of reach, so that the refusal explains itself and can be overridden."""
    for avoiding_enemies in (True, False):
        paths: dict[str, tuple[str, ...]] = {start: ()}
        queue = deque([start])
        while queue and goal not in paths:
            here = queue.popleft()
            for there in _exits(game, here):
                if there not in paths:
                    paths[there] = (*paths[here], there)
                    if not (avoiding_enemies and game.enemies_in(there, faction)):
                        queue.append(there)
        if goal in paths and goal not in game.atlas.beyond_mountains[start]:
            return paths[goal] or (goal,)
    return (goal,)


def _exits(game: Game, province: str) -> tuple[str, ...]:
    return (*game.atlas.neighbours[province], *game.atlas.overseas[province])


def _preference(route: Route) -> tuple[int, int, int]:
    return route.sea_length, -route.steps_left, len(route.path)


def _accepted(game: Game, units: tuple[str, ...], route: Route) -> bool:
    goal = route.path[-1]
    in_doubt = goal in game.battles or goal in game.garrisons or (route.sea_length and game.rulings.enforce_funds)
    return not in_doubt or accepts(game, Move(units, route.path))
