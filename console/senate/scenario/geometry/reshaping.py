"""Changes to the shapes of a map, after which neighbours still share their points."""

import math
from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise

import numpy as np
import shapely
from msgspec.structs import replace

from senate.kernel.atlas import Atlas, Line, Pair, Point
from senate.scenario.geometry.carving import Zone, carve
from senate.scenario.geometry.outlines import (
    DECIMALS,
    GRID,
    Area,
    area_of,
    crossing,
    faces_between,
    pole,
    polygons,
    rings_of,
    shared_lengths,
    solid,
    welded,
)
from senate.scenario.geometry.wobble import Points, Wobble

BACKDROP = ""
"""Stands for the backdrop among the ids of places."""


def area_at(atlas: Atlas, key: str) -> Area:
    return area_of(atlas.backdrop if key == BACKDROP else atlas.places[key].shape)


def near(atlas: Atlas, area: Area) -> dict[str, Area]:
    """The places, and the backdrop, that the area touches."""
    if area.is_empty:
        return {}
    left, top, right, bottom = area.bounds
    found = {}
    for key, rings in (*((key, place.shape) for key, place in atlas.places.items()), (BACKDROP, atlas.backdrop)):
        for ring in rings:
            if min(ring)[0] <= right + 1 and max(ring)[0] >= left - 1:
                ys = [y for _, y in ring]
                if min(ys) <= bottom + 1 and max(ys) >= top - 1:
                    found[key] = area_of(rings)
                    break
    return {key: other for key, other in found.items() if shapely.dwithin(other, area, 2 * GRID)}


def redrawn(atlas: Atlas, areas: Mapping[str, Area], *, relink: bool) -> Atlas:
    """Gives these places new shapes, at their neighbours' expense. With `relink`, borders come and go with contact."""
    changed = shapely.GeometryCollection([*areas.values(), *(area_at(atlas, key) for key in areas if key != BACKDROP)])
    around = {key: area for key, area in near(atlas, changed).items() if key not in areas}
    made = welded({**areas, **around})
    places = dict(atlas.places)
    local = [key for key in (*areas, *around) if key != BACKDROP]
    for key in local:
        area, place = made.get(key, shapely.MultiPolygon()), places[key]
        pushed_out = not shapely.intersects_xy(area, *place.position) and not area.is_empty
        keeps_spot = key in around and not shapely.intersects_xy(around[key], *place.position)
        position = pole(area) if pushed_out and not keeps_spot else place.position
        places[key] = replace(place, position=position, shape=rings_of(area))
    backdrop = rings_of(made.get(BACKDROP, shapely.Polygon())) if BACKDROP in (*areas, *around) else atlas.backdrop
    after = reanchored(replace(atlas, places=places, backdrop=backdrop), local)
    return _relinked(after, touching(atlas, local), touching(after, local)) if relink else after


def touching(atlas: Atlas, keys: Iterable[str]) -> list[Pair]:
    """The pairs with more in common than the blur of a corner."""
    shapes = {key: atlas.places[key].shape for key in keys}
    girth = {key: sum(math.dist(*side) for ring in rings for side in pairwise(ring)) for key, rings in shapes.items()}
    return [pair for pair, length in shared_lengths(shapes).items() if length > min(map(girth.__getitem__, pair)) / 60]


def proposed(
    seeds: Mapping[str, Point], span: float, within: Area | None, barred: Area, reach: float
) -> dict[str, Area]:
    """Shapes round clicked points: each reaches out to its neighbours, `reach` times the usual way."""
    points = np.array(list(seeds.values()), dtype=float)
    gaps = np.sort(np.hypot(*(points[:, None] - points).transpose(2, 0, 1)), axis=1)[:, 1:4]
    radii = np.clip(gaps.mean(axis=1) * 0.62, span / 60, span / 6) if len(points) > 1 else np.array([span / 12])
    wobble, closing = Wobble(span / 14, waves=7), float(np.median(radii)) / 2
    discs = shapely.union_all(shapely.buffer(shapely.points(points), radii * reach + closing, quad_segs=4))
    land = solid(wobble.bent(discs.buffer(-closing, quad_segs=3)))
    land = solid(land if within is None else land & within) - barred
    marks = shapely.MultiPoint(points)
    settled = shapely.MultiPolygon([piece for piece in polygons(land) if shapely.dwithin(piece, marks, span / 200)])
    return carve([Zone(settled, list(seeds.items()))], wobble)


