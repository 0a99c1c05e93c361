"""What can be wrong with any game's map, and with any list of named things."""

from collections.abc import Iterator, Mapping

from senate.kernel.atlas import Atlas
from senate.kernel.names import Name
from senate.kernel.phrases import phrase
from senate.scenario import limits
from senate.scenario.directory import Directory
from senate.scenario.findings import Finding, error, warning
from senate.scenario.table import shown

_NAMES_LISTED = 8


def map_findings(atlas: Atlas) -> Iterator[Finding]:
    if not atlas.places:
        yield error(phrase("scenario-no-provinces"), "provinces")
    yield from name_findings("provinces", atlas.names)
    routes = tuple(route.between for route in atlas.sea_routes)
    links = {"borders": atlas.borders, "mountains": atlas.mountains, "sea_routes": routes}
    dangling = [
        unknown("province", end, key, place=other if other in atlas.places else None)
        for key, pairs in links.items()
        for pair in pairs
        for end, other in (pair, pair[::-1])
        if end not in atlas.places
    ]
    yield from dangling or _unreachable(atlas)


def name_findings(section: str, names: Mapping[str, Name]) -> Iterator[Finding]:
    """Ids that an order can't spell, and names that it can't tell apart."""

    def jump(key: str) -> dict[str, str]:
        return {"provinces": {"place": key}, "units": {"unit": key}}.get(section, {})

    if len(names) > limits.THINGS:
        yield error(phrase("scenario-too-many", limit=limits.THINGS), section)
    for key, name in names.items():
        if not is_id(key):
            what = phrase("scenario-bad-id", word=shown(key), limit=limits.ID_LENGTH)
            yield error(what, f"{section}.{shown(key)}", **jump(key))
        elif not name.text.strip():
            yield error(phrase("scenario-nameless", word=key), f"{section}.{key}.name", **jump(key))
    directory = Directory(names)
    for alike in directory.alike_ids():
        what = phrase("scenario-ids-alike", ids=tuple(alike[:_NAMES_LISTED]))
        yield warning(what, f"{section}.{alike[-1]}", **jump(alike[-1]))
    for keys, spelling in directory.alike_names().items():
        what = phrase("scenario-same-name", name=spelling, ids=keys[:_NAMES_LISTED])
        yield warning(what, f"{section}.{keys[-1]}.name", **jump(keys[-1]))


def is_id(key: str) -> bool:
    return 0 < len(key) <= limits.ID_LENGTH and "," not in key and key.isprintable() and key == key.strip()


def unknown(kind: str, word: str, key: str, *, place: str | None = None, unit: str | None = None) -> Finding:
    return error(phrase("scenario-unknown", kind=kind, word=word, guess=""), key, place=place, unit=unit)


def connected_parts(atlas: Atlas) -> Iterator[list[str]]:
    """The groups of places between which there is no way, by land or by sea."""
    by_land = (pair for pair in atlas.borders if pair[1] in atlas.neighbours[pair[0]])
    ways = Atlas(atlas.places, (*by_land, *(route.between for route in atlas.sea_routes)))
    seen: set[str] = set()
    for start in atlas.places:
        if start not in seen:
            part = list(ways.spread([start], lambda _: True))
            seen.update(part)
            yield part


def _unreachable(atlas: Atlas) -> Iterator[Finding]:
    """One finding for each part of the map that is cut off from the largest."""
    for part in sorted(connected_parts(atlas), key=len, reverse=True)[1 : limits.PROBLEMS]:
        names = tuple(atlas.names[key] for key in part[:_NAMES_LISTED])
        what = phrase("scenario-unreachable", names=(*names, "…") if len(part) > len(names) else names)
        yield warning(what, f"provinces.{part[0]}", place=part[0])
