"""The sample Rome scenario."""

from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
import shapely
from msgspec import Struct

from senate.kernel.atlas import Atlas, Caption, Line, Pair, Place, Point, SeaRoute
from senate.kernel.ledger import BANK
from senate.language import words_for
from senate.rome.state import USUAL_TEMPER, Allowance, Faction, Game, Province, Senator, Temper, Unit, Ware
from senate.scenario.cartography.natural_earth import (
    CREDIT,
    SOURCES,
    Bilingual,
    conic,
    countries,
    name_of,
    projected,
    without_specks,
)
from senate.scenario.files import save_scenario
from senate.scenario.geometry.carving import Zone, carve
from senate.scenario.geometry.outlines import Area, line_of, pole, rings_of, shared_lengths, solid
from senate.scenario.geometry.wobble import Points, Wobble

_WILDS = ""
_DRAWN = shapely.box(-330, -260, 1930, 1300)


class _Province(Struct, forbid_unknown_fields=True):
    name: Bilingual
    owner: str
    goods: Bilingual
    towns: list[Point]
    level: int = 0
    home: bool = False
    road: bool = False
    fort: bool = False
    governor: str | None = None


class _Route(Struct):
    between: Pair
    length: int
    via: list[Point]


class _Caption(Struct):
    name: Bilingual
    at: Point


class _Faction(Struct):
    name: Bilingual
    colour: str
    kind: Literal["roman", "barbarian"] = "barbarian"
    temper: Temper = USUAL_TEMPER
    target: str | None = None


class _Senator(Struct):
    name: Bilingual
    offices: tuple[str, ...] = ()
    party: str | None = None


class _Ware(Struct):
    name: Bilingual
    price: int
    discount: bool = True


class _Unit(Struct):
    faction: str
    province: str
    commander: str | None = None
    name: Bilingual | None = None


class _Source(Struct, forbid_unknown_fields=True):
    name: Bilingual
    description: Bilingual
    mountains: tuple[Pair, ...]
    wilds: list[Point]
    sea_routes: list[_Route]
    captions: list[_Caption]
    balances: dict[str, int]
    factions: dict[str, _Faction]
    senators: dict[str, _Senator]
    wares: dict[str, _Ware]
    stipends: dict[str, Allowance]
    units: dict[str, _Unit]
    provinces: dict[str, _Province]


def write(world_atlas: Path, path: Path) -> None:
    save_scenario(path, "rome", build(world_atlas))


def build(world_atlas: Path) -> Game:
    source = msgspec.toml.decode((SOURCES / "mediterranean.toml").read_bytes(), type=_Source)
    return _position(source, _atlas(source, _land(world_atlas)))


def _position(source: _Source, atlas: Atlas) -> Game:
    def text(key: str) -> str:
        return words_for("en")(f"sample-text-{key}")

    return Game(
        name=name_of(source.name),
        description=name_of(source.description),
        atlas=atlas,
        factions={
            key: Faction(name_of(row.name), row.kind, row.colour, temper=row.temper, target=row.target)
            for key, row in source.factions.items()
        },
        senators={
            key: Senator(name_of(row.name), row.offices, party=row.party and text(row.party), brief=text(key))
            for key, row in source.senators.items()
        },
        provinces={
            key: Province(row.owner, row.home, row.level, row.road, row.fort, name_of(row.goods), governor=row.governor)
            for key, row in source.provinces.items()
        },
        units={
            key: Unit(row.faction, row.province, name_of(row.name) if row.name else None, row.commander)
            for key, row in source.units.items()
        },
        wares={key: Ware(name_of(row.name), row.price, row.discount) for key, row in source.wares.items()},
        stipends={text(key): stipend for key, stipend in source.stipends.items()},
        balances={**source.balances, BANK: -sum(source.balances.values())},
    )


def _projection(points: Points) -> Points:
    """A lens over Italy, where most of the game is played, enlarges it about twice."""
    flat = conic(points, meridian=13.0, parallel=41.3)
    lens = 5.5
    reach = np.maximum(np.hypot(*flat.T), 1e-9)[:, None]
    enlarged = flat * (1 + 1.15 * lens * np.tanh(reach / lens) / reach)
    return np.asarray(enlarged * (32.0, 27.5) + np.array([730, 470]))


def _land(world_atlas: Path) -> Area:
    region = shapely.box(-35, 12, 70, 66)
    near = [land & region for _, _, land in countries(world_atlas / "countries-10m.json") if land.intersects(region)]
    land = solid(shapely.transform(shapely.segmentize(shapely.union_all(near), 1), _projection)) & _DRAWN
    # Closing the narrowest inlets calms the coast; the straits that matter to play are then cut open again.
    land = without_specks(land, 9).buffer(0.7).buffer(-1.1).buffer(0.4)
    straits = (
        [(15.72, 38.33), (15.6, 38.2), (15.55, 38.0)],
        [(36.68, 45.5), (36.55, 45.3), (36.5, 45.0)],
        [(29.15, 41.3), (29.0, 40.95)],
        [(26.85, 40.5), (26.42, 40.2), (26.35, 40.08), (26.1, 40.0)],
    )
    water = shapely.transform(shapely.MultiLineString(straits), _projection).buffer(1.4)
    return without_specks(land - water, 14).simplify(0.7)


def _atlas(source: _Source, land: Area) -> Atlas:
    towns = [(key, town) for key, row in source.provinces.items() for town in row.towns]
    seeds = [(key, projected(town, _projection)) for key, town in (*towns, *((_WILDS, at) for at in source.wilds))]
    areas = carve([Zone(land, seeds)], Wobble(75, waves=9, strength=0.036), grid=0.1)
    backdrop = rings_of(areas.pop(_WILDS))
    places = {
        key: Place(name_of(row.name), pole(areas[key]), rings_of(areas[key])) for key, row in source.provinces.items()
    }
    touching = shared_lengths({key: place.shape for key, place in places.items()})
    closed = set(map(frozenset, source.mountains))
    return Atlas(
        places,
        borders=tuple(pair for pair in touching if frozenset(pair) not in closed),
        mountains=source.mountains,
        sea_routes=tuple(SeaRoute(row.between, row.length, _course(row.via, land)) for row in source.sea_routes),
        backdrop=backdrop,
        captions=tuple(Caption(name_of(row.name), projected(row.at, _projection)) for row in source.captions),
        credit=CREDIT,
    )


def _course(via: list[Point], land: Area) -> Line:
    """A curve through the water, shore to shore: the line with its corners cut, less what lies on land."""
    points = _projection(np.array(via, dtype=float))
    for _ in range(4):
        cut = np.stack([points[:-1] * 0.75 + points[1:] * 0.25, points[:-1] * 0.25 + points[1:] * 0.75], axis=1)
        points = np.vstack([points[0], cut.reshape(-1, 2), points[-1]])
    afloat = shapely.get_parts(shapely.LineString(points) - land)
    return line_of(shapely.set_precision(max(afloat, key=lambda part: part.length).simplify(0.15), 0.1))
