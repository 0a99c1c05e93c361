"""Reads Natural Earth's countries from the TopoJSON files of the npm package `world-atlas`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely

import senate_data
from senate.kernel.atlas import Point
from senate.kernel.names import Name
from senate.scenario.geometry.outlines import Area, polygons, solid
from senate.scenario.geometry.wobble import Points

SOURCES = senate_data.SCENARIOS.parent / "sources"
CREDIT = "Made with Natural Earth (public domain), naturalearthdata.com"

Projection = Callable[[Points], Points]
"""From longitudes and latitudes to the map's own units."""

Bilingual = tuple[str, str]
"""English and Russian, as the source tables spell a name."""


class Country(NamedTuple):
    name: str
    number: str
    """Its ISO 3166 numeric code, if it has one."""
    land: Area


def countries(path: Path) -> list[Country]:
    """In degrees. Land that crosses the date line eastward runs on past 180."""
    topology = json.loads(path.read_text("utf-8"))
    scale, origin = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + origin for arc in topology["arcs"]]

    def ring(indices: list[int]) -> Points:
        points: Points = np.concatenate([arcs[index] if index >= 0 else arcs[~index][::-1] for index in indices])
        points[:, 0] = np.unwrap(points[:, 0], period=360)
        points[:, 0] += 360 if points[:, 0].min() < -180 else 0
        return points

    found = []
    for country in topology["objects"]["countries"]["geometries"]:
        parts = [country["arcs"]] if country["type"] == "Polygon" else country["arcs"]
        outlines = [[points for points in map(ring, part) if len(points) > 3] for part in parts]
        pieces = [shapely.Polygon(rings[0], rings[1:]) for rings in outlines if rings]
        land = shapely.union_all([solid(piece) for piece in pieces])
        found.append(Country(country["properties"]["name"], country.get("id", ""), land))
    return found


def without_specks(land: Area, smallest: float) -> Area:
    """Drops the islands and fills the lakes that are too small to see."""
    return shapely.MultiPolygon(
        [
            shapely.Polygon(piece.exterior, [hole for hole in piece.interiors if shapely.Polygon(hole).area > smallest])
            for piece in polygons(land)
            if piece.area > smallest
        ]
    )


def conic(points: Points, meridian: float, parallel: float) -> Points:
    """An equidistant conic projection, in degrees of latitude from its centre, with y pointing down."""
    radius = np.degrees(1 / np.tan(np.radians(parallel)))
    reach = radius + parallel - points[:, 1]
    turn = np.radians(points[:, 0] - meridian) * np.sin(np.radians(parallel))
    return np.column_stack([reach * np.sin(turn), reach * np.cos(turn) - radius])


def projected(point: Point, projection: Projection) -> Point:
    x, y = projection(np.array([point], dtype=float))[0].round(1).tolist()
    return x, y


def name_of(spellings: Bilingual) -> Name:
    english, russian = spellings
    return Name(english, {"ru": russian} if russian != english else {})
