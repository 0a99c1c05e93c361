"""Draws a map that came with no geometry, or with only some."""

import math
import statistics
from collections.abc import Collection, Mapping

import numpy as np
import shapely
from msgspec.structs import replace

from senate.kernel.atlas import Atlas, Line, Pair, Point
from senate.scenario.geometry.carving import Seed, Zone, carve, nearest_cells
from senate.scenario.geometry.outlines import DECIMALS, GRID, Area, area_of, crossing, pole, rings_of, solid
from senate.scenario.geometry.placement import arranged, in_rows
from senate.scenario.geometry.wobble import Wobble

SPACING = 100.0
"""Between neighbours, on a map that gives no scale of its own."""

MOST_DRAWN_AS_LAND = 400
"""A larger map becomes a honeycomb, which takes time in proportion to its size."""

_OVER_SEA = 2.1
_HEXAGON = ((-2, 0), (-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1))


def laid_out(atlas: Atlas, placed: Collection[str]) -> Atlas:
    """Gives every place a position and a shape. The positions of `placed`, and all given shapes, are kept."""
    known = {key: place.position for key, place in atlas.places.items() if key in placed}
    for key, place in atlas.places.items():
        if key not in known and place.shape:
            area = area_of(place.shape)
            known[key] = place.shape[0][0] if area.is_empty else pole(area)
    bare = [key for key, place in atlas.places.items() if not place.shape]
    positions, shapes = known, dict[str, tuple[Line, ...]]()
    if bare:
        spacing = _spacing(atlas, known)
        draw = _as_land if len(atlas.places) <= MOST_DRAWN_AS_LAND else _as_honeycomb
        positions, shapes = draw(atlas, known, bare, spacing)
    places = {
        key: replace(place, position=positions[key], shape=place.shape or shapes[key])
        for key, place in atlas.places.items()
    }
    routes = [
        replace(route, course=crossing(*(area_of(shapes[end]) for end in route.between)))
        if not route.course and len(places) <= MOST_DRAWN_AS_LAND and shapes.keys() >= set(route.between)
        else route
        for route in atlas.sea_routes
    ]
    return replace(atlas, places=places, sea_routes=tuple(routes))


Drawing = tuple[dict[str, Point], dict[str, tuple[Line, ...]]]


def _land_links(atlas: Atlas) -> list[Pair]:
    return [
        pair for pair in (*atlas.borders, *atlas.mountains) if pair[0] != pair[1] and set(pair) <= atlas.places.keys()
    ]


def _graph(atlas: Atlas) -> list[dict[int, float]]:
    index = {key: number for number, key in enumerate(atlas.places)}
    graph: list[dict[int, float]] = [{} for _ in index]
    by_sea = [(route.between, _OVER_SEA) for route in atlas.sea_routes]
    for (one, other), length in (*by_sea, *((pair, 1.0) for pair in _land_links(atlas))):
        if one != other and one in index and other in index:
            graph[index[one]][index[other]] = graph[index[other]][index[one]] = length
    return graph


def _spacing(atlas: Atlas, known: Mapping[str, Point]) -> float:
    """The usual distance between neighbours among the places whose position is given."""
    gaps = [math.dist(known[one], known[other]) for one, other in _land_links(atlas) if one in known and other in known]
    if not any(gaps) and len(set(known.values())) > 1:
        spots = shapely.points(list(set(known.values())))
        gaps = shapely.STRtree(spots).query_nearest(spots, exclusive=True, return_distance=True)[1].tolist()
    return max(statistics.median(filter(None, gaps)), 50 * GRID) if any(gaps) else SPACING


