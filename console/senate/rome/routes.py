"""How far a march goes: the steps that each leg takes, and the routes that fit in a turn."""

from collections import deque
from functools import cache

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
    by_sea, lands = _sea_length(game, here, there) is not None, game.provinces
    return _advanced((march,), by_sea, lands[here].road or not game.rulings.road_at_start, lands[there].road)[0][0]


@cache
def _advanced(
    marches: tuple[March, ...], by_sea: bool, from_road: bool, to_road: bool
) -> tuple[tuple[March, ...], int]:
    """With the steps that are then left. There are few such cases, and a search meets each very often."""
    arrived = tuple(
        March(march.steps + STEPS_BY_SEA, True, march.spent)
        if by_sea
        else March(march.steps + 1, march.off_road or not to_road or (march.steps == 0 and not from_road), march.spent)
        for march in marches
    )
    return arrived, min(allowance(march) - march.steps for march in arrived)


def allowance(march: March) -> int:
    return STEPS if march.off_road else STEPS_ON_ROADS


def routes_within_a_turn(game: Game, start: str, faction: str, marches: tuple[March, ...]) -> dict[str, Route]:
    """By the map and the enemy alone, whether or not anyone is there or able to march.

    To each province: the route with the lowest fare, and of those the one that leaves most steps.
    """
    best: dict[str, Route] = {}
    ranks: dict[str, tuple[int, int, int]] = {}
    cheapest: dict[tuple[str, tuple[March, ...]], int] = {}
    queue = deque([(start, Route((), marches))])
    lands, garrisons = game.provinces, game.garrisons
    while queue:
        here, so_far = queue.popleft()
        from_road, lanes = lands[here].road or not game.rulings.road_at_start, game.atlas.overseas[here]
        for there in exits(game, here):
            length = _sea_length(game, here, there) if there in lanes else None
            arrived, steps_left = _advanced(so_far.marches, length is not None, from_road, lands[there].road)
            sailed = so_far.sea_length + (length or 0)
            if steps_left < 0 or there == start or cheapest.get((there, arrived), sailed + 1) <= sailed:
                continue
            cheapest[there, arrived] = sailed
            route = Route((*so_far.path, there), arrived, sailed)
            rank = sailed, -steps_left, len(route.path)
            if there not in best or rank < ranks[there]:
                best[there], ranks[there] = route, rank
            if steps_left and not ((there in garrisons or there in game.battles) and _halts(game, there, faction)):
                queue.append((there, route))
    return best


def _halts(game: Game, province: str, faction: str) -> bool:
    return bool(game.enemies_in(province, faction)) or any(third_side(game, province, faction))


def exits(game: Game, province: str) -> tuple[str, ...]:
    return (*game.atlas.neighbours[province], *game.atlas.overseas[province])


def _sea_length(game: Game, here: str, there: str) -> int | None:
    """Where land joins the two as well, the unit walks."""
    lane = game.atlas.overseas[here].get(there)
    return lane.length if lane and there not in game.atlas.neighbours[here] else None
