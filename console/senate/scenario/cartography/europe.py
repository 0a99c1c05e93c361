"""Europe and the shores that face it, for the games that need a thousand cells or more."""

from pathlib import Path

import numpy as np
import shapely

from senate.forum.board import Board
from senate.scenario.boards import write_board
from senate.scenario.cartography import boards
from senate.scenario.cartography.natural_earth import conic
from senate.scenario.geometry.wobble import Points


def write(world_atlas: Path, path: Path) -> None:
    write_board(build(world_atlas), path)


def build(world_atlas: Path) -> Board:
    corners = [(-11, 31.5), (8, 33), (12, 30.6), (19, 28.6), (49, 29.2), (51.5, 46), (52, 60), (45, 72), (-28, 72)]
    played = shapely.transform(shapely.segmentize(shapely.Polygon(corners), 1), _projection)
    drawn = shapely.box(-700, -200, 3200, 2400)
    return boards.build("europe", world_atlas, _projection, shapely.box(-60, 10, 100, 84), played, drawn)


def _projection(points: Points) -> Points:
    return np.asarray(conic(points, meridian=16.0, parallel=49.0) * 49 + np.array([1120, 1130]))