def bisected(area: Area, seeds: Mapping[str, Point]) -> dict[str, Area]:
    return carve([Zone(area, list(seeds.items()))], Wobble(math.sqrt(area.area), waves=8))


def cut_off(area: Area, stroke: Line, keep: Point) -> Area:
    """What a stroke across the area parts from the side that holds `keep`. Empty if it doesn't cut through."""
    line = shapely.LineString(stroke)
    for piece in sorted(polygons(area), key=lambda piece: -piece.intersection(line).length):
        faces = [face for face in faces_between([piece.boundary, line]) if piece.contains(face.point_on_surface())]
        if len(faces) > 1:
            # A stroke that wanders clips corners too; the cut meant is the one that parts most.
            kept = min(faces, key=lambda face: (face.distance(shapely.Point(keep)), -face.area))
            return max((face for face in faces if face is not kept), key=lambda face: face.area)
    return shapely.Polygon()


def pulled(atlas: Atlas, start: Point, end: Point, radius: float) -> dict[str, Area]:
    """The shapes after the outlines near `start` are drawn along to `end`, as a finger drags wet paint."""
    swept = shapely.LineString([start, end]).buffer(radius)
    shapely.prepare(swept)
    steps = max(1, math.ceil(math.dist(start, end) / radius * 4))
    way = np.linspace(start, end, steps + 1)

    def moved(points: Points) -> Points:
        for here, there in pairwise(way):
            pull = np.clip(1 - (np.hypot(*(points - here).T) / radius) ** 2, 0, 1) ** 2
            points = points + np.outer(pull, there - here)
        return points

    def bent(ring: Line) -> Line:
        points: list[Point] = []
        for one, other in pairwise((*ring, ring[0])):
            points.append(one)
            parts = math.ceil(math.dist(one, other) / radius * 6)
            if parts > 1 and swept.intersects(shapely.LineString([one, other])):
                # Both neighbours must compute the same points, so the side is always divided from the same end.
                between = np.linspace(min(one, other), max(one, other), parts + 1)[1:-1].tolist()
                points += [(x, y) for x, y in (between if one < other else between[::-1])]
        return tuple((x, y) for x, y in moved(np.array(points, dtype=float)).round(DECIMALS).tolist())

    return {key: area_of(map(bent, rings_of(area))) for key, area in near(atlas, swept).items()}


def _relinked(atlas: Atlas, before: list[Pair], after: list[Pair]) -> Atlas:
    """Only pairs whose contact changed are touched, so a border that was removed or made mountains stays so."""
    was, now = set(map(frozenset, before)), set(map(frozenset, after))
    linked = set(map(frozenset, (*atlas.borders, *atlas.mountains)))
    parted, known = was - now, was | linked
    kept = (pair for pair in atlas.borders if frozenset(pair) not in parted)
    new = (pair for pair in after if frozenset(pair) not in known)
    mountains = tuple(pair for pair in atlas.mountains if frozenset(pair) not in parted)
    return replace(atlas, borders=(*kept, *new), mountains=mountains)


def reanchored(atlas: Atlas, keys: Collection[str]) -> Atlas:
    """A sea route whose shore has moved gets a new course."""
    routes = []
    for route in atlas.sea_routes:
        if any(end in keys for end in route.between):
            shores = [area_at(atlas, end) for end in route.between]
            if not route.course or not all(
                shapely.dwithin(shores, shapely.points([route.course[0], route.course[-1]]), 1)
            ):
                route = replace(route, course=crossing(*shores))
        routes.append(route)
    return replace(atlas, sea_routes=tuple(routes))
