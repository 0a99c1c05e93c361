"""Finds where places should stand, knowing only what joins them. One unit is the distance between neighbours."""

import heapq
import math
from collections.abc import Mapping, Sequence

import numpy as np
import shapely

from senate.scenario.geometry.wobble import Points

Graph = Sequence[Mapping[int, float]]
"""For each place, how far each linked place should be."""

_APART = 2.4
_ROUNDS = 120


def arranged(graph: Graph, fixed: Mapping[int, tuple[float, float]]) -> Points:
    """Stress majorisation from several starts; the drawing with the fewest crossing links wins."""
    count = len(graph)
    wanted = np.array([distances_from(graph, start) for start in range(count)])
    unlinked = np.isinf(wanted)
    wanted[unlinked] = max(_APART, math.sqrt(count))
    weights = np.where(unlinked, 0.3, 1.0) / np.maximum(wanted, 1) ** 2
    np.fill_diagonal(weights, 0)
    starts = [
        _unfolded(wanted) + _scatter(count, attempt) * (0.05 + attempt) for attempt in range(6 if count < 80 else 1)
    ]
    drawings = [_relaxed(start, wanted, weights, fixed) for start in starts]
    best = min(drawings, key=lambda points: (_crossings(graph, points), round(_stress(points, wanted, weights), 3)))
    return best if fixed else _lying_flat(best)


def in_rows(graph: Graph) -> list[tuple[int, int]]:
    """A column and row for each place of a very large map, with linked places near each other."""
    order: dict[int, tuple[int, float, float]] = {}
    for start in range(len(graph)):
        if start not in order:
            reach = _reach(graph, start)
            west = _reach(graph, max(reach, key=reach.__getitem__))
            east = _reach(graph, max(west, key=west.__getitem__))
            north = _reach(graph, max(reach, key=lambda place: min(west[place], east[place])))
            order |= {place: (start, west[place] - east[place], north[place]) for place in reach}
    height = math.ceil(math.sqrt(len(graph) / 1.4))
    across = sorted(order, key=order.__getitem__)
    spots = {
        place: (first // height, row)
        for first in range(0, len(across), height)
        for row, place in enumerate(sorted(across[first : first + height], key=lambda place: order[place][::2]))
    }
    return [spots[place] for place in range(len(graph))]


def distances_from(graph: Graph, start: int) -> list[float]:
    reach = _reach(graph, start)
    return [reach.get(place, math.inf) for place in range(len(graph))]


def _reach(graph: Graph, start: int) -> dict[int, float]:
    found: dict[int, float] = {}
    queue = [(0.0, start)]
    while queue:
        distance, here = heapq.heappop(queue)
        if here not in found:
            found[here] = distance
            for there, length in graph[here].items():
                heapq.heappush(queue, (distance + length, there))
    return found


def _scatter(count: int, attempt: int) -> Points:
    turns = np.arange(1, count + 1) ** 2 * (attempt + 1.618)
    return np.column_stack([np.sin(turns), np.cos(turns * 1.3)])


def _unfolded(wanted: Points) -> Points:
    """A first guess: each place's offset between two pairs of far-apart places."""
    west = int(wanted[0].argmax())
    east = int(wanted[west].argmax())
    north = int(np.minimum(wanted[west], wanted[east]).argmax())
    south = int(np.minimum.reduce([wanted[west], wanted[east], wanted[north]]).argmax())
    return np.asarray(np.column_stack([wanted[west] - wanted[east], wanted[north] - wanted[south]]) / 2)


def _gaps(points: Points) -> Points:
    gaps: Points = np.hypot(points[:, None, 0] - points[:, 0], points[:, None, 1] - points[:, 1])
    return gaps.clip(1e-9)


def _relaxed(points: Points, wanted: Points, weights: Points, fixed: Mapping[int, tuple[float, float]]) -> Points:
    anchors, spots = list(fixed), np.array(list(fixed.values())).reshape(-1, 2)
    if anchors:
        points = points + spots.mean(axis=0) - points[anchors].mean(axis=0)
        points[anchors] = spots
    total = np.maximum(weights.sum(axis=1), 1e-9)[:, None]
    for _ in range(_ROUNDS):
        push = weights * wanted / _gaps(points)
        target = ((weights - push) @ points + push.sum(axis=1)[:, None] * points) / total
        points = 0.2 * points + 0.8 * target
        points[anchors] = spots
    return points


def _stress(points: Points, wanted: Points, weights: Points) -> float:
    return float((weights * (_gaps(points) - wanted) ** 2).sum())


def _crossings(graph: Graph, points: Points) -> int:
    links = np.array([(one, other) for one, others in enumerate(graph) for other in others if one < other])
    if not 1 < len(links) < 500:
        return 0
    lines = np.asarray(shapely.linestrings(points[links]))
    return len(shapely.STRtree(lines).query(lines, "crosses").T)


def _lying_flat(points: Points) -> Points:
    """Turned so that the long way runs across the screen."""
    centred: Points = points - points.mean(axis=0)
    x, y = centred.T
    angle = math.atan2(2 * float(x @ y), float(x @ x - y @ y)) / 2
    return np.asarray(centred @ np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]]))
