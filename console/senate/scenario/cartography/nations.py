"""Today's countries by ISO code, with their names in both languages."""

from functools import cache
from pathlib import Path

import msgspec
import shapely
from babel import Locale
from babel.core import get_global
from msgspec import Struct

from senate.kernel.atlas import Point
from senate.kernel.names import Name
from senate.scenario.cartography.natural_earth import SOURCES, Bilingual, countries, name_of
from senate.scenario.geometry.outlines import Area, polygons


class _Exceptions(Struct):
    codes: dict[str, str]
    pieces: dict[str, list[Point]]
    names: dict[str, Bilingual]


@cache
def _exceptions() -> _Exceptions:
    return msgspec.toml.decode((SOURCES / "countries.toml").read_bytes(), type=_Exceptions)


def nations(world_atlas: Path) -> dict[str, Area]:
    exceptions, letters = _exceptions(), get_global("territory_aliases")
    pieces: dict[str, list[Area]] = {}
    for country in countries(world_atlas / "countries-50m.json"):
        code = exceptions.codes.get(country.name) or letters[country.number][0]
        for piece in polygons(country.land):
            moved = (key for key, at in exceptions.pieces.items() if piece.intersects(shapely.MultiPoint(at)))
            pieces.setdefault(next(moved, code), []).append(piece)
    del pieces["AQ"]
    return {code: shapely.union_all(pieces[code]) for code in sorted(pieces)}


def nation_name(code: str) -> Name:
    usual = Locale("en").territories[code], Locale("ru").territories[code]
    return name_of(_exceptions().names.get(code, usual))
