"""Between an atlas's rings and shapely's areas, and what shared outlines say about neighbours."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from typing import TypeAlias

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from senate.kernel.atlas import Line, Pair, Point

Area: TypeAlias = BaseGeometry

DECIMALS = 2
GRID = 10.0**-DECIMALS
"""Every computed point lies on this grid, so that neighbours' points are equal and a map's file is short."""


def polygons(area: Area) -> list[Polygon]:
    """The pieces that have an inside, without the stray lines and points that an overlay leaves."""
    if isinstance(area, Polygon):
        return [] if area.is_empty else [area]
    return [piece for part in getattr(area, "geoms", ()) for piece in polygons(part)]


def solid(area: Area) -> Area:
    return shapely.MultiPolygon(polygons(area if area.is_valid else shapely.make_valid(area)))


def area_of(rings: Iterable[Line]) -> Area:
    """What the rings enclose, even-odd. A ring that crosses itself is mended."""
    loops = [shapely.LinearRing(ring) for ring in rings if len(set(ring)) > 2]
    if len(loops) != 1 and (network := shapely.MultiLineString(loops)).is_simple:
        return solid(shapely.build_area(network))
    return solid(reduce(shapely.symmetric_difference, [solid(Polygon(loop)) for loop in loops]))


def line_of(line: Area) -> Line:
    return tuple((x, y) for x, y in shapely.get_coordinates(line).round(DECIMALS).tolist())


def rings_of(area: Area) -> tuple[Line, ...]:
    pieces = sorted(polygons(area), key=lambda piece: -piece.area)
    return tuple(line_of(ring)[:-1] for piece in pieces for ring in (piece.exterior, *piece.interiors))


def pole(area: Area) -> Point:
    """Where a label has most room: the point farthest from any edge, or one nearly as far and more central."""
    largest = max(polygons(area), key=lambda piece: piece.area)
    radius = shapely.maximum_inscribed_circle(largest, math.sqrt(largest.area) / 50)
    roomy = largest.simplify(radius.length / 20).buffer(-radius.length * 0.8, quad_segs=2)
    return line_of(radius if roomy.is_empty else shapely.shortest_line(roomy, largest.centroid))[0]


def crossing(one: Area, other: Area) -> Line:
    """The shortest way from shore to shore, or nothing if the two touch."""
    if one.is_empty or other.is_empty or one.intersects(other):
        return ()
    return line_of(shapely.shortest_line(one, other))


def edges(rings: Iterable[Line]) -> Iterator[tuple[Point, Point]]:
    """Each side of each ring, with its ends in the order in which a neighbour gives them too."""
    for ring in rings:
        for start, end in zip(ring, (*ring[1:], *ring[:1]), strict=True):
            yield (start, end) if start < end else (end, start)


def shared_lengths(shapes: Mapping[str, Iterable[Line]]) -> dict[Pair, float]:
    """How much outline each two places have in common. Touching at a corner doesn't count."""
    first_owner: dict[tuple[Point, Point], str] = {}
    lengths: dict[Pair, float] = {}
    for key, rings in shapes.items():
        for edge in edges(rings):
            other = first_owner.setdefault(edge, key)
            if other != key:
                lengths[other, key] = lengths.get((other, key), 0.0) + math.dist(*edge)
    return lengths


def shores(shapes: Mapping[str, Iterable[Line]], backdrop: Iterable[Line] = ()) -> dict[str, list[tuple[Point, Point]]]:
    """The sides of each place that have no land beyond them."""
    uses = Counter(edge for rings in (*shapes.values(), backdrop) for edge in edges(rings))
    return {key: [edge for edge in edges(rings) if uses[edge] == 1] for key, rings in shapes.items()}


def welded(areas: Mapping[str, Area]) -> dict[str, Area]:
    """The areas redrawn so that neighbours repeat each other's points. Where they overlap, the earlier one wins."""
    keys = [key for key, area in areas.items() if not area.is_empty]
    faces = faces_between([areas[key].boundary for key in keys])
    inside = shapely.STRtree([areas[key] for key in keys]).query(shapely.point_on_surface(faces), "intersects")
    owners: dict[int, str] = {}
    for face, index in sorted(inside.T.tolist() if faces else ()):
        owners.setdefault(face, keys[index])
    return joined(faces, owners)


def faces_between(lines: Iterable[Area], grid: float = GRID) -> list[Polygon]:
    network = shapely.union_all(list(lines), grid_size=grid)
    return polygons(shapely.polygonize([network]))


def joined(faces: list[Polygon], owners: Mapping[int, str]) -> dict[str, Area]:
    """Each owner's faces as one area, with every point of their outlines kept."""
    groups: dict[str, list[Polygon]] = {}
    for index, key in owners.items():
        groups.setdefault(key, []).append(faces[index])
    return {key: group[0] if len(group) == 1 else shapely.union_all(group) for key, group in groups.items()}
