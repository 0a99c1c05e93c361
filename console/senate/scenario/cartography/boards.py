"""Makes a forum game's board from a source table: cells, regions, seas, lanes, cities and factories."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec
import shapely
from msgspec import Struct

from senate.forum import board
from senate.kernel.atlas import Atlas, Caption, Pair, Place, Point, SeaRoute
from senate.kernel.names import Name
from senate.scenario.cartography.cells import cut
from senate.scenario.cartography.nations import nation_name, nations
from senate.scenario.cartography.natural_earth import CREDIT, SOURCES, Bilingual, Projection, name_of, projected
from senate.scenario.geometry.carving import Zone, carve
from senate.scenario.geometry.outlines import Area, crossing, pole, polygons, rings_of, shared_lengths, solid
from senate.scenario.geometry.wobble import Wobble
from senate.scenario.map_checks import connected_parts

_CELLS_PER_BONUS = 6


class _Region(Struct, forbid_unknown_fields=True):
    name: Bilingual
    countries: str
    at: list[Point] = []
    bonus: int | None = None


class _Sea(Struct):
    name: Bilingual
    at: list[Point]


class _City(Struct, forbid_unknown_fields=True):
    name: Bilingual
    at: Point
    large: bool = False
    port: bool = False


class _Source(Struct, forbid_unknown_fields=True):
    name: Bilingual
    cells: int
    density: dict[str, float]
    factories: list[Point]
    lanes: list[tuple[Point, Point]]
    cities: list[_City]
    seas: dict[str, _Sea]
    regions: dict[str, _Region]


def build(name: str, world_atlas: Path, projection: Projection, region: Area, played: Area, drawn: Area) -> board.Board:
    """`region` is the part of the globe to project. Cells within `played` are played on, and the rest is backdrop."""
    source = msgspec.toml.decode((SOURCES / f"{name}.toml").read_bytes(), type=_Source)
    countries = {
        code: solid(solid(shapely.transform(shapely.segmentize(area & region, 1), projection)) & drawn)
        for code, area in nations(world_atlas).items()
        if area.intersects(region)
    }
    listed = {code for row in source.regions.values() for code in row.countries.split()}
    weights = [(area & played).area * source.density.get(code, 1) for code, area in countries.items() if code in listed]
    size = sum(weights) / source.cells
    pieces = cut(countries, size, source.density)
    inside = [code in listed and played.contains(area.centroid) for code, area in pieces]
    cells = _numbered((piece for piece, is_in in zip(pieces, inside, strict=True) if is_in), math.sqrt(size))
    backdrop = shapely.union_all([area for (_, area), is_in in zip(pieces, inside, strict=True) if not is_in])
    places = {key: Place(Name(key), pole(area), rings_of(area)) for key, area in cells.items()}
    borders = tuple(shared_lengths({key: place.shape for key, place in places.items()}))
    seas = _seas(source, projection, cells, solid(drawn - shapely.union_all([backdrop, *cells.values()])))
    anywhere = _finder(cells, cells, projection)
    coastal = _finder({key for sea in seas.values() for key in sea.coast}, cells, projection)
    cities = {(coastal if city.port else anywhere)(city.at): city for city in reversed(source.cities)}
    lanes = [(coastal(start), coastal(end)) for start, end in source.lanes]
    atlas = Atlas(
        places,
        borders,
        sea_routes=_lanes(cells, borders, lanes),
        backdrop=rings_of(backdrop),
        captions=tuple(Caption(name_of(sea.name), projected(sea.at[0], projection)) for sea in source.seas.values()),
        credit=f"{CREDIT}. Country names from the Unicode CLDR.",
    )
    return board.Board(
        atlas,
        name_of(source.name),
        regions=_regions(source, projection, places),
        areas=_areas(countries, cells),
        seas=seas,
        cities={key: board.City(name_of(cities[key].name), cities[key].large) for key in cells if key in cities},
        factories=tuple(dict.fromkeys(key for key in map(anywhere, source.factories) if key not in cities)),
        ports=tuple(dict.fromkeys(coastal(city.at) for city in source.cities if city.port)),
    )


def _numbered(pieces: Iterable[tuple[str, Area]], row_height: float) -> dict[str, Area]:
    """A cell's id is its country's code and its number there, in reading order."""
    counts: dict[str, int] = {}
    cells = {}
    for code, area in sorted(pieces, key=lambda cell: (cell[0], cell[1].centroid.y // row_height, cell[1].centroid.x)):
        counts[code] = counts.get(code, 0) + 1
        cells[f"{code}{counts[code]}"] = area
    return cells


def _finder(among: Iterable[str], cells: dict[str, Area], projection: Projection) -> Callable[[Point], str]:
    keys = sorted(among)
    tree = shapely.STRtree([cells[key] for key in keys])
    return lambda at: keys[int(tree.nearest(shapely.Point(projected(at, projection))))]


def _seas(source: _Source, projection: Projection, cells: dict[str, Area], water: Area) -> dict[str, board.Sea]:
    seeds = [(key, projected(at, projection)) for key, sea in source.seas.items() for at in sea.at]
    marks = shapely.MultiPoint([point for _, point in seeds])
    salt = shapely.MultiPolygon([piece for piece in polygons(water) if piece.intersects(marks)])
    waters = carve([Zone(salt, seeds)], Wobble(100, waves=0), grid=0.1)
    keys, tree = list(cells), shapely.STRtree(list(cells.values()))
    return {
        key: board.Sea(name_of(sea.name), tuple(keys[n] for n in sorted(tree.query(waters[key], "dwithin", 0.2))))
        for key, sea in source.seas.items()
    }


def _lanes(cells: dict[str, Area], borders: tuple[Pair, ...], listed: list[Pair]) -> tuple[SeaRoute, ...]:
    """The listed lanes, and then the shortest crossing from each landmass that they leave cut off."""
    by_land = set(map(frozenset, borders))
    lanes = list(
        {frozenset(pair): pair for pair in listed if pair[0] != pair[1] and frozenset(pair) not in by_land}.values()
    )
    places = {key: Place(Name(key)) for key in cells}
    while len(landmasses := list(connected_parts(Atlas(places, (*borders, *lanes))))) > 1:
        island = min(landmasses, key=len)
        others = [key for key in cells if key not in island]
        tree = shapely.STRtree([cells[key] for key in others])
        ways = [(key, others[int(tree.nearest(cells[key]))]) for key in island]
        lanes.append(min(ways, key=lambda pair: cells[pair[0]].distance(cells[pair[1]])))
    return tuple(SeaRoute(pair, 1, crossing(cells[pair[0]], cells[pair[1]])) for pair in lanes)


def _regions(source: _Source, projection: Projection, places: dict[str, Place]) -> dict[str, board.Region]:
    members: dict[str, list[str]] = {key: [] for key in source.regions}
    centres = {key: [projected(at, projection) for at in row.at] for key, row in source.regions.items()}
    for cell, place in places.items():
        claims = [
            (min((math.dist(place.position, at) for at in centres[key]), default=math.inf), key)
            for key, row in source.regions.items()
            if cell[:2] in row.countries.split()
        ]
        members[min(claims)[1]].append(cell)
    regions = {}
    for key, row in source.regions.items():
        bonus = row.bonus or math.ceil(len(members[key]) / _CELLS_PER_BONUS)
        regions[key] = board.Region(name_of(row.name), tuple(members[key]), bonus)
    return regions


def _areas(countries: dict[str, Area], cells: dict[str, Area]) -> dict[str, board.Area]:
    """Each country's own cells or, for one too small to have any, the cell that holds most of it."""
    keys, tree = list(cells), shapely.STRtree(list(cells.values()))
    areas = {}
    for code, land in countries.items():
        own = tuple(key for key in keys if key[:2] == code)
        overlaps = [] if own else [((cells[keys[n]] & land).area, keys[n]) for n in tree.query(land, "intersects")]
        if own or (overlaps and max(overlaps)[0] > land.area / 4):
            areas[code] = board.Area(nation_name(code), own or (max(overlaps)[1],))
    return areas
