"""Where a stack can go this turn, and by which path. Every route offered is one that `move` accepts."""

from collections import deque

from senate.rome.movement import reachable as reachable
from senate.rome.routes import Route as Route
from senate.rome.routes import exits
from senate.rome.routes import routes_within_a_turn as routes_within_a_turn
from senate.rome.state import Game


def likeliest_path(game: Game, start: str, goal: str, faction: str) -> tuple[str, ...]:
    """The path to try when the goal is out of reach, so that the refusal explains itself and can be overridden."""
    for avoiding_enemies in (True, False):
        paths: dict[str, tuple[str, ...]] = {start: ()}
        queue = deque([start])
        while queue and goal not in paths:
            here = queue.popleft()
            for there in exits(game, here):
                if there not in paths:
                    paths[there] = (*paths[here], there)
                    if not (avoiding_enemies and game.enemies_in(there, faction)):
                        queue.append(there)
        if goal in paths and goal not in game.atlas.beyond_mountains[start]:
            return paths[goal] or (goal,)
    return (goal,)