def _as_land(atlas: Atlas, known: dict[str, Point], bare: list[str], spacing: float) -> Drawing:
    positions = dict(known)
    if len(known) < len(atlas.places):
        fixed = {
            n: (known[key][0] / spacing, known[key][1] / spacing) for n, key in enumerate(atlas.places) if key in known
        }
        points = (arranged(_graph(atlas), fixed) * spacing).round(DECIMALS).tolist()
        positions = {key: (x, y) for key, (x, y) in zip(atlas.places, points, strict=True)} | known
    links = _land_links(atlas)
    seeds: list[Seed] = [(key, positions[key]) for key in bare]
    # Seeds along each border's line keep a third place from coming between two neighbours.
    for one, other in (*links, *(pair[::-1] for pair in links)) if len(links) < 4 * len(positions) else ():
        if not atlas.places[one].shape:
            (x1, y1), (x2, y2) = positions[one], positions[other]
            seeds.append((one, (x1 + (x2 - x1) * 0.35, y1 + (y2 - y1) * 0.35)))
    wobble = Wobble(spacing * 1.3)
    land = _land(seeds, links, positions, spacing, wobble)
    drawn = shapely.union_all([area_of(place.shape) for place in atlas.places.values() if place.shape])
    areas = carve([Zone(solid(land.difference(drawn)), seeds)], wobble)
    shapes = {key: rings_of(areas[key]) if key in areas else (_hexagon(positions[key], spacing / 4),) for key in bare}
    return positions | {key: pole(area) for key, area in areas.items() if key not in known}, shapes


def _land(seeds: list[Seed], links: list[Pair], positions: Mapping[str, Point], spacing: float, wobble: Wobble) -> Area:
    """Land round every seed and along every border, with a strait between places that would touch but share none."""
    straight = wobble.backward(np.array([point for _, point in seeds], dtype=float))
    ways = [shapely.LineString(wobble.backward(np.array([positions[end] for end in pair]))) for pair in links]
    keys = {key for key, _ in seeds}
    spines = [way.buffer(spacing * 0.4, quad_segs=3) for way, pair in zip(ways, links, strict=True) if keys & set(pair)]
    land = shapely.union_all([*(shapely.Point(at).buffer(spacing * 0.56, quad_segs=3) for at in straight), *spines])
    cells = nearest_cells(straight, land)
    linked = {*links, *(pair[::-1] for pair in links)}
    straits = [
        shapely.intersection(cells[one], cells[other])
        for one, other in shapely.STRtree(cells).query(cells, "intersects").T.tolist()
        if seeds[one][0] < seeds[other][0] and (seeds[one][0], seeds[other][0]) not in linked
    ]
    water = shapely.union_all(shapely.buffer([shapely.LineString(), *straits], spacing * 0.07, quad_segs=2))
    rounded = land.difference(water).buffer(-spacing * 0.08).buffer(spacing * 0.08, quad_segs=3)
    return solid(wobble.bent(rounded.simplify(spacing / 100)))


def _as_honeycomb(atlas: Atlas, known: dict[str, Point], bare: list[str], spacing: float) -> Drawing:
    shapes: dict[str, tuple[Line, ...]] = {key: (_hexagon(known[key], spacing * 0.55),) for key in bare if key in known}
    positions = dict(known)
    left = atlas.bounds[2] + 2 * spacing if known else 0.0
    across, down = spacing * 0.29, spacing / 2
    free = replace(atlas, places={key: place for key, place in atlas.places.items() if key not in known})
    for key, (column, row) in zip(free.places, in_rows(_graph(free)), strict=True):
        x, y = 3 * column, 2 * row + column % 2
        points = [
            (round(left + (x + dx) * across, DECIMALS), round((y + dy) * down, DECIMALS))
            for dx, dy in ((0, 0), *_HEXAGON)
        ]
        positions[key], shapes[key] = points[0], (tuple(points[1:]),)
    return positions, shapes


def _hexagon(centre: Point, radius: float) -> Line:
    x, y = centre
    return tuple((round(x + dx * radius / 2, DECIMALS), round(y + dy * radius * 0.87, DECIMALS)) for dx, dy in _HEXAGON)
