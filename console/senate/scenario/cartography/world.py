"""The world in about 300 territories."""

from pathlib import Path

import numpy as np
import shapely

from senate.forum.board import Board
from senate.scenario.boards import write_board
from senate.scenario.cartography import boards
from senate.scenario.geometry.wobble import Points


def write(world_atlas: Path, path: Path) -> None:
    write_board(build(world_atlas), path)


def build(world_atlas: Path) -> Board:
    frame = shapely.box(-100, -300, 2500, 1500)
    return boards.build("world", world_atlas, _projection, shapely.box(-169, -57, 191, 84), frame, frame)


def _projection(points: Points) -> Points:
    """A cylindrical projection with curved meridians, and a lens that enlarges Europe."""
    east, north = points[:, 0] - 11, np.radians(points[:, 1])
    flat = np.column_stack([east * (1 - 0.17 * north**2), -np.degrees(north + 0.11 * north**3) * 1.12])
    offset = flat - [2, -58]
    reach = np.maximum(np.hypot(*offset.T), 1e-9)[:, None]
    enlarged = offset * (1 + 0.6 * 17 * np.tanh(reach / 17) / reach)
    return np.asarray(enlarged * 6.8 + np.array([1130, 340]))
