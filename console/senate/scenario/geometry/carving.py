"""Divides land among seeds: each takes what lies nearest to it, behind a wandering border."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from senate.kernel.atlas import Point
from senate.scenario.geometry.outlines import GRID, Area, faces_between, joined, rings_of, shared_lengths
from senate.scenario.geometry.wobble import Points, Wobble

Seed = tuple[str, Point]


class Zone(NamedTuple):
    """Land whose outline no place crosses. A place may have several seeds, which draw it out into their shape."""

    land: Area
    seeds: Sequence[Seed]


def carve(zones: Sequence[Zone], wobble: Wobble, grid: float = GRID) -> dict[str, Area]:
    """Every seed's place. Neighbours share their points, and a place is in several pieces only across water."""
    zones = [_ashore(zone, grid) for zone in zones if zone.seeds and not zone.land.is_empty]
    if not zones:
        return {}
    lines = [line for zone in zones for line in (zone.land.boundary, _dividers(zone, wobble, grid))]
    faces = faces_between(lines, grid)
    found = shapely.STRtree(faces).query([zone.land for zone in zones])
    inner = shapely.point_on_surface(faces)
    shapely.prepare([zone.land for zone in zones])
    zone_of = {face: zone for zone, face in found.T.tolist() if zones[zone].land.intersects(inner[face])}
    seeds = [seed for zone in zones for seed in zone.seeds]
    sown = shapely.STRtree(faces).query(shapely.points([point for _, point in seeds]), "intersects")
    owners = {face: seeds[seed][0] for seed, face in sown.T.tolist() if face in zone_of}
    _adopt_strays(faces, owners, zone_of, zones)
    return joined(faces, owners)


def nearest_cells(points: Points, around: Area) -> list[Area]:
    """The Voronoi cell of each point, reaching well beyond `around`."""
    left, top, right, bottom = around.bounds
    frame = shapely.box(left, top, right, bottom).buffer(max(right - left, bottom - top) / 4, join_style="mitre")
    # Points that coincide or lie on one circle break the diagram, so each is nudged its own way.
    turns = np.arange(len(points))
    nudged = points + np.column_stack([np.sin(turns * 2.4), np.cos(turns * 1.7)]) * GRID / 10
    if len(points) == 1:
        return [frame]
    return list(shapely.voronoi_polygons(shapely.MultiPoint(nudged), extend_to=frame, ordered=True).geoms)


def _ashore(zone: Zone, grid: float) -> Zone:
    """Moves a seed that fell in the water to the nearest land."""
    shapely.prepare(zone.land)
    wet = {point for _, point in zone.seeds if not shapely.contains_xy(zone.land, *point)}
    if not wet or (inland := zone.land.buffer(-4 * grid)).is_empty:
        return zone
    landed = {point: shapely.shortest_line(inland, shapely.Point(point)).coords[0] for point in wet}
    return Zone(zone.land, [(key, (landed[p][0], landed[p][1]) if p in wet else p) for key, p in zone.seeds])


def _dividers(zone: Zone, wobble: Wobble, grid: float) -> Area:
    straight = wobble.backward(np.array([point for _, point in zone.seeds], dtype=float))
    groups: dict[str, list[Area]] = {}
    for (key, _), cell in zip(zone.seeds, nearest_cells(straight, zone.land), strict=True):
        groups.setdefault(key, []).append(cell)
    if len(groups) == 1:
        return shapely.LineString()
    outlines = shapely.union_all([shapely.union_all(cells).boundary for cells in groups.values()], grid_size=grid / 10)
    near = shapely.intersection(shapely.line_merge(outlines), zone.land.envelope.buffer(wobble.step * 10))
    # The lines overshoot the shore a little, or rounding could leave a gap between two places.
    return shapely.intersection(wobble.bent(near), zone.land.buffer(2 * grid, quad_segs=1))


def _adopt_strays(faces: list[Polygon], owners: dict[int, str], zone_of: dict[int, int], zones: Sequence[Zone]) -> None:
    """A piece with no seed joins the neighbour that it borders most, and an island the nearest seed."""
    strays = sorted((face for face in zone_of if face not in owners), key=lambda face: -faces[face].area)
    beside: dict[int, list[tuple[float, int]]] = {face: [] for face in zone_of}
    for (one, other), length in shared_lengths({str(face): rings_of(faces[face]) for face in zone_of}).items():
        if zone_of[int(one)] == zone_of[int(other)]:
            beside[int(one)].append((length, int(other)))
            beside[int(other)].append((length, int(one)))
    while strays:
        for face in strays:
            if settled := [(length, other) for length, other in beside[face] if other in owners]:
                owners[face] = owners[max(settled)[1]]
        left = [face for face in strays if face not in owners]
        if len(left) == len(strays):
            island = left.pop(0)
            seeds = zones[zone_of[island]].seeds
            owners[island] = seeds[
                int(shapely.distance(faces[island], shapely.points([p for _, p in seeds])).argmin())
            ][0]
        strays = left
