"""Points along a line and round a circle, for a map in any medium."""

import math
from collections.abc import Iterator
from itertools import pairwise

Point = tuple[float, float]
Line = tuple[Point, ...]


def along(line: Line, spacing: float) -> Iterator[Point]:
    """Evenly spaced points, at least the middle one."""
    lengths = [math.dist(*ends) for ends in pairwise(line)]
    step = sum(lengths) / max(1, min(1000, round(sum(lengths) / spacing)))
    if not step:
        yield from line[:1]
        return
    ahead = step / 2
    for ((x1, y1), (x2, y2)), length in zip(pairwise(line), lengths, strict=True):
        while ahead <= length:
            yield x1 + (x2 - x1) * ahead / length, y1 + (y2 - y1) * ahead / length
            ahead += step
        ahead -= length


def midpoint(line: Line) -> Point:
    return next(along(line, math.inf))


def circle(centre: Point, radius: float, corners: int) -> Line:
    angles = (step * math.tau / corners for step in range(corners))
    return tuple((centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles)
