"""The map's keys in a scenario file, which all the games share."""

import base64
from collections.abc import Mapping
from typing import Any, Literal

from senate.kernel.atlas import Atlas, Caption, Line, Picture, Place, Point, SeaRoute
from senate.kernel.names import Name
from senate.scenario import limits
from senate.scenario.directory import Directory
from senate.scenario.table import Table, present, shown, spelled

_FORMATS: tuple[Literal["png", "jpeg", "svg"], ...] = ("png", "jpeg", "svg")


def read_atlas(root: Table, tables: Mapping[str, Table]) -> Atlas:
    """`tables` holds each place's table, from which this takes the name, `position` and `shape`."""
    places = {
        key: Place(table.name("name", Name(key)), _point(table, "position") or (0.0, 0.0), _rings(table, "shape"))
        for key, table in tables.items()
    }
    known = Directory({key: place.name for key, place in places.items()})
    return Atlas(
        places=places,
        borders=root.pairs("borders", known, "province"),
        mountains=root.pairs("mountains", known, "province"),
        sea_routes=_sea_routes(root, known),
        backdrop=_rings(root, "backdrop"),
        captions=tuple(filter(None, map(_caption, root.rows("captions")))),
        picture=_picture(root.table("picture")) if "picture" in root else None,
        credit=root.text("credit", "", 2000),
    )


def with_geometry(atlas: Atlas, tables: Mapping[str, Table]) -> Atlas:
    """Lays out what the file left undrawn. A file in error is left alone, since it will be refused."""
    if all("position" in table and "shape" in table for table in tables.values()):
        return atlas
    if not next(iter(tables.values())).sound:
        return atlas
    from senate.scenario.geometry.layout import laid_out

    return laid_out(atlas, {key for key, table in tables.items() if "position" in table})


def write_atlas(atlas: Atlas) -> dict[str, Any]:
    """The keys at the top of the file."""
    return present(
        credit=atlas.credit,
        borders=atlas.borders,
        mountains=atlas.mountains,
        sea_routes=[
            {"between": route.between, "length": route.length, **present(course=_line_text(route.course))}
            for route in atlas.sea_routes
        ],
        captions=[{**spelled("name", caption.name), "position": caption.position} for caption in atlas.captions],
        backdrop=list(map(_line_text, atlas.backdrop)),
        picture=atlas.picture and _picture_keys(atlas.picture),
    )


def write_place(place: Place, **facts: Any) -> dict[str, Any]:
    """A place's table, with the game's own keys between the name and the long geometry."""
    geometry = {"position": place.position, "shape": list(map(_line_text, place.shape))}
    return spelled("name", place.name) | facts | geometry


def _sea_routes(root: Table, known: Directory) -> tuple[SeaRoute, ...]:
    routes: dict[frozenset[str], SeaRoute] = {}
    for row in root.rows("sea_routes"):
        row.require("between")
        ends = row.pair("between", row.values["between"], known, "province") if "between" in row else None
        length = row.number("length", 1, low=1)
        course = _line(row, "course", row.text("course", "", limits.FILE_BYTES), fewest=2)
        if ends and routes.setdefault(frozenset(ends), SeaRoute(ends, length, course)).length != length:
            row.complain("length", "scenario-two-lengths", one=ends[0], other=ends[1])
    return tuple(routes.values())


def _caption(row: Table) -> Caption | None:
    name, position = row.name("name", None), _point(row, "position")
    row.require("position", *() if name else ("name",))
    return Caption(name, position) if name and position else None


def _point(table: Table, key: str) -> Point | None:
    if key not in table:
        return None
    value = table.values[key]
    if isinstance(value, list) and len(value) == 2 and all(map(_is_coordinate, value)):
        return float(value[0]), float(value[1])
    table.complain(key, "scenario-expected-point", word=shown(value))
    return None


def _is_coordinate(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= limits.COORDINATE


def _rings(table: Table, key: str) -> tuple[Line, ...]:
    return tuple(filter(None, (_line(table, key, text, fewest=3) for text in table.texts(key))))


def _line(table: Table, key: str, text: str, fewest: int) -> Line:
    try:
        points = tuple((float(x), float(y)) for x, y in (word.split(",") for word in text.split()))
    except ValueError:
        points = ()
    most = limits.COORDINATE
    if len(points) >= fewest and all(-most <= x <= most and -most <= y <= most for x, y in points):
        return points
    if text.strip():
        table.complain(key, "scenario-expected-line", fewest=fewest, word=shown(text))
    return ()


def _line_text(line: Line) -> str:
    return " ".join(f"{_short(x)},{_short(y)}" for x, y in line)


def _short(number: float) -> str:
    return repr(float(number)).removesuffix(".0")


def _picture(table: Table) -> Picture | None:
    table.require("format", "size", "data")
    kind, size = table.choice("format", _FORMATS, None), _point(table, "size")
    hidden = table.flag("hidden", False)
    if size and min(size) <= 0:
        table.complain("size", "scenario-expected-point", word=shown(list(size)))
    try:
        data = base64.b64decode("".join(table.text("data", "", limits.FILE_BYTES).split()), validate=True)
    except ValueError:
        table.complain("data", "scenario-picture-damaged")
        return None
    if kind is None or size is None or "data" not in table:
        return None
    from senate.scenario.picture_check import picture_fault

    if min(size) > 0 and (fault := picture_fault(data, kind)):
        table.complain("data", fault.key, **fault.parameters)
    return Picture(data, kind, size, hidden)


def _picture_keys(picture: Picture) -> dict[str, Any]:
    data = base64.b64encode(picture.data).decode()
    return {"format": picture.format, "size": picture.size, **present(hidden=picture.hidden), "data": data}
