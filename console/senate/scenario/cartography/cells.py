"""Cuts countries into cells of about one size."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import shapely

from senate.kernel.atlas import Point
from senate.scenario.geometry.carving import Zone, carve
from senate.scenario.geometry.outlines import Area, polygons, welded
from senate.scenario.geometry.wobble import Wobble

_SMALLEST_INLAND = 0.3
_SMALLEST_ISLAND = 0.11
_SMALLEST_DRAWN = 0.012
"""As shares of a cell."""


@dataclass
class _Piece:
    country: str
    land: Area


def cut(countries: Mapping[str, Area], size: float, density: Mapping[str, float]) -> list[tuple[str, Area]]:
    """Each cell with its country. `size` is a cell's usual area; a country much smaller joins a neighbour."""
    pieces = _playable(_simplified(countries, math.sqrt(size) / 16), size, density)
    zones, country_of = [], dict[str, str]()
    for piece in pieces:
        count = max(1, round(piece.land.area * density.get(piece.country, 1) / size))
        seeds = [(str(len(country_of) + n), point) for n, point in enumerate(_spread(piece.land, count))]
        country_of |= {key: piece.country for key, _ in seeds}
        zones.append(Zone(piece.land, seeds))
    areas = carve(zones, Wobble(math.sqrt(size) * 1.4, waves=5, strength=0.04), grid=0.1)
    return [(country_of[key], area) for key, area in areas.items()]


def _simplified(countries: Mapping[str, Area], tolerance: float) -> list[_Piece]:
    coverage = welded(countries)
    simple = shapely.coverage_simplify(list(coverage.values()), tolerance)
    return [_Piece(code, piece) for code, area in zip(coverage, simple, strict=True) for piece in polygons(area)]


def _playable(pieces: list[_Piece], size: float, density: Mapping[str, float]) -> list[_Piece]:
    """Small pieces join a neighbour, and small islands the nearest land of their country, or are left out."""
    pieces = sorted(pieces, key=lambda piece: piece.land.area)
    islets = []
    for piece in list(pieces):
        share = piece.land.area * min(1, density.get(piece.country, 1)) / size
        if share >= _SMALLEST_INLAND:
            continue
        others = [other for other in pieces if other is not piece and other.land.intersects(piece.land)]
        if others:
            host = max(others, key=lambda other: (other.land & piece.land).length / other.land.area**0.5)
            host.land |= piece.land
        elif share < _SMALLEST_ISLAND:
            islets.append(piece)
        else:
            continue
        pieces = [other for other in pieces if other is not piece]
    cores = [piece.land for piece in pieces]
    for islet in islets:
        own = [(core.distance(islet.land), n) for n, core in enumerate(cores) if pieces[n].country == islet.country]
        if own and islet.land.area > size * _SMALLEST_DRAWN and min(own)[0] < math.sqrt(size):
            pieces[min(own)[1]].land |= islet.land
    return pieces


def _spread(land: Area, count: int) -> list[Point]:
    """Evenly spaced points on the largest piece, by Lloyd's relaxation over a grid of samples."""
    land = max(polygons(land), key=lambda piece: piece.area)
    left, top, right, bottom = land.bounds
    step = math.sqrt(land.area / count / 40)
    grid = np.mgrid[left:right:step, top:bottom:step].reshape(2, -1).T
    samples = grid[shapely.contains_xy(land, grid[:, 0], grid[:, 1])]
    # Starting each point as far as can be from the earlier ones leaves no gaps for the relaxation to close.
    chosen, gaps = [0], np.hypot(*(samples - samples[0]).T)
    while len(chosen) < count:
        chosen.append(int(gaps.argmax()))
        gaps = np.minimum(gaps, np.hypot(*(samples - samples[chosen[-1]]).T))
    centres = samples[chosen]
    for _ in range(14):
        nearest = ((centres**2).sum(axis=1) - 2 * samples @ centres.T).argmin(axis=1)
        centres = np.array([samples[nearest == n].mean(axis=0) for n in np.unique(nearest)])
    return [(x, y) for x, y in centres.tolist()]
